# It has no cast, so the Keeper can try it on whatever is on the table.
name: Try this fight
about: >-
  Mudlarks and hirelings strike the weakest creature with their best weapon. They never run, heal,
  haul up a friend or make a heavy blow. Creatures make plain attacks on anyone who is standing. One
  that has lost Brawn saves with Nerve on its turn, or runs.
steps:
  # The table may be in the middle of something. Those who are dead already do not count.
  - {by: "where(party, it.fate == 'Dead')", move: delete}
  - {by: "where(character + hireling, it.fate == 'Swimming')", move: swim}
  - &endure {by: "where(character + hireling, it.fate == 'Reeling')", move: endure}
  - {move: start_turns, when: creature and not round}

  # Each time round is one turn. Only a mudlark or a hireling can strike, and only a creature attack.
  - when: creature
    repeat:
      - {by: turn, move: waver, when: brawn < brawn.max}
      - by: turn
        move: strike
        with:
          foe: first(order(creature, it.guard + it.brawn), 1)
          weapon: ["first(order(where(pack, it.sort == 'Weapon' and it.uses), -it.damage), 1)", none]
      - {by: turn, move: attack, with: {victim: "where(character + hireling, it.fate == 'Standing' and it.brawn)"}}
      - *endure
      - {move: next_turn}
    until: not creature or not where(character + hireling, it.fate == 'Standing' and it.brawn)
    times: 500  # In case neither side can hurt the other.
results:
  The party wins: not creature
  Someone dies: party.fate == 'Dead'
  Down or dead: count(party.fate in ['Down', 'Dead'])
