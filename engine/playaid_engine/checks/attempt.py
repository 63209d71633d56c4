"""Resolves a check. Rolls, typed dice, re-rolls, examples and odds all end in `Attempt.resolve`."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace
from typing import Any

from playaid_engine import limits, rich_text
from playaid_engine.checks import throws
from playaid_engine.dice.source import Dice, die_name, too_many_dice
from playaid_engine.dice.spelling import local
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game import fields
from playaid_engine.game.formula import formula, holds
from playaid_engine.game.formula_values import Hand, Scope
from playaid_engine.game.model import Check, Game, Outcome
from playaid_engine.telling import ShownDie, Telling
from playaid_engine.words import _, listed

Hands = Sequence[Sequence[int]]
"""The faces of each pool."""


class NoOutcome(Refusal):
    """Raised when none of a check's outcomes holds for a roll."""


def find_check(game: Game, key: str) -> Check:
    if key not in game.checks:
        missing = _("{game} has no check '{key}'.", game=game.name, key=key)
        raise Refusal(f"{missing} {suggest(key, game.checks)}")
    return game.checks[key]


def derived_values(check: Check) -> dict[str, str]:
    built_in = {"kept": check.keep, "total": check.total}
    return {**check.values, **{name: text for name, text in built_in.items() if text}}


class Attempt:
    """A check with its inputs settled, ready to be rolled."""

    def __init__(
        self,
        game: Game,
        key: str,
        inputs: Mapping[str, Any],
        words: Sequence[str] = (),
        earlier: Sequence[Sequence[int | None]] = (),
        altered: Callable[[str, Any], Any] = lambda name, value: value,
    ) -> None:
        """`words` are a table's own for the outcomes.

        An amended roll has its `earlier` hands, with None for each die that is thrown again. Each
        value that it works out is then `altered`.
        """
        self.key = key
        self.check = check = find_check(game, key)
        self.name = check.name or fields.titled(key)
        self.inputs = fields.read_all(check.inputs, inputs)
        derived = derived_values(check)
        self._derive = lambda scope, name: altered(name, formula(derived[name])(scope))
        self.before = scope = Scope(self._derive, fields.for_formulas(check.inputs, self.inputs))
        hands = dict(zip(check.dice, earlier, strict=False))
        self.throws = [
            throws.settle(key, pool, scope, hands.get(key)) for key, pool in check.dice.items()
        ]
        if sum(throw.count for throw in self.throws) > limits.DICE:
            raise Refusal(too_many_dice())
        names = [outcome.name for outcome in check.outcomes]
        names = next((w.names for w in check.wordings if holds(w.when, scope)), names)
        self.labels = [*words[: len(names)], *names[len(words) :]]

    @property
    def dice_text(self) -> str:
        pools = [f"{t.count}{die_name(t.faces)}{'!' * t.explode}" for t in self.throws if t.count]
        return listed(list(map(local, pools)))

    @property
    def detail(self) -> str:
        return ", ".join(self.told())

    def told(self, skip: Container[str] = ()) -> list[str]:
        """The inputs that are worth telling."""
        inputs = fields.typed_all(self.check.inputs).items()
        told = (each.told(self.inputs[key]) for key, each in inputs if key not in skip)
        return list(filter(None, told))

    def roll(self, dice: Dice, keep: int | None = None) -> "Result":
        return self.resolve([throw.roll(dice) for throw in self.throws], keep)

    def resolve(self, hands: Hands, keep: int | None = None) -> "Result":
        """The result of these faces. `keep` is a face that the player prefers to the usual one."""
        scope = Scope(self._derive, self.before)
        for throw, hand in zip(self.throws, hands, strict=True):
            scope[throw.key] = hand if isinstance(hand, Hand) else Hand(hand, throw.order)
        if keep is not None and not (self.check.keep and keep == scope["kept"]):
            if not (self.check.choose and holds(self.check.choose, scope)):
                raise Refusal(_("The rules say which die counts in this roll."))
            if keep not in hands[0]:
                raise Refusal(_("No die shows {face}.", face=keep))
            chosen = {throw.key: scope[throw.key] for throw in self.throws} | {"kept": keep}
            scope = Scope(self._derive, self.before | chosen)
        for place, outcome in enumerate(self.check.outcomes):
            if holds(outcome.when, scope):
                return Result(self, hands, place, outcome, scope)
        if not self.check.outcomes:
            total = formula("total").number(scope)
            return Result(self, hands, total, Outcome(name=str(total)), scope)
        thrown = (scope[throw.key].faces for throw in self.throws)
        faces = " and ".join(" ".join(map(str, hand)) for hand in thrown if hand) or "no dice"
        raise NoOutcome(f"{self.name} has no outcome for a roll of {faces}.")


