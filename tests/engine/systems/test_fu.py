from itertools import product

import pytest

from playaid_engine import Refusal
from tests.support.table import Table, game_data

HERO = "Tennessee"
CHARTS = {
    "even-odd": {6: "Yes, and", 4: "Yes", 2: "Yes, but", 5: "No, but", 3: "No", 1: "No, and"},
    "high-low": {6: "Yes, and", 5: "Yes", 4: "Yes, but", 3: "No, but", 2: "No", 1: "No, and"},
    "how-well": {
        6: "Legendary success",
        4: "Complete success",
        2: "Bare success",
        5: "Narrowest failure",
        3: "Complete failure",
        1: "Epic failure",
    },
}
PARTY = ("tennessee-smith", "jimmy-sweet", "harvey-reed", "october-jones")


def fu(size=1, **settings):
    return Table("fu", *PARTY[:size], **settings)


def roll(table, faces, helps=0, hinders=0, **inputs):
    marks = {f"help {n}": 1 for n in range(helps)} | {f"snag {n}": -1 for n in range(hinders)}
    (telling,) = table.act("beat_the_odds", HERO, faces=faces, circumstances=marks, **inputs)
    return telling


def counting(telling):
    return [die["face"] for die in telling["dice"] if not die.get("dropped")]


def tappable(table):
    """What can be marked in the hero's roll: its input and option, by its words."""
    fields = table.form("beat_the_odds", HERO)["fields"]
    return {words: (f["key"], option) for f in fields for option, words in f["options"]}


def marked(table, **marks):
    inputs = {}
    for words, mark in marks.items():
        key, option = tappable(table)[words.replace("_", " ")]
        inputs.setdefault(key, {})[option] = mark
    return inputs


def labels(table):
    return [field["label"] for field in table.sheet(HERO)["fields"]]


def advice(table, who):
    return " ".join(line["text"] for line in table.sheet(who)["advice"])


def obstacles(table):
    return [panel["title"] for panel in table.view["panels"] if panel["kind"] == "obstacle"]


@pytest.mark.parametrize(
    ("helps", "hinders", "matching", "faces", "kept", "answer"),
    [
        (0, 0, False, "2", [2], "Yes, but"),
        (0, 0, False, "1", [1], "No, and"),
        (1, 0, False, "5 4", [4], "Yes"),
        (0, 1, False, "3 5", [3], "No"),
        (2, 1, False, "3 6", [6], "Yes, and"),
        (1, 3, False, "2 4 3", [3], "No"),
        (0, 2, True, "3 3 2", [3, 3], "No, and"),
        (0, 2, True, "3 3 3", [3, 3, 3], "No, and, and"),
    ],
)
def test_the_books_worked_results(helps, hinders, matching, faces, kept, answer):
    telling = roll(fu(matching=matching), faces, helps, hinders)
    assert (counting(telling), telling["outcome"]) == (kept, answer)


def test_the_books_roll_with_two_points_of_three_and_the_last_for_a_reroll():
    table = fu(starting_points=3)
    assert roll(table, "1 1 3", bought=2)["outcome"] == "No"
    (telling,) = table.act("reroll", HERO, faces="4", dice=["0"])
    assert [die["face"] for die in telling["dice"]] == [4, 1, 3]
    assert (telling["outcome"], table.value(HERO, "points")) == ("Yes", 0)


@pytest.mark.parametrize("chart", CHARTS)
def test_each_chart_answers_each_face(chart):
    table = fu(chart=chart)
    assert {face: roll(table, str(face))["outcome"] for face in range(1, 7)} == CHARTS[chart]


@pytest.mark.parametrize("chart", ["even-odd", "high-low"])
def test_best_and_worst_follow_the_chart_and_not_the_number(chart):
    table, best_first = fu(chart=chart), list(CHARTS[chart])
    for hand in product(range(1, 7), repeat=2):
        best, worst = sorted(hand, key=best_first.index)
        faces = f"{hand[0]} {hand[1]}"
        assert counting(roll(table, faces, helps=1)) == [best]
        assert counting(roll(table, faces, hinders=1)) == [worst]


