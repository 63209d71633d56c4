"""The roll tables in a Markdown or CSV file that is read on its own, outside any site."""

import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from playaid.data.game_tables.from_csv import read_sheet
from playaid.data.game_tables.keyless_lists import compile_list, has_weights
from playaid.page_reading.decoding import read_text
from playaid.page_reading.pages import lone_page
from playaid.problems import Problem, Unreadable
from playaid.roll_tables.card_keys import Deckbox
from playaid.roll_tables.die_names import Above
from playaid.roll_tables.finder import Finder, Spot
from playaid.roll_tables.grid import read_grid
from playaid.roll_tables.rollable import AFTER_INLINE, prepare
from playaid.roll_tables.sections import heads_keys
from playaid.roll_tables.tappable_dice import TimesSign
from playaid_engine.dice.spelling import spelling_in_use
from playaid_engine.game.fields import titled
from playaid_engine.game.model import Table

_EXTENSIONS = (
    *("admonition", "attr_list", "footnotes", "md_in_html", "tables"),
    *("pymdownx.details", "pymdownx.superfences", "pymdownx.tabbed"),
)
_FIRST_CELL = re.compile(r"<table\b.{0,500}?<t[hd]\b[^<>]*>(?:<\w+>)*([^<>]*)", re.I | re.S)
_IN_HTML = "A table in HTML does not roll. Write it in Markdown."
_NO_KEYS = (
    "These rows have no keys. Give them a column headed with a die, such as 'd6', or put the "
    "file in a game's tables/ folder, where it is a list under its first row."
)


class Listed(NamedTuple):
    file: str
    line: int
    table: Table


def tables_in(
    path: Path, notes: list[Problem], misses: list[Problem]
) -> Iterator[Listed | Problem]:
    """`misses` gets what looks like a roll table but stays ordinary, with what would mend it."""
    file = path.as_posix()
    try:
        if path.suffix.lower() in (".csv", ".tsv"):
            yield from _in_sheet(read_text(path, file, notes), file, notes, misses)
        elif note := lone_page(path, notes):
            yield from _in_markdown(note.for_readers(), file, misses)
    except Unreadable as error:
        yield Problem(file, error.line, error.message)


def _in_sheet(
    text: str, file: str, notes: list[Problem], misses: list[Problem]
) -> Iterator[Listed | Problem]:
    sheet = read_sheet(text, file)
    notes += sheet.notes
    reading = read_grid(sheet.rows, Above())
    yield from (Listed(file, sheet.lines[it.header[0].row], it.table) for it in reading.found)
    yield from (Problem(file, sheet.lines[row], message) for row, message in reading.faults)
    if not (reading.found or reading.faults) and has_weights(sheet.rows):
        name, problems = titled(Path(file).stem), list[Problem]()
        if written := compile_list(name, sheet.rows, sheet.lines, file, problems):
            notes += written.notes
            yield Listed(file, written.lines[0], written.table)
        yield from problems
    elif sheet.rows and not (reading.found or reading.faults or reading.misses):
        misses.append(Problem(file, sheet.lines[0], _NO_KEYS))
    else:
        misses += (Problem(file, sheet.lines[row], message) for row, message in reading.misses)


def _in_markdown(text: str, file: str, misses: list[Problem]) -> Iterator[Listed | Problem]:
    read = read_markdown(text, (), Deckbox())
    for spot in read.spots:
        for found in spot.reading.found:
            row = found.header[0].row if found.header else 0
            yield Listed(file, read.line(spot, row), found.table)
        for row, message in spot.reading.faults:
            yield Problem(file, read.line(spot, row), message)
        misses += (Problem(file, read.line(spot, row), told) for row, told in spot.reading.misses)
    for raw in map(str, read.md.htmlStash.rawHtmlBlocks):
        if (cell := _FIRST_CELL.search(raw)) and heads_keys(cell[1].strip()):
            misses.append(Problem(file, text.count("\n", 0, text.find(cell[0])) + 1, _IN_HTML))


class MarkdownTables(Treeprocessor):
    """The tables and lists of one file, once Markdown has gone through it."""

    def __init__(self, md: Markdown, text: str, finder: Finder) -> None:
        super().__init__(md)
        self._text, self._finder, self._lines = text, finder, prepare(md)
        self.spots: list[Spot] = []

    def run(self, root: Element) -> None:
        self.spots = list(self._finder.spots(root))

    def line(self, spot: Spot, row: int) -> int:
        return self._lines.line(self._text, *spot.place(row))


def read_markdown(text: str, ids: Container[str], decks: Deckbox) -> MarkdownTables:
    """`text` has no front matter. `ids` are those of the tables that it may call."""
    md = Markdown(extensions=_EXTENSIONS)
    tables = MarkdownTables(md, text, Finder(md, ids, decks))
    md.treeprocessors.register(tables, "playaid-collect", AFTER_INLINE)
    md.inlinePatterns.register(TimesSign(lambda: True, spelling_in_use()), "playaid-times", 75)
    try:
        md.convert(text)
    except RecursionError:
        raise Unreadable(1, "This file's lists or quotes are nested too deeply.") from None
    return tables
