format: 1
name: Tales of Basra
tagline: Tall tales of the Arabian Nights, told by forum post
accent: "#0f6b72"
system: basra
credit: >-
  Tales of Basra retells, in our own words, a forum game whose source names no title, author or
  licence; the title is ours. By our comparison its two charts derive from InSpectres by
  Jared A. Sorensen (Memento Mori).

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
        text: The player narrates. 2 success points.
        values: {points: 2}
      - name: Good
        when: kept == 5
        tone: good
        text: The player narrates. 1 success point.
        values: {points: 1}
      - name: Fair
        when: kept == 4
        tone: good
        text: "The player narrates: mostly good, with a drawback or a comic touch."
      - name: Not Great
        when: kept == 3
        tone: bad
        text: The GM narrates, and may invite the player to suggest one small upside.
      - name: Bad
        when: kept == 2
        tone: bad
        text: The GM narrates, or the player proposes something suitably bad.
      - name: Terrible
        when: kept == 1
        tone: bad
        text: The GM narrates, with dire results.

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
      - {name: Annoyed, when: kept == 4, text: One die less on the next stat roll., values: {annoyed: 1}}
      - {name: Stressed, when: kept == 3, tone: bad, text: Lose 1 die from a fitting stat.}
      - {name: Frazzled, when: kept == 2, tone: bad, text: "Lose 2 dice, from one fitting stat or from two."}
      - {name: Meltdown, when: kept == 1, tone: bad, text: Lose as many stat dice as penalty dice were rolled.}

sheet:
  name: {random: "[[names]]"}
  role:
    type: choice
    # Each role goes with the stat in the same place below. The first stat is for close combat.
    options: {fighter: Fighter, mage: Mage, rogue: Rogue, entertainer: Entertainer}
  athletics: {type: number, group: Stats, min: 0, max: 9, random: d5-1, help: "Strength, running, swimming, fighting."}
  wisdom: {type: number, group: Stats, min: 0, max: 9, random: d5-1, help: "Intellect, lore, rituals, lost scripts."}
  cunning: {type: number, group: Stats, min: 0, max: 9, random: d5-1, help: "Stealth, traps, theft, alertness, wayfinding."}
  social: {type: number, group: Stats, min: 0, max: 9, random: d5-1, help: "Persuading, haggling, fast talk, threats."}
  experience: {type: counter, default: 1, group: In play}
  annoyed: {type: counter, group: In play, help: Dice off the next stat roll.}
  description: {type: note, group: Story}
  personality: {type: note, group: Story}
  background: {type: note, group: Story}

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
