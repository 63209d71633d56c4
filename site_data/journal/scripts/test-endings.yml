# The numbers of "The last page" in rules.md. Each walker is a day from the end.
cast:
  ines: {character: {road: 10, winter: 5, trust: 3}}
  patient: {character: {road: 11, winter: 5, trust: 3}}
  late: {character: {road: 11, winter: 5, trust: 3}}
  cold: {character: {road: 11, winter: 5, trust: 2}}
steps:
  # "A hard choice": with Road 11, Winter 5 and Trust 3, a march arrives with Trust 2.
  - {by: ines, move: walk, dice: [AD], expect: ines.road == 11}
  - {by: ines, move: finish, refused: true}
  - {by: ines, move: march, expect: [ines.road == 12, ines.trust == 2]}
  - {by: ines, move: finish, expect: outcome == 'Delivered'}

  # With Road or Winter full, there are no more days and no more marches.
  - {by: patient, move: walk, dice: [2D]}
  - {by: late, move: walk, dice: [2S]}
  - {by: cold, move: walk, dice: [3S]}
  - {by: "[patient, late]", move: march, refused: true}
  - {by: "[patient, late]", move: walk, refused: true}

  # Trust 3 or more is a bond.
  - {by: patient, move: finish, expect: outcome == 'The open gate'}
  - {by: late, move: finish, expect: outcome == 'Wintering'}
  - {by: cold, move: finish, expect: outcome == 'Tracks in the snow'}
