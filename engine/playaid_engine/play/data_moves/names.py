"""Says which names a formula can read at each place in a move.

The engine builds its scopes from `READS`, the build checks every formula against it, and the manual
prints it.
"""

from collections.abc import Callable, Container, Mapping
from enum import Enum
from typing import Any

from playaid_engine.game.formula_values import Scope


class Source(Enum):
    VALUES = "the move's `values`"
    INPUTS = "its inputs"
    ROLL = "its roll"
    EARLIER = "the move that it follows or amends"
    SHEET = "its maker's sheet and the table"
    OUTCOME = "`outcome` and `amended`"


class Step(Enum):
    """A place in a move, with the keys whose formulas are read there."""

    __hash__ = object.__hash__  # An Enum's own is written in Python.

    TEXT = "`text`"
    OFFER = "`when`, and an input's `among`, `where`, `shows`, `min` and `max`"
    FORM = "An input's `when`"
    COST = "`with`, `anew`, `cost` and `roll`"
    JUDGING = "An outcome's `when`"
    EFFECTS = "`says`, `effects`, `then`, and an outcome's `text`"


_BEFORE = (Source.EARLIER, Source.SHEET)
_ROLLED = (Source.VALUES, Source.INPUTS, Source.ROLL, *_BEFORE)
READS = {
    Step.TEXT: (Source.SHEET,),
    Step.OFFER: _BEFORE,
    Step.FORM: (Source.INPUTS, *_BEFORE),
    Step.COST: (Source.VALUES, Source.INPUTS, *_BEFORE),
    Step.JUDGING: _ROLLED,
    Step.EFFECTS: (*_ROLLED, Source.OUTCOME),
}
"""Where two have the same name, the first hides the second."""

Lookup = Callable[[Any, Scope, str], Any]
"""Is given the move in the making. Raises KeyError for a name that its source lacks."""


class Routes(dict[str, tuple[Lookup, ...]]):
    """For each name at one place, the lookups of the sources that may have it, in order."""

    def __init__(
        self, step: Step, lookups: Mapping[Source, Lookup], known: Mapping[Source, Container[str]]
    ) -> None:
        """`known` has all the names of some sources."""
        self._sources = [(lookups[it], known.get(it)) for it in READS[step]]

    def __missing__(self, name: str) -> tuple[Lookup, ...]:
        self[name] = tuple(it for it, names in self._sources if names is None or name in names)
        return self[name]


class MoveNames(Scope):
    __slots__ = ("_making", "_routes")

    def __init__(self, routes: Routes, making: object) -> None:
        self._routes, self._making = routes, making

    def __missing__(self, name: str) -> Any:
        for lookup in self._routes[name]:
            try:
                self[name] = value = lookup(self._making, self, name)
                return value
            except KeyError:
                continue
        raise KeyError(name)
