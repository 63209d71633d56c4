"""Tables saved by a spreadsheet, with commas, semicolons or tabs."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from playaid.data.files.csv_quotes import joined_rows, requoted
from playaid.data.files.nodes import Node
from playaid.data.game_tables.from_yaml import WrittenTable
from playaid.data.game_tables.keyless_lists import compile_list
from playaid.data.game_tables.list_headings import doubt_of_headings
from playaid.problems import Problem, Unreadable
from playaid.roll_tables.card_keys import Deckbox
from playaid.roll_tables.die_names import Above
from playaid.roll_tables.grid import read_grid
from playaid_engine import limits
from playaid_engine.game.model import Table

_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[\t;,]*\n', re.IGNORECASE)
_QUOTED = re.compile(r'(?<![^\s;,|])"(?:[^"]|"")*+"')
_LEADING_KEY = re.compile(r'^[\t;,| ]*"?[-+<>=≤≥]*\d[^\t;,|\n]{0,20}(?:, ?\d+)*"?([\t;,|])', re.M)
_NAMES_RECORDS = re.compile(r'^(?:.*[\t;,|])?[ "]*(?:name|id)[ "]*(?:[\t;,|].*)?$', re.I | re.M)
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_SAMPLE = 20_000


@dataclass
class Spreadsheet:
    rows: list[list[str]]
    lines: list[int]
    """Where each row begins. A cell may hold line breaks."""
    notes: list[Problem] = field(default_factory=list)


def read_sheet(text: str, file: str) -> Spreadsheet:
    """A table's cells, each on one line."""
    sheet = _read(text, file, _delimiter)
    return replace(sheet, rows=[[" ".join(cell.split()) for cell in row] for row in sheet.rows])


def read_records(text: str, file: str) -> Spreadsheet:
    """Rows under a row of headings. Their cells keep their line breaks."""
    return _read(text, file, _delimiter_of_headings)


def _read(text: str, file: str, delimiter_of: Callable[[str], str]) -> Spreadsheet:
    declared = _DECLARED.match(text)
    if declared and declared[1] in _DELIMITERS:
        delimiter, text = declared[1], text[declared.end() - 1 :]
    else:
        delimiter = "\t" if file.lower().endswith(".tsv") and "\t" in text else delimiter_of(text)
    whole = io.StringIO(requoted(text, delimiter))
    reader = csv.reader(whole, delimiter=delimiter, skipinitialspace=True)
    sheet, line, width = Spreadsheet([], []), 1, 0
    typed = text.split("\n")
    wrapped: dict[int, list[str]] = {}
    try:
        for cells in reader:
            if reader.line_num > line:
                wrapped[line] = typed[line - 1 : reader.line_num]
            row = [_UNSEEN.sub("", cell).strip() for cell in cells]
            if any(row) and not row[0].startswith(("# ", "```")):
                sheet.rows.append(row)
                sheet.lines.append(line)
                width = max(width, len(row))
            elif _is_more_than_a_comment(row, typed[line - 1], delimiter):
                told = f"'{row[0][:40]}' begins with '# ', so its row is left out as a comment."
                mend = "If it is a row, remove the space after #. If not, keep it to one cell."
                sheet.notes.append(Problem(file, line, f"{told} {mend}"))
            if width * len(sheet.rows) > limits.YAML_VALUES:
                raise Unreadable(line, f"A file may hold {limits.YAML_VALUES:,} cells. Split it.")
            line = reader.line_num + 1
    except csv.Error:
        raise Unreadable(line, 'A cell here is too long. Is a quote (") left open?') from None
    doubts = ((line, joined_rows(lines, delimiter, width)) for line, lines in wrapped.items())
    sheet.notes += (Problem(file, line, doubt) for line, doubt in doubts if doubt)
    return sheet


def _is_more_than_a_comment(row: list[str], typed: str, delimiter: str) -> bool:
    """A sentence is also cut at its commas, but has spaces after them."""
    return any(row[1:]) and (f"{delimiter} " not in typed or any(map(str.isdigit, row[1:])))


def under_no_heading(cell: str) -> str:
    mend = "Give its column one, or put text with commas or semicolons in quotes."
    return f"'{cell[:40]}' stands under no heading. {mend}"


def compile_sheet(
    name: str, node: Node, decks: Deckbox, problems: list[Problem]
) -> WrittenTable | None:
    """The one table in a game's CSV file. Without keys it is a list, under a row of headings."""
    try:
        sheet = read_sheet(str(node.value), node.file)
    except Unreadable as error:
        problems.append(Problem(node.file, error.line, error.message))
        return None
    reading = read_grid(sheet.rows, Above(), decks)
    notes = [*sheet.notes]
    if die := reading.likely_die:  # A game's data that once built must go on building.
        warning = f"These keys are taken for {die}. Head them with their dice, to be sure."
        notes.append(Problem(node.file, sheet.lines[0], warning))
        reading = read_grid(sheet.rows, Above(text=f"Roll {die}:"), decks)
    if reading.faults:
        problems += [Problem(node.file, sheet.lines[row], told) for row, told in reading.faults]
        problems += sheet.notes  # Rows that were lost are the likely cause.
    elif len(reading.found) > 1:
        line = sheet.lines[reading.found[1].header[0].row]
        problems.append(Problem(node.file, line, "This is a second table. Give it its own file."))
    elif reading.found:
        [found] = reading.found
        lines = [sheet.lines[cells[0].row] for cells in found.cells]
        notes += _spilt(found.table, lines, sheet, node.file)
        return WrittenTable(found.named(name), node.file, lines, notes)
    elif written := compile_list(name, sheet.rows, sheet.lines, node.file, problems):
        written.notes += notes
        if doubt := doubt_of_headings(written.table):
            heading = sheet.lines[sheet.lines.index(written.lines[0]) - 1]
            written.notes.append(Problem(node.file, heading, doubt))
        written.notes += _spilt(written.table, written.lines, sheet, node.file)
        return written
    return None


def _spilt(table: Table, lines: list[int], sheet: Spreadsheet, file: str) -> list[Problem]:
    """The first row that runs past the headings. One heading may span columns that are full."""
    if len(table.rows[0].cells) < 2 or any(table.columns[-1:]):
        return []
    last = [(line, row.cells[-1]) for row, line in zip(table.rows, lines, strict=False)]
    is_ragged = any(table.columns) and len({len(row) for row in sheet.rows if any(row[1:])}) > 1
    if all(cell for _line, cell in last) and not is_ragged:
        return []
    return [Problem(file, line, under_no_heading(cell)) for line, cell in last if cell][:1]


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


def _delimiter_of_headings(text: str) -> str:
    """Only the headings can tell, since the cells below hold commas and lists."""
    found = _NAMES_RECORDS.search(text[:_SAMPLE])
    headings = _QUOTED.sub("0", found[0] if found else text.lstrip().partition("\n")[0])
    return max(_DELIMITERS, key=headings.count)
