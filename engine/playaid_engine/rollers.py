"""A check's roller: its answer to a tap, and the answers that a page can keep for usual inputs."""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from playaid_engine import fields, limits
from playaid_engine.answers import Answers, size, tabulate
from playaid_engine.cards import Card
from playaid_engine.chances import hand_count, preview
from playaid_engine.checks import Attempt
from playaid_engine.dice.source import Dice
from playaid_engine.errors import Refusal
from playaid_engine.model import Field, Game

_MOST_CASES = 250


def before_roll(attempt: Attempt) -> dict[str, object]:
    return {**preview(attempt), "detail": attempt.detail}


def case_name(attempt: Attempt) -> str:
    """The inputs' values, as a page's `JSON.stringify` writes them."""
    return json.dumps(list(attempt.inputs.values()), ensure_ascii=False, separators=(",", ":"))


def stored_answers(game: Game, key: str, start: Mapping[str, Any]) -> dict[str, Any]:
    """Answers for the inputs nearest to `start`, as far as the budget of hands goes.

    Cases that resolve alike share one tree.
    """
    spare = limits.STORED_HANDS
    trees: list[Answers] = []
    previews: list[dict[str, object]] = []
    cases = {}
    for attempt in nearby_attempts(game, key, start, _MOST_CASES, options=False):
        if hand_count(attempt) > limits.STORED_HANDS:
            continue
        tree = tabulate(partial(_card, attempt))
        if tree is None:
            continue
        if tree not in trees:
            if size(tree) > spare:
                continue
            spare -= size(tree)
            trees.append(tree)
            previews.append(preview(attempt))
        cases[case_name(attempt)] = {"tree": trees.index(tree), "detail": attempt.detail}
    return {"cases": cases, "trees": trees, "previews": previews}


def nearby_attempts(
    game: Game, key: str, start: Mapping[str, Any], most: int, *, options: bool
) -> Iterator[Attempt]:
    """The check at `start`, then ever more taps away. `options` varies grouped inputs too."""
    first = Attempt(game, key, start)
    varied = {name: f for name, f in first.check.inputs.items() if options or not f.group}
    queue = [first.inputs]
    for inputs in queue:
        try:
            yield Attempt(game, key, inputs)
        except Refusal:
            continue
        for name, field in varied.items():
            for value in _one_tap_from(inputs[name], field):
                if len(queue) < most and (other := {**inputs, name: value}) not in queue:
                    queue.append(other)


def _card(attempt: Attempt, dice: Dice) -> Card:
    return attempt.roll(dice).card()


def _one_tap_from(value: Any, field: Field) -> list[Any]:
    if field.type in fields.NUMBERS:
        return [near for near in (value + 1, value - 1) if fields.fits(field, near)]
    return [not value] if field.type == "switch" else list(field.options)
