"""A field that holds dice, such as a weapon's damage or an attribute that is a die."""

import re
from functools import lru_cache
from typing import Any

from playaid_engine.dice import parse
from playaid_engine.dice.spelling import local, spelling_in_use
from playaid_engine.game.fields.base import Randomiser, Typed
from playaid_engine.game.fields.choices import Choice
from playaid_engine.game.formula_values import SpeltNumber

_USUAL_STEPS = ["d4", "d6", "d8", "d10", "d12"]


@lru_cache(maxsize=256)
def _as_a_number(dice: str, letters: str) -> SpeltNumber:
    sides = re.search(rf"(?i)[{letters}](\d+)|^(\d+)$", dice)
    return SpeltNumber(int(sides[1] or sides[2]) if sides else 0, dice)


class DiceField(Typed):
    """Dice as a value. Formulas read the first die's sides, and it steps along any `options`."""

    glance = "fact"
    paper = "number"
    for_checks = True
    verbs = ("set", "gain", "lose")

    def blank(self) -> str:
        return next(iter(self.field.options), "")

    def read(self, value: Any) -> str:
        text = self._text(value).strip()
        if self.field.options:
            return Choice(self.key, self.field).read(text)
        if text:
            parse(text)
        return text

    def for_formulas(self, value: str) -> SpeltNumber:
        return _as_a_number(value, spelling_in_use().letters)

    def taken(self, result: Any) -> Any:
        text = str(int(result) if isinstance(result, bool) else result)
        return text or (self.default() if self.field.options else "")

    def moved(self, value: str, by: int) -> str:
        steps = list(self.field.options) or _USUAL_STEPS
        if value not in steps:
            steps = list(map(local, steps))
        if value not in steps:
            return value
        return steps[min(max(steps.index(value) + by, 0), len(steps) - 1)]

    def described(self, value: str) -> dict[str, Any]:
        return super().described(value) | {"type": "choice" if self.field.options else "text"}

    def one_tap_from(self, value: str) -> list[str]:
        return list(self.field.options)

    def random(self, randomiser: Randomiser) -> Any:
        """A recipe would be rolled, so `random` lists the dice to pick from: `d6; d8`."""
        choices = [part.strip() for part in self.field.random.split(";") if part.strip()]
        choices = choices or list(self.field.options)
        return self.read(randomiser.one_of(choices)) if choices else None
