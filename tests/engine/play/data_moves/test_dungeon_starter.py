"""The dungeon starter plays as its pages say."""

from itertools import product

import pytest

from playaid_engine import Refusal
from playaid_engine.scripts.playtests import TableTrial
from tests.support.table import Table, every_offer, game
from tests.support.written import carried, control, odds, track


@pytest.fixture
def table():
    return Table("dungeon", "hessa", "dorrit")


def rolled_up(faces, **swap):
    table = Table("dungeon")
    table.act("create", values={})
    table.edit("Nameless", name="Wick")
    table.act("roll_up", "Wick", faces=faces)
    table.act("swap", "Wick", **swap)
    table.act("take_trade", "Wick")
    return table


def give(table, who, *items):
    for item in items:
        table.act("take:character.pack", who, entry=item)


def thing(table, who, name):
    return carried(table, who, "pack")[name]["id"]


def hand(table, id, to):
    table.act("move:item", id, to=table.options("move:item", id, "to")[f"{to}: Pack"])


def offered_on(table, who, id):
    return {it["move"] for it in every_offer(table.sheet(who)) if it["target"] == id}


def drawn(table, who, key):
    panel = table.panel(who)
    return next(it for it in panel["tracked"] + panel["controls"] if it["key"] == key)


def hire_col(table):
    """Guard 2, Brawn 13, Grace 6 and Nerve 4, as in the book."""
    table.edit("Dorrit", pence=3)
    table.act("hire", "Dorrit", hand="porter", called="Col", faces="2  4 4 5  3 3  1 3")


def test_wick_is_made_as_in_the_example():
    table = rolled_up("2 3 3  5 5 5  3 3 3  3 5", one="brawn", other="nerve")
    scores = [track(table, "Wick", key) for key in ("brawn", "grace", "nerve", "guard")]
    assert scores == [(9, 9), (15, 15), (8, 8), (3, 3)]
    assert table.panel("Wick")["subtitle"] == "Housebreaker"
    assert [*carried(table, "Wick", "pack")] == ["Lockpicks", "Crowbar", "Gutting knife", "Lantern"]
    assert control(table, "Wick", "pack")["used"] == 4


def test_a_random_mudlark_is_whole_named_and_on_their_feet():
    table = Table("dungeon")
    for _ in range(8):
        table.advance("random")
    assert len(table.view["cast"]) == 8
    for hero in table.view["cast"]:
        brawn, most = track(table, hero["id"], "brawn")
        assert 3 <= brawn == most <= 18
        assert (hero["tags"], len(hero["title"].split())) == (["Standing"], 2)
        assert len(control(table, hero["id"], "pack")["things"]) == 4


def test_each_pair_of_dice_has_one_trade_with_two_things():
    trades = game("dungeon").kinds["trade"].entries.values()
    dice = [(int(trade["guard_die"]), int(trade["pence_die"])) for trade in trades]
    assert dice == list(product(range(1, 7), repeat=2))
    assert {len(trade["gear"]) for trade in trades} == {2}


@pytest.mark.parametrize("id", game("dungeon").characters)
def test_a_pregen_is_what_its_dice_would_give(id):
    pregen = Table("dungeon", id)
    who = pregen.view["cast"][0]["id"]
    made = rolled_up(f"{'3 ' * 9} {track(pregen, who, 'guard')[1]} {pregen.value(who, 'pence')}")
    assert made.panel("Wick")["subtitle"] == pregen.panel(who)["subtitle"]
    assert [*carried(made, "Wick", "pack")][:2] == [*carried(pregen, who, "pack")][:2]


def test_the_conger_bites_as_in_the_example_and_a_friend_helps(table):
    table.edit("Hessa", brawn="10/10", guard="3/3")
    table.act("place:creature", entry="conger", count="1")
    table.act("attack", "Chimney conger", victim=table.id("Hessa"), faces="7")
    assert (track(table, "Hessa", "guard"), track(table, "Hessa", "brawn")) == ((0, 3), (7, 10))
    assert odds(table, "endure", "Hessa")["Saved"] == 7 / 20
    assert "strike" not in table.moves("Hessa")
    table.act("endure", "Hessa", faces="12")
    assert table.value("Hessa", "fate") == "Down"
    table.act("haul_up", "Dorrit")
    assert "strike" in table.moves("Hessa")
    assert "Battered" in carried(table, "Hessa", "pack")


