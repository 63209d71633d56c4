"""The sheets at a table. Each is kept for as long as its thing is there, with all it has read."""

from collections.abc import Iterator, Mapping
from operator import is_, itemgetter
from typing import Any

from playaid_engine.game.model import Field
from playaid_engine.play.state.characters import Character
from playaid_engine.play.state.holders import Holder, Thing

in_their_order = itemgetter("order", "id")
_NONE: Mapping[str, Thing] = {}


class Roster:
    def __init__(self, state: dict[str, Any], table: Holder, sheet: Mapping[str, Field]) -> None:
        self._state, self._table, self._sheet = state, table, sheet
        self._kinds = ("character", *table.game.kinds)
        self._by_id: dict[str, Holder] = {}
        self._by_kind: dict[str, tuple[list[Thing], tuple[Any, ...]]] = {}

    def of_kind(self, kind: str) -> tuple[Any, ...]:
        things = self._state["things"].get(kind)
        if not things:
            return ()
        were, sheets = self._by_kind.get(kind) or ([], ())
        if len(were) != len(things) or not all(map(is_, were, things.values())):
            were = list(things.values())
            sheets = tuple([self.sheet_of(kind, it) for it in sorted(were, key=in_their_order)])
            self._by_kind[kind] = were, sheets
        return sheets

    def every(self) -> list[Holder]:
        """The characters, and then the things of every kind."""
        found: list[Holder] = []
        things = self._state["things"]
        for kind in self._kinds:
            if kind in things:
                found += self.of_kind(kind)
        return found

    def with_their_things(self) -> Iterator[Holder]:
        """The table's own sheet too."""
        return (it for sheet in (self._table, *self.every()) for it in _and_all_inside(sheet))

    def things(self) -> Iterator[Thing]:
        """Of every kind, with fields or without."""
        return (thing for each in self._state["things"].values() for thing in each.values())

    def is_secret(self, id: str) -> bool:
        root = id.partition("/")[0]
        for each in self._state["things"].values():
            if root in each and each[root].get("secret"):
                return True
        return False

    def find(self, id: str) -> Holder | None:
        things, known = self._state["things"], self._by_id.get(id)
        if known is not None and known.thing is things.get(known.kind, _NONE).get(id):
            return known
        if id == "table":
            return self._table
        if id in things["character"]:
            return self.sheet_of("character", things["character"][id])
        around, *place = id.rsplit("/", 2)
        if len(place) == 2:
            return None if (outer := self.find(around)) is None else outer.inside(*place)
        for kind in self._kinds:
            if id in things.get(kind, _NONE):
                return self.sheet_of(kind, things[kind][id])
        return None

    def sheet_of(self, kind: str, thing: Thing) -> Holder:
        sheet, game = self._by_id.get(thing["id"]), self._table.game
        if sheet is None or sheet.thing is not thing:
            if kind == "character":
                sheet = Character(self._sheet, thing, self._table)
            else:
                sheet = Holder(game, kind, game.kinds[kind].fields, thing, self._table)
            self._by_id[thing["id"]] = sheet
        return sheet


def _and_all_inside(sheet: Holder) -> Iterator[Holder]:
    yield sheet
    for key in sheet.fields:
        yield from (it for thing in sheet.things(key) for it in _and_all_inside(thing))
