"""The ways in which a table's die is named: `d6`, `Roll (1d8)`, `d6+Terrain`, "Roll 2d6:"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from playaid.tables.ranges import spelled, totals
from playaid_engine.dice import find_dice
from playaid_engine.errors import Refusal

_SHORT = 60
_FILLER = r"(?:\b(?:rolls?|dice|die|results?|totals?|an?|on|for)\b|[-–\s():,.`*])*"
_AROUND_LABEL = re.compile(f"^{_FILLER}|{_FILLER}$", re.IGNORECASE)
_ROLL = re.compile(r"(?:(?:die|dice) )?rolls?(?: result)?:?|die|dice|dice:.*|d|🎲", re.IGNORECASE)
_MODIFIER = re.compile(r" ?([+±−] ?[^():,.]{0,30})")
_ADDING = re.compile(r"[^.]{0,40}?\b(?:add|plus|minus|subtract|modif)", re.IGNORECASE)
_ORDER_TO_ROLL = re.compile(r"\b(?:roll|throw)\w*:? (?:an? |the |one )?\(?$", re.IGNORECASE)


class Named(NamedTuple):
    die: str
    modifier: str = ""
    """What is added, as written: `+Terrain`, or only `+`."""
    label: str = ""
    """A heading's other words."""
    ordered: bool = True
    """It is given as the die to roll, not mentioned in passing."""


def says_roll(heading: str) -> bool:
    return bool(_ROLL.fullmatch(heading))


@lru_cache(maxsize=1024)
def die_in_heading(heading: str) -> Named | None:
    heading = re.sub(r"\b1?[dD]00\b", "d100", heading)
    found = list(_dice(heading)) if len(heading) <= _SHORT else []
    if len(found) != 1:
        return None
    die, start, end = found[0]
    modifier = _MODIFIER.match(heading, end)
    sides = heading[:start], heading[modifier.end() if modifier else end :]
    label = " ".join(_AROUND_LABEL.sub("", side) for side in sides).strip()
    return Named(die, modifier[1].strip() if modifier else "", label)


def dice_in_prose(text: str) -> list[Named]:
    """The dice in the text above a table, the nearest first."""
    named = []
    for die, start, end in _dice(text):
        ordered = bool(_ORDER_TO_ROLL.search(text, max(start - 30, 0), start))
        written = _MODIFIER.match(text, end)
        modifier = "+" if written or (ordered and _ADDING.match(text, end)) else ""
        is_title = len(text) <= _SHORT and not text.endswith(".")
        named.append(Named(die, modifier, ordered=ordered or is_title))
    return list(dict.fromkeys(reversed(named)))


def _dice(text: str) -> Iterator[tuple[str, int, int]]:
    for start, end in find_dice(text):
        die = spelled(text[start:end])
        try:
            totals(die)
        except Refusal:
            continue
        yield die, start, end
