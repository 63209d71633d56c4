"""The list of the roll tables that were found, with the faults and the near misses."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple

from markdown import Markdown

from playaid.problems import Problem, line_with
from playaid.roll_tables.readings import Reading
from playaid.roll_tables.sections import heads_keys
from playaid_engine.game.model import Table

_FIRST_CELL = re.compile(r"<table\b.{0,500}?<t[hd]\b[^<>]*>(?:<\w+>)*([^<>]*)", re.I | re.S)
_IN_HTML = "A table in HTML does not roll. Write it in Markdown."

Placed = Callable[[int, str], Problem]
"""Gives a message its file and line."""


class Listed(NamedTuple):
    file: str
    line: int
    table: Table


@dataclass
class TableListing:
    """What is met again, as on a page that embeds another, is listed once."""

    problems: set[Problem] = field(default_factory=set)
    misses: set[Problem] = field(default_factory=set)
    """What looks like a roll table but stays ordinary, with what would mend it."""
    files: set[str] = field(default_factory=set)
    """Those that a build has rendered."""
    _found: dict[tuple[str, int, str], Table] = field(default_factory=dict)

    @property
    def tables(self) -> list[Listed]:
        every = (Listed(file, line, table) for (file, line, _), table in self._found.items())
        return sorted(every, key=lambda listed: listed[:2])

    def add(self, file: str, line: int, table: Table) -> None:
        self._found[file, line, repr(table)] = table

    def add_reading(self, reading: Reading, at_row: Placed, *, faults_fail: bool = True) -> None:
        for found in reading.found:
            place = at_row(found.header[0].row if found.header else 0, "")
            self.add(place.file, place.line, found.table)
        (self.problems if faults_fail else self.misses).update(at_row(*it) for it in reading.faults)
        self.misses.update(at_row(*it) for it in reading.misses)

    def add_html(self, md: Markdown, source: str, at_line: Placed) -> None:
        """The tables that were typed in HTML, and not those of macros."""
        for raw in map(str, md.htmlStash.rawHtmlBlocks):
            cell = _FIRST_CELL.search(raw)
            if cell and heads_keys(cell[1].strip()) and cell[0] in source:
                self.misses.add(at_line(line_with(source, cell[0]), _IN_HTML))

    def take(self, other: "TableListing", names: dict[str, str]) -> None:
        """What it has of those files, under their new names."""

        def renamed(told: Iterable[Problem]) -> Iterator[Problem]:
            return (Problem(names[it.file], it.line, it.message) for it in told if it.file in names)

        for file, line, table in other.tables:
            if file in names:
                self.add(names[file], line, table)
        self.problems.update(renamed(other.problems))
        self.misses.update(renamed(other.misses))


wanted: ContextVar[TableListing | None] = ContextVar("wanted", default=None)


@contextmanager
def listing_of_build() -> Iterator[TableListing]:
    """It is filled by the pages that are rendered meanwhile. Other builds trace no lines."""
    token = wanted.set(listing := TableListing())
    try:
        yield listing
    finally:
        wanted.reset(token)
