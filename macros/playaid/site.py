"""One build's games, pages and problems. Nothing here knows about MkDocs."""

import hashlib
import json
import posixpath
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import unquote

from playaid.blocks import Block
from playaid.entry_places import EntryPlace, SourceReport
from playaid.languages import spelling_of
from playaid.pictures import BookFiles, Mention, Picture
from playaid.problems import Problem, SourceLines
from playaid_engine import limits
from playaid_engine.dice.spelling import Spelling, spelt
from playaid_engine.game.model import Game
from playaid_engine.words import Translation, speaking

ASSETS = "assets/playaid"


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class BookTerm(NamedTuple):
    """One of a game's `terms`."""

    name: str
    also: tuple[str, ...]
    address: str
    """From the site's root: `/dungeon/danger/#getting-hurt`."""
    link: str = ""
    """The same, from docs/: `dungeon/danger.md#getting-hurt`."""
    unless: tuple[str, ...] = ()
    linked: bool = True
    file: str = ""
    line: int = 1

    @property
    def path(self) -> str:
        return self.link.partition("#")[0]


@dataclass
class Site:
    games: dict[str, Game] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    """The source of each game's own `rules.py`."""
    script_lines: dict[str, dict[str, SourceLines]] = field(default_factory=dict)
    """Where the parts of each game's scripts were written, by its id and their keys."""
    terms: dict[str, list[BookTerm]] = field(default_factory=dict)
    """Those of each game, by its id."""
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    """What an author should look at, but which fails no build."""
    broken: set[str] = field(default_factory=set)
    """Games left out for their problems. Naming one is no further problem."""
    data: dict[str, str] = field(default_factory=dict)
    """JSON for widgets to fetch, by its path under `ASSETS`."""
    play_pages: dict[str, str] = field(default_factory=dict)
    """For each game that has one, the address of its play page from the site's root."""
    references: dict[str, str] = field(default_factory=dict)
    """Likewise, the address of its quick reference."""
    print_pages: dict[str, str] = field(default_factory=dict)
    """Likewise, the address of the page that offers its PDFs."""
    addresses: dict[str, str] = field(default_factory=dict)
    """Each file's address from the site's root, by its path from docs/."""
    unpublished: set[str] = field(default_factory=set)
    """The paths from docs/ of the pages and files that are kept back though they are named."""
    links: dict[str, str] = field(default_factory=dict)
    """The links within the site that games' data holds, each with its `address`."""
    title_pages: dict[str, str] = field(default_factory=dict)
    """Likewise, the address of its first page. They are in the order of the navigation."""
    entry_pages: dict[str, tuple[str, str, str]] = field(default_factory=dict)
    """The game, kind and id of the entry in a page's front matter, by its path from docs/."""
    entry_places: dict[str, list[EntryPlace]] = field(default_factory=dict)
    """The entries that sources have read from each page, by its file."""
    quoted_pages: set[str] = field(default_factory=set)
    """The paths from docs/ of the pages that games or stat blocks take words from."""
    passages: set[tuple[str, str]] = field(default_factory=set)
    """The file and the bare words of each passage that is a text in a game's data."""
    sources: list[SourceReport] = field(default_factory=list)
    stat_blocks: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    """For `game/kind/id` and `game/kind`, each page that shows them, and the `where` it gives."""
    mentions: list[Mention] = field(default_factory=list)
    pictures: dict[tuple[str, str], Picture] = field(default_factory=dict)
    """What was found for each mention, by its game's id and what it says."""
    book_files: dict[str, dict[str, BookFiles]] = field(default_factory=dict)
    """By their game's id, and their key under its `book`."""
    language: str = "en"
    translations: dict[str, Translation | None] = field(default_factory=dict)
    """Our words in its language and in those of its games. None stands for English."""
    edition: str = ""
    """Where the site is built once for each language: this one's, unless it is the first."""
    printing: bool = True
    most_runs: int = limits.RUNS
    """Of a playtest whose figures are not remembered. A check or a preview waits for only a few."""
    relays: list[str] = field(default_factory=list)
    """The brokers at which a live table's devices meet."""
    dialect: str = ""
    """The tool that its pages are written for, if that is not MkDocs."""
    with_pages: set[str] = field(default_factory=set)
    """The games that own a page. Any other is only an illustration in someone else's."""
    drawn: "Page | None" = None
    """The page that the theme is drawing. It may quote others, as a blog's index does."""

    def language_of(self, game: Game | None) -> str:
        return (game and game.language) or self.language

    @contextmanager
    def speaking(self, game: Game | None) -> Iterator[None]:
        """Our words and the author's dice, as a game's pages have them, or else the site's."""
        translation = self.translations.get(self.language_of(game))
        with speaking(translation), spelt(spelling_of(self.language, game)):
            yield

    def prints(self, game: Game) -> bool:
        return self.printing and game.id in self.with_pages

    def address(self, link: str) -> str:
        """`rules.md#hurt` is at `/rules/#hurt`. Empty if docs/ has no such file."""
        path, mark, anchor = link.partition("#")
        url = self.addresses.get(posixpath.normpath(unquote(path).lstrip("/")))
        return (
            "" if url is None else f"/{url.replace('(', '%28').replace(')', '%29')}{mark}{anchor}"
        )

    def uses_icons(self, game: Game) -> bool:
        return any(each.is_icon for (id, _), each in self.pictures.items() if id == game.id)

    def publish(self, data: object, path: str = "") -> str:
        """Store JSON, by default under a name made of its content, so that pages share it."""
        return self.publish_json(as_json(data), path)

    def publish_json(self, text: str, path: str = "") -> str:
        path = path or f"data/{hashlib.sha256(text.encode()).hexdigest()[:16]}.json"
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
    path: str = "index.md"
    """From docs/, as links name it."""
    url: str = ""
    """From the site's root: `fu/action/` or `fu/action.html`."""
    source: str = ""
    """The whole file but for its comments, front matter included, with LF line ends."""
    game: Game | None = None
    macros: bool = True
    dice: bool = True
    """Dice written in the text can be tapped."""
    terms: bool = True
    """Mentions of its game's terms are linked."""
    title: str = ""
    html: str = ""
    """As Markdown and all plugins have left it. Like the title, it is set once all pages are."""
    blocks: list[Block] = field(default_factory=list)
    """What its macros gave, by the numbers that mark them in its HTML."""
    origins: list[tuple[str, int]] = field(default_factory=list)
    """The file and line that each line of `source` came from."""

    def problem(self, line: int, message: str) -> Problem:
        """`line` is one of `source`."""
        is_traced = 0 < line <= len(self.origins)
        file, line = self.origins[line - 1] if is_traced else (self.file, line)
        return Problem(file, line, message)

    @property
    def spelling(self) -> Spelling:
        return spelling_of(self.site.language, self.game)

    def speaking(self) -> AbstractContextManager[None]:
        return self.site.speaking(self.game)

    def report(self, line: int, message: str) -> None:
        self.site.problems.append(self.problem(line, message))

    def note(self, line: int, message: str) -> None:
        self.site.notes.append(self.problem(line, message))

    def warn(self, line: int, message: str) -> None:
        """A problem, except in a book that was written for another tool, which must still build."""
        (self.note if self.site.dialect else self.report)(line, message)

    def link(self, url: str) -> str:
        """The way from this page to an address given from the site's root."""
        shown_on = self.site.drawn or self
        path = posixpath.relpath(f"/{url}", f"/{posixpath.dirname(shown_on.url)}")
        return f"{path}/" if url.endswith("/") or not url else path
