"""A field that is worked out from the others, and never stored."""

from collections.abc import Mapping
from typing import Any

from playaid_engine.errors import Faulty, Refusal
from playaid_engine.game.fields.base import Randomiser, Typed
from playaid_engine.game.formula import formula
from playaid_engine.game.formula_values import Scope, in_words
from playaid_engine.words import _


class Derived(Typed):
    glance = "fact"
    paper = "number"
    numeric = follows_default = True
    verbs = ()

    def read(self, value: Any) -> Any:
        raise Refusal(_("{name} is worked out, so it cannot be given.", name=self.label))

    def default(self) -> Any:
        return self.within({})

    def within(self, stored: Mapping[str, Any]) -> Any:
        try:
            return "" if self.owner is None else _plain(formula(self.field.formula)(self._names()))
        except Faulty as fault:
            self._failed(fault)
            return "?"

    def reckoned(self, stored: Mapping[str, Any], scope: Scope) -> Any:
        return formula(self.field.formula)(scope)

    def parts(self, value: Any) -> list[str]:
        return [(_("yes") if value else _("no")) if isinstance(value, bool) else str(value)]

    def described(self, value: Any) -> dict[str, Any]:
        return super().described(self.shown(value)) | {"type": "derived"}

    def random(self, randomiser: Randomiser) -> None:
        return None


def _plain(result: Any) -> bool | int | str:
    if isinstance(result, bool):
        return result
    is_plain_number = isinstance(result, int) and str(result) == str(int(result))
    return int(result) if is_plain_number else in_words(result)
