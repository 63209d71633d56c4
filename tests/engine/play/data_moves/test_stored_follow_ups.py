"""A follow-up that format 2 left waiting on a sheet can still be made."""

import copy

import pytest

from playaid_engine.dice.source import GivenDice
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session
from tests.support.written import written

GAME = """
name: G
sheet:
  name: {}
  wits: {type: number, group: Skills, default: 2}
  nerve: {type: number, group: Skills}
  gold: {type: counter}
  pack: {type: list, of: item}
checks:
  test:
    inputs: {skill: {type: number}, pushed: {type: switch}}
    dice: {pool: {count: 2, reroll: pushed and face < 3}}
    total: sum(pool) + skill
    outcomes: [{name: Hit, when: total >= 9}, {name: Miss}]
kinds:
  item: {fields: {uses: {type: counter}}, entries: {axe: {}}}
  creature: {fields: {hp: {type: track}}, entries: {rat: {hp: 20}}}
characters: {ann: {name: Ann, pack: [axe]}}
moves:
  strike:
    on: item
    asks: {stat: {type: choice, sheet: Skills}, foe: {type: choice, among: creature}}
    roll: {check: test, skill: stat, pushed: false}
    outcomes: {Hit: {effects: [{gain: uses}, {lose: foe.hp}]}}
  push: {after: strike, roll: {again: true, pushed: true}}
  press: {after: strike, effects: [{lose: foe.hp, by: total}, {gain: stat}]}
  hunt: {after: strike, roll: {check: test, skill: 0, pushed: false}, says: "{pool}"}
"""
MISSED = {
    "move": "strike",
    "outcome": "Miss",
    "again": {"check": "test", "inputs": {"skill": 2, "pushed": False}, "hands": [[1, 4]]},
    "fields": {"stat": "wits"},
    "things": {"foe": "b-1"},
    "carried": "/pack/1",
    "names": {"stat": 2, "skill": 2, "pushed": False, "total": 7, "outcome": "Miss"},
    "of": "1330",
}
"""As format 2 stored a strike with the axe at the rat."""
AXE = {"entry": "axe", "name": "Axe", "text": "", "values": {}}
ANN = {"id": "a-1", "order": 1, "values": {"name": "Ann", "pack": {"1": AXE}, "wits": 2}}
RAT = {"id": "b-1", "order": 1, "entry": "rat", "name": "Rat", "text": "", "values": {"hp": "20"}}


def after(move, faces, last=MISSED):
    """Ann's wits, the uses of her axe, and the rat's hp."""
    things = {"character": {"a-1": ANN | {"state": {"last": last}}}, "creature": {"b-1": RAT}}
    state, game = copy.deepcopy({"settings": {}, "table": {}, "things": things}), written(GAME)
    session = Session(game, assemble(game), state)
    play = session.act({"move": move, "target": "a-1"}, GivenDice(faces), "c").look()
    ann, axe, rat = map(play.holder, ("a-1", "a-1/pack/1", "b-1"))
    return ann["wits"], axe["uses"], rat["hp"]["current"]


@pytest.mark.parametrize(
    ("move", "faces", "values"),
    [
        ("press", [], (3, 0, 13)),
        ("push", [3], (2, 1, 19)),
        ("push", [2], (2, 0, 20)),
        ("hunt", [1, 1], (2, 0, 20)),
    ],
)
def test_it_reads_the_numbers_the_picks_and_the_dice_that_were_stored(move, faces, values):
    assert after(move, faces) == values


def test_a_second_throw_does_not_bring_the_same_outcomes_effects_twice():
    hit = MISSED | {"outcome": "Hit", "again": MISSED["again"] | {"hands": [[1, 6]]}}
    assert after("push", [5], hit) == (2, 0, 20)
