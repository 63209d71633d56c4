"""Finds what is wrong with a check."""

import re
from collections.abc import Mapping

from playaid.game_review.fields import review_keys
from playaid.game_review.formula_types.inference import given, type_of
from playaid.game_review.formula_types.known import Known, fixed
from playaid.game_review.formula_types.roll_types import known_to_a_check
from playaid.game_review.formula_types.sheet_types import SheetTypes
from playaid.game_review.formula_types.value_types import LIST, NUMBER, number
from playaid.game_review.formulas import (
    Findings,
    Place,
    circles,
    review_formula,
    review_number,
    tried,
)
from playaid.game_review.misread_formulas import bands
from playaid.game_review.rare_outcomes import rare_results
from playaid_engine import limits, rich_text
from playaid_engine.checks.attempt import Result, derived_values
from playaid_engine.checks.odds import TooManyHands, tally
from playaid_engine.checks.roller_answers import nearby_attempts
from playaid_engine.dice.source import RandomDice
from playaid_engine.errors import Refusal, nearest, suggest
from playaid_engine.game import fields
from playaid_engine.game.model import Check, Field, Game
from playaid_engine.play.data_moves.inputs import sources

_INPUTS_TRIED = 400
_HANDS_TRIED = 2 * limits.HANDS
_HANDS_AFTER_ALL_ARE_SEEN = 3_000


def review_check(sheets: SheetTypes, key: str, check: Check, tries: bool) -> Findings:
    found = list(_check(sheets, key, check))
    yield from found or (_outcomes(sheets.game, key, check) if tries else ())


def _check(sheets: SheetTypes, key: str, check: Check) -> Findings:
    game = sheets.game
    at: Place = ("checks", key)
    for name, field in check.inputs.items():
        yield from review_keys(game, (*at, "inputs", name), field, asked=True)
        typed = fields.typed(name, field)
        if isinstance(field.min, str) or isinstance(field.max, str):
            yield (*at, "inputs", name), "The 'min' and 'max' of a check's input are whole numbers."
        elif not typed.for_checks:
            yield (*at, "inputs", name), f"Give '{name}' a 'type': number, switch, choice or dice."
        elif field.sheet:
            yield from _supplies((*at, "inputs", name), typed, game.sheet)
    if not check.dice or not (check.outcomes or check.total):
        yield at, "A check needs at least one pool under 'dice', and 'outcomes' or a 'total'."
    for name, pool in check.dice.items():
        if pool.reroll and not re.search("[^\\W\\d]", pool.reroll):
            mend = "Compare the die's face, as in `face == 1` or `face in [1, 2]`."
            yield (*at, "dice", name, "reroll"), f"This would throw every die again. {mend}"
        if pool.extra and not pool.explode:
            yield (*at, "dice", name, "extra"), "'extra' goes with `explode: true`. Add that."
        if check.choose and (pool.explode or pool.reroll):
            yield (
                (*at, "choose"),
                "Dice that are thrown again cannot be chosen. Remove this.",
            )
    derived = derived_values(check)
    names = [*check.inputs, *check.dice, *derived]
    for name in dict.fromkeys(name for name in names if names.count(name) > 1):
        yield at, f"'{name}' names two things among the inputs, dice and values. Rename one."
    before, after = (known_to_a_check(sheets, check, rolled=it) for it in (False, True))
    yield from (broken := [*_before_the_roll(at, check, before), *_after_it(at, check, after)])
    for place, outcome in enumerate(check.outcomes):
        yield from _slips_in_text((*at, "outcomes", place, "text"), outcome.text, after)
    if not broken:
        yield from circles((*at, "values"), {name: [text] for name, text in derived.items()})
    for place, wording in enumerate(check.wordings):
        if len(wording.names) != len(check.outcomes):
            yield (*at, "wordings", place), f"Give {len(check.outcomes)} names, one per outcome."
    if check.choose and not check.keep:
        yield (*at, "choose"), "'choose' needs a 'keep' formula for the usual choice."


def _before_the_roll(at: Place, check: Check, known: Known) -> Findings:
    for name, field in check.inputs.items():
        yield from review_formula((*at, "inputs", name, "when"), field.when, known)
    for name, pool in check.dice.items():
        here = (*at, "dice", name)
        yield from review_number((*here, "count"), pool.count, known)
        yield from review_number((*here, "sides"), pool.sides.upper() != "F" and pool.sides, known)
        yield from _review_faces((*here, "order"), pool.order, known)
        with_a_face = known.plus(fixed({"face": number(min(pool.faces or [-1]))}))
        yield from review_formula((*here, "reroll"), pool.reroll, with_a_face)
    for place, wording in enumerate(check.wordings):
        here = (*at, "wordings", place, "when")
        yield from bands(here, wording.when) or review_formula(here, wording.when, known)


