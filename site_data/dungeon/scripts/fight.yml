# It has no cast, so the Keeper can try it on whatever is on the table.
name: Try this fight
about: >-
  Everyone fights to the end, in order of Grace. Mudlarks strike the creature with the least left,
  with their best weapon. Creatures attack anyone who is standing. Nobody runs, heals, hauls up a
  friend or makes a heavy blow.
steps:
  - {move: start_turns, when: not round}
  - repeat:
      - by: turn
        move: strike
        with:
          foe: first(order(creature, it.guard + it.brawn), 1)
          weapon: ["first(order(where(pack, it.sort == 'Weapon' and it.uses), -it.damage), 1)", none]
      - {by: turn, move: attack, with: {victim: "where(character + hireling, it.fate == 'Standing')"}}
      - {by: "where(character + hireling, it.fate == 'Reeling')", move: endure}
      - {move: next_turn}
    until: not creature or not ((character + hireling).fate == 'Standing')
results:
  The party wins: not creature
  Someone dies: party.fate == 'Dead'
  Down or dead: count(party.fate in ['Down', 'Dead'])
  Brawn lost: sum(party.brawn.max) - sum(party.brawn)
