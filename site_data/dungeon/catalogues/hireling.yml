# Each one rolls these dice on arrival.

porter:
  icon: swap-bag
  wage: 3
  guard: d4
  brawn: 3d6
  grace: 2d6
  nerve: 2d6
  pack: [Rope]
  text: Has a strong back, and has been told that it is only a house clearance.

bruiser:
  icon: fist
  wage: 10
  guard: d6
  brawn: 2d6+6
  grace: 2d6
  nerve: 3d6
  pack: [Boathook, Barrel lid]
  text: Throws people out of the Three Herrings, and would like a change.
