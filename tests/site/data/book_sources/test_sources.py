"""The four sorts of source, what the data adds to them, and what stays private."""

import json

import pytest

from playaid_engine import rich_text
from tests.support.sourced import CREATURE, STAT_LINE, beasts, notes, sourced

TWO = {"wolf": ("Wolf", "9", "1"), "bog-rat": ("Bog rat", "2", None)}
FIGURES = ("name", "hp", "armour")
LIST = """
    # Beasts

    ## The list

    ### Wolf

    9 HP, 1 Armour

    It hunts at dusk.

    #### Its den

    Dry, and full of bones.

    ### How to read these

    HP is how long it lasts.

    ### Bog rat

    2 HP

    ## Elsewhere

    ### Gull

    1 HP
"""
SECTIONS = {"sections": "b.md#The list", "read": STAT_LINE}


def test_sections_are_the_headings_one_level_down(tmp_path):
    site = sourced(tmp_path, SECTIONS, {"b.md": LIST})
    assert beasts(site, *FIGURES) == TWO
    text = "It hunts at dusk.\n\n**Its den**\n\nDry, and full of bones."
    assert beasts(site, "text", "page")["wolf"] == (text, "b.md#entry-beast-wolf")
    assert notes(site)[0].startswith("docs/b.md:15: 'How to read these' is no beast")


def test_without_patterns_every_section_is_an_entry(tmp_path):
    site = sourced(tmp_path, {"sections": "b#the-list"}, {"b.md": LIST})
    assert [*beasts(site)] == ["wolf", "how-to-read-these", "bog-rat"]


def test_a_heading_within_an_entry_gives_a_field(tmp_path):
    page = "# B\n## Wolf\n### Loot\nRoll once:\n\n- A pelt, torn\n- Teeth\n### Lair\nA cave.\n"
    fields = {"loot": {"type": "list"}, "home": {}}
    site = sourced(tmp_path, {"sections": "b.md", "keys": {"home": "Lair"}}, {"b.md": page}, fields)
    assert beasts(site, "loot", "home") == {"wolf": (["A pelt, torn", "Teeth"], "A cave.")}
    site = sourced(tmp_path, {"sections": "b.md"}, {"b.md": page}, {"loot": {"type": "note"}})
    assert beasts(site, "loot") == {"wolf": ("Roll once:\n- A pelt, torn\n- Teeth",)}


def test_one_stat_block_among_many_sections_drops_none_of_the_others(tmp_path):
    page = "# B\n## Wolf\n```statblock\nhp: 9\n```\n## Mist\n### Name\nNone.\n## Echo\nIt calls.\n"
    site = sourced(tmp_path, {"sections": "b.md"}, {"b.md": page})
    assert beasts(site, "name") == {"wolf": ("Wolf",), "mist": ("Mist",), "echo": ("Echo",)}


def test_a_file_that_cannot_be_read_is_told_once(tmp_path):
    game = {
        "characters": {"a": {"pet": "wolf"}},
        "sheet": {"name": {}, "pet": {"type": "choice", "of": "beast"}},
    }
    site = sourced(
        tmp_path, {"file": "b.json"}, {}, files={"b.json": '[{"name": "Wolf"'}, game=game
    )
    assert [it.file for it in site.problems] == ["site_data/g/b.json"]


@pytest.mark.parametrize(
    ("table", "more"),
    [
        ("| Name | HP | Armour |\n|-|-|-|\n| Wolf | 9 | 1 |\n| Bog rat | 2 | — |", {}),
        ("Beast | hp | ARMOUR\n-|-|-\n**Wolf** | 9 | +1\n[Bog rat](index.md) | 2", {}),
        ("| d6 | Who | HP | Armour |\n|-|-|-|-|\n| 1-3 | Wolf | 9 | 1 |\n| 4 | Bog rat | 2 |", {}),
        ("||||\n|-|-|-|\n|**Who**|**HP**|**Armour**|\n|Wolf|9|1|\n|*Vermin*|||\n|Bog rat|2||", {}),
        ("|Who|HP|Armour|Who|HP|Armour|\n|-|-|-|-|-|-|\n|Wolf|9|1|Bog rat|2||", {}),
        ("|Who|HP|Armour|\n|-|-|-|\n|Wolf|9|1|\n\n### Small\n\n|Who|HP|\n|-|-|\n|Bog rat|2|", {}),
        (
            "|Page|Foe|Life|DR|\n|-|-|-|-|\n|p. 4|Wolf|9|1|\n|p. 5|Bog rat|2||",
            {"keys": {"name": "Foe", "hp": "life", "armour": 4}},
        ),
        ("|Who|Figures|\n|-|-|\n|Wolf|9 HP, 1 Armour|\n|Bog rat|2 HP|", {"read": STAT_LINE}),
        (
            "|Who|HP|Armour|\n|-|-|-|\n|Wolf|9 (2d8)|1|\n|Bog rat|2 (d4)|n/a|",
            {"read": "{hp} ("},
        ),
    ],
)
def test_a_table_gives_an_entry_for_each_row(tmp_path, table, more):
    page = f"# B\n\n|Who|HP|\n|-|-|\n|Gull|1|\n\n## Foes\n\n{table}\n\n## Next\n"
    site = sourced(tmp_path, {"table": "b.md#Foes", **more}, {"b.md": page})
    assert (beasts(site, *FIGURES), notes(site)) == (TWO, [])


