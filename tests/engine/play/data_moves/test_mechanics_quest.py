"""The manual's recipes for a quest."""

from itertools import product

import pytest

from playaid_engine import Refusal
from tests.support.recipes import controls, offered_bonuses, shares, swear, thing, ticks
from tests.support.table import Table
from tests.support.written import carried, control, odds

D6, D10 = range(1, 7), range(1, 11)
CHOOSE = "choose:forage:Scrape"


@pytest.fixture
def table():
    return Table("vows", "odile")


def action_odds(plus):
    scores = ((min(die + plus, 10), *pair) for die, *pair in product(D6, D10, D10))
    return shares(["Setback", "Scrape", "Triumph"][(n > a) + (n > b)] for n, a, b in scores)


def mule(table):
    return thing(table, "Odile", "assets", "Mule")


def test_a_die_and_a_stat_must_beat_each_of_two_dice(table):
    expected = {"Triumph": 139 / 600, "Scrape": 262 / 600, "Setback": 199 / 600}
    assert odds(table, "venture", "Odile", stat="grit") == pytest.approx(expected, abs=1e-4)
    assert table.act("venture", "Odile", stat="grit", faces="3 5 4")[0]["outcome"] == "Scrape"


def test_the_score_stops_at_ten(table):
    table.edit("Odile", grit=4)
    table.edit(mule(table), sure_footed=True)
    bonus = dict.fromkeys(offered_bonuses(table, "venture", "Odile"), True)
    (told,) = table.act("venture", "Odile", stat="grit", faces="6 10 9", **bonus)
    assert (told["outcome"], told["flags"]) == ("Scrape", ["Total 10"])


def test_momentum_takes_the_scores_place_and_resets_and_undo_gives_both_back(table):
    def now():
        return ticks(table), table.value("Odile", "momentum")

    table.act("pursue", swear(table), stat="grit", faces="3 4 7")
    assert now() == (8, 8)
    assert odds(table, "burn", "Odile") == {"Triumph": 1}
    (told,) = table.act("burn", "Odile")
    assert (now(), [die["face"] for die in told["dice"]]) == ((12, 2), [3, 4, 7])
    assert "burn" not in table.moves("Odile")
    table.undo()
    assert now() == (8, 8)
    assert "burn" in table.moves("Odile")


def test_momentum_is_not_offered_for_a_score_that_it_does_not_raise(table):
    table.act("venture", "Odile", stat="grit", faces="6 9 9")
    assert "burn" not in table.moves("Odile")


def test_several_vows_each_have_a_name_a_rank_and_ten_boxes_of_four(table):
    swear(table)
    table.act("pursue", swear(table, "Outlive the king", "Lifelong"), stat="grit", faces="3 4 7")
    vows = {name: controls(it) for name, it in carried(table, "Odile", "vows").items()}
    assert [(name, it["rank"]["value"], it["progress"]["value"]) for name, it in vows.items()] == [
        ("Find the bell", "Hard", 0),
        ("Outlive the king", "Lifelong", 2),
    ]
    progress = vows["Find the bell"]["progress"]
    assert (progress["look"], progress["max"], progress["perBox"]) == ("boxes", 40, 4)


def test_26_ticks_roll_as_6(table):
    table.edit(vow := swear(table), progress=26)
    assert odds(table, "fulfil", vow) == {"Kept": 25 / 100, "Not yet": 75 / 100}
    assert table.act("fulfil", vow, faces="5 6")[0]["outcome"] == "Not yet"
    assert table.act("fulfil", vow, faces="5 5")[0]["outcome"] == "Kept"
    assert carried(table, "Odile", "vows") == {}


def test_an_asset_has_a_control_for_each_field_and_a_name_of_its_own(table):
    changes = {"name": "Bishop", "temper": "Sly", "health": 1, "keen_nosed": True}
    table.edit(mule(table), **changes)
    shown = controls(carried(table, "Odile", "assets")["Bishop"])
    assert {key: it["value"] for key, it in shown.items()} == changes | {"sure_footed": False}
    types = [shown[key]["type"] for key in changes]
    assert types == ["text", "choice", "track", "switch"]
    assert table.value("Odile", "name") == "Odile"


@pytest.mark.parametrize("move", ["venture", "pursue"])
def test_a_ticked_ability_is_on_the_form_in_the_odds_and_in_the_log(table, move):
    on = swear(table) if move == "pursue" else "Odile"
    assert offered_bonuses(table, move, on) == {}
    table.edit(mule(table), sure_footed=True)
    ((key, label),) = offered_bonuses(table, move, on).items()
    assert label == "Mule +1"
    for is_on, outcome in ((False, "Setback"), (True, "Triumph")):
        inputs = {"stat": "grit", key: is_on}
        assert odds(table, move, on, **inputs) == action_odds(2 + is_on)
        (told,) = table.act(move, on, faces="3 5 5", **inputs)
        assert (told["outcome"], label in told["detail"]) == (outcome, is_on)
    table.act("remove:asset", mule(table))
    assert offered_bonuses(table, move, on) == {}
    assert odds(table, move, on, stat="grit") == action_odds(2)


def test_an_ability_that_is_not_offered_always_counts(table):
    assert odds(table, "forage", "Odile") == action_odds(1)
    table.edit(mule(table), keen_nosed=True)
    assert odds(table, "forage", "Odile") == action_odds(2)


@pytest.mark.parametrize(
    ("option", "faces", "food", "momentum"),
    [("Fill the bags", "3", 5, 8), ("Press on", "", 1, 10), (":pass", "", 2, 8)],
)
def test_a_choice_waits_in_view_and_each_option_has_its_effects(
    table, option, faces, food, momentum
):
    table.act("forage", "Odile", faces="3 2 9")
    table.act("venture", "Odile")
    table = table.reopened()
    assert CHOOSE in table.moves("Odile")
    assert list(table.options(CHOOSE, "Odile", "option")) == ["Fill the bags", "Press on", "Pass"]
    table.act(CHOOSE, "Odile", option=option, faces=faces)
    assert [table.value("Odile", key) for key in ("food", "momentum")] == [food, momentum]
    assert CHOOSE not in table.moves("Odile")


def test_an_option_that_cannot_be_paid_for_is_refused_and_the_choice_still_waits(table):
    table.edit("Odile", food=0)
    table.act("forage", "Odile", faces="3 2 9")
    with pytest.raises(Refusal, match="Food"):
        table.act(CHOOSE, "Odile", option="Press on")
    assert CHOOSE in table.moves("Odile")


def test_an_options_form_has_the_odds_of_its_own_dice_or_none(table):
    table.act("forage", "Odile", faces="3 2 9")
    form = table.form(CHOOSE, "Odile", option="Fill the bags")
    assert form["throw"]["faces"] == [1, 2, 3, 4]
    assert not {"Triumph", "Scrape"} & {
        it["label"] for it in form.get("preview", {}).get("odds", ())
    }


def test_a_journal_takes_free_pages_and_a_roll_that_is_also_in_the_log(table):
    omen = "Smoke rises from a house with no roof."
    table.act("take:character.journal", "Odile", heading="First night")
    table.act("omen", "Odile", faces="2")
    assert table.view["log"][0]["tellings"][0]["outcome"] == omen
    table.edit(control(table, "Odile", "journal")["value"][0][0], writing="It rained.")
    pages = [page[1:] for page in table.value("Odile", "journal")]
    assert pages == [["First night", "It rained."], [omen, ""]]
