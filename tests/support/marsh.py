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
    entries: {tool-3: {}, tool-4: {}}
  creature:
    fields: {hp: {type: track, label: HP}}
    entries: {hound: {name: Bog hound, hp: 7, page: "beasts.md#bog-hound"}}
"""
FILES = {
    "site_data/marsh/game.yml": GAME,
    "docs/play.md": "# Play\n\n{{ play() }}\n",
    "docs/callings.md": '# Callings\n\n{{ entries("calling") }}\n',
    "docs/gear.md": '# Gear\n\n{{ catalogue("item") }}\n',
    "docs/beasts.md": "# Beasts\n\n### Bog hound\n\nIt hunts by the sound of wading.\n\n"
    '{{ entries("creature") }}\n',
}


def add(scope, name):
    return scope.get_by_role("link", name=re.compile(f"^Add to .*: {name}$"))


def notice(page):
    return page.locator(".pa-additions")
