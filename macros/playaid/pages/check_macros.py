"""Macros about checks: rollers, charts, odds and worked examples."""

import re
from collections.abc import Container, Mapping, Sequence
from itertools import product
from typing import Any

from playaid.pages.charts import chart_rows
from playaid.pages.lookup import entry, game_and_key
from playaid.pages.rendering import Block, macro, render
from playaid.site import Page, Site
from playaid_engine import dice as notation
from playaid_engine import fields
from playaid_engine.chances import chances, percent
from playaid_engine.checks import Attempt
from playaid_engine.dice.source import GivenDice
from playaid_engine.errors import Refusal
from playaid_engine.model import Game
from playaid_engine.rollers import before_roll, case_name, stored_answers

_MOST_TOTALS = 200


def _attempt(page: Page, check: str, inputs: Mapping[str, Any]) -> Attempt:
    return Attempt(*_game_and_check(page, check), inputs)


def _game_and_check(page: Page, check: str) -> tuple[Game, str]:
    if _is_dice(page, check):
        mend = f'Dice roll as they stand in the text, and odds("{check}") charts them.'
        raise Refusal(f"This macro takes the key of a check in game.yml. {mend}")
    return game_and_key(page, check)


def _is_dice(page: Page, text: str) -> bool:
    id, _, key = text.rpartition("/")
    game = page.site.games.get(id) if id else page.game
    is_check = id in page.site.broken or (game and (id or key in game.checks))
    return not is_check and any(notation.find_dice(text))


@macro
def roller(page: Page, check: str, /, **inputs: Any) -> Block:
    game, key = _game_and_check(page, check)
    attempt = Attempt(game, key, inputs)
    # Starting from the same place, the rollers of one check share their stored answers.
    options = {name: v for name, v in attempt.inputs.items() if attempt.check.inputs[name].group}
    source, cases = _stored(page.site, game, Attempt(game, key, options))
    if case_name(attempt) not in cases:
        source, _ = _stored(page.site, game, attempt)
    setup = {
        "game": game.id,
        "check": key,
        "name": attempt.name,
        "source": source,
        "controls": [
            fields.described(name, field, attempt.inputs[name])
            for name, field in attempt.check.inputs.items()
        ],
        "preview": before_roll(attempt),
    }
    return Block(render("roller", setup=setup, attempt=attempt, rows=chart_rows(attempt)))


def _stored(site: Site, game: Game, start: Attempt) -> tuple[str, Container[str]]:
    name = f"{game.id}/{start.key}/{case_name(start)}"
    if name not in site.rollers:
        answers = stored_answers(game, start.key, start.inputs)
        site.rollers[name] = site.publish(answers), answers["cases"]
    return site.rollers[name]


@macro
def chart(page: Page, check: str, /, **inputs: Any) -> Block:
    return Block(render("chart", rows=chart_rows(_attempt(page, check, inputs)), with_odds=False))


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
    return Block(render("grid", headings=[heading or "Roll", *columns], rows=body))


def _varied(
    page: Page, check: str, inputs: Mapping[str, Any]
) -> tuple[str, dict[str, dict[str, Any]]]:
    """A row for each combination of the inputs that were given as lists."""
    lists = {name: values for name, values in inputs.items() if isinstance(values, list | tuple)}
    plain = _attempt(page, check, {k: v for k, v in inputs.items() if k not in lists})
    known = {name: entry("input", plain.check.inputs, name) for name in lists}
    rows = {}
    for values in product(*lists.values()):
        row = dict(zip(lists, values, strict=True))
        name = ", ".join(fields.shown(known[key], value) for key, value in row.items())
        rows[re.sub(r"-(?=\d)", "−", name) or plain.dice_text] = row
    return ", ".join(fields.label(key, field) for key, field in known.items()), rows


def _expression_odds(text: str) -> Block:
    found = notation.odds(text)
    if len(found.weights) > _MOST_TOTALS:
        raise Refusal(f"{text} has over {_MOST_TOTALS} totals, too many for a table. Use lab().")
    rows, left = [], found.denominator
    for total, ways in found.weights.items():
        rows.append([total, percent(ways, found.denominator), percent(left, found.denominator)])
        left -= ways
    return Block(render("grid", headings=[text, "Exactly", "At least"], rows=rows))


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
    return Block(render("example", card=result.card(), detail=attempt.detail))
