format: 2
name: YOU
tagline: The role-playing game of tomorrow
accent: "#5a3fa8"
emblem: alarm-clock
cover: cover.svg
system: you
credit: >-
  YOU: The Role-Playing Game of Tomorrow is by Michael Petty (New World Games, 1997; revised 1999).
  No licence is known, so its mechanics are described here in our own words.

checks:
  check:
    name: Check
    inputs:
      attribute: {type: number, default: 5, min: -20, max: 30}
      modifier: {type: number, min: -20, max: 20}
      skilled: {type: switch, label: A skill fits}
      d6: &d6 {type: switch, label: d6 house rule, group: Options}
    dice:
      die: {sides: 6 if d6 else 10}
    values:
      score: attribute + modifier + skilled
      targets: &targets "[0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6]"  # On a d6, for scores of 0 to 10.
      target: pick(score + 1, targets) if d6 else score
    keep: highest(die)
    outcomes:
      - {name: Success, when: kept <= target, roll: The attribute or under, tone: good, text: "You do it: the lower the die, the better."}
      - {name: Failure, roll: Over the attribute, tone: bad, text: You do not manage it.}
    flags:
      - {name: "Near miss: perhaps a partial success or a second chance", when: kept == target + 1 and score >= 0}
      - {name: "Bare success: a tense moment", when: kept == target and score <= 10}
      - {name: "A 1: perhaps something exceptional", when: kept == 1}
      - {name: "A 10: trouble", when: kept == 10}

  contest:
    name: Contest
    inputs:
      mine: {type: number, label: Your attribute, default: 5, min: -20, max: 30}
      theirs: {type: number, label: Their attribute, default: 5, min: -20, max: 30}
      my_skill: {type: switch, label: A skill of yours fits, group: Options}
      their_skill: {type: switch, label: A skill of theirs fits, group: Options}
      d6: *d6
    dice:
      own: {label: You, sides: 6 if d6 else 10}
      other: {label: They, sides: 6 if d6 else 10}
    values:
      targets: *targets
      my_score: mine + my_skill
      their_score: theirs + their_skill
      my_total: sum(own) + (pick(my_score + 1, targets) if d6 else my_score)
      their_total: sum(other) + (pick(their_score + 1, targets) if d6 else their_score)
    outcomes:
      - {name: Win, when: my_total > their_total, roll: Your total is higher, tone: good, text: You prevail.}
      - {name: Tie, when: my_total == their_total, roll: Equal totals, text: The Storyteller settles it.}
      - {name: Lose, roll: Their total is higher, tone: bad, text: They prevail.}

  initiative:
    name: Initiative
    inputs:
      d6: *d6
    dice:
      players: {label: Players, sides: 6 if d6 else 10}
      foes: {label: Foes, sides: 6 if d6 else 10}
    outcomes:
      - {name: Players start, when: sum(players) > sum(foes), roll: The players roll higher, tone: good}
      - {name: Roll again, when: sum(players) == sum(foes), roll: A tie}
      - {name: Foes start, roll: The foes roll higher, tone: bad}

sheet:
  name: {help: Your own., random: "[[names]]"}
  body: {type: number, group: Attributes, default: 5, min: 1, max: 10, random: 2d4, help: Be honest. 5 is average.}
  mind: {type: number, group: Attributes, default: 5, min: 1, max: 10, random: 2d4}
  skills:
    type: list
    group: Skills
    help: Things you are really good at.
    suggest: skills
    random: "[[skills]]; [[skills]]"
  wounds: {type: list, group: In play}
  powers: {type: list, group: In play}
  equipment: {type: list, group: In play}
  notes: {type: note, group: In play}

layout:
  first: [Attributes]
  then: [[Skills, wounds]]

kinds:
  staff: {name: Library staff, characters: true}

settings:
  attributes:
    type: list
    label: Attributes of your own
    help: Each is added to every sheet.
  d6: {type: switch, label: d6 house rule, help: "An addition of ours, for tables with no d10."}

terms:
  Storyteller:
    page: storyteller.md
    linked: no
    also: [game master, GM, DM, dungeon master, referee, narrator]
  character:
    page: characters.md
    linked: no
    also: [character creation, make a character, new character, class]
  attribute: {page: characters.md#attributes, also: [stats, ability scores, characteristics, point buy]}
  Body: {page: characters.md#attributes, also: [strength, dexterity, fitness]}
  Mind: {page: characters.md#attributes, also: [intelligence, wisdom, perception]}
  skill: {page: checks.md#skills, also: [proficiency, skill bonus, talent, expertise]}
  equipment:
    page: characters.md#the-rest-of-the-sheet
    linked: no
    also: [inventory, gear, items, weapons, encumbrance]
  power: {page: characters.md#the-rest-of-the-sheet, linked: no, also: [magic, spells, superpowers]}
  check:
    page: checks.md#making-a-check
    unless: [check it]
    also: [test, ability check, saving throw, roll under, action roll]
  modifier:
    page: checks.md#modifiers
    unless: [modified, modifies]
    also: [difficulty, DC, advantage, disadvantage, bonus, penalty]
  bare success: {page: checks.md#reading-the-die, also: [exact roll, degree of success]}
  near miss: {page: checks.md#reading-the-die, also: [partial success, second chance, reroll, try again]}
  ones and tens:
    page: checks.md#reading-the-die
    linked: no
    also: [critical success, critical failure, crit, fumble, botch, natural 1]
  story comes first:
    page: checks.md#the-story-comes-first
    linked: no
    also: [fudge, death, dying, plot armour]
  d6 house rule: {page: checks.md#playing-with-a-d6, also: [no d10, six-sided die, ordinary dice]}
  initiative: {page: combat.md#who-goes-first, also: [turn order, round, surprise, ambush]}
  attack: {page: combat.md#attacking-and-defending, linked: no, also: [to hit, damage roll, punch, shoot]}
  defence: {page: combat.md#attacking-and-defending, also: [defense, dodge, parry, block, armour, AC]}
  wound:
    page: combat.md#wounds
    unless: [wound into]
    also: [hit points, HP, health, conditions, broken bones]
  Storyteller's character:
    page: combat.md#the-storytellers-characters
    also: [NPC, non-player character, monster, enemy, villain]
  contest: {page: combat.md#contests, also: [opposed roll, opposed check, grapple, versus, PvP, race]}
  mission: {page: storyteller.md#making-an-adventure, linked: no, also: [quest, scenario]}
  sample character: {page: pregens.md, linked: no, also: [pregens, premade characters, example characters]}
  first adventure:
    page: mission.md
    linked: no
    also: [sample adventure, starter adventure, ready-made adventure, one-shot]
  what you need: {page: index.md, linked: no, also: [materials, number of players, play as yourself]}
  story starter:
    page: storyteller.md#story-starters
    linked: no
    also: [adventure ideas, plot ideas, plot hooks]
  ideas for skills: {page: characters.md#ideas-for-skills, linked: no, also: [skill list, example skills]}
  running the game: {page: storyteller.md#running-it, linked: no, also: [GM advice, pacing]}