class Result:
    """How a roll of a check came out."""

    def __init__(
        self, attempt: Attempt, hands: Hands, place: int, outcome: Outcome, scope: Scope
    ) -> None:
        self._attempt, self.scope = attempt, scope
        self.hands, self.outcome, self.tone = hands, outcome, outcome.tone
        self.place = place
        """Of its outcome in the chart or, if it is only a number, that number."""
        suffix = attempt.check.suffix
        self.repeats = min(formula(suffix.times).number(scope), limits.DICE) if suffix else 0

    @property
    def name(self) -> str:
        return self.outcome.name + self._ending

    @property
    def label(self) -> str:
        """Its name in the words that are in use."""
        labels = self._attempt.labels
        return (labels[self.place] if labels else self.outcome.name) + self._ending

    @property
    def _ending(self) -> str:
        suffix = self._attempt.check.suffix
        return suffix.text * self.repeats if suffix else ""

    def value(self, name: str) -> Any:
        """One of the outcome's numbers, or any name that the check's formulas know; else 0."""
        if name in self.outcome.values:
            return self.outcome.values[name]
        try:
            return self.scope[name]
        except KeyError:
            return 0

    @property
    def flags(self) -> list[str]:
        return [flag.name for flag in self._attempt.check.flags if holds(flag.when, self.scope)]

    @property
    def may_choose(self) -> bool:
        """The player may keep another die."""
        choose = self._attempt.check.choose
        return bool(choose) and holds(choose, self.scope) and len(set(self.hands[0])) > 1

    def remarks(self) -> list[str]:
        check = self._attempt.check
        if not (check.total and check.outcomes):
            return self.flags
        return [_("Total {total}", total=formula("total").number(self.scope)), *self.flags]

    def card(self) -> Telling:
        telling = Telling(
            title=self._attempt.name, dice=self._dice(), outcome=self.label, tone=self.outcome.tone
        )
        if remarks := self.remarks():
            telling["flags"] = remarks
        telling |= rich_text.told(self.outcome.text, self.scope)
        if self.may_choose:
            telling["choose"] = True
        return telling

    def _dice(self) -> list[ShownDie]:
        throws = self._attempt.throws
        kept = self.scope["kept"] if self._attempt.check.keep else tuple(self.hands[0])
        counting = list(kept) if isinstance(kept, tuple) else [kept] * (1 + self.repeats)
        dice: list[ShownDie] = []
        for throw, hand in zip(throws, self.hands, strict=True):
            for value in hand:
                marks = ShownDie(pool=throw.label) if len(throws) > 1 else ShownDie()
                if throw is throws[0] and value in counting:
                    counting.remove(value)
                elif throw is throws[0]:
                    marks["dropped"] = True
                kind = ShownDie(die=die_name(throw.faces))
                dice += [ShownDie(face=face) | kind | marks for face in throw.shown(value)]
        return dice


def retold(game: Game, key: str, words: Mapping[str, Any] | None) -> Game:
    """A game with only that check, in the words of a move that rolls it.

    `words` has the move's `name`, and its changes to the `outcomes`.
    """
    check = find_check(game, key)
    if words:
        outcomes = [replace(it, **words["outcomes"].get(it.name, {})) for it in check.outcomes]
        check = replace(check, name=words["name"], outcomes=outcomes)
    return Game(name=game.name, checks={key: check})