def test_three_heavy_blows_break_a_weapon_and_two_pence_mend_it(table):
    hook = thing(table, "Dorrit", "Boathook")
    blows = [table.act("strike", "Dorrit", heavy=True, faces="2 7")[0] for _ in range(3)]
    assert [blow["outcome"] for blow in blows] == ["7"] * 3
    assert odds(table, "strike", "Dorrit") == dict.fromkeys("1234", 0.25)
    table.act("mend", hook)
    assert (table.value("Dorrit", "pence"), len(odds(table, "strike", "Dorrit"))) == (0, 8)


def test_creatures_come_in_numbers_and_fall_one_by_one(table):
    table.act("place:creature", entry="crab", faces="1 2")
    table.act("strike", "Dorrit", foe=table.id("Gutter crab 2"), faces="2 2")
    assert [track(table, f"Gutter crab {n}", "brawn")[0] for n in "123"] == [3, 2, 3]
    table.act("strike", "Dorrit", foe=table.id("Gutter crab 2"), faces="1 2")
    assert table.panel("Gutter crab 2") is None


def test_armour_adds_up_to_three_at_most(table):
    give(table, "Hessa", "diving-helmet", "barrel-lid")
    assert table.panel("Hessa")["facts"]["Armour"] == 3
    table.act("remove:item", thing(table, "Hessa", "Diving helmet"))
    assert table.panel("Hessa")["facts"]["Armour"] == 2


def test_a_condition_can_overload_a_pack_until_a_breather(table):
    give(table, "Dorrit", "spade", "spade")
    assert odds(table, "save", "Dorrit")["Saved"] == 12 / 20
    give(table, "Dorrit", "shaken", "shaken")
    assert odds(table, "save", "Dorrit")["Saved"] == 144 / 400
    table.edit("Dorrit", guard="1/4")
    table.act("breather", "Dorrit", faces="5")
    assert track(table, "Dorrit", "guard") == (4, 4)
    assert "Shaken" not in carried(table, "Dorrit", "pack")
    assert odds(table, "save", "Dorrit")["Saved"] == 12 / 20


def test_a_week_ashore_mends_all_but_a_salters_touch(table):
    table.edit("Dorrit", brawn="9/10", grace="2/11")
    give(table, "Dorrit", "chilled", "battered", "chilled")
    table.act("place:creature", entry="salter", count="1")
    (cure,) = (move for move in table.moves("Salter") if "cure" in move)
    table.act(cure, "Salter", victim=table.id("Dorrit"))
    table.act("recover", "Dorrit")
    assert (track(table, "Dorrit", "brawn"), track(table, "Dorrit", "grace")) == ((8, 8), (11, 11))
    assert [*carried(table, "Dorrit", "pack")] == ["Net", "Eel pie", "Boathook", "Lantern"]


def test_a_pie_heals_three_times(table):
    table.edit("Dorrit", brawn="1/12")
    pie = thing(table, "Dorrit", "Eel pie")
    for _ in range(3):
        table.act("use", pie, faces="3")
    assert track(table, "Dorrit", "brawn") == (10, 12)
    with pytest.raises(Refusal):
        table.act("use", pie, faces="3")


def test_a_thing_changes_hands_as_it_is(table):
    table.act("use", thing(table, "Dorrit", "Eel pie"), faces="1")
    hand(table, thing(table, "Dorrit", "Eel pie"), "Hessa Limpet")
    assert "Eel pie" not in carried(table, "Dorrit", "pack")
    assert carried(table, "Hessa", "pack")["Eel pie"]["tracked"][0]["value"] == 2


def test_treasure_brings_a_level_and_each_attribute_that_a_die_beats_rises(table):
    give(table, "Hessa", "altar-cup")
    table.act("sell", thing(table, "Hessa", "Altar cup"))
    table.act("train", "Hessa", faces="14 10 11")
    scores = [track(table, "Hessa", key) for key in ("guard", "brawn", "grace", "nerve")]
    assert scores == [(2, 2), (14, 14), (10, 10), (11, 11)]
    assert (table.value("Hessa", "pence"), "train" in table.moves("Hessa")) == (32, False)


