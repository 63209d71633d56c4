"""Finds all that a call such as `[[landmarks.[[land]]]]` may come to."""

from collections.abc import Iterator, Mapping
from itertools import product
from math import prod

from playaid_engine import limits
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Table
from playaid_engine.rich_text import CALL_LEVELS, plain
from playaid_engine.roll_tables.calls import CALL, Call, called, completed
from playaid_engine.roll_tables.dice_in_results import dice_to_roll, without_ticks

_MOST_NAMES = 10_000


def check_nested(text: str, tables: Mapping[str, Table]) -> None:
    """Refuses a text in which a call within a call may name no table or column."""
    for written in CALL.findall(text):
        if CALL.search(written):
            possible_calls(written, tables)


def possible_calls(written: str, tables: Mapping[str, Table]) -> list[Call]:
    """Refuses unless each names a table and a column, and all of them are known."""
    return _Foresight(tables, f"[[{written[:60]}]]").calls(written, 1)


class _Foresight:
    def __init__(self, tables: Mapping[str, Table], whole: str) -> None:
        self._tables, self._whole = tables, whole
        self._known: dict[Call, list[str]] = {}
        self._begun: set[Call] = set()

    def calls(self, written: str, level: int) -> list[Call]:
        if level == CALL_LEVELS:
            raise Refusal(f"Calls may be nested {level - 1} deep. Make the innermost a table.")
        found = {}
        for results in self._answers(written, level + 1):
            found[call := completed(written, results, self._tables)] = True
            try:
                called(call, self._tables)
            except Refusal as refusal:
                if not results:
                    raise
                what = "column" if call.table in self._tables else "table"
                named = "' and '".join(plain(it)[:40] for it in results)
                told = f"In {self._whole}, the inner call may give '{named}'. {refusal}"
                raise Refusal(f"{told} Add that {what}, or reword the row.") from None
        return list(found)

    def _answers(self, text: str, level: int) -> Iterator[tuple[str, ...]]:
        """Each way in which the calls in a text may be answered."""
        each = [
            dict.fromkeys(it for call in self.calls(inner, level) for it in self._results(call))
            for inner in CALL.findall(text)
        ]
        if prod(map(len, each)) > _MOST_NAMES:
            raise self._unknown(f"it may be any of over {_MOST_NAMES:,}", "Call smaller tables.")
        return product(*each)

    def _results(self, call: Call) -> list[str]:
        if call in self._known:
            return self._known[call]
        if call.rows not in ("", "1"):
            raise self._unknown(f"it asks for several rows of '{call.table}'", "Remove the count.")
        if call in self._begun or len(self._begun) - len(self._known) >= limits.TABLE_DEPTH:
            raise self._unknown(f"the calls in '{call.table}' go on and on", "List its results.")
        self._begun.add(call)
        results: dict[str, None] = {}
        for cell in dict.fromkeys(it.cells[0] for it in called(call, self._tables).rows):
            between = CALL.split(cell)[::2]
            if any(any(dice_to_roll(words)) for words in between):
                raise self._unknown(f"'{cell[:40]}' rolls dice", "Give each total its own row.")
            for answers in self._answers(cell, 1):
                pairs = zip(map(without_ticks, between), [*answers, ""], strict=True)
                results["".join(words + answer for words, answer in pairs)] = None
            if len(results) > _MOST_NAMES:
                break  # Whoever asked refuses so many.
        return self._known.setdefault(call, list(results))

    def _unknown(self, reason: str, mend: str) -> Refusal:
        return Refusal(f"What {self._whole} names cannot be known, since {reason}. {mend}")
