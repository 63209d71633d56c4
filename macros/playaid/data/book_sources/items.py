"""The rows, pages, sections or items of a file that a source names, before they are entries."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from playaid.data.book_sources.book_pages import BookPage, BookPages
from playaid.data.book_sources.json_paths import picked
from playaid.data.book_sources.pipe_tables import pipe_tables
from playaid.data.book_sources.prose import (
    Linker,
    Origin,
    ProseLine,
    bare,
    inline,
    read_prose,
    row_line,
)
from playaid.data.book_sources.values import is_dice
from playaid.data.entry_spelling import slug
from playaid.data.files.game_folder import Folder
from playaid.data.files.nodes import Node
from playaid.dialects.outline import Anchor
from playaid.entry_places import TITLE, Landmark, landmarks
from playaid.problems import Problem
from playaid_engine.errors import Refusal
from playaid_engine.game.fields import titled

UNASKED = ("id", "name", "text")
"""Of an entry's own keys, those that need no `keys`: a book's `page` or `icon` is not ours."""
_SECOND_BLOCK = (
    "Only an entry's first stat block is read. Give this one a section or a page of its own."
)
_KEY = re.compile(r"""^["']?([^\s#"'][^:\n"']*)["']?\s*:""", re.M)
_FIRST_PAGES = ("index", "readme")


@dataclass
class BookItem:
    """What may become one entry."""

    origin: Origin
    link: Linker
    name: str = ""
    """Where no value gives one."""
    id: str = ""
    """Likewise. Without it, the name gives the id."""
    values: dict[str, Any] = field(default_factory=dict)
    """By the book's own keys or headings, as Markdown."""
    origins: dict[str, Origin] = field(default_factory=dict)
    prose: list[ProseLine] = field(default_factory=list)
    """Its words, in which patterns are looked for."""
    is_passage: bool = False
    """It is a page or a section, so its words are its text."""
    has_stat_block: bool = False
    page: BookPage | None = None
    landmark: Landmark | None = None
    notes: list[Problem] = field(default_factory=list)


def pages(book: BookPages, glob: str) -> Iterator[BookItem]:
    for page in book.matching(glob):
        note, path = page.note, PurePosixPath(page.note.path)
        stem = path.parent.name if path.stem.lower() in _FIRST_PAGES else path.stem
        item = passage(book, page, page.whole)
        item.name, item.id, item.landmark = item.name or titled(stem), slug(stem), TITLE
        keys = {
            it[1]: note.front.count("\n", 0, it.start()) + 1 for it in _KEY.finditer(note.front)
        }
        item.values |= note.settings
        item.origins |= {key: (note.file, keys.get(key, 1)) for key in note.settings}
        yield item


def opens_its_folder(item: BookItem) -> bool:
    stem = item.page.note.stem.lower() if item.page else ""
    return item.landmark == TITLE and stem in _FIRST_PAGES


def sections(book: BookPages, written: str) -> Iterator[BookItem]:
    page, above = book.section(written)
    if not (headings := page.headings_in(above)):
        raise Refusal(f"There are no headings under '{written[:80]}'. Name the one above them.")
    every = page.outline.headings
    marks = dict(zip(every, landmarks("heading", [[page.name(it)] for it in every]), strict=True))
    for heading in headings:
        item = passage(book, page, heading)
        item.id, (item.landmark,) = slug(item.name), marks[heading]
        yield item


def passage(book: BookPages, page: BookPage, section: Anchor) -> BookItem:
    """Its values are those of its first stat block, and the text under each of its headings."""
    file, lines, link = page.note.file, section.lines, partial(book.link, page=page.note.path)
    origin = page.lines[lines.start][0] if section.id else (file, 1)
    name = page.name(section) if section.id else section.words
    item = BookItem(origin, link, name, is_passage=True, page=page)
    item.prose = read_prose(page.body(section), link)
    for heading in page.headings_in(section):
        if slug(heading.words) not in UNASKED:
            under = "".join(f"{text}\n" for _origin, text in page.body(heading))
            item.values.setdefault(heading.words, under)
            item.origins.setdefault(heading.words, page.lines[heading.lines.start][0])
    end = page.lines[lines.stop][0][1] if lines.stop < len(page.lines) else page.note.lines.stop + 1
    fences = page.note.stat_fences
    first, last = (
        bisect_left(fences, at, key=lambda it: it.lines.start) for at in (origin[1], end)
    )
    for fence in fences[first:last][:1]:
        item.has_stat_block = True
        item.values |= book.bestiary.values(page.note, fence)
        item.origins |= {key: (file, line) for key, line in fence.key_lines.items()}
    item.notes += (Problem(file, it.lines.start, _SECOND_BLOCK) for it in fences[first:last][1:])
    return item


