format: 1
name: Example
tagline: Small couriers, one long night
accent: "#1f5f8b"
credit: Made from Playaid's example game, which is yours to change.

checks:
  risk:
    name: Take a risk
    inputs:
      # On the play page, each number in the sheet's Knacks group becomes a button for this roll.
      knack: {type: number, default: 1, min: 0, max: 3, sheet: Knacks}
      helped: {type: switch, label: A friend helps}
    dice:
      pool: {count: 3 if helped else 2, sides: 6}
    keep: highest(pool, 2)
    total: sum(kept) + knack
    outcomes:  # The first that holds is the result.
      - name: First class
        when: total >= 10
        tone: good
        text: You do it, and nobody wakes.
      - name: Second class
        when: total >= 7
        text: You do it, but late, damp or noticed.
      - name: Return to sender
        tone: bad
        text: It goes wrong. Tick a trouble.
    flags:
      - {name: "Doubles: take a stamp", when: matches(kept) == 2}

sheet:
  name: {random: "[[names]]"}
  creature: {suggest: creatures}
  scurry: {type: number, group: Knacks, default: 1, min: 0, max: 3, help: "Run, climb, squeeze through."}
  snoop: {type: number, group: Knacks, default: 1, min: 0, max: 3, help: "Notice, track, read bad handwriting."}
  squeak: {type: number, group: Knacks, default: 1, min: 0, max: 3, help: "Charm, bluff, stand your ground."}
  satchel: {type: list, group: On the round, suggest: oddments, random: "[[oddments]]; [[oddments]]"}
  stamps: {type: counter, group: On the round, default: 2, help: Spend one to roll again.}
  troubles: {type: tags, group: On the round, options: [Soggy, Lost, Followed]}

terms:  # A mention of one of these words leads to the passage that explains it.
  knack: {page: couriers.md, also: [stat, skill]}
  stamp: {page: index.md#stamps-and-troubles, also: [reroll, luck]}

creation:
  - when: scurry + snoop + squeak != 3
    message: Share 3 points among your knacks. You have used {scurry + snoop + squeak}.
