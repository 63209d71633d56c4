"""The manual's recipes for a crew."""

from itertools import product

import pytest

from playaid_engine import Refusal
from tests.support.recipes import controls, shares
from tests.support.table import Table
from tests.support.written import odds

CREW = ("Nan", "Osk", "Pim")


@pytest.fixture
def table():
    return Table("crew", "nan", "osk", "pim")


def others(table):
    return [table.id("Osk"), table.id("Pim")]


def test_every_field_of_the_crew_has_a_control(table):
    changes = {"name": "The Pike", "coin": 7, "standing": "Hunted", "friends": ["A lock keeper"]}
    table.edit("fields", **changes)
    shown = controls(table.panel("fields"))
    assert {key: shown[key]["value"] for key in changes} == changes
    assert shown.keys() == {*changes, "trade"}
    assert table.panel("fields")["title"] == "The Pike"


def test_the_crew_goes_by_its_first_name_until_it_is_renamed(table):
    assert table.panel("fields")["title"] == "The Eels"


def test_the_crews_type_brings_fields_and_moves(table):
    def brought():
        fields = controls(table.panel("fields")).keys() & {"cargo", "seals"}
        return fields, "trade/runners/land" in table.moves("fields")

    assert brought() == (set(), False)
    table.act("take:fields.trade", "fields", entry="runners")
    assert brought() == ({"cargo"}, True)
    table.act("trade/runners/land", "fields")
    assert [controls(table.panel("fields"))[key]["value"] for key in ("cargo", "coin")] == [3, 4]
    table.act("take:fields.trade", "fields", entry="forgers")
    assert brought() == ({"seals"}, False)


def test_in_a_group_action_the_best_counts_and_the_leader_pays_for_each_botch(table):
    (told,) = table.act("lead", "Nan", others=others(table), skill="creep", faces="1 3 6 2 3 3")
    assert told["outcome"] == "Clean"
    assert [table.value(who, "stress") for who in CREW] == [2, 8, 0]


def test_a_group_actions_odds_follow_each_members_own_skill(table):
    """In Bluff, Nan has one die, Osk the lower of two, and Pim the best of three."""
    best = (max(it[0], min(it[1:3]), *it[3:]) for it in product(range(1, 7), repeat=6))
    expected = shares({6: "Clean", 5: "Messy", 4: "Messy"}.get(die, "Botched") for die in best)
    assert odds(table, "lead", "Nan", others=others(table), skill="bluff") == expected


def test_nobody_leads_alone(table):
    with pytest.raises(Refusal, match="at least 1"):
        table.act("lead", "Nan", others=[], skill="creep")


def test_one_move_clears_everyones_load(table):
    before = [table.value(who, "load") for who in CREW]
    table.act("lie_low", "fields")
    assert all(before)
    assert [table.value(who, "load") for who in CREW] == [[], [], []]
    table.undo()
    assert [table.value(who, "load") for who in CREW] == before


@pytest.mark.parametrize(
    ("stress", "faces", "after"), [(7, "1 2 6", (9, [])), (8, "1 2 6 2", (0, ["Jumpy"]))]
)
def test_stress_that_would_pass_its_last_box_brings_a_trauma_and_clears(
    table, stress, faces, after
):
    table.edit("Osk", stress=stress)
    assert odds(table, "act", "Osk", rating="creep", push=True)["Botched"] == (3 / 6) ** 3
    told = table.act("act", "Osk", rating="creep", push=True, faces=faces)
    assert told[0]["outcome"] == "Clean"
    assert (table.value("Osk", "stress"), table.value("Osk", "traumas")) == after


def test_a_leaders_stress_overflows_too(table):
    table.act("lead", "Osk", others=[table.id("Nan")], skill="creep", faces="1 1 1 1 4")
    assert (table.value("Osk", "stress"), table.value("Osk", "traumas")) == (0, ["Rash"])
