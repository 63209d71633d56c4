# The numbers of rules.md, from "Setting out" to "Marching through the night".
cast:
  ines: {character: ines}
steps:
  # Road is 0 of 12, Winter 0 of 6 and Trust 1 of 5. The first page needs no card.
  - expect:
      - ines.road == 0 and ines.road.max == 12
      - ines.winter == 0 and ines.winter.max == 6
      - ines.trust == 1 and ines.trust.max == 5
      - count(ines.journal) == 1
  - {by: ines, move: march, refused: true}

  # Diamonds give 1 Road, clubs 2 Road and hearts 1 Trust.
  - {by: ines, move: walk, dice: [2D], expect: [ines.road == 1, count(ines.journal) == 2]}
  - {by: ines, move: walk, dice: [KC], expect: ines.road == 3}
  - {by: ines, move: walk, dice: [KH], expect: [ines.trust == 2, ines.road == 3, ines.winter == 0]}

  # Once after each day, 1 Trust buys 1 Road, and a d6 gives the night.
  - {by: ines, move: march, dice: [7], refused: true}
  - {by: ines, move: march, dice: [6], expect: [ines.trust == 1, ines.road == 4, count(ines.journal) == 5]}
  - {by: ines, move: march, refused: true}

  # Spades give 1 Winter, or 2 for a jack, queen or king.
  - {by: ines, move: walk, dice: [AS], expect: ines.winter == 1}
  - {by: ines, move: walk, dice: [10S], expect: ines.winter == 2}
  - {by: ines, move: walk, dice: [JS], expect: ines.winter == 4}
  - {by: ines, set: {winter: 0}}
  - {by: ines, move: walk, dice: [QS], expect: ines.winter == 2}
  - {by: ines, move: walk, dice: [KS], expect: ines.winter == 4}

  # "A gentler road": a card that is put back moves no track.
  - {by: ines, move: redraw, dice: [3D], expect: [ines.winter == 2, ines.road == 5]}

  # With no Trust, she will not march.
  - {by: ines, set: {trust: 0}}
  - {by: ines, move: walk, dice: [4D]}
  - {by: ines, move: march, refused: true}
