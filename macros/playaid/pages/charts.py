"""A check's chart as plain rows, for pages and for print."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from playaid_engine import limits
from playaid_engine.cards import Tone
from playaid_engine.chances import every_result, hand_count, percent
from playaid_engine.checks import Attempt


@dataclass(frozen=True)
class ChartRow:
    roll: str
    """What gives the outcome. Empty where neither the author nor the dice can say."""
    label: str
    text: str
    tone: Tone
    chance: str


def chart_rows(attempt: Attempt) -> list[ChartRow]:
    check = attempt.check
    shown = "total" if check.total else "kept" if check.keep else ""
    numbers: list[set[int]] = [set() for _ in check.outcomes]
    ways = [0] * len(check.outcomes)
    for result, weight in every_result(attempt) if hand_count(attempt) <= limits.HANDS else ():
        ways[result.place] += weight
        if isinstance(number := result.value(shown), int) and shown:
            numbers[result.place].add(number)
    distinct = sum(map(len, numbers)) == len(set().union(*numbers))
    return [
        ChartRow(
            roll=outcome.roll or (_ranges(seen) if distinct else ""),
            label=label,
            text=outcome.text,
            tone=outcome.tone,
            chance=percent(count, sum(ways)) if any(ways) else "",
        )
        for outcome, label, seen, count in zip(
            check.outcomes, attempt.labels, numbers, ways, strict=True
        )
    ]


def _ranges(numbers: Iterable[int]) -> str:
    runs = [
        [str(number).replace("-", "−") for _, number in run]
        for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    ]
    return ", ".join(
        run[0] if len(run) == 1 else (" to " if "−" in run[0] else "–").join((run[0], run[-1]))
        for run in runs
    )
