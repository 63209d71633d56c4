"""What a roll earns and the chance of winning a scene, from the exact odds of the two rolls."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from math import gcd, lcm

from playaid_engine import Play, Rules, fields
from playaid_engine.chances import every_result, percent
from playaid_engine.checks import Attempt
from playaid_engine.model import Game
from playaid_engine.play.common import counted
from playaid_engine.systems.basra import ledger

rules = Rules()
HIGHEST = 30
_SHOWN = range(2, 9)

Step = dict[tuple[int, int], float]
"""One roll: the chance of each gain in success points and in lost dice."""


def chance_of_winning(
    game: Game, scores: Sequence[int], target: int, limit: int, every: int, dice: int
) -> float:
    """Stat rolls go round `scores`, and a penalty roll of `dice` follows each `every` of them."""
    by_score = {score: _step(Attempt(game, "stat", {"score": score})) for score in set(scores)}
    penalty = _step(Attempt(game, "penalty", {"dice": dice}))
    steps = []
    for count, score in enumerate(islice(cycle(scores), lcm(len(scores), every)), 1):
        steps += [by_score[score]] + [penalty] * (count % every == 0)

    wins: dict[tuple[int, int], list[float]] = {}

    def onward(step: int, points: int, lost: int) -> float:
        """The chance of winning by a way that changes the standing at this step."""
        following = (step + 1) % len(steps)
        return sum(
            chance * (1 if points + gain >= target else wins[points + gain, lost + loss][following])
            for (gain, loss), chance in steps[step].items()
            if (gain or loss) and lost + loss < limit
        )

    for points in reversed(range(target)):
        for lost in reversed(range(limit)):
            moving = [onward(step, points, lost) for step in range(len(steps))]
            wins[points, lost] = _solve_round(moving, [step.get((0, 0), 0) for step in steps])
    return wins[0, 0][0]


def _solve_round(moving: list[float], staying: list[float]) -> list[float]:
    """Solves win[i] = moving[i] + staying[i] × win[i + 1], where the last leads to the first."""
    gained, repeated = 0.0, 1.0
    for move, stay in zip(moving, staying, strict=True):
        gained, repeated = gained + repeated * move, repeated * stay
    following = gained / (1 - repeated) if repeated < 1 else 0.0
    wins = []
    for move, stay in zip(reversed(moving), reversed(staying), strict=True):
        wins.append(following := move + stay * following)
    return wins[::-1]


def _step(attempt: Attempt) -> Step:
    ways: Counter[tuple[int, int]] = Counter()
    for result, weight in every_result(attempt):
        ways[result.value("points"), result.value("lost")] += weight
    return {gains: count / ways.total() for gains, count in ways.items()}


def _percent(chance: float) -> str:
    return percent(round(chance * 10**9), 10**9)


def _assumed(settings: Mapping[str, int]) -> tuple[int, int]:
    return settings.get("penalty_every", 2), settings.get("penalty_dice", 2)


def for_party(play: Play, target: int, limit: int) -> str:
    every, dice = _assumed(play.settings)
    stats = ledger.stats(play.game)
    scores = [max(ledger.score(hero, stat) for stat in stats) for hero in play.party]
    chance = chance_of_winning(play.game, scores, target, limit, every, dice)
    rolls = "roll" if every == 1 else f"{every} rolls"
    return (
        f"Chance of winning: {_percent(chance)}. That assumes that each hero in turn rolls their "
        f"best stat as it is now, with {counted(dice, 'penalty die', 'penalty dice')} after every "
        f"{rolls}, nothing spent, and the plot device fulfilled."
    )


def _mean_points(game: Game, score: int) -> list[str]:
    """As an exact fraction and as a decimal. `fractions` is slow to load in a browser."""
    results = list(every_result(Attempt(game, "stat", {"score": score})))
    points = sum(result.value("points") * ways for result, ways in results)
    throws = sum(ways for _, ways in results)
    common = gcd(points, throws)
    return [f"{points // common}/{throws // common}", f"{points / throws:.2f}"]


@rules.report
def expected_points(game: Game, scores: Sequence[int]) -> list[list[str]]:
    return [
        ["Score", "Success points per roll", "As a decimal"],
        *([str(score).replace("-", "−"), *_mean_points(game, score)] for score in scores),
    ]


@rules.report
def thresholds(game: Game, score: int, every: int = 0, dice: int = 0) -> list[list[str]]:
    usual_every, usual_dice = _assumed(fields.read_all(game.settings, {}))
    every, dice = every or usual_every, dice or usual_dice
    return [
        ["Target", *(f"Limit {limit}" for limit in _SHOWN)],
        *(
            [f"{target} points"]
            + [_percent(chance_of_winning(game, [score], target, n, every, dice)) for n in _SHOWN]
            for target in _SHOWN
        ),
    ]
