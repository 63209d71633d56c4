# The numbers of volunteers.md, and the clocks of gm.md and dead-letters.md.
cast:
  recruit: {character: new}
  hanne: {character: hanne}
steps:
  # Each of three playbooks has three lines of stats. A volunteer takes one, and one talent.
  - expect: count(where(entries.playbook, it.entry in entries.temper.playbook)) == 3
  - expect: count(entries.temper.playbook == 'axe') == 3 and count(entries.temper.playbook == 'ladder') == 3
  - expect: count(entries.temper.playbook == 'coaxer') == 3
  - {by: recruit, move: choose_playbook, with: {chosen: ladder}}
  - {by: recruit, move: choose_temper, with: {temper: bull}, refused: true}
  - {by: recruit, move: choose_temper, with: {temper: cat}, expect: [recruit.brawn == -1, recruit.nerve == 2, recruit.wits == 1, recruit.heart == 0]}
  - {by: recruit, move: choose_talent, expect: count(recruit.talents) == 1}

  # Goodwill starts at 1, and holds 5. Spending 1 adds 1 to talk them round.
  - expect: [goodwill == 1, goodwill.max == 5]
  - {by: hanne, move: talk_them_round, with: {Spend goodwill for: true}, dice: [4, 4], expect: [outcome == 'Clean', goodwill == 0]}
  - {set: {goodwill: 2}}
  - {by: hanne, move: talk_them_round, with: {Spend goodwill for: true}, dice: [4, 3], expect: outcome == 'Singed'}

  # "A good night, on the whole": the third complaint takes all the goodwill, and writing up gives 1.
  - {set: {complaints: 2}, expect: goodwill == 1}
  - {by: hanne, move: heave, dice: [3, 3]}
  - {by: hanne, move: choose, with: {option: "Something precious is broken: mark a complaint"}, expect: [complaints == 0, goodwill == 0]}
  - {move: write_it_up, with: {wanted: to hear the end of a story}, expect: [goodwill == 1, count(fires) == 1]}

  # Pigeon Street has three open clocks, of 4, 6 and 8.
  - {move: start_scene, with: {scene: dead-letters/fire}}
  - expect: [count(clock) == 3, clock.filled.max == 4, clock.filled.max == 6, clock.filled.max == 8, sum(clock.filled) == 0]
  - {by: clock, set: {filled: 4}}

  # The great bell spends 1 goodwill to clear 2 from a clock.
  - {set: {pride: bell}}
  - {move: pride/bell/wake_the_ward, expect: [goodwill == 0, clock.filled == 2]}
  # The brass pump spends 1 Water to add 2, and is refilled when a fire is written up.
  - {set: {pride: pump}}
  - {by: hanne, move: douse, with: {Spend water for: true}, dice: [3, 3], expect: [outcome == 'Clean', water == water.max - 1]}
  - {by: hanne, move: douse, with: {Spend water for: true}, dice: [3, 2], expect: outcome == 'Singed'}
  - {move: write_it_up, with: {wanted: a name spoken}, expect: water == water.max}

  # Clocks end with their scene.
  - {move: end_scene, expect: not clock}
