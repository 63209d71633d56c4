"""A catalogue that a spreadsheet saved: a row of headings, then one entry to a row."""

import re
from collections.abc import Iterator, Mapping

from playaid.data.entry_spelling import SEVERAL, slug, spellings, whole_number
from playaid.data.files.nodes import Node
from playaid.data.game_tables.from_csv import read_records, under_no_heading
from playaid.data.game_tables.keyless_lists import FIGURE, TOTAL
from playaid.game_review.kinds import OWN_KEYS
from playaid.problems import Problem, Unreadable
from playaid_engine.errors import nearest
from playaid_engine.game.model import Field

_NUMBERS = ("number", "counter", "track", "numbers")
_UNREAD = "_"
_WHOLE = r"-?[0-9]{1,9}"
_FEWEST_SUMMED = 3


def sheet_entries(
    file: Node, fields: Mapping[str, Field], problems: list[Problem], notes: list[Problem]
) -> Iterator[tuple[str, Node]]:
    try:
        sheet = read_records(str(file.value), file.file)
    except Unreadable as error:
        problems.append(Problem(file.file, error.line, error.message))
        return
    notes += sheet.notes
    known = spellings(fields, ("id", *OWN_KEYS))
    naming = (at for at, row in enumerate(sheet.rows) if {"id", "name"} & {*_meant(row, known)})
    if (top := next(naming, None)) is None:  # Whatever stands above the headings is a title.
        message = "This needs a row of headings, with 'name' or 'id' among them."
        problems += (Problem(file.file, line, message) for line in sheet.lines[:1])
        return
    if faults := list(_faults(sheet.rows[top], known)):
        problems += (Problem(file.file, sheet.lines[top], fault) for fault in faults)
        return
    keys = dict(enumerate(_meant(sheet.rows[top], known)))
    for place, heading in enumerate(sheet.rows[top]):
        if heading and not keys[place]:
            keys[place] = _UNREAD
            told = f"'{heading[:40]}' is no field of this kind, so its column is not read."
            mend = "Add the field, or begin the heading with _ to say so."
            notes.append(Problem(file.file, sheet.lines[top], f"{told} {mend}"))
    above: list[dict[str, str]] = []
    for cells, line in zip(sheet.rows[top + 1 :], sheet.lines[top + 1 :], strict=True):
        row = Node(file.file, line, None)
        written = {keys.get(place, ""): cell for place, cell in enumerate(cells) if cell}
        written.pop(_UNREAD, None)
        words = [cell for cell in written.values() if not FIGURE.fullmatch(cell)]
        label = words[0][:40] if len(words) == 1 else ""
        if TOTAL.fullmatch(label):
            told = f"'{label}' is left out as a row of totals. If it is an entry, give it an id."
            notes.append(row.problem(told))
            continue
        if label and line == sheet.lines[-1] and _adds_up(written, above):
            told = f"'{label}' is read as an entry. If it is a row of totals, call it Total."
            notes.append(row.problem(told))
        above.append(written.copy())
        if stray := written.get(""):
            problems.append(row.problem(under_no_heading(stray)))
        elif id := written.pop("id", "") or slug(written.get("name", "")):
            written |= {"name": " ".join(written["name"].split())} if "name" in written else {}
            row.value = {key: _cell(row, text, fields.get(key)) for key, text in written.items()}
            yield id, row
        else:
            problems.append(row.problem("This entry needs a name, or an id."))


def _adds_up(last: Mapping[str, str], above: list[dict[str, str]]) -> bool:
    """Totals may go by any name, but an entry may also be their sum by chance."""
    figures = {key: int(cell) for key, cell in last.items() if re.fullmatch(_WHOLE, cell)}
    columns = {
        key: [int(row[key]) for row in above if re.fullmatch(_WHOLE, row.get(key, ""))]
        for key in figures
    }
    is_telling = any(sum(map(bool, column)) >= _FEWEST_SUMMED for column in columns.values())
    return is_telling and figures == {key: sum(column) for key, column in columns.items()}


def _meant(headings: list[str], known: Mapping[str, str]) -> list[str]:
    """The key of each column, or nothing."""
    return [_UNREAD if it.startswith(_UNREAD) else known.get(slug(it) or it, "") for it in headings]


def _faults(headings: list[str], known: Mapping[str, str]) -> Iterator[str]:
    keys = _meant(headings, known)
    for place, (heading, key) in enumerate(zip(headings, keys, strict=True)):
        if heading and not key and (near := _nearly(heading, known, keys)):
            mend = f"Did you mean '{near}'? A column whose heading begins with _ is not read."
            yield f"This kind has no field '{heading[:40]}'. {mend}"
        elif key not in ("", _UNREAD) and key in keys[:place]:
            yield f"Two columns give '{key}'. Remove one."


def _nearly(heading: str, known: Mapping[str, str], taken: list[str]) -> str:
    """The key that `Armor` or `Price (gp)` was meant for, unless it has another column."""
    free = {spelt: key for spelt, key in known.items() if key not in taken}
    return free.get(nearest(slug(heading.partition("(")[0]), free), "")


def _cell(row: Node, text: str, field: Field | None) -> Node:
    def value(text: str) -> Node:
        is_a_number = field and field.type in _NUMBERS
        return Node(row.file, row.line, (is_a_number and whole_number(text)) or text)

    if field and field.type in SEVERAL:
        parts = filter(None, map(str.strip, text.replace("\n", ";").split(";")))
        return Node(row.file, row.line, [*map(value, parts)])
    return value(text)
