"""`read`: which value a pattern finds in an entry's words, and when it finds none."""

import random

import pytest

from tests.support.sourced import CREATURE, STAT_LINE, beasts, notes, sourced

FIELDS = CREATURE | {
    "bite": {"type": "dice"},
    "wants": {},
    "size": {"type": "choice", "options": ["Small", "Large", "Very large"]},
    "flies": {"type": "switch"},
    "traits": {"type": "list"},
}


def wolf(root, words, read=STAT_LINE):
    page = f"# Beasts\n\n## Wolf\n\n{words}\n"
    return sourced(root, {"sections": "b.md", "read": read}, {"b.md": page}, FIELDS)


@pytest.mark.parametrize(
    ("read", "words", "key", "value"),
    [
        ("{hp} HP", "It has 12 HP.", "hp", "12"),
        ("{hp}hp", "**12** *HP*", "hp", "12"),
        ("{hp} HP", "12hp, fast", "hp", "12"),
        ("{hp} HP", "A lean thing of 12\nHP.", "hp", "12"),
        ("{hp} HP", "12\N{NO-BREAK SPACE}HP", "hp", "12"),
        ("{hp} HP", "12 [HP](index.md)", "hp", "12"),
        ("{hp} HP", "1,200 HP", "hp", "1200"),
        ("{hp} HP", "2d6 + 3 HP", "hp", "2d6 + 3"),
        ("{hp} HP", "Level 3, 9 HP", "hp", "9"),
        ("{hp} HP", "Wolf - 9 HP", "hp", "9"),
        ("{hp} HP", "~~12 HP~~ 9 HP", "hp", "9"),
        ("{hp} HP", "<!-- 12 HP --> 9 HP", "hp", "9"),
        ("{hp} HP", "```\n9 HP\n```", "hp", "9"),
        ("{hp} HP", "> <b>9</b>&nbsp;HP", "hp", "9"),
        ("Hit points {hp}", "- **Hit Points:** 9 (2d8)", "hp", "9"),
        ("**Hit Points:** {hp}", "Hit points\n: 9.", "hp", "9"),
        ("HP {hp}", "| AC | HP |\n|---|---|\n| 14 | 9 |", "hp", "9"),
        ("HP {hp}/", "HP 9/12", "hp", "9"),
        ("AC {armour} {hp} HP", "AC 15 120 HP", "hp", "120"),
        ("Armour {armour}", "Armour −2", "armour", "-2"),
        ("{armour} Armour", "(+1 Armour)", "armour", "1"),
        ("体力{hp}", "狼の体力12です", "hp", "12"),
        ("bite ({bite})", "9 HP, bite (d6+d6)", "bite", "d6+d6"),
        ("Wants: {wants}", "Wants: meat,\nand a den.\n\nIt howls.", "wants", "meat, and a den"),
        ("Wants {wants}", "**Wants** meat\n**Fears** fire", "wants", "meat"),
        (["Wants: {wants}", "HP: {hp}"], "Wants: meat. HP: 9", "wants", "meat"),
        ("{size} beast", "*Very large beast*", "size", "Very large"),
        ("{flies}", "9 HP, flies", "flies", "yes"),
        (
            "Traits: {traits}",
            "Traits: keen (nose, ears), sly",
            "traits",
            ["keen (nose, ears)", "sly"],
        ),
    ],
)
def test_a_pattern_finds(tmp_path, read, words, key, value):
    site = wolf(tmp_path, words, read)
    assert beasts(site, key) == {"wolf": (value,)}
    assert notes(site) == []


@pytest.mark.parametrize(
    "written",
    [
        *("3-5", "3 – 5", "3 or 5", "3 to 5", "1.5", "1,5", "1.200", "1/2", "½", "~12", "<5"),
        *("d6/d8", "3 120", "many", "??", "(2d8)", "x3", "10+", "-4"),
        *(".5", "1 1/2", "1 ½", "2 d6", "level + 10", "12^1"),
    ],
)
def test_a_number_is_never_guessed(tmp_path, written):
    site = wolf(tmp_path, f"It is grey.\n\n{written} HP, 1 Armour")
    assert beasts(site, "hp", "armour") == {"wolf": (None, "1")}
    (note,) = notes(site)
    assert note.startswith(f"docs/b.md:7: '{written}' cannot be read as 'hp'")


@pytest.mark.parametrize(
    "written", ["5gp", "50%", "10+", "3-5", "varies", "10 + level", "4 × HD", "1 1/2"]
)
def test_nor_is_one_that_ends_a_pattern(tmp_path, written):
    site = wolf(tmp_path, f"1 Armour\n\nHP: {written}", ["HP {hp}", "{armour} Armour"])
    assert beasts(site, "hp") == {"wolf": (None,)}
    assert notes(site)[0].startswith(f"docs/b.md:7: '{written}' cannot")


def test_the_line_of_figures_comes_before_a_mention(tmp_path):
    site = wolf(tmp_path, "Its bite drains 2 HP.\n\nFigures: 12 HP, 1 Armour")
    assert (beasts(site, "hp"), notes(site)) == ({"wolf": ("12",)}, [])


