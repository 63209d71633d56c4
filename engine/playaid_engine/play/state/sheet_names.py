"""What a formula reads of a sheet: by a name alone, and after a dot."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from playaid_engine import rich_text
from playaid_engine.game.formula_values import (
    NOTHING,
    Level,
    Quotable,
    Scope,
    SpeltNumber,
    Whole,
    name_for,
)
from playaid_engine.game.model import Field, Game


class _Sheet(Protocol):
    game: Game
    kind: str
    fields: Mapping[str, Field]
    thing: dict[str, Any]
    entry: str
    id: str

    @property
    def name(self) -> str: ...
    @property
    def outer(self) -> Any: ...
    @property
    def root(self) -> Any: ...
    @property
    def play(self) -> Any: ...

    def reckon(self, key: str, names: Scope | None = None) -> Any: ...
    def provider(self, key: str) -> Any: ...
    def names(self, of_root: Scope | None = None) -> Scope: ...


class SheetNames(Scope):
    """A field comes first, its own or that of whatever it is inside, so no other name hides one."""

    __slots__ = ("_around", "_of_root", "_sheet")

    def __init__(self, sheet: _Sheet, of_root: Scope | None) -> None:
        self._sheet, self._of_root = sheet, of_root
        self._around: Scope | None = None

    def __missing__(self, name: str) -> Any:
        sheet = self._sheet
        self[name] = value = sheet.reckon(name, self) if name in sheet.fields else self._other(name)
        return value

    def _other(self, name: str) -> Any:
        sheet = self._sheet
        if sheet.provider(name) is None:
            if (field := of_an_owner(sheet.game, sheet.kind, name)) is not None:
                return _nothing_in(field)
            if name in OWN_NAMES:
                return OWN_NAMES[name](sheet)
            if keys := group(sheet.fields, name):
                return _numbers(self, keys)
        if sheet.outer is None:
            return sheet.play.in_play(name)
        if self._around is None:
            self._around = sheet.outer.names(self._of_root if sheet.root is not sheet else None)
        return self._around[name]


def part_of_sheet(sheet: _Sheet, name: str) -> Any:
    """An empty choice reads as 0 and empty, whatever the defaults of its kind."""
    if not (sheet.id or sheet):
        return _nothing_in(sheet.fields[name]) if name in sheet.fields else NOTHING
    if name in sheet.fields:
        return sheet.reckon(name)
    if name in OWN_PARTS:
        return OWN_PARTS[name](sheet)
    if keys := group(sheet.fields, name):
        return _numbers(sheet.names(), keys)
    if sheet.kind == "fields" and name in sheet.game.kinds:
        return sheet.play.in_play(name)
    raise KeyError(name)


def of_an_owner(game: Game, kind: str, key: str) -> Field | None:
    """The field of that key that a thing of this kind reads while it has the right owner."""
    for owner in game.owners.get(kind, ()):
        if key in game.sheets[owner]:
            return game.sheets[owner][key]
    return None


def group(each: Mapping[str, Field], name: str) -> list[str]:
    """The keys of the fields under a heading, but for those that are worked out."""
    wanted = name.casefold()
    return [
        key
        for key, field in each.items()
        if field.group and name_for(field.group) == wanted and not field.formula
    ]


def _numbers(scope: Scope, keys: list[str]) -> tuple[int, ...]:
    return tuple(value for key in keys if isinstance(value := scope[key], int))


def _nothing_in(field: Field) -> Any:
    if field.formula or field.type in ("choice", "marks"):
        return NOTHING
    if field.type in ("text", "note"):
        return ""
    blanks = {"number": 0, "counter": 0, "track": Level(0, 0), "switch": False}
    return SpeltNumber(0, "") if field.type == "dice" else blanks.get(field.type, ())


def _owner(sheet: _Sheet) -> Any:
    return NOTHING if sheet.root is sheet or sheet.root.kind == "fields" else sheet.root


def _text(sheet: _Sheet) -> Quotable:
    written, names = sheet.thing.get("text", ""), sheet.names()
    return Quotable(rich_text.flatten(rich_text.of_a_thing(written, names)), written, names)


OWN_NAMES: dict[str, Callable[[_Sheet], Any]] = {
    "self": lambda sheet: sheet,
    "owner": _owner,
    "name": lambda sheet: sheet.name,
}
OWN_PARTS: dict[str, Callable[[_Sheet], Any]] = {
    "name": lambda sheet: sheet.name,
    "text": _text,
    "entry": lambda sheet: sheet.entry,
}


class Catalogues(Whole):
    """`entries.item` is all of that kind, in order."""

    def __init__(self, entries_of: Callable[[str], tuple[Any, ...]]) -> None:
        self._entries_of = entries_of

    def part(self, name: str) -> tuple[Any, ...]:
        return self._entries_of(name)