def test_the_eighth_toll_brings_the_sea(table):
    for _ in range(8):
        assert "swim" not in table.moves("Dorrit")
        table.act("toll", "fields", faces="7")
    assert odds(table, "swim", "Hessa")["Saved"] == 14 / 20
    table.act("swim", "Dorrit", faces="1 13")
    assert table.value("Dorrit", "fate") == "Dead"


def test_whoever_swims_saves_once_and_the_next_tide_starts_empty(table):
    table.edit("Hessa", fate="Down")
    table.edit("fields", tide=8)
    table.act("swim", "Hessa", faces="14")
    assert ("swim" in table.moves("Hessa"), table.value("Hessa", "fate")) == (False, "Standing")
    table.act("ebb", "fields")
    assert track(table, "fields", "tide") == (0, 8)


def test_a_cork_jacket_helps_a_swimmer_and_a_sixth_slot_hinders(table):
    table.edit("Hessa", pack=["cork-jacket"])
    table.edit("fields", tide=8)
    assert odds(table, "swim", "Hessa")["Saved"] == 1 - 36 / 400
    assert odds(table, "swim", "Dorrit")["Saved"] == 144 / 400
    give(table, "Dorrit", "cork-jacket")
    assert odds(table, "swim", "Dorrit")["Saved"] == 12 / 20


def test_an_eleventh_slot_hinders_every_save_of_its_bearer_alone(table):
    give(table, "Dorrit", "spade", "spade", "rope")
    table.act("place:creature", entry="bride")
    table.act("creature/bride/sing", "Weed bride", victim=table.id("Dorrit"), faces="9 10")
    assert "Shaken" in carried(table, "Dorrit", "pack")
    assert odds(table, "resist", "Weed bride")["Saved"] == 8 / 20
    table.act("hurt", "Dorrit", blow=7)
    assert odds(table, "endure", "Dorrit")["Saved"] == 100 / 400


def test_a_trades_gear_is_only_named_and_a_condition_cannot_be_handed_on(table):
    give(table, "Dorrit", "shaken")
    (trade,) = control(table, "Dorrit", "trade")["things"]
    assert [it for it in every_offer(trade) if it["target"] != trade["id"]] == []
    assert "move:item" in offered_on(table, "Dorrit", thing(table, "Dorrit", "Net"))
    assert "move:item" not in offered_on(table, "Dorrit", thing(table, "Dorrit", "Shaken"))


def test_a_swallow_of_rum_ends_one_chill_or_fright_and_a_pie_ends_neither(table):
    give(table, "Dorrit", "rum", "battered", "chilled", "shaken")
    rum = thing(table, "Dorrit", "Rum")
    table.act("use", thing(table, "Dorrit", "Eel pie"), faces="1")
    assert list(table.options("use", rum, "ends")) == ["Chilled", "Shaken", "None"]
    table.act("use", rum)
    assert [*carried(table, "Dorrit", "pack")][-3:] == ["Rum", "Battered", "Shaken"]


def test_brawn_0_is_death_whatever_took_it_there(table):
    table.edit("Dorrit", brawn="2/2")
    table.act("place:creature", entry="salter", count="1")
    table.act("creature/salter/cure", "Salter", victim=table.id("Dorrit"))
    table.edit("Hessa", brawn="0/14")
    table.edit("Salter", brawn="0/9")
    assert [table.value(who, "fate") for who in ("Dorrit", "Hessa")] == ["Dead", "Dead"]
    assert table.panel("Salter") is None


def test_wick_spends_five_pence_as_in_the_example_and_the_keeper_can_still_give():
    table = Table("dungeon", "wick")
    with pytest.raises(Refusal, match="cannot pay"):
        table.act("buy", "Wick", goods="boathook")
    table.act("buy", "Wick", goods="rope")
    table.act("buy", "Wick", goods="rum")
    assert (table.value("Wick", "pence"), control(table, "Wick", "pack")["used"]) == (0, 6)
    give(table, "Wick", "boathook")
    assert "Boathook" in carried(table, "Wick", "pack")


