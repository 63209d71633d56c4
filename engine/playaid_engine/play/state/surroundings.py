"""What a sheet knows of the table that it is at, and what it tells that table of changes."""

from collections.abc import Mapping
from typing import Any, Protocol


class Memory(dict[str, Any]):
    """A thing's `state` in a move. It notes each key that is set or popped, even to no effect."""

    def __init__(self, held: Mapping[str, Any], id: str, touched: set[tuple[str, str]]) -> None:
        super().__init__(held)
        self._id, self._touched = id, touched

    def __setitem__(self, key: str, value: Any) -> None:
        self._touched.add((self._id, key))
        super().__setitem__(key, value)

    def pop(self, key: str, /, *default: Any) -> Any:
        self._touched.add((self._id, key))
        return super().pop(key, *default)


class Surroundings(Protocol):
    """The table in play, as far as its sheets need to know it."""

    stamp: str
    """That of the move that is being made."""
    is_logged: bool
    """Someone may read what its moves tell. Nobody does in a playtest."""
    version: int
    """It counts up whenever a formula may have come to another value."""
    touched: set[tuple[str, str]]
    """The keys of a `state` that the move has set or popped, each after its sheet's id."""
    overflowed: list[tuple[str, str]]
    """The id and the key of each field that a gain has tried to take past its maximum."""

    def in_play(self, name: str) -> Any:
        """One of the names that the table gives to every formula. Raises KeyError for others."""
