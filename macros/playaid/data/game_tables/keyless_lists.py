"""Reads a grid that has no keys: a list under a row of headings, perhaps with weights."""

import re
from collections.abc import Sequence
from itertools import pairwise

from playaid.data.game_tables.from_yaml import WrittenTable, numbered_list
from playaid.languages import phrases
from playaid.problems import Problem
from playaid.roll_tables.keys import is_keylike
from playaid.roll_tables.ranges import KeyedRow, usual_die
from playaid.roll_tables.sections import filled
from playaid.roll_tables.weights import read_weight, weight_faults, weighted

_HEADS_WEIGHTS = re.compile(rf"{phrases('weight')} ?(?:\(?%\)?)?|%", re.I)
TOTAL = re.compile(rf"{phrases('total')} ?:?", re.IGNORECASE)
"""What a spreadsheet calls a row that sums up the others."""
FIGURE = re.compile(r"[^\w\s]*\d[\d\s.,]*\W*")
_HEADS_PERCENT = re.compile(r"%|percent", re.IGNORECASE)


def compile_list(
    name: str,
    grid: Sequence[Sequence[str]],
    lines: Sequence[int],
    file: str,
    problems: list[Problem],
) -> WrittenTable | None:
    entries = _from_header(grid, lines)
    if len(entries) < 2:
        message = "This table has no rows under its row of headings."
        problems.append(Problem(file, lines[0] if lines else 1, message))
        return None
    header, *entries = entries
    if (column := _weights_column(header, entries)) is not None:
        return _weighted(name, header, entries, column, file, problems)
    if len(header.cells) > 1 and all(is_keylike(entry.cells[0]) for entry in entries):
        message = (
            "These keys do not show which die is rolled. Head their column with it, such as d6."
        )
        if not any(any(entry.cells[1:]) for entry in entries):
            message = "These keys have no results. Write each in the cell beside its key."
        elif ranges := _from_two_ends(entries):
            message = (
                f"Each range is split over two columns. Join them, as in '{ranges[0].key}', "
                f"under the heading of their die, such as {usual_die(ranges) or 'd6'}."
            )
        problems.append(Problem(file, header.line, message))
        return None
    written = numbered_list(name, header.cells, entries, file)
    written.notes += _rolled_totals(entries, file)
    return written


def _is_called_total(entry: KeyedRow) -> bool:
    """All else in it is figures."""
    words = [cell for cell in entry.cells if cell and not FIGURE.fullmatch(cell)]
    return len(words) == 1 and bool(TOTAL.fullmatch(words[0]))


def _rolled_totals(entries: list[KeyedRow], file: str) -> list[Problem]:
    told = "This is rolled like any other row. If it sums up the others, remove it."
    return [
        Problem(file, entry.line, told)
        for place, entry in enumerate(entries)
        if _is_called_total(entry)
        if any(
            _sums_up(figure, [[it.key, *it.cells][column] for it in entries[:place]])
            for column, figure in enumerate([entry.key, *entry.cells])
            if read_weight(figure)
        )
    ]


def _sums_up(figure: str, above: list[str]) -> bool:
    """It may be their sum, even one that is out of date, or their average."""
    own, others = read_weight(figure), [it for it in map(read_weight, above) if it is not None]
    if own is None or not others:
        return bool(others)
    return own > max(others) or 20 * abs(own * len(others) - sum(others)) <= len(others)


def _from_two_ends(entries: list[KeyedRow]) -> list[KeyedRow]:
    """Keyed by ranges, if their first two cells are such as `Min` and `Max`."""
    ends = [entry.cells[:2] for entry in entries]
    if not all(re.fullmatch(r"-?\d{1,9}", end) for pair in ends for end in pair):
        return []
    if any(int(low) != int(high) + 1 for (_, high), (low, _) in pairwise(ends)):
        return []
    return [entry._replace(key="-".join(entry.cells[:2])) for entry in entries]


def has_weights(grid: Sequence[Sequence[str]]) -> bool:
    entries = _from_header(grid, range(len(grid)))
    return bool(entries) and _weights_column(entries[0], entries[1:]) is not None


def _from_header(grid: Sequence[Sequence[str]], lines: Sequence[int]) -> list[KeyedRow]:
    """Titles stand above the headings, and have a single cell."""
    entries = [KeyedRow(lines[row[0].row], "", [cell.text for cell in row]) for row in filled(grid)]
    start = next((n for n, entry in enumerate(entries) if any(entry.cells[1:])), 0)
    # Where a second row names the weights, the first only groups the columns.
    below = entries[start + 1 :]
    grouped = len(below) > 1 and any(map(_HEADS_WEIGHTS.fullmatch, below[0].cells))
    grouped = grouped and _weights_column(below[0], below[1:]) is not None
    return below if grouped else entries[start:]


def _weights_column(header: KeyedRow, entries: list[KeyedRow]) -> int | None:
    """The one that is headed so, or one of percentages that leads or has no heading."""
    for column, heading in enumerate(header.cells if len(header.cells) > 1 else ()):
        texts = [entry.cells[column] for entry in entries]
        numbers = 2 * sum(read_weight(text) is not None for text in texts) > len(texts)
        percents = 2 * sum(map(_is_percent, texts)) > len(texts)
        is_headed = numbers and _HEADS_WEIGHTS.fullmatch(heading)
        if is_headed or (percents and (column == 0 or _is_percent(heading))):
            return column
    return None


def _is_percent(text: str) -> bool:
    return "%" in text and read_weight(text) is not None


def _weighted(
    name: str,
    header: KeyedRow,
    entries: list[KeyedRow],
    column: int,
    file: str,
    problems: list[Problem],
) -> WrittenTable | None:
    def others(entry: KeyedRow) -> list[str]:
        return entry.cells[:column] + entry.cells[column + 1 :]

    heading = header.cells[column]
    body = [header, *entries] if _is_percent(heading) else entries
    keyed = [KeyedRow(entry.line, entry.cells[column], others(entry)) for entry in body]
    *above, last = keyed
    notes = []
    if _is_called_total(last) and _sums_up(last.key, [entry.key for entry in above]):
        told = "This is left out as a row of totals. If it is a result, move it to the top."
        keyed, notes = above, [Problem(file, last.line, f"{told} If not, remove it.")]
    if faults := weight_faults(keyed, percent=bool(_HEADS_PERCENT.search(heading))):
        if len(header.cells) > 2:  # Among several columns, it may be what a thing weighs.
            written = numbered_list(name, header.cells, entries, file)
            warning = f"Each row is as likely as the next, since '{heading}' is not used."
            written.notes.append(Problem(file, faults[0].line, f"{warning} {faults[0].message}"))
            return written
        otherwise = f"If the column is not about chances, head it otherwise than '{heading}'."
        problems += [Problem(file, line, f"{told} {otherwise}") for line, told in faults]
        return None
    table = weighted(name, others(header) if body is entries else [], keyed)
    notes += _rolled_totals(keyed, file)
    if heading.lower() in ("weight", "weights"):
        row = max(table.rows, key=lambda it: it.max - it.min)
        often = f"{row.max - row.min + 1:,} times in {table.rows[-1].max:,}"
        told = (
            f"'{heading}' is taken for each row's chance, so '{row.cells[0][:40]}' comes {often}."
        )
        mend = "Head it 'Chance' to say so, or 'Weight (kg)' if it is what things weigh."
        notes.append(Problem(file, header.line, f"{told} {mend}"))
    return WrittenTable(table, file, [entry.line for entry in keyed], notes)
