import json

import pytest

from playaid_engine import Refusal
from playaid_engine.api import Api
from tests.support.table import Table, ask, game_data


def test_a_seed_gives_the_same_roll_again_and_typed_dice_are_marked():
    api = Api()
    ask(api, "load", game=game_data("fu"), rules="")
    what = {"game": "fu", "check": "action", "inputs": {"bonus": 9}}
    first, again, other = (ask(api, "roll", **what, seed=seed) for seed in "aab")
    assert first == again != other
    typed = ask(api, "roll", **what | {"inputs": {"bonus": 1}}, seed="", faces="5 4")
    assert (typed["outcome"], typed["typed"], first.get("typed")) == ("Yes", True, None)


def test_a_move_on_a_stale_revision_is_not_made():
    table = Table("fu", "jimmy-sweet")
    stale = table.revision
    table.act("beat_the_odds", "Jimmy")
    reply = ask(table.api, "undo", game="fu", revision=stale, focus={}, seed="new")
    assert reply == {"unopened": True}
    assert len(table.look()["log"]) == 2


def test_a_refused_move_changes_nothing():
    table = Table("fu", "jimmy-sweet")
    before = table.session
    with pytest.raises(Refusal, match="takes 3 dice"):
        table.act("beat_the_odds", "Jimmy", faces="4", bought=2)
    assert table.session is before
    assert table.value("Jimmy", "points") == 2


@pytest.mark.parametrize("request_", ["", "[]", '{"op": "dance"}', '{"op": "roll"}'])
def test_a_malformed_request_is_answered_and_not_raised(request_):
    assert json.loads(Api().handle(request_)).keys() == {"fault"}
