import json
import random

import pytest

from playaid_engine import Refusal, limits
from tests.support.groups import seat, tell, titles
from tests.support.players import SECRET
from tests.support.sites import REPOSITORY
from tests.support.table import Table, game
from tests.support.voyage import FIGHTER, MAGE, basra, in_scene, standing


@pytest.fixture
def fu():
    gm = Table("fu", "october-jones", "jimmy-sweet", "harvey-reed")
    gm.act("start_scene")
    for name in ("October", "Jimmy"):
        gm.edit(name, points=2)
    return gm, *seat(gm, "October", "Jimmy")


def labels(offer):
    return [choice["label"] for choice in offer["choices"]]


def test_a_post_brings_the_same_dice_with_their_cost_and_twice_changes_nothing(fu):
    gm, october, _jimmy = fu
    (rolled,) = october.act("beat_the_odds", "October", bought=1)
    post = october.send("markdown")
    assert labels(gm.offer(post)) == ["Take 1 move"]
    gm.take(post)
    assert gm.view["log"][0]["tellings"] == [rolled | {"remote": True}]
    assert gm.value("October", "points") == 1
    assert labels(gm.offer(post)) == []


def test_several_posts_are_taken_at_once_in_any_order(fu):
    gm, october, jimmy = fu
    thread = []
    for player, note in ((october, "one"), (jimmy, "two"), (october, "three")):
        player.act("write_note", note=note)
        thread.append(player.send("bbcode"))
    gm.take("\n\nSomeone wrote:\n".join([gm.send(), *reversed(thread)]))
    notes = [entry["tellings"][0].get("text") for entry in gm.view["log"][:3]]
    assert notes == ["two", "three", "one"]


def test_a_post_tells_only_what_is_new_and_carries_what_was_lost(fu):
    gm, october, _jimmy = fu
    for note in ("Lost words", "New words"):
        october.act("write_note", note=note)
        post = october.send()
    assert ("Lost words" in post, "New words" in post, october.send()) == (False, True, post)
    assert labels(gm.offer(post)) == ["Take 2 moves"]


def test_a_broken_link_among_several_is_told_of_and_too_many_are_refused(fu):
    gm, october, jimmy = fu
    for player in (october, jimmy):
        player.act("write_note", note="Hello")
    assert "not read: 1" in gm.offer(october.send()[:-30] + "!\n" + jimmy.send())["warnings"][0]
    with pytest.raises(Refusal, match="at most 50 posts"):
        gm.offer(jimmy.send() * (limits.LINKS + 1))


@pytest.mark.parametrize(("choice", "dice"), [("Drop", []), ("Apply", [6])])
def test_a_move_that_no_longer_stands_is_named_then_dropped_or_applied(fu, choice, dice):
    gm, october, _jimmy = fu
    october.act("beat_the_odds", "October", faces="6 1 1", bought=2)
    october.act("write_note", note="And then")
    gm.edit("October", points=0)
    post = october.send()
    assert "Can no longer stand: October Jones rolls" in gm.offer(post)["warnings"][0]
    gm.take(post, choice)
    assert [die["face"] for die in gm.view["log"][0]["tellings"][0].get("dice", [])] == dice
    gm.take(post)
    tell(gm, october)
    assert october.view["seat"]["unconfirmed"] == 0
    assert sum(entry["struck"] for entry in october.view["log"]) == (choice == "Drop")


def test_a_status_keeps_unsent_moves_writing_and_the_log(fu):
    gm, october, _jimmy = fu
    october.act("beat_the_odds", "October", bought=1)
    october.edit("October", notes="Mine", conditions=["Tired"])
    gm.act("award", who=gm.id("October"))
    gm.edit("October", conditions=["Angry"])
    tell(gm, october)
    kept = [october.value("October", key) for key in ("points", "notes", "conditions")]
    assert kept == [2, "Mine", ["Tired", "Angry"]]
    assert titles(october)[1].startswith("October Jones rolls")
    gm.take(october.send())
    assert [gm.value("October", key) for key in ("points", "notes", "conditions")] == kept


def test_writing_that_the_gm_drops_stays_in_the_players_log(fu):
    gm, october, _jimmy = fu
    october.edit("October", notes="A long story")
    gm.act("free_seat", "October")
    post = october.send()
    assert "not your character" in gm.offer(post)["warnings"][0]
    gm.take(post, "Drop")
    tell(gm, october)
    assert october.view["log"][0]["tellings"][0]["text"] == "A long story"


def test_a_character_that_the_gm_deletes_is_set_aside_for_its_player(fu):
    gm, october, _jimmy = fu
    gm.act("delete", "October")
    tell(gm, october)
    (kept,) = [text for key, text in october.stored.items() if key.startswith("aside/left/")]
    assert october.offer(kept)["title"] == "October Jones"


def test_what_the_gm_undoes_leaves_the_players_log(fu):
    gm, october, _jimmy = fu
    gm.act("write_note", note="Wrong")
    tell(gm, october)
    gm.undo()
    tell(gm, october)
    assert titles(october) == titles(gm)


def test_an_older_status_asks_first(fu):
    gm, october, _jimmy = fu
    older = gm.send()
    gm.act("end_scene")
    tell(gm, october)
    assert not october.offer(older)["at_once"]
    assert october.offer(gm.send() + older)["at_once"]


def test_a_status_says_who_has_yet_to_move(fu):
    gm, october, jimmy = fu
    gm.act("write_note", note="What do you do?")
    october.act("write_note", note="I run.")
    gm.take(october.send())
    assert "Waiting for: Jimmy Sweet\n" in tell(gm, jimmy)
    assert jimmy.view["seat"]["waiting"] == ["Jimmy Sweet"]


