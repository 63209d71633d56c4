"""Finds what is wrong with a game whose files have the right shape."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial

from playaid_engine import fields, limits
from playaid_engine.chances import every_result, hand_count
from playaid_engine.characters import random_values
from playaid_engine.checks import derived_values
from playaid_engine.dice.source import RandomDice
from playaid_engine.errors import Refusal, suggest
from playaid_engine.extremes import extreme_results
from playaid_engine.formula import PLACEHOLDER, formula
from playaid_engine.model import Check, Field, Game
from playaid_engine.play.sheet_checks import sources
from playaid_engine.review_rules import Findings, Place, review_rules
from playaid_engine.rollers import nearby_attempts

_INPUTS_TRIED = 400
_HANDS_TRIED = 2 * limits.HANDS
_HANDS_AFTER_ALL_ARE_SEEN = 3_000
_BANDS = {
    r"(\d+)": r"total == \1",
    r"(\d+) *(?:[-–]|to) *(\d+)": r"\1 <= total <= \2",
    r"(\d+) *(?:\+|or more)": r"total >= \1",
    r"(\d+) *(?:-|or less)": r"total <= \1",
}
"""Totals as a chart gives them, and as a formula does."""


def review(game: Game, rules_source: str = "") -> Findings:
    """Each problem, with its place in the game's data or its line in `rules.py`."""
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", game.accent):
        yield ("accent",), 'Write the colour as six hex digits in quotes, such as "#8a3b12".'
    checks = [
        finding
        for key, check in game.checks.items()
        for finding in list(_check(game, key, check)) or _outcomes(game, key, check)
    ]
    sheet = [*_sheet(game), *_fields(("settings",), game.settings, game.settings)]
    yield from (*checks, *sheet, *_adventures(game))
    if not any(place[0] == "sheet" for place, _ in sheet):
        yield from _characters(game)
    yield from review_rules(game, rules_source, playable=not checks and not sheet)


def _tried(place: Place, attempt: Callable[[], object]) -> Findings:
    try:
        attempt()
    except Refusal as refusal:
        yield place, str(refusal)


def _formula(
    place: Place, text: str, known: Collection[str], sheet: Collection[str] = ()
) -> Findings:
    def read() -> None:
        for name in sorted(formula(text).names - set(known)):
            if name in sheet:
                mend = f"Add it to 'inputs': `{name}: {{type: number, sheet: {name}}}`."
                raise Refusal(f"A check cannot read '{name}' from the sheet by itself. {mend}")
            raise Refusal(f"'{name}' is not known here. {_meant(name, text, known)}")

    if text:
        yield from _tried(place, read)


def _meant(name: str, text: str, known: Collection[str]) -> str:
    for key in known:
        if "-" in key and key in text:
            return f"A formula reads '-' as minus, so rename '{key}' to '{key.replace('-', '_')}'."
    if re.fullmatch(r"d\d+", name):
        return f"For a {name}, give a pool 'sides: {name[1:]}'."
    return suggest(name, known)


def _fields(place: Place, each: Mapping[str, Field], names: Collection[str]) -> Findings:
    for key, field in each.items():
        if field.type in ("choice", "choices") and not field.options:
            yield (*place, key), f"'{key}' is a choice, so give it 'options'."
        if field.min is not None and field.max is not None and field.min > field.max:
            yield (*place, key, "min"), "'min' is above 'max'. Swap them."
        if field.type not in fields.NUMBERS and (field.min, field.max) != (None, None):
            yield (*place, key), f"'{key}' has 'min' or 'max', so give it 'type: number'."
        yield from _tried((*place, key, "default"), partial(fields.default, key, field))
        yield from _formula((*place, key, "when"), field.when, names)


def _check(game: Game, key: str, check: Check) -> Findings:
    at: Place = ("checks", key)
    yield from _fields((*at, "inputs"), check.inputs, check.inputs)
    for name, field in check.inputs.items():
        if field.type not in (*fields.NUMBERS, "switch", "choice"):
            yield (*at, "inputs", name), f"Give '{name}' a 'type': number, switch or choice."
        if field.sheet and not sources(game.sheet, field.sheet):
            known = [*game.sheet, *{f.group: None for f in game.sheet.values() if f.group}]
            mend = suggest(field.sheet, known)
            yield (*at, "inputs", name, "sheet"), f"The sheet has no number '{field.sheet}'. {mend}"
        for source in _beyond(field, sources(game.sheet, field.sheet) if field.sheet else {}):
            mend = "Give them the same 'min' and 'max', or some characters cannot roll."
            yield (*at, "inputs", name), f"The sheet's '{source}' can go beyond '{name}'. {mend}"
    if not check.dice or not check.outcomes:
        yield at, "A check needs at least one pool under 'dice' and one of 'outcomes'."
    derived = derived_values(check)
    names = [*check.inputs, *check.dice, *derived]
    for name in dict.fromkeys(name for name in names if names.count(name) > 1):
        yield at, f"'{name}' names two things among the inputs, dice and values. Rename one."
    broken = [
        finding
        for place, text in _formulas(at, check)
        for finding in _band(place, text) or _formula(place, text, names, game.sheet)
    ]
    yield from broken
    for name in derived if not broken else ():
        if name in _depends_on(name, derived):
            yield (*at, "values", name), f"'{name}' is worked out from itself. Break the circle."
    for place, wording in enumerate(check.wordings):
        if len(wording.names) != len(check.outcomes):
            yield (*at, "wordings", place), f"Give {len(check.outcomes)} names, one per outcome."
    if check.choose and not check.keep:
        yield (*at, "choose"), "'choose' needs a 'keep' formula for the usual choice."