def test_each_cell_that_cannot_be_read_is_named(tmp_path):
    rows = "".join(f"|Beast {at}|{hp}|\n" for at, hp in enumerate(["9 gp", "varies", "1/2", "7"]))
    site = sourced(tmp_path, {"table": "b.md"}, {"b.md": f"|Who|HP|\n|-|-|\n{rows}"})
    assert [*beasts(site, "hp").values()] == [(None,), (None,), (None,), ("7",)]
    told = ["docs/b.md:3: '9 gp'", "docs/b.md:4: 'varies'", "docs/b.md:5: '1/2'"]
    assert [note.partition(" cannot")[0] for note in notes(site)] == told


@pytest.mark.parametrize(
    ("language", "cell", "value"),
    [
        *(("en", cell, None) for cell in ("1<br>200", "10 100", "12<sup>1</sup>", "2 gp 5 sp")),
        ("en", "1.250", None),
        ("de", "1,250", None),
        ("de", "1.250", "1250"),
        ("fr", "1\N{NARROW NO-BREAK SPACE}250 gp", "1250"),
    ],
)
def test_thousands_are_as_the_book_s_language_has_them(tmp_path, language, cell, value):
    source, page = {"table": "b.md", "read": "{hp} gp"}, f"|Who|HP|\n|-|-|\n|Wolf|{cell}|\n"
    site = sourced(tmp_path, source, {"b.md": page}, game={"language": language})
    assert beasts(site, "hp") == {"wolf": (value,)}
    assert any(note.startswith("docs/b.md:3:") for note in notes(site)) == (value is None)


def test_a_column_of_sorts_does_not_give_the_names(tmp_path):
    page = "|Rarity|Who|HP|\n|-|-|-|\n|Common|Wolf|9|\n|Common|Eel|2|\n|Rare|Hag|3|\n"
    assert [*beasts(sourced(tmp_path, {"table": "b.md"}, {"b.md": page}))] == ["wolf", "eel", "hag"]


def test_a_brew_s_spanned_subheading_is_no_entry(tmp_path):
    page = "| Who | HP | Armour |\n|-|-|-|\n| *Vermin* |||\n| &emsp;Rat | 2 | 0 |\n"
    assert [
        *beasts(sourced(tmp_path, {"table": "b.md"}, {"b.md": page}, dialect="homebrewery"))
    ] == ["rat"]


def test_names_and_texts_have_no_marks(tmp_path):
    page = (
        "# B\n## Rat[^1]\nRoll {{ x() }} now.<span hidden>Unseen.</span>\n## Orc :skull:\n"
        "<details><summary>More</summary>It lies.</details>\n## Elf {{ 1 + 1 }}\n### Text\nOld.\n"
    )
    assert beasts(sourced(tmp_path, {"sections": "b.md"}, {"b.md": page}), "name", "text") == {
        "rat": ("Rat", "Roll … now."),
        "orc": ("Orc", "More It lies."),
        "elf": ("Elf", "**Text**\n\nOld."),
    }


def test_entries_that_name_each_other_hold_names(tmp_path):
    page = "|Who|Allies|\n|-|-|\n|Wolf|Hag, Rat|\n|Hag|Wolf|\n|Rat||\n"
    fields = {"allies": {"type": "list", "of": "beast"}}
    assert beasts(sourced(tmp_path, {"table": "b.md"}, {"b.md": page}, fields), "allies") == {
        "wolf": ([{"name": "Hag"}, "rat"],),
        "hag": ([{"name": "Wolf"}],),
        "rat": (None,),
    }


