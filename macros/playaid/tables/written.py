"""Compiles the forms that a table takes in YAML and JSON: a text, a list or a mapping."""

from dataclasses import dataclass

from playaid.data.nodes import Node
from playaid.data.validation import known_keys
from playaid.problems import Problem
from playaid.tables.keys import read_key
from playaid.tables.ranges import Entry, fit, has_same_ends, spelled, totals, usual_die
from playaid_engine.errors import Refusal
from playaid_engine.model import Row, Table

KEYS = {
    "name": "Its name. Without it, the id with a capital letter.",
    "die": "What is rolled. Without it, the usual die that the keys cover. "
    "End it with `+` if keys lie beyond it.",
    "columns": "Headings of the cells, not counting the die's column.",
    "rows": "A list, or a mapping from keys such as `1-2` and `10+`. "
    "Each row is a text or, with `columns`, a list of cells.",
}


@dataclass
class Written:
    """A table, with the lines that its rows came from."""

    table: Table
    file: str
    lines: list[int]


def listed(name: str, columns: list[str], entries: list[Entry], file: str) -> Written:
    rows = [Row(min=n, max=n, cells=entry.cells) for n, entry in enumerate(entries, 1)]
    table = Table(name=name, die=f"d{len(rows)}", columns=columns, rows=rows, listed=True)
    return Written(table, file, [entry.line for entry in entries])


def compile_table(name: str, node: Node, problems: list[Problem]) -> Written | None:
    """The table, or None if it has problems. `name` serves where it gives none."""
    before = len(problems)
    parts = known_keys(node, KEYS, problems) if _has_parts(node) else {"rows": node}
    name = ("name" in parts and _text(parts["name"], problems)) or name
    columns = _cells(parts["columns"], problems) if "columns" in parts else []
    die = _text(parts["die"], problems) if "die" in parts else ""
    rows = parts.get("rows", Node(node.file, node.line, None))
    entries = _entries(rows, columns, problems)
    if len(problems) > before:
        return None
    if not entries:
        problems.append(rows.problem("This table has no rows. List them under 'rows'."))
        return None
    keyed = isinstance(rows.value, dict)
    if not keyed and not die:
        return listed(name, columns, entries, node.file)
    try:
        die, modified = spelled(die.rstrip("+")) or _die_of(entries), die.endswith("+")
        fitted = fit(die, entries if keyed else _numbered(die, entries), modified=modified)
    except Refusal as refusal:
        problems.append(parts.get("die", node).problem(str(refusal)))
        return None
    problems += [Problem(node.file, *fault) for fault in fitted.faults]
    table = Table(name=name, die=die, columns=columns, rows=fitted.rows)
    lines = [entries[index].line for index in fitted.entries]
    return None if fitted.faults else Written(table, node.file, lines)


def _has_parts(node: Node) -> bool:
    """A mapping of nothing but keys such as `1-2` is the rows themselves."""
    return isinstance(node.value, dict) and not all(map(read_key, node.value))


def _entries(rows: Node, columns: list[str], problems: list[Problem]) -> list[Entry]:
    if _is_bare_call(rows) and not columns:
        problems.append(rows.not_text())
    if isinstance(rows.value, dict):
        keyed = list(rows.value.items())
    else:
        items = rows.value if isinstance(rows.value, list) else [rows]
        keyed = [("", item) for item in items if item.value is not None]
    return [Entry(row.line, key, _row(row, columns, problems)) for key, row in keyed]


def _row(row: Node, columns: list[str], problems: list[Problem]) -> list[str]:
    if row.value in (None, []):
        problems.append(row.problem("This row is empty. Write its result."))
        return [""]
    if not isinstance(row.value, list):
        return [_text(row, problems)] + [""] * (len(columns) - 1)
    if _is_bare_call(row):
        return [_text(row, problems)]
    cells = _cells(row, problems)
    if len(cells) > max(len(columns), 1):
        mend = "Put text that holds a comma in quotes" if columns else "Name them in 'columns'"
        problems.append(row.problem(f"This row has {len(cells)} cells, which is too many. {mend}."))
    return cells + [""] * (len(columns) - len(cells))


def _is_bare_call(node: Node) -> bool:
    """`[[names]]` without quotes, which YAML reads as a list in a list."""
    match node.value:
        case [Node(value=[_])]:
            return True
    return False


def _cells(node: Node, problems: list[Problem]) -> list[str]:
    return [_text(cell, problems) for cell in (node.value if type(node.value) is list else [node])]


def _text(node: Node, problems: list[Problem]) -> str:
    if isinstance(node.value, list | dict):
        problems.append(node.not_text())
        return ""
    return (node.value or "").strip()


def _die_of(entries: list[Entry]) -> str:
    if die := usual_die(entries):
        return die
    ends = [end for entry in entries for span in read_key(entry.key) for end in span]
    die = f"d{max([1, *filter(None, ends)])}"
    if not has_same_ends(die, entries, closed=True):
        raise Refusal("These keys do not show which die is rolled. Name it, as in 'die: 2d6'.")
    return die


def _numbered(die: str, entries: list[Entry]) -> list[Entry]:
    reach = totals(die)
    if len(reach) != len(entries):
        raise Refusal(
            f"{die} has {len(reach)} totals, but there are {len(entries)} rows. "
            "Leave out 'die', or give the rows keys such as 1-2."
        )
    return [entry._replace(key=str(total)) for total, entry in zip(reach, entries, strict=True)]
