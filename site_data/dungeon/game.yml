# What things are. What they do is in moves.yml, and the things themselves are in catalogues/.
name: The Undertide
tagline: Rob a drowned town before the sea comes back
accent: "#14636b"
emblem: lantern-flame
cover: ringing-bell
book: {columns: 2}
cards:
  item: {name: Gear, size: mini, back: swap-bag}
  creature: {name: Creatures, back: ringing-bell}

checks:
  save:
    inputs:
      score: {type: number, label: Attribute, default: 10, min: 0, max: 20}
      helped: {type: switch}
      hindered: {type: switch}
    dice:
      die: {count: 1 if helped == hindered else 2, sides: 20}
    keep: lowest(die) if helped else highest(die)
    outcomes:
      - {name: Saved, when: kept <= score, roll: The attribute or under, tone: good, text: You get away with it.}
      - {name: Failed, roll: Over the attribute, tone: bad, text: The danger comes true.}
  damage:  # With no outcomes, its total is the result.
    inputs:
      sides: {type: number, label: Sides of the die, default: 6, min: 2, max: 20}
      heavy: {type: switch, label: Heavy blow}
    dice:
      die: {count: 1 + heavy, sides: sides}
    keep: highest(die)
    total: kept
  training:
    dice:
      for_brawn: {sides: 20, label: Brawn}
      for_grace: {sides: 20, label: Grace}
      for_nerve: {sides: 20, label: Nerve}
    outcomes: [{name: A new level, tone: good}]

sheet:
  name: {}
  trade: {type: choice, of: trade}
  brawn: &attribute {type: track, group: Attributes}  # `*attribute` repeats this.
  grace: *attribute
  nerve: *attribute
  guard: {type: track, group: In a fight}
  armour: &armour {formula: "min(3, sum(pack.armour))", group: In a fight}
  fate: &fate
    type: choice
    options: [Standing, Reeling, Down, Swimming, Dead]
    default: Standing
    trait: true  # So it shows under the name.
    group: In a fight
  pack: {type: list, of: item, room: 10, group: Belongings}  # `strict: true` would refuse an 11th.
  notes: {type: note, group: Belongings}
  pence: {type: counter, group: Fortune}
  experience: {type: counter, group: Fortune}
  level: {formula: "1 + count([30, 80, 150, 250] <= experience)", group: Fortune}
  trained: {type: number, label: Trained to level, default: 1, when: level > 1, group: Fortune}

layout:  # A list inside the list is a row of columns.
  first: [[Attributes, In a fight]]
  then: [[pack, [Fortune, notes]]]

table:
  tide: {type: track, max: 8, start: 0, look: clock}

turns: {among: [character, hireling, creature], highest: grace, when: brawn > 0}

adds:  # What changes a save, although no move mentions it.
  - to: save  # Every move that rolls this check. Creatures make some, and have no pack.
    label: Overloaded
    when: self in where(character + hireling, sum(it.pack.slots) > 10)
    with: {hindered: true}
  - {to: swim, label: Weighed down, when: sum(pack.slots) > 5, with: {hindered: true}}
  - {to: swim, needs: item/cork-jacket, with: {helped: true}}

steps: [roll_up, swap, take_trade, take_name]

kinds:
  item:
    bound: sort == 'Condition'  # Every other thing has a Move button.
    fields:
      sort: {type: choice, options: [Tool, Weapon, Armour, Supply, Relic, Treasure, Condition]}
      slots: {type: number, default: 1, min: 0, max: 2}
      damage: {type: dice, when: sort == 'Weapon'}
      armour: {type: number, min: 0, max: 3, when: sort == 'Armour'}
      heals: {type: dice, when: sort == 'Supply'}
      worth: {type: number, min: 0, when: sort != 'Condition'}
      uses: {type: track, max: 3, look: dots, when: "sort in ['Weapon', 'Supply', 'Relic']"}
  trade:
    fields:
      guard_die: {type: number, min: 1, max: 6}
      pence_die: {type: number, min: 1, max: 6}
      gear: {type: list, of: item, in_play: false}
  hireling:  # With a mudlark's fields, it can make a mudlark's moves.
    on_table: true
    fields:
      wage: {type: number, min: 0}
      guard: {type: track}
      brawn: *attribute
      grace: *attribute
      nerve: *attribute
      armour: *armour
      fate: *fate
      pack: {type: list, of: item, room: 10, by: anyone}
  creature:
    count: "{number}"
    fields:
      guard: {type: track}
      brawn: {type: track, group: Attributes}
      grace: {type: number, group: Attributes}
      nerve: {type: number, group: Attributes}
      armour: {type: number, min: 0, max: 3}
      damage: {type: dice}
      number: {type: dice}

