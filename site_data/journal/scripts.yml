# How often each ending comes, for three ways of walking. rules.md shows the figures.
patient:
  name: Never marching
  about: She sleeps every night.
  cast:
    ines: {character: ines}
  steps:
    - repeat: [&walk {by: ines, move: walk}]
      until: &over ines.road == ines.road.max or ines.winter == ines.winter.max
    - &finish {by: ines, move: finish}
  results:
    The open gate: outcome == 'The open gate'
    Delivered: outcome == 'Delivered'
    Wintering: outcome == 'Wintering'
    Tracks in the snow: outcome == 'Tracks in the snow'

thrifty:
  name: Marching with Trust to spare
  about: You march only while Trust is over 3.
  like: patient
  steps:
    - repeat: [*walk, {by: ines, move: march, when: trust > 3}]
      until: *over
    - *finish

anxious:
  name: Marching when winter is near
  about: You march whenever you can, once Winter is 4 or more.
  like: patient
  steps:
    - repeat: [*walk, {by: ines, move: march, when: winter >= 4}]
      until: *over
    - *finish
