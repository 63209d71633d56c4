"""Compiles the forms that a table takes in YAML and JSON: a text, a list or a mapping."""

from dataclasses import dataclass, field

from playaid.data.files.nodes import Node
from playaid.data.files.run_on_lines import merged_rows
from playaid.data.validation import known_keys
from playaid.problems import Problem
from playaid.roll_tables import ranges
from playaid.roll_tables.card_keys import BOTH, Deckbox
from playaid.roll_tables.die_names import choice_in
from playaid.roll_tables.keys import read_key
from playaid.roll_tables.ranges import Fault, KeyedRow
from playaid.roll_tables.weights import weight_faults, weighted
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.model import Row, Table

KEYS = {
    "name": "Its name. Without it, the id with a capital letter.",
    "die": "What is rolled. Without it, the usual die that the keys cover. "
    "End it with `+` to ask the reader for a modifier. `d4 or d6` lets them choose.",
    "columns": "Headings of the cells, not counting the die's column.",
    "rows": "A list, or a mapping from keys such as `1-2`, `10+` or `Q♥`. "
    "Each row is a text or, with `columns`, a list of cells. "
    "In a list it may also be `{text: …, weight: 3}`; under a suit, a mapping from ranks.",
    "deck": "The deck that it draws from. Without it, the one whose cards the keys name.",
    "page": "In place of `rows`, the page that it is written on: `travel.md#Weather`.",
}
_WEIGHED = ("text", "weight")


@dataclass
class WrittenTable:
    """A table, with the lines that its rows came from."""

    table: Table
    file: str
    lines: list[int]
    notes: list[Problem] = field(default_factory=list)


def numbered_list(
    name: str, columns: list[str], entries: list[KeyedRow], file: str
) -> WrittenTable:
    rows = [Row(min=n, max=n, cells=entry.cells) for n, entry in enumerate(entries, 1)]
    table = Table(name=name, die=f"d{len(rows)}", columns=columns, rows=rows, listed=True)
    return WrittenTable(table, file, [entry.line for entry in entries])


def compile_table(
    name: str, node: Node, decks: Deckbox, problems: list[Problem]
) -> WrittenTable | None:
    """The table, or None if it has problems. `name` serves where it gives none."""
    before = len(problems)
    parts = known_keys(node, KEYS, problems) if _has_parts(node, decks) else {"rows": node}
    name = ("name" in parts and _text(parts["name"], problems)) or name
    columns = _cells(parts["columns"], problems) if "columns" in parts else []
    die, deck = (_text(parts[key], problems) if key in parts else "" for key in ("die", "deck"))
    rows = parts.get("rows", Node(node.file, node.line, None))
    by_cards = bool(deck) or (not die and _has_card_keys(rows, decks))
    if by_cards:
        rows, columns = _uncrossed(rows, columns, decks)
    entries = _entries(rows, columns, problems)
    if len(problems) > before:
        return None
    if not entries:
        problems.append(rows.problem("This table has no rows. List them under 'rows'."))
        return None
    draft = _Draft(name, columns, entries, isinstance(rows.value, dict), node.file, problems)
    try:
        if die and (deck or draft.has_weights):
            raise Refusal("A deck or weights take the place of the die. Remove 'die'.")
        if by_cards:
            return draft.on_deck(deck, decks)
        written = draft.on_die(die) if die or draft.keyed else draft.as_list()
    except Refusal as refusal:
        refused = parts.get("die", parts.get("deck", node)).problem(str(refusal))
        problems.append(next(merged_rows(rows), refused))
        return None
    if written:
        written.notes += merged_rows(rows)
    return written


