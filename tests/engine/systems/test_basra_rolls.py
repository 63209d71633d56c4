from itertools import product

import pytest

from playaid_engine import Refusal
from tests.support.voyage import FIGHTER, MAGE, basra, hurt, in_scene, meter, score, spend

STATS = ("athletics", "wisdom", "cunning", "social")


def dice(table, who, **inputs):
    return table.form("stat_roll", who, **inputs)["preview"]["dice"]


def test_each_role_has_its_stat():
    role = next(field for field in basra().sheet(MAGE)["fields"] if field["key"] == "role")
    assert [label for _, label in role["options"]] == (
        ["Fighter (Athletics)", "Mage (Wisdom)", "Rogue (Cunning)", "Entertainer (Social)"]
    )


def test_seven_points_with_none_above_four_make_eighty_spreads():
    play, legal = basra(0).session.look(), 0
    for spread in product(range(8), repeat=4):
        hero = play.add_character(dict(zip(STATS, spread, strict=True)))
        legal += not hero.broken_rules()
        play.remove("character", hero)
    assert legal == 80


def test_a_new_hero_has_stats_of_zero_and_one_experience():
    table = basra(0)
    table.create("Maruf")
    assert [table.value("Maruf", key) for key in (*STATS, "experience")] == [0, 0, 0, 0, 1]


def test_unspent_points_only_warn_and_overspending_is_refused():
    table = basra(0)
    table.create("Maruf", athletics=4)
    assert table.sheet("Maruf")["advice"][0]["text"] == "Points still to spread: 3 of 7."
    with pytest.raises(Refusal, match="only 7 points"):
        table.edit("Maruf", wisdom=4)
    with pytest.raises(Refusal, match="above 4"):
        table.edit("Maruf", athletics=5)
    assert table.act("stat_roll", "Maruf", faces="1 2 3 4")[0]["outcome"] == "Fair"


def test_the_cap_of_four_binds_only_at_creation():
    table = basra()
    table.act("stat_roll", FIGHTER)
    table.edit(FIGHTER, athletics=5)
    assert dice(table, FIGHTER) == "5d6"


def test_a_random_hero_has_a_legal_spread():
    table = basra(0)
    table.advance("random")
    spread = [table.value("character", stat) for stat in STATS]
    assert sum(spread) == 7
    assert max(spread) <= 4


@pytest.mark.parametrize(
    ("face", "name", "narrator", "points"),
    [
        (6, "Amazing", "The player", 2),
        (5, "Good", "The player", 1),
        (4, "Fair", "The player", 0),
        (3, "Not Great", "The GM", 0),
        (2, "Bad", "The GM", 0),
        (1, "Terrible", "The GM", 0),
    ],
)
def test_the_stat_chart_says_who_narrates_and_scores_points(face, name, narrator, points):
    table = in_scene()
    (telling,) = table.act("stat_roll", FIGHTER, faces=f"1 {face}", stat="social")
    assert (telling["outcome"], meter(table, "Success points")) == (name, points)
    assert telling["text"].startswith(f"{narrator} narrates")


def test_a_score_of_zero_or_less_rolls_more_dice_and_keeps_the_lowest():
    table = basra()
    assert table.act("stat_roll", FIGHTER, faces="6 2", stat="wisdom")[0]["outcome"] == "Bad"
    hurt(table, FIGHTER, "wisdom")
    assert score(table, FIGHTER, "Wisdom") == -1
    assert table.act("stat_roll", FIGHTER, faces="6 5 6", stat="wisdom")[0]["outcome"] == "Good"


def test_experience_stacks_lasts_one_roll_and_is_spent_for_good():
    table = basra()
    table.edit(MAGE, experience=3)
    table.act("stat_roll", MAGE, faces="1 1 1", stat="social", experience=2)
    assert (table.value(MAGE, "experience"), dice(table, MAGE, stat="social")) == (1, "1d6")
    with pytest.raises(Refusal, match="above 1"):
        table.act("stat_roll", MAGE, experience=2)


def test_one_point_buys_both_the_role_swap_and_the_bonus():
    table = basra()
    (telling,) = table.act("stat_roll", MAGE, stat="athletics", swap=True)
    assert (len(telling["dice"]), table.value(MAGE, "experience")) == (5, 0)
    with pytest.raises(Refusal, match="no Experience left"):
        table.act("stat_roll", MAGE, stat="athletics", swap=True)


def test_a_table_may_charge_a_point_each_for_swap_and_bonus():
    table = basra(separate_costs=True)
    table.edit(MAGE, experience=2)
    assert dice(table, MAGE, stat="athletics", swap=True, experience=1) == "4d6"
    assert dice(table, MAGE, stat="athletics", swap=True, experience=2) == "5d6"


@pytest.mark.parametrize(("stat", "count"), [("wisdom", 4), ("cunning", 2), ("social", 1)])
def test_close_combat_that_is_set_up_uses_another_stat_for_nothing(stat, count):
    table = basra()
    (telling,) = table.act("stat_roll", MAGE, stat="athletics", set_up=stat)
    assert (len(telling["dice"]), table.value(MAGE, "experience")) == (count, 1)


