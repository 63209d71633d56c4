"""Calls from one table to another: `[[names]]`, `[[welcome.Price]]`, `[[1d4 names]]`."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.model import Table
from playaid_engine.rich_text import CALL_TEXT, plain
from playaid_engine.words import _

CALL = re.compile(rf"\[\[({CALL_TEXT})\]\]")
_COUNTED = re.compile(r"(\d{1,9}|\d*[^\W\d]\d\S*) +(.+)")


class Call(NamedTuple):
    table: str
    column: str = ""
    rows: str = ""
    """How many different rows, as a number or as dice."""


def read_call(text: str, ids: Container[str]) -> Call:
    """An id is taken whole, even if it looks like a count or a column."""
    name, count = text.strip(), ""
    if name not in ids and (counted := _COUNTED.fullmatch(name)):
        count, name = counted.groups()
    table, _dot, column = name.partition(".")
    return Call(name, "", count) if name in ids or table not in ids else Call(table, column, count)


def completed(text: str, results: Sequence[str], ids: Container[str]) -> Call:
    """With a result for each call within it. `Salt Marsh` also names the table `salt-marsh`."""

    def read(words: list[str]) -> Call:
        return read_call(CALL.sub(lambda _inner: words.pop(0), text), ids)

    call = read([plain(it) for it in results])
    if call.table in ids:
        return call
    return read(["-".join(plain(it).lower().split()) for it in results])


def called(call: Call, tables: Mapping[str, Table]) -> Table:
    """The table, or that one column of it or that one of its dice, as a table of its own."""
    table = tables.get(call.table)
    if table is None:
        missing = _("There is no table '{name}'.", name=call.table[:40])
        raise Refusal(f"{missing} {suggest(call.table, tables)}")
    if call.column in table.dice:
        return on_die(table, call.column)
    return one_column(table, column_of(table, call.column)) if call.column else table


def one_column(table: Table, place: int) -> Table:
    heading = table.columns[place]
    rows = [replace(row, cells=[row.cells[place]]) for row in table.rows]
    return replace(table, name=heading, columns=[heading], rows=rows, by_column=False)


def on_die(table: Table, die: str) -> Table:
    """A table with a choice of dice, once that is made."""
    return replace(table, die=die, dice=[])


def find_table(name: str, tables: Mapping[str, Table]) -> Table:
    """The table that `id` or `id.Column` names."""
    call = read_call(name, tables)
    return called(Call(name) if call.rows else call, tables)


def column_of(table: Table, heading: str) -> int:
    """Without a heading, the first."""
    headings, wanted = [each.casefold() for each in table.columns], heading.strip().casefold()
    if wanted and wanted not in headings:
        missing = _("{table} has no column '{name}'.", table=table.name, name=heading[:40])
        raise Refusal(f"{missing} {suggest(heading, table.columns)}")
    return headings.index(wanted) if wanted else 0
