"""Leaves a record of a move on its maker's sheet, if any move may follow it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from playaid_engine import limits
from playaid_engine.game.model import Consequence
from playaid_engine.play.data_moves.alterations import Alterations
from playaid_engine.play.data_moves.legality import own_names
from playaid_engine.play.data_moves.memories import (
    CHOICES,
    LAST,
    Recollection,
    choices_of,
    kept,
    last_of,
)
from playaid_engine.play.data_moves.plans import Plan
from playaid_engine.play.data_moves.taking_back import done_since
from playaid_engine.play.moves.context import Play
from playaid_engine.play.state.changes import copied
from playaid_engine.play.state.holders import Holder


class Keeper:
    """It is made once the cost is paid, which no amendment takes back."""

    def __init__(self, play: Play, plan: Plan, subject: Holder) -> None:
        self._play, self._plan, self._subject = play, plan, subject
        self._before = play.snapshot() if plan.is_amendable else None
        self.wanted = sorted(plan.read_later & own_names(plan)) if plan.read_later else []
        """The names that later moves read."""
        self.earlier = last_of(subject) if plan.follows else {}
        """The record of the move that this one follows."""
        self.amended_by: list[str] = []
        self.times = 0
        """How often it has been amended."""

    def take(
        self,
        values: Mapping[str, Any],
        outcome: str,
        answers: Mapping[str, Any],
        aliases: Mapping[str, str],
    ) -> None:
        self._values, self._outcome, self._answers, self._aliases = (
            values,
            outcome,
            answers,
            aliases,
        )

    def take_more(self, values: Mapping[str, Any]) -> None:
        self._values = {**self._values, **values}

    def take_roll(self, again: dict[str, Any], alterations: Alterations, told: list[str]) -> None:
        self._again, self._alterations, self._told = again, alterations, told

    @contextmanager
    def keeping(self, judge: Plan, outcome: Consequence, *, replaces: bool) -> Iterator[None]:
        """Around the moves that it leads to. `judge` is the move whose outcome it came to."""
        play, plan, root = self._play, self._plan, self._play.find(self._subject.root.id)
        if root is None or not (plan.followers or outcome.choose):
            if root is not None and replaces and "state" in root.thing:
                root.state.pop(LAST, None)
            yield
            return
        record, causes = self._record(), play.causes
        if outcome.choose:
            waiting = [*choices_of(root), copied(record) | {"move": judge.key}]
            root.state[CHOICES] = waiting[-limits.WAITING_CHOICES :]
        if plan.followers:
            root.state[LAST] = record
        elif replaces:
            root.state.pop(LAST, None)
        play.causes = tuple(record["causes"])
        try:
            yield
        finally:
            play.causes = causes
        if self._before is not None:
            record |= self._to_make_again()
            record["changes"] = done_since(self._before, play)

    def _record(self) -> Recollection:
        plan, subject = self._plan, self._subject
        names = {name: kept(value) for name, value in self._values.items()}
        record = Recollection(
            move=plan.key,
            outcome=self._outcome,
            names={"amended": self.times} | names | {"outcome": self._outcome},
            causes=[*self._play.causes, f"{self._play.stamp} {subject.id} {plan.key}"],
        )
        if subject.root is not subject:
            record["maker"] = kept(subject)
        if self._aliases:
            record["fields"] = dict(self._aliases)
        if self.amended_by:
            record["amended_by"] = list(dict.fromkeys(reversed(self.amended_by)))[::-1]
        return record

    def _to_make_again(self) -> Any:
        alterations, known = self._alterations, ("move", "names", "fields", "things")
        parts = {
            "answers": {
                key: it if isinstance(it, list | dict) else kept(it)
                for key, it in self._answers.items()
            },
            "again": self._again,
            "fixed": {key: kept(it) for key, it in alterations.fixed.items()},
            "plus": alterations.plus,
            "told": self._told,
            "earlier": {key: it for key, it in self.earlier.items() if key in known},
        }
        return copied({key: part for key, part in parts.items() if part or key == "answers"})
