import json

import pytest

from playaid_engine import Refusal, limits
from tests.support.evenings import EVENINGS
from tests.support.sites import REPOSITORY
from tests.support.table import GAMES, Table
from tests.support.voyage import hurt, in_scene, meter

FORMAT_1 = REPOSITORY / "tests/samples/format-1"
AWKWARD = ("<b>Bold</b> 🎲 “é”\r\n\n\t\\ \x00 \ud83d &amp; " * 70)[:2000]


def choices(offer):
    return [choice["label"] for choice in offer["choices"]]


def tampered(table, change):
    parcel = json.loads(table.share("status")["file"])
    change(parcel["data"]["state"])
    return json.dumps(parcel)


@pytest.mark.parametrize("way", ["link", "file"])
def test_two_thousand_awkward_characters_survive_save_export_and_import(way):
    player, gm = Table("fu", "jimmy-sweet"), Table("fu")
    player.edit("Jimmy", notes=AWKWARD)
    gm.take(player.reopened().share("character", "Jimmy")[way])
    assert gm.reopened().value("Jimmy", "notes") == AWKWARD
    assert len(AWKWARD) == 2000


def test_a_players_link_shows_the_character_and_adds_it_only_when_asked():
    player, gm = Table("basra", "idris"), Table("basra", "nuzha")
    link = player.share("character", "Idris")["link"]
    offer = gm.offer(link)
    assert (offer["title"], choices(offer)) == ("Idris of the Seven Inks", ["Add to the party"])
    assert "Wisdom: 4" in offer["lines"]
    assert len(gm.look()["cast"]) == 1
    gm.take(link)
    assert gm.sheet("Idris") == player.sheet("Idris")


def test_a_second_link_says_what_an_update_replaces_and_offers_a_copy():
    player, gm = Table("basra", "idris"), Table("basra")
    gm.take(player.share("character", "Idris")["link"])
    player.act("stat_roll", "Idris", experience=1)
    player.edit("Idris", wisdom=5)
    link = player.share("character", "Idris")["link"]
    assert choices(gm.offer(link)) == ["Update Idris of the Seven Inks", "Add as a copy"]
    assert gm.offer(link)["warnings"][1].endswith("replaces this: Wisdom: 4 · Experience: 1")
    gm.take(link, choice=1)
    assert [hero["facts"]["Wisdom"] for hero in gm.view["cast"]] == [4, 5]
    gm.undo()
    gm.take(link)
    assert (len(gm.view["cast"]), gm.sheet("Idris")) == (1, player.sheet("Idris"))


@pytest.mark.parametrize("id", GAMES)
def test_restoring_ones_own_status_keeps_the_secrets_and_notes_held_here(id):
    table = EVENINGS[id]()
    state = table.session.state
    table.take(table.share("status")["link"])
    assert table.session.state == state


def test_a_table_is_never_replaced_silently_and_undo_brings_it_back():
    table, file = Table("basra", "harith"), (FORMAT_1 / "table.json").read_text("utf-8")
    before = table.view
    assert table.take(file).panel("Harith") != table.panel("Harith")
    assert table.look() == before
    assert "takes the party" in table.offer(file)["warnings"][0]
    table.take(file, "Replace")
    assert table.view["cast"] != before["cast"]
    table.undo()
    assert table.view | {"redo": ""} == before


def test_another_games_link_is_refused():
    with pytest.raises(Refusal, match="belongs to another game"):
        Table("fu").offer(Table("you", "owen").share("character", "Owen")["link"])


def test_a_table_that_the_rules_cannot_show_is_refused():
    table = EVENINGS["basra"]()
    with pytest.raises(Refusal, match="Nothing was changed"):
        table.offer(tampered(table, lambda state: state["table"].update(scene=[1])))


def test_a_table_that_shows_but_cannot_be_played_is_refused():
    table = EVENINGS["basra"]()
    with pytest.raises(Refusal, match="Nothing was changed"):
        table.offer(tampered(table, lambda state: state["table"]["scene"].update(target=["x"])))


def test_a_table_with_too_many_things_is_refused():
    table = Table("fu")
    crowd = {str(n): {"id": str(n), "order": n} for n in range(limits.THINGS + 1)}
    with pytest.raises(Refusal, match="room for 200"):
        table.offer(tampered(table, lambda state: state["things"].update(obstacle=crowd)))


def test_an_update_keeps_dice_that_are_still_to_be_lost():
    player, gm = Table("basra", "idris"), Table("basra")
    link = player.share("character", "Idris")["link"]
    gm.take(link)
    gm.act("penalty_roll", "Idris", faces="2 3", dice=2)
    gm.take(link)
    assert "assign_loss" in gm.moves("Idris")


def test_the_gms_point_and_the_players_change_both_stand():
    player, gm = Table("fu", "october-jones"), Table("fu")
    gm.take(player.share("character", "October")["link"])
    start = gm.value("October", "points")
    gm.act("award", who=gm.id("October"))
    player.edit("October", conditions=["Tired"])
    gm.take(player.share("character", "October")["link"])
    assert (gm.value("October", "points"), gm.value("October", "conditions")) == (
        start + 1,
        ["Tired"],
    )


def test_a_pregen_that_both_have_seated_is_offered_as_the_same_one():
    player, gm = Table("fu", "october-jones"), Table("fu", "october-jones")
    link = player.share("character", "October")["link"]
    assert choices(gm.offer(link)) == ["Update October Jones", "Add as a copy"]
    gm.take(link)
    assert len(gm.view["cast"]) == 1


def test_an_update_with_lost_dice_moves_the_scenes_count():
    player, gm = Table("basra", "idris"), in_scene()
    hurt(player, "Idris", "wisdom", "cunning")
    gm.take(player.share("character", "Idris")["link"])
    assert meter(gm, "Lost dice") == 2


def test_the_gm_is_warned_of_a_newcomer_who_breaks_the_creation_rules():
    player, gm = Table("basra", "idris"), Table("basra")
    assert gm.offer(player.share("character", "Idris")["link"])["warnings"] == []
    parcel = json.loads(player.share("character", "Idris")["file"])
    parcel["data"] |= {"begun": True}
    parcel["data"]["values"]["cunning"] += 2
    assert "breaks a creation rule" in gm.offer(json.dumps(parcel))["warnings"][0]


def test_a_character_whose_name_is_null_is_nameless():
    parcel = json.loads(Table("fu", "jimmy-sweet").share("character", "Jimmy")["file"])
    parcel["data"]["values"]["name"] = None
    assert Table("fu").offer(json.dumps(parcel))["title"] == "Nameless"
