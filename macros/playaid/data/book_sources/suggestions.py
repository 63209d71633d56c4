"""Finds what looks like a bestiary or a list of gear in a book, and the source that reads it."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from keyword import iskeyword
from typing import Any

from playaid.data.book_sources import items
from playaid.data.book_sources.book_pages import BookPage, BookPages
from playaid.data.book_sources.items import BookItem
from playaid.data.book_sources.pipe_tables import PipeTable, pipe_tables
from playaid.data.book_sources.prose import bare, inline
from playaid.data.book_sources.values import is_dice
from playaid.data.entry_spelling import BROUGHT, slug, whole_number
from playaid.dialects.outline import Anchor
from playaid.game_review.kinds import OWN_KEYS

_LIFE = re.compile(
    "hp|hit-(?:points?|protection)|health|life|stamina|guard|wounds|vigou?r|(?P<dice>hd|hit-dice)"
    "|pv|pdv|points-de-vie|tp|lp|trefferpunkte|lebenspunkte|pg|puntos-de-(?:golpe|vida)"
)
_PRICE = re.compile("(?:price|prix|preis|precio|(?P<of_anything>cost[oe]?|coût|kosten))(?:-.*)?")
_SHOP = re.compile(r"gear|[eé]quip|market|weapon|armou?r|item|ausrüstung|waffen|armes|armas", re.I)
_TEXT = ("text", "description", "effect", "notes", "beschreibung", "descripción")
_NO_FIGURE = ("nav-order", "order", "sidebar-position", "columns", "date", "page", "id")
_ORDERS = {
    "{label} {{{key}}}": re.compile(
        r"(?:^|[,;·|)\d] |\d\. )"
        r"(?=(?P<label>[^\W\d_]+(?: [^\W\d_]+){0,2}):? (?P<value>[-+]?(?:\d*d)?\d+\b))"
    ),
    "{{{key}}} {label}": re.compile(
        r"(?<![\w(])(?P<value>\d+(?:d\d+)?) ?(?P<label>(?!d\d)[^\W\d_]{2,12})(?= ?(?:[,;.·|\d]|$))"
    ),
}
"""Whether a figure's label comes first, as a pattern and as a way to find such figures."""
_WITH_UNIT = re.compile(r"[\d,]+ ?([^\W\d_]{1,8})")
_NAME = re.compile(r"\W*[^\W\d_]{2}")
_FEWEST, _MOST_FIELDS, _MOST_SOURCES, _LONGEST_LINE = 3, 10, 6, 200
Columns = dict[str, list[str]]


@dataclass
class Suggestion:
    kind: str
    names: set[str]
    source: dict[str, Any]
    fields: dict[str, dict[str, str]]
    strays: int = 0
    """How many more the source fits, which are of no such kind."""


def suggestions(book: BookPages) -> Iterator[Suggestion]:
    """The largest of each kind, but for one that mostly repeats another."""
    met, sources = defaultdict[str, set[str]](set), Counter[str]()
    for it in sorted(_candidates(book), key=lambda it: it.strays - len(it.names)):
        is_new = 2 * len(it.names - met[it.kind]) > len(it.names)
        is_large = 20 * len(it.names) > len(met[it.kind])
        if is_new and is_large and sources[it.kind] < _MOST_SOURCES:
            met[it.kind] |= it.names
            sources[it.kind] += 1
            yield it


def _candidates(book: BookPages) -> Iterator[Suggestion]:
    pages = [*book.matching("**/*")]
    lists = {page.note.path: _in_sections(book, page) + _in_tables(page) for page in pages}
    yield from (it for its in lists.values() for it in its)
    trees = defaultdict(list)
    for item in items.pages(book, "**/*"):
        path = folder = item.page.note.path if item.page else ""
        trees[posixpath.join(posixpath.dirname(path), "*.md")].append((item, lists[path]))
        while folder := posixpath.dirname(folder):
            trees[f"{folder}/**/*.md"].append((item, lists[path]))
    for glob, found in sorted(trees.items(), key=lambda it: "**" in it[0]):
        if len(found) >= _FEWEST and 10 * sum(bool(its) for _item, its in found) < len(found):
            yield from _of_passages({"pages": glob}, [item for item, _its in found])


def _in_sections(book: BookPages, page: BookPage, above: Anchor | None = None) -> list[Suggestion]:
    """The deepest sections that are lists of entries."""
    under = page.headings_in(above := above or page.whole)
    if deeper := [it for heading in under for it in _in_sections(book, page, heading)]:
        return deeper
    found = [items.passage(book, page, it) for it in under] if len(under) >= _FEWEST else []
    return [*_of_passages({"sections": _path_of(page, above)}, found)]


def _of_passages(source: dict[str, Any], found: Sequence[BookItem]) -> Iterator[Suggestion]:
    where = next(iter(source.values()))
    each = [_figures(item) for item in found]
    if not _kind(_common(each), where):
        lines = [[it.words for it in one.prose if len(it.marked) < _LONGEST_LINE] for one in found]
        orders = {key: [_labelled(it, one) for one in lines] for key, it in _ORDERS.items()}
        shape, each = max(orders.items(), key=lambda it: sum(map(len, _common(it[1]).values())))
        source["read"] = [shape.format(label=label, key=_key(label)) for label in _common(each)]
    columns = _common(each)
    if kind := _kind([key for key, it in columns.items() if 3 * len(it) > 2 * len(found)], where):
        fields = {_key(label): _field(label, values) for label, values in columns.items()}
        names = {slug(it.name) for it, has in zip(found, each, strict=True) if _kind(has, where)}
        yield Suggestion(kind, names, source, fields, len(found) - len(names))


