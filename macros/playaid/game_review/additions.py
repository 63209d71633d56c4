"""Finds what is wrong with what acts on moves from outside: additions, turns and overflows."""

from functools import partial

from playaid.game_review.data_moves import MoveReview
from playaid.game_review.effects import EffectReview
from playaid.game_review.fields import review_entry_named
from playaid.game_review.formula_types.inference import given, number_in
from playaid.game_review.formula_types.known import Known
from playaid.game_review.formula_types.move_types import MoveTypes
from playaid.game_review.formulas import Findings, Place, review_formula, review_number, tried
from playaid.game_review.given_values import must_take
from playaid.game_review.move_rolls import alterable
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game import catalogue
from playaid_engine.game.model import Addition, Turns
from playaid_engine.play.data_moves.additions import written_amounts
from playaid_engine.play.data_moves.inputs import is_a_pick
from playaid_engine.play.data_moves.names import Step
from playaid_engine.play.data_moves.plans import listed


def review_outside_rules(moves: MoveReview) -> Findings:
    """The moves themselves are sound."""
    game = moves.game
    for number, addition in enumerate(game.adds):
        yield from dict.fromkeys(_addition(("adds", number), addition, moves))
    if game.turns:
        yield from _turns(game.turns, moves)
    for who, each in game.sheets.items():
        is_its_own = who not in game.kinds or not game.kinds[who].characters
        at = {"character": ("sheet",), "table": ("table",)}.get(who, ("kinds", who, "fields"))
        for key, field in each.items() if is_its_own else ():
            if field.overflow:
                yield from tried(
                    (*at, key, "overflow"), partial(moves.must_be_made_by, field.overflow, who)
                )


def _addition(at: Place, addition: Addition, moves: MoveReview) -> Findings:
    game, plans, kind = moves.game, moves.plans, addition.needs.partition("/")[0]
    is_an_entry = addition.needs not in ("", *game.kinds)
    if is_an_entry and (found := list(review_entry_named(game, (*at, "needs"), addition.needs))):
        yield from found
        return
    if not (addition.bonus or addition.with_):
        yield at, "Say what it adds, with 'bonus' or 'with'."
    if addition.cost and not addition.offered:
        yield (*at, "cost"), "Only what is `offered: true` can have a cost. Add that."
    if not (addition.needs or addition.label):
        yield at, "Give it a 'label', so that the log can say why the roll has changed."
    for aim in listed(addition.to):
        aimed = [
            plans[key]
            for key in plans.moves
            if aim in (key, plans[key].roll.what * bool(plans[key].check))
        ]
        if not aimed:
            yield (
                (*at, "to"),
                f"No move is '{aim}', or rolls that. {suggest(aim, [*game.moves, *game.checks])}",
            )
        for plan in aimed:
            if plan.amends:
                yield (*at, "to"), f"'{aim}' amends another move. Add to that one."
            for who in listed(plan.move.on) if not plan.amends else ():
                yield from _added_to(at, addition, moves.types.of(plan, who), kind)


def _added_to(at: Place, addition: Addition, types: MoveTypes, kind: str) -> Findings:
    sheets, possible = types.sheets, alterable(types)
    known = types.at(Step.FORM).plus(sheets.known(kind or types.who).names)
    yield from review_formula((*at, "when"), addition.when, known)
    known = given(known, addition.when)

    def check(name: str, written: str, known: Known) -> None:
        if name not in possible or is_a_pick(possible[name]):
            told = f"'{types.plan.key}' has no input or number '{name}' to add to."
            raise Refusal(f"{told} Name one under 'with'. {suggest(name, possible)}")
        if possible[name].type in ("number", "counter"):
            number_in(written, known)
        else:
            must_take(name, possible[name], written, known)

    for name, written in written_amounts(types.plan, addition).items():
        place = (*at, "with", name) if name in addition.with_ else (*at, "bonus")
        yield from tried(place, partial(check, name, written, known))
    effects = EffectReview(sheets, [kind or types.who, types.who], types.aliases, set())
    yield from effects.of((*at, "cost"), addition.cost, known)


def _turns(turns: Turns, moves: MoveReview) -> Findings:
    game, at = moves.game, ("turns",)
    lying = [
        it
        for it in game.kinds
        if catalogue.goes_on_table(game, it) and not game.kinds[it].characters
    ]
    if turns.highest and turns.lowest:
        yield at, "Keep one of 'highest' and 'lowest'."
    for who in listed(turns.among):
        if who not in ("character", *lying):
            mend = suggest(who, ["character", *lying])
            yield (*at, "among"), f"No {who} lies on the table, to take a turn. {mend}"
            continue
        known = moves.sheets.known(who)
        found = [
            *review_formula((*at, "when"), turns.when, known),
            *review_number((*at, "highest"), turns.highest, known),
            *review_number((*at, "lowest"), turns.lowest, known),
            *(
                tried((*at, "start"), partial(moves.must_be_made_by, turns.start, who))
                if turns.start
                else ()
            ),
        ]
        yield from ((place, f"For a {who}: {fault}") for place, fault in found)
