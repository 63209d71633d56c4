# The numbers of the Keeper's pages: keeper.md, creatures.md, bell.md and sexton.md.
cast:
  crew: {character: [hessa, wick, ambrose]}
  victim: {character: {brawn: 10, grace: 10, nerve: 10}}
  jelly: {entry: creature/jelly}
  bride: {entry: creature/bride}
  salter: {entry: creature/salter}
steps:
  # The creatures' own moves: d4 Grace, a save with Nerve, and 2 from the maximum Brawn.
  - {by: jelly, move: creature/jelly/sting, dice: [5], refused: true}
  - {by: jelly, move: creature/jelly/sting, with: {victim: victim}, dice: [4], expect: victim.grace == 6}
  - {by: bride, move: creature/bride/sing, with: {victim: victim}, dice: [10], expect: not victim.pack}
  - {by: bride, move: creature/bride/sing, with: {victim: victim}, dice: [11], expect: "'shaken' in victim.pack"}
  - {by: salter, move: creature/salter/cure, with: {victim: victim}, expect: victim.brawn.max == 8}

  # When a fight turns against a creature, it saves with Nerve or runs.
  - {by: salter, set: {nerve: 12}}
  - {by: salter, move: waver, dice: [12], expect: salter}
  - {by: salter, move: waver, dice: [13], expect: not salter}
  - {by: creature, move: "remove:creature"}

  # The widow pays 90 pence.
  - expect: (entries.item == 'silver-clapper').worth == 90

  # There is a wrecker, and then a sidesman, for each mudlark.
  - {move: start_scene, with: {scene: bell/stairs}, expect: count(creature == 'wrecker') == 4}
  - {move: end_scene}
  - {move: start_scene, with: {scene: bell/nave}, expect: [count(creature == 'parishioner') == 4, count(creature == 'watchman') == 1]}
  - {move: end_scene}

  # Five tolls leave two to spare. The Sexton's ringing is a toll too.
  - {repeat: [{move: toll}], times: 5, expect: tide.max - tide - 1 == 2}
  - {move: start_scene, with: {scene: bell/belfry}}
  - {by: creature, move: creature/sexton/ring, expect: tide == 6}
  # He will not leave the bell.
  - {by: creature, move: waver, dice: [20], expect: creature}
