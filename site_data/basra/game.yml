format: 1
name: Tales of Basra
tagline: Tall tales of the Arabian Nights, told by forum post
accent: "#0f6b72"
emblem: magic-lamp
cover: cover.svg
system: basra
credit: >-
  Tales of Basra is our name for an untitled forum game of unknown author and licence, retold here
  in our own words. We judge its two charts to be based on those of Jared A. Sorensen's InSpectres
  (Memento Mori).

checks:
  stat:
    name: Stat roll
    inputs:
      score: {type: number, default: 2, min: -40, max: 40}
    dice:
      pool: {count: score if score >= 1 else 2 - score}
    keep: highest(pool) if score >= 1 else lowest(pool)
    outcomes:
      - name: Amazing
        when: kept == 6
        tone: good
        text: The player narrates, and earns 2 success points.
        values: {points: 2}
      - name: Good
        when: kept == 5
        tone: good
        text: The player narrates, and earns 1 success point.
        values: {points: 1}
      - name: Fair
        when: kept == 4
        tone: good
        text: The player narrates a success with a snag or a joke in it.
      - name: Not Great
        when: kept == 3
        tone: bad
        text: The GM narrates, perhaps letting the player add a small mercy.
      - name: Bad
        when: kept == 2
        tone: bad
        text: The GM narrates, unless the player offers a worthy mishap.
      - name: Terrible
        when: kept == 1
        tone: bad
        text: The GM narrates a disaster.

  penalty:
    name: Penalty roll
    inputs:
      dice: {type: number, label: Penalty dice, default: 2, min: 1, max: 20}
    dice:
      pool: {count: dice}
    keep: lowest(pool)
    values:
      lost: dice if kept == 1 else 2 if kept == 2 else 1 if kept == 3 else 0
    outcomes:
      - {name: Hard as a rock, when: kept == 6, tone: good, text: Gain 1 Experience., values: {experience: 1}}
      - {name: Blasé, when: kept == 5, tone: good, text: No effect.}
      - {name: Annoyed, when: kept == 4, text: Your next stat roll is a die short., values: {annoyed: 1}}
      - {name: Stressed, when: kept == 3, tone: bad, text: A suitable stat drops by 1.}
      - {name: Frazzled, when: kept == 2, tone: bad, text: "A suitable stat drops by 2, or two by 1 each."}
      - {name: Meltdown, when: kept == 1, tone: bad, text: Your stats drop by 1 for each die you threw.}

sheet:
  name: {random: "[[names]]"}
  role:
    type: choice
    # Each role goes with the stat in the same place below. The first stat is for close combat.
    options: {fighter: Fighter, mage: Mage, rogue: Rogue, entertainer: Entertainer}
  athletics: {type: number, group: Stats, min: 0, max: 9, random: d5-1, help: "To lift, run, swim or fight."}
  wisdom: {type: number, group: Stats, min: 0, max: 9, random: d5-1, help: "To reason, recall lore, work rituals or decipher."}
  cunning: {type: number, group: Stats, min: 0, max: 9, random: d5-1, help: "To sneak, steal, keep watch or find the way."}
  social: {type: number, group: Stats, min: 0, max: 9, random: d5-1, help: "To persuade, haggle, bamboozle or intimidate."}
  experience: {type: counter, default: 1, group: In play}
  annoyed: {type: counter, group: In play, help: Dice off the next stat roll.}
  description: {type: note, group: Story}
  personality: {type: note, group: Story}
  background: {type: note, group: Story}

layout:
  first: [Stats, In play]

creation:
  - when: athletics + wisdom + cunning + social > 7
    refuse: true
    message: There are only 7 points to spread. Lower another stat first.
  - when: max(athletics, wisdom, cunning, social) > 4
    refuse: true
    message: No stat starts above 4.
  - when: athletics + wisdom + cunning + social < 7
    message: "Points still to spread: {7 - athletics - wisdom - cunning - social} of 7."

settings:
  separate_costs:
    type: switch
    label: A role swap costs its own point
    group: Experience
    help: Otherwise one point buys both the +1 and the swap.
  flat_award:
    type: number
    label: Experience for everyone after a won scene
    group: Experience
    min: 0
    max: 9
  penalty_every:
    type: number
    label: Stat rolls between penalty rolls
    group: Assumed for the chance of winning a scene
    default: 2
    min: 1
    max: 9
  penalty_dice:
    type: number
    label: Dice in a penalty roll
    group: Assumed for the chance of winning a scene
    default: 2
    min: 1
    max: 6

