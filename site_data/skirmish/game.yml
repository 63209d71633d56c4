# Recipes of the manual. Its page shows the parts between the scissors.
name: Toll Bridge

checks:
  # --8<-- [start:condition-check]
  save:
    inputs:
      bonus: {type: number, min: -5, max: 10}
    dice:
      die: {sides: 20}
    total: sum(die) + bonus
    outcomes:
      - {name: Saved, when: total >= 12, tone: good}
      - {name: Caught, tone: bad}
  # --8<-- [end:condition-check]

sheet:
  name: {}
  # --8<-- [start:class-fields]
  class: {type: choice, of: class}
  level: {type: number, default: 1, min: 1, max: 5}
  attack: {formula: "pick(level, class.attack)"}
  spells: {type: track, max: "pick(level, class.spells)", look: dots}
  # --8<-- [end:class-fields]
  # --8<-- [start:turn-fields]
  speed: {type: number, min: -2, max: 4}
  initiative: {type: number}
  # --8<-- [end:turn-fields]
  # --8<-- [start:condition-field]
  conditions: {type: list, of: condition}
  # --8<-- [end:condition-field]

kinds:
  # --8<-- [start:turn-kind]
  foe:
    fields:
      health: {type: track}
      speed: {type: number}
      initiative: {type: number}
    entries:
      bandit: {health: 14, speed: 0}
  # --8<-- [end:turn-kind]
  # --8<-- [start:condition-kind]
  condition:
    bound: true
    fields:
      rounds: {type: counter, when: rounds}
    entries:
      braced: {rounds: 2, adds: [{to: save, bonus: 4}]}
      soaked: {adds: [{to: save, bonus: -2}]}
  # --8<-- [end:condition-kind]
  # --8<-- [start:class-kind]
  class:
    fields:
      attack: {type: numbers}
      spells: {type: numbers}
    entries:
      pikeman: {attack: [2, 3, 4, 5, 6], spells: [0, 0, 0, 1, 1]}
      kindler: {attack: [0, 1, 1, 2, 2], spells: [2, 3, 3, 4, 5]}
  # --8<-- [end:class-kind]

# --8<-- [start:turns]
turns: {among: [character, foe], highest: initiative, start: ready}
# --8<-- [end:turns]

moves:
  # --8<-- [start:condition-moves]
  resist:
    roll: {check: save, bonus: speed}
  brace: {effects: [{add: conditions, entry: braced}]}
  wade: {effects: [{add: conditions, entry: soaked}]}
  wear_off:
    on: condition
    by_itself: turn
    when: rounds
    effects: [{lose: rounds}, {remove: self, when: rounds == 1}]
  pass:
    on: condition
    by_itself: scene_end
    effects: [{remove: self}]
  # --8<-- [end:condition-moves]
  # --8<-- [start:turn-move]
  ready:
    name: Roll initiative
    on: [character, foe]
    rare: true
    roll: d20 + {speed}
    effects: [{set: initiative, to: total}]
  # --8<-- [end:turn-move]
  # --8<-- [start:spell-moves]
  cinders:
    name: Cast cinders
    asks:
      targets: {type: choices, among: foe, min: 1, max: 3}
    cost: [{lose: spells}]
    roll: 3d6
    then: [{move: duck, on: targets, harm: total}]
  duck:
    on: foe
    rare: true
    asks:
      harm: {type: number, min: 0}
    roll: {check: save, bonus: speed}
    outcomes:
      Saved: {effects: [{lose: health, by: harm / 2}]}
      Caught: {effects: [{lose: health, by: harm}]}
  # --8<-- [end:spell-moves]

characters:
  isk: {name: Isk, class: kindler, speed: 0}
  bors: {name: Bors, class: pikeman, speed: 1}
