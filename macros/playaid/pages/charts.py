"""A check's chart as plain rows, for pages and for print."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from playaid_engine import limits
from playaid_engine.cards import Tone
from playaid_engine.chances import every_result, hand_count, percent
from playaid_engine.checks import Attempt
from playaid_engine.errors import Refusal
from playaid_engine.formula import formula, holds
from playaid_engine.model import Check

_MARGIN = 30
"""How far beyond the totals that the dice give a band is followed."""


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
    rolls = _bands(check, set().union(*numbers)) or [_ranges(n) * distinct for n in numbers]
    return [
        ChartRow(
            roll=outcome.roll or roll,
            label=label,
            text=outcome.text,
            tone=outcome.tone,
            chance=percent(count, sum(ways)) if any(ways) else "",
        )
        for outcome, label, roll, count in zip(
            check.outcomes, attempt.labels, rolls, ways, strict=True
        )
    ]


def _bands(check: Check, seen: set[int]) -> list[str]:
    """Where each outcome is one stretch of totals, the chart holds for any inputs: "10 or more"."""
    conditions = [outcome.when for outcome in check.outcomes]
    names = {"total", check.total.strip()} if check.total else set()
    if not seen or not names or any(when and formula(when).names - names for when in conditions):
        return []

    def place(total: int) -> int:
        known = dict.fromkeys(names, total)
        return next((at for at, when in enumerate(conditions) if holds(when, known)), -1)

    totals = range(min(seen) - _MARGIN, max(seen) + _MARGIN)
    if len(totals) > limits.HANDS:
        return []
    try:
        runs = [(at, list(run)) for at, run in groupby(totals, place)]
    except Refusal:
        return []
    if len(runs) < 2 or sorted(at for at, _ in runs) != list(range(len(conditions))):
        return []
    bands = {at: _ranges(run) for at, run in runs}
    (lowest, below), (highest, above) = runs[0], runs[-1]
    is_count = below[-1] == min(seen) == 0
    bands[lowest] = _ranges(below[-1:]) + " or less" * (not is_count)
    bands[highest] = f"{_ranges(above[:1])} or more"
    return [bands[at] for at in sorted(bands)]


def _ranges(numbers: Iterable[int]) -> str:
    runs = [
        [str(number).replace("-", "−") for _, number in run]
        for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    ]
    return ", ".join(
        run[0] if len(run) == 1 else (" to " if "−" in run[0] else "–").join((run[0], run[-1]))
        for run in runs
    )