def test_the_chandler_shows_price_and_slots_and_has_no_relics_or_treasure(table):
    goods = table.options("buy", "Hessa", "goods")
    assert {"Boathook (6 pence, 2 slots)", "Rum (3 pence, 1 slot)"} <= goods.keys()
    assert {"gossip-shell", "altar-cup", "shaken"}.isdisjoint(goods.values())


def test_a_hireling_is_paid_for_and_then_rolled(table):
    with pytest.raises(Refusal, match="cannot pay"):
        table.act("hire", "Dorrit", hand="porter")
    hire_col(table)
    scores = [track(table, "Col", key) for key in ("guard", "brawn", "grace", "nerve")]
    assert (scores, table.value("Dorrit", "pence")) == ([(2, 2), (13, 13), (6, 6), (4, 4)], 0)
    assert odds(table, "save@hireling", "Col", attribute="nerve")["Saved"] == 4 / 20


def test_a_hireling_carries_fights_falls_and_dies_as_a_mudlark_does(table):
    hire_col(table)
    hand(table, thing(table, "Hessa", "Tarred coat"), "Col")
    hand(table, thing(table, "Hessa", "Harpoon"), "Col")
    table.act("place:creature", entry="watchman")
    table.act("strike@hireling", "Col", faces="9")
    assert track(table, "Barnacled", "guard") == (0, 7)
    table.act("attack", "Barnacled", victim=table.id("Col"), faces="8")
    assert track(table, "Col", "brawn") == (13 - (8 - 1 - 2), 13)
    table.act("endure@hireling", "Col", faces="9")
    table.act("haul_up", "Hessa")
    assert "Battered" in [it["title"] for it in drawn(table, "Col", "pack")["things"]]
    table.edit("fields", tide=8)
    table.act("swim@hireling", "Col", faces="9")
    assert drawn(table, "Col", "fate")["value"] == "Dead"


def test_turns_go_by_grace_with_mudlarks_first_in_a_tie_and_none_for_the_dead(table):
    table.act("place:creature", entry="wrecker", count="1")
    table.act("place:creature", entry="conger", count="1")
    hire_col(table)
    table.edit("Hessa", grace="10/10")
    table.edit("Col", grace="10/10")
    table.act("start_turns")
    order = ["Chimney conger", "Dorrit Quay", "Hessa Limpet", "Col", "Wrecker"]
    told = [table.act("next_turn")[0]["title"] for _ in order]
    assert told == [
        *(f"Round 1: it is {who}’s turn" for who in order[1:]),
        "Round 2: it is Chimney conger’s turn",
    ]
    table.act("hurt", "Dorrit", blow=20)
    assert table.act("next_turn")[0]["title"] == "Round 2: it is Hessa Limpet’s turn"


def tried(table, runs=5):
    trial = TableTrial(game("dungeon").scripts["fight"], table.session)
    while trial.tally.runs < runs:
        trial.advance(1)
    return trial.tally


def test_a_fight_is_tried_from_its_middle_with_the_hurt_and_the_hired(table):
    hire_col(table)
    table.act("place:creature", entry="crab", count="1")
    table.act("start_turns")
    table.edit("Hessa", brawn="20/20", fate="Swimming")
    table.edit("Dorrit", brawn="0/12")
    table.edit("Col", brawn="20/20", fate="Reeling")
    tally = tried(table)
    assert tally.outcomes["swim", "Saved"] == 5 <= tally.outcomes["endure", "Saved"]
    assert tally.results["The party wins"].total == 5
    assert tally.results["Someone dies"].total == 0


def test_a_tried_fight_ends_although_neither_side_can_hurt_the_other():
    table = Table("dungeon", "hessa")
    table.edit("Hessa", pack=["Diving helmet", "Tarred coat"])
    table.act("place:creature", entry="jelly", count="1")
    table.edit("Lamp jelly", guard="900/900", damage="d2", armour=3)
    assert tried(table, runs=1).results["The party wins"].total == 0
