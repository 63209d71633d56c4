# The moves are in moves.yml. Each playbook is the front matter of its own page, in docs/.
name: Bell & Bucket
tagline: A fire company, in a city where every fire wants something
emblem: full-metal-bucket-handle
accent: "#a8480f"

checks:
  move:
    name: Make a move
    inputs:
      stat: {type: number, default: 1, min: -3, max: 6}
      push: {type: switch, label: Push for a third die}
    dice:
      pool: {count: 2 + push}
    keep: highest(pool, 2)
    total: sum(kept) + stat
    values:
      missed: total <= 6
    outcomes:
      - {name: Clean, when: total >= 10, roll: 10+, tone: good, text: You do it.}
      - {name: Singed, when: not missed, roll: 7–9, text: "You do it, at a price."}
      - {name: Burnt, roll: 6 or less, tone: bad, text: "It goes wrong, and you mark experience."}
  resist:
    name: Stress from resisting
    inputs:
      size: {type: number, label: Dice, default: 2, min: 2, max: 3}
    dice:
      pool: {count: size}
    keep: highest(pool)
    total: 6 - kept

sheet:
  name: {suggest: names}
  playbook: {type: choice, of: playbook}
  by_day: {label: By day, suggest: trades}
  brawn: &stat {type: number, group: Stats, min: -1, max: 3}
  nerve: *stat
  wits: *stat
  heart: *stat
  stress: {type: track, max: 9, start: 0, look: boxes}
  harm: {type: track, max: 3, start: 0, look: boxes, help: At 3 you are down.}
  edge: {type: counter, max: 2, fleeting: true, help: "Added to your next roll with a stat."}
  experience: {type: counter, help: An advance costs 3.}
  talents: {type: list, of: talent, where: it.playbook == playbook and it not in talents}
  scars: {type: list, help: The third is your last.}

layout: # What shows above the moves. A list inside the list is a row of columns.
  first: [Stats, [stress, harm], [edge, experience]]

table: # The company's sheet. What is not `by: anyone` is the GM's to change by hand.
  name: {label: Company, default: The Ninth Ward Volunteers, by: anyone}
  pride: {type: choice, of: pride, by: anyone}
  goodwill: {type: track, max: 5, start: 1, look: dots}
  complaints: {type: track, max: 3, start: 0, look: boxes}
  fires: {type: list, label: Fires put out, by: anyone}

adds: # What changes a roll, although no move mentions it. Talents have more.
  - {to: move, label: Edge, when: edge, bonus: edge}
  - {to: talk_them_round, label: Spend goodwill for, offered: true, when: goodwill, bonus: 1, cost: [{lose: goodwill}]}

kinds:
  playbook: {}
  pride: {}
  temper: # A line of stats, for one playbook.
    fields:
      playbook: {}
      brawn: {type: number}
      nerve: {type: number}
      wits: {type: number}
      heart: {type: number}
  talent:
    fields:
      playbook: {}
  clock:
    fields:
      filled: {type: track, label: Segments, start: 0, look: clock}
    entries:
      four: {name: Clock of 4, filled: 4}
      six: {name: Clock of 6, filled: 6}
      eight: {name: Clock of 8, filled: 8}

steps: [choose_playbook, choose_temper, choose_talent]

terms:
  move: {page: rules.md#making-a-move, linked: no, also: [check, skill check, test, action roll, 2d6]}
  stat: {page: rules.md#making-a-move, also: [attribute, ability score, modifier]}
  Brawn: {page: rules.md#making-a-move, also: [strength]}
  Nerve: {page: rules.md#making-a-move, also: [courage, cool]}
  Wits: {page: rules.md#making-a-move, also: [intelligence, sharp]}
  Heart: {page: rules.md#making-a-move, also: [charisma]}
  clean: {page: rules.md#making-a-move, linked: no, also: [full success, strong hit]}
  singed: {page: rules.md#making-a-move, also: [partial success, weak hit, mixed success, success at a cost]}
  burnt: {page: rules.md#making-a-move, also: [miss, failure, failed roll]}
  edge: {page: rules.md#making-a-move, also: [forward, bonus, advantage, momentum]}
  All together: {page: rules.md#working-together, also: [group action, group roll, teamwork, leader]}
  brave it: {page: moves.md#move-brave_it, also: [defy danger, act under fire, face danger, dodge]}
  heave: {page: moves.md#move-heave, also: [force a door, smash, feat of strength]}
  douse: {page: moves.md#move-douse, also: [attack, extinguish, hose, combat]}
  read the smoke:
    page: moves.md#move-read_the_smoke
    also: [perception, investigate, search, discern realities, read a situation, insight]
  talk them round: {page: moves.md#move-talk_them_round, also: [persuade, convince, manipulate, parley]}
  offer terms: {page: moves.md#move-offer_terms, also: [negotiate, bargain, put out a fire for good, win]}
  lend a hand: {page: moves.md#move-lend_a_hand, also: [assist, aid, support]}
  stress: {page: rules.md#stress, also: [strain, fatigue, sanity]}
  push: {page: rules.md#stress, also: [push yourself, extra die, boost a roll, reroll]}
  resist:
    page: rules.md#move-resist
    also: [resistance roll, saving throw, avoid harm, armour, cancel a consequence]
  crack: {page: rules.md#move-crack, linked: no, also: [stress out, full stress, breakdown, panic]}
  scar: {page: rules.md#move-crack, also: [trauma, retire, retirement]}
  harm: {page: rules.md#harm, also: [hit points, HP, health]}
  down: {page: rules.md#harm, linked: no, also: [death, dying, knocked out, unconscious, incapacitated]}
  experience: {page: rules.md#afterwards, also: [XP, experience points]}
  breakfast:
    page: rules.md#move-stand_down
    also: [downtime, long rest, end of session, clear stress, refresh]
  advance: {page: rules.md#move-advance, also: [level up, new talent, improvement]}
  volunteer:
    page: volunteers.md
    linked: no
    also: [character creation, make a character, new character, player character, PC]
  playbook: {page: volunteers.md, also: [class, archetype, role]}
  talent: {page: volunteers.md, also: [feat, special ability, perk, playbook move]}
  Axe: axe.md
  Ladder: ladder.md
  Coaxer: coaxer.md
  swing: {page: axe.md, linked: no, also: [break through a wall]}
  line: {page: ladder.md, linked: no, also: [rope]}
  favour: {page: coaxer.md, also: [favor]}
  company: {page: volunteers.md#the-company, linked: no, also: [crew, party, team, crew sheet]}
  goodwill: {page: volunteers.md#the-company, also: [reputation, rep, standing, fame]}
  complaint: {page: volunteers.md#the-company, also: [heat, wanted level, property damage]}
  pride: {page: volunteers.md#the-company, also: [crew upgrade, crew ability, company asset]}
  GM: {page: gm.md, linked: no, also: [game master, MC, DM, referee, running the game]}
  GM's moves: {page: gm.md#what-to-say, linked: no, also: [hard move, soft move, consequences, complications]}
  clock: {page: gm.md#clocks, also: [countdown, timer, progress clock, front, threat]}
  segment: {page: gm.md#clocks, also: [tick]}
  ready-made volunteer:
    page: volunteers.md#ready-to-go
    linked: no
    also: [pregens, premade characters, example characters]
  first adventure:
    page: dead-letters.md
    linked: no
    also: [sample adventure, starter adventure, ready-made adventure, one-shot]
  basic moves: {page: moves.md, linked: no, also: [list of moves, what you can do]}
