"""Says which names a formula can read at each place in a move.

The engine builds its scopes from `READS`, the build checks every formula against it, and the manual
prints it.
"""

from collections.abc import Callable, Mapping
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

Lookup = Callable[[Scope, str], Any]
"""Raises KeyError for a name that its source lacks."""


def scope_at(step: Step, sources: Mapping[Source, Lookup]) -> Scope:
    lookups = [sources[source] for source in READS[step] if source in sources]

    def work_out(scope: Scope, name: str) -> Any:
        for lookup in lookups:
            try:
                return lookup(scope, name)
            except KeyError:
                continue
        raise KeyError(name)

    return Scope(work_out)


def among(names: Mapping[str, Any]) -> Lookup:
    return lambda _scope, name: names[name]
