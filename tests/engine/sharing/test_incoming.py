import json

import pytest

from playaid_engine import Refusal, limits
from tests.support.evenings import EVENINGS
from tests.support.table import GAMES, Table

AWKWARD = ("<b>Bold</b> 🎲 “é”\r\n\n\t\\ \x00 \ud83d &amp; " * 70)[:2000]


def choices(offer):
    return [choice["label"] for choice in offer["choices"]]


def tampered(table, change):
    parcel = json.loads(table.share("table")["file"])
    change(parcel["data"])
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
    assert gm.offer(link)["warning"].endswith("replaces this: Wisdom: 4 · Experience: 1")
    gm.take(link, choice=1)
    assert [hero["facts"]["Wisdom"] for hero in gm.view["cast"]] == [4, 5]
    gm.undo()
    gm.take(link)
    assert (len(gm.view["cast"]), gm.sheet("Idris")) == (1, player.sheet("Idris"))


@pytest.mark.parametrize("id", GAMES)
def test_restoring_ones_own_status_keeps_the_secrets_and_notes_held_here(id):
    table = EVENINGS[id]()
    state = table.session.state
    table.take(table.share("table")["link"])
    assert table.session.state == state


def test_a_table_is_never_replaced_silently_and_undo_brings_it_back():
    table, link = Table("basra", "harith"), EVENINGS["basra"]().share("table")["link"]
    before = table.view
    assert "replaces the party" in table.offer(link)["warning"]
    table.take(link)
    assert table.panel("Harith") is None
    table.undo()
    assert table.view == before


def test_another_games_link_is_refused():
    with pytest.raises(Refusal, match="belongs to another game"):
        Table("fu").offer(Table("you", "owen").share("character", "Owen")["link"])


def test_a_roll_is_not_offered_to_the_party():
    table = EVENINGS["you"]()
    with pytest.raises(Refusal, match="neither a character nor a table"):
        table.offer(table.share("entry", table.last)["link"])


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
        table.offer(tampered(table, lambda state: state["things"].update(card=crowd)))


def test_an_update_says_that_it_would_drop_dice_still_to_be_lost():
    player, gm = Table("basra", "idris"), Table("basra")
    link = player.share("character", "Idris")["link"]
    gm.take(link)
    gm.act("penalty_roll", "Idris", faces="2 3", dice=2)
    assert gm.offer(link)["warning"].endswith("replaces this: 2 lost dice still to assign")
