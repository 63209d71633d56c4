# The numbers of rules.md.
cast:
  hanne: {character: hanne}
  pim: {character: pim}
  odile: {character: odile}
steps:
  # Two six-sided dice and a stat: 10 or more is clean, 7 to 9 singed. Less is burnt, and marks experience.
  - {by: odile, move: talk_them_round, dice: [7, 1], refused: true}
  - {by: odile, move: talk_them_round, dice: [6, 2], expect: outcome == 'Clean'}
  - {by: odile, move: talk_them_round, dice: [6, 1], expect: outcome == 'Singed'}
  - {by: odile, move: talk_them_round, dice: [4, 1], expect: [outcome == 'Singed', odile.experience == 0]}
  - {by: odile, move: talk_them_round, dice: [3, 1], expect: [outcome == 'Burnt', odile.experience == 1]}

  # "Through the kitchen": edge is added once. It alone lifts the second roll to 7.
  - {by: pim, move: read_the_smoke, dice: [5, 4], expect: pim.edge == 1}
  - {by: pim, move: brave_it, dice: [2, 3], expect: [outcome == 'Singed', pim.nerve == 2, pim.edge == 0]}
  - {by: pim, set: {edge: 1}}
  - {by: pim, move: brave_it, dice: [2, 2], expect: outcome == 'Singed'}
  # You can hold 2 at most.
  - {by: pim, set: {edge: 1}}
  - {by: odile, move: lend_a_hand, with: {comrade: pim}, dice: [6, 6], expect: pim.edge == 2}

  # "The parcel lift": the best roll counts, and the leader marks 1 stress for each that is burnt.
  - {by: party, set: {edge: 0, experience: 0}}
  - by: hanne
    move: all_together
    with: {crew: [pim, odile], using: brawn}
    dice: 4 4  2 3  3 4
    expect: [outcome == 'Clean', hanne.stress == 2, hanne.experience == 0, pim.experience == 1, odile.experience == 1]
  # Each adds their own edge.
  - {by: pim, set: {edge: 2}}
  - {by: hanne, move: all_together, with: {crew: pim, using: brawn}, dice: 3 3  4 5, expect: [outcome == 'Clean', pim.edge == 0]}

  # A push marks 2 stress, and keeps the best two of three dice.
  - {by: odile, move: brave_it, with: {push: true}, dice: [4, 2, 5], expect: [outcome == 'Singed', odile.stress == 2]}
  # A pushed roll uses up edge like any other.
  - {by: odile, set: {edge: 1}}
  - {by: odile, move: brave_it, with: {push: true}, expect: odile.edge == 0}
  # It needs both boxes free.
  - {by: odile, set: {stress: 8}}
  - {by: odile, move: brave_it, with: {push: true}, refused: true}

  # "The beam": resisting costs 6 less the higher die, and cancels all the harm.
  - {by: hanne, set: {stress: 0, harm: 2}}
  - {by: hanne, move: resist, dice: [7, 1], refused: true}
  - {by: hanne, move: resist, with: {spared: 2}, dice: [2, 5], expect: [hanne.stress == 1, hanne.harm == 0]}
  # The ninth box cracks you: clear your stress, and roll a scar.
  - {by: odile, move: resist, dice: [6, 1], expect: [odile.stress == 8, not odile.scars]}
  - {by: odile, move: resist, dice: [5, 1, 6], expect: [odile.stress == 0, count(odile.scars) == 1]}

  # At 3 harm you are down, and roll no moves.
  - {by: hanne, set: {harm: 2}}
  - {by: hanne, move: heave, dice: [6, 6]}
  - {by: hanne, set: {harm: 3, stress: 8, swings: 0}}
  - {by: hanne, move: heave, refused: true}
  - {by: hanne, move: all_together, with: {crew: pim}, refused: true}
  - {by: pim, move: all_together, with: {crew: hanne}, refused: true}
  # Breakfast clears a die of stress and 1 harm, marks experience, and brings the swings back.
  - {by: hanne, move: stand_down, dice: [7], refused: true}
  - {by: hanne, move: stand_down, dice: [6], expect: [hanne.stress == 2, hanne.harm == 2, hanne.experience == 1, hanne.swings == 2]}

  # 3 experience buys a talent from your own playbook.
  - {by: hanne, set: {experience: 2}}
  - {by: hanne, move: advance, refused: true}
  - {by: hanne, set: {experience: 3}}
  - {by: hanne, move: advance, with: {talent: warm-voice}, refused: true}
  - {by: hanne, move: advance, with: {talent: firebreak}, expect: [hanne.experience == 0, "'firebreak' in hanne.talents"]}
