# The fights of the adventure, for the Keeper's chapter. Their steps are in scripts/fight.yml.
wreckers:
  name: The Sea Stairs
  like: fight
  cast:
    mudlarks: &four {character: [hessa, wick, ambrose, dorrit]}
    foes: {scene: bell/stairs}

crabs:
  name: The Fish Market
  like: fight
  cast: {mudlarks: *four, foes: {scene: bell/market}}

clerk:
  name: The Customs House
  like: fight
  cast: {mudlarks: *four, foes: {scene: bell/customs}}

evensong:
  name: Evensong
  like: fight
  cast: {mudlarks: *four, foes: {scene: bell/nave}}

sexton:
  name: The Belfry
  like: fight
  cast: {mudlarks: *four, foes: {scene: bell/belfry}}

sexton-hurt:
  name: The Belfry, already hurt
  like: fight
  cast:
    mudlarks:  # The same four, with no Guard and 3 Brawn lost.
      character:
        - {name: Hessa, brawn: 11/14, grace: 9, guard: 0/1, pack: [Harpoon, Tarred coat]}
        - {name: Wick, brawn: 6/9, grace: 15, guard: 0/3, pack: [Gutting knife]}
        - {name: Ambrose, brawn: 7/10, grace: 8, guard: 0/4, pack: [Boathook]}
        - {name: Dorrit, brawn: 9/12, grace: 11, guard: 0/5, pack: [Boathook]}
    foes: {scene: bell/belfry}

dredger:
  name: The Run for the Stairs
  like: fight
  cast: {mudlarks: *four, foes: {scene: bell/run}}
