"""The roll tables in a Markdown or CSV file that is read on its own, outside any site."""

from collections.abc import Container
from functools import partial
from pathlib import Path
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
from playaid.roll_tables.listing import TableListing
from playaid.roll_tables.rollable import AFTER_INLINE, prepare
from playaid.roll_tables.tappable_dice import TimesSign
from playaid_engine.dice.spelling import spelling_in_use
from playaid_engine.game.fields import titled

_EXTENSIONS = (
    *("admonition", "attr_list", "footnotes", "md_in_html", "tables"),
    *("pymdownx.details", "pymdownx.superfences", "pymdownx.tabbed"),
)
SHEET_SUFFIXES = (".csv", ".tsv")
_NO_KEYS = (
    "These rows have no keys. Give them a column headed with a die, such as 'd6', or put the "
    "file in a game's tables/ folder, where it is a list under its first row."
)


def list_tables(path: Path, listing: TableListing, notes: list[Problem], decks: Deckbox) -> None:
    file = path.as_posix()
    try:
        if path.suffix.lower() in SHEET_SUFFIXES:
            _list_sheet(read_text(path, file, notes), file, listing, notes, decks)
        elif note := lone_page(path, notes):
            _list_markdown(note.for_readers(), file, listing, decks)
    except Unreadable as error:
        listing.problems.add(Problem(file, error.line, error.message))


def _list_sheet(
    text: str, file: str, listing: TableListing, notes: list[Problem], decks: Deckbox
) -> None:
    sheet = read_sheet(text, file)
    notes += sheet.notes
    reading = read_grid(sheet.rows, Above(), decks)
    if not (reading.found or reading.faults) and has_weights(sheet.rows):
        name, problems = titled(Path(file).stem), list[Problem]()
        if written := compile_list(name, sheet.rows, sheet.lines, file, problems):
            notes += written.notes
            listing.add(file, written.lines[0], written.table)
        listing.problems.update(problems)
    elif sheet.rows and not (reading.found or reading.faults or reading.misses):
        listing.misses.add(Problem(file, sheet.lines[0], _NO_KEYS))
    else:
        listing.add_reading(reading, lambda row, told: Problem(file, sheet.lines[row], told))


def _list_markdown(text: str, file: str, listing: TableListing, decks: Deckbox) -> None:
    def placed(spot: Spot, row: int, message: str) -> Problem:
        return Problem(file, read.line(spot, row), message)

    read = read_markdown(text, (), decks, is_called=False)
    for spot in read.spots:
        listing.add_reading(spot.reading, partial(placed, spot))
    listing.add_html(read.md, text, partial(Problem, file))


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


def read_markdown(
    text: str, ids: Container[str], decks: Deckbox, is_called: bool = True
) -> MarkdownTables:
    """`text` has no front matter. `ids` are those of the tables that it may call."""
    md = Markdown(extensions=_EXTENSIONS)
    tables = MarkdownTables(md, text, Finder(md, ids, decks, is_called))
    md.treeprocessors.register(tables, "playaid-collect", AFTER_INLINE)
    md.inlinePatterns.register(TimesSign(lambda: True, spelling_in_use()), "playaid-times", 75)
    try:
        md.convert(text)
    except RecursionError:
        raise Unreadable(1, "This file's lists or quotes are nested too deeply.") from None
    return tables
