format: 1
name: FU
tagline: The Freeform Universal roleplaying game
accent: "#a8321e"
emblem: perspective-dice-six-faces-two
cover: cover.svg
system: fu
credit: >-
  This work is based on FU: The Freeform Universal RPG (found at http://freeformuniversal.com), by
  Nathan Russell, and licensed for our use under the Creative Commons Attribution 3.0 Unported
  license (http://creativecommons.org/licenses/by/3.0/). This text is an adaptation.

checks:
  action:
    name: Beat the odds
    inputs:
      bonus: {type: number, label: Bonus dice, min: 0, max: 30}
      penalty: {type: number, label: Penalty dice, min: 0, max: 30}
      chart:
        type: choice
        group: Options
        options: &charts {even-odd: Even/odd, high-low: High/low, how-well: "How well?"}
      matching: {type: switch, label: Matching dice, group: Options}
    dice:
      pool:
        count: 1 + abs(net)
        order: "[1, 2, 3, 4, 5, 6] if chart == 'high-low' else [1, 3, 5, 2, 4, 6]"
    values:
      net: bonus - penalty
      answer: rank(pool, kept)
    keep: best(pool) if net >= 0 else worst(pool)
    choose: net > 0
    outcomes:
      - name: "Yes, and"
        when: answer == 6
        tone: good
        text: It works, and luck throws in a bonus.
        values: {twists: 1}
      - name: "Yes"
        when: answer == 5
        tone: good
        text: It works as you hoped.
      - name: "Yes, but"
        when: answer == 4
        tone: good
        text: It works, but there is a catch.
        values: {twists: 1}
      - name: "No, but"
        when: answer == 3
        tone: bad
        text: It fails, but you salvage something.
        values: {twists: 1}
      - name: "No"
        when: answer == 2
        tone: bad
        text: It fails.
      - name: "No, and"
        when: answer == 1
        tone: bad
        text: It fails, and fresh trouble follows.
        values: {twists: 1}
    wordings:
      - when: chart == 'how-well'
        names:
          - Legendary success
          - Complete success
          - Bare success
          - Narrowest failure
          - Complete failure
          - Epic failure
    flags:
      - name: "Matching dice: each further “and” is one more piece of luck"
        when: matching and count(pool == kept) > 1 and answer >= 4
      - name: "Matching dice: each further “and” is one more piece of trouble"
        when: matching and count(pool == kept) > 1 and answer < 4
    suffix: {text: ", and", times: count(pool == kept) - 1 if matching else 0}

sheet:
  name: {random: "[[names]]"}
  concept: {help: "A short phrase, such as Daredevil Explorer.", suggest: concepts}
  body: {group: Descriptors, trait: true, suggest: body}
  mind: {group: Descriptors, trait: true, suggest: mind}
  edge: {group: Descriptors, trait: true, suggest: edge}
  flaw: {group: Descriptors, trait: true, suggest: flaw}
  gear:
    type: list
    group: Gear
    trait: true
    help: Two items, each an adjective and a noun.
    suggest: gear
    random: "[[gear]]; [[gear]]"
  stunts: {type: list, label: Stunts and powers, group: Gear, when: use_stunts}
  points: {type: counter, label: FU points, default: 2, group: In play}
  conditions:
    type: tags
    group: In play
    trait: true
    options: [Angry, Scared, Tired, Trapped, Blinded, Hungry, Dazed, Injured, Dying]
  want: {label: "What do you want?", group: Drives, suggest: wants}
  obstacle: {label: "What stops you?", group: Drives}
  will: {label: "What will you do?", group: Drives}
  description: {type: note, group: Story, help: "Looks, personality, past, friends and enemies."}
  relationships: {type: list, group: Story, help: "With one other character at least; two is better."}
  notes: {type: note, group: Story}

layout:
  first: [In play]
  then: [[Descriptors, Gear]]

creation:
  - when: count(gear) > 2
    message: A new character has two items of gear. More can be picked up in play.
  - when: count(words(gear) < 2) + count(words(gear) > 4) > 0
    message: "Gear works best as one adjective and one specific noun, in a few words: Rusting Sabre, Worn Leather Jacket."
  - when: contrasting_gear and count(gear) < 2
    message: At this table, describe one item of gear favourably and the other unfavourably.

settings:
  chart: {type: choice, group: The roll, options: *charts}
  answers:
    type: list
    label: Your own chart
    group: The roll
    help: Six answers, from best to worst. Leave it empty for the book's words.
  matching:
    type: switch
    label: Matching dice
    group: The roll
    help: Each further die that equals the result adds an "and".
  starting_points: {type: number, label: Starting FU points, group: FU points, default: 2, min: 0, max: 9}
  afterwards:
    type: choice
    label: After a roll, a point will
    group: FU points
    options: {reroll: Re-roll one die, reroll-all: Re-roll everything, flip: Flip a pip}
  sharing: {type: switch, label: Sharing points, group: FU points}
  health:
    type: switch
    label: FU as health
    group: FU points
    help: Everyone starts with the cap. Stress costs points; a quiet scene restores them.
  health_cap:
    type: number
    label: Health cap
    group: FU points
    help: Any number but the usual one is a house rule.
    default: 3
    min: 1
    max: 9
    when: health
  use_props: {type: switch, label: Use a prop, group: FU points, help: A point makes a prop gear for the scene.}
  use_stunts: {type: switch, label: Stunts and powers, group: FU points, help: Each use costs a point.}
  hits: {type: switch, label: Taking a hit, group: FU points, help: Every die counts as a 1; earn a point.}
  slots:
    type: list
    label: Descriptor slots
    group: Characters
    help: Other names for the slots, in order, such as Chassis and Pilot. Further names add slots.
  contrasting_gear:
    type: switch
    label: One good item, one bad
    group: Characters
    help: One item of gear is described favourably, the other unfavourably.
  hidden_cards: {type: switch, label: Deal obstacle cards hidden, group: Narrator}

terms:
  Narrator: {page: narrator.md, linked: no, also: [game master, GM, DM, dungeon master, referee]}
  genre: {page: basics.md#before-you-begin, linked: no, also: [session zero, setting, campaign setup]}
  character:
    page: characters.md#a-character-in-six-steps
    linked: no
    also: [character creation, make a character, new character, PC]
  concept: {page: characters.md#concept, also: [class, archetype, high concept, profession, role]}
  descriptor:
    page: characters.md#descriptors
    also: [stats, attributes, traits, aspects, tags, ability scores]
  Body: {page: characters.md#descriptors, also: [strength, physique]}
  Mind:
    page: characters.md#descriptors
    unless: [Read Minds]
    also: [intelligence]
  Edge: {page: characters.md#descriptors, also: [skill, feat, talent]}
  Flaw: {page: characters.md#descriptors, also: [weakness, trouble, drawback]}
  gear: {page: characters.md#gear, also: [equipment, inventory, items, weapons, armour, encumbrance, carry]}
  prop: {page: characters.md#gear, also: [everyday objects, mundane items]}
  description: {page: characters.md#description, linked: no, also: [backstory, background, appearance]}
  drives: {page: characters.md#drives, linked: no, also: [goals, motivation, ambition]}
  relationship: {page: characters.md#relationships, also: [bonds, ties, connections]}
  scene: {page: action.md#scenes, linked: no, also: [framing, flashback, encounter]}
  objective: action.md#scenes
  turn: {page: action.md#turns, linked: no, also: [initiative, turn order, who goes first, round]}
  beat the odds:
    page: action.md#beat-the-odds
    also: [check, skill check, test, action roll, core mechanic, success, failure]
  "Yes, and": {page: action.md#beat-the-odds, also: [critical success, crit]}
  "Yes, but": {page: action.md#beat-the-odds, also: [partial success, success at a cost, mixed success]}
  "No, but": {page: action.md#beat-the-odds, also: [near miss, fail forward]}
  "No, and": {page: action.md#beat-the-odds, also: [critical failure, fumble, botch]}
  condition:
    page: action.md#conditions-and-details
    also: [status, status effect, consequence, hit points, HP]
  detail:
    page: action.md#conditions-and-details
    also: [situation aspect, scene aspect, boost, complication]
  bonus die: {page: action.md#bonus-and-penalty-dice, also: [advantage, modifier, assist, aid, teamwork]}
  penalty die: {page: action.md#bonus-and-penalty-dice, also: [disadvantage, difficulty]}
  bonus dice: action.md#bonus-and-penalty-dice
  penalty dice: action.md#bonus-and-penalty-dice
  opponent: {page: action.md#opponents, also: [combat, fight, attack, defend, dodge, opposed roll, contest, damage]}
  matching dice: {page: action.md#other-ways-to-read-the-dice, also: [doubles, triples, pairs]}
  high/low chart: {page: action.md#other-ways-to-read-the-dice, also: [roll high, alternative chart]}
  FU point:
    page: points.md#spending-points
    also: [fate points, luck, inspiration, bennies, hero points, tokens]
  re-roll: {page: points.md#spending-points, also: [reroll, roll again, second chance]}
  starting points: {page: points.md#starting-points, linked: no, also: [refresh, share points]}
  earning points:
    page: points.md#earning-points
    linked: no
    also: [get points, gain points, regain points, compel]
  flip a pip: {page: points.md#flip-a-pip, also: [nudge a die, adjust a die, add one to a die]}
  stunt: {page: points.md#stunts-and-powers, also: [magic, spells, superpowers, special abilities]}
  taking a hit: {page: points.md#taking-a-hit, also: [concede, fail on purpose, voluntary failure]}
  obstacle: {page: narrator.md#obstacles, also: [monster, enemy, NPC, villain, trap, hazard, stat block]}
  recovery:
    page: narrator.md#recovery
    linked: no
    also: [remove a condition, clear a condition, long rest, cure]
  between games:
    page: narrator.md#between-games
    linked: no
    also: [level up, advancement, milestone, XP, change a descriptor]
  odds: {page: action.md#what-a-die-is-worth, linked: no, also: [chance of success, probability]}
  ready-made hero: {page: pregens.md, linked: no, also: [pregens, premade characters, example characters]}
  first adventure:
    page: temple-of-tot.md
    linked: no
    also: [sample adventure, starter adventure, ready-made adventure, one-shot]
  what you need: {page: basics.md#what-you-need, linked: no, also: [materials, number of players, which dice]}
  descriptor lists:
    page: descriptors.md
    linked: no
    also: [list of traits, ideas for descriptors, random traits]
  reward: {page: narrator.md#rewards, linked: no, also: [treasure, loot, give out points]}
  preparation: {page: narrator.md#running-the-game, linked: no, also: [GM advice, improvise, when to roll]}
