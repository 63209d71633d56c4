"""Reads a Markdown file, and the settings in its front matter."""

import re
from typing import Any

import yaml

from playaid.data.text import decode
from playaid.site import Page
from playaid_engine.errors import suggest

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*\n", re.S)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def open_page(page: Page, path: str, content: bytes) -> None:
    """Give a page its source, game and switches. `path` is from the docs folder."""
    page.source = decode(content)
    meta = _front_matter(page.source)
    page.macros = _switch(page, meta, "macros", page.macros)
    page.dice = _switch(page, meta, "dice", page.dice)
    page.game = page.site.game_of(path, meta)
    if page.game:
        page.site.with_pages.add(page.game.id)
    # A page without macros may come from another tool, in which `game` means something else.
    if page.macros and "game" in meta and (game := str(meta["game"])) not in page.site.games:
        message = f"There is no game '{game}'. {suggest(game, page.site.games)}"
        page.report(_line_of(page, "game"), message)


def _front_matter(source: str) -> dict[str, Any]:
    """As in MkDocs, a block that is not a YAML mapping is part of the text."""
    block = _FRONT_MATTER.match(source)
    try:
        meta = yaml.load(block[1], _LOADER) if block else None
    except yaml.YAMLError:
        return {}
    return meta if isinstance(meta, dict) else {}


def _switch(page: Page, meta: dict[str, Any], key: str, default: bool) -> bool:
    word = str(meta.get(key, default)).lower()
    if word not in _SWITCH:
        page.report(_line_of(page, key), f"Write `{key}: true` or `{key}: false`.")
    return _SWITCH.get(word, default)


def _line_of(page: Page, key: str) -> int:
    return page.source.count("\n", 0, page.source.find(f"\n{key}") + 1) + 1
