"""Where an entry goes that was tapped in the book."""

from dataclasses import asdict

import pytest

from tests.support.live_table import LiveTable, request
from tests.support.table import Table
from tests.support.written import written

GAME = """\
name: G
table:
  wagon: {type: list, of: item, room: 1, strict: true}
  hold: {type: list, of: cargo}
  rumours: {type: list, of: rumour, by: gm}
sheet:
  name: {}
  calling: {type: choice, of: calling}
  hands: {type: list, of: item, room: 1, strict: true}
  pack: {type: list, of: item, room: 2, strict: true}
  belt: {type: list, of: item, room: 1, strict: true, where: it.edged}
  spells: {type: list, of: spell, room: 1, where: it not in spells}
  pets: {type: list, of: pet}
kinds:
  calling: {entries: {mage: {}, thief: {}}}
  item:
    fields: {edged: {type: switch}}
    entries: {rope: {}, knife: {edged: true}}
  spell: {entries: {glow: {}, hush: {}}}
  cargo: {entries: {salt: {}}}
  rumour: {entries: {war: {}}}
  pet: {on_table: true, entries: {cat: {}}}
  rival: {characters: true, entries: {zed: {name: Zed}}}
  trait: {entries: {swift: {}}}
  creature:
    fields: {hp: {type: track}, traits: {type: list, of: trait}}
    entries: {rat: {hp: 2}}
characters:
  ann: {name: Ann}
  bo: {name: Bo}
"""
DATA = asdict(written(GAME))


def asked(table, entry, character=""):
    return table.look(adding={"tap": entry}, character=table.id(character))["adding"]["tap"]


def labels(answer):
    return [way["label"] for way in answer["ways"]]


def tap(table, entry, character=""):
    answer = asked(table, entry, character)
    assert answer["state"] == "sure", answer
    (way,) = answer["ways"]
    table.advance("act", action=way["action"])
    return way


def held(table, who, key):
    return [it.name for it in table.session.look().holder(table.id(who)).things(key)]


@pytest.fixture
def table():
    return Table(DATA, "ann")


def test_a_creature_goes_on_the_table_at_each_tap_and_undo_takes_one_back(table):
    assert tap(table, "creature/rat")["sheet"] == ""
    tap(table, "creature/rat")
    assert [it.name for it in table.session.look().holders("creature")] == ["Rat", "Rat 2"]
    table.undo()
    assert [it.name for it in table.session.look().holders("creature")] == ["Rat"]


def test_asking_changes_nothing(table):
    before = table.session.state["things"]["character"][table.id("Ann")]["values"].copy()
    asked(table, "item/rope")
    assert table.session.state["things"]["character"][table.id("Ann")]["values"] == before


def test_a_kind_of_characters_joins_in_secret(table):
    tap(table, "rival/zed")
    assert table.panel("Zed")["secret"]


def test_an_item_takes_the_list_made_for_it_and_else_the_roomiest_with_room(table):
    way = tap(table, "item/knife")
    assert (way["done"], way["sheet"]) == ("Knife goes to Ann: Belt", table.id("Ann"))
    for entry in ("knife", "rope", "rope"):
        tap(table, f"item/{entry}")
    lists = [held(table, "Ann", key) for key in ("belt", "pack", "hands")]
    assert lists == [["Knife"], ["Knife", "Rope"], ["Rope"]]


def test_with_no_room_it_offers_another_place_and_then_refuses(table):
    for _ in range(3):
        tap(table, "item/rope")
    answer = asked(table, "item/rope")
    assert (answer["state"], labels(answer)) == ("asks", ["Wagon"])
    assert "has no room for that. Where does Rope go?" in answer["words"]
    table.advance("act", action=answer["ways"][0]["action"])
    answer = asked(table, "item/rope")
    assert (answer["state"], answer["ways"]) == ("refused", [])
    assert answer["words"].endswith("has no room for that.")


def test_a_list_that_only_warns_takes_more_but_not_what_it_does_not_offer(table):
    tap(table, "spell/glow")
    tap(table, "spell/hush")
    assert held(table, "Ann", "spells") == ["Glow", "Hush"]
    assert asked(table, "spell/glow")["words"] == "Ann cannot take Glow now."