terms:
  GM: {page: gm.md#the-gms-job, linked: no, also: [game master, DM, dungeon master, referee]}
  stat: {page: characters.md#the-four-stats, linked: no, also: [attributes, ability scores, skills]}
  Athletics: {page: characters.md#the-four-stats, also: [strength, dexterity]}
  Wisdom: {page: characters.md#the-four-stats, also: [intelligence, knowledge, magic, spells]}
  Cunning: {page: characters.md#the-four-stats, also: [stealth, perception, thievery]}
  Social: {page: characters.md#the-four-stats, also: [charisma, persuasion, diplomacy, lying]}
  role: {page: characters.md#making-a-hero, also: [class, archetype, profession]}
  hero:
    page: characters.md#making-a-hero
    linked: no
    also: [character creation, make a character, new character, point buy, starting stats, maximum stat]
  Experience:
    page: characters.md#experience
    also: [XP, fate points, luck, inspiration, boost a roll, extra die]
  role swap: {page: characters.md#experience, also: [use a different stat, class ability, substitute a stat]}
  stat roll: {page: rolls.md#stat-rolls, also: [check, skill check, test, action roll, dice pool]}
  score: {page: rolls.md#stat-rolls, linked: no, also: [modifier, zero dice, negative stat]}
  Amazing: {page: rolls.md#stat-rolls, linked: no, also: [critical success, crit]}
  success point: {page: scenes.md#winning, also: [victory points, progress, successes]}
  narrate: {page: rolls.md#telling-it-well, linked: no, also: [narration rights, describe the outcome]}
  fighting: {page: rolls.md#fighting, linked: no, also: [combat, attack, melee, battle]}
  penalty roll: {page: rolls.md#penalty-rolls, also: [saving throw, defence, damage roll, take damage]}
  penalty die: rolls.md#penalty-rolls
  penalty dice: rolls.md#penalty-rolls
  lost die: {page: rolls.md#penalty-rolls, also: [hit points, HP, health, stat damage]}
  lost dice: rolls.md#penalty-rolls
  Annoyed: {page: rolls.md#penalty-rolls, also: [condition, status]}
  Stressed: rolls.md#penalty-rolls
  Frazzled: rolls.md#penalty-rolls
  Meltdown: rolls.md#penalty-rolls
  recovery: {page: rolls.md#recovery, linked: no, also: [long rest, get dice back, restore a stat]}
  target: {page: scenes.md#opening-a-scene, also: [threshold, goal]}
  limit: {page: scenes.md#opening-a-scene, also: [penalty limit]}
  Narrator: {page: scenes.md#opening-a-scene, also: [storyteller, start a scene, scene framing]}
  trait: {page: scenes.md#opening-a-scene, also: [quirk, flaw, compel]}
  plot device: {page: scenes.md#opening-a-scene, also: [foreshadowing, prophecy, twist, objective]}
  losing: {page: scenes.md#losing, linked: no, also: [defeat, game over, total party kill, TPK, reach the limit]}
  give up: {page: scenes.md#losing, linked: no, also: [surrender, concede, retreat, flee, run away]}
  vote: {page: scenes.md#losing, linked: no, also: [majority]}
  heroic sacrifice: {page: scenes.md#heroic-sacrifice, also: [death, dying, killed, last stand]}
  award: {page: scenes.md#after-a-scene, also: [reward, earn Experience, gain XP, level up, best player, MVP]}
  veto: {page: scenes.md#the-veto, also: [X-card, safety tools, undo, retcon, overrule, disagree]}
  treasure: {page: scenes.md#treasure, also: [loot, gold, money, magic items, equipment, gear, inventory]}
  difficulty: {page: gm.md#choosing-a-target-and-a-limit, linked: no, also: [balance, DC, challenge rating]}
  forum post:
    page: gm.md#playing-by-forum-post
    linked: no
    also: [play by post, PbP, play online, asynchronous]
  odds: {page: rolls.md#what-a-score-is-worth, linked: no, also: [chance of success, probability]}
  ready hero: {page: pregens.md, linked: no, also: [pregens, premade characters, example characters]}
  first adventure:
    page: voyage.md
    linked: no
    also: [sample adventure, starter adventure, ready-made adventure, one-shot]
  setting: {page: index.md#the-city-and-the-sea, linked: no, also: [world, where it is set, history, lore]}
  adventure: {page: scenes.md, linked: no, also: [number of scenes, length of an adventure]}
  ideas for Narrators:
    page: scenes.md#ideas-for-narrators
    linked: no
    also: [random trait, random plot twist, prompts]
  name: {page: characters.md#names, linked: no, also: [name generator]}
