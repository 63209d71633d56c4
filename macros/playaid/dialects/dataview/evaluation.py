"""Works out the expressions, the sources and the steps of a query that stands in one note."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from playaid.dialects.dataview.functions import FUNCTIONS, bounded, each, operate
from playaid.dialects.dataview.grammar import Tree
from playaid.dialects.dataview.index import Fields, NoteIndex, link_to
from playaid.dialects.dataview.values import NoteLink, NotUnderstood, Time, rank
from playaid.page_reading.notes import Note
from playaid.page_reading.text import folded
from playaid_engine import limits

Row = tuple[Any, Fields]
"""Its id, which is a note's link or a group's key, and its fields."""

_SLIPS = TypeError, ValueError, AttributeError, ArithmeticError, IndexError


@dataclass
class Evaluation:
    index: NoteIndex
    note: Note
    _steps: int = 0

    def value(self, tree: Tree, row: Fields) -> Any:
        self._spend(1)
        match tree:
            case "value", value:
                return value
            case "name", "this":
                return self.index.fields(self.note.path)
            case "name", name:
                return row if name == "row" else row.get(name)
            case "key", owner, key:
                return self._under(self.value(owner, row), self.value(key, row))
            case "link", written:
                return self._link(written)
            case "not", inner:
                return not self.value(inner, row)
            case "and", left, right:
                return bool(self.value(left, row) and self.value(right, row))
            case "or", left, right:
                return bool(self.value(left, row) or self.value(right, row))
            case "lambda", names, body:
                return lambda *given: self.value(body, row | dict(zip(names, given, strict=True)))
            case "call", name, arguments:
                return self._call(name, [self.value(it, row) for it in arguments])
        sign, left, right = tree
        try:
            return operate(sign, self.value(left, row), self.value(right, row))
        except _SLIPS:
            raise NotUnderstood(sign) from None

    def rows(self, source: Tree, steps: tuple[Tree, ...]) -> list[Row]:
        paths = sorted(self._paths(source), key=rank)
        rows = [(link_to(path), self.index.fields(path)) for path in paths]
        for step in steps:
            rows = self._after(step, rows)
        return rows

    def _after(self, step: Tree, rows: list[Row]) -> list[Row]:
        match step:
            case "where", test:
                return [row for row in rows if self.value(test, row[1])]
            case "limit", ("value", int(most)) if most >= 0:
                return rows[:most]
            case "sort", orders if orders:
                for by, is_descending in reversed(orders):
                    rows = sorted(rows, key=self._rank_by(by), reverse=is_descending)
                return rows
            case "flatten", (tree, title):
                return [flat for row in rows for flat in self._flattened(row, tree, title)]
            case "group", (tree, title):
                groups: dict[Any, Row] = {}
                for _, fields in rows:
                    key = self.value(tree, fields)
                    group = {_name(tree, title): key, "key": key, "rows": []}
                    groups.setdefault(rank(key), (key, group))[1]["rows"].append(fields)
                return [groups[it] for it in sorted(groups)]
        raise NotUnderstood(step[0].upper())

    def _rank_by(self, tree: Tree) -> Callable[[Row], tuple[Any, ...]]:
        return lambda row: rank(self.value(tree, row[1]))

    def _flattened(self, row: Row, tree: Tree, title: str | None) -> list[Row]:
        value = self.value(tree, row[1])
        items = value if isinstance(value, list) else [value]
        self._spend(len(items) * 10)
        return [(row[0], row[1] | {_name(tree, title): item}) for item in items]

    def _paths(self, source: Tree) -> set[str]:
        index = self.index
        match source:
            case "tag", tag:
                return index.by_tag.get(folded(tag), set())
            case "folder", path:
                return index.by_folder.get(path.strip("/")) or index.notes.keys() & {
                    path,
                    f"{path}.md",
                }
            case "link", written:
                return index.links_to.get(self._link(written).target, set())
            case "outgoing", written:
                return index.notes.keys() & index.links_from.get(self._link(written).target, [])
            case "not", inner:
                return index.notes.keys() - self._paths(inner)
        sign, left, right = source
        ones, others = self._paths(left), self._paths(right)
        return ones & others if sign == "and" else ones | others

    def _under(self, owner: Any, key: Any) -> Any:
        match owner, key:
            case NoteLink(target=path), str():
                is_note = path in self.index.notes
                return self._under(self.index.fields(path), key) if is_note else None
            case {"etags": _, "path": path}, str() if key not in owner:
                return self._of_file(path, key)
            case dict(), str():
                return owner.get(key)
            case list(), str():
                self._spend(len(owner))
                return [self._under(item, key) for item in owner]
            case list() | str(), int() | float():
                return owner[int(key)] if 0 <= key < len(owner) else None
            case Time(), _:
                raise NotUnderstood(f"a part of a {owner.kind}")
        return None

    def _of_file(self, path: str, key: str) -> list[NoteLink]:
        """A file's size and times are those of a copy, and its tasks and lists are not read."""
        if key not in ("inlinks", "outlinks"):
            raise NotUnderstood(f"file.{key}")
        links = self.index.links_to if key == "inlinks" else self.index.links_from
        paths = [it for it in links.get(path, ()) if it in self.index.notes]
        return [*map(link_to, sorted(paths, key=rank) if key == "inlinks" else paths)]

    def _link(self, written: str) -> NoteLink:
        link = self.index.link(written.removeprefix("!")[2:-2], self.note)
        return replace(link, is_embed=written[0] == "!")

    def _linked(self, to: str | NoteLink, words: Any = None) -> Any:
        if isinstance(words, list):
            return [self._linked(to, it) for it in words]
        link = self.index.link(to, self.note) if isinstance(to, str) else to
        if not isinstance(words, str | None):
            raise TypeError
        return None if self.index.is_private(link) else replace(link, words=words or link.words)

    def _call(self, name: str, arguments: list[Any]) -> Any:
        function = each(self._linked, (str, NoteLink)) if name == "link" else FUNCTIONS.get(name)
        self._spend(sum(len(it) for it in arguments if isinstance(it, list)))
        try:
            return bounded(function(*arguments))  # type: ignore[misc]
        except _SLIPS:
            raise NotUnderstood(f"{name}(…)") from None

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > limits.QUERY_STEPS:
            raise NotUnderstood(f"more than {limits.QUERY_STEPS:,} steps")


def _name(tree: Tree, title: str | None) -> str:
    """That under which later steps find what a step has worked out."""
    return title or (tree[1] if tree[0] == "name" else "")
