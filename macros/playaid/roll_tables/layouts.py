"""Finds which columns of a section hold keys, and which results go with them.

A result may take two dice: in a grid, or with a second die within each row of a first. Either
becomes one table, on a die that reads the two as digits, as a d66 does.
"""

import re
from collections.abc import Iterator, Sequence

from playaid.roll_tables.die_names import die_in_heading, says_roll
from playaid.roll_tables.keys import is_keylike, read_key
from playaid.roll_tables.ranges import KeyedRow, fit
from playaid.roll_tables.readings import Draft
from playaid.roll_tables.sections import Cell, Line, Section, heads_keys
from playaid_engine.dice.spelling import spelling_in_use

_NO_KEY = re.compile(r"[-–—−]*")
_PLAIN_DIE = re.compile(r"d(?!66)(\d\d?)")


def layouts(section: Section, above: str) -> Iterator[list[Draft]]:
    """Ways to read the section, the likeliest first."""
    if draft := _square(section, above) or _nested(section):
        yield [draft]
        return
    keys = _key_columns(section)
    if keys:
        yield _drafts(section, keys)
    if len(keys) > 1 and die_in_heading(section.header[keys[0]].text):
        yield _drafts(section, keys[:1])


def _key_columns(section: Section) -> list[int]:
    headings = [cell.text for cell in section.header]
    named = (c for c, text in enumerate(headings) if heads_keys(text) and _keyed(section, c))
    first = next(named, 0)
    if not _keyed(section, first):
        return []
    keys = [first]
    for column in range(first + 1, len(headings)):
        beside = keys[-1] == column - 1
        if heads_keys(headings[column]):
            likely = column < len(headings) - 1 or (beside and first > 0)
        elif beside:
            likely = column < len(headings) - 1 and _is_twin(section, first, column)
        else:
            likely = column < len(headings) - 1 and headings[column] in ("", headings[first])
        if likely and _keyed(section, column):
            keys.append(column)
    return keys


def _key_texts(section: Section, column: int) -> list[str]:
    return [line[column].text for line in section.body if not _NO_KEY.fullmatch(line[column].text)]


def _keyed(section: Section, column: int) -> bool:
    texts = _key_texts(section, column)
    return bool(texts) and 2 * sum(map(is_keylike, texts)) >= len(texts)


def _is_twin(section: Section, first: int, column: int) -> bool:
    """Whether both are range columns, like `Forest` and `Hills`: named, and over the same keys."""
    heading = section.header[first].text
    named = die_in_heading(heading)
    if not (named.label if named else heading) or says_roll(heading):
        return False
    ours, theirs = (
        [span for text in _key_texts(section, c) for span in read_key(text)]
        for c in (first, column)
    )
    starts_alike = bool(ours and theirs) and ours[0].low == theirs[0].low
    return starts_alike and ours[-1].high == theirs[-1].high


def _drafts(section: Section, keys: list[int]) -> list[Draft]:
    groups = _groups(section, keys)
    drafts: list[Draft] = []
    for key_columns, results in groups if all(results for _, results in groups) else ():
        for key in key_columns:
            draft = _draft(section, key, results, shared=len(key_columns) > 1)
            if drafts and _continues(drafts[-1], draft):
                drafts[-1].entries += draft.entries
                drafts[-1].cells += draft.cells
            else:
                drafts.append(draft)
    return drafts


def _groups(section: Section, keys: list[int]) -> list[tuple[list[int], list[int]]]:
    """Each run of key columns, with the result columns that follow it."""
    groups: list[tuple[list[int], list[int]]] = []
    leading: list[int] = []
    for column in range(len(section.header)):
        if column in keys and groups and groups[-1][0][-1] == column - 1:
            groups[-1][0].append(column)
        elif column in keys:
            groups.append(([column], []))
        elif any(line[column].text for line in section.body):
            (groups[-1][1] if groups else leading).append(column)
    if leading and len(groups) > 1:
        return []  # Results may belong to the keys on either side of them.
    groups[0][1].extend(leading)
    return groups


def _draft(section: Section, key: int, results: list[int], *, shared: bool) -> Draft:
    header = section.header
    draft = Draft(header[key].text, [header[column].text for column in results], shared)
    for line in section.body:
        cells = [line[column] for column in results]
        if not _NO_KEY.fullmatch(line[key].text):
            draft.entries.append(KeyedRow(line[key].row, line[key].text, [c.text for c in cells]))
            draft.cells.append([line[key], *cells])
        elif draft.entries and not shared and not line[key].text:
            # A row without a key carries on the one above.
            texts = draft.entries[-1].cells
            texts[:] = [f"{text} {c.text}".strip() for text, c in zip(texts, cells, strict=True)]
            draft.cells[-1] += [cell for cell in cells if cell.text]
    return draft