def test_a_groups_own_question_and_chart_relabel_the_six_ranks():
    table = fu(answers=["Dead", "Down", "Reeling", "Grazed", "Missed", "Countered"])
    telling = roll(table, "2", question="How hard is he hit?")
    assert telling["outcome"] == "Reeling"
    assert telling["title"].endswith("How hard is he hit?")


def test_two_genres_are_drawn_from_the_lot_and_never_the_same_slip_twice():
    table, lot = fu(), ["Noir", "Pirates", "Mecha"]
    drawn = {
        table.act("draw_genres", faces=f"{first} {second}", genres=lot)[0]["outcome"]
        for first, second in product((1, 2, 3), (1, 2))
    }
    assert drawn == {f"{a} meets {b}" for a in lot for b in lot if a != b}


def test_the_sheet_has_all_that_the_books_has():
    fields = {field["label"]: field for field in fu().sheet(HERO)["fields"]}
    assert fields.keys() == {
        *("Name", "Concept", "Description", "Body", "Mind", "Edge", "Flaw", "Gear"),
        *("What do you want?", "What stops you?", "What will you do?"),
        *("Relationships", "Conditions", "Notes", "FU points"),
    }
    assert [box for box, _ in fields["Conditions"]["options"]] == (
        ["Angry", "Scared", "Tired", "Trapped", "Blinded", "Hungry", "Dazed", "Injured", "Dying"]
    )


def test_descriptors_are_free_text_and_the_appendix_only_suggests():
    table = fu()
    table.edit(HERO, body="Made of Bees")
    suggested = {f["key"]: len(f["suggestions"]) for f in table.sheet(HERO)["fields"]}
    assert table.value(HERO, "body") == "Made of Bees"
    assert [suggested[key] for key in ("body", "mind", "edge", "flaw", "gear")] == (
        [20, 15, 14, 13, 34]
    )


def test_each_suggested_descriptor_says_when_it_helps_and_when_it_hinders():
    slots = [field for field in fu().sheet(HERO)["fields"] if field["group"] == "Descriptors"]
    notes = [entry["notes"] for slot in slots for entry in slot["suggestions"]]
    assert sum(len([text for _, text in both if text]) >= 2 for both in notes) == 62


def test_slots_may_be_renamed_and_added_to():
    table = fu(slots=["Chassis", "Pilot", "Edge", "Flaw", "Animal Form"])
    assert labels(table)[2:7] == ["Chassis", "Pilot", "Edge", "Flaw", "Animal Form"]
    table.edit(HERO, slot_5="Heron")
    assert {"Nimble", "Heron"} <= tappable(table).keys()


def test_the_builder_advises_on_gear_and_never_refuses():
    table = fu()
    table.edit(HERO, gear=["Heavy Axe", "Rusting Sabre"])
    assert advice(table, HERO) == ""
    table.edit(HERO, gear=["Axe", "Rusting Sabre", "Fake Revolver"])
    assert "one adjective" in advice(table, HERO)
    assert "two items" in advice(table, HERO)


def test_the_books_own_gear_draws_no_advice():
    game, table = game_data("fu"), fu()
    listed = [[row["cells"][0]] for row in game["tables"]["gear"]["rows"]]
    carried = [hero["gear"] for hero in game["characters"].values()]
    assert (len(listed), len(carried)) == (34, 4)
    for gear in listed + carried:
        table.edit(HERO, gear=gear)
        assert advice(table, HERO) == "", gear
    table.edit(HERO, gear=["Very Sharp Old Magic Sabre"])
    assert "a few words" in advice(table, HERO)


def test_the_limit_of_two_items_binds_only_at_creation():
    table = fu()
    roll(table, "4")
    table.edit(HERO, gear=["Heavy Axe", "Rusting Sabre", "Fake Revolver"])
    assert advice(table, HERO) == ""


def test_a_table_may_ask_for_one_good_item_and_one_bad():
    table = fu(0, contrasting_gear=True)
    assert "unfavourably" in advice(table, table.create("Lumina"))


def test_description_drives_and_relationships_give_no_die_of_their_own():
    table = fu()
    table.edit(HERO, relationships=["Met Lumina at Harvard"])
    assert tappable(table).keys() == {
        *("Nimble", "Level Headed", "Use Bull Whip", "Afraid of Heights"),
        *("Bull Whip", "Worn Leather Jacket"),
    }


