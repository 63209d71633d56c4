"""What the words around a table say of its dice: none, a modifier, one a column, or a choice."""

from pathlib import Path

import pytest

from playaid.data.loader import load_site
from playaid_engine.dice.source import GivenDice, RandomDice
from playaid_engine.game.from_json import rebuild
from playaid_engine.game.model import Table
from playaid_engine.roll_tables.calls import find_table
from playaid_engine.roll_tables.decks import Decks
from playaid_engine.roll_tables.rolling import roll_table
from tests.site.roll_tables.test_rollable import Rendered


def written(rows):
    header, *body = rows.split(" / ")
    rule = "|".join("-" for _ in header.split("|"))
    return "".join(f"|{row}|\n" for row in (header, rule, *body))


def page(above, rows):
    return Rendered(f"{above}\n\n{written(rows)}")


def game_with(root: Path, text, tables="t: {page: a.md}"):
    for name, content in {
        "docs/a.md": text,
        "site_data/g/game.yml": "name: G",
        "site_data/g/tables.yml": tables,
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content, "utf-8")
    site = load_site(root)
    return site.games.get("g"), [it.message for it in site.problems]


FOUR = " |Effect / 1|a / 2|b / 3|c / 4|d"
AFFIXES = "|Prefix|Suffix / 1|a|w / 2|b|x / 3|c|y / 4|d|z"
SIX = "|Weather / 1-2|a / 3-4|b / 5|c / 6|d"
CARDS = "Card|Omen / {}|a / {}|b / {}|c / {}|d"


@pytest.mark.parametrize(
    "above",
    [
        "Look up the damage that you took:",
        "You fall. Look the lost points up here.",
        "The scar depends on how much you lost.",
        "## Compare your wounds",
        "Schlage den erlittenen Schaden nach:",
        "Consultez les dégâts subis :",
        "Busca el daño que has recibido:",
    ],
)
def test_a_table_in_which_something_is_looked_up_has_no_roller(above):
    assert page(above, FOUR).tables == []


@pytest.mark.parametrize(
    ("above", "rows"),
    [
        ("What you find in the chest:", FOUR),
        ("Roll, and look up the number:", FOUR),
        ("When the party camps, consult this table:", FOUR),
        ("Look up your omen:", f"Roll{FOUR}"),
        ("What you meet depends on the land.", AFFIXES),
    ],
)
def test_other_words_leave_the_roller(above, rows):
    assert [it["die"] for it in page(above, rows).tables] == ["d4"]


@pytest.mark.parametrize(
    ("above", "dice"),
    [
        ("## Kit (d20)\n\n### Boots\n\n### Hats", ["d20"]),
        ("## Kit (d20)\n\n## Hats", []),
        ("## Kit (d12)\n\n### Hats", []),
    ],
)
def test_the_heading_of_a_section_names_the_die_of_the_tables_in_it(above, dice):
    assert [it["die"] for it in page(above, "1-9|10-19|20 / a|b|c").tables] == dice


def test_a_game_that_names_such_a_table_still_gets_it(tmp_path):
    game, _ = game_with(tmp_path, f"Look up the damage:\n\n{written(FOUR)}")
    assert game.tables["t"].die == "d4"


@pytest.mark.parametrize(
    ("above", "heading", "modifier"),
    [
        ("2d6 minus your Wounds:", "", "−Wounds"),
        ("Roll 2d6 plus your Old Luck.", "Total", "+Old Luck"),
        ("2d6 − Wounds:", "", "−Wounds"),
        ("2d6 minus the number of days without food:", "", "+"),
        ("2d6 minus Wounds plus Luck:", "", "+"),
        ("How well you have slept in the wild is settled by 2d6 minus your Wounds:", "", "−Wounds"),
        ("2W6 abzüglich deiner Wunden:", "", "−Wunden"),
        ("2d6 moins vos Blessures :", "", "−Blessures"),
        ("2d6 menos tus Heridas:", "", "−Heridas"),
        ("", "2d6 minus Wounds", "−Wounds"),
        ("A bite deals 2d6 plus poison.", "2d6", ""),
    ],
)
def test_words_give_a_modifier(above, heading, modifier):
    (table,) = page(above, f"{heading}|Night / 6 or less|a / 7-9|b / 10+|c").tables
    assert (table["die"], table["modifier"]) == ("2d6", modifier)