def _figures(item: BookItem) -> dict[str, str]:
    given = ((key, it) for key, it in item.values.items() if isinstance(it, str) and len(it) < 20)
    return {key: it for key, it in given if _type([it]) != "text" and slug(key) not in _NO_FIGURE}


def _labelled(order: re.Pattern[str], lines: list[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for each in (it for line in lines for it in order.finditer(line)):
        found.setdefault(each["label"], each["value"])
    return found


def _common(each: list[dict[str, str]]) -> Columns:
    """The values under each label that a fair share of them have."""
    columns = defaultdict(list)
    for values in each:
        for label, value in values.items():
            columns[label].append(value)
    common = [label for label, it in columns.items() if len(it) >= max(2, len(each) / 4)]
    kept = sorted(common, key=lambda label: not _kind([label], "gear"))[:_MOST_FIELDS]
    return {label: columns[label] for label in common if label in kept}


def _in_tables(page: BookPage) -> list[Suggestion]:
    """Those that are read alike are one source, if the page has no others."""
    each = [_of_table(page, table) for table in pipe_tables(page.lines)]
    found = [it for it in each if it]
    ways = {repr((it.kind, it.source | {"table": ""})) for it in found}
    if len(found) == len(each) > 1 and len(ways) == 1:
        names = {name for it in found for name in it.names}
        fields = {key: field for it in found for key, field in it.fields.items()}
        source = found[0].source | {"table": page.note.path}
        found = [Suggestion(found[0].kind, names, source, fields)]
    return [it for it in found if len(it.names) >= _FEWEST]


def _of_table(page: BookPage, table: PipeTable) -> Suggestion | None:
    headings = [bare(inline(it, str)) for it in table.headings]
    rows = [[bare(inline(it, str)) for it in cells] for _origin, cells in table.rows]
    named = items.naming_column(headings, rows)
    if named is None or 2 * sum(bool(_NAME.match(row[named])) for row in rows) <= len(rows):
        return None
    above = [page.whole, *(it for it in page.outline.headings if table.lines.start in it.lines)]
    where = " ".join([headings[named], *(it.words for it in above)])
    keys: dict[str, str | int] = {"name": headings[named] or named + 1}
    columns: Columns = {}
    for at in range(named + 1, len(headings)):
        cells = [row[at] for row in rows if any(map(str.isalnum, row[at]))]
        if headings == ["", ""] and _SHOP.search(where) and _type(cells) == "number":
            columns["Price"], keys["price"] = cells, at + 1
        elif slug(headings[at]) in _TEXT:
            keys.setdefault("text", headings[at])
        elif cells and slug(headings[at]) and headings[at] != headings[named]:
            columns[headings[at]] = cells
    source: dict[str, Any] = {"table": _path_of(page, above[-1]), "keys": keys}
    for label, cells in columns.items():
        units = {found and found[1] for found in map(_WITH_UNIT.fullmatch, cells)}
        if len(units) == 1 and (unit := units.pop()):
            source.setdefault("read", []).append(f"{{{_key(label)}}} {unit}")
            columns[label] = [it.removesuffix(unit).strip() for it in cells]
    figured = [key for key, it in columns.items() if 2 * sum(map(_has_digit, it)) > len(it)]
    is_a_weapon = any(_type(it) == "dice" for it in columns.values()) and _SHOP.search(where)
    fields = {_key(label): _field(label, cells) for label, cells in columns.items()}
    kind = _kind(figured, where) or "item" * bool(is_a_weapon)
    return Suggestion(kind, {slug(it[named]) for it in rows}, source, fields) if kind else None


def _kind(labels: Iterable[str], where: str) -> str:
    """A spell has a cost too, so that tells of gear only where the titles around it do."""
    slugs = [*map(slug, labels)]
    if any(map(_LIFE.fullmatch, slugs)):
        return "creature"
    prices = filter(None, map(_PRICE.fullmatch, slugs))
    return "item" * any(not it["of_anything"] or _SHOP.search(where) for it in prices)


def _field(label: str, values: list[str]) -> dict[str, str]:
    type, life = _type(values), _LIFE.fullmatch(slug(label))
    field = {"type": "track" if life and not life["dice"] and type != "text" else type}
    return (
        field if label.islower() and slug(_key(label)) == slug(label) else field | {"label": label}
    )


def _type(values: list[str]) -> str:
    """A few that are neither a number nor dice are left for `playaid check` to name."""
    dice, whole = sum(map(is_dice, values)), sum(bool(whole_number(it)) for it in values)
    if not values or dice + whole < 0.8 * len(values):
        return "text"
    return "dice" if dice > whole else "number"


def _has_digit(words: str) -> bool:
    return any(map(str.isdigit, words))


def _key(label: str) -> str:
    key = slug(label).replace("-", "_")
    is_taken = iskeyword(key) or key in (*OWN_KEYS, *BROUGHT, "id")
    return key if key.isidentifier() and not is_taken else f"its_{key}"


def _path_of(page: BookPage, section: Anchor) -> str:
    if not section.id or (page.whole.level and section == page.outline.headings[0]):
        return page.note.path
    is_first = "#" not in section.words and page.outline.place(section.words) == section
    return f"{page.note.path}#{section.words if is_first else section.id}"