def test_what_is_not_read_is_told(tmp_path):
    block = "```statblock\nhp: 9\n```\n"
    pages = {"m/St.md": block * 2, "m/St.ox.md": block, "n/a.md": "hp: 5\n"}
    site = sourced(tmp_path, [{"pages": "m"}, {"pages": "n"}], pages)
    assert [*beasts(site)] == ["st", "st-ox", "a"]
    second, none = notes(site)
    assert second.startswith("docs/m/St.md:4: Only") and "any of the kind's fields" in none


def test_a_column_that_nearly_is_a_field_is_pointed_out(tmp_path):
    site = sourced(tmp_path, {"table": "b.md"}, {"b.md": "|Who|Armor|\n|-|-|\n|Wolf|1|\n"})
    assert "`keys: {armour: Armor}`" in " ".join(notes(site))


def test_pages_take_values_from_front_matter_a_stat_block_or_their_words(tmp_path):
    pages = {
        "m/index.md": "# All beasts\n",
        "m/a-wolf.md": "---\nhp: 9\nicon: lucide/dog\npage: 12\n---\n# Wolf\n\n1 Armour\n",
        "m/a-wolf.de.md": "# Wolf\n\n7 HP\n",
        "m/rat.md": "```statblock\nname: Bog rat\nhp: 2\nstats: [3, 4]\n```\n",
        "m/deep/gull.md": "# Gull\n\n1 HP\n",
    }
    source = {"pages": "m/*.md", "read": STAT_LINE, "keys": {"luck": "stats[1]"}}
    site = sourced(tmp_path, source, pages, CREATURE | {"luck": {"type": "number"}})
    assert beasts(site, *FIGURES, "luck", "icon", "page") == {
        "a-wolf": ("Wolf", "9", "1", None, None, "m/a-wolf.md"),
        "rat": ("Bog rat", "2", None, "4", None, "m/rat.md"),
    }
    assert "gull" in beasts(sourced(tmp_path, source | {"pages": "m/**/*.md", "keys": {}}, pages))


def test_each_section_has_its_own_stat_block(tmp_path):
    page = (
        "# B\n## Wolf\n```statblock\nhp: 9\narmour: 1\n```\n## Lore\nOld.\n"
        "## Bog rat\n```statblock\nhp: 2\narmour: thin\n```\n"
    )
    site = sourced(tmp_path, {"sections": "b.md"}, {"b.md": page})
    assert beasts(site, *FIGURES) == TWO
    assert [note[:13] for note in notes(site)] == ["docs/b.md:7: ", "docs/b.md:12:"]


def test_a_stat_block_has_what_it_takes_from_another_and_its_actions_are_its_text(tmp_path):
    pages = {
        "a.md": "```statblock\nname: Dog\nhp: 9\nactions: [{name: Bite, desc: d6 harm.}]\n```\n",
        "b.md": "# B\n## Wolf\n```statblock\nextends: Dog\nname: Wolf\narmour: 1\n```\n",
    }
    site = sourced(tmp_path, {"sections": "b.md"}, pages)
    assert beasts(site, *FIGURES) == {"wolf": ("Wolf", "9", "1")}
    assert beasts(site, "text") == {"wolf": ("**Actions**\n\n**Bite** d6 harm.",)}


ITEMS = [
    {"_id": "x/1", "name": "Wolf", "stats": {"hp": 9}, "armour": 1, "moves": {"howl": 1}},
    {"_id": "x/2", "name": "Bog rat", "stats": {"hp": 2}, "armour": None, "icon": "nowhere.svg"},
]


@pytest.mark.parametrize(
    ("content", "each"),
    [
        (ITEMS, ""),
        ({"wolf": ITEMS[0], "bog_rat": ITEMS[1]}, ""),
        ({"all": [*ITEMS, {"name": "Gull"}]}, "all[?stats]"),
        (
            {"assets": {"a": {"contents": {"w": ITEMS[0]}}, "b": {"contents": {"r": ITEMS[1]}}}},
            "assets.*.contents.*[]",
        ),
    ],
)
def test_a_file_gives_an_entry_for_each_item(tmp_path, content, each):
    source = {"file": "moves.json", "each": each, "keys": {"hp": "stats.hp"}}
    site = sourced(tmp_path, source, {}, files={"moves.json": json.dumps(content, indent=1)})
    assert (beasts(site, *FIGURES), notes(site)) == (TWO, [])


