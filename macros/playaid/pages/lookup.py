"""Finds what a macro names."""

from collections.abc import Mapping
from typing import TypeVar

from playaid.problems import Problem
from playaid.site import Page
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.model import Game

_Item = TypeVar("_Item")


class AlreadyReported(Exception):
    """Raised when a macro needs a game whose own problems have been told."""


class RefusedElsewhere(Refusal):
    """What a macro refuses for a fault in another file than its page."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


def game_named(page: Page, id: str = "") -> Game:
    site = page.site
    if not id and page.game:
        return page.game
    if id in site.broken or (site.broken and not id):
        raise AlreadyReported
    if not site.games and not site.broken:
        raise Refusal("This site has no game. Describe one in site_data/my-game/game.yml.")
    if not id:
        example = next(iter(site.games))
        raise Refusal(
            f'This page belongs to no game. Name one, as in "{example}/…", '
            f"or put `game: {example}` in the page's front matter."
        )
    return entry("game", site.games, id)


def game_and_key(page: Page, name: str) -> tuple[Game, str]:
    """Read `key` or `game/key`."""
    id, _, key = name.rpartition("/")
    return game_named(page, id), key


def entry(kind: str, entries: Mapping[str, _Item], key: str) -> _Item:
    if key not in entries:
        raise Refusal(f"There is no {kind} '{key}'. {suggest(str(key), entries)}")
    return entries[key]
