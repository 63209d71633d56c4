"""Reads what someone asks to roll or weigh up, in the dice lab or on the command line."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any

from playaid_engine import dice as notation
from playaid_engine.chances import chances
from playaid_engine.checks import Attempt
from playaid_engine.errors import Refusal, suggest
from playaid_engine.model import Game

_CHECK = re.compile(r"([\w-]+)/([^\W\d][\w-]*)")


def find_attempt(words: Sequence[str], games: Mapping[str, Game]) -> Attempt | None:
    """The check that `game/check name=value …` names, or None if the words are not of that form."""
    name, *settings = words or [""]
    owners = [id for id, game in games.items() if name in game.checks]
    if len(owners) > 1:
        raise Refusal(f"Say whose: {' or '.join(f'{id}/{name}' for id in owners)}.")
    if owners:
        id, key = owners[0], name
    elif (named := _CHECK.fullmatch(name)) and named[1] in games:
        id, key = named.groups()
    elif named and not next(notation.find_dice(name), None):
        known = [f"{id}/{key}" for id, game in games.items() for key in game.checks]
        raise Refusal(f"There is no check '{name}' on this site. {suggest(name, known)}")
    else:
        return None
    for setting in settings:
        if "=" not in setting:
            raise Refusal(f"Write each input as name=value, not '{setting}'.")
    inputs = dict(setting.split("=", 1) for setting in settings)
    return Attempt(games[id], key, inputs)


def outcome_odds(attempt: Attempt) -> dict[str, Fraction]:
    return {chance.label: Fraction(chance.ways, chance.out_of) for chance in chances(attempt)}


def measure(text: str, games: Mapping[str, Game]) -> dict[str, Any]:
    """Each result's chance exactly, at least and at most. A check's chart runs from best down."""
    try:
        attempt = find_attempt(text.split(), games)
        if attempt:
            worst_first = dict(reversed(outcome_odds(attempt).items()))
            return {"rows": _rows(worst_first), "numeric": False}
        odds = notation.odds(text)
    except notation.NotationError as error:
        return {"refused": error.reason, "pointer": error.pointer()}
    except Refusal as refusal:
        return {"refused": str(refusal)}
    return {
        "rows": _rows({str(total): chance for total, chance in odds.chances.items()}),
        "numeric": True,
        "mean": float(odds.mean),
        "cut_off": float(odds.cut_off),
    }


def _rows(odds: Mapping[str, Fraction]) -> list[dict[str, Any]]:
    exactly = [float(chance) for chance in odds.values()]
    at_most = accumulate(exactly)
    return [
        {"result": result, "exactly": chance, "at_most": most, "at_least": 1 - most + chance}
        for result, chance, most in zip(odds, exactly, at_most, strict=True)
    ]
