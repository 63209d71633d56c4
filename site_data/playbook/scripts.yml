# Can one hose hold a fire? gm.md shows the figures.
strong-hose:
  name: Hanne, with Brawn 2
  about: Eight times over, the GM ticks a clock of 8 that began at 2, and the volunteer douses. Nobody pushes or helps.
  cast:
    volunteer: {character: hanne}
    blaze: &blaze {entry: clock/eight}
  steps:
    - {by: blaze, set: {filled: 2}}
    - repeat:
        - {by: blaze, set: {filled: filled + 1}}
        - {by: volunteer, move: douse, when: blaze.filled < blaze.filled.max}
      until: blaze.filled == blaze.filled.max
      times: 8
  results:
    The clock fills: blaze.filled == blaze.filled.max
    Segments filled: blaze.filled

weak-hose:
  name: Odile, with Brawn −1
  like: strong-hose
  cast: {volunteer: {character: odile}, blaze: *blaze}
