"""Reads a list as a table, where the words that lead into it name a die that fits."""

import re

from playaid.roll_tables.die_names import Above, dice_in_prose, without_die
from playaid.roll_tables.keys import read_key
from playaid.roll_tables.ranges import Fault, KeyedRow, fit, has_same_ends
from playaid.roll_tables.readings import Found, Reading
from playaid.roll_tables.sections import Cell
from playaid_engine.game.model import Table

_AFTER_KEY = re.compile(r"\s*[:：=→)]\s*|\.\s+|\s+[-–—]\s+(?!\d+\b ?:)|\s+")
_LONGEST_KEY = 30


def read_list(items: list[str], above: Above, *, numbered: bool) -> Reading:
    """A numbered list has its numbers for keys. In any other, each item begins with its own."""
    lead = re.split(r"(?<=[.!?]) (?=[A-Z])", above.text)[-1] or above.heading
    dice = [named for named in dice_in_prose(lead) if named.ordered]
    if not dice:
        return Reading()
    keyed = [(str(n), item) for n, item in enumerate(items, 1)] if numbered else map(parted, items)
    entries = [KeyedRow(index, key, [text]) for index, (key, text) in enumerate(keyed)]
    if len(entries) < 2 or not all(entry.key for entry in entries):
        return Reading()
    why = ""
    for named in dice:
        modified = bool(named.modifier) and not numbered
        fitted = fit(named.die, entries, modified=modified, choices=named.choices)
        if fitted.faults or not (modified or has_same_ends(named.die, entries)):
            why = why or next((fault.message for fault in fitted.faults), "")
            continue
        name = without_die(above.heading) or named.die
        table = Table(
            name=name,
            die=named.die,
            columns=[],
            rows=fitted.rows,
            modifier=named.modifier,
            dice=[*named.choices],
        )
        cells = [[Cell(entries[index].cells[0], index, 0)] for index in fitted.entries]
        return Reading([Found(table, [], cells)])
    return Reading(misses=[Fault(0, f"This list does not fit {dice[0].die}. {why}".strip())])


def parted(item: str) -> tuple[str, str]:
    """The key and the result of `1-3: Fog`, or of `6 or less Fog`."""
    gaps = [
        gap
        for gap in _AFTER_KEY.finditer(item)
        if gap.start() < _LONGEST_KEY and read_key(item[: gap.start()])
    ]
    marked = [gap for gap in gaps if gap[0].strip()]
    # "2 goblins" begins with a count, so a bare number needs its punctuation.
    ranges = [gap for gap in gaps if not item[: gap.start()].isdecimal()]
    gap = next(iter(marked), None) or next(reversed(ranges), None)
    return (item[: gap.start()], item[gap.end() :]) if gap else ("", item)
