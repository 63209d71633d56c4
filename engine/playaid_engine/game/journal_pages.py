"""A journal's pages, kept so that a move costs no more for there being thousands."""

from collections.abc import Iterable, Mapping
from typing import Any

from playaid_engine.game.catalogue import Copy

_MOST_TOUCHED = 50


class JournalPages(dict[str, Copy]):
    """A journal's pages in order. They never change, so all versions of a table share them."""

    def __init__(self, pages: Mapping[str, Copy]) -> None:
        super().__init__((id, pages[id]) for id in in_order(pages))
        self._origin = object()
        self._touched: frozenset[str] = frozenset()
        """The ids of the pages that may differ from the origin's."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, JournalPages):
            return super().__eq__(other)
        return all(self.get(id) == other.get(id) for id in self.apart_from(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def apart_from(self, other: Mapping[str, Copy]) -> Iterable[str]:
        """The ids under which the two may differ."""
        if self is other:
            return ()
        if isinstance(other, JournalPages) and other._origin is self._origin:
            return sorted(self._touched | other._touched)
        return {**self, **other}

    def with_page(self, id: str, page: Copy | None) -> "JournalPages":
        """The same pages with this one, or without it for None."""
        last = next(reversed(self), "")
        if page and last and id not in self and _place(id, page) < _place(last, self[last]):
            return JournalPages(self | {id: page})
        after = JournalPages({})
        after.update(self)
        if page:
            after[id] = page
        else:
            after.pop(id, None)
        if len(touched := self._touched | {id}) <= _MOST_TOUCHED:
            after._origin, after._touched = self._origin, touched
        return after


def order_of(id: str, copy: Copy) -> int:
    return int(copy.get("order", id))


def in_order(copies: Mapping[str, Copy]) -> list[str]:
    return sorted(copies, key=lambda id: _place(id, copies[id]))


def is_copy(id: str, copy: Any) -> bool:
    match copy:
        case {"entry": str(), "name": str(), "text": str(), "values": dict()} if id.isalnum():
            return isinstance(copy["order"], int) if "order" in copy else id.isdecimal()
    return False


def _place(id: str, copy: Copy) -> tuple[int, str]:
    return order_of(id, copy), id
