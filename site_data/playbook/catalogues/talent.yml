# What an advance can buy. A move in moves.yml `needs` each, or it `adds` to a roll.
hold-the-roof: {playbook: axe, text: Be the pillar for as long as it takes.}
firebreak: {playbook: axe, text: Starve a fire by wrecking its dinner.}
leather-lungs:
  playbook: axe
  text: Resist with three dice.
  adds: [{to: resist, with: {size: 1}}]

long-jump: {playbook: ladder, text: Cross a gap that nobody could.}
by-the-collar: {playbook: ladder, text: Catch someone at the last moment.}
view-from-above:
  playbook: ladder
  text: Read the smoke with Nerve in place of Wits.
  adds: [{to: read_the_smoke, bonus: nerve - wits}]

old-flame: {playbook: coaxer, text: Find that you have met this fire before.}
swallow-it: {playbook: coaxer, text: Carry part of a fire away inside you.}
warm-voice:
  playbook: coaxer
  text: Add 1 when you offer terms.
  adds: [{to: offer_terms, bonus: 1}]
