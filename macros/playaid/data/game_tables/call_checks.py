"""Checks the calls between a game's tables: each must name a table, and each roll must end."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, islice, product

from playaid.data.game_tables.from_yaml import WrittenTable
from playaid.problems import Problem
from playaid.roll_tables.nested_calls import possible_calls
from playaid_engine import limits
from playaid_engine.dice import parse
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.model import Table
from playaid_engine.roll_tables.calls import CALL, Call, called, column_of, read_call
from playaid_engine.roll_tables.row_lookup import check_count

_MOST_SUGGESTIONS = 50
_MOST_WAYS = 1_000


def check_calls(tables: Mapping[str, WrittenTable], known: Collection[str]) -> Iterator[Problem]:
    """`known` also holds the tables that failed to load, since calling one is no new problem."""
    loaded = {id: written.table for id, written in tables.items()}
    calls: dict[str, list[Call]] = {}
    slips: dict[str, str] = {}
    for written in tables.values():
        for row, line in zip(written.table.rows, written.lines, strict=True):
            for text in (it for cell in row.cells for it in CALL.findall(cell)):
                if text not in slips:
                    mend = len(slips) < _MOST_SUGGESTIONS
                    calls[text], slips[text] = _judged(text, loaded, known, mend)
                if slips[text]:
                    yield Problem(written.file, line, slips[text])
    yield from _endless(tables, calls)


def _judged(
    text: str, tables: Mapping[str, Table], known: Collection[str], mend: bool
) -> tuple[list[Call], str]:
    """The calls that it may be, or else what is wrong with it."""
    if not CALL.search(text):
        calls = [read_call(text, known)]
    elif len(tables) < len(known):
        return [], ""  # It may lead through one that failed.
    else:
        try:
            calls = possible_calls(text, tables)
        except Refusal as refusal:
            return [], str(refusal)
    slip = next(filter(None, (_slip(call, tables, known, mend) for call in calls)), "")
    return [call for call in calls if call.table in tables and not slip], slip


def _slip(call: Call, tables: Mapping[str, Table], known: Collection[str], mend: bool) -> str:
    name = call.table
    if name not in known:
        missing = f"There is no table '{name[:40]}' to call."
        if "#" in name or ".md" in name:
            return f"{missing} Give a page's table an id in tables.yml, `my-id: {{page: {name}}}`."
        return f"{missing} {suggest(name.partition('.')[0], known)}" if mend else missing
    try:
        if name in tables and (call.column or call.rows):
            table = called(call, tables)
            if call.rows.isdecimal():
                check_count(table, int(call.rows))
            elif call.rows:
                parse(call.rows)
    except Refusal as refusal:
        return str(refusal)
    return ""


def _endless(
    tables: Mapping[str, WrittenTable], sound: Mapping[str, list[Call]]
) -> Iterator[Problem]:
    # A call stands for one cell only, so the other cells cannot keep a roll going.
    every = chain(map(Call, tables), *sound.values())
    names = {call: ".".join(filter(None, call[:2])) for call in every}
    owners = {name: tables[call.table] for call, name in names.items()}

    def ways(cell: str) -> Iterator[list[str]]:
        """A cell whose calls are nested is as good as a row for each thing that they may name."""
        each = filter(None, map(sound.get, CALL.findall(cell)))
        return ([names[call] for call in way] for way in islice(product(*each), _MOST_WAYS))

    needs = {}
    for call, name in names.items():
        table = owners[name].table
        place = 0 if call.column in table.dice else column_of(table, call.column)
        needs[name] = [way for row in table.rows for way in ways(row.cells[place])]
    depths = _least_depths(needs)
    seen: set[str] = set()
    for start, written in owners.items():
        if depths.get(start) == limits.TABLE_DEPTH + 1:
            message = f"Tables may call each other {limits.TABLE_DEPTH} deep; '{start}' needs more."
            yield Problem(written.file, written.lines[0], message)
        path, name = [], start
        while name not in depths and name not in seen:
            seen.add(name)
            path.append(name)
            name = next(call for call in needs[name][0] if call not in depths)
        if name in path:
            cycle = " → ".join([*path[path.index(name) :], name])
            message = f"These calls never end: {cycle}. Give one of them a row without that call."
            yield Problem(owners[name].file, owners[name].lines[0], message)


def _least_depths(needs: Mapping[str, list[list[str]]]) -> dict[str, int]:
    """How deep the shallowest roll on each table goes. Tables with no way out are left out."""
    depths = {name: 0 for name, rows in needs.items() if [] in rows}
    waiting: defaultdict[str, list[tuple[str, set[str]]]] = defaultdict(list)
    for name, rows in needs.items():
        for unanswered in map(set, rows):
            for call in unanswered:
                waiting[call].append((name, unanswered))
    ending = deque(depths)
    while ending:
        call = ending.popleft()
        for name, unanswered in waiting[call]:
            unanswered.remove(call)
            if not unanswered and name not in depths:
                depths[name] = depths[call] + 1
                ending.append(name)
    return depths
