"""The names at each place in a move, with their types, by the engine's own `READS`."""

from collections import ChainMap
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from playaid.game_review.formula_types import roll_types
from playaid.game_review.formula_types.inference import type_of
from playaid.game_review.formula_types.known import Known, Layer, fixed
from playaid.game_review.formula_types.sheet_types import SheetTypes
from playaid.game_review.formula_types.value_types import (
    NUMBER,
    SHEET,
    UNKNOWN,
    Type,
    either,
    list_of,
    number,
    sheet,
    text,
)
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Field
from playaid_engine.play.data_moves.additions import written_amounts
from playaid_engine.play.data_moves.inputs import sources
from playaid_engine.play.data_moves.legality import own_names
from playaid_engine.play.data_moves.names import READS, Source, Step
from playaid_engine.play.data_moves.plans import Plan, listed

_TOO_EARLY = {
    Source.VALUES: "'{name}' is one of the move's values, which are not known here yet.",
    Source.INPUTS: "'{name}' is an input, which is not known until the form is filled in.",
    Source.ROLL: "'{name}' is not known until the move has rolled.",
    Source.OUTCOME: "'{name}' is not known until the move has come to an outcome.",
}


class GameTypes:
    """Those of each move, for each sort of sheet that makes it."""

    def __init__(self, sheets: SheetTypes) -> None:
        self.sheets = sheets
        self._moves: dict[tuple[str, str], MoveTypes] = {}
        self._checks: dict[str, dict[str, Type]] = {}

    def of(self, plan: Plan, who: str, earlier: "MoveTypes | None" = None) -> "MoveTypes":
        """An option is given the move whose outcome offers it."""
        if earlier or (plan.key, who) not in self._moves:
            self._moves[plan.key, who] = MoveTypes(self, plan, who, earlier)
        return self._moves[plan.key, who]

    def of_a_check(self, key: str) -> dict[str, Type]:
        if key not in self._checks:
            self._checks[key] = roll_types.of_a_check(self.sheets, self.sheets.game.checks[key])
        return self._checks[key]


