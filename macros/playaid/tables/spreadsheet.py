"""Tables saved by a spreadsheet, with commas, semicolons or tabs."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass, replace

from playaid.data.nodes import Node
from playaid.problems import Problem, Unreadable
from playaid.tables.grid import Above, read_grid
from playaid.tables.keys import is_keylike
from playaid.tables.ranges import Entry
from playaid.tables.written import Written, listed
from playaid_engine import limits

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[\t;,]*\n', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_LEADING_KEY = re.compile(r'^[\t;,| ]*"?[-+<>=≤≥]*\d[^\t;,|\n]{0,20}(?:, ?\d+)*"?([\t;,|])', re.M)
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_SAMPLE = 20_000


@dataclass
class Sheet:
    rows: list[list[str]]
    lines: list[int]
    """Where each row begins. A cell may hold line breaks."""


def read_sheet(text: str, file: str) -> Sheet:
    declared = _DECLARED.match(text)
    if declared and declared[1] in _DELIMITERS:
        delimiter, text = declared[1], text[declared.end() - 1 :]
    else:
        delimiter = "\t" if file.lower().endswith(".tsv") and "\t" in text else _delimiter(text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    sheet, line, width = Sheet([], []), 1, 0
    try:
        for cells in reader:
            if reader.line_num > line and _is_left_open(cells[-1], text):
                raise Unreadable(line, 'A quote (") that opens here is never closed.')
            row = [" ".join(_UNSEEN.sub("", cell).split()) for cell in cells]
            if any(row) and not row[0].startswith(("# ", "```")):
                sheet.rows.append(row)
                sheet.lines.append(line)
                width = max(width, len(row))
            if width * len(sheet.rows) > limits.YAML_VALUES:
                raise Unreadable(line, f"A file may hold {limits.YAML_VALUES:,} cells. Split it.")
            line = reader.line_num + 1
    except csv.Error:
        raise Unreadable(line, 'A cell here is too long. Is a quote (") left open?') from None
    return sheet


def compile_sheet(name: str, node: Node, problems: list[Problem]) -> Written | None:
    """The one table in a game's CSV file. Without keys it is a list, under a row of headings."""
    try:
        sheet = read_sheet(str(node.value), node.file)
    except Unreadable as error:
        problems.append(Problem(node.file, error.line, error.message))
        return None
    reading = read_grid(sheet.rows, Above())
    if reading.faults:
        problems += [Problem(node.file, sheet.lines[row], told) for row, told in reading.faults]
    elif len(reading.found) > 1:
        line = sheet.lines[reading.found[1].header[0].row]
        problems.append(Problem(node.file, line, "This is a second table. Give it its own file."))
    elif reading.found:
        [found] = reading.found
        lines = [sheet.lines[cells[0].row] for cells in found.cells]
        table = found.table
        return Written(
            replace(table, name=name) if table.name == table.die else table, node.file, lines
        )
    else:
        return _list(name, sheet, node, problems)
    return None


def _list(name: str, sheet: Sheet, node: Node, problems: list[Problem]) -> Written | None:
    used = sorted({column for row in sheet.rows for column, text in enumerate(row) if text})
    entries = [
        Entry(line, "", [row[column] if column < len(row) else "" for column in used])
        for row, line in zip(sheet.rows, sheet.lines, strict=True)
    ]
    # Titles stand above the headings, and have a single cell.
    start = next((n for n, entry in enumerate(entries) if any(entry.cells[1:])), 0)
    if len(entries) < start + 2:
        problems.append(node.problem("This table has no rows under its row of headings."))
        return None
    header, *entries = entries[start:]
    if len(used) > 1 and all(is_keylike(entry.cells[0]) for entry in entries):
        message = "These keys do not show which die is rolled. Head their column with it: d6."
        problems.append(Problem(node.file, header.line, message))
        return None
    return listed(name, header.cells, entries, node.file)


def _delimiter(text: str) -> str:
    """The one that follows the keys or, in a list, the one on the most lines.

    `csv.Sniffer` is misled by titles, and by the commas in ordinary sentences.
    """
    sample = _QUOTED.sub("0", text[:_SAMPLE])
    lines = [line for line in sample.split("\n") if line.strip()]
    if lines and "," not in lines[0]:
        lines = [line.replace(", ", " ") for line in lines]
    spread = Counter(delimiter for line in lines for delimiter in _DELIMITERS if delimiter in line)
    after_keys = Counter(_LEADING_KEY.findall(sample))
    likely = [d for d in _DELIMITERS if 2 * spread[d] >= len(lines) or after_keys[d] > 1]
    # Where nothing parts the cells, each line is one cell, commas and all.
    return max(likely, key=lambda d: (after_keys[d], spread[d]), default="\t")


def _is_left_open(last_cell: str, text: str) -> bool:
    """An unclosed quote takes the rest of the file into its cell."""
    return "\n" in last_cell and text.endswith(last_cell.replace('"', '""'))
