"""Reads the roll tables in a grid of cells, from Markdown or CSV alike.

What cannot be read with certainty stays an ordinary table, and is no problem.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from playaid.tables.keys import is_date, read_key, unreadable
from playaid.tables.layouts import Draft, layouts
from playaid.tables.naming import Named, dice_in_prose, die_in_heading, says_roll
from playaid.tables.ranges import GAP, Entry, Fault, fit, has_same_ends, totals, usual_die
from playaid.tables.sections import Cell, Section, sections
from playaid_engine.model import Row, Table

_COUNTS_UP = re.compile(r".*\b(?:level|lvl|lv|rank|tier|xp|round|step|page)s?\b.*", re.IGNORECASE)
_NO_NAME = re.compile(r"|(?:result|outcome|effect|text|description|entry)s?", re.IGNORECASE)


class Above(NamedTuple):
    """The heading and the paragraph just above a table."""

    heading: str = ""
    text: str = ""

    def dice(self) -> list[Named]:
        return dice_in_prose(self.text) + dice_in_prose(self.heading)


@dataclass
class Found:
    table: Table
    header: list[Cell]
    cells: list[list[Cell]]
    """For each of the table's rows, its key's cell and then its results' cells."""


@dataclass
class Reading:
    found: list[Found] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    """Their lines are rows of the grid, from 0."""


def read_grid(grid: Sequence[Sequence[str]], above: Above) -> Reading:
    whole = Reading()
    for section in sections(grid):
        for title in filter(dice_in_prose, section.titles):
            above = above._replace(text=title)
        readings = [_read(section, drafts, above) for drafts in layouts(section)]
        readings.sort(key=lambda reading: bool(reading.faults) or not reading.found)
        for reading in readings[:1]:
            whole.found += reading.found
            whole.faults += reading.faults
    return whole


def read_list(items: list[str], above: Above) -> Table | None:
    """A numbered list is a table where the words that lead into it name a die that fits."""
    lead = re.split(r"(?<=[.!?]) (?=[A-Z])", above.text)[-1] or above.heading
    for named in dice_in_prose(lead):
        if named.ordered and totals(named.die) == list(range(1, len(items) + 1)):
            rows = [Row(min=n, max=n, cells=[item]) for n, item in enumerate(items, 1)]
            name = _plain(above.heading) or named.die
            return Table(name=_qualified(name, named), die=named.die, columns=[], rows=rows)
    return None


def _read(section: Section, drafts: list[Draft], above: Above) -> Reading:
    reading = Reading()
    for draft in drafts:
        named = _die(draft, drafts[0], above)
        if named is None:
            reading.faults += _dates(draft) if says_roll(draft.heading) else []
            continue
        fitted = fit(named.die, draft.entries, modified=bool(named.modifier))
        if fitted.faults:
            reading.faults += fitted.faults if _is_meant(draft, named, fitted.faults) else []
            continue
        name = _qualified(_name(draft, section, above) or named.die, named)
        columns = draft.columns if any(draft.columns) else []
        table = Table(name=name, die=named.die, columns=columns, rows=fitted.rows)
        cells = [draft.cells[index] for index in fitted.entries]
        reading.found.append(Found(table, section.header, cells))
    return reading


def _die(draft: Draft, leftmost: Draft, above: Above) -> Named | None:
    """The die in the header, or one from the text above that fits, or the one the keys cover."""
    entries = draft.entries
    if named := die_in_heading(draft.heading):
        return _as_digits(named, entries)
    if _COUNTS_UP.fullmatch(draft.heading) and not draft.shares_results:
        return None
    shared = die_in_heading(leftmost.heading)
    mentioned = [shared] if shared else above.dice()
    for named in mentioned:
        named = _as_digits(named, entries)
        if named.ordered and (named.modifier or _dates(draft)):
            return named
        if has_same_ends(named.die, entries, closed=not named.ordered):
            return named
    if any(named.ordered for named in mentioned) and not shared:
        return None
    die = usual_die(entries) if not draft.heading or says_roll(draft.heading) else None
    return Named(die) if die else None


def _as_digits(named: Named, entries: list[Entry]) -> Named:
    """A `d44` or `d88` whose keys begin at 11 is two dice read as digits, like a d66."""
    digit = re.fullmatch(r"d([3458])\1", named.die)
    starts = [span.low for span in read_key(entries[0].key)]
    return named._replace(die=f"d{digit[1]}*10+d{digit[1]}") if digit and 11 in starts else named


def _is_meant(draft: Draft, named: Named, faults: list[Fault]) -> bool:
    """Whether this is surely a roll table with mistakes, and not some other table of numbers."""
    if _dates(draft):
        return True
    if named.modifier:  # The bare die may well roll totals that the modifier rules out.
        return all(not fault.message.startswith(GAP) for fault in faults) and _heads_die(draft)
    if _heads_die(draft) and not named.label:
        return True
    few = len(faults) <= 2 < len(draft.entries)
    return few and bool(draft.heading) and has_same_ends(named.die, draft.entries)


def _heads_die(draft: Draft) -> bool:
    return die_in_heading(draft.heading) is not None


def _dates(draft: Draft) -> list[Fault]:
    return [Fault(e.line, unreadable(e.key)) for e in draft.entries if is_date(e.key)]


def _name(draft: Draft, section: Section, above: Above) -> str:
    def candidates() -> Iterator[str]:
        if draft.shares_results or _heads_die(draft):
            yield _plain(draft.heading)
        yield _plain(section.caption)
        if len(draft.columns) == 1:
            yield draft.columns[0]
        yield _plain(above.heading)
        yield draft.columns[0]
        yield from map(_plain, section.titles)

    return next((name for name in candidates() if not _NO_NAME.fullmatch(name)), "")


def _plain(heading: str) -> str:
    named = die_in_heading(heading)
    return named.label if named else heading


def _qualified(name: str, named: Named) -> str:
    """Only the bare die is rolled, and the name must not hide that."""
    if not named.modifier:
        return name
    return f"{name} (before {'modifiers' if len(named.modifier) == 1 else named.modifier})"
