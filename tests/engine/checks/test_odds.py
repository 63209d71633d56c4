"""Explosions, second throws and merged faces, against the rules' own figures and brute force."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from operator import add, mul, sub

import icepool
import pytest

from playaid_engine import Attempt, Game, Refusal, tally
from playaid_engine.checks.odds import chances
from playaid_engine.dice.source import GivenDice
from playaid_engine.game.from_json import rebuild


def attempt(dice, *whens, earlier=(), **more):
    outcomes = [{"name": str(n), "when": when} for n, when in enumerate(whens)]
    check = {"dice": dice, "outcomes": outcomes and [*outcomes, {"name": "else"}], **more}
    return Attempt(rebuild(Game, {"name": "G", "checks": {"c": check}}), "c", {}, earlier=earlier)


def odds(attempt):
    return {chance.name: Fraction(chance.ways, chance.out_of) for chance in chances(attempt)}


WILD = {"trait": {"sides": "8", "explode": True}, "wild": {"explode": True}}
PUSHED = {"pool": {"count": "4", "reroll": "face not in [1, 6]"}}
THREE = {"a": {"count": "5"}, "b": {"count": "4"}, "c": {"count": "2"}}


@pytest.mark.parametrize(("target", "chance"), [(4, Fraction(13, 16)), (8, Fraction(71, 288))])
def test_the_higher_of_two_exploding_dice(target, chance):
    assert odds(attempt(WILD, f"max(trait, wild) >= {target}"))["0"] == chance


def test_an_exploded_die_is_one_value_and_shows_each_throw():
    result = attempt(WILD, total="max(trait, wild)").roll(GivenDice([8, 8, 3, 6, 1]))
    assert (result.name, result.hands) == ("19", [[19], [7]])
    assert [die["face"] for die in result.card()["dice"]] == [8, 8, 3, 6, 1]


def test_extra_dice_are_counted_one_by_one():
    pool = {"pool": {"count": "8", "explode": True, "extra": True}}
    hits = icepool.Die([0, 0, 0, 0, 1, 1 + icepool.Again], again_depth=8)
    assert odds(attempt(pool, "count(pool >= 5) >= 4"))["0"] == (8 @ hits).probability(">=", 4)
    assert odds(attempt(pool, "count(pool) > 8"))["0"] == 1 - Fraction(5, 6) ** 8


def test_three_counted_pools_have_odds_for_every_outcome():
    sixes, ones = "count(a == 6) + count(b == 6) + count(c == 6)", "count(a == 1) + count(b == 1)"
    found = odds(attempt(THREE, f"{sixes} and not {ones}", sixes, ones))
    no_six, no_one, neither = Fraction(5, 6) ** 11, Fraction(5, 6) ** 9, Fraction(4, 6) ** 9
    assert found["0"] + found["1"] == 1 - no_six
    assert found["else"] == neither * Fraction(5, 6) ** 2
    assert found["0"] + found["else"] == no_one


def test_a_pool_that_is_always_pushed():
    assert odds(attempt(PUSHED, "pool == 6"))["0"] == 1 - Fraction(13, 18) ** 4


def test_a_second_throw_leaves_the_held_dice_and_has_its_own_odds():
    second = attempt(PUSHED, "count(pool == 6) >= 2", earlier=[[6, None, 1, None]])
    assert (second.dice_text, odds(second)["0"]) == ("2d6", 1 - Fraction(5, 6) ** 2)
    assert second.roll(GivenDice([2, 6])).hands == [[6, 1, 2, 6]]


def test_a_result_that_is_only_a_number_is_the_large_word():
    damage = attempt({"die": {"sides": "4"}}, total="sum(die) + 1")
    assert odds(damage) == dict.fromkeys(["2", "3", "4", "5"], Fraction(1, 4))
    telling = damage.roll(GivenDice([3])).card()
    assert (telling["outcome"], telling.get("flags")) == ("4", None)


TERMS = {
    "count(a >= {n})": lambda a, b, n: sum(x >= n for x in a),
    "count(b == {n})": lambda a, b, n: b.count(n),
    "count((a > 1) < {n})": lambda a, b, n: sum(1 < x < n for x in a),
    "count(a < count(b > {n}) + 2)": lambda a, b, n: sum(x < sum(y > n for y in b) + 2 for x in a),
    "count(a in b)": lambda a, b, n: sum(x in b for x in a),
    "({n} in a)": lambda a, b, n: n in a,
    "sum(b <= {n})": lambda a, b, n: sum(y for y in b if y <= n),
    "highest(a)": lambda a, b, n: max(a),
    "matches(a)": lambda a, b, n: max(Counter(a).values()),
    "count(without(a, b))": lambda a, b, n: (Counter(a) - Counter(b)).total(),
}


@pytest.mark.parametrize("seed", range(40))
def test_merging_and_folding_change_no_odds(seed):
    luck = random.Random(seed)
    chosen = [(text, luck.randint(1, 5)) for text in luck.sample(list(TERMS), 2)]
    sign, join = luck.choice([("+", add), ("-", sub), ("*", mul)])
    dice = {"a": {"count": "3", "sides": "5"}, "b": {"count": "2", "faces": [1, 2, 2, 5]}}
    merged = attempt(dice, total=f" {sign} ".join(text.format(n=n) for text, n in chosen))
    throws = product(product(range(1, 6), repeat=3), product([1, 2, 2, 5], repeat=2))
    (one, m), (other, n) = chosen
    brute = Counter(join(TERMS[one](a, b, m), TERMS[other](a, b, n)) for a, b in throws)
    assert tally(merged, lambda result: result.value("total")) == brute


def test_a_large_pool_whose_faces_all_matter_is_refused():
    with pytest.raises(Refusal, match="different hands"):
        chances(attempt({"pool": {"count": "40"}}, "matches(pool) > 9"))
