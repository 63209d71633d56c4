"""One build's games, pages and problems. Nothing here knows about MkDocs."""

import hashlib
import json
import posixpath
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Any

from playaid.problems import Problem
from playaid_engine.model import Game

ASSETS = "assets/playaid"


@dataclass
class Site:
    games: dict[str, Game] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    """The source of each game's own `rules.py`."""
    problems: list[Problem] = field(default_factory=list)
    broken: set[str] = field(default_factory=set)
    """Games left out for their problems. Naming one is no further problem."""
    data: dict[str, str] = field(default_factory=dict)
    """JSON for widgets to fetch, by its path under `ASSETS`."""
    play_pages: dict[str, str] = field(default_factory=dict)
    """For each game that has one, the address of its play page from the site's root."""
    rollers: dict[str, tuple[str, Container[str]]] = field(default_factory=dict)
    """Stored answers already published: their path, and the cases that they cover."""
    printing: bool = True
    with_pages: set[str] = field(default_factory=set)
    """The games that own a page. Any other is only an illustration in someone else's."""

    def prints(self, game: Game) -> bool:
        return self.printing and game.id in self.with_pages

    def publish(self, data: object) -> str:
        """Store JSON under a name made of its content, so that pages share it."""
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        path = f"data/{hashlib.sha256(text.encode()).hexdigest()[:16]}.json"
        self.data[path] = text
        return path

    def game_of(self, path: str, meta: Mapping[str, Any]) -> Game | None:
        """The game named in a page's front matter, or by its top folder, or the site's only one."""
        named = self.games.get(str(meta.get("game", path.partition("/")[0])))
        if named is None and len(self.games) == 1:
            return next(iter(self.games.values()))
        return named


@dataclass
class Page:
    """A Markdown page that is being rendered."""

    site: Site
    file: str = "docs/index.md"
    """As problems name it."""
    url: str = ""
    """From the site's root: `fu/action/` or `fu/action.html`."""
    source: str = ""
    """The whole file, front matter included, with LF line ends."""
    game: Game | None = None
    macros: bool = True
    dice: bool = True
    """Dice written in the text can be tapped."""

    def report(self, line: int, message: str) -> None:
        self.site.problems.append(Problem(self.file, line, message))

    def link(self, url: str) -> str:
        """The way from this page to an address given from the site's root."""
        path = posixpath.relpath(f"/{url}", f"/{posixpath.dirname(self.url)}")
        return f"{path}/" if url.endswith("/") or not url else path
