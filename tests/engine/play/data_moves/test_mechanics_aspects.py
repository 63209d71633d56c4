"""The manual's recipes for aspects."""

from itertools import product

import pytest

from tests.support.recipes import controls, shares
from tests.support.table import Table
from tests.support.written import odds, track

BLANKS = "0 0 0 0"


@pytest.fixture
def table():
    table = Table("aspects", "vesna")
    table.act("place:foe", entry="baron", hidden=False)
    return table


def attempt(table):
    """1 against 2."""
    return table.act("attempt", "Vesna", skill="brawn", against=2, faces=BLANKS)[0]


def prepare(table, against, target=""):
    inputs = {"called": "Loose rug", "target": table.id(target), "against": against}
    table.act("prepare", "Vesna", skill="fence", faces=BLANKS, **inputs)


def free_uses(table):
    """Of the aspects on the table, and of the baron's."""
    lying = [it for it in table.view["panels"] if it["kind"] == "aspect"]
    his = controls(table.panel("The Baron"))["aspects"]["things"]
    return [{it["title"]: controls(it)["uses"]["value"] for it in each} for each in (lying, his)]


def odds_against_2(plus):
    leads = (sum(dice) + plus - 2 for dice in product((-1, 0, 1), repeat=4))
    return shares("Failure" if n < 0 else "Success" if n < 3 else "Flourish" for n in leads)


def test_a_point_buys_two_with_the_same_dice_for_as_long_as_there_are_points(table):
    first = attempt(table)
    assert first["outcome"] == "Failure"
    for outcome, total, points in (("Success", 3, 2), ("Flourish", 5, 1), ("Flourish", 7, 0)):
        assert odds(table, "boost", "Vesna") == {outcome: 1}
        (told,) = table.act("boost", "Vesna")
        assert (told["outcome"], told["flags"][0]) == (outcome, f"Total {total}")
        assert [die["face"] for die in told["dice"]] == [0, 0, 0, 0]
        assert table.value("Vesna", "points") == points
    assert not {"boost", "retake"} & set(table.moves("Vesna"))


def test_a_point_buys_new_dice_more_than_once_and_they_keep_what_was_bought(table):
    attempt(table)
    assert odds(table, "retake", "Vesna") == odds_against_2(1)
    assert table.act("retake", "Vesna", faces="-1 0 0 0")[0]["flags"][0] == "Total 0"
    table.act("boost", "Vesna")
    assert odds(table, "retake", "Vesna") == odds_against_2(3)
    assert table.act("retake", "Vesna", faces="1 0 0 0")[0]["flags"][0] == "Total 4"


@pytest.mark.parametrize(
    ("against", "made"),
    [(5, {}), (4, {"Loose rug": 1}), (2, {"Loose rug": 1}), (1, {"Loose rug": 2})],
)
@pytest.mark.parametrize("target", ["", "The Baron"])
def test_a_roll_creates_a_named_aspect_on_the_table_or_on_a_foe(table, target, against, made):
    prepare(table, against, target)
    assert free_uses(table) == ([{}, made] if target else [made, {}])
    table.undo()
    assert free_uses(table) == [{}, {}]


@pytest.mark.parametrize("target", ["", "The Baron"])
def test_a_free_use_adds_two_and_costs_no_point(table, target):
    prepare(table, 2, target)
    attempt(table)
    used = table.options("exploit", "Vesna", "used")["Loose rug"]
    assert table.act("exploit", "Vesna", used=used)[0]["outcome"] == "Success"
    assert {"Loose rug": 0} in free_uses(table)
    assert table.value("Vesna", "points") == 3
    assert "exploit" not in table.moves("Vesna")


@pytest.mark.parametrize(("brawn", "boxes"), [(0, 2), (1, 3), (2, 3), (3, 4), (4, 4)])
def test_the_stress_boxes_follow_a_skill(table, brawn, boxes):
    table.edit("Vesna", brawn=brawn)
    assert track(table, "Vesna", "stress") == (0, boxes)


def test_a_creation_rule_counts_within_a_group(table):
    for skills in product((2, 3, 4), repeat=4):
        table.edit("Vesna", **dict(zip(("fence", "charm", "leap", "brawn"), skills, strict=True)))
        fours, threes = skills.count(4), skills.count(3)
        assert [it["text"] for it in table.sheet("Vesna")["advice"]] == [
            *[f"Put one skill at 4. You have {fours}."] * (fours != 1),
            *[f"Put two skills at 3. You have {threes}."] * (threes != 2),
        ]
