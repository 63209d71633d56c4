"""Finds the roll tables in a page while Python-Markdown renders it, so nothing is parsed twice."""

import html
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.util import ETX, HTML_PLACEHOLDER_RE, STX

from playaid.roll_tables.card_keys import Deckbox
from playaid.roll_tables.die_names import Above, dice_in_prose
from playaid.roll_tables.grid import read_grid
from playaid.roll_tables.line_tracing import RULE
from playaid.roll_tables.lists import read_list
from playaid.roll_tables.readings import Reading
from playaid.roll_tables.sections import goes_on
from playaid_engine.roll_tables.calls import read_call

HEADINGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6"))
_CONTAINERS = frozenset(("blockquote", "div", "details", "section", "ul", "ol", "li", "dl", "dd"))
_ESCAPE = re.compile(f"{STX}([0-9]{{1,4}}){ETX}")
_BREAK = re.compile(r"<(?:br|/p|/li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")
_WIKI_LINK = re.compile(r"!?\[\[([^\[\]]+)\]\]")
_FILE = re.compile(r"(?:md|pdf|png|jpe?g|gif|svg|webp)\b")
_LIQUID = re.compile(r"\{%[^{}]*%\}|\{:[^{}]*\}")
_AFTER_TABLE = re.compile(r"\n(?=#{1,6} |\^[\w-]+ *$|\{[:%])", re.MULTILINE)
_FIRST_ITEM = re.compile(r"\n {0,3}1\. ")
_ANY_ITEM = re.compile(r" *(?:\d+\.|[-+*]) ")


@dataclass
class Spot:
    """A table or a list on the page, and what was read in it."""

    parent: Element
    index: int
    element: Element
    rows: list[Element]
    reading: Reading
    section: list[str]
    """The words and any id of the last heading before it."""
    grid: list[list[str]] = field(default_factory=list)
    sequels: list[Element] = field(default_factory=list)
    """The tables straight after it that carry it on, whose rows are among `rows`."""

    def place(self, row: int) -> tuple[Element, int]:
        """The table or the list that holds one of `rows`, and which of its own that is."""
        for element in [self.element, *self.sequels][:-1]:
            if row < (size := len(list(element.iter("tr")))):
                return element, row
            row -= size
        return [self.element, *self.sequels][-1], row


def is_switched_off(element: Element) -> bool:
    return "no-dice" in element.get("class", "").split()


