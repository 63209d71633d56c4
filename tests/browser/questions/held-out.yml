# Held-out questions that a new player might search for, by game, each with the places that answer it.
# The questions and their answers are model-written and model-labelled.
fu:
  can I roll again if I fail: [points.md#spending-points, reference.md]
  character advancement: [narrator.md#between-games]
  how many items can I have: [characters.md#gear, characters.md#a-character-in-six-steps]
  does the GM roll dice: [action.md#beat-the-odds, action.md#opponents, narrator.md, reference.md]
  is a 5 good or bad: [action.md#beat-the-odds, action.md#bonus-and-penalty-dice, reference.md, index.md#your-first-roll]
  character motivation: [characters.md#drives, characters.md#a-character-in-six-steps]
basra:
  how many dice do I roll: [rolls.md#stat-rolls, characters.md#the-four-stats, reference.md]
  loot: [scenes.md#treasure, reference.md]
  classes: [characters.md#making-a-hero, characters.md#the-four-stats]
  what is a plot device: [scenes.md#opening-a-scene]
  who describes what happens after a roll: [rolls.md#stat-rolls, index.md, reference.md]
  can we surrender: [scenes.md#losing, reference.md]
you:
  can I dodge an attack: [combat.md#attacking-and-defending, reference.md#combat]
  do two skills stack: [checks.md#skills, reference.md]
  I missed by one: [checks.md#reading-the-die, reference.md]
  npcs: [combat.md#the-storytellers-characters]
  adventure ideas: [storyteller.md#story-starters, storyteller.md#making-an-adventure]
  players are stuck on a puzzle: [storyteller.md#running-it]
dungeon:
  do I roll to hit: [danger.md#fighting, reference.md#fighting]
  how does armor work: [danger.md#getting-hurt, reference.md#fighting]
  disadvantage: [danger.md#saves, reference.md]
  how do I earn xp: [below.md#ashore, reference.md#ashore]
  how do I stop being shaken: [below.md#conditions Shaken, below.md#the-tide Take a breather, gear.md#tools-and-supplies Rum, below.md#ashore Recover ashore, reference.md#tide]
  starting money: [mudlarks.md#1-roll-up]
  how long until the water comes back: [below.md#the-tide, below.md#swim-for-it, index.md, reference.md#tide]
playbook:
  assist another player: [moves.md Lend a hand, rules.md#working-together, reference.md Lend a hand]
  group roll: [rules.md#working-together, reference.md]
  break down a door: [moves.md Heave, axe.md Make a door, reference.md Heave]
  what happens at three complaints: [volunteers.md#the-company Summons, reference.md]
  when do I tick a clock: [gm.md#clocks, reference.md]
journal:
  what do spades do: [rules.md#a-day, reference.md]
  I don't know what to write: [rules.md#a-day If the page stays blank]
  can I skip a card: [rules.md#the-last-page A gentler road]