@pytest.mark.parametrize(
    ("above", "heading"),
    [("Roll 2d4:", "1d4"), ("Roll 2d4:", "Roll"), ("Würfle 2W4:", "1W4"), ("", "2d4")],
)
def test_as_many_dice_as_columns_are_one_for_each(above, heading):
    (table,) = page(above, heading + AFFIXES).tables
    assert roll_table(rebuild(Table, table), GivenDice([1, 4]), {}).cells == [["a", "z"]]


@pytest.mark.parametrize(
    ("above", "rows"),
    [
        ("Roll 3d4:", f"1d4{AFFIXES}"),
        ("Each deals 2d4 damage.", f"1d4{AFFIXES}"),
        ("Roll 2d4 and keep the lowest:", f"1d4{AFFIXES}"),
        ("Roll 2d4:", "2d4|Prefix|Suffix / 2-5|a|y / 6-8|b|z"),
    ],
)
def test_other_dice_are_one_roll_for_the_row(above, rows):
    assert [it["by_column"] for it in page(above, rows).tables] == [False]


def test_a_modifier_counts_in_each_column():
    (table,) = page("Roll 2d4:", f"d4+{AFFIXES}").tables
    rolled = roll_table(rebuild(Table, table), GivenDice([1, 2]), {}, modifier=1)
    assert rolled.cells == [["b", "y"]]


@pytest.mark.parametrize(
    ("above", "heading"),
    [
        *(("", it) for it in ("d4/d6", "d4 or d6", "Roll (1d4/1d6)", "W4 oder W6")),
        *(("", it) for it in ("d4 ou d6", "d4 o d6")),
        ("Roll a d4 or a d6:", ""),
    ],
)
def test_a_choice_of_dice_has_a_button_for_each(above, heading):
    rendered = page(above, heading + SIX)
    assert [(it["label"], it["most"]) for it in rendered.sources] == [("d4", 2), ("d6", 4)]
    assert [[*it["answers"]["hands"]] for it in rendered.sources] == [[*"1234"], [*"123456"]]


@pytest.mark.parametrize("rows", [f"d4 and d6{SIX}", f"d4/d8{SIX}", "d4/d6|X / 11-26|a / 31-46|b"])
def test_two_dice_that_are_no_choice_fail_no_build(rows):
    rendered = page("", rows)
    assert (rendered.tables, rendered.page.site.problems) == ([], [])


@pytest.mark.parametrize(
    "table", ["{page: a.md}", "{die: d4 or d6, rows: {1-2: a, 3-4: b, 5: c, 6: d}}"]
)
def test_a_game_may_name_the_die_and_otherwise_gets_the_widest(tmp_path, table):
    game, problems = game_with(tmp_path, written(f"d4/d6{SIX}"), f"t: {table}\nu: '[[t.d4]]'")
    assert problems == []
    assert [find_table(name, game.tables).die for name in ("t", "t.d4")] == ["d6", "d4"]
    rolls = (roll_table(game.tables["u"], RandomDice(str(it)), game.tables) for it in range(40))
    assert set(rolls) == {"a", "b"}


@pytest.mark.parametrize(
    "rows",
    [
        CARDS.format("Red", "Black", "Red Joker", "Black Joker"),
        CARDS.format("Red", "Black", "Joker (red)", "Joker (black)"),
        CARDS.format("Rot", "Schwarz", "Roter Joker", "Schwarzer Joker"),
        CARDS.format("Rouge", "Noir", "Joker rouge", "Joker noir"),
        CARDS.format("Rojo", "Negro", "Comodín rojo", "Comodín negro"),
        "Card|Red|Black / A-K|a|b / Joker|c|d",
    ],
)
def test_the_red_and_the_black_joker_are_two_cards(tmp_path, rows):
    game, problems = game_with(tmp_path, written(rows))
    table = game.tables["t"]
    assert (problems, game.decks[table.deck].jokers) == ([], 2)
    typed = (GivenDice([name], typed=True) for name in ("red joker", "black joker", "QH"))
    assert [roll_table(table, it, {}, Decks(game.decks)) for it in typed] == ["c", "d", "a"]
