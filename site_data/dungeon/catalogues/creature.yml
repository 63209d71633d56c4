# The Sexton is not here: he is the front matter of his own page, sexton.md.

crab:
  name: Gutter crab
  icon: crab
  guard: 1
  brawn: 3
  grace: 8
  nerve: 5
  damage: d4
  number: 2d4
  text: As wide as a doormat. Wants anything that shines, and wears it afterwards.

gulls:
  name: Mob of gulls
  icon: seagull
  guard: 4
  brawn: 3
  grace: 15
  nerve: 6
  damage: d4
  number: d2
  text: Forty birds with one idea. Gives up the fight for a pie.

conger:
  name: Chimney conger
  icon: eel
  guard: 3
  brawn: 10
  grace: 12
  nerve: 8
  damage: d8
  number: d2
  text: Waits out the ebb in a flooded flue, and bites whoever looks up it. **Hates light.**

wrecker:
  name: Wrecker
  icon: cloak-dagger
  guard: 3
  brawn: 9
  grace: 10
  nerve: 7
  damage: d6
  number: d3
  text: Alive, like you, but finds it easier to rob mudlarks than houses. Will not die for it.

parishioner:
  name: Drowned parishioner
  icon: shambling-zombie
  guard: 2
  brawn: 9
  grace: 5
  nerve: 14
  damage: d6
  number: d4+1
  text: Goes about its old errands, dripping. Attacks only those who are rude, or who steal in plain sight.

watchman:
  name: Barnacled watchman
  icon: guards
  guard: 7
  brawn: 12
  grace: 4
  nerve: 16
  armour: 2
  damage: d8
  number: 1
  text: Still walks his beat. Asks your name and business, and believes anything that is written down.

jelly:
  name: Lamp jelly
  icon: jellyfish
  guard: 1
  brawn: 3
  grace: 3
  nerve: 18
  damage: d4
  number: d6
  text: Drifts through the wet air at head height, looking just like a friend's lantern.
  moves:  # An entry's own moves are offered on its card alone.
    sting:
      text: Its victim loses d4 Grace.
      asks: &victim
        victim: {type: choice, among: character + hireling, where: it.fate != 'Dead', required: Nobody is left.}
      effects: [{lose: victim.grace, roll: d4}]

bride:
  name: Weed bride
  icon: algae
  guard: 5
  brawn: 8
  grace: 13
  nerve: 12
  damage: d6
  number: 1
  text: Her veil is thirty paces of kelp. She is looking for the groom, and is not particular.
  moves:
    sing:
      text: Her victim saves with Nerve, or is Shaken and takes a step toward deep water.
      asks: *victim
      roll: {check: save, score: victim.nerve, hindered: sum(victim.pack.slots) > 10}
      outcomes:
        Saved: {text: It is only the wind.}
        Failed: {text: You know this song., effects: [{add: victim.pack, entry: shaken}]}

salter:
  name: Salter
  icon: salt-shaker
  guard: 4
  brawn: 9
  grace: 7
  nerve: 12
  armour: 1
  damage: d6
  number: d2
  text: A cured man, white and creaking, who wants to keep you from spoiling. Fresh water does it d10 damage.
  moves:
    cure:
      name: Lay on hands
      text: Its victim's maximum Brawn falls by 2, for good.
      asks: *victim
      effects: [{lose: victim.brawn.max, by: 2}]

clerk:
  name: Ink clerk
  icon: octopus
  guard: 9
  brawn: 11
  grace: 14
  nerve: 9
  damage: d6
  number: 1
  text: An octopus that moved into an office and took up the work. Writes a fair hand, and longs for something to stamp.

seal:
  name: Seal child
  icon: juggling-seal
  guard: 5
  brawn: 6
  grace: 16
  nerve: 8
  damage: d4
  number: d3
  text: Knows every short cut in town, and trades one for a new game or a good joke. Its mother is never far.

dredger:
  name: Old Dredger
  icon: crab-claw
  guard: 40
  brawn: 18
  grace: 5
  nerve: 12
  armour: 3
  damage: d12
  number: 1
  text: A lobster that has grown into the hull of a barge. Too wide for an alley, and too slow for anyone with an empty sack.
