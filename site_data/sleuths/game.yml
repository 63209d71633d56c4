# The manual's recipes for a percentile game. Its page shows the parts between the scissors.
name: Gaslight

checks:
  # --8<-- [start:hundred-check]
  hundred:
    name: Roll a hundred
    inputs:
      score: {type: number, default: 50, min: 0, max: 200}
      edge: {type: number, label: Bonus or penalty dice, min: -2, max: 2}
    dice:
      tens: {count: 1 + abs(edge), faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
      units: {faces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
    values:
      readings: each(tens, (it * 10 + sum(units) + 99) % 100 + 1)  # 0 and 0 are 100.
    total: max(readings) if edge < 0 else min(readings)
    outcomes:
      - {name: Hard success, when: total <= score / 2, roll: Half the score or under, tone: good, values: {level: 2}}
      - {name: Success, when: total <= score, roll: The score or under, tone: good, values: {level: 1}}
      - {name: Failure, roll: Over the score, tone: bad, values: {level: 0}}
  # --8<-- [end:hundred-check]

sheet:
  # --8<-- [start:tick-fields]
  name: {}
  notice: &skill {type: number, group: Skills, min: 0, max: 99}
  brawl: *skill
  dodge: *skill
  ticked: {type: tags}
  # --8<-- [end:tick-fields]
  # --8<-- [start:luck-field]
  luck: {type: counter, default: 40}
  # --8<-- [end:luck-field]
  # --8<-- [start:opposed-field]
  health: {type: track, max: 12}
  # --8<-- [end:opposed-field]

moves:
  # --8<-- [start:tick-moves]
  try:
    asks: {skill: {type: choice, sheet: Skills}}
    roll: {check: hundred, score: skill}
    effects: [{add: ticked, text: "{skill.name}", when: level and not amended}]
  improve:
    when: ticked
    asks: {skill: {type: choice, sheet: Skills, where: it.name in ticked}}
    roll: d100
    effects:
      - {remove: ticked, text: "{skill.name}"}
      - {gain: skill, roll: d10, when: total > skill}
  # --8<-- [end:tick-moves]
  # --8<-- [start:luck-move]
  spend_luck:
    amends: try
    when: 0 < total - score <= luck
    cost: [{lose: luck, by: total - score}]
    with: {total: score}
  # --8<-- [end:luck-move]
  # --8<-- [start:opposed-moves]
  punch:
    asks: {foe: {type: choice, among: character, required: Nobody is there.}}
    roll: {check: hundred, score: brawl, edge: 0}
    then: [{move: duck, on: foe, blow: level, when: level}]
  duck:
    button: false
    asks: {blow: {type: number, label: Against level}}
    roll: {check: hundred, score: dodge, edge: 0}
    effects: [{lose: health, roll: d3, when: level < blow}]
  # --8<-- [end:opposed-moves]

characters:
  edith: {name: Edith, notice: 60, brawl: 30, dodge: 40}
  tobias: {name: Tobias, notice: 35, brawl: 55, dodge: 25}