class Finder:
    def __init__(
        self, md: Markdown, callable_tables: Container[str], decks: Deckbox, is_called: bool = False
    ) -> None:
        self._md, self._callable, self._decks = md, callable_tables, decks
        self._is_called = is_called
        self._open: list[Element] = []
        """The headings of the sections that have not ended."""
        self._heading: Element | None = None
        self._paragraph: Element | None = None

    def spots(self, parent: Element) -> Iterator[Spot]:
        sequels: list[Element] = []
        for index, element in enumerate(parent):
            tag = element.tag
            if element in sequels:
                continue
            if is_switched_off(element):
                self._heading = self._paragraph = None
            elif tag in HEADINGS:
                self._heading, self._paragraph = element, None
                self._open = [*(it for it in self._open if it.tag < tag), element]
            elif tag in ("p", "summary", "dt"):
                self._heading = None if self._paragraph is not None else self._heading
                self._paragraph = element
            elif tag == "table" and element.find(".//tr") is not None:
                spot = self._read_table(parent, index)
                sequels = spot.sequels
                yield spot
            elif tag in ("ol", "ul") and (listed := self._read_list(element)):
                yield Spot(parent, index, element, list(element), listed, self._section())
            elif tag in _CONTAINERS:
                if tag == "li" and (element.text or "").strip():
                    self._heading, self._paragraph = None, Element("p")
                    self._paragraph.text = element.text
                yield from self.spots(element)
                if tag == "li":
                    self._heading = self._paragraph = None
            else:
                self._heading = self._paragraph = None

    def _section(self) -> list[str]:
        return [word for it in self._open[-1:] for word in (self.text(it), it.get("id")) if word]

    def _take_above(self) -> Above:
        heading, text = (
            "" if it is None else self.text(it) for it in (self._heading, self._paragraph)
        )
        self._heading = self._paragraph = None
        return Above(heading, text, tuple(map(self.text, self._open)), self._is_called)

    def _read_table(self, parent: Element, index: int) -> Spot:
        rows, sequels = list(parent[index].iter("tr")), []
        grid = [[self.text(cell) for cell in row] for row in rows]
        for after in range(index + 1, len(parent)):
            more = [] if is_switched_off(parent[after]) else parent[after].findall("./*/tr")
            texts = [[self.text(cell) for cell in row] for row in more[:2]]
            if len(texts) < 2 or texts[0] != grid[0] or not goes_on(grid[-1][0], texts[1][0]):
                break
            sequels.append(parent[after])
            rows += more
            grid += ([self.text(cell) for cell in row] for row in more)
        reading = read_grid(grid, self._take_above(), self._decks)
        return Spot(parent, index, parent[index], rows, reading, self._section(), grid, sequels)

    def _read_list(self, element: Element) -> Reading | None:
        """None for a list that may hold tables of its own."""
        above = self._take_above()
        if element.get("start", "1") != "1" or not above.dice():
            return None
        items = [self.text(item) for item in element]
        reading = read_list(items, above, numbered=element.tag == "ol")
        holds_more = any(it.tag in ("table", "ol", "ul") for it in element.iterfind("./*//*"))
        return reading if reading.found or (reading.misses and not holds_more) else None

    def text(self, element: Element) -> str:
        """What a reader sees of the element, on one line."""
        text = "".join(_pieces(element)) if len(element) else element.text or ""
        if STX in text:
            text = HTML_PLACEHOLDER_RE.sub(self._stashed, text)
            text = _ESCAPE.sub(lambda escape: chr(int(escape[1])), text)
        if "[[" in text or "{" in text:
            text = _WIKI_LINK.sub(self._wiki_link, _LIQUID.sub("", text))
        return " ".join(html.unescape(text).split())

    def _stashed(self, placeholder: re.Match[str]) -> str:
        raw = self._md.htmlStash.rawHtmlBlocks[int(placeholder[1])]
        return _TAG.sub("", _BREAK.sub(" ", raw)) if isinstance(raw, str) else ""

    def _wiki_link(self, link: re.Match[str]) -> str:
        """Double brackets call a table of the game. Any others are a link, and give its words."""
        call = read_call(link[1], self._callable)
        is_call = call.table in self._callable and not _FILE.match(call.column)
        return link[0] if is_call else link[1].rpartition("|")[2]


def _pieces(element: Element) -> Iterator[str]:
    yield element.get("alt", "") if element.tag == "img" else element.text or ""
    for child in element:
        if not child.get("id", "").startswith("fnref"):
            yield from _pieces(child)
        yield child.tail or ""


class Loosener(BlockProcessor):
    """Parts a table or a die's list from text that touches it, as GitHub and Obsidian do."""

    def test(self, parent: Element, block: str) -> bool:
        return _seam(block) is not None

    def run(self, parent: Element, blocks: list[str]) -> None:
        block = blocks[0]
        seam = _seam(block) or 0
        blocks[:1] = block[:seam], block[seam + 1 :]


def _seam(block: str) -> int | None:
    """The line end at which the block should have had a blank line."""
    if "|" in block and (rule := RULE.search(block)) and re.match(r" {0,3}[-|:]", rule[0]):
        before_header = block.rfind("\n", 0, max(rule.start() - 1, 0))
        if before_header > 0:
            return before_header
        after = _AFTER_TABLE.search(block, rule.end())
        return after.start() if after else None
    item = _FIRST_ITEM.search(block)
    if item and not _ANY_ITEM.match(block) and dice_in_prose(block[: item.start()]):
        return item.start()
    return None
