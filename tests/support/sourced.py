"""A game whose kinds have sources, loaded with its book."""

from textwrap import dedent

import yaml

from playaid.data.loader import load_site
from tests.support.sites import CONFIG, write_site

CREATURE = {"hp": {"type": "track"}, "armour": {"type": "number"}}
STAT_LINE = ["{hp} HP", "{armour} Armour"]


def sourced(root, source, pages, fields=CREATURE, dialect="", files=(), game=(), **kind):
    """The site of a game `g` with one kind, `beast`. `pages` go by their paths from docs/."""
    kinds = {"beast": {"fields": fields, "source": source, **kind}}
    game = {"name": "G", **dict(game)}
    game["kinds"] = kinds | game.get("kinds", {})
    written = {"site_data/g/game.yml": yaml.safe_dump(game, sort_keys=False, allow_unicode=True)}
    written |= {f"docs/{path}": dedent(text).lstrip("\n") for path, text in pages.items()}
    written |= {f"site_data/g/{path}": text for path, text in dict(files).items()}
    written["mkdocs.yml"] = CONFIG + (f"      dialect: {dialect}\n" if dialect else "")
    return load_site(write_site(root, written))


def beasts(site, *keys):
    """By id: the values of those keys, with None for each that is left to its default."""
    assert not site.problems, site.problems
    entries = site.games["g"].kinds["beast"].entries
    return {id: tuple(map(entry.get, keys)) for id, entry in entries.items()}


def notes(site):
    return [str(note) for report in site.sources for note in report.notes]
