"""Resolves a check. Rolls, typed dice, re-rolls, examples and odds all end in `Attempt.resolve`."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from playaid_engine import fields, limits
from playaid_engine.cards import Card, ShownDie
from playaid_engine.dice.source import FUDGE, Dice, die_name
from playaid_engine.errors import Refusal, suggest
from playaid_engine.formula import formula, holds
from playaid_engine.functions import Hand
from playaid_engine.model import Check, Game, Outcome, Pool

Hands = Sequence[Sequence[int]]
"""The faces of each pool."""


class NoOutcome(Refusal):
    """None of a check's outcomes holds for a roll."""


@dataclass(frozen=True)
class Throw:
    """A pool, once the inputs have settled what its dice are."""

    key: str
    label: str
    count: int
    faces: Sequence[int]
    order: Sequence[int]


class _Scope(dict[str, Any]):
    """What formulas can read. A derived value is worked out when it is first needed."""

    def __init__(self, derived: Mapping[str, str], known: Mapping[str, Any]) -> None:
        super().__init__(known)
        self._derived = derived

    def __missing__(self, name: str) -> Any:
        self[name] = value = formula(self._derived[name])(self)
        return value


def find_check(game: Game, key: str) -> Check:
    if key not in game.checks:
        raise Refusal(f"{game.name} has no check '{key}'. {suggest(key, game.checks)}")
    return game.checks[key]


def derived_values(check: Check) -> dict[str, str]:
    built_in = {"kept": check.keep, "total": check.total}
    return {**check.values, **{name: text for name, text in built_in.items() if text}}


class Attempt:
    """A check with its inputs settled, ready to be rolled."""

    def __init__(
        self, game: Game, key: str, inputs: Mapping[str, Any], words: Sequence[str] = ()
    ) -> None:
        """`words` are a table's own names for the outcomes."""
        self.key = key
        self.check = check = find_check(game, key)
        self.name = check.name or fields.titled(key)
        self.inputs = fields.read_all(check.inputs, inputs)
        self._derived = derived_values(check)
        self._before = scope = _Scope(self._derived, _readable(check, self.inputs))
        self.throws = [_throw(key, pool, scope) for key, pool in check.dice.items()]
        if sum(throw.count for throw in self.throws) > limits.DICE:
            raise Refusal(f"That takes more than {limits.DICE:,} dice, the most for one roll.")
        names = [outcome.name for outcome in check.outcomes]
        names = next((w.names for w in check.wordings if holds(w.when, scope)), names)
        self.labels = [*words[: len(names)], *names[len(words) :]]

    @property
    def dice_text(self) -> str:
        return " and ".join(f"{t.count}{die_name(t.faces)}" for t in self.throws if t.count)

    @property
    def detail(self) -> str:
        return ", ".join(self.told())

    def told(self, skip: Container[str] = ()) -> list[str]:
        """The inputs that are worth telling."""
        told = []
        for key, field in self.check.inputs.items():
            if key in skip:
                continue
            value, name = self.inputs[key], fields.label(key, field)
            if field.type == "switch":
                told += [name] if value else []
            elif value != fields.default(key, field) or (value and not field.group):
                told.append(f"{name} {fields.shown(field, value)}")
        return told

    def roll(self, dice: Dice, keep: int | None = None) -> "Result":
        return self.resolve([dice.draw(t.faces, t.count) for t in self.throws], keep)

    def resolve(self, hands: Hands, keep: int | None = None) -> "Result":
        """The result of these faces. `keep` is a face that the player prefers to the usual one."""
        scope = _Scope(self._derived, self._before)
        for throw, hand in zip(self.throws, hands, strict=True):
            scope[throw.key] = Hand(hand, throw.order)
        if keep is not None and not (self.check.keep and keep == scope["kept"]):
            if not (self.check.choose and holds(self.check.choose, scope)):
                raise Refusal("The rules say which die counts in this roll.")
            if keep not in hands[0]:
                raise Refusal(f"No die shows {keep}.")
            chosen = {throw.key: scope[throw.key] for throw in self.throws} | {"kept": keep}
            scope = _Scope(self._derived, self._before | chosen)
        for place, outcome in enumerate(self.check.outcomes):
            if holds(outcome.when, scope):
                return Result(self, hands, place, scope)
        faces = " and ".join(" ".join(map(str, hand)) for hand in hands if hand) or "no dice"
        raise NoOutcome(f"{self.name} has no outcome for a roll of {faces}.")


