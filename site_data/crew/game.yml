# Recipes of the manual. Its page shows the parts between the scissors.
name: Low Water

checks:
  # --8<-- [start:stress-check]
  action:
    inputs:
      rating: {type: number, min: 0, max: 4, sheet: Skills}
      bonus: {type: number, min: 0, max: 2}
    dice:
      pool: {count: rating + bonus if rating + bonus else 2}
    keep: highest(pool) if rating + bonus else lowest(pool)
    outcomes:
      - {name: Clean, when: kept == 6, tone: good}
      - {name: Messy, when: kept >= 4}
      - {name: Botched, tone: bad}
  # --8<-- [end:stress-check]

sheet:
  name: {}
  # --8<-- [start:skill-fields]
  creep: {type: number, group: Skills, min: 0, max: 4}
  bluff: {type: number, group: Skills, min: 0, max: 4}
  # --8<-- [end:skill-fields]
  # --8<-- [start:stress-fields]
  stress: {type: track, max: 9, start: 0, look: boxes, overflow: crack}
  traumas: {type: list}
  # --8<-- [end:stress-fields]
  # --8<-- [start:load-field]
  load: {type: tags, options: [Rope, Crowbar, Dark lantern, Forged pass]}
  # --8<-- [end:load-field]

# --8<-- [start:crew]
table:
  name: {label: Crew, default: The Eels, by: anyone}
  coin: {type: counter, default: 2, by: anyone}
  standing: {type: choice, options: [Unknown, Noticed, Hunted], default: Unknown}
  friends: {type: list, by: anyone}
  trade: {type: choice, of: trade, by: anyone}
kinds:
  trade:
    entries:
      runners:
        sheet:
          cargo: {type: track, max: 4, look: boxes, by: anyone}
        moves:
          land:
            name: Land a crate
            on: table
            by: anyone
            cost: [{lose: cargo}]
            effects: [{gain: coin, by: 2}]
      forgers:
        sheet:
          seals: {type: tags, options: [Harbour, Bishop, Mint], by: anyone}
# --8<-- [end:crew]

moves:
  # --8<-- [start:stress-moves]
  act:
    asks:
      push: {type: switch, label: Push for another die}
    cost: [{gain: stress, by: 2, when: push}]
    roll: {check: action, bonus: push}
  crack:
    roll: {table: traumas}
    effects: [{add: traumas, text: "{result}"}, {set: stress, to: 0}]
  # --8<-- [end:stress-moves]
  # --8<-- [start:group-move]
  lead:
    name: Lead the others
    asks:
      others: {type: choices, among: party, where: it != self, min: 1}
      skill: {type: choice, sheet: Skills}
    roll: {check: action, each: self + others, rating: skill, bonus: 0}
    effects: [{gain: stress, by: "count(rolls.outcome == 'Botched')"}]
  # --8<-- [end:group-move]
  # --8<-- [start:load-move]
  lie_low:
    on: table
    by: anyone
    effects: [{remove: party.load}]
  # --8<-- [end:load-move]

tables:
  # --8<-- [start:stress-table]
  traumas: [Sleepless, Jumpy, Sour, Rash]
  # --8<-- [end:stress-table]

characters:
  nan: {name: Nan, creep: 2, bluff: 1, load: [Rope]}
  osk: {name: Osk, creep: 2, bluff: 0, stress: 8, load: [Crowbar, Dark lantern]}
  pim: {name: Pim, creep: 2, bluff: 3, load: [Forged pass]}
