"""Rolls on tables. A result may hold dice, and call other tables as `[[table-id]]`."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from itertools import accumulate
from typing import TYPE_CHECKING

from playaid_engine import limits
from playaid_engine.cards import Card, ShownDie
from playaid_engine.dice import find_dice, parse, roll
from playaid_engine.dice.source import Dice
from playaid_engine.errors import Refusal, suggest
from playaid_engine.model import Table

if TYPE_CHECKING:
    from fractions import Fraction

CALL = re.compile(r"\[\[([^\[\]\n]+)\]\]")
_HEADLINE_LENGTH = 80
_LEAD = re.compile(r"(.{3,60}?)(?:[.:]|(?<=[!?])| [–—-])\s+(?![a-z]{1,2}\.)(.+)", re.DOTALL)


def roll_table(table: Table, dice: Dice, tables: Mapping[str, Table]) -> Card:
    """One roll. The first cell is its outcome, and the others follow under their headings."""
    index, thrown = _land(table, dice)
    filler = _Filler(dice, tables)
    first, *others = (filler.fill(cell) for cell in table.rows[index].cells)
    outcome, remainder = _headline(first)
    headings = table.columns[1:] + [""] * len(others)
    lines = [
        f"{h}: {cell}" if h else cell for h, cell in zip(headings, others, strict=False) if cell
    ]

    card: Card = {"title": table.name, "row": index}
    if shown := thrown + filler.shown:
        card["dice"] = shown
    if filler.sums:
        card["detail"] = ", ".join(filler.sums)
    if outcome:
        card["outcome"] = outcome
    if text := "\n".join(filter(None, [remainder, *lines])):
        card["text"] = text
    return card


def fill(text: str, dice: Dice, tables: Mapping[str, Table]) -> str:
    """`text` with its dice rolled and its calls answered."""
    return _Filler(dice, tables).fill(text)


def row_chances(table: Table) -> "list[Fraction]":
    # Imported late, since a roll needs neither and the browser should not wait for them.
    from fractions import Fraction

    from playaid_engine.dice import odds

    if table.listed or len(table.rows) == 1:
        return [Fraction(1, len(table.rows))] * len(table.rows)
    exact = odds(table.die)
    totals, below = list(exact.weights), list(accumulate(exact.weights.values(), initial=0))
    ways = (
        below[bisect_right(totals, row.max)] - below[bisect_left(totals, row.min)]
        for row in table.rows
    )
    return [Fraction(count, exact.denominator) for count in ways]


def _land(table: Table, dice: Dice) -> tuple[int, list[ShownDie]]:
    rows = table.rows
    if len(rows) == 1:
        return 0, []
    if table.listed:  # Not through the notation, to which a list of 66 would be a d66.
        [face] = dice.draw(range(1, len(rows) + 1))
        return face - 1, [{"face": face, "die": table.die}]
    thrown = roll(parse(table.die), dice)
    return _row_of(table, thrown.total), list(thrown.dice)


def _row_of(table: Table, total: int) -> int:
    rows = table.rows
    guess = min(bisect_left(rows, total, key=lambda row: row.max), len(rows) - 1)
    if rows[guess].min <= total <= rows[guess].max:
        return guess
    # The rows are not in rising order, or an exploding die has gone past the last of them.
    return min(range(len(rows)), key=lambda i: max(rows[i].min - total, total - rows[i].max))


def _headline(result: str) -> tuple[str, str]:
    """Outcomes are set in large type, so a long result gives them only its lead, if it has one."""
    if len(result) <= _HEADLINE_LENGTH:
        return result, ""
    lead = _LEAD.fullmatch(result)
    return (lead[1], lead[2]) if lead else ("", result)


class _Filler:
    """Fills in the text of one roll, and keeps count of the work that takes."""

    def __init__(self, dice: Dice, tables: Mapping[str, Table]) -> None:
        self._dice, self._tables = dice, tables
        self._calls = self._length = 0
        self.shown: list[ShownDie] = []
        self.sums: list[str] = []

    def fill(self, text: str, depth: int = 0) -> str:
        self._length += len(text)
        if self._length > limits.TEXT_LENGTH:
            raise Refusal(f"A table's result may have {limits.TEXT_LENGTH:,} characters.")
        return "".join(
            self._call(part, depth + 1) if index % 2 else self._roll_dice(part)
            for index, part in enumerate(CALL.split(text))
        )

    def _call(self, name: str, depth: int) -> str:
        table = self._tables.get(name.strip())
        if table is None:
            raise Refusal(f"There is no table '{name[:40]}'. {suggest(name, self._tables)}")
        self._calls += 1
        if depth > limits.TABLE_DEPTH:
            raise Refusal(f"Tables may call each other {limits.TABLE_DEPTH} deep. Roll again.")
        if self._calls > limits.TABLE_CALLS:
            raise Refusal(f"One roll may call {limits.TABLE_CALLS:,} tables.")
        index, _ = _land(table, self._dice)
        return self.fill(table.rows[index].cells[0], depth)

    def _roll_dice(self, text: str) -> str:
        parts, done = [], 0
        for start, end in find_dice(text):
            thrown = roll(parse(text[start:end]), self._dice)
            self.shown += [{**die, "pool": text[start:end]} for die in thrown.dice]
            self.sums.append(f"{text[start:end]} = {thrown.total}")
            parts += [text[done:start], str(thrown.total)]
            done = end
        return "".join(parts) + text[done:]
