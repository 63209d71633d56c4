"""A small book whose creatures and gear stand only in its pages, and its buttons that add them."""

import re

GAME = """\
name: Marsh
sheet:
  name: {}
  calling: {type: choice, of: calling}
  pack: {type: list, of: item}
characters:
  wren: {name: Wren, calling: reeve}
kinds:
  calling: {entries: {reeve: {}, eeler: {}}}
  item:
    fields: {cost: {type: number}}
    source: {table: gear.md#For sale, keys: {name: Item}}
  creature:
    fields: {hp: {type: track, label: HP}}
    source: {sections: beasts.md#The list, read: ["{hp} HP"]}
moves:
  strike:
    asks: {foe: {type: choice, among: creature}}
    roll: d6
    effects: [{lose: foe.hp, by: total}]
"""
BEASTS = """\
# Beasts

Keep to the duckboards after dark.

## The list

### Heron ghost

Tall, grey and patient, it has 3 HP.

### Bog hound

It hunts by the sound of wading. A grown one has **7 HP**, and never comes alone.
"""
_ROWS = "".join(f"| Tool {number} | {number + 1} |\n" for number in range(60))
FILES = {
    "site_data/marsh/game.yml": GAME,
    "docs/play.md": "# Play\n\n{{ play() }}\n",
    "docs/callings.md": '# Callings\n\n{{ entries("calling") }}\n',
    "docs/gear.md": f"# Gear\n\n## For sale\n\n| Item | Cost |\n|---|---|\n{_ROWS}",
    "docs/beasts.md": BEASTS,
}


def add(scope, name):
    return scope.get_by_role("link", name=re.compile(f"^Add to .*: {name}$"))


def notice(page):
    return page.locator(".pa-additions")
