"""Exact odds of a check: every unordered hand is resolved, and weighed by its orderings."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod

from playaid_engine import limits
from playaid_engine.cards import Tone
from playaid_engine.checks import Attempt, Result, Throw
from playaid_engine.errors import Refusal


@dataclass(frozen=True)
class Chance:
    name: str
    label: str
    tone: Tone
    ways: int
    out_of: int


def percent(ways: int, out_of: int) -> str:
    """Rounded, but never to a certainty that is not one."""
    rounded = (200 * ways + out_of) // (2 * out_of)
    if rounded == 0 and ways:
        return "<1%"
    if rounded == 100 and ways < out_of:
        return ">99%"
    return f"{rounded}%"


def hand_count(attempt: Attempt) -> int:
    return prod(comb(len(set(t.faces)) + t.count - 1, t.count) for t in attempt.throws)


def every_result(attempt: Attempt) -> Iterator[tuple[Result, int]]:
    """Each result that the dice can give, with the number of ways to throw it."""
    if hand_count(attempt) > limits.HANDS:
        raise Refusal(
            f"Exact odds go up to {limits.HANDS:,} different hands, and {attempt.dice_text} has "
            "more. For a plain sum or count, ask for the odds of a dice expression."
        )
    for pools in product(*map(_hands, attempt.throws)):
        yield attempt.resolve([hand for hand, _ in pools]), prod(ways for _, ways in pools)


def chances(attempt: Attempt) -> list[Chance]:
    """The outcomes that can happen, in the order of the chart."""
    ways: Counter[str] = Counter()
    sample: dict[str, Result] = {}
    for result, weight in every_result(attempt):
        ways[result.label] += weight
        sample[result.label] = min(result, sample.get(result.label, result), key=_chart_order)
    out_of = ways.total()
    return [
        Chance(result.name, result.label, result.outcome.tone, ways[result.label], out_of)
        for result in sorted(sample.values(), key=_chart_order)
    ]


def preview(attempt: Attempt) -> dict[str, object]:
    """What a player is told before the roll. Odds that would take too long are left out."""
    odds = chances(attempt) if hand_count(attempt) <= limits.HANDS else []
    return {
        "dice": attempt.dice_text,
        "odds": [
            {
                "label": chance.label,
                "tone": chance.tone,
                "percent": percent(chance.ways, chance.out_of),
                "share": round(chance.ways / chance.out_of, 4),
            }
            for chance in odds
        ],
    }


def _chart_order(result: Result) -> tuple[int, int]:
    return result.place, -result.repeats if result.outcome.tone == "good" else result.repeats


def _hands(throw: Throw) -> Iterator[tuple[tuple[int, ...], int]]:
    printed = Counter(throw.faces)  # An unusual die may show one number on several faces.
    for hand in combinations_with_replacement(sorted(printed), throw.count):
        ways = factorial(throw.count)
        for face in set(hand):
            times = hand.count(face)
            ways = ways // factorial(times) * printed[face] ** times
        yield hand, ways