def test_a_list_in_a_file_keeps_each_item_whole(tmp_path):
    text = json.dumps(
        [{"name": "Wolf", "gifts": [{"text": "Choose:\n\n* Run\n* *Bite*"}, {"text": "Howl"}]}]
    )
    source, fields = (
        {"file": "b.json", "keys": {"gifts": "gifts[].text"}},
        {"gifts": {"type": "list"}},
    )
    site = sourced(tmp_path, source, {}, fields, files={"b.json": text})
    assert beasts(site, "gifts") == {"wolf": (["Choose:\n- Run\n- Bite", "Howl"],)}


def test_a_file_names_the_line_of_what_cannot_be_read(tmp_path):
    text = "- name: Wolf\n  about: See [the moon](id:x/moon), {hp}.\n  hp: lots\n"
    source = {"file": "data/b.yml", "keys": {"text": "about"}}
    site = sourced(tmp_path, source, {}, files={"data/b.yml": text})
    assert rich_text.plain(beasts(site, "text")["wolf"][0], {"hp": 3}) == "See the moon, {hp}."
    assert notes(site)[0].startswith("site_data/g/data/b.yml:3: 'lots' cannot")


def test_a_kind_may_have_several_sources_and_namesakes_are_numbered(tmp_path):
    pages = {"a.md": "|Who|HP|\n|-|-|\n|Wolf|9|\n", "b.md": "# B\n## Wolf\n3 HP\n"}
    site = sourced(tmp_path, [{"table": "a.md"}, {"sections": "b.md", "read": "{hp} HP"}], pages)
    assert beasts(site, "hp") == {"wolf": ("9",), "wolf-2": ("3",)}
    assert "'wolf-2'" in notes(site)[0]


def test_the_data_adds_to_an_entry_without_repeating_it(tmp_path):
    added = {
        "wolf": {"moves": {"howl": {"text": {"page": "b.md#Its den"}}}},
        "imp": {"name": "Imp"},
    }
    files = {"catalogues/beast.csv": "id,armour\nbog-rat,4\n"}
    site = sourced(tmp_path, SECTIONS, {"b.md": LIST}, entries=added, files=files)
    assert beasts(site, "hp", "armour") == {
        "wolf": ("9", "1"),
        "bog-rat": ("2", "4"),
        "imp": (None, None),
    }
    assert site.games["g"].moves["beast/wolf/howl"].text == "Dry, and full of bones."


def test_data_that_hides_the_books_value_is_noted_and_data_that_mends_one_is_not(tmp_path):
    page = "|Who|HP|\n|-|-|\n|Wolf|9|\n|Ghost|varies|\n"
    added = {"wolf": {"hp": 5}, "ghost": {"hp": "2d6"}}
    site = sourced(tmp_path, {"table": "b.md"}, {"b.md": page}, entries=added)
    assert beasts(site, "hp") == {"wolf": ("5",), "ghost": ("2d6",)}
    (note,) = notes(site)
    assert "hides the one on line 3" in note


def test_an_addition_whose_entry_has_gone_is_no_new_entry(tmp_path):
    site = sourced(tmp_path, SECTIONS, {"b.md": LIST}, entries={"wolfe": {"armour": 2}})
    assert "no beast 'wolfe' to add to. Did you mean 'wolf'?" in site.problems[0].message


def test_gear_is_found_in_its_catalogue_or_is_a_name(tmp_path):
    pages = {"b.md": "|Who|Gear|\n|-|-|\n|Bandit|Short sword, a grudge|\n"}
    game = {"kinds": {"item": {"entries": {"sword": {"name": "Short sword"}}}}}
    fields = {"gear": {"type": "list", "of": "item"}}
    site = sourced(tmp_path, {"table": "b.md"}, pages, fields, game=game)
    assert beasts(site, "gear") == {"bandit": (["sword", {"name": "a grudge"}],)}
    assert "'a grudge' is held by name" in notes(site)[0]


def test_a_move_s_text_is_a_passage_in_the_markup_of_data(tmp_path):
    page = """
        ## Flee {: #run }

        Roll **Grace**,
        and see [the list](../b.md#the-list) or [a draft](draft.md).[^1]

        {{ move("flee") }}

        !!! tip "At night"
            Take `+1` &amp; lose {guard}. ![A moon](moon.png)

        1. Run
        2. Hide

        [^1]: Never printed.
        ## Rest
    """
    pages = {"b.md": LIST, "r/moves.md": page, "r/draft.md": "---\ndraft: true\n---\n"}
    game = {"moves": {"flee": {"on": "table", "text": {"page": "r/moves.md#Flee"}}}}
    site = sourced(tmp_path, SECTIONS, pages, game=game)
    assert not site.problems
    assert site.games["g"].moves["flee"].text == (
        "Roll **Grace**, and see [the list](/b.md#the-list) or a draft.\n\n**At night**\n\n"
        "Take +1 & lose \\{guard\\}.\n1. Run\n2. Hide"
    )


