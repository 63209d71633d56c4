"""Finds what is wrong with what a move rolls, and with how an amendment alters that."""

from collections.abc import Mapping
from functools import partial

from playaid.game_review.formula_types import roll_types
from playaid.game_review.formula_types.inference import number_in, type_of
from playaid.game_review.formula_types.known import Known
from playaid.game_review.formula_types.move_types import MoveTypes
from playaid.game_review.formula_types.value_types import NUMBER, SHEET
from playaid.game_review.formulas import Findings, Place, review_text, tried
from playaid.game_review.given_values import must_be_in_range, must_be_picks, must_take, type_given
from playaid.game_review.unrolled_dice import are_dice, review_dice
from playaid_engine import dice as notation
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.model import Field, Game
from playaid_engine.play.data_moves.inputs import is_a_pick
from playaid_engine.play.data_moves.names import Step
from playaid_engine.play.data_moves.plans import WAYS, Plan, listed, names_read
from playaid_engine.play.data_moves.rolling import EVERY_DIE
from playaid_engine.roll_tables.calls import find_table

_TAKES = {"table": ["count", "modifier"], "deck": ["count"]}


def review_way(plan: Plan) -> Findings:
    """What must hold before any name that it rolls can be known."""
    at, game, roll = ("moves", plan.key, "roll"), plan.game, plan.roll
    if plan.move.roll and not roll.way:
        yield at, f"Say what is rolled, with one of these keys: {', '.join(WAYS)}."
    elif roll.way == "again" and not plan.follows:
        yield at, "A second throw needs 'after', with a move that rolls a check."
    elif plan.move.amends and roll.way not in ("", "again"):
        yield (
            at,
            "An amendment has the roll of the move that it amends. For new dice, write 'anew'.",
        )
    elif roll.way == "check" and roll.what not in game.checks:
        yield at, f"There is no check '{roll.what}'. {suggest(roll.what, game.checks)}"
    elif roll.way == "deck" and roll.what not in game.decks:
        yield at, f"There is no deck '{roll.what}'. {suggest(roll.what, game.decks)}"
    elif roll.way == "table" and "{" not in roll.what:
        yield from tried(at, lambda: find_table(roll.what, game.tables))
    elif roll.way == "dice" and (way := _way_meant(game, roll.what)):
        yield at, f"'{roll.what}' is a {way}. Write `roll: {{{way}: {roll.what.strip('[]')}}}`."
    elif roll.way == "dice" and roll.what.isidentifier() and not any(notation.find_dice(roll.what)):
        mend = f'For dice in a field, write "{{{roll.what}}}". {suggest(roll.what, game.checks)}'
        yield at, f"'{roll.what}' is neither dice nor a check. {mend}"


def review_roll(at: Place, types: MoveTypes, known: Known) -> Findings:
    plan, roll = types.plan, types.plan.roll
    if plan.amends:
        yield from _amendment(at, types, known)
        return
    at = (*at, "roll")
    if plan.move.with_ or plan.move.anew:
        yield at[:-1], "'with' and 'anew' belong to a move that 'amends' another. Add that."
    if roll.way == "dice":
        yield from review_dice(at, roll.what, known)
    elif roll.way == "table":
        named = partial(roll_types.tables_named, plan.game, roll.what, known)
        yield from list(review_text(at, roll.what, known)) or tried(at, named)
    if roll.each:
        yield from tried((*at, "each"), partial(_members, roll.each, known))
        known = known.with_it(types.members)
    each = (
        plan.check.inputs
        if plan.check
        else dict.fromkeys(_TAKES.get(roll.way, ()), Field(type="number"))
    )
    for name, written in roll.inputs.items():
        if name not in each:
            yield (*at, name), f"This roll takes no '{name}'. {suggest(name, each)}"
        elif plan.check:
            yield from tried((*at, name), partial(check_input, name, each[name], written, known))
        else:
            yield from tried((*at, name), partial(number_in, written, known))
    for name in (each.keys() & plan.move.asks.keys()) - roll.inputs.keys() if plan.check else ():
        asked = partial(check_input, name, each[name], name, known)
        yield from tried((*at[:-1], "asks", name), asked)