def _band(place: Place, text: str) -> list[tuple[Place, str]]:
    """`when: 7-9` is a formula too, but one that always holds."""
    return [
        (place, f"'when' takes a comparison, such as: {band.expand(comparison)}")
        for pattern, comparison in _BANDS.items()
        if place[-1] == "when" and (band := re.fullmatch(pattern, text))
    ]


def _beyond(field: Field, suppliers: Mapping[str, Field]) -> Iterator[str]:
    """The sheet's fields whose stated limits lie outside an input's."""
    for key, source in suppliers.items():
        pairs = ((field.min, source.min), (source.max, field.max))
        if any(low is not None and high is not None and low > high for low, high in pairs):
            yield key


def _formulas(at: Place, check: Check) -> Iterator[tuple[Place, str]]:
    for name, pool in check.dice.items():
        yield (*at, "dice", name, "count"), pool.count
        yield (*at, "dice", name, "order"), pool.order
        yield (*at, "dice", name, "sides"), "" if pool.sides.upper() == "F" else pool.sides
    yield from (((*at, "values", name), text) for name, text in check.values.items())
    yield from (((*at, part), getattr(check, part)) for part in ("keep", "choose", "total"))
    for part in ("outcomes", "flags", "wordings"):
        yield from (((*at, part, n, "when"), it.when) for n, it in enumerate(getattr(check, part)))
    if check.suffix:
        yield (*at, "suffix", "times"), check.suffix.times


def _depends_on(name: str, derived: Mapping[str, str]) -> list[str]:
    needed = list(formula(derived[name]).names)
    for other in needed:
        if other in derived:
            needed += formula(derived[other]).names.difference(needed)
    return needed


def _outcomes(game: Game, key: str, check: Check) -> Findings:
    """Resolves every hand for inputs ever further from the defaults, as far as is quick."""
    unseen = set(range(len(check.outcomes)))
    hands, complete = 0, True
    try:
        for attempt in nearby_attempts(game, key, {}, _INPUTS_TRIED, options=True):
            budget = _HANDS_TRIED if unseen else _HANDS_AFTER_ALL_ARE_SEEN
            if hand_count(attempt) > min(limits.HANDS, budget - hands):
                complete = complete and hands > 0
                continue
            hands += hand_count(attempt)
            try:
                for result, _ in every_result(attempt):
                    result.card()
                    unseen.discard(result.place)
            except Refusal as refusal:
                inputs = f" (with {attempt.detail})" if attempt.detail else ""
                raise Refusal(f"{str(refusal).removesuffix('.')}{inputs}.") from None
    except Refusal as refusal:
        mend = " Add one, or end with an outcome that has no 'when'."
        yield ("checks", key, "outcomes"), str(refusal) + mend * ("no outcome" in str(refusal))
        return
    further = extreme_results(game, key)
    while complete and unseen and (rare := next(further, None)):
        unseen.discard(rare.place)
    for place in sorted(unseen) if complete else ():
        yield (
            ("checks", key, "outcomes", place),
            f"'{check.outcomes[place].name}' can never happen: no roll meets its 'when', or an "
            "earlier outcome always takes that roll. Change it or move it up.",
        )


def _sheet(game: Game) -> Findings:
    found = list(_fields(("sheet",), game.sheet, game.settings))
    if game.sheet and "name" not in game.sheet:
        found.append((("sheet",), "The sheet needs a field with the key 'name'. Add 'name: {}'."))
    for key, field in game.sheet.items():
        if field.suggest and field.suggest not in game.tables:
            mend = suggest(field.suggest, game.tables)
            found.append((("sheet", key, "suggest"), f"No table is '{field.suggest}'. {mend}"))
        elif field.random:
            draw = partial(random_values, game, {key: field}, RandomDice(0))
            found += _tried(("sheet", key, "random"), draw)
    yield from found
    names = [*game.sheet, *game.settings]
    for place, rule in enumerate(game.creation):
        yield from _formula(("creation", place, "when"), rule.when, names)
        for text in PLACEHOLDER.findall(rule.message):
            yield from _formula(("creation", place, "message"), text, names)


def _characters(game: Game) -> Findings:
    for id, values in game.characters.items():
        for key, value in values.items():
            read = partial(fields.read_all, game.sheet, {key: value})
            yield from _tried(("characters", id, key), read)


def _adventures(game: Game) -> Findings:
    for id, adventure in game.adventures.items():
        for key, obstacle in adventure.obstacles.items():
            if obstacle.per < 0:
                yield ("adventures", id, "obstacles", key, "per"), "'per' cannot be below 0."
        for part, scene in adventure.scenes.items():
            for place, key in enumerate(scene.obstacles):
                if key not in adventure.obstacles:
                    yield (
                        ("adventures", id, "scenes", part, "obstacles", place),
                        f"There is no obstacle '{key}'. {suggest(key, adventure.obstacles)}",
                    )
