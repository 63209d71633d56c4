"""The posts, statuses, links and files of format 2 are taken as they were meant to be."""

import pytest

from tests.released.reading import read_sheet, read_table
from tests.released.samples import SIX_GAMES, Evening
from tests.support.table import Table, inbox

pytestmark = pytest.mark.parametrize("id", SIX_GAMES)
STATUSES = ("status.txt", "status.json")


def newest_note(table):
    return table.view["log"][0]["tellings"][0]["text"]


def test_the_gm_takes_a_players_post_once(id):
    evening = Evening(id)
    gm, post, hero = evening.opened("gm"), evening.text("post.txt"), evening.characters["by post"]
    assert read_sheet(gm.sheet(hero)) != evening.facts["sheet after the post"]
    gm.take(post, "Take")
    assert read_sheet(gm.sheet(hero)) == evening.facts["sheet after the post"]
    assert gm.offer(post)["choices"] == []


@pytest.mark.parametrize("status", STATUSES)
def test_a_player_follows_the_status_and_sends_the_moves_that_waited(id, status):
    evening = Evening(id)
    gm, player = evening.opened("gm"), evening.opened("by-post")
    assert player.offer(evening.text(status))["at_once"]
    player.take(evening.text(status))
    assert "We stop here for tonight." in str(read_table(player)["log"])
    assert player.view["seat"]["unsent"] == 2

    gm.take(player.send(), "Take")
    assert gm.view["log"][1]["tellings"][0]["text"] == "Wait for me at the gate."
    player.take(gm.send())
    now = read_table(player)
    assert player.view["seat"]["unconfirmed"] == 0
    assert now["sheets"] == {evening.characters["by post"]: evening.facts["sheet after the post"]}
    assert now["private notes"] == evening.shown("by-post")["private notes"]


@pytest.mark.parametrize("status", STATUSES)
def test_the_status_seats_a_newcomer(id, status):
    evening = Evening(id)
    gm, hero = evening.opened("gm"), evening.characters["free"]
    name = gm.panel(hero)["title"]
    newcomer = Table(evening.data).take(evening.text(status), f"Play {name}")
    assert read_table(newcomer)["sheets"] == {hero: evening.shown("gm")["sheets"][hero]}
    gm.take(newcomer.send(), "Take")
    assert gm.view["log"][0]["by"] == name


def test_a_live_seat_leaves_with_its_kept_status_and_goes_on_by_post(id):
    evening = Evening(id)
    seat = evening.json("live-seat")
    player = Table(evening.data, stored=inbox(seat["seat"], seat["status"], format=2))
    now, before = read_table(player), evening.shown("after-leaving")
    assert now["panels"] == before["panels"]
    assert now["sheets"] == {evening.characters["live"]: read_sheet(seat["view"]["sheet"])}

    player.act("write_note", note="Home safe.")
    assert newest_note(evening.opened("gm").take(player.send(), "Take")) == "Home safe."


@pytest.mark.parametrize("file", ["character.txt", "character.json"])
def test_a_character_opens_whole(id, file):
    evening = Evening(id)
    table = Table(evening.data).take(evening.text(file))
    sheet = evening.shown("gm")["sheets"][evening.characters["gm"]]
    assert list(read_table(table)["sheets"].values()) == [sheet]


def test_a_rolls_link_tells_the_roll(id):
    evening = Evening(id)
    assert Table(evening.data).offer(evening.text("roll.txt"))["tellings"] == evening.facts["roll"]
