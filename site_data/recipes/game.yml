# The manual's recipes. Its page shows the parts between the scissors.
name: Recipes

checks:
  # --8<-- [start:bands]
  bands:
    name: Make a move
    inputs:
      stat: {type: number, default: 1, min: -3, max: 4}
    dice:
      pool: {count: 2, sides: 6}
    total: sum(pool) + stat
    outcomes:
      - {name: Full success, when: total >= 10, tone: good}
      - {name: Success at a cost, when: total >= 7}
      - {name: Miss, tone: bad}
  # --8<-- [end:bands]

  # --8<-- [start:under]
  under:
    name: Roll under
    inputs:
      score: {type: number, default: 12, min: 1, max: 20}
    dice:
      die: {sides: 20}
    keep: highest(die)
    outcomes:
      - {name: Critical, when: kept == 1, tone: good}
      - {name: Success, when: kept <= score and kept < 20, tone: good}
      - {name: Failure, when: kept < 20, tone: bad}
      - {name: Fumble, tone: bad}
  # --8<-- [end:under]

  # --8<-- [start:highest]
  highest:
    name: Take the highest
    inputs:
      rating: {type: number, default: 2, min: 0, max: 8}
    dice:
      pool: {count: rating if rating > 0 else 2}
    keep: highest(pool) if rating > 0 else lowest(pool)
    outcomes:
      - name: Critical
        when: rating > 0 and count(pool == 6) >= 2
        roll: Two sixes
        tone: good
      - {name: Success, when: kept == 6, roll: One six, tone: good}
      - {name: Partial, when: kept >= 4, roll: 4–5}
      - {name: Failure, roll: 1–3, tone: bad}
  # --8<-- [end:highest]

  # --8<-- [start:count]
  count:
    name: Count hits
    inputs:
      size: {type: number, label: Dice, default: 3, min: 1, max: 10}
      target: {type: number, default: 4, min: 2, max: 5}
      aim: {type: choice, options: [Over, Under]}
    dice:
      pool: {count: size}
    keep: pool > target if aim == 'Over' else pool < target
    total: count(kept)
    outcomes:
      - {name: Triumph, when: total >= 3, tone: good}
      - {name: Success, when: total == 2, tone: good}
      - {name: Scrape through, when: total == 1}
      - {name: Failure, tone: bad}
  # --8<-- [end:count]

  # --8<-- [start:ladder]
  ladder:
    name: Climb the ladder
    inputs:
      skill: {type: number, default: 1, min: -2, max: 6}
    dice:
      pool: {count: 4, sides: F}
    total: sum(pool) + skill
    outcomes:
      - {name: Superb, when: total >= 5, tone: good}
      - {name: Great, when: total == 4, tone: good}
      - {name: Good, when: total == 3, tone: good}
      - {name: Fair, when: total == 2}
      - {name: Average, when: total == 1}
      - {name: Mediocre, when: total == 0, tone: bad}
      - {name: Poor, tone: bad}
  # --8<-- [end:ladder]

  # --8<-- [start:challenge]
  challenge:
    name: Face a challenge
    inputs:
      stat: {type: number, default: 2, min: 0, max: 6}
    dice:
      action: {sides: 6}
      challenge: {count: 2, sides: 10}
    total: min(sum(action) + stat, 10)
    values:
      beaten: count(challenge < total)
    outcomes:
      - {name: Strong hit, when: beaten == 2, roll: Beats both, tone: good}
      - {name: Weak hit, when: beaten == 1, roll: Beats one}
      - {name: Miss, roll: Beats neither, tone: bad}
    flags:
      - {name: A twist, when: matches(challenge) == 2}
  # --8<-- [end:challenge]

  # --8<-- [start:danger]
  danger:
    name: Act in danger
    inputs:
      edges: {type: number, label: Action dice, default: 3, min: 1, max: 6}
      risks: {type: number, label: Danger dice, default: 1, min: 0, max: 5}
    dice:
      action: {count: edges}
      danger: {count: risks}
    keep: highest(without(action, danger))
    outcomes:
      - {name: Success, when: kept == 6, tone: good}
      - {name: Partial, when: kept >= 4}
      - {name: Failure, when: kept >= 2, tone: bad}
      - {name: Botch, roll: "1, or none left", tone: bad}
  # --8<-- [end:danger]

  # --8<-- [start:wild]
  wild:
    name: Roll with a wild die
    inputs:
      die: {type: dice, default: d8, options: [d4, d6, d8, d10, d12], sheet: agility}
    dice:
      own: {sides: die, explode: true}
      wild: {sides: 6, explode: true}
    total: max(own, wild)
    outcomes:
      - {name: Great success, when: total >= 8, roll: 8+, tone: good}
      - {name: Success, when: total >= 4, tone: good}
      - {name: Failure, tone: bad}
  # --8<-- [end:wild]

  # --8<-- [start:pools]
  pools:
    name: Roll three pools
    inputs:
      body: {type: number, default: 5, min: 1, max: 6}
      gear: {type: number, default: 4, min: 0, max: 6}
      skill: {type: number, default: 2, min: 0, max: 6}
    dice:
      body_dice: {count: body, label: Body}
      gear_dice: {count: gear, label: Gear}
      skill_dice: {count: skill, label: Skill}
    values:
      sixes: count(body_dice == 6) + count(gear_dice == 6) + count(skill_dice == 6)
      harm: count(body_dice == 1) + count(gear_dice == 1)
    outcomes:
      - {name: Success, when: sixes and not harm, roll: "Sixes, no harm", tone: good}
      - {name: Costly success, when: sixes, roll: Sixes and harm, text: "Take {harm} harm."}
      - {name: Failure, when: not harm, roll: Neither, tone: bad}
      - {name: Costly failure, roll: Only harm, tone: bad, text: "Take {harm} harm."}
  # --8<-- [end:pools]

  # --8<-- [start:sixes]
  sixes:
    name: Roll for a six
    inputs:
      size: {type: number, label: Dice, default: 4, min: 1, max: 10}
      pushed: {type: switch}
    dice:
      pool: {count: size, reroll: "pushed and face not in [1, 6]"}
    keep: pool == 6
    outcomes:
      - {name: Success, when: kept, roll: Any six, tone: good}
      - {name: Failure, roll: No six, tone: bad}
  # --8<-- [end:sixes]

sheet:
  name: {}
  # --8<-- [start:die-field]
  agility: {type: dice, default: d8, options: [d4, d6, d8, d10, d12]}
  # --8<-- [end:die-field]
  # --8<-- [start:push-field]
  strain: {type: track, max: 3, start: 0, look: boxes}
  # --8<-- [end:push-field]

moves:
  # --8<-- [start:push-moves]
  attempt:
    roll: {check: sixes, pushed: false}
  push:
    after: attempt
    cost: [{gain: strain}]
    roll: {again: true, pushed: true}
  # --8<-- [end:push-moves]
  # --8<-- [start:die-moves]
  train: {effects: [{gain: agility}]}
  tire: {effects: [{lose: agility}]}
  # --8<-- [end:die-moves]

characters:
  robin: {name: Robin}
