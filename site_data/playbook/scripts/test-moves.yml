# The numbers of moves.md. Each volunteer has 3 in one stat, so 4 and 3 are clean only with that one.
cast:
  brawny: {character: {brawn: 3}}
  bold: {character: {nerve: 3}}
  sharp: {character: {wits: 3}}
  kind: {character: {heart: 3}}
  fire: {entry: clock/eight}
steps:
  - {by: bold, move: brave_it, dice: &clean [4, 3], expect: outcome == 'Clean'}
  - {by: bold, move: brave_it, dice: &singed [2, 2]}
  - {by: bold, move: choose, with: {option: You take 1 harm}, expect: bold.harm == 1}

  - {by: brawny, move: heave, dice: *clean, expect: outcome == 'Clean'}
  - {by: brawny, move: heave, dice: *singed}
  - {by: brawny, move: choose, with: {option: "Something precious is broken: mark a complaint"}, expect: complaints == 1}

  # Dousing clears 2, clears 1, or ticks the clock.
  - {by: fire, set: {filled: 5}}
  - {by: brawny, move: douse, dice: *clean, expect: fire.filled == 3}
  - {by: brawny, move: douse, dice: *singed, expect: fire.filled == 2}
  - {by: brawny, move: douse, dice: &burnt [1, 1], expect: fire.filled == 3}

  # Reading the smoke gives two questions and 1 edge, or else one question.
  - {by: sharp, move: read_the_smoke, dice: *clean, expect: sharp.edge == 1}
  - &ask {by: sharp, move: choose, with: {option: any}}
  - *ask
  - {<<: *ask, refused: true}
  - {by: sharp, move: read_the_smoke, dice: *singed, expect: sharp.edge == 0}
  - *ask
  - {<<: *ask, refused: true}
  - {by: sharp, move: read_the_smoke, dice: *burnt}
  - *ask
  - {<<: *ask, refused: true}

  - {by: kind, move: talk_them_round, dice: *clean, expect: outcome == 'Clean'}
  - {by: kind, move: offer_terms, dice: *clean, expect: outcome == 'Clean'}

  # A hand is worth 2 edge, or 1.
  - {by: sharp, move: lend_a_hand, with: {comrade: kind}, dice: *clean, expect: kind.edge == 2}
  - {by: sharp, move: lend_a_hand, with: {comrade: bold}, dice: *singed, expect: bold.edge == 1}