terms:
  Keeper:
    page: keeper.md
    linked: no
    also: [game master, GM, DM, dungeon master, referee, running the game]
  mudlark:
    page: mudlarks.md
    linked: no
    also: [character creation, make a character, new character, player character, PC]
  attribute: {page: mudlarks.md#1-roll-up, also: [stats, ability scores, abilities, characteristics]}
  Brawn: {page: mudlarks.md#1-roll-up, also: [strength, constitution, STR]}
  Grace: {page: mudlarks.md#1-roll-up, also: [dexterity, agility, DEX, stealth, sneak]}
  Nerve: {page: mudlarks.md#1-roll-up, also: [willpower, charisma, courage, persuade]}
  starting pence: {page: mudlarks.md#1-roll-up, linked: no, also: [starting money, starting Guard]}
  swap: {page: mudlarks.md#2-swap, linked: no, also: [rearrange stats, switch attributes]}
  trade:
    page: mudlarks.md#3-pack-your-sack
    unless: [trades one]
    also: [class, background, profession, job, starting gear, starting equipment]
  pence: {page: below.md#buying, also: [money, gold, coins, cash, currency]}
  save:
    page: danger.md#saves
    also: [saving throw, check, skill check, ability check, test, roll under, difficulty]
  helped:
    page: danger.md#saves
    unless: [helping]
    also: [advantage, assist, aid, teamwork]
  hindered: {page: danger.md#saves, also: [disadvantage, penalty]}
  turn:
    page: danger.md#fighting
    linked: no
    also: [initiative, turn order, who goes first, round, combat, movement, actions]
  surprise: {page: danger.md#fighting, linked: no, also: [ambush, sneak attack, caught off guard]}
  attack:
    page: danger.md#fighting
    linked: no
    also: [to hit, attack roll, damage roll, unarmed, fists, ranged]
  heavy blow: {page: danger.md#fighting, also: [power attack, critical hit, crit, extra damage]}
  Guard: {page: danger.md#getting-hurt, also: [hit points, HP, health, hit protection, stamina]}
  Armour: {page: danger.md#getting-hurt, also: [armor, armour class, AC, damage reduction, defence]}
  reeling: {page: danger.md#getting-hurt, also: [critical damage, zero Guard, out of Guard]}
  down:
    page: danger.md#getting-hurt
    linked: no
    also: [knocked out, unconscious, incapacitated, prone, downed]
  haul up: {page: danger.md#getting-hurt, also: [revive, stabilise, pick up a friend, get back up]}
  dying:
    page: danger.md#dying
    linked: no
    also: [death, dead, killed, death save, zero Brawn, replacement character]
  slot:
    page: below.md#ten-slots
    also: [inventory, encumbrance, carrying capacity, weight, backpack, overloaded, bulky]
  pack: {page: below.md#ten-slots, linked: no, also: [bag, give an item]}
  uses: {page: below.md#ten-slots, linked: no, also: [charges, durability, ammunition, ammo, consumable]}
  supply: {page: gear.md#tools-and-supplies, linked: no, also: [food, rations]}
  Bandages: {page: gear.md#entry-item-bandages, linked: no, also: [first aid, medicine, healing potion]}
  relic: {page: gear.md#relics, also: [magic item, magic, spell, artefact]}
  condition: {page: below.md#conditions, also: [status, status effect, fatigue, exhaustion, debuff]}
  Battered: below.md#conditions
  Chilled: below.md#conditions
  Shaken: {page: below.md#conditions, also: [frightened, fear]}
  tide: {page: below.md#the-tide, also: [clock, timer, time limit, countdown]}
  toll: {page: below.md#move-toll, also: [time passes, exploration turn, dungeon turn]}
  breather: {page: below.md#move-breather, also: [healing, rest, short rest, catch your breath, regain Guard]}
  Swim for it: {page: below.md#swim-for-it, also: [drowning, flood, swimming, tide comes in, time runs out]}
  ashore: {page: below.md#move-recover, also: [long rest, downtime, between adventures, regain Brawn]}
  worth: {page: below.md#ashore, linked: no, also: [sell, selling, value]}
  treasure: {page: below.md#ashore, linked: no, also: [loot, valuables]}
  experience: {page: below.md#ashore, also: [XP, experience points]}
  level: {page: below.md#move-train, linked: no, also: [level up, improve attributes]}
  chandler:
    page: below.md#buying
    linked: no
    also: [shop, shopping, store, merchant, purchase, repair, fix a weapon]
  hireling: {page: below.md#hirelings, also: [henchman, henchmen, retainer, follower, mercenary, companion]}
  wage: below.md#hirelings
  creature: {page: creatures.md, linked: no, also: [monster, enemy, bestiary, foe]}
  morale: {page: keeper.md, linked: no, also: [enemies flee, surrender]}
  falling: {page: keeper.md, linked: no, also: [fall damage]}
  omen: {page: keeper.md#when-the-bell-tolls, also: [random event, random encounter]}
  wanderer: {page: keeper.md#wanderers, linked: no, also: [wandering monster]}
  mood: {page: keeper.md#moods, linked: no, also: [reaction roll, attitude]}
  ready-made mudlark: {page: pregens.md, linked: no, also: [pregens, premade characters, example characters]}
  first adventure:
    page: bell.md
    linked: no
    also: [sample adventure, starter adventure, ready-made adventure, one-shot]
  house: {page: keeper.md#any-other-house, linked: no, also: [random building, random room, search a house]}
  deadliness:
    page: keeper.md#how-deadly-is-it
    linked: no
    also: [encounter balance, lethality, chance of dying]
  weapon: {page: gear.md#weapons, linked: no, also: [weapon list, weapon damage, ranged weapons]}
