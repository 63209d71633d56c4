"""A view whose lists are kept from earlier views is the same as one drawn afresh."""

import json
from collections import Counter
from itertools import count

import pytest

from playaid_engine.play.view.drawn_lists import _Fragment, as_json
from playaid_engine.play.view.table_view import view
from tests.support.explorer import Explorer
from tests.support.table import Table
from tests.support.written import carried, table_of

GAME = """
name: G
sheet:
  name: {}
  might: {type: track, max: 4}
  pack: {type: list, of: item, room: might}
  calling: {type: choice, of: calling}
table:
  alarm: {type: counter}
  wagon: {type: list, of: item}
kinds:
  calling: {entries: {thief: {}, monk: {}}}
  item:
    bound: alarm > 1
    fields: {uses: {type: track, max: might.max - 1}, power: {formula: might + uses}}
    entries: {rope: {text: "It holds {might * 10} stone."}, pick: {}}
characters:
  ada: {name: Ada, pack: [rope, pick]}
  bo: {name: Bo, pack: [pick]}
moves:
  use: {on: item, when: might > 2 and uses, cost: [{lose: uses}, {lose: might}]}
  pry: {on: item, needs: calling/thief, effects: [{gain: alarm}]}
  rest: {effects: [{gain: might}, {lose: alarm}]}
"""


def afresh(table):
    return json.loads(json.dumps(view(table.session, {})))


@pytest.mark.parametrize("game", [GAME, "dungeon", "playbook"], ids=["own", "dungeon", "playbook"])
def test_through_random_play(game):
    data = table_of(GAME).data if game == GAME else game
    table = Table(data, seeds=count(1))
    player = Explorer(table, 0, Counter())
    for pregen in list(table.data["characters"])[:2]:
        table.act("add_pregen", pregen=pregen)
    for _ in range(80):
        player.move()
        assert table.look() == afresh(table)


def test_a_list_is_kept_until_something_that_it_reads_changes():
    table = table_of(GAME, "ada")
    drawn = table.api._tables["g"].drawn

    def pack():
        (field,) = (
            it for it in view(table.session, {}, drawn)["cast"][0]["tracked"] if it["key"] == "pack"
        )
        return field["things"]

    first = pack()
    table.act("write_note", note="Nothing happens.")
    assert pack() is first
    table.act("count", "Ada", key="might", by=-1)
    assert pack() is not first
    assert carried(table, "Ada", "pack")["Rope"]["text"] == "It holds 30 stone."


def test_a_players_text_is_never_taken_for_a_gap():
    words = '"things": NaN'
    reply = {"name": words, "things": _Fragment("[1]"), words: words}
    assert json.loads(as_json(reply)) == {"name": words, "things": [1], words: words}
