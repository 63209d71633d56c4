"""Makes a page's tables, lists and dice rollable while Markdown renders it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from playaid.dialects import github_lists, github_tables
from playaid.problems import Problem
from playaid.roll_tables.calls import with_calls_named
from playaid.roll_tables.card_keys import deckbox
from playaid.roll_tables.cell_markup import with_markup
from playaid.roll_tables.finder import Finder, Loosener, Spot
from playaid.roll_tables.line_tracing import LineTracer
from playaid.roll_tables.listing import TableListing, wanted
from playaid.roll_tables.nested_calls import check_nested
from playaid.roll_tables.page_data import publish_dice, publish_table
from playaid.roll_tables.ranges import Fault
from playaid.roll_tables.readings import Found
from playaid.roll_tables.sections import Cell
from playaid.roll_tables.tappable_dice import DiceWrapper, TimesSign
from playaid.site import Page
from playaid_engine.checks.odds import percent
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Table
from playaid_engine.roll_tables.odds import row_chances

# After attr_list (8) has set classes, and before abbreviations (7) and smart quotes (6).
AFTER_INLINE = 7.5


def prepare(md: Markdown) -> LineTracer:
    """What any reader of a page's tables needs, whether or not it makes them rollable."""
    github_lists.register(md)
    github_tables.register(md)
    lines = LineTracer(md)
    md.parser.blockprocessors.register(Loosener(md.parser), "playaid-loosen", 76)
    md.treeprocessors.register(lines, "playaid-lines", 25)
    return lines


def register(md: Markdown, page: Page) -> None:
    md.treeprocessors.register(_Rollable(md, page, prepare(md)), "playaid-rollable", AFTER_INLINE)
    md.inlinePatterns.register(TimesSign(lambda: page.dice, page.spelling), "playaid-times", 75)


class _Rollable(Treeprocessor):
    def __init__(self, md: Markdown, page: Page, lines: LineTracer) -> None:
        super().__init__(md)
        self._page, self._lines = page, lines

    def run(self, root: Element) -> None:
        with self._page.speaking():
            self._make_rollable(root)

    def _make_rollable(self, root: Element) -> None:
        page = self._page
        headers: set[Element] = set()
        tables, decks = (page.game.tables, page.game.decks) if page.game else ({}, {})
        finder = Finder(self.md, tables, deckbox(decks))
        spots = list(finder.spots(root))
        for spot in spots:
            spot.reading.faults += _nested_slips(spot, tables)
            for row, message in spot.reading.faults:
                page.warn(self._line(spot, row), message)
        if listing := wanted.get():
            self._list(spots, listing)
        # From the last, since wrapping a table with its sequels moves all that follows them.
        for spot in reversed(spots):
            if spot.reading.found:
                _wrap(spot, page, finder)
                _mark_rows(spot)
                _name_calls(spot, page)
                headers.update(_element(spot, c) for it in spot.reading.found for c in it.header)
        if page.dice:
            publish = partial(publish_dice, page.site, game=page.game)
            DiceWrapper(self.md, publish, headers).wrap(root)

    def _line(self, spot: Spot, row: int) -> int:
        return self._lines.line(self._page.source, *spot.place(row))

    def _list(self, spots: list[Spot], listing: TableListing) -> None:
        page = self._page

        def placed(spot: Spot, row: int, message: str) -> Problem:
            return page.problem(self._line(spot, row), message)

        listing.files |= {page.file, *(file for file, _line in page.origins)}
        for spot in spots:
            listing.add_reading(
                spot.reading, partial(placed, spot), faults_fail=not page.site.dialect
            )
        listing.add_html(self.md, page.source, page.problem)


def _nested_slips(spot: Spot, tables: Mapping[str, Table]) -> Iterator[Fault]:
    for found in spot.reading.found:
        for row, cells in zip(found.table.rows, found.cells, strict=True):
            try:
                check_nested("\n".join(row.cells), tables)
            except Refusal as refusal:
                yield Fault(cells[0].row, str(refusal))


def _wrap(spot: Spot, page: Page, finder: Finder) -> None:
    sources = []
    for found in spot.reading.found:
        cells = (_element(spot, cell) for row in found.cells for cell in row)
        table = with_markup(found.table, cells, finder.text, page)
        label = table.name if len(spot.reading.found) > 1 else ""
        sources.append(publish_table(page.site, table, page.game, label))
    wrapper = Element("playaid-table", {"data-source": " ".join(sources)})
    wrapper.extend([spot.element, *spot.sequels])
    wrapper.tail, wrapper[-1].tail = wrapper[-1].tail, None
    spot.parent[spot.index : spot.index + len(wrapper)] = [wrapper]


def _mark_rows(spot: Spot) -> None:
    marks: defaultdict[Element, list[str]] = defaultdict(list)
    chances: defaultdict[Element, Fraction] = defaultdict(Fraction)
    for number, found in enumerate(spot.reading.found):
        for index, chance in enumerate(row_chances(found.table)):
            chances[_element(spot, found.cells[index][0])] += chance
            for element, mark in _lit(spot, found, index):
                marks[element].append(f"{number}:{mark}")
    for element, rows in marks.items():
        element.set("data-row", " ".join(rows))
    for element, chance in chances.items():
        element.set("data-chance", percent(chance.numerator, chance.denominator))


def _name_calls(spot: Spot, page: Page) -> None:
    if page.game and "[[" in page.source:
        for element in (each for row in spot.rows for each in row.iter()):
            if element.text and "[[" in element.text and element.tag != "code":
                element.text = with_calls_named(element.text, page.game)
            if element.tail and "[[" in element.tail:
                element.tail = with_calls_named(element.tail, page.game)


def _lit(spot: Spot, found: Found, index: int) -> list[tuple[Element, int]]:
    """The whole row where the cells fill one, or else each cell, with what a roll calls it."""
    cells = found.cells[index]
    if found.table.by_column:
        width = len(found.table.columns)
        return [(_element(spot, it), index * width + at) for at, it in enumerate(cells[1:][:width])]
    row = spot.rows[cells[0].row]
    if len(cells) == len(row) and all(cell.row == cells[0].row for cell in cells):
        return [(row, index)]
    return [(_element(spot, cell), index) for cell in cells]


def _element(spot: Spot, cell: Cell) -> Element:
    row = spot.rows[cell.row]
    return row if row.tag == "li" else row[min(cell.column, len(row) - 1)]