class MoveTypes:
    def __init__(
        self, types: GameTypes, plan: Plan, who: str, offered_by: "MoveTypes | None"
    ) -> None:
        self.plan, self.who, self.sheets = plan, who, types.sheets
        self._types, self._offered_by = types, offered_by
        self._known: dict[Step, Known] = {}
        self._layers: dict[Source, Layer] = {}
        self._is_leaving = False

    def at(self, step: Step) -> Known:
        if step not in self._known:
            layers = [self._layer(source, step) for source in READS[step]]
            known = Known(self.sheets, ChainMap(*layers))  # type: ignore[arg-type]
            for source in reversed(_TOO_EARLY):
                if source not in READS[step]:
                    known = known.saying(self._names_of(source), _TOO_EARLY[source])
            self._known[step] = known
        return self._known[step]

    @cached_property
    def aliases(self) -> dict[str, list[Field]]:
        """For each input that picks from the sheet, the fields that it may name."""
        each = [it._own_aliases for it in self.firsts]
        shared = set.intersection(*map(set, each)) - self.plan.inputs.keys() if each else ()
        theirs = {key: [field for it in each for field in it[key]] for key in shared}
        return theirs | self._own_aliases

    @cached_property
    def _own_aliases(self) -> dict[str, list[Field]]:
        each = [self.sheets.game.sheets[root] for root in self.sheets.roots(self.who)]
        return {
            key: [it.field for fields in each for it in sources(fields, field).values()]
            for key, field in self.plan.inputs.items()
            if field.sheet
        }

    @cached_property
    def earlier(self) -> list["MoveTypes"]:
        """The moves that it may follow, as each of their makers makes them."""
        if self._offered_by:
            return [self._offered_by]
        plans = [self.plan.plans[key] for key in self.plan.follows if key in self.plan.plans.moves]
        roots = set(self.sheets.roots(self.who))
        return [
            self._types.of(plan, who)
            for plan in plans
            for who in listed(plan.move.on)
            if plan is not self.plan and who in self.sheets.game.sheets
            if not roots.isdisjoint(self.sheets.roots(who))
        ]

    @cached_property
    def firsts(self) -> list["MoveTypes"]:
        """The same, with each amendment among them traced back to what it amends."""
        return [it for it in self._through_amendments if not it.plan.amends]

    @cached_property
    def _through_amendments(self) -> list["MoveTypes"]:
        found = list(self.earlier)
        for each in found:
            found += [it for it in each.earlier if it not in found] if each.plan.amends else []
        return found

    @cached_property
    def outcomes(self) -> list[str]:
        """The names that its outcome may have."""
        each = [self, *self._through_amendments] if self.plan.amends else [self]
        return [name for it in each for name in _outcomes_of(it.plan)]

    def of_input(self, key: str, field: Field) -> Type:
        known = self.at(Step.OFFER)
        if field.sheet:
            roots = self.sheets.roots(self.who)
            each = [(it, sources(self.sheets.game.sheets[it], field)) for it in roots]
            found = [self.sheets.parts(root)[k](known) for root, keys in each for k in keys]
            is_sure = not self.plan.roll.each and all(
                any(not (it.field.when or it.field.needs) for it in keys.values())
                for _, keys in each
            )
            one = either(*found)
            if one.forms == {NUMBER} and not one.is_spelt:
                one = replace(one, parts={**one.parts, "name": text()})
            return one if is_sure and not field.where else one.or_nothing()
        if not (field.of or field.among):
            return self.sheets.of_field(field, known)
        one = self.offered_by(field)
        if field.type == "choices":
            return list_of(one)
        return one if field.required else one.or_nothing()

    def offered_by(self, field: Field) -> Type:
        """One of those that a pick offers."""
        game, known = self.sheets.game, self.at(Step.OFFER)
        if field.of:
            return sheet(field.of, is_in_play=False) if field.of in game.kinds else UNKNOWN
        holders = self.sheets.holders_of(self.who, field.among)
        if lists := [
            it.of
            for who in holders
            if who in game.sheets and (it := game.sheets[who][field.among]).of
        ]:
            return sheet(*lists)
        if field.among in ("character", *game.kinds):
            return sheet(field.among)
        with suppress(Refusal):
            if (found := type_of(field.among, known).items.items).only(SHEET):
                return replace(found, may_be_empty=False)
        return UNKNOWN

    @cached_property
    def rolled(self) -> dict[str, Type]:
        plan, game, roll = self.plan, self.sheets.game, self.plan.roll
        several = "count" in roll.inputs
        if plan.check:
            found = {**self._types.of_a_check(roll.what)}
            found |= {name: self._as_altered(name, it) for name, it in found.items()}
            if roll.each:
                parts = found | {"outcome": text(self.outcomes), "who": self.members}
                found["rolls"] = list_of(number(parts=parts))
            return found
        if roll.way == "table":
            tables = None
            with suppress(Refusal):
                tables = roll_types.tables_named(game, roll.what, self.at(Step.COST))
            return roll_types.of_tables(game, tables, several=several)
        if roll.way == "deck":
            return roll_types.of_a_deck(game.decks[roll.what], several=several)
        dice = roll_types.of_dice(roll.what) if roll.way == "dice" else {}
        return {name: self._as_altered(name, it) for name, it in dice.items()}

    @cached_property
    def members(self) -> Type:
        """One of those who each roll."""
        with suppress(Refusal):
            return replace(
                type_of(self.plan.roll.each, self.at(Step.COST)).items.items, may_be_empty=False
            )
        return UNKNOWN

    def left_behind(self) -> dict[str, Type]:
        """What the moves after it can read."""
        if self._is_leaving:  # It follows itself, by way of others.
            return {}
        self._is_leaving = True
        known = self.at(Step.EFFECTS)
        own = {name: known.names[name](known) for name in own_names(self.plan)}
        amended = self._from_earlier() if self.plan.amends else {}
        self._is_leaving = False
        return amended | own | {"outcome": text(self.outcomes), "amended": number(0)}

    def _from_earlier(self) -> dict[str, Type]:
        each = list(filter(None, (earlier.left_behind() for earlier in self.earlier)))
        shared = set.intersection(*map(set, each)) if each else set()
        return {name: either(*(it[name] for it in each)) for name in sorted(shared)}

    def _layer(self, source: Source, step: Step) -> Layer:
        if source is Source.VALUES:
            return self._values(step)
        if source not in self._layers:
            self._layers[source] = self._plain_layer(source)
        return self._layers[source]

    def _plain_layer(self, source: Source) -> Layer:
        match source:
            case Source.SHEET:
                return self.sheets.known(self.who).names
            case Source.EARLIER:
                return fixed(self._from_earlier())
            case Source.INPUTS:
                inputs = self.plan.inputs.items()
                return fixed(
                    {key: self._as_altered(key, self.of_input(key, it)) for key, it in inputs}
                )
            case Source.ROLL:
                return fixed(self.rolled)
        return fixed({"outcome": text(self.outcomes), "amended": number(0)})

    def _values(self, step: Step) -> Layer:
        def on_fault(name: str, refusal: Refusal) -> Type:
            if step is Step.EFFECTS or "is not known until" not in str(refusal):
                return UNKNOWN
            raise Refusal(f"'{name}' cannot be read here, as {refusal}")

        layer = roll_types.values_layer(self.plan.move.values, on_fault)
        return {
            name: (lambda known, name=name: self._as_altered(name, layer[name](known)))
            for name in layer
        }

    def _names_of(self, source: Source) -> set[str]:
        plan = self.plan
        own = {Source.VALUES: set(plan.move.values), Source.INPUTS: set(plan.inputs)}
        rolled = own_names(plan).difference(*own.values())
        return own.get(source, rolled if source is Source.ROLL else {"outcome", "amended"})

    def _as_altered(self, name: str, found: Type) -> Type:
        """An amendment or an addition may take a number anywhere."""
        is_a_number = found.forms == {NUMBER} and name in self._altered
        return replace(number(), is_spelt=found.is_spelt) if is_a_number else found

    @cached_property
    def _altered(self) -> set[str]:
        plan = self.plan
        amendments = (
            it
            for each in plan.followers
            for it in (each.move.with_, each.roll.inputs)
            if each.amends
        )
        added = (written_amounts(plan, it) for each in plan.additions.values() for _n, it in each)
        return set().union(*amendments, *added)


def _outcomes_of(plan: Plan) -> list[str]:
    theirs = [it.name for it in plan.check.outcomes] if plan.check else []
    return theirs or ["", *plan.move.outcomes]
