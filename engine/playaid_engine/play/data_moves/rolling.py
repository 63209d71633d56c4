"""Settles what a move rolls, with what its maker's things add and what amendments have altered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from playaid_engine.checks.attempt import Attempt
from playaid_engine.game.formula import PLACEHOLDER, fill_in, fill_in_dice, formula
from playaid_engine.game.formula_values import Names
from playaid_engine.play.data_moves import rolls
from playaid_engine.play.data_moves.alterations import Alterations, is_a_number
from playaid_engine.play.data_moves.inputs import given_as
from playaid_engine.play.data_moves.plans import Plan
from playaid_engine.play.moves.context import Play

EVERY_DIE = "all"
_ATTEMPTS_KEPT = 200


@dataclass(frozen=True)
class Held:
    """The roll that is being amended."""

    again: Mapping[str, Any]
    anew: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """The faces to throw again, by their pool, or else `EVERY_DIE`."""
    pushes: bool = False
    """Its pools' `reroll` counts afresh, even where it held before."""


def roll(
    play: Play,
    plan: Plan,
    names: Names,
    alterations: Alterations,
    held: Held | None,
    judge: rolls.Judge,
) -> rolls.Rolled:
    """Anything but a check. An amended roll stays as it was, unless it rests on what is altered."""
    written, again = plan.roll, dict(held.again) if held else {}
    texts = (*PLACEHOLDER.findall(written.what), *written.inputs.values()) if held else ()
    if not held or any(plan.rests_on(text) & alterations.changed for text in texts):
        fill = fill_in_dice if written.way == "dice" else fill_in
        again["what"] = fill(written.what, names)
        for key, usual in (("count", 1), ("modifier", 0)):
            text = written.inputs.get(key)
            again[key] = formula(text).number(names) if text else usual
    if held and held.anew:
        again["faces"] = []
    if written.way != "dice":
        return rolls.draw(play, written.way, again)
    faces = again.get("faces", [])
    return rolls.roll_dice(
        play, again["what"], faces, lambda it: alterations.of("total", it), judge
    )


def check_inputs(
    plan: Plan,
    names: Names,
    answer: Callable[[str], Any],
    amounts: Sequence[Mapping[str, Any]],
    alterations: Alterations,
    held: Held | None = None,
) -> dict[str, Any]:
    """With what is added to them, as far as their bounds allow."""
    assert plan.check
    each, written = plan.check_inputs, plan.roll.inputs
    inputs = {}
    for key, typed in each.items():
        if held and not plan.rests_on(written.get(key, "")) & alterations.changed - {key}:
            inputs[key] = held.again["inputs"][key]
            continue
        value = given_as(typed.field, written[key], names) if key in written else answer(key)
        inputs[key] = typed.taken(value)
        for amount in [it[key] for it in amounts if key in it] if amounts else ():
            if is_a_number(amount) and "gain" in typed.verbs:
                inputs[key] = typed.moved(inputs[key], amount)
            else:
                inputs[key] = typed.taken(amount)
    return inputs


def attempt(
    plan: Plan, inputs: Mapping[str, Any], alterations: Alterations, held: Held | None = None
) -> Attempt:
    assert plan.check
    each, game, key = plan.check_inputs, plan.game, plan.roll.what
    if held is None and not (alterations.fixed or alterations.plus):
        return _unaltered(plan, inputs)
    altered = {name: each[name].taken(alterations.of(name, it)) for name, it in inputs.items()}
    fresh = Attempt(game, key, altered, altered=alterations.of)
    if held is None or EVERY_DIE in held.anew:
        return fresh
    first = Attempt(game, key, held.again.get("altered", held.again["inputs"]))
    hands = []
    for hand, was, now in zip(held.again["hands"], first.throws, fresh.throws, strict=True):
        unwanted = now.unwanted if held.pushes else now.unwanted - was.unwanted
        chosen = list(held.anew.get(now.key, ()))
        stays: list[int | None] = []
        for face in hand:
            is_gone = face in chosen or face in unwanted or not (now.explode or face in now.faces)
            stays.append(None if is_gone else face)
            if face in chosen:
                chosen.remove(face)
        hands.append(stays)
    return Attempt(game, key, altered, (), hands, alterations.of)


def _unaltered(plan: Plan, inputs: Mapping[str, Any]) -> Attempt:
    known, values = plan.attempts, tuple(inputs.values())
    if values not in known:
        if len(known) >= _ATTEMPTS_KEPT:
            known.clear()
        known[values] = Attempt(plan.game, plan.roll.what, inputs)
    return known[values]
