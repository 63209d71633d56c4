"""The names that a formula may read at some place, each with its type."""

import re
from collections import ChainMap
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from playaid.game_review.formula_types.value_types import Type
from playaid_engine.game.model import Game

Layer = Mapping[str, Callable[["Known"], Type]]
"""A type is worked out only when its name is read, so that a circle can be found."""
Facts = Mapping[str, tuple[float, float, bool]]
"""By a formula's text: the least and the most that it is here, and whether it is never 0."""
_IT = re.compile(r"\bit\b")


class PartFinder(Protocol):
    game: Game

    def parts(self, kind: str) -> Layer: ...


@dataclass(frozen=True)
class Known:
    sheets: PartFinder
    names: Layer = field(default_factory=dict)
    facts: Facts = field(default_factory=dict)
    elsewhere: Mapping[str, str] = field(default_factory=dict)
    """What to say of a name that only other places know."""
    is_lenient: bool = False
    """Only what is sure to fail is refused, since a failure here stops a script and not a game."""

    def plus(self, layer: Layer) -> "Known":
        """The new names hide the others."""
        return replace(self, names=ChainMap(layer, self.names))  # type: ignore[arg-type]

    def with_it(self, it: Type) -> "Known":
        facts = {text: fact for text, fact in self.facts.items() if not _IT.search(text)}
        return replace(self.plus(fixed({"it": it})), facts=facts)

    def saying(self, names: Collection[str], mend: str) -> "Known":
        return replace(self, elsewhere={**self.elsewhere, **dict.fromkeys(names, mend)})


def fixed(types: Mapping[str, Type]) -> Layer:
    def giving(found: Type) -> Callable[[Known], Type]:
        return lambda _known: found

    return {name: giving(found) for name, found in types.items()}