@dataclass
class _Draft:
    name: str
    columns: list[str]
    entries: list[KeyedRow]
    """In a list, an entry's key is its weight."""
    keyed: bool
    file: str
    problems: list[Problem]

    @property
    def has_weights(self) -> bool:
        return not self.keyed and any(entry.key for entry in self.entries)

    def as_list(self) -> WrittenTable | None:
        if not self.has_weights:
            return numbered_list(self.name, self.columns, self.entries, self.file)
        entries = [entry._replace(key=entry.key or "1") for entry in self.entries]
        if self._reports(weight_faults(entries)):
            return None
        return self._written(weighted(self.name, self.columns, entries), entries)

    def on_die(self, written: str) -> WrittenTable | None:
        choice = choice_in(written)
        die = choice.die if choice else ranges.spelled(written.rstrip("+")) or _die_of(self.entries)
        dice = [*choice.choices] if choice else []
        entries = self.entries if self.keyed else _numbered(die, self.entries)
        modifier = "+" * written.endswith("+")
        fitted = ranges.fit(die, entries, modified=bool(modifier), choices=dice)
        if self._reports(fitted.faults):
            return None
        table = Table(
            name=self.name,
            die=die,
            columns=self.columns,
            rows=fitted.rows,
            modifier=modifier,
            dice=dice,
        )
        return self._written(table, [entries[index] for index in fitted.entries])

    def on_deck(self, deck: str, decks: Deckbox) -> WrittenTable | None:
        if deck and deck not in decks.all:
            mend = suggest(deck, decks.own or decks.all)
            raise Refusal(f"There is no deck '{deck[:40]}'. {mend}")
        if not self.keyed:
            raise Refusal("Give each row the cards that it answers, as in 'A: …' or 'Hearts: …'.")
        fitted = decks.fit(self.entries, deck)
        if self._reports(fitted.faults):
            return None
        return self._written(fitted.table(self.name, self.columns), self.entries)

    def _reports(self, faults: list[Fault]) -> bool:
        self.problems += [Problem(self.file, *fault) for fault in faults]
        return bool(faults)

    def _written(self, table: Table, entries: list[KeyedRow]) -> WrittenTable:
        return WrittenTable(table, self.file, [entry.line for entry in entries])


def _has_parts(node: Node, decks: Deckbox) -> bool:
    """A mapping of nothing but keys such as `1-2` is the rows themselves."""
    if not isinstance(node.value, dict) or all(map(read_key, node.value)):
        return False
    return "rows" in known_keys(node, ["rows"], []) or not _has_card_keys(node, decks)


def _has_card_keys(rows: Node, decks: Deckbox) -> bool:
    """Numbers alone are a die's."""
    keys = list(rows.value) if isinstance(rows.value, dict) else []
    words = [key for key in keys if not read_key(key)]
    return any(map(decks.reads, words)) and 2 * sum(map(decks.reads, keys)) >= len(keys)


def _uncrossed(rows: Node, columns: list[str], decks: Deckbox) -> tuple[Node, list[str]]:
    """Suits that hold ranks, or ranks under columns of suits, as one key for each result."""
    if not isinstance(rows.value, dict):
        return rows, columns
    across = len(columns) > 1 and all(map(decks.reads, columns))
    flat: dict[str, Node] = {}
    for key, row in rows.value.items():
        if across and isinstance(row.value, list) and len(row.value) <= len(columns):
            row = Node(row.file, row.line, dict(zip(columns, row.value, strict=False)))
        if isinstance(row.value, dict) and any(map(decks.reads, row.value)):
            flat |= {BOTH.join([key, inner]): result for inner, result in row.value.items()}
        else:
            flat[key] = row
    return Node(rows.file, rows.line, flat), [] if across else columns


def _entries(rows: Node, columns: list[str], problems: list[Problem]) -> list[KeyedRow]:
    if _is_bare_call(rows) and not columns:
        problems.append(rows.not_text())
    if isinstance(rows.value, dict):
        keyed = list(rows.value.items())
    else:
        items = rows.value if isinstance(rows.value, list) else [rows]
        keyed = [_weighed(item, problems) for item in items if item.value is not None]
    return [KeyedRow(row.line, key, _row(row, columns, problems)) for key, row in keyed]


def _weighed(item: Node, problems: list[Problem]) -> tuple[str, Node]:
    """A list's item as its weight, if it gives one, and its row."""
    if not known_keys(item, _WEIGHED, []):
        return "", item
    parts = known_keys(item, _WEIGHED, problems)
    weight = _text(parts["weight"], problems) if "weight" in parts else ""
    return weight, parts.get("text", Node(item.file, item.line, None))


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


def _die_of(entries: list[KeyedRow]) -> str:
    if die := ranges.usual_die(entries):
        return die
    ends = [end for entry in entries for span in read_key(entry.key) for end in span]
    die = f"d{max([1, *filter(None, ends)])}"
    if not ranges.has_same_ends(die, entries, closed=True):
        raise Refusal("These keys do not show which die is rolled. Name it, as in 'die: 2d6'.")
    return die


def _numbered(die: str, entries: list[KeyedRow]) -> list[KeyedRow]:
    reach = ranges.totals(die)
    if len(reach) != len(entries):
        raise Refusal(
            f"{die} has {len(reach)} totals, but there are {len(entries)} rows. "
            "Leave out 'die', or give the rows keys such as 1-2."
        )
    return [entry._replace(key=str(total)) for total, entry in zip(reach, entries, strict=True)]
