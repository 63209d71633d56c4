"""A sheet keeps what it has read, and still reads as a fresh one would."""

from dataclasses import asdict

from playaid_engine.dice.source import GivenDice
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session
from playaid_engine.scripts.playtests import playtest
from playaid_engine.scripts.production import Production
from tests.support.scripted import played, production, script
from tests.support.table import Table
from tests.support.written import table_of, written

GAME = """
name: G
sheet:
  name: {}
  mana: {type: track, max: 2}
  luck: {type: counter}
  pack: {type: list, of: item, room: 1, strict: true}
  charge: {formula: sum(pack.uses)}
characters: {ada: {name: Ada, pack: [wand]}}
kinds:
  item:
    fields: {uses: {type: track, max: 3}}
    entries: {wand: {}}
moves:
  leap: {roll: d6, effects: [{lose: mana, when: total < 4}]}
  retry: {amends: leap, anew: all}
  cast:
    when: mana == 2
    asks: {way: {type: choice, options: [Wand, Light]}}
    cost: [{lose: mana, by: 2}]
    effects: [{add: pack, entry: wand, when: mana == 0 and way == 'Wand'}]
"""
ADA = "cast: {ada: {character: ada}}\nsteps:\n  - {by: ada, set: {mana: 2}}\n"
RULES = """
from playaid_engine import Field, Rules
rules = Rules()

@rules.sheet
def skills(play, sheet):
    any(it.state.get("cursed") for it in play.party)
    climb = Field(type="number", default=3, group="Skills")
    return sheet | {"climb": climb, "spent": Field(formula="sum(skills)")}

@rules.move("Owe", on="character")
def owe(play, hero):
    hero["luck"] = hero.state["debt"] = hero.state.get("debt", 0) + 1

@rules.move("Drain", on="character")
def drain(play, hero):
    before, pack = hero["charge"], hero["pack"]
    for it in pack.values():
        it["values"]["uses"]["current"] -= 1
    hero["luck"] = 10 * before + hero["charge"]
"""


def test_after_a_move_is_taken_back():
    steps = """\
  - {by: ada, move: leap, dice: 1, expect: mana == 1}
  - {by: ada, move: retry, dice: 6, expect: mana == 2}"""
    assert played(ADA + steps, GAME).fault is None


def test_after_a_move_is_refused_half_way():
    steps = "  - {by: ada, move: cast, with: {way: any}}\nresults: {Cast: ada.mana == 0}"
    assert playtest(production(ADA + steps, GAME), 1, range(1, 21)).results["Cast"].total == 20


def test_after_python_has_changed_a_value_in_place():
    table = Table(asdict(written(GAME)), "ada", rules=RULES)
    table.act("edit", f"{table.id('Ada')}/pack/1", key="uses", value=3)
    table.act("drain", "Ada")
    assert table.value("Ada", "luck") == 32


def test_with_a_group_that_python_adds():
    assert Table(asdict(written(GAME)), "ada", rules=RULES).value("Ada", "spent") == "3"


def test_no_run_finds_what_the_last_one_left_in_a_state():
    empty = Session(game := written(GAME), assemble(game, RULES))
    session = empty.act({"move": "add_pregen", "inputs": {"pregen": "ada"}}, GivenDice([]), "a")
    owing = script("steps: [{by: party, move: owe}]\nresults: {Debt: sum(party.luck)}")
    assert playtest(Production(owing, session), 1, range(1, 5)).results["Debt"].total == 4


def test_a_value_that_does_not_fit_a_journal_stays():
    game = "name: G\nsheet: {name: {}, luck: {type: counter}, diary: {type: marks}}"
    table = table_of(game)
    table.edit(table.create("Ada"), diary={"Fog": 1})
    table = table.reopened(asdict(written(game.replace("marks", "journal"))))
    table.edit("Ada", luck=1)
    assert table.session.look().party[0].thing["values"]["diary"] == {"Fog": 1}
