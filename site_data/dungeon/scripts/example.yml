name: One more house
cast:
  wick: {character: wick}
  dorrit: {character: dorrit}
steps:
  - say: |
      **Keeper:** The bell has tolled six times, and at eight the sea comes back. You could be on the stairs in a minute.

      **Wick:** With an empty sack? What’s in the pawnbroker’s?
    set: {tide: 6}

  - say: |
      **Keeper:** A watch, on a nail, on the far side of where the floor used to be. One joist is left. If you slip, it’s d6 damage and a cellar full of eels. That would be a Grace save.

      **Dorrit:** I hold out my boathook for him to lean on.

      **Keeper:** Then you’re helped. Roll two d20s and keep the lower. You want your Grace of 15, or under.
    by: wick
    move: save
    with: {attribute: grace, helped: true}
    dice: [18, 9]
    expect: [outcome == 'Saved', wick.grace == 15]

  - say: |
      **Wick:** Twenty pence, and it fills only one of my ten slots. While I’m over here, I’ll go through the drawers.
    by: wick
    move: "take:character.pack"
    with: {entry: stopped-watch}
    expect: ["(wick.pack == 'stopped-watch').worth == 20", sum(wick.pack.slots) == 5]

  - say: |
      **Keeper:** That’s a long search, so the bell tolls, and I roll for an omen.
    move: toll
    dice: [1, 8, 1, 2]
    expect: tide == 7

  - say: |
      **Keeper:** The drawers are full of sand. As you come back over the joist, a man fills the doorway. He is white all over, he creaks, and he says that you two won’t keep.
    move: "place:creature"
    with: {entry: salter, count: 1}

  - say: |
      **Keeper:** The highest Grace goes first: Wick, Dorrit, and then him. Nobody rolls to hit. Just roll your weapon’s die.

      **Wick:** The knife, a d6.
    by: wick
    move: strike
    with: {foe: creature, weapon: gutting-knife}
    dice: [3]
    expect: [creature.guard == 2, creature.brawn == 9, wick.grace > dorrit.grace, sum(creature.grace) < dorrit.grace]

  - say: |
      **Keeper:** His crust is Armour, and stops 1. The rest comes off his Guard, which is only breath and footwork. He isn’t hurt yet.

      **Dorrit:** Then I’ll make a heavy blow. It costs one of the boathook’s three uses, and I keep the higher of two d8s.
    by: dorrit
    move: strike
    with: {foe: creature, weapon: boathook, heavy: true}
    dice: [2, 7, 4]
    expect: [creature.guard == 0, creature.brawn == 5, "(dorrit.pack == 'boathook').uses == 2"]

  - say: |
      **Keeper:** That goes through his Guard and into his Brawn, so he had to save with what was left. He is leaking salt, but he’s still up, and Wick is nearest.
    by: creature
    move: attack
    with: {victim: wick}
    dice: [6]
    expect: [wick.guard == 0, wick.brawn == 6, wick.fate == 'Reeling']

  - say: |
      **Wick:** And the same goes for me. I need 6 or under.
    by: wick
    move: endure
    dice: [13]
    expect: wick.fate == 'Down'

  - say: |
      **Keeper:** You’re down, and he starts rubbing salt into your coat. Dorrit, it’s your turn. You can haul Wick up, or swing again, or try to talk. One more toll and you both swim for it, and your six full slots are one too many to swim well. What do you do?
    expect: [sum(dorrit.pack.slots) == 6, tide == tide.max - 1]
