name: South with an Elephant
tagline: A journal of a long walk, for one player and 52 cards
emblem: elephant
accent: "#4d5f80"

solo: true

decks:
  cards: {by_hand: false} # Only a move draws, so no day is lost or comes twice.

cards: # The deck on paper, with each day's prompt on its card.
  cards: {name: The days, back: elephant}

sheet:
  name: {label: Your name, suggest: walkers}
  job: {label: In the circus you were, suggest: jobs}
  elephant: {label: Her name, suggest: elephants}
  journal:
    type: journal
    default:
      - The tents are sold and the wagons have gone. Why were you the one who stayed?
  road: {type: track, max: 12, start: 0, look: boxes, help: Fill it to arrive.}
  winter: {type: track, max: 6, start: 0, look: clock, help: "When it is full, the road closes."}
  trust: {type: track, max: 5, start: 1, look: dots, help: "At the end, 3 or more is a bond."}
  finished: {type: switch, when: finished}

layout:
  first: [road, [winter, trust]]

moves:
  walk:
    name: Walk another day
    text: Draw a card, move the track of its suit, and **write the day down**.
    when: road < road.max and winter < winter.max
    roll: {table: days}
    effects:
      - {add: journal, text: "{card}: {result}"}
      - {gain: trust, when: suit == 'Hearts'}
      - {gain: road, when: suit == 'Diamonds'}
      - {gain: road, by: 2, when: suit == 'Clubs'}
      - {gain: winter, by: "2 if rank in ['J', 'Q', 'K'] else 1", when: suit == 'Spades'}

  redraw:
    name: Draw another day
    text: When you **draw a day that you do not want**, put it back and draw again.
    amends: walk # It takes back what that did.
    anew: all
    rare: true

  march:
    name: March through the night
    text: When you **ask more of her than is fair**, spend 1 Trust to gain 1 Road.
    after: walk # So it is offered once a day.
    when: trust and road < road.max and winter < winter.max
    cost: [{lose: trust}]
    roll: {table: nights}
    effects:
      - {add: journal, text: "That night: {result}"}
      - {gain: road}

  finish:
    name: Write the last page
    text: When **Road or Winter is full**, the walk is over.
    when: not finished and (road == road.max or winter == winter.max)
    values:
      arrived: road == road.max
      bond: trust >= 3
    outcomes:
      The open gate:
        when: arrived and bond
        tone: good
        text: &open-gate >-
          You arrive, and there are others of her kind among the orange trees. She goes halfway to
          them, then comes back for you. How do you tell her that she may go?
        effects: [{add: journal, text: *open-gate}]
      Delivered:
        when: arrived
        text: &delivered >-
          You arrive, and she walks through the gate without looking round. Someone hands you a
          receipt. What had you meant to say, and where do you go now?
        effects: [{add: journal, text: *delivered}]
      Wintering:
        when: bond
        tone: good
        text: &wintering >-
          Snow shuts the road. Someone from these pages has a barn, and a whole village brings
          blankets. It is spring as you write. Why have the two of you not left?
        effects: [{add: journal, text: *wintering}]
      Tracks in the snow:
        tone: bad
        text: &tracks >-
          Snow shuts the road. In the morning her rope is lying coiled, and her tracks lead south.
          Years later you hear a story about an elephant. What is it, and do you believe it?
        effects: [{add: journal, text: *tracks}]
    effects: [{set: finished, to: true}]

characters:
  ines: {name: Ines Varga, job: the ticket seller, elephant: Duchess}
  osip: {name: Osip Bell, job: the second-best clown, elephant: Mrs Plum}

terms:
  Road: {page: rules.md#setting-out, also: [progress, distance, miles]}
  Winter: {page: rules.md#setting-out, also: [clock, timer, countdown, time limit]}
  Trust: {page: rules.md#setting-out, also: [bond, relationship, friendship, loyalty]}
  track:
    page: rules.md#setting-out
    linked: no
    also: [stats, meters, setup, character creation, starting values]
  joker: {page: rules.md#setting-out, linked: no, also: [deck]}
  day: {page: rules.md#a-day, linked: no, also: [turn, round, draw a card, journal entry]}
  suit: {page: rules.md#a-day, also: [face card, court card]}
  prompt: {page: days.md, linked: no, also: [oracle, card meanings]}
  blank page: {page: rules.md#a-day, linked: no, also: [writer's block, stuck, what to write]}
  march:
    page: rules.md#marching-through-the-night
    also: [forced march, push on, hurry, go faster, travel at night]
  ending:
    page: rules.md#the-last-page
    linked: no
    also: [game over, win, lose, victory, epilogue, end of the game]
  last page: {page: rules.md#the-last-page, also: [play again, restart, new game]}
  gentler road:
    page: rules.md#the-last-page
    linked: no
    also: [safety tools, X-card, skip a card, redraw, animal harm]
  odds: {page: rules.md#is-it-worth-marching, linked: no, also: [chance of winning, probability, strategy]}
  what you need: {page: index.md, linked: no, also: [materials, number of players, playing time]}
