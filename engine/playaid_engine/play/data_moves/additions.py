"""Finds what a sheet's things add to one of its moves."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from playaid_engine.errors import Faulty
from playaid_engine.game.formula import holds
from playaid_engine.game.formula_values import Names, Scope, layered
from playaid_engine.game.model import Addition, Field
from playaid_engine.play.data_moves.alterations import is_a_number
from playaid_engine.play.data_moves.inputs import given_as
from playaid_engine.play.data_moves.plans import Plan
from playaid_engine.play.state.holders import Holder
from playaid_engine.words import signed


class Added(NamedTuple):
    """One addition, with the thing that brings it."""

    key: str
    """That of its switch on the form."""
    addition: Addition
    source: Holder
    plan: Plan

    def names(self, root: Holder, of_root: Scope, inputs: Names) -> Scope:
        is_roots = self.source.root.id == root.id
        return layered(self.source.names(of_root if is_roots else None), inputs)

    def counts(self, names: Names) -> bool:
        return holds(self.addition.when, names)

    def amounts(self, names: Names) -> dict[str, Any]:
        inputs = self.plan.check.inputs if self.plan.check else {}
        written = written_amounts(self.plan, self.addition).items()
        return {key: given_as(inputs.get(key, Field()), text, names) for key, text in written}

    def offer(self) -> str:
        """Its label on a form, whose inputs are not known yet."""
        try:
            return self.label(self.source.names())
        except Faulty:
            return self.addition.label or self.source.name

    def label(self, names: Names) -> str:
        numbers = list(filter(is_a_number, self.amounts(names).values()))
        number = signed(numbers[0]) if len(numbers) == 1 else ""
        words = self.addition.label or (self.source.name if self.addition.needs else "")
        return f"{words} {number}".strip()


def written_amounts(plan: Plan, addition: Addition) -> dict[str, str]:
    aim = "bonus" if plan.check and "bonus" in plan.check.inputs else "total"
    return addition.with_ | ({aim: addition.bonus} if addition.bonus else {})


def additions(plan: Plan, subject: Holder) -> Iterator[Added]:
    """Those that it has, whether they count now or not."""
    if not plan.additions:
        return
    for number, addition in plan.additions.get("", ()) if subject.kind in plan.makers else ():
        yield Added(f"+{number}", addition, subject, plan)
    for thing in subject.belongings() if plan.additions.keys() - {""} else ():
        for needs in (f"{thing.kind}/{thing.entry}", thing.kind):
            for number, addition in plan.additions.get(needs, ()):
                yield Added(f"+{number} {thing.id}", addition, thing, plan)