def _continues(left: Draft, right: Draft) -> bool:
    """Whether `right` is the rest of `left`, set beside it to save room."""
    if left.shares_results or right.shares_results or len(left.columns) != len(right.columns):
        return False
    ours, theirs = die_in_heading(left.heading), die_in_heading(right.heading)
    if ours and theirs and ours.die != theirs.die:
        return False
    first, then = read_key(left.entries[0].key), read_key(right.entries[0].key)
    return not (first and then and first[0].low == then[0].low)


def _square(section: Section, above: str) -> Draft | None:
    """One die for the row and one for the column. Unless others are named, each is a d6."""
    corner, *across = section.header
    down = [line[0] for line in section.body]
    named = _sides_in(corner.text)
    if corner.text and not (named or says_roll(corner.text)):
        return None
    named = named or _sides_in(" ".join([above, *section.titles]))[-2:]
    pairs = [(named[0], named[-1]), (named[-1], named[0])] if named else []
    fitting = (
        (rows, columns)
        for rows, columns in [*pairs, *[(6, 6)] * (not _sides_in(corner.text))]
        if _covers(columns, across) and _covers(rows, down)
    )
    if (sides := next(fitting, None)) is None:
        return None
    draft = Draft("", [""], die=_digit_die(*sides))
    for key, *results in section.body:
        for top, cell in zip(across, results, strict=True):
            both = _joined_key(sides, _faces(sides[0], key, down), _faces(sides[1], top, across))
            draft.entries.append(KeyedRow(key.row, both, [cell.text]))
            draft.cells.append([cell])
    is_chart_of_numbers = all(read_key(entry.cells[0]) for entry in draft.entries)
    return None if is_chart_of_numbers and not corner.text else draft


def _nested(section: Section) -> Draft | None:
    """Two columns of keys, of which the second starts again for each key of the first."""
    header = section.header
    dice = [_PLAIN_DIE.fullmatch(it.die) for c in header[:2] if (it := die_in_heading(c.text))]
    groups = list(_by_first_key(section.body))
    if len(header) < 3 or len(dice) < 2 or not (dice[0] and dice[1]) or len(groups) < 2:
        return None
    sides = int(dice[0][1]), int(dice[1][1])
    starts = [read_key(group[0][1].text)[:1] for group in groups]
    if sum(span.low == 1 for start in starts for span in start) < 2:
        return None
    draft = Draft("", [cell.text for cell in header[2:]], die=_digit_die(*sides))
    firsts = [group[0][0] for group in groups]
    draft.faults += fit(f"d{sides[0]}", _entries(firsts)).faults
    for first, group in zip(firsts, groups, strict=True):
        seconds = [line[1] for line in group]
        if len(group) == 1 and _NO_KEY.fullmatch(seconds[0].text):
            seconds = [seconds[0]._replace(text=f"1-{sides[1]}")]
        draft.faults += fit(f"d{sides[1]}", _entries(seconds)).faults
        for second, line in zip(seconds, group, strict=True):
            both = _joined_key(
                sides, _faces(sides[0], first, firsts), _faces(sides[1], second, seconds)
            )
            draft.entries.append(KeyedRow(second.row, both, [cell.text for cell in line[2:]]))
            draft.cells.append(line[1:])
    return draft


def _by_first_key(body: list[Line]) -> Iterator[list[Line]]:
    """A first key that is blank or repeated carries on the one above."""
    group: list[Line] = []
    for line in body:
        if group and line[0].text not in ("", "^", '"', group[0][0].text):
            yield group
            group = []
        group.append(line)
    yield group


def _sides_in(text: str) -> list[int]:
    found = re.findall(rf"(?i)\b[12]?[{spelling_in_use().letters}](\d\d?)\b", text)
    return [6 if sides == "66" else int(sides) for sides in found if int(sides) > 1]


def _entries(keys: Sequence[Cell]) -> list[KeyedRow]:
    return [KeyedRow(key.row, key.text, []) for key in keys]


def _covers(sides: int, keys: list[Cell]) -> bool:
    return 1 < len(keys) <= sides and not fit(f"d{sides}", _entries(keys)).faults


def _faces(sides: int, key: Cell, among: list[Cell]) -> list[range]:
    """Whether a 0 is the top face depends on the other keys."""
    fitted = fit(f"d{sides}", _entries(among))
    rows = (row for row, at in zip(fitted.rows, fitted.entries, strict=True) if among[at] == key)
    return [range(max(row.min, 1), min(row.max, sides) + 1) for row in rows]


def _place(second: int) -> int:
    return 10 if second < 10 else 100


def _digit_die(first: int, second: int) -> str:
    return "d66" if first == second == 6 else f"d{first}*{_place(second)}+d{second}"


def _joined_key(sides: tuple[int, int], firsts: list[range], seconds: list[range]) -> str:
    bases = (face * _place(sides[1]) for faces in firsts for face in faces)
    return ",".join(f"{base + it[0]}-{base + it[-1]}" for base in bases for it in seconds if it)