def rows(
    book: BookPages, written: str, naming: list[str], fields: Container[str]
) -> Iterator[BookItem]:
    """Those of every table under that heading.

    `naming` are the headings that names may have, and `fields` the slugs of those that they do not.
    """
    page, section = book.section(written)
    link, tables = partial(book.link, page=page.note.path), [*pipe_tables(page.lines)]
    if not any(table.lines.start in section.lines for table in tables):
        raise Refusal(f"There is no Markdown table under '{written[:80]}'. Name another heading.")
    every = [[[bare(inline(it, link)) for it in row] for _, row in each.rows] for each in tables]
    all_marks = landmarks("cell", [row for words in every for row in words])
    for table, words in zip(tables, every, strict=True):
        marks = [*islice(all_marks, len(words))]
        headings = [bare(inline(it, link)) for it in table.headings]
        is_chosen = table.lines.start in section.lines
        for columns, named in _halves(headings, words, naming, fields) if is_chosen else ():
            keys = {str(at + 1): column for at, column in enumerate(columns)}
            keys |= {headings[column]: column for column in reversed(columns) if headings[column]}
            for at, (origin, cells) in enumerate(table.rows):
                if words[at][named] and not _is_subheading(cells, link):
                    shown = [(headings[column], cells[column]) for column in columns]
                    yield BookItem(
                        origin,
                        link,
                        words[at][named],
                        values={key: cells[column] for key, column in keys.items()},
                        prose=[ProseLine("", [(origin, row_line(shown, link))])],
                        page=page,
                        landmark=marks[at][named],
                    )


def _halves(
    headings: list[str], words: list[list[str]], naming: list[str], fields: Container[str]
) -> Iterator[tuple[range, int]]:
    """The columns of each table that stands beside another, and the one with its names."""
    slugs, width = [*map(slug, headings)], len(headings)
    named = next((slugs.index(it) for it in map(slug, naming) if it and it in slugs), None)
    if named is None and naming[0].isdecimal():
        named = int(naming[0]) - 1
    elif named is None and naming[0] == "name":
        named = naming_column(headings, words, fields)
    if named is not None and 0 <= named < width:
        again = [at for at in range(named + 1, width) if slugs[at] == slugs[named] != ""]
        starts = [at - named for at in (named, *again)]
        for start, stop in zip(starts, [*starts[1:], width], strict=True):
            yield range(start, stop), start + named


def naming_column(
    headings: list[str], rows: list[list[str]], fields: Container[str] = ()
) -> int | None:
    """The first with words, unless a field has it or it repeats them, as a column of sorts does."""
    worded = [at for at in range(len(headings)) if any(_is_a_name(row[at]) for row in rows)]
    free = (at for at in worded if slug(headings[at]) not in fields)
    varied = (at for at in free if 3 * len({row[at] for row in rows}) > 2 * len(rows))
    return next(varied, next(iter(worded), None))


def _is_a_name(words: str) -> bool:
    return any(map(str.isalpha, words)) and not is_dice(words)


def _is_subheading(cells: list[str], link: Linker) -> bool:
    """Such as `*Polearms*`, alone in its row."""
    filled = [*filter(None, (inline(cell, link) for cell in cells))]
    return len(cells) > len(filled) == 1 and filled[0][0] in "*_" and filled[0][-1] in "*_"


def in_file(book: BookPages, folder: Folder, written: str, each: str) -> Iterator[BookItem]:
    """The file, or what `each` picks from it, is a list of items or a mapping of them by id."""
    root = folder.source(written)
    nodes: dict[int, Node] = {}
    found = picked(each, _plain(root, nodes)) if each else _plain(root, nodes)
    listed = found.items() if isinstance(found, dict) else (("", it) for it in _listed(found))
    items = [(id, values) for id, values in listed if values is not None]
    if root.file in folder.unreadable:
        return
    if not items or not all(isinstance(values, dict) for _id, values in items):
        what = f"'{each[:80]}' does not lead to" if each else f"{written[:80]} is not"
        mend = f"At the top of the file are: {', '.join([*root.entries][:20])}." * bool(
            root.entries
        )
        raise Refusal(f"{what} a list of items with keys. Give 'each' the path to them. {mend}")
    for key, values in items:
        node = nodes.get(id(values), root)
        item = BookItem((node.file, node.line), partial(book.link, page=""), titled(key), slug(key))
        item.values = values
        item.origins = {
            key: (it.file, it.line) for key, it in node.entries.items() if key in values
        }
        yield item


def _listed(value: Any) -> list[Any]:
    """Lists within lists are opened."""
    return [it for each in value for it in _listed(each)] if isinstance(value, list) else [value]


def _plain(node: Node, nodes: dict[int, Node]) -> Any:
    """`nodes` gains each mapping's node, by the `id` of the plain one."""
    if isinstance(node.value, list):
        return [_plain(item, nodes) for item in node.value]
    if not isinstance(node.value, dict):
        return node.value
    plain = {key: _plain(item, nodes) for key, item in node.value.items()}
    nodes[id(plain)] = node
    return plain
