"""Turns what authors write in Markdown into HTML."""

import re

from markupsafe import escape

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


def with_credit(html: str, page: Page) -> str:
    """End a game's page with its credit, unless the page already gives it."""
    if page.game is None or escape(page.game.credit) in html:
        return html
    return html + str(render("credit", credit=page.game.credit))
