"""Macros about checks: rollers, charts, odds and worked examples."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from playaid.blocks import Block
from playaid.pages.charts import chart_data, chart_rows, grid
from playaid.pages.lookup import entry, game_and_key
from playaid.pages.passages_of_play import die_data
from playaid.pages.rendering import macro
from playaid.pages.rollers import roller_setup
from playaid.site import Page
from playaid_engine import dice as notation
from playaid_engine.checks.attempt import Attempt
from playaid_engine.checks.odds import chances, percent
from playaid_engine.dice.source import GivenDice
from playaid_engine.errors import Refusal
from playaid_engine.game import fields
from playaid_engine.game.model import Game
from playaid_engine.words import _, pgettext

_MOST_TOTALS = 200


def _attempt(page: Page, check: str, inputs: Mapping[str, Any]) -> Attempt:
    return Attempt(*_game_and_check(page, check), inputs)


def _game_and_check(page: Page, check: str) -> tuple[Game, str]:
    if _is_dice(page, check):
        mend = f'Dice roll as they stand in the text, and odds("{check}") charts them.'
        raise Refusal(f"This macro takes the key of a check in game.yml. {mend}")
    return game_and_key(page, check)


def _is_dice(page: Page, text: str) -> bool:
    id, _slash, key = text.rpartition("/")
    game = page.site.games.get(id) if id else page.game
    is_check = id in page.site.broken or (game and (id or key in game.checks))
    return not is_check and any(notation.find_dice(text))


@macro
def roller(page: Page, check: str, /, **inputs: Any) -> Block:
    game, key = _game_and_check(page, check)
    attempt = Attempt(game, key, inputs)
    setup = roller_setup(page.site, game, key, inputs)
    caption = f"{attempt.name}: {attempt.dice_text}" + f" ({attempt.detail})" * bool(attempt.detail)
    table = chart_data(chart_rows(attempt), with_odds=True) if attempt.check.outcomes else None
    return Block("roller", {"setup": setup, "caption": caption, "chart": table})


@macro
def chart(page: Page, check: str, /, **inputs: Any) -> Block:
    attempt = _attempt(page, check, inputs)
    if not attempt.check.outcomes:
        mend = f'Use odds("{check}").'
        raise Refusal(f"{attempt.name} gives only a number, so it has no chart. {mend}")
    return Block("chart", chart_data(chart_rows(attempt)))


@macro
def odds(
    page: Page, check: str, /, rows: Mapping[str, Mapping[str, Any]] | None = None, **inputs: Any
) -> Block:
    if not inputs and not rows and _is_dice(page, check):
        return _expression_odds(check)
    heading = ""
    if rows is None:
        heading, rows = _varied(page, check, inputs)
    if not rows:
        raise Refusal("These odds have no rows. Put at least one value in each list.")
    attempts = {name: _attempt(page, check, inputs | dict(row)) for name, row in rows.items()}
    found = {name: chances(attempt) for name, attempt in attempts.items()}
    labels = [label for attempt in attempts.values() for label in attempt.labels]
    labels += [chance.label for row in found.values() for chance in row]
    columns = list(dict.fromkeys(labels))
    table = {
        name: {chance.label: percent(chance.ways, chance.out_of) for chance in row}
        for name, row in found.items()
    }
    body = [[name, *(row.get(column, "–") for column in columns)] for name, row in table.items()]
    return grid([heading or pgettext("a chart's column", "Roll"), *columns], body)


def _varied(
    page: Page, check: str, inputs: Mapping[str, Any]
) -> tuple[str, dict[str, dict[str, Any]]]:
    """A row for each combination of the inputs that were given as lists."""
    lists = {name: values for name, values in inputs.items() if isinstance(values, list | tuple)}
    plain = _attempt(page, check, {k: v for k, v in inputs.items() if k not in lists})
    known = {name: entry("input", fields.typed_all(plain.check.inputs), name) for name in lists}
    rows = {}
    for values in product(*lists.values()):
        row = dict(zip(lists, values, strict=True))
        name = ", ".join(known[key].shown(known[key].read(value)) for key, value in row.items())
        rows[re.sub(r"-(?=\d)", "−", name) or plain.dice_text] = row
    return ", ".join(each.label for each in known.values()), rows


def _expression_odds(text: str) -> Block:
    found = notation.odds(text)
    if len(found.weights) > _MOST_TOTALS:
        raise Refusal(f"{text} has over {_MOST_TOTALS} totals, too many for a table. Use lab().")
    rows, left = [], found.denominator
    for total, ways in found.weights.items():
        rows.append([total, percent(ways, found.denominator), percent(left, found.denominator)])
        left -= ways
    return grid([text, _("Exactly"), _("At least")], rows)


@macro
def chance(page: Page, check: str, /, *outcomes: str, **inputs: Any) -> str:
    if not outcomes:
        raise Refusal(f'Name the outcomes after the check: chance("{check}", "Outcome", …).')
    attempt = _attempt(page, check, inputs)
    found = chances(attempt)
    known = [*(outcome.name for outcome in attempt.check.outcomes), *(c.name for c in found)]
    for name in outcomes:
        entry("outcome", dict.fromkeys(known), name)
    return percent(sum(c.ways for c in found if c.name in outcomes), found[0].out_of)


@macro
def example(
    page: Page,
    check: str,
    /,
    faces: Sequence[int],
    outcome: str,
    keep: int | None = None,
    **inputs: Any,
) -> Block:
    attempt, dice = _attempt(page, check, inputs), GivenDice(faces, typed=False)
    result = attempt.roll(dice, keep)
    dice.finish()
    if outcome not in (result.name, result.label):
        raise Refusal(
            f"This example says '{outcome}', but by the rules those dice give '{result.name}'. "
            "Change its outcome or its dice."
        )
    telling = result.card()
    shown = [*map(die_data, telling["dice"])]
    remarks = list(filter(None, [attempt.detail, *telling.get("flags", [])]))
    told = {"outcome": telling["outcome"], "tone": telling["tone"], "remarks": remarks}
    return Block("example", {"dice": shown, **told})
