# The game that the manual builds. Its page shows the parts between the scissors, in this order.
# --8<-- [start:roll]
name: Scrumpers
checks:
  dare:
    inputs:
      knack: {type: number, min: 0, max: 3, sheet: Knacks}
    dice:
      pool: {count: 2, sides: 6}
    total: sum(pool) + knack
    outcomes:
      - {name: Success, when: total >= 8, tone: good}
      - {name: Trouble, tone: bad}
characters:
  tilly: {name: Tilly, nimble: 2, bold: 1}
sheet:
  name: {}
  nimble: {type: number, group: Knacks, min: 0, max: 3}
  bold: {type: number, group: Knacks, min: 0, max: 3}
# --8<-- [end:roll]
# --8<-- [start:move]
  puff: {type: track, max: 4, look: dots}
  apples: {type: counter}
# --8<-- [end:move]
# --8<-- [start:things]
  pockets: {type: list, of: item, room: 2}
kinds:
  item:
    entries:
      rope:
        adds: [{to: climb, bonus: 1}]
      bun:
        moves:
          eat:
            on: item
            effects: [{gain: puff, by: 2}, {remove: self}]
# --8<-- [end:things]
# --8<-- [start:foe]
  foe:
    fields:
      temper: {type: track}
      nimble: {type: number}
    entries:
      goose: {temper: 2, nimble: 3}
# --8<-- [end:foe]
# --8<-- [start:turns]
turns: {among: [character, foe], highest: nimble}
# --8<-- [end:turns]
