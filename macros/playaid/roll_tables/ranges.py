"""Fits keyed rows to a die, and finds the gaps and overlaps."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from playaid.roll_tables.keys import KeyRange, read_key, unreadable
from playaid_engine.dice import odds
from playaid_engine.dice.spelling import NARROW, as_meant, spelling_in_use
from playaid_engine.game.model import Row

GAP = "There is a gap"
USUAL_DICE = (
    *("d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100", "d1000"),
    *("2d4", "2d6", "2d8", "2d10", "2d12", "3d6", "4dF", "d66", "d666"),
)


class Fault(NamedTuple):
    line: int
    message: str


class KeyedRow(NamedTuple):
    """A row as it was written."""

    line: int
    key: str
    cells: list[str]


@dataclass
class Fit:
    rows: list[Row]
    entries: list[int]
    """For each row, the index of its entry. The key `1, 3` makes two rows of one."""
    faults: list[Fault]


def spelled(die: str) -> str:
    """One spelling for `1D8`, `W8` and `d8`, and for `d%` and `d100`."""
    spelling = spelling_in_use()
    die = as_meant(die.strip(), spelling).translate(NARROW).lower()
    die = re.sub(rf"(?<![a-z0-9])([0-9]*)[{spelling.letters}](?=[0-9%f])", r"\1d", die)
    die = re.sub(r"^1(?=d)", "", die).replace("df", "dF")
    return re.sub(r"d(%+|00)$", "d100", die)


@lru_cache(maxsize=256)
def totals(die: str) -> Sequence[int]:
    """What the die can roll, in rising order. Raises `Refusal` if it is not dice."""
    return list(odds(die).weights)


def usual_die(entries: Sequence[KeyedRow]) -> str | None:
    """The usual die whose lowest and highest totals are those of the keys."""
    roomy = (die for die in USUAL_DICE if len(totals(die)) >= len(entries))
    return next((die for die in roomy if has_same_ends(die, entries, closed=True)), None)


def has_same_ends(die: str, entries: Sequence[KeyedRow], *, closed: bool = False) -> bool:
    """Whether the keys begin and end with the die. Unless `closed`, an open end will do."""
    spans = [span for key in _spans(totals(die), entries) for span in key]
    first, last = totals(die)[0], totals(die)[-1]
    if not spans or (closed and any(None in span for span in spans)):
        return False
    lows = [first if span.low is None else span.low for span in spans]
    highs = [last if span.high is None else span.high for span in spans]
    return (min(lows), max(highs)) == (first, last)


def fit(
    die: str, entries: Sequence[KeyedRow], *, modified: bool = False, choices: Sequence[str] = ()
) -> Fit:
    """Rows for `entries`. Keys may lie beyond a die that is `modified`, or has open ends.

    Where there are `choices` of die, the rows answer whatever any of them can roll.
    """
    reach = sorted({total for it in choices for total in totals(it)}) or totals(die)
    die = " or ".join(choices) or die
    keys = _spans(reach, entries)
    is_open = modified or any(None in span for key in keys for span in key)
    result = Fit([], [], [])
    for index, (entry, key) in enumerate(zip(entries, keys, strict=True)):
        if not key:
            result.faults.append(Fault(entry.line, unreadable(entry.key)))
        for low, high in _joined([_closed(span, reach) for span in key]):
            result.rows.append(Row(min=low, max=high, cells=entry.cells))
            result.entries.append(index)
            if low > high:
                message = f"'{entry.key}' runs backwards. Write the lower number first."
                result.faults.append(Fault(entry.line, message))
    # A key that was not understood leaves a gap, which is not worth a second message.
    if not result.faults:
        owners = [entries[index] for index in result.entries]
        result.faults += _coverage(die, reach, result.rows, owners)
        if modified and result.faults:  # Totals past either end take that end's row.
            ends = min(it.min for it in result.rows), max(it.max for it in result.rows)
            result.faults = list(_coverage(die, range(ends[0], ends[1] + 1), result.rows, owners))
        if not is_open:
            result.faults += _beyond(die, reach, result.rows, owners)
    return result


def _spans(reach: Sequence[int], entries: Sequence[KeyedRow]) -> list[tuple[KeyRange, ...]]:
    """Each entry's spans, with 0 read as the top face of the dice that print it so."""
    keys = [read_key(entry.key) for entry in entries]
    top = reach[-1]
    if reach[0] != 1 or top not in (10, 100, 1000):
        return keys
    if any(span.high is None or span.high >= top for key in keys for span in key):
        return keys
    return [tuple(part for span in key for part in _zero_on_top(span, top)) for key in keys]


def _zero_on_top(span: KeyRange, top: int) -> list[KeyRange]:
    if span.high == 0 and span.low is not None:
        return [KeyRange(span.low or top, top)]
    return [KeyRange(1, span.high), KeyRange(top, top)] if span.low == 0 else [span]


def _closed(span: KeyRange, reach: Sequence[int]) -> tuple[int, int]:
    low = reach[0] if span.low is None else span.low
    high = reach[-1] if span.high is None else span.high
    if span.low is None:
        return min(low, high), high
    return low, max(low, high) if span.high is None else high


def _joined(ranges: list[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for low, high in sorted(ranges):
        if joined and joined[-1][1] + 1 == low <= high:
            low = joined.pop()[0]
        joined.append((low, high))
    return joined


def _coverage(
    die: str, reach: Sequence[int], rows: list[Row], owners: list[KeyedRow]
) -> Iterator[Fault]:
    covered, holder = 0, owners[0]
    for row, entry in sorted(zip(rows, owners, strict=True), key=lambda pair: pair[0].min):
        start, end = bisect_left(reach, row.min), bisect_right(reach, row.max)
        if start > covered:
            yield gap(entry.line, f"{die} can roll {_written(reach[covered], reach[start - 1])}")
        elif start < min(covered, end):
            twice = _written(reach[start], reach[min(covered, end) - 1])
            yield overlap(entry.line, twice, holder.key, entry.key)
        if end > covered:
            covered, holder = end, entry
    if covered < len(reach):
        yield gap(holder.line, f"{die} can roll {_written(reach[covered], reach[-1])}")


def gap(line: int, missing: str) -> Fault:
    return Fault(line, f"{GAP}: {missing}, but no row has it. Add a row, or widen one.")


def overlap(line: int, shared: str, one: str, other: str) -> Fault:
    return Fault(line, f"Rows overlap: {shared} is in both '{one}' and '{other}'. Keep it in one.")


def _beyond(
    die: str, reach: Sequence[int], rows: list[Row], owners: list[KeyedRow]
) -> Iterator[Fault]:
    """The first key that the die cannot roll. The rest have the same cause."""
    for row, entry in zip(rows, owners, strict=True):
        unreached = bisect_left(reach, row.min) == bisect_right(reach, row.max)
        if unreached or row.min < reach[0] or row.max > reach[-1]:
            mend = f"Change the key or the die, or write '{die}+' if something is added to it."
            yield Fault(entry.line, f"'{entry.key}' goes beyond what {die} can roll. {mend}")
            return


def _written(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
