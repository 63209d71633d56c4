"""Each recipe against its rule, written out afresh and tried on every throw of the dice."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
import yaml

from playaid.commands.new import BASES
from playaid_engine import Refusal
from playaid_engine.checks.attempt import Attempt
from playaid_engine.checks.odds import chances
from tests.support.game_files import load
from tests.support.recipes import shown
from tests.support.sites import REPOSITORY
from tests.support.starter import MANUAL
from tests.support.table import Table, game

D6, D10, D20, FUDGE = range(1, 7), range(1, 11), range(1, 21), (-1, 0, 1)


def bands(stat):
    for dice in product(D6, D6):
        total = sum(dice) + stat
        yield "Miss" if total <= 6 else "Success at a cost" if total <= 9 else "Full success"


def under(score):
    for die in D20:
        yield {1: "Critical", 20: "Fumble"}.get(die, "Failure" if die > score else "Success")


def highest(rating):
    for dice in product(D6, repeat=rating or 2):
        if rating and dice.count(6) > 1:
            yield "Critical"
        else:
            die = max(dice) if rating else min(dice)
            yield {6: "Success", 5: "Partial", 4: "Partial"}.get(die, "Failure")


def count(size, target, aim):
    hits = range(target + 1, 7) if aim == "Over" else range(1, target)
    for dice in product(D6, repeat=size):
        number = sum(die in hits for die in dice)
        yield ["Failure", "Scrape through", "Success", "Triumph"][min(number, 3)]


def ladder(skill):
    rungs = ["Poor", "Mediocre", "Average", "Fair", "Good", "Great", "Superb"]
    for dice in product(FUDGE, repeat=4):
        yield rungs[max(-1, min(sum(dice) + skill, 5)) + 1]


def challenge(stat):
    for action, one, other in product(D6, D10, D10):
        score = min(action + stat, 10)
        yield ["Miss", "Weak hit", "Strong hit"][(score > one) + (score > other)]


def danger(edges, risks):
    for dice in product(D6, repeat=edges + risks):
        left = list(dice[:edges])
        for die in dice[edges:]:
            if die in left:
                left.remove(die)
        yield ["Botch", "Failure", "Partial", "Success"][max(left, default=1) // 2]


def wild(die):
    """Two throws of any of these dice settle whether it reaches 8."""
    sides = int(die[1:])
    own, six = (
        [a + b * (a == top) for a, b in product(range(1, top + 1), repeat=2)] for top in (sides, 6)
    )
    for pair in product(own, six):
        yield ["Failure", "Success", "Great success"][min(max(pair) // 4, 2)]


def pools(body, gear, skill):
    for dice in product(D6, repeat=body + gear + skill):
        result = "success" if 6 in dice else "failure"
        yield f"Costly {result}" if 1 in dice[: body + gear] else result.title()


def sixes(size, pushed):
    ends = [b if pushed and a not in (1, 6) else a for a, b in product(D6, D6)]
    for dice in product(ends, repeat=size):
        yield "Success" if 6 in dice else "Failure"


CASES = {
    bands: {"stat": range(-3, 5)},
    under: {"score": D20},
    highest: {"rating": range(6)},
    count: {"size": range(1, 6), "target": (2, 4, 5), "aim": ("Over", "Under")},
    ladder: {"skill": range(-2, 7)},
    challenge: {"stat": range(7)},
    danger: {"edges": (1, 2, 3), "risks": range(4)},
    wild: {"die": ("d4", "d6", "d8", "d10", "d12")},
    pools: {"body": (1, 2), "gear": (0, 2), "skill": (0, 1)},
    sixes: {"size": (1, 2), "pushed": (False, True)},
}


def odds(check, **inputs):
    found = chances(Attempt(game("recipes"), check, inputs))
    return {it.name: Fraction(it.ways, it.out_of) for it in found}


@pytest.mark.parametrize("rule", CASES)
def test_odds_equal_brute_force(rule):
    for values in product(*CASES[rule].values()):
        inputs = dict(zip(CASES[rule], values, strict=True))
        throws = Counter(rule(**inputs))
        assert odds(rule.__name__, **inputs) == {
            name: Fraction(ways, throws.total()) for name, ways in throws.items()
        }, inputs


def test_every_recipe_is_tested_shown_and_rollable():
    page = (MANUAL / "recipes.md").read_text("utf-8")
    assert list(game("recipes").checks) == [rule.__name__ for rule in CASES]
    for key in game("recipes").checks:
        assert f'game.yml:{key}"\n```\n\n{{{{ roller("recipes/{key}") }}}}' in page


@pytest.mark.parametrize(("dice", "flags"), [([7, 7], ["A twist"]), ([7, 3], [])])
def test_only_the_challenge_dice_make_a_twist(dice, flags):
    assert Attempt(game("recipes"), "challenge", {}).resolve([[3], dice]).flags == flags


def test_the_rollers_open_with_the_known_odds():
    assert 1 - odds("wild")["Failure"] == Fraction(13, 16)
    assert odds("wild")["Great success"] == Fraction(71, 288)
    assert odds("pools")["Success"] + odds("pools")["Costly success"] == 1 - Fraction(5, 6) ** 11
    assert odds("pools")["Failure"] == Fraction(4, 6) ** 9 * Fraction(5, 6) ** 2
    assert odds("sixes", pushed=True)["Success"] == 1 - Fraction(13, 18) ** 4


def test_a_die_steps_to_either_end_and_is_the_one_that_is_rolled():
    table, seen = Table("recipes", "robin"), []
    for move in ["train"] * 3 + ["tire"] * 5:
        table.act(move, "Robin")
        seen.append(table.value("Robin", "agility"))
    assert seen == ["d10", "d12", "d12", "d10", "d8", "d6", "d4", "d4"]
    assert table.act("roll_wild", "Robin", faces="4 4 1 5")[0]["flags"] == ["Total 9"]


def test_a_push_keeps_ones_and_sixes_once_and_costs_strain():
    table = Table("recipes", "robin")
    table.act("attempt", "Robin", faces="1 6 2 5")
    (told,) = table.act("push", "Robin", faces="3 6")
    assert [die["face"] for die in told["dice"]] == [1, 6, 3, 6]
    assert table.value("Robin", "strain") == 1
    assert "push" not in table.moves("Robin")


@pytest.fixture
def boat():
    rules = (REPOSITORY / "site_data/pearls/rules.py").read_text("utf-8")
    return Table("pearls", "marisol", rules=rules)


def test_a_diver_banks_what_each_depth_gave(boat):
    for faces in ("2 1", "1 3", "4 4"):
        boat.act("roll_dive", "Marisol", faces=faces)
    boat.act("surface", "Marisol")
    assert boat.panel("boat")["meters"] == {"Haul": [1 + 2 + 3, 12]}
    boat.undo()
    assert boat.value("Marisol", "pearls") == 1 + 2 + 3


def test_a_diver_out_of_air_has_nothing_to_bring_up(boat):
    boat.act("roll_dive", "Marisol", faces="6 1")
    assert boat.act("roll_dive", "Marisol", faces="2 2")[0]["outcome"] == "Out of air"
    assert boat.value("Marisol", "pearls") == 0
    with pytest.raises(Refusal):
        boat.act("surface", "Marisol")


FAMILIES = {
    "quests.md": "vows",
    "crews.md": "crew",
    "aspects.md": "aspects",
    "fights.md": "skirmish",
    "percentiles.md": "sleuths",
    "dungeons.md": "barrow",
}


def pasted(into, recipe):
    """Each line under the heading that it is shown under."""
    return into | {
        key: pasted(into[key], part) if key in into else part for key, part in recipe.items()
    }


@pytest.mark.parametrize(("page", "id"), FAMILIES.items())
def test_each_recipe_needs_only_those_above_it_and_together_they_are_the_game(tmp_path, page, id):
    data = {"name": game(id).name, "sheet": {"name": {}}}
    for _, recipe in shown(page):
        data = pasted(data, yaml.load(recipe, yaml.BaseLoader))
        site = load(tmp_path, {"game.yml": yaml.dump(data, sort_keys=False)}, id)
        assert (site.problems, site.notes) == ([], []), recipe
    assert site.games[id] == replace(game(id), characters={})


@pytest.mark.parametrize("id", [*FAMILIES.values(), "scrumpers"])
def test_a_recipes_game_is_data_alone_and_no_starter(built_site, id):
    assert not (REPOSITORY / "site_data" / id / "rules.py").exists()
    assert id not in BASES
    assert not (built_site / "print" / id).exists()
    assert game(id).name not in (built_site / "index.html").read_text("utf-8")
