"""The things in one list of a sheet, which are kept until that list changes."""

from functools import cached_property
from typing import Any

from playaid_engine.game.fields.things import Copies
from playaid_engine.game.journal_pages import in_order


class ListContents:
    """What is in a list, for as long as that is `stored` and holds the same."""

    def __init__(self, field: Any, copies: Copies, stored: Any) -> None:
        self._field, self._copies, self.stored = field, copies, stored
        self.as_it_was = as_it_is(stored)
        self._holders: dict[str, Any] = {}

    def thing(self, id: str) -> Any:
        if id in self._copies and id not in self._holders:
            self._holders[id] = self._field.owner.carried(self._field, id, self._copies[id])
        return self._holders.get(id)

    @cached_property
    def things(self) -> tuple[Any, ...]:
        return tuple(map(self.thing, in_order(self._copies)))

    @cached_property
    def entries(self) -> set[str]:
        return {f"{self._field.field.of}/{copy['entry']}" for copy in self._copies.values()}


def as_it_is(stored: Any) -> Any:
    """To tell later whether it has changed, even in place. A journal's pages never do."""
    return stored.copy() if type(stored) in (dict, list) else stored
