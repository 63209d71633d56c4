# The numbers of mudlarks.md and pregens.md.
cast:
  wick: {character: new}
  stranger: {character: new}
  ready: {character: [hessa, wick, ambrose, dorrit]}
steps:
  # "Wick": 3d6 for each attribute, then a d6 for Guard and a d6 for pence.
  - by: wick
    move: roll_up
    dice: 1 1 6  4 5 6  1 2 6  3  5
    expect: [wick.brawn == 8, wick.grace == 15, wick.nerve == 9, wick.guard == 3, wick.pence == 5]
  - by: wick
    move: swap
    with: {one: brawn, other: nerve}
    expect: [wick.brawn == 9, wick.brawn.max == 9, wick.nerve == 8, wick.nerve.max == 8]

  # The weapon is a gutting knife, a boathook or a sling.
  - {by: wick, move: take_trade, with: {weapon: cleaver}, refused: true}
  - by: wick
    move: take_trade
    with: {weapon: gutting-knife}
    expect:
      - wick.trade == 'housebreaker'
      - "'lockpicks' in wick.pack and 'crowbar' in wick.pack and 'lantern' in wick.pack"
      - sum(wick.pack.slots) == 4

  # All those dice have six sides, and every pair gives a trade with two things.
  - expect: count(where(entries.trade, count(it.gear) == 2)) == 36
  - {by: stranger, move: roll_up, dice: 6 6 7  6 6 6  6 6 6  6  6, refused: true}
  - {by: stranger, move: roll_up, dice: 6 6 6  6 6 7  6 6 6  6  6, refused: true}
  - {by: stranger, move: roll_up, dice: 6 6 6  6 6 6  6 6 7  6  6, refused: true}
  - {by: stranger, move: roll_up, dice: 6 6 6  6 6 6  6 6 6  7  6, refused: true}
  - {by: stranger, move: roll_up, dice: 6 6 6  6 6 6  6 6 6  6  7, refused: true}
  - {by: stranger, move: roll_up, dice: 6 6 6  1 1 1  3 3 3  6  6}
  - {by: stranger, move: swap, with: {one: grace, other: grace}, expect: stranger.grace == 3}
  - {by: stranger, move: take_trade, with: {weapon: boathook}, expect: stranger.trade == 'ruined-heir'}

  # A d12 for each half of a name.
  - {by: stranger, move: take_name, dice: [13, 1], refused: true}
  - {by: stranger, move: take_name, dice: [12, 12], expect: stranger.name == 'Nan Wrack'}

  # Each pre-gen was made by the usual steps.
  - expect: count(where(ready, it.guard == it.trade.guard_die and it.pence == it.trade.pence_die)) == 4
