"""Small games for scripts to play, and ways to run a script that is written out in a test."""

from dataclasses import replace
from functools import cache
from textwrap import dedent

from playaid.data.files.yaml_and_json import read
from playaid.data.loader import load_site
from playaid.data.scripts import load_script
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session
from playaid_engine.scripts.production import Production
from playaid_engine.scripts.stories import story
from tests.support.sites import REPOSITORY
from tests.support.written import written

DUEL = """
name: Duel
settings:
  grim: {type: switch}
table:
  noise: {type: counter}
sheet:
  name: {}
  health: {type: track, max: 4}
  nerve: {type: counter, default: 1}
  mood: {type: choice, options: [Calm, Wild]}
  pack: {type: list, of: item}
  load: {formula: count(pack)}
characters:
  ada: {name: Ada, pack: [charm]}
  bo: {name: Bo}
kinds:
  rat:
    on_table: true
    fields:
      health: {type: track, max: 2}
    entries:
      grey: {name: Grey rat}
  item:
    entries:
      charm:
        name: Charm
        adds: [{to: swing, bonus: 1, offered: true, when: nerve, cost: [{lose: nerve}]}]
      flask: {name: Flask}
checks:
  blow:
    inputs: {bonus: {type: number, default: 0, min: 0, max: 5}}
    dice: {die: {sides: 6}}
    total: sum(die) + bonus
    outcomes:
      - {name: Great, when: total >= 6}
      - {name: Hit, when: total >= 4}
      - {name: Miss}
moves:
  swing:
    when: health
    asks: {foe: {type: choice, among: rat, required: There is no foe.}}
    roll: blow
    outcomes:
      Great: {effects: [{lose: foe.health, by: 2}]}
      Hit: {effects: [{lose: foe.health}]}
  try_again:
    amends: swing
    cost: [{lose: nerve}]
    anew: all
  bite:
    on: rat
    asks: {victim: {type: choice, among: character, where: it.health, required: Nobody stands.}}
    roll: d6
    effects: [{lose: victim.health, when: total >= 4}]
  die:
    on: rat
    by_itself: true
    when: not health
    effects: [{remove: self}]
  borrow:
    asks: {friend: {type: choice, among: character}}
    cost: [{lose: friend.nerve}]
    effects: [{gain: nerve}]
  shout:
    asks: {loudness: {type: number, default: 1, min: 0, max: 9}}
    effects: [{gain: noise, by: loudness}]
  rest:
    outcomes:
      Rested:
        choose:
          Heal: {effects: [{gain: health}]}
          Pray: {effects: [{gain: nerve}]}
  drink:
    on: item
    when: self == 'flask'
    effects: [{gain: health, by: 2}, {remove: self}]
  hush:
    on: table
    effects: [{set: noise, to: 0}]
"""
CAVE = """
name: Cave
decks:
  cave: {cards: [Gem, Gem, Gem, Gem, Great gem, Trap, Trap, Trap]}
sheet:
  name: {}
  gems: {type: counter}
  traps: {type: counter}
moves:
  delve:
    when: traps < 2
    roll: {deck: cave}
    outcomes:
      Caught: {when: card == 'Trap' and traps, effects: [{gain: traps}, {set: gems, to: 0}]}
      Warned: {when: card == 'Trap', effects: [{gain: traps}]}
      Found: {effects: [{gain: gems, by: 3 if card == 'Great gem' else 1}]}
"""
FIGHT = """
cast: {ada: {character: ada}, rats: {entry: rat/grey, count: 2}}
steps:
  - repeat:
      - {by: ada, move: swing, with: {foe: rats}}
      - {by: rats, move: bite, with: {victim: ada}}
    until: not rats or not ada.health
results: {Wins: not rats, Health: ada.health, Rounds: rounds}
"""


@cache
def ours(id):
    """One of this repository's games, and its rules.py."""
    site = load_site(REPOSITORY, only=id, tries=False)
    return replace(site.games[id], scripts={}), site.rules.get(id, "")


def script(text):
    problems = []
    loaded = load_script(read(dedent(text), "script.yml", problems), {}, problems)
    assert problems == []
    return loaded[0]


def production(text, game=DUEL, rules=""):
    """`game` is a game's text, or the game itself."""
    game = written(game) if isinstance(game, str) else game
    return Production(script(text), Session(game, assemble(game, dedent(rules))))


def played(text, game=DUEL, rules=""):
    """The story of a script that must run to its end."""
    told = story(production(text, game, rules))
    assert told.fault is None, (told.fault.place, told.fault.message)
    return told