def test_descriptors_gear_conditions_and_details_may_each_help_or_hinder_and_cancel():
    table = fu()
    table.edit(HERO, conditions=["Tired", "Soaked"])
    table.act("start_scene")
    marks = marked(table, Afraid_of_Heights=1, Soaked=1, Crowded_streets=1, Bull_Whip=-1)
    assert table.form("beat_the_odds", HERO, **marks)["preview"]["dice"] == "3d6"
    assert roll(table, "1 1 6", **marks)["outcome"] == "Yes, and"


def test_an_opponents_traits_are_dice_on_the_players_roll():
    table = fu()
    table.act("start_scene")
    telling = roll(table, "6 3", **marked(table, Beefy=-1))
    assert (telling["outcome"], telling["detail"]) == ("No", "−1 Beefy")


def test_a_obstacle_named_like_the_scene_counts_once():
    table = fu()
    table.act("start_scene")
    table.act("add_obstacle", name="The scene", traits=["Steep"])
    marks = marked(table, Steep=-1, Exotic_goods=-1)
    assert table.form("beat_the_odds", HERO, **marks)["preview"]["dice"] == "3d6"


def test_with_a_net_bonus_the_player_may_keep_any_die():
    table = fu()
    roll(table, "6 5", helps=1)
    assert table.act("keep", HERO, face="5")[0]["outcome"] == "No, but"
    assert table.act("keep", HERO, face="6")[0]["outcome"] == "Yes, and"


def test_with_a_net_penalty_there_is_no_choice():
    table = fu()
    roll(table, "6 5", hinders=1)
    assert "keep" not in table.moves(HERO)


@pytest.mark.parametrize(
    ("faces", "answer"),
    [("4 4 1", "Yes, and"), ("2 2 1", "Yes, but, and"), ("5 5 5", "No, but, and, and")],
)
def test_each_matching_die_adds_an_and_which_follows_any_but(faces, answer):
    assert roll(fu(matching=True), faces, helps=2)["outcome"] == answer


@pytest.mark.parametrize(
    ("faces", "twists"), [("4 1", 0), ("3 1", 0), ("6 1", 1), ("5 1", 1), ("2 2", 2)]
)
def test_each_and_or_but_adds_one_condition_or_detail(faces, twists):
    table, added = fu(matching=True), 0
    roll(table, faces, helps=1)
    while "add_twist" in table.moves(HERO):
        table.act("add_twist", HERO, text="Dust", place="instant")
        added += 1
    assert added == twists


def test_a_condition_falls_on_the_actor_or_an_opponent_and_a_lasting_detail_on_the_scene():
    table = fu(matching=True)
    table.act("start_scene")
    roll(table, "6 6 6 6", helps=3)
    places = table.options("add_twist", HERO, "place")
    for text, place in {
        "Winded": "Condition on Tennessee Smith",
        "Tangled": "Condition on Nazi Goons",
        "Spilt oil": "Lasting detail",
        "A shout": "Passing detail",
    }.items():
        table.act("add_twist", HERO, text=text, place=places[place])
    assert table.value(HERO, "conditions") == ["Winded"]
    assert {"Tangled", "Spilt oil"} <= tappable(table).keys()
    assert "A shout" not in tappable(table)


def test_points_buy_bonus_dice_which_cancel_penalty_dice():
    table = fu()
    assert len(roll(table, "4", hinders=2, bought=2)["dice"]) == 1
    assert table.value(HERO, "points") == 0
    with pytest.raises(Refusal, match="cannot be above 0"):
        roll(table, "4 4", bought=1)


def test_rerolls_are_declared_together_and_the_new_values_stand():
    table = fu(starting_points=3)
    roll(table, "3 3", helps=1)
    assert table.act("reroll", HERO, faces="1 1", dice=["0", "1"])[0]["outcome"] == "No, and"
    assert table.value(HERO, "points") == 1
    assert "reroll" not in table.moves(HERO)


def test_no_more_dice_are_rerolled_than_there_are_points():
    table = fu(starting_points=1)
    roll(table, "3 3", helps=1)
    with pytest.raises(Refusal, match="has 1 FU point, not 2"):
        table.act("reroll", HERO, dice=["0", "1"])