@pytest.mark.parametrize(
    ("dialect", "page"),
    [
        ("obsidian", "## Wolf\nHP:: 9\nFears [[index|the town]], and bites for `dice: d6`. ^x\n"),
        (
            "jekyll",
            "## Wolf\nHP: {{ 4|plus: 5 }}\n{: .note }\n\nFears [the town](/), and bites for d6.\n",
        ),
    ],
)
def test_a_book_is_read_in_its_dialect(tmp_path, dialect, page):
    source = {"sections": "b.md", "read": "HP {hp}"}
    site = sourced(tmp_path, source, {"b.md": page}, dialect=dialect)
    assert beasts(site, "hp", "text") == {
        "wolf": ("9", "Fears [the town](/index.md), and bites for d6.")
    }


@pytest.mark.parametrize("dialect", ["", "obsidian", "jekyll", "github", "homebrewery"])
def test_nothing_private_becomes_an_entry_or_a_text(tmp_path, dialect):
    pages = {
        "m/wolf.md": "# Wolf <!-- SECRET -->\n\n%% 66 HP SECRET %%\n\n9 HP. Old. <!-- SECRET -->\n",
        "m/spy.md": "---\ndraft: true\n---\n# SECRET\n\n5 HP\n",
        "b.md": "# B\n\n<!--\n## SECRET\n\n5 HP\n-->\n\n## Rat\n\n2 HP, and [kin](m/spy.md)\n",
        "t.md": "|Who|HP|\n|-|-|\n|Gull %% SECRET %%|1|\n<!-- |SECRET|4| -->\n|Eel|3|\n",
    }
    read = {"read": "{hp} HP"}
    sources = [{"pages": "m/*.md", **read}, {"sections": "b.md", **read}, {"table": "t.md"}]
    site = sourced(tmp_path, sources, pages, dialect=dialect)
    assert beasts(site, "hp") == {"wolf": ("9",), "rat": ("2",), "gull": ("1",), "eel": ("3",)}
    assert "secret" not in repr(site).lower() and "spy" not in repr(site.games)


@pytest.mark.parametrize(
    ("source", "key", "told"),
    [
        ("b.md", "source", "as in `source: {table: b.md}`"),
        ({"read": "{hp} HP"}, "source", "A source has one of"),
        ({"table": "b.md", "pages": "*.md"}, "source", "A source has one of"),
        ({"tabel": "b.md"}, "tabel", "Did you mean 'table'?"),
        ({"table": "c.md"}, "table", "There is no page 'c.md'"),
        ({"table": "../mkdocs.yml"}, "table", "There is no page"),
        ({"table": "draft.md"}, "table", "is not published"),
        ({"table": "b.md#The list"}, "table", "no Markdown table"),
        ({"sections": "b.md#The lst"}, "sections", "Did you mean 'The list'?"),
        ({"sections": "b.md#Gull"}, "sections", "no headings under"),
        ({"pages": "monsters/*.md"}, "pages", "No page fits"),
        ({"pages": "*.md", "each": "x"}, "each", "Remove it here"),
        ({"sections": "b.md", "keys": {"Life": "hp"}}, "Life", "Ours comes first: `hp: Life`"),
        ({"sections": "b.md", "keys": {"hp": "Life"}}, "hp: Life", "Nothing there has 'Life'"),
        ({"file": "none.json"}, "file", "There is no file"),
        ({"file": "../../../x.json"}, "file", "outside this site"),
        ({"file": "../../docs/draft.md"}, "file", "JSON or YAML"),
        ({"file": "_b.json", "each": "nowhere"}, "file", "At the top of the file are: all"),
        ({"file": "_b.json", "each": "all[["}, "file", "cannot be followed"),
    ],
)
def test_a_faulty_source_is_told_at_its_line(tmp_path, source, key, told):
    pages = {"b.md": LIST, "draft.md": "---\ndraft: true\n---\n|Who|\n|-|\n|Spy|\n"}
    site = sourced(tmp_path, source, pages, files={"_b.json": json.dumps({"all": ITEMS})})
    problem = next(it for it in site.problems if told in it.message)
    assert key in (tmp_path / problem.file).read_text().split("\n")[problem.line - 1]
    assert site.broken == {"g"}