def _after_it(at: Place, check: Check, known: Known) -> Findings:
    for name, text in check.values.items():
        yield from review_formula((*at, "values", name), text, known)
    yield from _review_faces((*at, "keep"), check.keep, known)
    yield from review_formula((*at, "choose"), check.choose, known)
    yield from review_number((*at, "total"), check.total, known)
    yield from review_number((*at, "suffix", "times"), check.suffix and check.suffix.times, known)
    for place, flag in enumerate(check.flags):
        here = (*at, "flags", place, "when")
        yield from bands(here, flag.when) or review_formula(here, flag.when, known)
    for place, outcome in enumerate(check.outcomes):
        here = (*at, "outcomes", place, "when")
        yield from bands(here, outcome.when) or review_formula(here, outcome.when, known)
        known = given(known, outcome.when, holds=False)


def _review_faces(place: Place, text: str, known: Known) -> Findings:
    def check() -> None:
        if not (found := type_of(text, known)).only(NUMBER, LIST) or not found.items.only(NUMBER):
            raise Refusal(f"'{text}' is {found.items.words}, where a die's faces are needed.")

    yield from tried(place, check) if text else ()


def _slips_in_text(place: Place, text: str, known: Known) -> Findings:
    """Braces that aim at a known name and miss it. Any others are shown as typed."""
    for found in rich_text.formulas(text):
        if any(nearest(name, known.names) for name in found.names):
            for _place, fault in review_formula(place, found.text, known):
                yield place, f"{fault} To show the braces themselves, write \\{{."


def _supplies(at: Place, wanted: fields.Typed, sheet: Mapping[str, Field]) -> Findings:
    """The sheet has something for an input, and nothing that the input would refuse."""
    name, found = str(wanted.field.sheet), sources(sheet, wanted.field)
    if not found and name in sheet:
        yield (*at, "sheet"), f"Give the sheet's '{name}' the type {wanted.field.type}."
    elif not found:
        mend = suggest(name, [*sheet, *{f.group: None for f in sheet.values() if f.group}])
        yield (*at, "sheet"), f"The sheet has no field or group '{name}'. {mend}"
    for key, source in found.items():
        bounds = [bound for bound in (source.field.min, source.field.max) if isinstance(bound, int)]
        options = [wanted.taken(source.for_formulas(option)) for option in source.options]
        if not all(map(wanted.fits, [*bounds, *options])):
            limit = "'options'" if source.options else "'min' and 'max'"
            mend = f"Give them the same {limit}, or some characters cannot roll."
            yield at, f"The sheet's '{key}' can go beyond '{wanted.key}'. {mend}"


def _outcomes(game: Game, key: str, check: Check) -> Findings:
    """Resolves every hand for inputs ever further from the defaults, as far as is quick."""
    unseen = set(range(len(check.outcomes)))
    hands, complete = 0, True

    def read(result: Result) -> int:
        nonlocal hands
        hands += 1
        result.remarks()
        return result.place

    try:
        for attempt in nearby_attempts(game, key, {}, _INPUTS_TRIED, options=True):
            budget = _HANDS_TRIED if unseen else _HANDS_AFTER_ALL_ARE_SEEN
            most = min(limits.HANDS, budget - hands)
            try:
                attempt.roll(RandomDice(0)).card()
                unseen -= tally(attempt, read, most).keys()
            except TooManyHands:
                complete = complete and hands > 0
            except Refusal as refusal:
                inputs = f" (with {attempt.detail})" if attempt.detail else ""
                raise Refusal(f"{str(refusal).removesuffix('.')}{inputs}.") from None
    except Refusal as refusal:
        mend = " Add one, or end with an outcome that has no 'when'."
        yield ("checks", key, "outcomes"), str(refusal) + mend * ("no outcome" in str(refusal))
        return
    further = rare_results(game, key)
    while complete and unseen and (rare := next(further, None)):
        unseen.discard(rare.place)
    for place in sorted(unseen) if complete else ():
        yield (
            ("checks", key, "outcomes", place),
            f"'{check.outcomes[place].name}' can never happen: no roll meets its 'when', or an "
            "earlier outcome always takes that roll. Change it or move it up.",
        )
