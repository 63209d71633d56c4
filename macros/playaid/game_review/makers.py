"""Finds the moves that no one can make."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from math import prod
from typing import Any

from playaid.game_review.fields import review_entry_named
from playaid.game_review.formula_types.sheet_types import SheetTypes
from playaid.game_review.formulas import Findings, Place, review_formula
from playaid_engine import rich_text
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game import catalogue, fields
from playaid_engine.game.formula import formula
from playaid_engine.game.model import Field, Game, Move
from playaid_engine.play.data_moves.plans import Plan, listed

_MOST_CASES = 5_000


def review_makers(sheets: SheetTypes, plan: Plan) -> Findings:
    game, move = plan.game, plan.move
    at: Place = ("moves", plan.key)
    if missing := [fault for who in listed(move.on) if (fault := _missing(game, who))]:
        yield from (((*at, "on"), fault) for fault in missing)
        return
    if rich_text.formulas(move.name):
        yield (*at, "name"), "A name works out no formula. Write that in its 'text'."
    yield from _earlier(at, sheets, plan)
    yield from _by_itself((*at, "by_itself"), plan)
    if move.needs:
        yield from review_entry_named(game, (*at, "needs"), move.needs)
        kind = move.needs.partition("/")[0]
        if kind in game.kinds and kind not in listed(move.on) and not game.owners[kind]:
            mend = f"Give the sheet a choice or a list 'of' {kind}."
            yield (*at, "needs"), f"No one can have a {kind}, so no one can make this move. {mend}"
    if (
        move.when
        and move.on
        and not plan.follows
        and all(_never(game, move, who) for who in listed(move.on))
    ):
        at, known = (*at, "when"), sheets.known(listed(move.on)[0])
        never = at, "No one can make this move: no values of its fields meet this 'when'."
        yield next(review_formula(at, move.when, known), never)


def _earlier(at: Place, sheets: SheetTypes, plan: Plan) -> Findings:
    game, at = plan.game, (*at, "amends" if plan.move.amends else "after")

    def roots(move: Move) -> set[str]:
        return {it for who in listed(move.on) if who in game.sheets for it in sheets.roots(who)}

    if plan.move.amends and plan.move.after:
        yield at, "An amendment comes after the move that it amends. Remove 'after'."
    for earlier in plan.follows:
        if earlier not in game.moves:
            yield at, f"There is no move '{earlier}'. {suggest(earlier, game.moves)}"
        elif (theirs := roots(game.moves[earlier])).isdisjoint(roots(plan.move)):
            mend = f"Put it 'on' {' or '.join(sorted(theirs))}."
            yield at, f"No one who makes '{earlier}' has this move. {mend}"
    if plan.follows == [plan.key]:
        yield at, "No one can make a move that only follows itself. Name another."


def _by_itself(at: Place, plan: Plan) -> Findings:
    move = plan.move
    if move.by_itself and plan.follows:
        yield at, "This waits for its player after another move. To make it at once, use 'then'."
    elif move.by_itself is True and not move.when:
        yield at, "Give it a 'when' that can come true, or name a moment such as `round`."
    elif move.by_itself in ("turn", "round") and not plan.game.turns:
        yield at, f"There is no {move.by_itself} until the game has 'turns'. Add those."
    elif move.by_itself and (asked := next(iter(move.asks), "")):
        yield at, f"Nobody is there to be asked for '{asked}'. Work it out under 'values'."


def _missing(game: Game, who: str) -> str:
    if who not in (makers := ["character", "table", *game.kinds]):
        return f"No one is '{who}', so no one can make this move. {suggest(who, makers)}"
    if who == "character" and not game.sheet:
        return "No one can make this move, as the game has no 'sheet'. Add one, or `on: table`."
    if who in game.kinds and game.kinds[who].characters:
        return f"A {who} is a character in play. Write `on: character`."
    if who in game.kinds and not (catalogue.goes_on_table(game, who) or game.owners[who]):
        return f"No {who} can be in play to make this move. Give that kind `on_table: true`."
    return ""


def _never(game: Game, move: Move, who: str) -> bool:
    """Tries every case, where the formula reads only a few fields with few values."""
    each = {**game.settings, **game.table, **game.sheets[who]}
    with suppress(Refusal):
        condition = formula(move.when)
        names = sorted(condition.names)
        cases = [_cases(game, name, each[name]) if name in each else () for name in names]
        if "." not in move.when and 0 < prod(map(len, cases)) <= _MOST_CASES:
            return not any(map(condition, assignments(names, cases)))
    return False


def assignments(names: list[str], cases: list[Sequence[Any]]) -> Iterator[dict[str, Any]]:
    return (dict(zip(names, values, strict=True)) for values in product(*cases))


def _cases(game: Game, key: str, field: Field) -> Sequence[Any]:
    """All values that a field can have, or none if that cannot be told."""
    typed = fields.typed(key, field)
    if field.formula or isinstance(field.min, str) or isinstance(field.max, str):
        return ()
    if field.of:
        return ["", *catalogue.entries(game, field.of)] if field.type == "choice" else ()
    if typed.numeric:
        least, most = typed.bounds
        return () if least is None or most is None else range(least, most + 1)
    if typed.for_checks:
        values = [*field.options] or [typed.blank(), *typed.one_tap_from(typed.blank())]
        return [typed.for_formulas(value) for value in values] if len(values) > 1 else ()
    return ()