def test_after_a_reroll_a_penalty_pool_still_takes_its_worst():
    table = fu()
    roll(table, "1 3", hinders=1)
    assert table.act("reroll", HERO, faces="6")[0]["outcome"] == "No"


def test_starting_points_are_the_groups_choice_and_two_by_default():
    assert fu().value(HERO, "points") == 2
    assert fu(starting_points=0).value(HERO, "points") == 0


def test_sharing_points_is_off_unless_the_group_allows_it():
    assert "share" not in fu(2).moves(HERO)
    table = fu(2, sharing=True)
    table.act("share", HERO, who=table.id("Jimmy"))
    assert (table.value(HERO, "points"), table.value("Jimmy", "points")) == (1, 3)


def test_a_villain_may_hold_up_to_three_points():
    table = fu()
    table.act("start_scene", scene="temple-of-tot/chamber")
    table.act("villain_points", "Giles", points=3)
    assert table.panel("Giles")["facts"] == {"FU points": 3}
    with pytest.raises(Refusal, match="above 3"):
        table.act("villain_points", "Giles", points=4)


def test_anyone_may_award_a_point_from_the_bowl():
    table = fu()
    table.act("award", who=table.id(HERO))
    assert table.value(HERO, "points") == 3


def test_as_health_all_start_with_three_which_is_the_cap():
    table = fu(health=True, starting_points=1)
    assert table.value(HERO, "points") == 3
    assert "award" not in table.moves("bowl")
    with pytest.raises(Refusal, match="above 3"):
        table.act("count", HERO, key="points", by=1)


def test_turning_health_on_brings_points_down_to_the_cap():
    table = fu(starting_points=5)
    roll(table, "4")
    table.act("setting", key="health", value=True)
    assert (table.value(HERO, "points"), table.sheet(HERO)["leftovers"]) == (3, [])


def test_stress_costs_one_point_by_default_zero_does_nothing_and_a_quiet_scene_restores():
    table = fu(2, health=True)
    table.act("stress", HERO)
    assert table.value(HERO, "points") == 2
    table.act("stress", HERO, loss=2)
    assert roll(table, "6")["outcome"] == "Yes, and"
    table.act("recover", HERO)
    assert table.value(HERO, "points") == 3


def test_one_point_rerolls_everything_once_per_roll():
    table = fu(afterwards="reroll-all")
    roll(table, "1 1 1", helps=2)
    assert table.act("reroll_all", HERO, faces="3 5 4")[0]["outcome"] == "Yes"
    assert table.value(HERO, "points") == 1
    assert "reroll_all" not in table.moves(HERO)


@pytest.mark.parametrize(
    ("way", "move"), [("reroll", "reroll"), ("reroll-all", "reroll_all"), ("flip", "flip")]
)
def test_the_three_ways_of_changing_a_roll_exclude_each_other(way, move):
    table = fu(afterwards=way)
    roll(table, "3")
    assert {"reroll", "reroll_all", "flip"}.intersection(table.moves(HERO)) == {move}


def test_a_pip_flips_by_one_within_the_faces_as_often_as_there_are_points():
    table = fu(afterwards="flip", chart="high-low")
    roll(table, "1 6", hinders=1)
    assert list(table.options("flip", HERO, "pip")) == ["1 → 2", "6 → 5"]
    assert table.act("flip", HERO, pip="1 2")[0]["outcome"] == "No"
    assert table.act("flip", HERO, pip="2 3")[0]["outcome"] == "No, but"
    assert "flip" not in table.moves(HERO)


@pytest.mark.parametrize("face", [1, 3, 5])
def test_one_flip_makes_a_yes_on_the_even_odd_chart_but_not_in_a_penalty_pool(face):
    table = fu(afterwards="flip")
    roll(table, str(face))
    assert table.act("flip", HERO, pip=f"{face} {face + 1}")[0]["outcome"].startswith("Yes")
    roll(table, f"{face} {face}", hinders=1)
    assert table.act("flip", HERO, pip=f"{face} {face + 1}")[0]["outcome"].startswith("No")


