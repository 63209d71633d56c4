"""Entries that are the front matter of a page each, which says `kind: creature`."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from playaid.data.entry_spelling import kind_named, slug
from playaid.data.files.front_matter import front_matter
from playaid.data.files.nodes import Node
from playaid.memo import remembered
from playaid.page_reading.notes import SWITCHES, Note
from playaid.page_reading.pages import PageReader
from playaid.page_reading.text import real_lines, unfenced
from playaid.problems import Problem
from playaid_engine.game.model import Game

_PAGES_OWN = {
    *("kind", "id", "game", "macros", "dice", "print"),
    *("title", "description", "subtitle", "template", "hide", "search", "status", "tags"),
    *("aliases", "cssclasses", "author", "authors", "date", *SWITCHES),
}
"""Settings of ours, of MkDocs and of editors. A field of the same name comes first."""
_HEADING = re.compile(r"^# +([^{\n]+?) *$", re.MULTILINE)


@dataclass(frozen=True)
class EntryPage:
    path: str
    """From docs/."""
    settings: dict[str, Node]
    heading: str
    slips: list[Problem]
    notes: list[Problem]

    @property
    def kind(self) -> Node:
        return self.settings["kind"]

    @property
    def game(self) -> str:
        named = self.settings.get("game")
        return str(named.value) if named else self.path.partition("/")[0]

    @property
    def id(self) -> str:
        if (given := self.settings.get("id")) and isinstance(given.value, str):
            return given.value
        path = PurePosixPath(self.path)
        return slug(path.parent.name if path.match("*/index.md") else path.stem)

    def kind_in(self, game: Game) -> str:
        return kind_named(game, str(self.kind.plain()))

    def entry(self, fields: Collection[str]) -> Node:
        file, line = self.kind.file, self.kind.line
        values = {k: v for k, v in self.settings.items() if k in fields or k not in _PAGES_OWN}
        if not any(key.lower() == "name" for key in values):
            values["name"] = self.settings.get("title") or Node(file, line, self.heading or None)
        return Node(file, line, values | {"page": Node(file, line, self.path)})


def entry_pages(reader: PageReader) -> Iterator[EntryPage]:
    """Whatever is wrong with a page as a page is told when it is rendered."""
    return filter(None, (_page(note) for note in reader.pages() if "kind" in note.settings))


def _page(note: Note) -> EntryPage | None:
    def read() -> EntryPage | None:
        front = front_matter(note.front, note.file)
        if "kind" not in front.settings:
            return None
        body = "\n".join(line for _, line in real_lines(unfenced(note.text)))
        heading = _HEADING.search(body)
        title = heading[1] if heading else ""
        return EntryPage(note.path, front.settings, title, front.warnings, front.notes)

    return remembered(read, note.path, note.file, note.front, note.text)
