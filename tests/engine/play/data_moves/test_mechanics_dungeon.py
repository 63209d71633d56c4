"""The manual's recipes for a dungeon."""

from itertools import product

import pytest

from playaid_engine import Refusal
from tests.support.recipes import controls, move_to, shares, thing, whereabouts
from tests.support.table import Table, every_offer
from tests.support.written import carried, odds, track


@pytest.fixture
def table():
    return Table("barrow", "edda", "wat")


def panels(table, kind):
    return [controls(it) for it in table.view["panels"] if it["kind"] == kind]


def test_an_item_moves_between_lists_and_keeps_its_name_and_uses(table):
    table.edit(thing(table, "Edda", "hands", "Torch"), name="Old Smoky", uses="1/3")
    places = [("Edda", "body"), ("Edda", "pack"), ("Wat", "pack"), ("fields", "wagon")]
    for place in [*places, ("Edda", "hands")]:
        move, id, inputs = move_to(table, "Old Smoky", *place)
        table.act(move, id, **inputs)
        ((where, _),) = whereabouts(table, "Old Smoky")
        uses = controls(carried(table, *where)["Old Smoky"])["uses"]
        assert (where, uses["value"], uses["max"]) == (place, 1, 3)


def test_a_list_with_no_room_refuses_and_the_item_stays(table):
    move, id, inputs = move_to(table, "Torch", "Wat", "hands")
    with pytest.raises(Refusal, match="no room"):
        table.act(move, id, **inputs)
    assert [where for where, _ in whereabouts(table, "Torch")] == [("Edda", "hands")]


def test_moving_an_item_has_no_dice_and_no_odds(table):
    move, id, inputs = move_to(table, "Torch", "Wat", "pack")
    assert not {"preview", "throw"} & table.form(move, id, **inputs).keys()


def test_a_spell_must_be_in_hand_and_its_text_is_logged_with_the_dice(table):
    def castable():
        offers = every_offer(table.sheet("Edda"))
        return {it["target"] for it in offers if it["move"] == "cast"}

    with pytest.raises(Refusal):
        table.act("cast", thing(table, "Edda", "pack", "Ember charm"))
    assert castable() == set()
    move, id, inputs = move_to(table, "Ember charm", "Edda", "hands")
    table.act(move, id, **inputs)
    table.act("take:character.pack", "Edda", entry="ember")
    held = thing(table, "Edda", "hands", "Ember charm")
    assert castable() == {held}
    assert table.act("cast", held, faces="3 4")[0]["text"] == "A spark leaps out for 7 damage."


def test_three_rats_roll_2d4_each(table):
    table.act("place:monster", entry="rat", hidden=False, faces="1 1 2 3 4 4")
    healths = [it["health"] for it in panels(table, "monster")]
    assert [(it["value"], it["max"]) for it in healths] == [(2, 2), (5, 5), (8, 8)]


def test_hirelings_roll_their_own_values(table):
    table.act("place:hireling", entry="porter", count="2", hidden=False, faces="5 1 2 4")
    rolled = [(it["health"]["max"], it["habit"]["value"]) for it in panels(table, "hireling")]
    assert rolled == [(5, "Hums"), (2, "Walks last")]


def test_gear_shows_its_price_and_slots_and_is_paid_for(table):
    goods = table.options("buy", "Wat", "goods")
    table.act("buy", "Wat", goods=goods["Draught (price 4, slots 1)"])
    assert (table.value("Wat", "purse"), list(carried(table, "Wat", "pack"))) == (1, ["Draught"])


def test_12_with_5_in_the_purse_is_refused_and_the_gm_can_still_give_it(table):
    ladder = table.options("buy", "Edda", "goods")["Ladder (price 12, slots 2)"]
    with pytest.raises(Refusal, match="Purse at 5"):
        table.act("buy", "Edda", goods=ladder)
    assert "Ladder" not in carried(table, "Edda", "pack")
    table.act("take:character.pack", "Edda", entry="ladder")
    assert ("Ladder" in carried(table, "Edda", "pack"), table.value("Edda", "purse")) == (True, 5)


def test_nothing_is_paid_for_what_finds_no_room(table):
    for _ in range(2):
        table.act("buy", "Edda", goods="torch")
    with pytest.raises(Refusal, match="no room"):
        table.act("buy", "Edda", goods="torch")
    assert table.value("Edda", "purse") == 3


def test_a_draught_removes_the_chosen_condition_and_a_rest_all(table):
    draught = thing(table, "Edda", "pack", "Draught")
    table.act("drink", draught, cured=table.options("drink", draught, "cured")["Shaken"])
    assert list(carried(table, "Edda", "conditions")) == ["Chilled", "Weary"]
    assert whereabouts(table, "Draught") == []
    table.act("rest", "Edda")
    assert carried(table, "Edda", "conditions") == {}


@pytest.mark.parametrize(
    ("move", "inputs", "state"),
    [
        ("fall", {"faces": "4 3"}, "Alive"),
        ("fall", {"faces": "4 4"}, "Dead"),
        ("fall", {"faces": "6 6"}, "Dead"),
        ("edit", {"key": "wits", "value": "0/8"}, "Dead"),
        ("count", {"key": "wits", "by": -8}, "Dead"),
    ],
)
def test_an_attribute_at_0_is_death_whatever_took_it_there(table, move, inputs, state):
    table.act(move, "Wat", **inputs)
    assert [table.value(who, "state") for who in ("Wat", "Edda")] == [state, "Alive"]
    table.undo()
    assert table.value("Wat", "state") == "Alive"
    assert track(table, "Wat", "might") == track(table, "Wat", "wits") == (8, 8)


def test_the_odds_of_a_deadly_move_are_those_of_its_dice(table):
    totals = (str(sum(dice)) for dice in product(range(1, 7), repeat=2))
    assert odds(table, "fall", "Wat") == shares(totals)
    assert table.value("Wat", "state") == "Alive"


@pytest.mark.parametrize(
    ("die", "row"), [("1", ["Eel catcher", "A wicker trap"]), ("6", ["Mole taker", "A velvet cap"])]
)
def test_one_roll_fills_two_fields(table, die, row):
    table.act("origin", "Wat", faces=die)
    assert [table.value("Wat", key) for key in ("trade", "keepsake")] == row


@pytest.mark.parametrize(
    ("faces", "found"),
    [
        ("1 4", ["Fen", "A house on stilts"]),
        ("4 4", ["Moor", "A ring of stones"]),
        ("6 4", ["Moor", "The barrow"]),
        ("6 6", ["Moor", "The barrow"]),
    ],
)
def test_a_row_chooses_and_modifies_the_next_table(table, faces, found):
    assert [it["outcome"] for it in table.act("travel", "fields", faces=faces)] == found