def test_joining_brings_a_players_own_work_and_leaves_their_own_table_alone():
    gm, home = Table("fu", "october-jones"), Table("fu", "october-jones", "jimmy-sweet")
    home.edit("October", notes="Mine", points=3)
    gm.edit("October", conditions=["Angry"])
    before, status = dict(home.stored), gm.send()
    assert labels(home.offer(status))[:2] == ["Play October Jones", "Join with Jimmy Sweet"]
    gm.take(home.take(status).send())
    values = [gm.value("October", key) for key in ("notes", "points", "conditions")]
    assert (values, len(gm.view["cast"]), home.stored) == (["Mine", 3, ["Angry"]], 1, before)


def test_a_lone_rolls_link_goes_into_the_ledger_with_its_cost():
    gm, lone = Table("fu", "october-jones"), Table("fu", "october-jones")
    for table in (gm, lone):
        table.edit("October", points=2)
    (rolled,) = lone.act("beat_the_odds", "October", bought=1)
    gm.take(lone.share("entry", lone.last)["posts"][0])
    assert (gm.view["log"][0]["tellings"][0]["dice"], gm.value("October", "points")) == (
        rolled["dice"],
        1,
    )


def test_only_the_ledger_announces_that_a_scene_is_lost():
    gm = in_scene(limit=1)
    (mage,) = seat(gm, MAGE)
    mage.act("penalty_roll", MAGE, faces="3 3", dice=2)
    post = mage.send()
    assert "scene is lost" not in post
    gm.take(post)
    assert standing(gm) == "Lost"


def test_a_forged_post_cannot_make_the_gms_moves_or_name_a_secret():
    gm = Table("you", "owen")
    gm.act("add_extra", name=SECRET)
    (owen,) = seat(gm, "Owen")
    owen.act("contest", "Owen", rival="")
    for forged in ({"move": "clear_table", "target": ""}, {"inputs": {"rival": gm.id(SECRET)}}):
        parcel = json.loads(owen.share("status")["file"])
        parcel["data"]["moves"][0] |= forged
        gm.take(json.dumps(parcel), -1)
        assert SECRET not in gm.send() and gm.panel(SECRET)
        gm.undo()


@pytest.mark.parametrize("forgery", [{"state": {"lost": [1]}}, {"id": "the secret one"}])
def test_a_forged_newcomer_can_be_dropped_and_learns_nothing(forgery):
    id = "basra" if "state" in forgery else "you"
    gm, home = Table(id), Table(id, next(iter(game(id).characters)))
    if id == "you":
        gm.act("add_extra", name=SECRET)
        forgery = {"id": gm.id(SECRET)}
    parcel = json.loads(home.take(gm.send()).share("status")["file"])
    parcel["data"]["moves"][0]["inputs"]["character"] |= forgery
    assert labels(gm.offer(json.dumps(parcel))) == ["Drop it"]
    gm.take(json.dumps(parcel))
    assert SECRET not in json.dumps(gm.share("log"))


def test_the_thread_alone_brings_a_lost_game_back_with_the_adventures_notes(fu):
    gm, october, _jimmy = fu
    october.act("write_note", note="Taken before")
    early = october.send()
    gm.take(early)
    again = Table("fu").take(tell(gm, october), "Restore")
    assert again.view["panels"] == gm.view["panels"]
    assert any(panel["note"] for panel in again.view["panels"])
    assert labels(again.offer(early)) == []
    october.act("write_note", note="After")
    again.take(october.send())
    tell(again, october)
    assert october.view["seat"]["unconfirmed"] == 0


def test_a_status_from_before_errata_opens_and_says_so(fu):
    gm, october, _jimmy = fu
    status, data = gm.send(), gm.data
    data["adventures"] = {}
    offer = october.reopened(data).offer(status)
    assert "The game has changed" in offer["warnings"][0]


@pytest.mark.parametrize("id", ["fu", "basra", "you", "dungeon"])
def test_a_whole_partys_status_is_one_post_on_discord(id):
    gm = Table(id, *list(game(id).characters)[:4])
    for move in ("begin_adventure", "open_scene") if id == "basra" else ("start_scene",):
        gm.act(move)
    seat(gm, *(hero["title"] for hero in gm.view["cast"] if not hero["secret"]))
    (post,) = gm.share("status", style="markdown")["posts"]
    assert len(post) <= 2000
    assert Table(id).take(post, "Restore").view["cast"][0]["facts"] == gm.view["cast"][0]["facts"]


def test_three_heroes_with_seventy_words_of_story_fit_discord():
    words = (REPOSITORY / "docs/basra/scenes.md").read_text("utf-8").split()
    words = [word for word in words if word.isalpha()]
    gm = in_scene(3)
    for number, hero in enumerate(gm.view["cast"]):
        gm.edit(hero["id"], background=" ".join(random.Random(number).sample(words, 70)))
    seat(gm, FIGHTER, MAGE)
    shared = gm.share("status", style="markdown")
    assert not shared["too_long"]
    assert "playaid=" in shared["posts"][-1]


def test_bbcode_splits_at_ten_thousand_characters():
    gm = basra()
    for _ in range(3):
        gm.act("write_note", note="word " * 1200)
    lengths = [len(post) for post in gm.share("log", style="bbcode")["posts"]]
    assert (len(lengths), max(lengths) <= 10_000) == (3, True)
