"""The recipes for a percentile game, against their rules."""

import pytest

from playaid_engine import Refusal
from tests.support.table import Table
from tests.support.written import odds, problems, table_of, track


@pytest.fixture
def table():
    return Table("sleuths", "edith", "tobias")


def test_two_zeros_are_a_hundred_and_a_bonus_die_keeps_the_better(table):
    assert "Total 100" in table.act("try", "Edith", faces="0 0")[0]["flags"]
    assert odds(table, "try", "Edith", skill="notice") == {
        "Hard success": 0.3,
        "Success": 0.3,
        "Failure": 0.4,
    }
    assert odds(table, "try", "Edith", skill="notice", edge=1)["Failure"] == 0.16


def test_a_success_ticks_its_skill_and_only_that_can_improve(table):
    table.act("try", "Edith", skill="notice", faces="4 2")
    assert table.value("Edith", "ticked") == ["Notice"]
    assert table.options("improve", "Edith", "skill") == {"Notice 60": "notice"}
    table.act("improve", "Edith", faces="75 6")
    assert [table.value("Edith", key) for key in ("notice", "ticked")] == [66, []]


def test_luck_buys_a_success_point_for_point_but_no_tick(table):
    table.act("try", "Edith", skill="dodge", faces="4 7")
    assert table.act("spend_luck", "Edith")[0]["outcome"] == "Success"
    assert [table.value("Edith", key) for key in ("luck", "ticked")] == [33, []]
    assert "spend_luck" not in table.moves("Edith")


@pytest.mark.parametrize(("dodge", "health"), [("2 0 3", 9), ("1 1", 12)])
def test_the_better_level_wins_an_opposed_roll(table, dodge, health):
    table.act("punch", "Edith", faces=f"1 2 {dodge}")
    assert track(table, "Tobias", "health") == (health, 12)
    assert "duck" not in table.moves("Tobias")


GAME = """
name: G
sheet:
  name: {}
  might: {type: number, group: Body, min: 0}
  lore: {type: number, group: Mind}
  hurt: {type: counter}
checks:
  try: {dice: {die: {}}, outcomes: [{name: Hit, when: sum(die) > 3}, {name: Miss}]}
characters: {ada: {name: Ada}}
moves:
  test:
    asks: {with: {type: choice, sheet: [Body, Mind]}}
    roll: try
    outcomes: {Miss: {may_pass: false, choose: {Fall: {}, Flee: {}}}}
  blow: {then: [{move: harm, dice: d3}, {move: harm, dice: "d3+d{might}"}]}
  harm: {asks: {dice: {type: dice}}, roll: "{dice}", effects: [{gain: hurt, by: total}]}
"""


def test_an_input_picks_from_several_groups():
    assert list(table_of(GAME, "ada").options("test", "Ada", "with")) == ["Might 0", "Lore 0"]


def test_a_choice_may_have_to_be_made():
    table = table_of(GAME, "ada")
    table.act("test", "Ada", faces="1")
    with pytest.raises(Refusal):
        table.act("choose:test:Miss", "Ada", option=":pass")
    assert list(table.options("choose:test:Miss", "Ada", "option")) == ["Fall", "Flee"]


def test_dice_are_passed_as_they_are_written():
    table = table_of(GAME, "ada")
    table.act("blow", "Ada", faces="2 3")
    assert table.value("Ada", "hurt") == 5


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("{after: test, roll: {again: true}}", "`amends: test` and `anew: all`"),
        ("{name: 'Spend {might}'}", "A name works out no formula"),
    ],
)
def test_what_would_do_nothing_is_refused(move, words):
    (problem,) = problems(f"{GAME}  other: {move}\n")
    assert problem.startswith("game.yml:18: ") and words in problem
