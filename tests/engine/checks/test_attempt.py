from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from playaid_engine import Refusal
from playaid_engine.checks.attempt import Attempt
from playaid_engine.checks.lab import outcome_odds
from playaid_engine.checks.odds import percent, preview
from playaid_engine.dice.source import GivenDice, parse_faces
from playaid_engine.game.model import Check, Game, Outcome, Pool
from tests.support.table import game

LOPSIDED = Game(
    name="Lopsided",
    checks={
        "roll": Check(
            dice={"odd": Pool(count="3", faces=[0, 0, 1, 2]), "fudge": Pool(count="2", sides="F")},
            total="sum(odd) + sum(fudge)",
            outcomes=[Outcome(name="High", when="total >= 3"), Outcome(name="Low")],
        )
    },
)


def attempt(name, **inputs):
    id, _, check = name.partition("/")
    return Attempt(LOPSIDED if id == "lopsided" else game(id), check, inputs)


def odds(name, **inputs):
    return outcome_odds(attempt(name, **inputs))


def at_net(net):
    return odds("fu/action", bonus=max(net, 0), penalty=max(-net, 0))


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("fu/action", {"bonus": 3}),
        ("fu/action", {"bonus": 1, "penalty": 4, "matching": True}),
        ("fu/action", {"bonus": 2, "chart": "high-low", "matching": True}),
        ("fu/action", {"penalty": 2, "chart": "how-well"}),
        ("basra/stat", {"score": 4}),
        ("basra/stat", {"score": -2}),
        ("basra/penalty", {"dice": 3}),
        ("you/check", {"attribute": 4, "modifier": -1, "skilled": True}),
        ("you/contest", {"mine": 3, "theirs": 7}),
        ("you/initiative", {"d6": True}),
        ("lopsided/roll", {}),
    ],
)
def test_odds_equal_a_count_of_every_ordered_throw(name, inputs):
    tried = attempt(name, **inputs)
    dice = [throw.faces for throw in tried.throws for _ in range(throw.count)]
    seen = Counter(tried.roll(GivenDice(faces)).label for faces in product(*dice))
    assert outcome_odds(tried) == {label: Fraction(n, seen.total()) for label, n in seen.items()}


def test_fu_chance_of_any_yes():
    yeses = [
        sum(chance for answer, chance in at_net(net).items() if answer.startswith("Yes"))
        for net in range(-3, 4)
    ]
    assert list(map(str, yeses)) == ["1/16", "1/8", "1/4", "1/2", "3/4", "7/8", "15/16"]


def test_fu_at_plus_one_from_worst_to_best():
    assert [chance * 36 for chance in reversed(at_net(1).values())] == [1, 3, 5, 7, 9, 11]


def test_basra_chance_of_keeping_four_or_more():
    each = [odds("basra/stat", score=score) for score in range(-1, 5)]
    good = [str(chance["Amazing"] + chance["Good"] + chance["Fair"]) for chance in each]
    assert good == ["1/8", "1/4", "1/2", "3/4", "7/8", "15/16"]


@pytest.mark.parametrize(("score", "points"), [(1, "1/2"), (2, "31/36"), (0, "5/36")])
def test_basra_expected_success_points(score, points):
    worth = {it.name: it.values.get("points", 0) for it in game("basra").checks["stat"].outcomes}
    chances = odds("basra/stat", score=score)
    assert sum(worth[name] * chance for name, chance in chances.items()) == Fraction(points)


def test_a_big_pool_agrees_with_icepool():
    kept = icepool.d6.highest(9)
    expected = [kept.probability(face) for face in range(6, 0, -1)]
    assert list(odds("basra/stat", score=9).values()) == expected


def test_you_attribute_five_with_a_skill():
    assert odds("you/check", attribute=5, skilled=True)["Success"] == Fraction(3, 5)


def test_you_contest_of_six_against_five():
    chances = {name: str(n) for name, n in odds("you/contest", mine=6, theirs=5).items()}
    assert chances == {"Win": "11/20", "Tie": "9/100", "Lose": "9/25"}


@pytest.mark.parametrize(
    ("faces", "message"),
    [
        ("5", "This roll takes 2 dice, not 1."),
        ("5 4 3", "This roll takes 2 dice, not 3."),
        ("5 7", "A d6 has no 7: it shows 1 to 6."),
    ],
)
def test_typed_dice_that_do_not_fit_are_refused_with_the_reason(faces, message):
    dice = GivenDice(parse_faces(faces))
    with pytest.raises(Refusal) as refusal:
        attempt("fu/action", bonus=1).roll(dice)
        dice.finish()
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"bonsu": 1}, "There is no 'bonsu' here. Did you mean 'bonus'?"),
        ({"bonus": "many"}, "Bonus dice takes a whole number, not 'many'."),
        ({"bonus": -1}, "Bonus dice cannot be below 0."),
        ({"chart": "hi-low"}, "Chart cannot be 'hi-low'. Did you mean 'high-low'?"),
        ({"matching": "maybe"}, "Matching dice is yes or no, not 'maybe'."),
    ],
)
def test_bad_inputs_say_what_would_fit(inputs, message):
    with pytest.raises(Refusal) as refusal:
        attempt("fu/action", **inputs)
    assert str(refusal.value) == message


def test_another_die_is_kept_only_where_the_check_allows_and_a_die_shows_it():
    assert attempt("fu/action", bonus=1).resolve([[5, 4]], keep=5).name == "No, but"
    with pytest.raises(Refusal, match="No die shows 6"):
        attempt("fu/action", bonus=1).resolve([[5, 4]], keep=6)
    with pytest.raises(Refusal, match="rules say which die"):
        attempt("fu/action", penalty=1).resolve([[5, 4]], keep=4)


def test_with_too_many_hands_the_roll_is_offered_without_odds():
    huge = attempt("fu/action", bonus=30)
    assert preview(huge) == {"dice": "31d6", "odds": []}
    with pytest.raises(Refusal, match="50,000 different hands"):
        outcome_odds(huge)


def test_a_percentage_is_never_rounded_to_a_false_certainty():
    shown = [percent(ways, 1000) for ways in (0, 1, 125, 999, 1000)]
    assert shown == ["0%", "<1%", "13%", ">99%", "100%"]
