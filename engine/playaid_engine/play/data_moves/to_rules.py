"""Turns the moves in a game's data into rules."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from playaid_engine.game import model
from playaid_engine.game.formula import holds
from playaid_engine.play.data_moves import catalogue_moves, creation_steps, inputs
from playaid_engine.play.data_moves.additions import additions
from playaid_engine.play.data_moves.amending import Amendment
from playaid_engine.play.data_moves.choosing import choice_rules
from playaid_engine.play.data_moves.legality import earlier_names, is_legal, names_on_offer
from playaid_engine.play.data_moves.names import Step
from playaid_engine.play.data_moves.plans import Plan, Plans, listed, names_read
from playaid_engine.play.data_moves.reactions import Reactions
from playaid_engine.play.data_moves.resolving import Resolution
from playaid_engine.play.data_moves.turns import turn_rules
from playaid_engine.play.moves.context import Play
from playaid_engine.play.moves.declarations import Fields, MoveRule, Rules
from playaid_engine.play.moves.randomiser import PlayRandomiser, roll_up
from playaid_engine.play.state.holders import Holder

_MANY = 5


def data_rules(game: model.Game) -> Rules:
    rules, plans = Rules(), Plans(game)
    equals = _among_equals(plans)
    for place, (key, move) in enumerate(plans.moves.items()):
        is_asked_for = move.button and not (move.by_itself or key in plans.overflows)
        for number, on in enumerate(listed(move.on) if is_asked_for else ()):
            made = _DataMove(plans[key]).rule(on, first=not place, leads=key not in equals)
            rules.moves[f"{key}@{on}" if number else key] = made
        rules.moves |= choice_rules(plans[key])
    if any(field.random or (field.of and field.default) for field in game.table.values()):
        rules.around_steps.append(_roll_up_the_table)
    if reactions := Reactions(plans):
        rules.around_steps.append(reactions)
    turns = [turn_rules(plans, game.turns)] if game.turns else []
    return Rules(rules, *turns, creation_steps.step_rules(plans), catalogue_moves.thing_rules(game))


def _roll_up_the_table(play: Play, move: MoveRule) -> Callable[[], bool]:
    """With its first move, unless that is typing or takes real dice."""
    if play.is_ledger and move.on != "sheet" and not (play.dice.typed or play.foreseeing):
        roll_up(play.holder("table"), PlayRandomiser(play))
    return lambda: False


def _among_equals(plans: Plans) -> set[str]:
    """Where many of a character's usual moves share one check, none of them is the main one."""
    checks = {
        key: plans[key].roll.what
        for key, move in plans.game.moves.items()
        if "character" in listed(move.on) and plans[key].check
        if move.button
        if not (move.rare or move.by_itself or plans[key].follows or key in plans.game.steps)
    }
    sharing = Counter(checks.values())
    return {key for key, check in checks.items() if sharing[check] >= _MANY}


class _DataMove:
    """Its functions take the `Play`, then its maker unless that is a table with no sheet."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._is_a_step = plan, plan.key in plan.game.steps
        self._making = Amendment if plan.amends else Resolution

    def rule(self, on: str, *, first: bool, leads: bool) -> MoveRule:
        plan, move, game = self._plan, self._plan.move, self._plan.game
        table = game.tables.get(plan.roll.what * (plan.roll.way == "table"))
        picks = (key for key, it in plan.inputs.items() if it.sheet)
        several = [key for key in picks if len(inputs.sources(game.sheet, plan.inputs[key])) > 1]
        explains = plan.additions or any(field.of for field in plan.inputs.values())
        return MoveRule(
            label=plan.name,
            act=partial(_with_maker, self._act),
            on="fields" if on == "table" and (game.table or plan.follows) else on,
            by=move.by,
            when=partial(_with_maker, self._is_legal),
            needs=move.needs,
            reads=names_read(move.when),
            asks=partial(_with_maker, self._asks),
            hides=partial(_with_maker, self._hidden),
            rolls=plan.throws,
            draws=plan.roll.way == "deck" or bool(table and table.deck),
            leads=leads,
            rare=move.rare,
            spread=several[0] if several and first and on == "character" else "",
            forecast=partial(_with_maker, self._forecast) if explains else None,
            cost=partial(_with_maker, self._cost) if move.cost or plan.additions else None,
            about=move.text,
            opens=bool(plan.inputs or move.cost or move.text or plan.throws),
            follows=bool(plan.follows),
            creates=self._is_a_step,
            goes_through_sheets=not self._is_a_step,
        )

    def _is_legal(self, play: Play, maker: Holder, _given: object) -> bool:
        plan = self._plan
        is_being_made = "steps" in maker.root.thing
        step = creation_steps.upcoming(plan.plans, play, maker.root) if is_being_made else ""
        return step == plan.key * self._is_a_step and is_legal(play, plan, maker)

    def _asks(self, play: Play, maker: Holder, _given: object) -> Fields:
        plan = self._plan
        names = names_on_offer(maker, earlier_names(play, plan, maker))
        asked = {key: inputs.asked(play, maker, names, it) for key, it in plan.inputs.items()}
        if not plan.offers_additions:
            return asked
        offered = (it for it in additions(plan, maker) if it.addition.offered)
        return asked | {it.key: model.Field(type="switch", label=it.offer()) for it in offered}

    def _hidden(self, play: Play, maker: Holder, given: dict[str, Any]) -> Iterable[str]:
        resolution = Resolution(play, self._plan, maker, given)
        names, asked = resolution.names(Step.FORM), self._plan.inputs
        counting = {key for key, _label, _offered in resolution.added()}
        return [
            k for k in given if not (holds(asked[k].when, names) if k in asked else k in counting)
        ]

    def _act(self, play: Play, maker: Holder, given: dict[str, Any]) -> None:
        self._making(play, self._plan, maker, given).make()
        if self._is_a_step:
            creation_steps.taken(self._plan.plans, play, maker, self._plan.key)

    def _forecast(self, play: Play, maker: Holder, given: dict[str, Any]) -> str:
        resolution = Resolution(play, self._plan, maker, given)
        added = ", ".join(label for _key, label, offered in resolution.added() if not offered)
        return " ".join(filter(None, [*resolution.answers.entries_explained(), added]))

    def _cost(self, play: Play, maker: Holder, given: dict[str, Any]) -> str:
        return ", ".join(self._making(play, self._plan, maker, given).pay())


def _with_maker(step: Callable[..., Any], play: Play, /, *on: Holder, **given: Any) -> Any:
    return step(play, on[0] if on else play.holder("table"), given)
