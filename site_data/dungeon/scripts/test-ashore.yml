# The numbers of below.md, from "Ashore" on.
cast:
  hessa: {character: hessa}
  wick: {character: wick}
  ambrose: {character: ambrose}
steps:
  # Treasure gives its worth in pence, and as much experience.
  - {by: hessa, set: {pence: 0, pack: [Altar cup, Battered, {entry: harpoon, uses: 0}]}}
  - {by: "hessa.pack == 'altar-cup'", move: sell, expect: [hessa.pence == 30, hessa.experience == 30]}
  # For 2 pence, a weapon has all its uses again.
  - {by: "hessa.pack == 'harpoon'", move: mend, expect: [hessa.pence == 28, "(hessa.pack == 'harpoon').uses == 3"]}

  # A week restores Guard and attributes, and ends conditions. A lowered maximum stays lowered.
  - {by: hessa, set: {brawn: 3/12, grace: 1, nerve: 1, guard: 0}}
  - by: hessa
    move: recover
    expect: [hessa.brawn == 12, hessa.grace == 9, hessa.nerve == 10, hessa.guard == 1, "'battered' not in hessa.pack"]

  # A level gives 1 Guard, and 1 to each attribute that a d20 beats. Matching it is not enough.
  - {by: hessa, move: train, dice: [21, 1, 1], refused: true}
  - {by: hessa, move: train, dice: [1, 21, 1], refused: true}
  - {by: hessa, move: train, dice: [1, 1, 21], refused: true}
  - by: hessa
    move: train
    dice: [20, 9, 11]
    expect:
      - hessa.guard == 2 and hessa.guard.max == 2
      - hessa.brawn == 13 and hessa.brawn.max == 13
      - hessa.grace == 9 and hessa.grace.max == 9
      - hessa.nerve == 11 and hessa.nerve.max == 11
  - {by: hessa, move: train, refused: true}
  # Levels come at 30, 80, 150 and 250.
  - {by: hessa, set: {experience: 29}, expect: hessa.level == 1}
  - {by: hessa, set: {experience: 79}, expect: hessa.level == 2}
  - {by: hessa, set: {experience: 80}, expect: hessa.level == 3}
  - {by: hessa, move: train, dice: [13, 20, 11], expect: [hessa.brawn == 13, hessa.grace == 10, hessa.nerve == 11]}
  - {by: hessa, set: {experience: 149}, expect: hessa.level == 3}
  - {by: hessa, set: {experience: 150}, expect: hessa.level == 4}
  - {by: hessa, set: {experience: 249}, expect: hessa.level == 4}
  - {by: hessa, set: {experience: 250}, expect: hessa.level == 5}

  # "Five pence": a boathook costs 6, a rope 2 and rum 3.
  - {by: wick, move: buy, with: {goods: boathook}, refused: true}
  - {by: wick, move: buy, with: {goods: rope}, expect: wick.pence == 3}
  - {by: wick, move: buy, with: {goods: rum}, expect: [wick.pence == 0, sum(wick.pack.slots) == 6]}
  - {by: wick, set: {pence: 6}}
  - {by: wick, move: buy, with: {goods: boathook}, expect: wick.pence == 0}
  # 12 pence buy the tarred coat, or a cork jacket and a pie, which fill three slots.
  - {by: wick, set: {pence: 24, pack: []}}
  - {by: wick, move: buy, with: {goods: cork-jacket}}
  - {by: wick, move: buy, with: {goods: eel-pie}, expect: [wick.pence == 12, sum(wick.pack.slots) == 3]}
  - {by: wick, move: buy, with: {goods: tarred-coat}, expect: wick.pence == 0}

  # "Col": a porter costs 3, and is rolled once he is paid.
  - by: ambrose
    move: hire
    with: {hand: porter, called: Col}
    dice: 2  3 4 6  3 3  1 3
    expect: [ambrose.pence == 3, hireling.guard == 2, hireling.brawn == 13, hireling.grace == 6, hireling.nerve == 4]
  # A hireling has ten slots, and saves as you do.
  - {by: hireling, set: {pack: [Excise chest, Net, Net, Spade, Spade]}}
  - {by: hireling, move: save, with: {attribute: nerve}, dice: [4], expect: outcome == 'Saved'}
  - {by: hireling, move: "take:hireling.pack", with: {entry: rope}}
  - {by: hireling, move: save, with: {attribute: nerve}, dice: [4, 5], expect: outcome == 'Failed'}
  # A bruiser costs 10.
  - {by: ambrose, set: {pence: 10}}
  - {by: ambrose, move: hire, with: {hand: bruiser}, expect: ambrose.pence == 0}
