# Recipes of the manual. Its page shows the parts between the scissors.
name: The Long Errand
# --8<-- [start:solo]
solo: true
# --8<-- [end:solo]

checks:
  # --8<-- [start:action-check]
  action:
    inputs:
      stat: {type: number, min: 0, max: 4, sheet: Stats}
      bonus: {type: number, min: 0, max: 4}
    dice:
      die: {sides: 6, label: Action}
      challenge: {count: 2, sides: 10, label: Challenge}
    total: min(sum(die) + stat + bonus, 10)
    outcomes:
      - {name: Triumph, when: count(challenge < total) == 2, roll: Beats both, tone: good}
      - {name: Scrape, when: count(challenge < total) == 1, roll: Beats one}
      - {name: Setback, roll: Beats neither, tone: bad}
  # --8<-- [end:action-check]
  # --8<-- [start:vow-check]
  reckoning:
    inputs:
      boxes: {type: number, min: 0, max: 10}
    dice:
      challenge: {count: 2, sides: 10}
    total: boxes
    outcomes:
      - {name: Kept, when: count(challenge < total) == 2, roll: Beats both, tone: good}
      - {name: Not yet, roll: Anything else, tone: bad}
  # --8<-- [end:vow-check]

sheet:
  name: {}
  # --8<-- [start:action-fields]
  grit: {type: number, group: Stats, min: 0, max: 4}
  guile: {type: number, group: Stats, min: 0, max: 4}
  # --8<-- [end:action-fields]
  # --8<-- [start:burn-field]
  momentum: {type: counter, default: 2, max: 10}
  # --8<-- [end:burn-field]
  # --8<-- [start:choose-field]
  food: {type: track, max: 5, look: dots}
  # --8<-- [end:choose-field]
  # --8<-- [start:vow-field]
  vows: {type: list, of: vow}
  # --8<-- [end:vow-field]
  # --8<-- [start:asset-field]
  assets: {type: list, of: asset}
  # --8<-- [end:asset-field]
  # --8<-- [start:journal-field]
  journal: {type: journal}
  # --8<-- [end:journal-field]

kinds:
  # --8<-- [start:vow-kind]
  vow:
    fields:
      rank: {type: choice, options: [Hard, Lifelong], default: Hard}
      progress: {type: track, max: 40, start: 0, per_box: 4, look: boxes}
  # --8<-- [end:vow-kind]
  # --8<-- [start:asset-kind]
  asset:
    entries:
      mule:
        fields:
          temper: {type: choice, options: [Patient, Sly, Loud], default: Patient}
          health: {type: track, max: 4, look: boxes}
          sure_footed: {type: switch, label: Sure-footed}
          keen_nosed: {type: switch, label: Keen-nosed}
  # --8<-- [end:asset-kind]
        # --8<-- [start:adds]
        adds:
          - {to: [venture, pursue], bonus: 1, when: sure_footed, offered: true}
          - {to: forage, bonus: 1, when: keen_nosed}
        # --8<-- [end:adds]

moves:
  # --8<-- [start:action-move]
  venture:
    roll: {check: action, bonus: 0}
  # --8<-- [end:action-move]
  # --8<-- [start:vow-moves]
  swear:
    asks:
      words: {label: I will, required: Say what you will do.}
      rank: {like: vow.rank}
    effects: [{add: vows, with: {name: words, rank: rank}}]
  pursue:
    on: vow
    roll: {check: action, bonus: 0}
    values: {step: 4 if rank == 'Hard' else 1}
    outcomes:
      Triumph: {effects: [{gain: progress, by: 3 * step}]}
      Scrape: {effects: [{gain: progress, by: 2 * step}]}
  fulfil:
    on: vow
    roll: {check: reckoning, boxes: progress / 4}
    outcomes:
      Kept: {effects: [{remove: self}]}
  # --8<-- [end:vow-moves]
  # --8<-- [start:burn-move]
  burn:
    name: Burn momentum
    amends: [venture, pursue]
    when: momentum > total
    with: {total: momentum}
    cost: [{set: momentum, to: 2}]
  # --8<-- [end:burn-move]
  # --8<-- [start:choose-move]
  forage:
    roll: {check: action, stat: guile, bonus: 0}
    outcomes:
      Triumph: {effects: [{gain: food, by: 2}, {gain: momentum}]}
      Scrape:
        choose:
          Fill the bags: {effects: [{gain: food, roll: d4}]}
          Press on: {cost: [{lose: food}], effects: [{gain: momentum, by: 2}]}
  # --8<-- [end:choose-move]
  # --8<-- [start:journal-move]
  omen:
    name: Look for an omen
    roll: {table: omens}
    effects: [{add: journal, text: "{result}"}]
  # --8<-- [end:journal-move]

tables:
  # --8<-- [start:journal-table]
  omens:
    - A milestone has been turned to face the hedge.
    - Smoke rises from a house with no roof.
    - Someone has left a meal for you.
    - The river is running the other way.
  # --8<-- [end:journal-table]

characters:
  odile:
    name: Odile
    grit: 2
    guile: 1
    momentum: 8
    food: 2
    assets: [mule]
