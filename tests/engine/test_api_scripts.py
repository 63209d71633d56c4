"""The requests that run a script: a GM's trial of the table, and an example to carry on from."""

import json
from dataclasses import asdict

import pytest

from playaid.runtime.games import game_files
from playaid_engine import Refusal, limits
from playaid_engine.api import Api
from playaid_engine.live.views import seat_view
from tests.support import duel
from tests.support.game_files import load, told
from tests.support.table import Table, ask


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    site = load(tmp_path_factory.mktemp("duel"), duel.GAME_FILES)
    assert told(site) == []
    return site.games["g"]


@pytest.fixture
def table(game, monkeypatch):
    monkeypatch.setattr(limits, "RUNS_AT_A_TABLE", 200)
    return Table(asdict(game), "ann")


def place(table, entry="rat", hidden=False):
    table.act("place:creature", entry=entry, hidden=hidden)


def tried(table, script="fight", moves=10**6):
    return table.ask("trial", script=script, moves=moves)["trial"]


def agrees(report, chance):
    """Twice the margin, which a fair trial misses once in ten thousand."""
    wins = report["figures"][0]
    return abs(wins["mean"] - chance) < 2 * wins["margin"] < 0.2


def test_only_a_gm_with_a_party_is_offered_a_trial_or_may_ask_for_one(table, game):
    assert "trials" not in Table(asdict(game)).view
    assert table.view["trials"] == [["ambush", "Ambush"], ["fight", "Try this fight"]]
    assert "trials" not in seat_view(table.session, "someone", {})
    player = Table(asdict(game)).take(table.send())
    assert player.view["cast"] and "trials" not in player.view
    with pytest.raises(Refusal, match="Only the GM"):
        tried(player)


def test_a_trial_goes_on_by_slices_to_the_limit_and_changes_nothing(table):
    place(table)
    before = table.session
    state = json.dumps(before.state)
    reply = table.ask("trial", script="fight", moves=40)
    assert reply.keys() == {"trial"}
    assert 0 < reply["trial"]["runs"] < tried(table, moves=40)["runs"] < 40
    report = tried(table)
    assert (report["runs"], report["over"], report["obstacle"]) == (200, True, "")
    assert agrees(report, duel.AGAINST_ONE)
    assert report["method"] == "Nobody runs. Real players choose better."
    assert table.session is before and json.dumps(before.state) == state


def test_it_starts_afresh_for_a_changed_table_and_counts_in_what_is_hidden(table):
    place(table)
    tried(table)
    place(table, hidden=True)
    assert tried(table, moves=40)["runs"] < 40
    report = tried(table)
    assert agrees(report, duel.AGAINST_TWO)
    assert "hidden" in report["method"]
    assert tried(table, "ambush", moves=40)["runs"] < 40


def test_with_nothing_to_fight_there_are_no_figures(table):
    assert tried(table, moves=5) is None
    report = tried(table)
    assert (report["figures"], report["over"]) == ([], True)
    assert report["obstacle"].startswith("There is nothing to try")


def test_a_stalemate_is_told_without_the_scripts_keys(table, monkeypatch):
    monkeypatch.setattr(limits, "SCRIPT_ROUNDS", 20)
    place(table, "ghost")
    report = tried(table)
    assert (report["figures"], report["over"]) == ([], True)
    assert report["obstacle"] == "It stopped at a stalemate: played this way, it may never end."


def test_a_script_that_brings_its_own_foe_is_tried_once_the_catalogue_has_come(table, game):
    files, api = json.loads(json.dumps(game_files(game, ""))), Api()
    ask(api, "load", **files["games/g.json"])
    ask(api, "open", game="g", stored=table.stored, revision="r", seed="r")
    request = {"game": "g", "revision": "r", "script": "ambush", "moves": 10**6}
    assert json.loads(api.handle(json.dumps({"op": "trial", **request}))) == {"needs": "creature"}
    ask(api, "entries", game="g", kind="creature", entries=files["games/g/creature.json"])
    assert agrees(ask(api, "trial", **request)["trial"], duel.AGAINST_ONE)


def carried_on(table, script, seed):
    reply = ask(table.api, "example", game="g", script=script, name="Cellar", seed=seed)
    return Table(table.data, stored=reply["fresh"]), reply["place"]


def test_an_example_becomes_another_table_with_its_log_and_ids_of_its_own(table, game):
    script, own = asdict(game.scripts["cellar"]), table.session
    (first, place), (second, _) = (carried_on(table, script, it * 32) for it in "ab")
    assert table.session is own
    assert (first.session.about.name, first.mending) == ("Cellar", {})
    assert place == {"tab": "table", "character": first.id("Bo")}
    assert first.id("Bo") != second.id("Bo")
    assert len(first.session.look().holders("creature")) == 1
    first.undo()
    assert len(first.session.look().holders("creature")) == 2


def test_a_lone_hero_lands_on_the_sheet_and_a_broken_example_is_refused(table):
    lone = {"cast": {"ann": {"character": "ann"}}}
    opened, place = carried_on(table, lone, "a")
    assert place == {"tab": "sheet", "character": opened.id("Ann")}
    with pytest.raises(Refusal, match="does not fit this game"):
        carried_on(table, lone | {"steps": [{"expect": "ann.might == 9"}]}, "a")
