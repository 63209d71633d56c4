from collections import Counter

import icepool
import pytest

from playaid_engine.systems.basra.outlook import chance_of_winning, expected_points, thresholds
from tests.support.table import game
from tests.support.voyage import basra


def by_playing_it_out(scores, target, limit, every, dice):
    """Pushes the chance of each standing forward, roll by roll, until none is left in play."""
    lost = icepool.d6.lowest(dice).map(lambda die: {1: dice, 2: 2, 3: 1}.get(die, 0))
    kept = [icepool.d6.highest(s) if s > 0 else icepool.d6.lowest(2 - s) for s in scores]
    points = [die.map(lambda face: {6: 2, 5: 1}.get(face, 0)) for die in kept]
    playing, won = {(0, 0): 1.0}, 0.0
    turn = 0
    while sum(playing.values()) > 1e-12:
        gains = points[turn % len(scores)]
        losses = lost if (turn + 1) % every == 0 else icepool.Die([0])
        following = Counter()
        for (have, hurt), chance in playing.items():
            for gain, ways in gains.items():
                share = chance * ways / gains.denominator()
                if have + gain >= target:
                    won += share
                    continue
                for loss, ways in losses.items():
                    if hurt + loss < limit:
                        following[have + gain, hurt + loss] += share * ways / losses.denominator()
        playing, turn = following, turn + 1
    return won


@pytest.mark.parametrize(
    "case",
    [
        ([1], 1, 1, 1, 1),
        ([2], 4, 4, 2, 2),
        ([4, 4, 3], 6, 3, 2, 3),
        ([0, -1], 2, 5, 3, 1),
        ([3, 1, 2, 4], 9, 7, 3, 4),
    ],
)
def test_the_chance_of_winning_is_that_of_playing_the_scene_out(case):
    assert chance_of_winning(game("basra"), *case) == pytest.approx(by_playing_it_out(*case))


def test_the_simplest_scene_by_hand():
    # Win now with 1/3; or miss (2/3), keep all dice (1/2) and start again: w = 1/3 + w/3.
    assert chance_of_winning(game("basra"), [1], 1, 1, 1, 1) == pytest.approx(1 / 2)


def test_the_gm_sees_the_chance_and_its_assumptions_while_choosing_thresholds():
    table = basra(3, penalty_every=1, penalty_dice=3)
    table.act("begin_adventure")
    (told,) = table.form("open_scene", target=5, limit=4)["forecast"]
    assert told.startswith(f"Chance of winning: {by_playing_it_out([4, 4, 3], 5, 4, 1, 3):.0%}.")
    assert "3 penalty dice after every roll" in told


def test_expected_success_points_are_exact_fractions():
    # A kept 6 earns 2 and a 5 earns 1. The higher of two dice is a 6 in 11 ways and a 5 in 9;
    # the lower in 1 and 3; the lowest of three in 1 and 7.
    _, *rows = expected_points(game("basra"), [-1, 0, 1, 2])
    assert rows == [
        ["−1", "1/24", "0.04"],
        ["0", "5/36", "0.14"],
        ["1", "1/2", "0.50"],
        ["2", "31/36", "0.86"],
    ]


def test_the_rulebooks_grid_has_targets_down_and_limits_across():
    headings, *rows = thresholds(game("basra"), 3)
    cell = next(row for row in rows if row[0] == "6 points")[headings.index("Limit 3")]
    assert cell == f"{by_playing_it_out([3], 6, 3, 2, 2):.0%}"
