"""A game whose fight can be worked out by hand, with scripts for a table and an example of play.

Ann fells a rat on a 4 or more, and then each rat that is left fells her on a 5 or more.
"""

from fractions import Fraction

_HIT, _SPARED = Fraction(1, 2), Fraction(2, 3)
AGAINST_ONE = _HIT / (1 - (1 - _HIT) * _SPARED)
AGAINST_TWO = _HIT * _SPARED * AGAINST_ONE / (1 - (1 - _HIT) * _SPARED**2)

_GAME = """\
name: Duel
sheet:
  name: {}
  might: {type: track, default: 1}
checks:
  blow:
    inputs: {needs: {type: number, min: 1, max: 7}}
    dice: {pool: {count: 1}}
    total: sum(pool)
    outcomes: [{name: Hit, when: total >= needs}, {name: Miss}]
kinds:
  creature:
    fields: {guard: {type: number}, aim: {type: number}}
    entries: {rat: {guard: 4, aim: 5}, ghost: {guard: 7, aim: 7}}
characters:
  ann: {name: Ann}
  bo: {name: Bo}
moves:
  swing:
    when: might > 0
    asks: {foe: {type: choice, among: creature}}
    roll: {check: blow, needs: foe.guard}
    outcomes: {Hit: {effects: [{remove: foe}]}}
  bite:
    on: creature
    asks: {victim: {type: choice, among: character}}
    roll: {check: blow, needs: aim}
    outcomes: {Hit: {effects: [{set: victim.might, to: 0}]}}
  wait: {on: table, text: Time passes.}
"""
_FIGHT = """\
  - repeat:
      - {by: party, move: swing, with: {foe: creature}}
      - {by: creature, move: bite, with: {victim: party}}
      - {move: wait}
    until: not creature or not sum(party.might)
results:
  The party wins: not creature
  Foes left: count(creature)
  Ending: "'Rout' if creature else 'Supper'"
"""
_PLACE = "  - {move: 'place:creature', with: {entry: rat, hidden: false}}\n"
_EXAMPLE = """\
name: Rats in the cellar
cast:
  ann: {character: ann}
  bo: {character: bo}
  rats: {entry: creature/rat, count: 2}
steps:
  - {by: bo, move: swing, with: {foe: rats}, dice: [6], say: Bo lays about him.}
"""
GAME_FILES = {
    "game.yml": _GAME,
    "scripts/fight.yml": f"name: Try this fight\nabout: Nobody runs.\nsteps:\n{_FIGHT}",
    "scripts/ambush.yml": f"steps:\n{_PLACE}{_FIGHT}",
    "scripts/cellar.yml": _EXAMPLE,
}
FILES = {
    **{f"site_data/duel/{name}": text for name, text in GAME_FILES.items()},
    "docs/index.md": '# Duel\n\n{{ example_of_play("cellar") }}\n',
    "docs/play.md": "# Play\n\n{{ play() }}\n",
}
