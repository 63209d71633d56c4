# --8<-- [start:move]
climb:
  roll: {check: dare, knack: nimble}
  outcomes:
    Success:
      text: You reach the ripe ones.
      effects: [{gain: apples, by: 3}]
    Trouble:
      text: The branch breaks.
      effects: [{lose: puff}]
# --8<-- [end:move]
# --8<-- [start:foe]
shoo:
  asks:
    target: {type: choice, among: foe}
  roll: {check: dare, knack: bold}
  outcomes:
    Success:
      effects: [{lose: target.temper}]
# --8<-- [end:foe]
# --8<-- [start:turns]
peck:
  on: foe
  when: turn == self
  asks:
    victim: {type: choice, among: party}
  effects: [{lose: victim.puff}]
# --8<-- [end:turns]
# --8<-- [start:amendment]
stretch:
  name: Try harder
  amends: [climb, shoo]
  when: outcome == 'Trouble'
  cost: [{lose: apples}]
  with: {total: total + 2}
# --8<-- [end:amendment]
# --8<-- [start:itself]
flee:
  on: foe
  by_itself: true
  when: temper == 0
  says: It stalks off, as if it had meant to.
  effects: [{remove: self}]
# --8<-- [end:itself]