def test_a_point_makes_a_prop_gear_until_the_scene_ends():
    assert "use_prop" not in fu().moves(HERO)
    table = fu(use_props=True)
    table.act("start_scene")
    table.act("use_prop", HERO, prop="Melon")
    assert "Melon" in tappable(table)
    table.act("end_scene")
    assert "Melon" not in tappable(table)
    assert table.value(HERO, "points") == 1


def test_a_stunt_costs_a_point_for_each_use():
    assert "Stunts and powers" not in labels(fu())
    table = fu(use_stunts=True)
    table.edit(HERO, stunts=["Flight"])
    table.act("use_stunt", HERO)
    table.act("use_stunt", HERO)
    assert table.value(HERO, "points") == 0
    assert "use_stunt" not in table.moves(HERO)


@pytest.mark.parametrize("way", ["reroll", "reroll-all", "flip"])
def test_taking_a_hit_makes_every_die_a_one_earns_a_point_and_stands(way):
    table = fu(hits=True, matching=True, afterwards=way)
    telling = roll(table, "", helps=1, hit=True)
    assert (counting(telling), telling["outcome"]) == ([1, 1], "No, and, and")
    assert table.value(HERO, "points") == 3
    assert [offer["move"] for offer in table.panel(HERO)["after"]] == ["add_twist"]


def test_chosen_conditions_clear_between_scenes():
    table = fu()
    table.edit(HERO, conditions=["Tired", "Injured"])
    table.act("start_scene")
    tired = table.options("end_scene", "", "cleared")["Tennessee Smith: Tired"]
    table.act("end_scene", cleared=[tired])
    assert (table.value(HERO, "conditions"), obstacles(table)) == (["Injured"], [])


def test_between_games_one_descriptor_may_change():
    table = fu()
    table.act("advance", HERO, slot="flaw", descriptor="Afraid of Snakes")
    assert table.value(HERO, "flaw") == "Afraid of Snakes"
    table.act("start_scene")
    assert "advance" not in table.moves(HERO)


@pytest.mark.parametrize(("size", "guardians"), [(1, 1), (2, 1), (3, 2), (4, 2)])
def test_goons_and_flyers_come_one_per_character_and_guardians_one_per_two(size, guardians):
    table = fu(size)
    for scene, name, number in [
        ("temple", "Stone Statue Guardian", guardians),
        ("market", "Nazi Goons", size),
        ("chamber", "Nazi Goons", size),
        ("gorge", "Nazi Bird Truppen", size),
        ("map", "The Map", 1),
    ]:
        table.act("start_scene", scene=f"temple-of-tot/{scene}")
        assert sum(title.startswith(name) for title in obstacles(table)) == number
        table.act("end_scene")


def test_each_card_tracks_its_own_conditions_in_boxes_that_start_unticked():
    table = fu(2)
    table.act("start_scene")
    table.act("tick_obstacle", "Nazi Goons 2", conditions=["Trapped"])
    ticked = [table.form("tick_obstacle", name)["fields"][0]["value"] for name in obstacles(table)]
    assert ticked == [[], ["Trapped"]]


def test_cards_are_played_open_or_hidden():
    table = fu(hidden_cards=True)
    table.act("start_scene")
    assert roll(table, "4 4", **marked(table, Beefy=-1))["detail"] == "−1 something hidden"
    table.act("turn_obstacle", "Nazi Goons")
    assert roll(table, "4 4", **marked(table, Beefy=-1))["detail"] == "−1 Beefy"


def test_a_pregen_may_be_changed_and_its_unstated_drives_stay_blank():
    table = fu(2)
    table.edit("Jimmy", edge="Pickpocket", relationships=["Idolises Tennessee"])
    values = [table.value("Jimmy", key) for key in ("edge", "obstacle", "will")]
    assert values == ["Pickpocket", "", ""]


def test_a_random_character_has_four_descriptors_and_two_different_items():
    table = fu(0)
    table.advance("random")
    assert all(table.value("character", key) for key in ("name", "body", "mind", "edge", "flaw"))
    assert len(set(table.value("character", "gear"))) == 2


def test_a_hit_at_the_health_cap_does_not_claim_a_point():
    telling = roll(fu(hits=True, health=True), "", hit=True)
    assert telling["title"].endswith("takes a hit")