@pytest.mark.parametrize("more", ["### Leader\n\n9 HP, 2 Armour", "9 HP, 2 Armour for a leader"])
def test_a_second_set_of_figures_gives_nothing_and_is_told(tmp_path, more):
    site = wolf(
        tmp_path, f"4 HP, bite (d6)\n\n{more}\n\nWants: meat", [*STAT_LINE, "Wants {wants}"]
    )
    assert beasts(site, "hp", "armour", "wants") == {"wolf": ("4", None, "meat")}
    assert any("is read as '4', but line" in note for note in notes(site))


def test_a_note_s_own_figures_come_before_those_that_it_embeds(tmp_path):
    pages = {"m/rider.md": "![[Horse]]\n\n6 HP\n", "Horse.md": "12 HP, 1 Armour\n\nIt kicks.\n"}
    site = sourced(tmp_path, {"pages": "m", "read": STAT_LINE}, pages, dialect="obsidian")
    assert beasts(site, "hp", "armour") == {"rider": ("6", None)}


@pytest.mark.parametrize(
    ("read", "words", "values"),
    [
        (STAT_LINE, "**AC** 12 **HP** 6 **Armour** 2", (None, None)),
        (STAT_LINE, "Wolf 6 HP 2 Armour 11 STR", ("6", "2")),
        (["HP {hp}", "Armour {armour}"], "12 HP 6 Armour 2 STR", (None, None)),
        (["HP {hp}", "Armour {armour}"], "Level 3 HP 6 Armour 2 fast", ("6", "2")),
    ],
)
def test_a_line_in_the_other_order_shifts_no_number(tmp_path, read, words, values):
    site = wolf(tmp_path, words, read)
    assert beasts(site, "hp", "armour") == {"wolf": values}
    assert len(notes(site)) == values.count(None)


@pytest.mark.parametrize("words", ["It is not flies", "A non-flies beast", "<b hidden>flies</b>"])
def test_a_denied_or_hidden_word_switches_nothing_on(tmp_path, words):
    site = wolf(tmp_path, f"9 HP. {words}", ["{hp} HP", "{flies}"])
    assert beasts(site, "flies") == {"wolf": (None,)}


def test_a_number_that_stands_apart_from_the_line_of_figures_is_told(tmp_path):
    words = "4 HP, bite (d6), flies\n\nIts rider wears 2 Armour."
    site = wolf(tmp_path, words, [*STAT_LINE, "bite ({bite})", "{flies}"])
    assert notes(site)[0].startswith("docs/b.md:7: 'armour' is read from '2 Armour', apart")


def test_two_likely_values_are_both_told(tmp_path):
    site = wolf(tmp_path, "It has 12 HP.\n\nIts cub has 3 HP.", "{hp} HP")
    assert beasts(site, "hp") == {"wolf": ("12",)}
    assert notes(site)[0].startswith("docs/b.md:5: 'hp' is read as '12', but line 7 has '3 HP'")


def test_a_label_in_a_sentence_is_no_value(tmp_path):
    site = wolf(tmp_path, "9 HP, bite (d6, ignores Armour)\n\nIt tears through armour. Armoured?")
    assert beasts(site, "hp", "armour") == {"wolf": ("9", None)}
    assert [note for note in notes(site) if note.startswith("docs/")] == []


def test_a_line_that_is_read_whole_is_not_repeated_in_the_text(tmp_path):
    words = "**9** HP, 1 Armour.\n\nIt hunts in *packs*."
    assert beasts(wolf(tmp_path, words), "text") == {"wolf": ("It hunts in *packs*.",)}
    assert beasts(wolf(tmp_path, "9 HP, fangs (d6)"), "text") == {"wolf": ("9 HP, fangs (d6)",)}


@pytest.mark.parametrize(
    ("read", "told"),
    [
        ("{hitpoints} HP", "no field 'hitpoints'"),
        ("{hp HP", "lacks its partner"),
        ("HP", "names a field in braces"),
        ("{} HP", "no field ''"),
        ("{hp}", "would fit anything"),
    ],
)
def test_a_faulty_pattern_is_told_at_its_line(tmp_path, read, told):
    (problem,) = wolf(tmp_path, "9 HP", ["{armour} Armour", read]).problems
    lines = (tmp_path / problem.file).read_text().split("\n")
    assert told in problem.message and read in lines[problem.line - 1]


@pytest.mark.parametrize("seed", range(8))
def test_case_emphasis_spaces_and_order_never_change_a_value(tmp_path, seed):
    chance, wanted, page = random.Random(seed), {}, "# Beasts\n"

    def dressed(word):
        before, after = chance.choice([("", ""), ("**", "**"), ("*", "*"), ("<b>", "</b>")])
        return before + chance.choice([str.lower, str.upper, str])(word) + after

    for number in range(40):
        hp, armour = str(chance.randint(1, 999)), chance.choice([None, str(chance.randint(0, 9))])
        pairs = [(hp, "HP"), (str(chance.randint(1, 20)), "STR")] + [(armour, "Armour")] * bool(
            armour
        )
        chance.shuffle(pairs)
        parts = (
            dressed(it) + chance.choice(["", " ", "  "]) + dressed(label) for it, label in pairs
        )
        line = chance.choice(["", "- ", "> "]) + chance.choice([", ", " · ", "; "]).join(parts)
        page += f"\n## Beast {number}\n\nSeen {number} times.\n\n{line}\n"
        wanted[f"beast-{number}"] = hp, armour
    site = sourced(tmp_path, {"sections": "b.md", "read": STAT_LINE}, {"b.md": page})
    assert (beasts(site, "hp", "armour"), notes(site)) == (wanted, [])
