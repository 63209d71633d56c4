"""The Markdown extension that makes a page's tables, lists and dice rollable."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from playaid.site import Page, Site
from playaid.tables.calls import with_calls_named
from playaid.tables.finder import Finder, Loosener, Spot
from playaid.tables.lines import Lines
from playaid.tables.prose import DiceWrapper, TimesSign
from playaid.tables.publishing import publish_dice, publish_table
from playaid.tables.sections import Cell
from playaid_engine.chances import percent
from playaid_engine.tables import row_chances

__all__ = ["RollableExtension", "publish_dice", "publish_table"]

# After attr_list (8) has set classes, and before abbreviations (7) and smart quotes (6).
AFTER_INLINE = 7.5


def prepare(md: Markdown) -> Lines:
    """What any reader of a page's tables needs, whether or not it makes them rollable."""
    lines = Lines(md)
    md.parser.blockprocessors.register(Loosener(md.parser), "playaid-loosen", 76)
    md.treeprocessors.register(lines, "playaid-lines", 25)
    return lines


class RollableExtension(Extension):
    """One instance serves every page. `current` gives the one that is being rendered."""

    def __init__(self, current: Callable[[], Page]) -> None:
        super().__init__()
        self._current = current
        self._site: Site | None = None
        self._published: dict[str, str] = {}

    def extendMarkdown(self, md: Markdown) -> None:
        rollable = _Rollable(md, self._current, prepare(md), self._publish_dice)
        md.treeprocessors.register(rollable, "playaid-rollable", AFTER_INLINE)
        md.inlinePatterns.register(TimesSign(lambda: self._current().dice), "playaid-times", 75)

    def _publish_dice(self, text: str) -> str:
        site = self._current().site
        if site is not self._site:
            self._site, self._published = site, {}
        if text not in self._published:
            self._published[text] = publish_dice(site, text)
        return self._published[text]


class _Rollable(Treeprocessor):
    def __init__(
        self, md: Markdown, current: Callable[[], Page], lines: Lines, publish: Callable[[str], str]
    ) -> None:
        super().__init__(md)
        self._current, self._lines, self._publish = current, lines, publish

    def run(self, root: Element) -> None:
        page = self._current()
        headers: set[Element] = set()
        for spot in list(Finder(self.md, page.game.tables if page.game else ()).spots(root)):
            for row, message in spot.reading.faults:
                page.report(self._lines.line(page.source, spot.element, row), message)
            if spot.reading.found:
                _wrap(spot, page)
                _mark_rows(spot)
                _name_calls(spot, page)
                headers.update(_element(spot, c) for it in spot.reading.found for c in it.header)
        if page.dice:
            DiceWrapper(self.md, self._publish, headers).wrap(root)


def _wrap(spot: Spot, page: Page) -> None:
    tables = [found.table for found in spot.reading.found]
    sources = [
        publish_table(page.site, table, page.game, table.name if len(tables) > 1 else "")
        for table in tables
    ]
    wrapper = Element("playaid-table", {"data-source": " ".join(sources)})
    wrapper.append(spot.element)
    wrapper.tail, spot.element.tail = spot.element.tail, None
    spot.parent[spot.index] = wrapper


def _mark_rows(spot: Spot) -> None:
    marks: defaultdict[Element, list[str]] = defaultdict(list)
    chances: defaultdict[Element, Fraction] = defaultdict(Fraction)
    for number, found in enumerate(spot.reading.found):
        for index, chance in enumerate(row_chances(found.table)):
            chances[_element(spot, found.cells[index][0])] += chance
            for element in _lit(spot, found.cells[index]):
                marks[element].append(f"{number}:{index}")
    for element, rows in marks.items():
        element.set("data-row", " ".join(rows))
    for element, chance in chances.items():
        element.set("data-chance", percent(chance.numerator, chance.denominator))


def _name_calls(spot: Spot, page: Page) -> None:
    if page.game and "[[" in page.source:
        for element in spot.element.iter():
            if element.text and "[[" in element.text and element.tag != "code":
                element.text = with_calls_named(element.text, page.game)
            if element.tail and "[[" in element.tail:
                element.tail = with_calls_named(element.tail, page.game)


def _lit(spot: Spot, cells: list[Cell]) -> list[Element]:
    """The whole row where the cells fill one, or else each cell."""
    row = spot.rows[cells[0].row]
    if len(cells) == len(row) and all(cell.row == cells[0].row for cell in cells):
        return [row]
    return [_element(spot, cell) for cell in cells]


def _element(spot: Spot, cell: Cell) -> Element:
    row = spot.rows[cell.row]
    return row if row.tag == "li" else row[min(cell.column, len(row) - 1)]
