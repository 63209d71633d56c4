"""The roll tables in a Markdown or CSV file that is read on its own, outside any site."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from playaid.data.text import read_text
from playaid.problems import Problem, Unreadable
from playaid.tables.extension import AFTER_INLINE, prepare
from playaid.tables.finder import Finder, Spot
from playaid.tables.grid import Above, read_grid
from playaid.tables.prose import TimesSign
from playaid.tables.spreadsheet import read_sheet
from playaid_engine.model import Table

_EXTENSIONS = (
    *("admonition", "attr_list", "footnotes", "md_in_html", "tables"),
    *("pymdownx.details", "pymdownx.superfences", "pymdownx.tabbed"),
)
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?:.*\n)*?(?:---|\.\.\.)[ \t]*$", re.MULTILINE)


class Listed(NamedTuple):
    file: str
    line: int
    table: Table


def tables_in(path: Path) -> Iterator[Listed | Problem]:
    file = path.as_posix()
    read = _in_sheet if path.suffix.lower() in (".csv", ".tsv") else _in_markdown
    try:
        yield from read(read_text(path), file)
    except Unreadable as error:
        yield Problem(file, error.line, error.message)


def _in_sheet(text: str, file: str) -> Iterator[Listed | Problem]:
    sheet = read_sheet(text, file)
    reading = read_grid(sheet.rows, Above())
    yield from (Listed(file, sheet.lines[it.header[0].row], it.table) for it in reading.found)
    yield from (Problem(file, sheet.lines[row], message) for row, message in reading.faults)


def _in_markdown(text: str, file: str) -> Iterator[Listed | Problem]:
    md = Markdown(extensions=_EXTENSIONS)
    lines, collector = prepare(md), _Collector(md)
    md.treeprocessors.register(collector, "playaid-collect", AFTER_INLINE)
    md.inlinePatterns.register(TimesSign(lambda: True), "playaid-times", 75)
    try:
        md.convert(_FRONT_MATTER.sub("", text))
    except RecursionError:
        raise Unreadable(1, "This file's lists or quotes are nested too deeply.") from None
    for spot in collector.spots:
        for found in spot.reading.found:
            row = found.header[0].row if found.header else 0
            yield Listed(file, lines.line(text, spot.element, row), found.table)
        for row, message in spot.reading.faults:
            yield Problem(file, lines.line(text, spot.element, row), message)


class _Collector(Treeprocessor):
    def __init__(self, md: Markdown) -> None:
        super().__init__(md)
        self.spots: list[Spot] = []

    def run(self, root: Element) -> None:
        self.spots = list(Finder(self.md).spots(root))
