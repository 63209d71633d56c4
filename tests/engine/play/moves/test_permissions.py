import json

import pytest

from playaid_engine import Refusal
from tests.support.evenings import EVENINGS
from tests.support.groups import seat, tell
from tests.support.players import SECRET
from tests.support.table import GAMES, Table, every_offer
from tests.support.voyage import FIGHTER, MAGE, ROGUE, in_scene, win


@pytest.fixture
def fu():
    gm = Table("fu", "october-jones", "jimmy-sweet")
    gm.act("start_scene")
    return gm, *seat(gm, "October", "Jimmy")


@pytest.mark.parametrize(
    ("move", "on", "inputs", "why"),
    [
        ("beat_the_odds", "Jimmy", {}, "Jimmy Sweet is not your character"),
        ("edit", "Jimmy", {"key": "notes", "value": "Mine"}, "not your character"),
        ("count", "Jimmy", {"key": "points", "by": -1}, "not your character"),
        ("delete", "Jimmy", {}, "not your character"),
        ("take_seat", "Jimmy", {}, "already has a player"),
        ("end_scene", "", {}, "Only the GM"),
        ("clear_table", "", {}, "Only the GM"),
        ("setting", "", {"key": "matching", "value": True}, "Only the GM"),
        ("count", "October", {"key": "points", "by": "lots"}, "damaged"),
        ("edit", "October", {"key": "notes", "value": "", "as": "gm"}, "damaged"),
    ],
)
def test_a_move_from_the_wrong_seat_or_with_odd_inputs_is_refused(fu, move, on, inputs, why):
    _gm, october, _jimmy = fu
    with pytest.raises(Refusal, match=why):
        october.act(move, on, **inputs)


def test_a_player_sees_their_sheet_the_scene_and_none_of_the_gms_buttons(fu):
    gm, october, _jimmy = fu
    view = october.look(character=october.id("Jimmy"))
    assert view["sheet"]["id"] == gm.id("October")
    assert october.panel("scene")["lines"] == gm.panel("scene")["lines"] != []
    others = {it["move"] for it in every_offer(view) if it["target"] != gm.id("October")}
    assert others == {"award", "roll_any", "roll_on_table", "write_note"}
    assert (view["settings"], october.panel("Jimmy")["tracked"]) == ([], [])


def test_a_player_undoes_only_their_own_move_and_only_until_it_is_sent(fu):
    _gm, october, _jimmy = fu
    with pytest.raises(Refusal, match="only your own last move"):
        october.undo()
    october.act("beat_the_odds", "October")
    october.undo()
    october.act("beat_the_odds", "October")
    october.send()
    with pytest.raises(Refusal, match="until you have sent it"):
        october.undo()


def test_the_log_says_who_did_it(fu):
    gm, october, _jimmy = fu
    october.act("award", who=october.id("Jimmy"))
    gm.take(october.send())
    assert gm.view["log"][0]["by"] == "October Jones"


@pytest.mark.parametrize("id", GAMES)
def test_no_form_of_a_player_knows_a_secret(id):
    gm = EVENINGS[id]()
    (player,) = seat(gm, gm.view["cast"][0]["title"])
    assert SECRET in json.dumps(gm.look(every_form=True, log=99))
    assert SECRET not in json.dumps([player.look(every_form=True, log=99), player.stored])


def test_in_basra_the_narrator_sets_the_trait_and_each_player_votes():
    gm = in_scene(3)
    fighter, mage, rogue = seat(gm, FIGHTER, MAGE, ROGUE)
    assert mage.view["seat"]["waiting"] == [gm.panel(FIGHTER)["title"]]
    with pytest.raises(Refusal, match="another player's"):
        mage.act("narrate", device="Fog")
    fighter.act("narrate", bearer=fighter.id(ROGUE), trait="Seasick", device="Fog")
    gm.take(fighter.send())
    assert "Seasick" in json.dumps(gm.panel("scene"))
    win(gm)
    tell(gm, fighter, mage, rogue)
    for player, name in ((fighter, FIGHTER), (mage, MAGE)):
        player.act("cast_vote", name, best=gm.id(ROGUE))
    gm.take(fighter.send() + mage.send())
    assert f"Waiting for: {gm.panel(ROGUE)['title']}\n" in gm.send()


def test_a_move_in_data_says_who_may_make_it():
    data = Table("dungeon").data
    for by in ("owner", "anyone", "gm"):
        data["moves"][f"by_{by}"] = {"name": by, "on": ["character"], "by": by}
    gm = Table(data, *list(data["characters"])[:2])
    mine, other = (hero["title"] for hero in gm.view["cast"])
    (player,) = seat(gm, mine)
    offered = [[it for it in player.moves(name) if it.startswith("by_")] for name in (mine, other)]
    assert offered == [["by_owner", "by_anyone"], ["by_anyone"]]
