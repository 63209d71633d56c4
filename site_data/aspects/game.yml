# Recipes of the manual. Its page shows the parts between the scissors.
name: Matinee

checks:
  # --8<-- [start:point-check]
  action:
    inputs:
      skill: {type: number, min: 0, max: 4, sheet: Skills}
      against: {type: number, default: 2, min: 0, max: 8}
    dice:
      pool: {count: 4, sides: F}
    total: sum(pool) + skill
    outcomes:
      - {name: Flourish, when: total >= against + 3, roll: 3 or more over, tone: good}
      - {name: Success, when: total >= against, roll: 0–2 over, tone: good}
      - {name: Failure, roll: Under, tone: bad}
  # --8<-- [end:point-check]

sheet:
  name: {}
  # --8<-- [start:skill-fields]
  fence: {type: number, group: Skills, min: 0, max: 4}
  charm: {type: number, group: Skills, min: 0, max: 4}
  leap: {type: number, group: Skills, min: 0, max: 4}
  brawn: {type: number, group: Skills, min: 0, max: 4}
  # --8<-- [end:skill-fields]
  # --8<-- [start:point-field]
  points: {type: counter, default: 3}
  # --8<-- [end:point-field]
  # --8<-- [start:stress-field]
  stress: {type: track, max: "pick(brawn + 1, [2, 3, 3, 4])", start: 0, look: boxes}
  # --8<-- [end:stress-field]

# --8<-- [start:creation]
creation:
  - when: count(Skills == 4) != 1
    message: Put one skill at 4. You have {count(Skills == 4)}.
  - when: count(Skills == 3) != 2
    message: Put two skills at 3. You have {count(Skills == 3)}.
# --8<-- [end:creation]

kinds:
  # --8<-- [start:aspect-kinds]
  aspect:
    on_table: true
    fields:
      uses: {type: counter, label: Free uses}
  foe:
    fields:
      aspects: {type: list, of: aspect}
    entries:
      baron: {name: The Baron}
  # --8<-- [end:aspect-kinds]

moves:
  # --8<-- [start:point-moves]
  attempt:
    roll: action
  boost:
    name: Add 2
    amends: attempt
    when: points
    cost: [{lose: points}]
    with: {total: total + 2}
  retake:
    name: Roll again
    amends: attempt
    when: points
    cost: [{lose: points}]
    anew: all
  # --8<-- [end:point-moves]
  # --8<-- [start:aspect-moves]
  prepare:
    name: Set something up
    asks:
      called: {label: Aspect, required: Name the aspect.}
      target: {type: choice, among: foe, label: "On a foe"}
    roll: action
    values: {free: 2 if total >= against + 3 else 1 if total >= against else 0}
    effects:
      - {place: aspect, with: {name: called, uses: free}, when: free and not target}
      - {add: target.aspects, with: {name: called, uses: free}, when: free and target}
  exploit:
    name: Use an aspect
    amends: attempt
    when: sum(aspect.uses, foe.aspects.uses)
    asks:
      used: {type: choice, among: aspect + foe.aspects, where: it.uses, required: Pick one.}
    cost: [{lose: used.uses}]
    with: {total: total + 2}
  # --8<-- [end:aspect-moves]

characters:
  vesna: {name: Vesna, fence: 4, charm: 3, leap: 3, brawn: 1}
  hugo: {name: Hugo, fence: 3, charm: 0, leap: 3, brawn: 4}