def check_input(name: str, wanted: Field, written: str, known: Known) -> None:
    must_take(name, wanted, written, known)
    must_be_in_range(name, wanted, written, type_given(wanted, written, known))


def alterable(types: MoveTypes) -> dict[str, Field]:
    """What amendments and additions can alter in a move, each with a field that takes the same."""
    plan, known = types.plan, types.at(Step.EFFECTS)
    check = plan.check
    worked_out = [*plan.move.values, *(check.values if check else ())]
    worked_out += ["total"] * bool(check.total if check else plan.roll.way == "dice")
    found = {name: known.names[name](known) for name in worked_out}
    numbers = {name: Field(type="number") for name, it in found.items() if it.only(NUMBER)}
    asked = {k: Field(type="number") if it.sheet else it for k, it in plan.inputs.items()}
    return numbers | asked | (check.inputs if check else {})


def _amendment(at: Place, types: MoveTypes, known: Known) -> Findings:
    plan = types.plan
    for first in types.firsts:
        if first.plan.roll.each:
            mend = "Let each make a move of their own, under 'then', and amend that."
            yield at, f"Several roll in '{first.plan.key}', so it cannot be amended. {mend}"
            return
        pools = first.plan.check.dice.values() if first.plan.check else ()
        is_idle = not (plan.roll.inputs or plan.move.with_ or plan.move.anew)
        if plan.roll.way == "again" and is_idle and not any(pool.reroll for pool in pools):
            mend = f"Write `amends: {first.plan.key}` and `anew: all` for 'after' and 'roll'."
            yield (*at, "roll"), f"No die would be thrown again. {mend}"
        for name in sorted(plan.move.values.keys() & first.plan.move.values.keys()):
            yield (
                (*at, "values", name),
                f"'{first.plan.key}' has this value. To alter it, write 'with'.",
            )
        for part, each in (("with", plan.move.with_), ("roll", plan.roll.inputs)):
            yield from _altered((*at, part), each, first, known)
        for written in listed(plan.move.anew):
            yield from tried((*at, "anew"), partial(_anew, written, first.plan, known))


def _altered(at: Place, each: Mapping[str, str], first: MoveTypes, known: Known) -> Findings:
    possible = alterable(first)

    def check(name: str, written: str) -> None:
        if name not in possible:
            told = f"'{first.plan.key}' has no input or number '{name}'."
            raise Refusal(f"{told} {suggest(name, possible)}")
        if is_a_pick(wanted := possible[name]):
            found = type_of(written, known)
            must_be_picks(name, Field(), first.offered_by(wanted), written, found)
            if (wanted.type == "choices") == found.only(SHEET):
                raise Refusal(f"'{name}' and '{written}' must both be one thing, or both a list.")
        elif wanted.type in ("number", "counter"):
            number_in(written, known)
        else:
            check_input(name, wanted, written, known)

    for name, written in each.items():
        yield from tried((*at, name), partial(check, name, written))


def _anew(written: str, first: Plan, known: Known) -> None:
    pools = first.check.dice if first.check else {}
    if not first.roll.way:
        raise Refusal(f"'{first.key}' rolls nothing. Remove 'anew'.")
    if written == EVERY_DIE and EVERY_DIE not in pools:
        return
    if len(names_read(written) & pools.keys()) != 1:
        mend = f"Or name one pool in each formula: {', '.join(pools)}." * bool(pools)
        raise Refusal(f"Write `anew: {EVERY_DIE}`. {mend}".strip())
    if not (found := type_of(written, known)).items.only(NUMBER):
        raise Refusal(
            f"'{written}' is {found.words}. Give the faces to throw again, as in `pool < 4`."
        )


def _members(written: str, known: Known) -> None:
    one = type_of(written, known).items.items
    if not one.only(SHEET) or (one.forms and not one.is_in_play):
        raise Refusal(f"'{written}' is {one.words}. Name those in play who roll, such as `party`.")


def _way_meant(game: Game, written: str) -> str:
    """A table may be called `d66`, and those are still dice."""
    name = "" if are_dice(written) else written.strip("[]")
    return "table" if name in game.tables else "deck" if name in game.decks else ""
