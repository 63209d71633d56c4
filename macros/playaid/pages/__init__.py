"""Turns what authors write in Markdown into HTML."""

import re

from markupsafe import escape

from playaid.pages.colours import accents
from playaid.pages.rendering import render
from playaid.site import Page
from playaid_engine.model import Game

_PLAY = re.compile(
    r"""^ {0,3}\{\{\s*play\(\s*(?:\w+\s*=\s*)?["']?([\w-]*)["']?\s*\)\s*\}\}""", re.M
)
_FENCED = re.compile(r"^[ \t]*(`{3,}|~{3,}).*?^[ \t]*\1", re.M | re.S)


def play_games(source: str, default: Game | None) -> list[str]:
    """The games whose play page this is, known before any page is rendered."""
    if "play(" not in source:
        return []
    named = _PLAY.findall(_FENCED.sub("", source))
    return [game for name in named if (game := name or (default.id if default else ""))]


def frame(html: str, page: Page) -> str:
    """Give a game's page its colour and its credit."""
    if page.game is None:
        return html
    credit = "" if escape(page.game.credit) in html else page.game.credit
    return html + str(render("frame", accents=accents(page.game.accent), credit=credit))