def test_losses_annoyed_experience_and_treasure_all_adjust_the_score_first():
    table = basra()
    hurt(table, FIGHTER, "cunning", "cunning")
    table.act("penalty_roll", FIGHTER, faces="4", dice=1)
    table.act("give_treasure", name="Gold", points=1)
    inputs = {"stat": "cunning", "experience": 1, **spend(table, "Gold")}
    (telling,) = table.act("stat_roll", FIGHTER, faces="6 2", **inputs)  # 1 − 2 − 1 + 1 + 1 = 0
    assert telling["outcome"] == "Bad"


@pytest.mark.parametrize(
    ("faces", "name", "experience", "annoyed", "lost"),
    [
        ("6 6 6", "Hard as a rock", 2, 0, 0),
        ("6 5 6", "Blasé", 1, 0, 0),
        ("4 5 6", "Annoyed", 1, 1, 0),
        ("3 5 6", "Stressed", 1, 0, 1),
        ("2 5 6", "Frazzled", 1, 0, 2),
        ("1 5 6", "Meltdown", 1, 0, 3),
        ("1", "Meltdown", 1, 0, 1),
        ("2", "Frazzled", 1, 0, 2),
    ],
)
def test_a_penalty_roll_keeps_the_lowest_die(faces, name, experience, annoyed, lost):
    table = in_scene(limit=9)
    (telling,) = table.act("penalty_roll", MAGE, faces=faces, dice=len(faces.split()))
    assert (telling["outcome"], meter(table, "Lost dice")) == (name, lost)
    assert (table.value(MAGE, "experience"), table.value(MAGE, "annoyed")) == (experience, annoyed)


def test_the_player_assigns_losses_before_rolling_again_and_may_split_a_meltdown():
    table = basra()
    table.act("penalty_roll", MAGE, faces="1 5 6", dice=3)
    for stat in ("wisdom", "wisdom", "athletics"):
        assert "stat_roll" not in table.moves(MAGE)
        table.act("assign_loss", MAGE, stat=stat)
    assert (score(table, MAGE, "Wisdom"), score(table, MAGE, "Athletics")) == (2, -1)
    assert "assign_loss" not in table.moves(MAGE)


def test_annoyed_stacks_outlasts_the_scene_spares_penalty_rolls_and_lasts_one_stat_roll():
    table = in_scene()
    table.act("penalty_roll", MAGE, faces="4 4", dice=2)
    table.act("penalty_roll", MAGE, faces="4 4", dice=2)
    assert meter(table, "Lost dice") == 0
    table.act("give_up")
    table.act("play_on")
    assert len(table.act("stat_roll", MAGE)[0]["dice"]) == 2
    assert dice(table, MAGE) == "4d6"


def test_anyone_spends_the_pool_of_treasure_like_experience():
    table = basra()
    table.act("give_treasure", name="Gold", points=3)
    assert len(table.act("stat_roll", FIGHTER, **spend(table, "Gold", 2))[0]["dice"]) == 6
    inputs = {"stat": "athletics", "swap": True, **spend(table, "Gold")}
    assert len(table.act("stat_roll", MAGE, **inputs)[0]["dice"]) == 5
    assert (table.panel("Gold"), table.value(MAGE, "experience")) == (None, 1)


def test_a_tie_to_a_stat_means_the_stat_really_rolled():
    table = basra()
    table.act("give_treasure", name="Potion", points=2, stat="wisdom")
    potion = spend(table, "Potion")
    with pytest.raises(Refusal, match="Potion is tied to Wisdom"):
        table.act("stat_roll", FIGHTER, stat="wisdom", swap=True, **potion)
    assert dice(table, MAGE, stat="athletics", swap=True, **potion) == "5d6"


def test_only_an_untied_point_cancels_a_lost_die_and_it_may_at_any_time():
    table = basra()
    hurt(table, MAGE, "wisdom")
    table.act("give_treasure", name="Sword", points=1, action="fighting and cutting")
    table.act("give_treasure", name="Potion", points=1, stat="wisdom")
    assert table.panel("Sword")["subtitle"] == "Treasure, tied to fighting and cutting"
    assert "cancel_loss" not in table.moves(MAGE)
    table.act("give_treasure", name="Gold", points=1)
    table.act("cancel_loss", MAGE)
    assert (score(table, MAGE, "Wisdom"), table.panel("Gold")) == (4, None)


def test_the_creation_limits_outlast_a_trial_roll_until_the_character_is_declared_ready():
    table = basra(0)
    table.create("Maruf", athletics=4, wisdom=3)
    table.act("stat_roll", "Maruf")
    with pytest.raises(Refusal, match="only 7 points"):
        table.edit("Maruf", cunning=1)
    table.act("declare_ready", "Maruf")
    table.edit("Maruf", athletics=5)
    assert table.value("Maruf", "athletics") == 5
    assert "declare_ready" not in table.moves("Maruf")
