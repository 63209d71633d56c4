"""The manual's recipes for a fight."""

from itertools import product

import pytest

from playaid_engine import Refusal
from tests.support.recipes import BANDITS, ambush, shares, wounds
from tests.support.table import Table
from tests.support.written import carried, odds, track

ORDER = ["Bandit 1", "Bors", "Bandit 3", "Bandit 2", "Isk"]


@pytest.fixture
def table():
    table = Table("skirmish", "isk", "bors")
    ambush(table)
    return table


def start(table):
    """Isk has 3, Bors 10 + 1, and the bandits 19, 5 and 6."""
    table.act("start_turns", "turns", faces="3 10 19 5 6")


def turn(table):
    panel = table.panel("turns")
    return panel["title"], panel["subtitle"].removeprefix("It is ").removesuffix("’s turn")


def conditions(table):
    return list(carried(table, "Isk", "conditions"))


def test_everyone_rolls_initiative_at_once_and_the_table_is_in_that_order(table):
    start(table)
    assert [table.value(who, "initiative") for who in ("Isk", "Bors")] == [3, 11]
    assert table.panel("turns")["tags"] == ORDER
    foes = [it["title"] for it in table.view["panels"] if it["kind"] == "foe"]
    assert foes == ["Bandit 1", "Bandit 3", "Bandit 2"]
    for number, who in product((1, 2), ORDER):
        assert turn(table) == (f"Round {number}", who)
        table.act("next_turn", "turns")


def test_one_undo_takes_back_every_roll_for_initiative(table):
    before = table.session.state
    start(table)
    table.undo()
    assert table.session.state == before


def test_a_roll_for_initiative_has_its_odds(table):
    assert odds(table, "ready", "Bors") == shares(str(die + 1) for die in range(1, 21))


@pytest.mark.parametrize(("gone", "whose"), [("Bandit 1", "Bors"), ("Bandit 2", "Bandit 1")])
def test_removing_the_one_whose_turn_it_is_passes_it_on(table, gone, whose):
    start(table)
    table.act("remove:foe", gone)
    assert turn(table) == ("Round 1", whose)
    table.undo()
    assert turn(table) == ("Round 1", "Bandit 1")


def test_a_condition_lasts_for_some_rounds_or_until_the_scene_ends(table):
    table.act("set_scene", name="The bridge")
    start(table)
    for _ in ORDER[1:]:
        table.act("next_turn", "turns")
    table.act("brace", "Isk")
    table.act("wade", "Isk")
    for _ in ORDER * 2:
        assert conditions(table) == ["Braced", "Soaked"]
        table.act("next_turn", "turns")
    assert (turn(table), conditions(table)) == (("Round 3", "Isk"), ["Soaked"])
    table.act("end_scene", "scene")
    assert conditions(table) == []
    table.undo()
    assert conditions(table) == ["Soaked"]


def test_a_condition_counts_in_a_save(table):
    for move, bonus in (("brace", 4), ("wade", 4 - 2)):
        table.act(move, "Isk")
        saves = ("Saved" if die + bonus >= 12 else "Caught" for die in range(1, 21))
        assert odds(table, "resist", "Isk") == shares(saves)


def test_damage_is_rolled_once_and_each_target_saves_for_half(table):
    targets = [table.id(it) for it in BANDITS]
    totals = (str(sum(dice)) for dice in product(range(1, 7), repeat=3))
    assert odds(table, "cinders", "Isk", targets=targets) == shares(totals)
    told = table.act("cinders", "Isk", targets=targets, faces="3 4 4 2 15 7")
    assert [it["outcome"] for it in told] == ["11", "Caught", "Saved", "Caught"]
    assert wounds(table) == [11, 5, 11]
    assert track(table, "Isk", "spells") == (1, 2)


def test_a_spell_needs_a_target(table):
    with pytest.raises(Refusal, match="at least 1"):
        table.act("cinders", "Isk", targets=[])


@pytest.mark.parametrize(
    ("who", "rows"),
    [
        ("Isk", [(0, 2), (1, 3), (1, 3), (2, 4), (2, 5)]),
        ("Bors", [(2, 0), (3, 0), (4, 0), (5, 1), (6, 1)]),
    ],
)
def test_a_class_has_a_table_by_level(table, who, rows):
    for level, row in enumerate(rows, 1):
        table.edit(who, level=level)
        assert (int(table.value(who, "attack")), track(table, who, "spells")[1]) == row
