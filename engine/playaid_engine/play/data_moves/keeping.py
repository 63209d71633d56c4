"""Leaves a record of a move on its maker's sheet, if any move may follow it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from playaid_engine import limits
from playaid_engine.game.model import Consequence
from playaid_engine.play.data_moves.alterations import Alterations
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


class Particulars(NamedTuple):
    """How a move went, as it was before its effects."""

    values: dict[str, Any]
    outcome: str
    answers: Mapping[str, Any]
    aliases: Mapping[str, str]
    again: dict[str, Any]
    alterations: Alterations
    told: list[str]


class Keeper:
    """It is made once the cost is paid, which no amendment takes back."""

    def __init__(self, play: Play, plan: Plan, subject: Holder) -> None:
        self._play, self._plan, self._subject = play, plan, subject
        self._before = play.snapshot() if plan.is_amendable else None
        self.earlier = last_of(subject) if plan.follows else {}
        """The record of the move that this one follows."""
        self.amended_by: list[str] = []
        self.times = 0
        """How often it has been amended."""

    def keep_nothing(self, *, replaces: bool) -> None:
        """That the last record is dropped is as secret as the move, even where there is none."""
        play, root = self._play, self._subject.root
        if replaces and "state" in root.thing:
            play.touched.add((root.id, LAST))
            if LAST in root.thing["state"]:
                root.state.pop(LAST)

    @contextmanager
    def keeping(
        self, made: Particulars, judge: Plan, maker: Holder, outcome: Consequence, *, replaces: bool
    ) -> Iterator[None]:
        """Around the moves that it leads to. It came to an outcome of `judge`, made by `maker`."""
        play, plan, root = self._play, self._plan, self._play.find(self._subject.root.id)
        if root is None or not (plan.followers or outcome.choose):
            self.keep_nothing(replaces=replaces)
            yield
            return
        record, causes = self._record(made), play.causes
        if outcome.choose:
            choice = {key: it for key, it in copied(record).items() if key != "maker"}
            choice |= {"move": judge.key} | _made_by(maker)
            root.state[CHOICES] = [*choices_of(root), choice][-limits.WAITING_CHOICES :]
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
            record |= self._to_make_again(made)
            record["changes"] = done_since(self._before, play)

    def _record(self, made: Particulars) -> Recollection:
        plan, subject = self._plan, self._subject
        names = {name: kept(value) for name, value in made.values.items()}
        record = Recollection(
            move=plan.key,
            outcome=made.outcome,
            names={"amended": self.times} | names | {"outcome": made.outcome},
            causes=[*self._play.causes, f"{self._play.stamp} {subject.id} {plan.key}"],
        )
        record.update(_made_by(subject))
        if made.aliases:
            record["fields"] = dict(made.aliases)
        if self.amended_by:
            record["amended_by"] = list(dict.fromkeys(reversed(self.amended_by)))[::-1]
        return record

    def _to_make_again(self, made: Particulars) -> Any:
        alterations, known = made.alterations, ("move", "names", "fields", "things")
        parts = {
            "answers": {
                key: it if isinstance(it, list | dict) else kept(it)
                for key, it in made.answers.items()
            },
            "again": made.again,
            "fixed": {key: kept(it) for key, it in alterations.fixed.items()},
            "plus": alterations.plus,
            "told": made.told,
            "earlier": {key: it for key, it in self.earlier.items() if key in known},
        }
        return copied({key: part for key, part in parts.items() if part or key == "answers"})


def _made_by(maker: Holder) -> Any:
    return {} if maker.root is maker else {"maker": kept(maker)}
