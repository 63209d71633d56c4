import pytest

from playaid_engine.dice import parse, roll, tell_roll
from playaid_engine.dice.source import GivenDice, RandomDice, parse_faces
from playaid_engine.errors import Refusal


@pytest.mark.parametrize(
    ("text", "thrown", "total"),
    [
        ("3d6+10", "4 4 1", 19),
        ("0d6", "", 0),
        ("d66", "6 3", 63),
        ("d666", "1 5 2", 152),
        ("2d66kl", "(3) (1) 2 6", 26),
        ("4dF", "-1 0 1 1", 1),
        ("4d6kh3", "5 (2) 6 3", 14),
        ("3d6kh2", "(4) 4 4", 8),
        ("5d6dh1dl1", "(6) 2 (1) 3 4", 9),
        ("2d6rr1", "(1) 4 (1) 2", 6),
        ("2d6ro1", "(1) 4 1", 5),
        ("2d6!", "6 2 6 1", 15),
        ("2d6!kh1", "(6) (2) 6 (1)", 6),
        ("2d6!!kh1", "6 (2) 6 1", 13),
        ("2d6!!kl1", "(6) 2 (6) (1)", 2),
        ("d6rr1!", "6 (1) 3", 9),
        ("3d6min2max5", "1 6 3", 10),
        ("3d10!cs>=8", "10 3 8 9", 3),
        ("6d10>=6f1", "6 7 10 1 1 3", 1),
        ("{d6,d8,d10}kh2", "(2) 7 4", 11),
        ("d6/2+d6/2", "3 3", 3),
        ("-d6/2", "3", -2),
    ],
)
def test_given_faces(text, thrown, total):
    """Dice that must come back dropped are in brackets."""
    dice = GivenDice(parse_faces(thrown))
    result = roll(text, dice)
    dice.finish()
    shown = [f"({die['face']})" if die.get("dropped") else str(die["face"]) for die in result.dice]
    assert (" ".join(shown), result.total) == (thrown, total)


def test_a_zero_is_the_top_face_of_a_d10_or_d100():
    assert roll("d10", GivenDice(parse_faces("0"))).total == 10
    assert roll("d%", GivenDice(parse_faces("00"))).total == 100


def test_the_order_within_a_hand_means_nothing():
    one, other = (GivenDice([*hand, 1, 4]) for hand in ([5, 6], [6, 5]))
    assert roll("2d6!!>=5kh1", one).total == roll("2d6!!>=5kh1", other).total == 10


def test_a_obstacle_names_the_dice_and_leaves_them_unfinished():
    assert tell_roll(parse("D66 + dF"), GivenDice([6, 3, -1, 99])) == {
        "title": "D66 + dF",
        "dice": [{"face": 6, "die": "d6"}, {"face": 3, "die": "d6"}, {"face": -1, "die": "dF"}],
        "outcome": "62",
    }
    assert tell_roll("0d6", RandomDice(1)) == {"title": "0d6", "outcome": "0"}


@pytest.mark.parametrize(
    ("text", "faces", "reason"),
    [
        ("6/(d6-1)", [1], "divide by zero"),
        ("d6*1000000000", [2], "largest total"),
        ("d6!", [6] * 2_000, "more than 1,000 dice"),
        ("d6rr1", [1] * 2_000, "more than 1,000 dice"),
    ],
)
def test_rolls_that_go_wrong_are_refused(text, faces, reason):
    with pytest.raises(Refusal, match=reason):
        roll(text, GivenDice(faces))
