"""Checks the calls between a game's tables: each must name a table, and each roll must end."""

import re
from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Mapping

from playaid.problems import Problem
from playaid.tables.written import Written
from playaid_engine import limits
from playaid_engine.errors import suggest
from playaid_engine.model import Game
from playaid_engine.tables import CALL

_MOST_SUGGESTIONS = 50


def check_calls(tables: Mapping[str, Written], known: Collection[str]) -> Iterator[Problem]:
    """`known` also holds the tables that failed to load, since calling one is no new problem."""
    mends: dict[str, str] = {}
    for written in tables.values():
        for row, line in zip(written.table.rows, written.lines, strict=True):
            for name in _calls(" ".join(row.cells)):
                if name in known:
                    continue
                if name not in mends and len(mends) < _MOST_SUGGESTIONS:
                    mends[name] = suggest(name, known)
                message = f"There is no table '{name[:40]}' to call. {mends.get(name, '')}"
                yield Problem(written.file, line, message.strip())
    yield from _endless(tables)


def with_calls_named(text: str, game: Game) -> str:
    """To a reader, a call is the name of the table to roll on."""

    def named(call: re.Match[str]) -> str:
        table = game.tables.get(call[1].strip())
        return f"‹{table.name}›" if table else call[0]

    return CALL.sub(named, text)


def _calls(text: str) -> list[str]:
    return [name.strip() for name in CALL.findall(text)]


def _endless(tables: Mapping[str, Written]) -> Iterator[Problem]:
    # A call stands for the first cell only, so the other cells cannot keep a roll going.
    needs = {
        name: [[c for c in _calls(row.cells[0]) if c in tables] for row in written.table.rows]
        for name, written in tables.items()
    }
    depths = _least_depths(needs)
    seen: set[str] = set()
    for start, written in tables.items():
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
            yield Problem(tables[name].file, tables[name].lines[0], message)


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