def test_a_choice_that_is_made_is_changed_only_on_request(table):
    tap(table, "calling/mage")
    again, other = asked(table, "calling/mage"), asked(table, "calling/thief")
    assert (again["state"], again["words"]) == ("refused", "Mage is already chosen.")
    assert (other["state"], labels(other)) == ("asks", ["Ann: Calling, in place of Mage"])


def test_it_waits_for_a_character_unless_only_the_table_holds_it():
    table = Table(DATA)
    answer = asked(table, "item/rope")
    assert (answer["state"], labels(answer)) == ("waits", ["Wagon"])
    tap(table, "cargo/salt")
    assert held(table, "table", "hold") == ["Salt"]


def test_a_choice_waits_for_the_step_that_asks_for_it_and_then_takes_that_step():
    steps = """\
steps: [wake, be_called]
moves:
  wake: {effects: [{add: pack, entry: rope}]}
  be_called:
    asks: {it_is: {type: choice, of: calling}}
    effects: [{set: calling, entry: it_is}, {add: spells, entry: glow}]
"""
    table = Table(asdict(written(GAME + steps)))
    table.act("create", values={})
    hero = table.view["sheet"]["id"]
    assert asked(table, "calling/thief")["words"] == "Thief waits until your character is made."
    table.act("wake", hero)
    tap(table, "calling/thief")
    assert (held(table, hero, "calling"), held(table, hero, "spells")) == (["Thief"], ["Glow"])


def test_of_several_characters_it_takes_the_open_one_or_asks():
    table = Table(DATA, "ann", "bo")
    tap(table, "spell/glow", "Bo")
    assert held(table, "Bo", "spells") == ["Glow"]
    assert labels(asked(table, "spell/hush")) == ["Ann: Spells", "Bo: Spells"]


def test_what_fits_both_a_sheet_and_the_table_is_asked_about(table):
    assert labels(asked(table, "pet/cat")) == ["Ann: Pets", "The table"]


def test_what_only_creatures_hold_needs_one(table):
    assert asked(table, "trait/swift")["words"] == "There is no place for Swift at this table."
    tap(table, "creature/rat")
    assert labels(asked(table, "trait/swift")) == ["Rat: Traits"]


@pytest.mark.parametrize("entry", ["item/gone", "gone/rope", "", "character/ann"])
def test_an_old_link_is_refused(table, entry):
    assert "may be an old one" in asked(table, entry)["words"]


def test_a_live_player_adds_to_their_own_sheet_and_learns_of_no_secret():
    table = LiveTable(DATA)
    tap(table, "rival/zed")
    table.seat("ann", "ann")
    table.seat("bo", "bo")

    def seen(entry):
        return table.seen("ann", adding={"tap": entry}, character=table.id("Bo"))["adding"]["tap"]

    assert seen("creature/rat")["words"] == "Only the GM may put Rat on the table."
    assert seen("rival/zed")["state"] == seen("rumour/war")["state"] == "refused"
    assert (seen("pet/cat")["state"], labels(seen("pet/cat"))) == ("sure", ["Ann: Pets"])
    assert (
        table.refusal("ann", request("act", action=seen("spell/glow")["ways"][0]["action"])) == ""
    )
    assert held(table, "Ann", "spells") == ["Glow"]
    assert (seen("spell/glow")["state"], seen("spell/glow")["ways"]) == ("refused", [])


def test_a_gm_is_asked_before_anything_goes_to_a_player():
    table = LiveTable(DATA)
    table.seat("ann", "ann")
    answer = asked(table, "spell/glow", "Ann")
    assert (answer["state"], labels(answer)) == ("asks", ["Ann: Spells"])


def test_by_post_it_travels_with_the_players_moves(table):
    player = Table(DATA).take(table.send())
    assert asked(player, "creature/rat")["state"] == "refused"
    tap(player, "spell/glow")
    table.take(player.send())
    assert held(table, "Ann", "spells") == ["Glow"]


def test_only_whoever_may_change_a_thing_is_told_its_entry():
    table = LiveTable(DATA)
    table.act("place:creature", entry="rat", name="Shadow", hidden=False)
    theirs = next(it for it in table.seen("ann")["panels"] if it["title"] == "Shadow")
    assert (table.panel("Shadow")["entry"], theirs["entry"]) == ("creature/rat", "")
