"""Reads the roll tables in a grid of cells, from Markdown or CSV alike.

What cannot be read with certainty stays an ordinary table, and is no problem.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from playaid.languages import phrases
from playaid.roll_tables import die_names
from playaid.roll_tables.card_keys import Deckbox
from playaid.roll_tables.card_layouts import card_layout, heads_cards
from playaid.roll_tables.die_names import Above, NamedDie, die_in_heading, says_roll
from playaid.roll_tables.keys import in_digits, is_date, is_scientific, read_key, unreadable
from playaid.roll_tables.layouts import layouts
from playaid.roll_tables.ranges import GAP, Fault, KeyedRow, fit, has_same_ends, totals, usual_die
from playaid.roll_tables.readings import Draft, Found, Reading
from playaid.roll_tables.sections import Section, sections
from playaid_engine.game.model import Table

_COUNTS_UP = re.compile(rf".*\b{phrases('level')}\b.*", re.IGNORECASE)
NO_NAME = re.compile(f"|{phrases('result')}", re.IGNORECASE)


def read_grid(grid: Sequence[Sequence[str]], above: Above, decks: Deckbox | None = None) -> Reading:
    by_dice = _read_dice(grid, above)
    if not by_dice.found and any(is_scientific(row[0]) for row in grid if row):
        again = _read_dice([[*map(in_digits, row[:1]), *row[1:]] for row in grid], above)
        # Rounding may have made 11 into `1E+01`, and a list that once built must go on building.
        by_dice = replace(
            again, faults=[] if again.found else by_dice.faults, misses=again.faults + again.misses
        )
    if by_dice.found:
        return by_dice
    by_cards = _read_cards(grid, above, decks or Deckbox())
    is_close = by_cards.faults or (by_cards.misses and not by_dice.misses)
    return by_cards if by_cards.found or (is_close and not by_dice.faults) else by_dice


def _read_cards(grid: Sequence[Sequence[str]], above: Above, decks: Deckbox) -> Reading:
    """A table that leaves out half the deck is about some cards, and is not one to draw for."""
    if not (layout := card_layout(grid, decks)):
        return Reading()
    header, draft = layout
    fitted = decks.fit(draft.entries)
    if fitted.share <= 0.5:
        return Reading()
    if fitted.faults and heads_cards(draft.heading):
        return Reading(faults=fitted.faults)
    if fitted.faults:
        return Reading(misses=fitted.faults[:1])
    name = _name(draft, Section([], header), above)
    table = fitted.table(name, draft.columns if any(draft.columns) else [])
    return Reading([Found(table, header, draft.cells)])


def _read_dice(grid: Sequence[Sequence[str]], above: Above) -> Reading:
    whole = Reading()
    for section in sections(grid):
        for title in filter(die_names.dice_in_prose, section.titles):
            above = above._replace(text=title)
        readings = [_read(section, drafts, above) for drafts in layouts(section, above.text)]
        readings.sort(key=lambda reading: bool(reading.faults) or not reading.found)
        for reading in readings[:1]:
            whole.found += reading.found
            whole.faults += reading.faults
            whole.misses += [] if reading.found or reading.faults else reading.misses[:1]
            whole.likely_die = reading.likely_die
    return whole


def _read(section: Section, drafts: list[Draft], above: Above) -> Reading:
    reading = Reading()
    for draft in drafts:
        named = _die(draft, drafts[0], above) or _guessed_die(draft, drafts[0], section, above)
        if named is None:
            reading.faults += _dates(draft) if says_roll(draft.heading) else []
            _note_miss(reading, draft, section, above)
            continue
        fitted = fit(named.die, draft.entries, modified=bool(named.modifier), choices=named.choices)
        if faults := draft.faults or fitted.faults:
            reading.faults += faults if _is_meant(draft, named, faults) else []
            dice = " or ".join(named.choices) or named.die
            told = f"These keys do not fit {dice}. {faults[0].message}"
            reading.misses.append(Fault(faults[0].line, told))
            continue
        table = Table(
            name=_name(draft, section, above) or named.die,
            die=named.die,
            columns=draft.columns if any(draft.columns) else [],
            rows=fitted.rows,
            modifier=named.modifier,
            by_column=_has_headed_columns(draft) and (named.by_column or above.asks_each_column()),
            dice=[*named.choices],
        )
        cells = [draft.cells[index] for index in fitted.entries]
        reading.found.append(Found(table, section.header, cells))
    return reading


def _die(draft: Draft, leftmost: Draft, above: Above) -> NamedDie | None:
    """The die in the header, or one from the text above that fits."""
    entries = draft.entries
    if draft.die:
        return NamedDie(draft.die)
    if each := _die_for_each_column(draft, above):
        return each
    if named := die_in_heading(draft.heading):
        kept = above.keeping()
        if kept and totals(kept.die) == totals(named.die):
            return named._replace(die=kept.die)
        return _as_digits(named, entries)
    if _COUNTS_UP.fullmatch(draft.heading) and not draft.shares_results:
        return None
    shared = die_in_heading(leftmost.heading)
    for named in [shared] if shared else above.dice():
        named = _as_digits(named, entries)
        if named.ordered and (named.modifier or _dates(draft)):
            return named
        if has_same_ends(named.die, entries, closed=not named.ordered):
            return named
    return None


def _die_for_each_column(draft: Draft, above: Above) -> NamedDie | None:
    """The d4 of "Roll 2d4:" over two columns, whose keys are those of one d4."""
    if not _has_headed_columns(draft) or _COUNTS_UP.fullmatch(draft.heading):
        return None
    headed = die_in_heading(draft.heading)
    for named in filter(None, [headed, *(it for it in above.dice() if it.ordered)]):
        each = named.for_each_of(len(draft.columns))
        if not each or (headed and headed.die not in (named.die, each.die)):
            continue
        if has_same_ends(each.die, draft.entries, closed=True) and not named.modifier:
            return each._replace(modifier=headed.modifier) if headed else each
    return None


def _has_headed_columns(draft: Draft) -> bool:
    return len(draft.columns) > 1 and all(draft.columns)


def _guessed_die(draft: Draft, leftmost: Draft, section: Section, above: Above) -> NamedDie | None:
    """The one die that the keys cover. Keys from 2 to 20 may be a 2d10 as well as a d8+d12."""
    if any(named.ordered for named in above.dice()) and not die_in_heading(leftmost.heading):
        return None
    said = above._replace(text=" ".join([above.text, *section.titles]))
    is_bare = not (draft.heading or said.asks_to_look_up(len(draft.columns)))
    die = usual_die(draft.entries) if is_bare or says_roll(draft.heading) else None
    if die and die in (it.die for it in map(die_in_heading, above.outer) if it and not it.modifier):
        return NamedDie(die)
    if is_bare and section.turned:
        return None
    return NamedDie(die) if die and die.startswith("d") else None


def _note_miss(reading: Reading, draft: Draft, section: Section, above: Above) -> None:
    """Keys that no die is named for. Numbers under some other heading are seldom keys."""
    ordered = [named.die for named in above.dice() if named.ordered]
    die = usual_die(draft.entries)
    is_for_rolling = says_roll(draft.heading) or not draft.heading
    if _COUNTS_UP.fullmatch(draft.heading) or not (die or is_for_rolling or ordered):
        return
    if ordered:
        told = f"These keys do not fit the {ordered[0]} that is named above them."
    else:
        told = "Nothing names the die for these keys."
        reading.likely_die = die if die and is_for_rolling else ""
    mend = f"If it is {die}, head them '{die}'." if die else "Head them with it, as in '2d6+'."
    reading.misses.append(Fault(section.header[0].row, f"{told} {mend}"))


def _as_digits(named: NamedDie, entries: list[KeyedRow]) -> NamedDie:
    """A `d44` or `d88` whose keys begin at 11 is two dice read as digits, like a d66."""
    digit = re.fullmatch(r"d([3458])\1", named.die)
    starts = [span.low for span in read_key(entries[0].key)]
    return named._replace(die=f"d{digit[1]}*10+d{digit[1]}") if digit and 11 in starts else named


def _is_meant(draft: Draft, named: NamedDie, faults: list[Fault]) -> bool:
    """Whether this is surely a roll table with mistakes, and not some other table of numbers."""
    if _dates(draft) or draft.faults:
        return True
    if named.choices:  # Two dice may also be read as digits, or one after the other.
        return False
    heads_die = die_in_heading(draft.heading) is not None
    if named.modifier:  # The modifier may well rule some totals out.
        return all(not fault.message.startswith(GAP) for fault in faults) and heads_die
    if heads_die and not named.label:
        return True
    few = len(faults) <= 2 < len(draft.entries)
    return few and bool(draft.heading) and has_same_ends(named.die, draft.entries)


def _dates(draft: Draft) -> list[Fault]:
    return [Fault(e.line, unreadable(e.key)) for e in draft.entries if is_date(e.key)]


def _name(draft: Draft, section: Section, above: Above) -> str:
    def candidates() -> Iterator[str]:
        if draft.shares_results or die_in_heading(draft.heading):
            yield die_names.without_die(draft.heading)
        yield die_names.without_die(section.caption)
        if len(draft.columns) == 1:
            yield draft.columns[0]
        yield die_names.without_die(above.heading)
        yield draft.columns[0]
        yield from map(die_names.without_die, section.titles)

    return next((name for name in candidates() if not NO_NAME.fullmatch(name)), "")