class Result:
    """How a roll of a check came out."""

    def __init__(self, attempt: Attempt, hands: Hands, place: int, scope: _Scope) -> None:
        self._attempt, self._scope = attempt, scope
        self.hands = hands
        self.place = place
        """Of its outcome among the check's."""
        self.outcome: Outcome = attempt.check.outcomes[place]
        suffix = attempt.check.suffix
        self.repeats = min(formula(suffix.times).number(scope), limits.DICE) if suffix else 0
        ending = suffix.text * self.repeats if suffix else ""
        self.name = self.outcome.name + ending
        self.label = attempt.labels[place] + ending
        """Its name in the words that are in use."""

    def value(self, name: str) -> Any:
        """One of the outcome's numbers, or any name that the check's formulas know; else 0."""
        if name in self.outcome.values:
            return self.outcome.values[name]
        try:
            return self._scope[name]
        except KeyError:
            return 0

    @property
    def flags(self) -> list[str]:
        return [flag.name for flag in self._attempt.check.flags if holds(flag.when, self._scope)]

    def card(self) -> Card:
        check = self._attempt.check
        card = Card(
            title=self._attempt.name, dice=self._dice(), outcome=self.label, tone=self.outcome.tone
        )
        total = [f"Total {formula(check.total).number(self._scope)}"] if check.total else []
        if flags := total + self.flags:
            card["flags"] = flags
        if self.outcome.text:
            card["text"] = self.outcome.text
        if check.choose and holds(check.choose, self._scope) and len(set(self.hands[0])) > 1:
            card["choose"] = True
        return card

    def _dice(self) -> list[ShownDie]:
        throws = self._attempt.throws
        kept = self._scope["kept"] if self._attempt.check.keep else tuple(self.hands[0])
        counting = list(kept) if isinstance(kept, tuple) else [kept] * (1 + self.repeats)
        dice = []
        for throw, hand in zip(throws, self.hands, strict=True):
            for face in hand:
                die = ShownDie(face=face, die=die_name(throw.faces))
                if len(throws) > 1:
                    die["pool"] = throw.label
                if throw is throws[0]:
                    if face in counting:
                        counting.remove(face)
                    else:
                        die["dropped"] = True
                dice.append(die)
        return dice


def _readable(check: Check, inputs: Mapping[str, Any]) -> dict[str, Any]:
    """The inputs for formulas. A choice among numbers, such as sizes of dice, gives a number."""
    names = fields.for_formulas(inputs)
    for key, field in check.inputs.items():
        numbers = (re.fullmatch("[+-]?[0-9]{1,9}", option) for option in field.options)
        if field.type == "choice" and field.options and all(numbers):
            names[key] = int(names[key])
    return names


def _throw(key: str, pool: Pool, scope: _Scope) -> Throw:
    faces: Sequence[int] = pool.faces
    if not faces and pool.sides.upper() == "F":
        faces = FUDGE
    elif not faces:
        sides = formula(pool.sides).number(scope)
        if not 1 <= sides <= limits.SIDES:
            raise Refusal(f"A die has 1 to {limits.SIDES:,} sides, not {sides}.")
        faces = range(1, sides + 1)
    order = formula(pool.order)(scope) if pool.order else sorted(set(faces))
    if pool.order and not (
        isinstance(order, tuple) and len(order) == len(set(faces)) and set(order) == set(faces)
    ):
        raise Refusal(f"The order of '{key}' must list each face of its die once.")
    count = max(formula(pool.count).number(scope), 0)
    return Throw(key, pool.label or fields.titled(key), count, faces, order)
