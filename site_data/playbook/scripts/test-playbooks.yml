# The numbers of axe.md, ladder.md and coaxer.md.
cast:
  axe: {character: {playbook: axe, brawn: 3, talents: [hold-the-roof, firebreak, leather-lungs]}}
  ladder: {character: {playbook: ladder, nerve: 3, stress: 3, talents: [long-jump, by-the-collar, view-from-above]}}
  coaxer: {character: {playbook: coaxer, wits: 3, talents: [old-flame, swallow-it, warm-voice]}}
  fire: {entry: clock/eight}
steps:
  # Two swings, two lines and two favours each night. A line clears 1 stress, and a favour gives 1 edge.
  - {by: axe, move: playbook/axe/make_a_door, expect: axe.swings == 1}
  - {by: ladder, move: playbook/ladder/lower_away, expect: [ladder.lines == 1, ladder.stress == 2]}
  - {by: coaxer, move: playbook/coaxer/send_the_ember, expect: [coaxer.favours == 1, coaxer.edge == 1]}
  - {by: party, move: stand_down, expect: [axe.swings == 2, ladder.lines == 2, coaxer.favours == 2]}

  # The Axe's talents roll with Brawn. Leather lungs resist with three dice.
  - {by: axe, move: hold_the_roof, dice: &clean [4, 3], expect: outcome == 'Clean'}
  - {by: axe, move: hold_the_roof, dice: &burnt [1, 1], expect: axe.harm == 1}
  - {by: fire, set: {filled: 7}}
  - {by: axe, move: firebreak, dice: *clean, expect: fire.filled == 4}
  - {by: axe, move: firebreak, dice: &singed [2, 2], expect: [fire.filled == 2, complaints == 1]}
  - {by: axe, move: firebreak, dice: *burnt, expect: fire.filled == 3}
  - {by: axe, move: resist, dice: [1, 2, 4], expect: axe.stress == 2}

  # The Ladder's roll with Nerve, and so does reading the smoke from above.
  - {by: ladder, move: by_the_collar, dice: *singed}
  - {by: ladder, move: choose, with: {option: You take 1 harm in their place}, expect: ladder.harm == 1}
  - {by: ladder, move: long_jump, dice: *clean, expect: ladder.edge == 1}
  - {by: ladder, move: long_jump, dice: *burnt, expect: ladder.harm == 2}
  - {by: ladder, move: read_the_smoke, dice: *clean, expect: outcome == 'Clean'}

  # The Coaxer greets with Wits, swallows with Nerve, and adds 1 to offer terms.
  - {by: coaxer, set: {edge: 0}}
  - {by: coaxer, move: old_flame, dice: *clean, expect: outcome == 'Clean'}
  - {by: coaxer, set: {wits: 0, nerve: 3}}
  - {by: fire, set: {filled: 7}}
  - {by: coaxer, move: swallow_it, dice: *clean, expect: [outcome == 'Clean', fire.filled == 5]}
  - {by: coaxer, move: swallow_it, dice: *singed, expect: fire.filled == 3}
  - {by: coaxer, move: swallow_it, dice: *burnt, expect: coaxer.harm == 1}
  - {by: coaxer, move: offer_terms, dice: [4, 5], expect: outcome == 'Clean'}
  - {by: coaxer, move: offer_terms, dice: [4, 4], expect: outcome == 'Singed'}
