"""The saves of format 2 open whole and play on, and what they hid stays hidden."""

import json

import pytest

from tests.released.reading import private_note, read_table, without_hidden_numbers
from tests.released.samples import SIX_GAMES, Evening, undo_everything
from tests.support.live_table import LiveTable, request
from tests.support.table import Table

pytestmark = pytest.mark.parametrize("id", SIX_GAMES)


@pytest.mark.parametrize("save", Evening.SAVES)
def test_a_save_shows_as_it_did(id, save):
    evening = Evening(id)
    table = evening.opened(save)
    now, before = read_table(table), evening.shown(save)
    assert (table.aside("damaged"), table.reopened().mending) == ([], {})
    for id, panel in zip([it["id"] for it in table.view["cast"]], before["panels"], strict=False):
        panel["note"] = "" if id in table.notes else panel["note"]  # It is on the sheet alone.
    assert without_hidden_numbers(now["panels"]) == without_hidden_numbers(before["panels"])
    assert now["sheets"] == before["sheets"]
    assert now["private notes"] == before["private notes"]


def test_the_gms_log_reads_as_it_did_and_undoes_to_the_start(id):
    evening = Evening(id)
    table = evening.opened("gm")
    assert read_table(table)["log"] == evening.shown("gm")["log"]
    undo_everything(table)
    assert table.view["undo"] == ""
    assert read_table(table) == read_table(Table(evening.data))


def test_a_players_log_keeps_their_words_that_were_turned_down_or_not_yet_sent(id):
    table = Evening(id).opened("by-post")
    log = json.dumps(read_table(table)["log"])
    assert "Once a ferryman on the Ouse" in log
    assert "Wait for me at the gate." in log


@pytest.mark.parametrize("save", Evening.SAVES)
def test_a_save_opens_with_todays_data(id, save):
    evening = Evening(id)
    table, notes = Table(id, stored=evening.json(save)), evening.shown(save)["private notes"]
    assert (table.aside("damaged"), table.panel("trouble")) == ([], None)
    for hero, note in notes.items():
        sheet = table.sheet(hero)
        assert (sheet["id"], private_note(table, hero), sheet["leftovers"]) == (hero, note, [])


def test_the_move_that_was_due_can_be_made(id):
    evening = Evening(id)
    table, due = evening.opened("gm", LiveTable), evening.facts["next move"]
    move = {"action": due["action"], "faces": due["faces"]}
    if due["seat"]:
        assert table.refusal(due["seat"], request("act", **move)) == ""
    else:
        table.advance("act", **move)
    told = table.view["log"][0]["tellings"][0]
    assert {part: told[part] for part in due["told"]} == due["told"]


def test_secrets_and_private_notes_reach_no_player(id):
    evening = Evening(id)
    gm, hero = evening.opened("gm", LiveTable), evening.characters["gm"]
    note = gm.notes[hero]
    secrets = [*evening.facts["secrets"], note.splitlines()[0]]
    known = json.dumps(read_table(gm))
    assert [words for words in secrets if words not in known] == []

    shares = [gm.share("status"), gm.share("character", hero), gm.share("log")]
    sent = json.dumps([*shares, gm.ask("live_status"), gm.seen("newcomer", log=1000)])
    assert [words for words in secrets if words in sent] == []
    assert note.splitlines()[0] not in json.dumps(gm.stored)


@pytest.mark.parametrize(("save", "whose"), [("by-post", "by post"), ("after-leaving", "live")])
def test_a_players_private_note_is_in_nothing_that_they_send(id, save, whose):
    evening = Evening(id)
    player, hero = evening.opened(save), evening.characters[whose]
    words = player.notes[hero].splitlines()[0]
    player.act("write_note", note="Good night.")
    sent = json.dumps([player.share("status"), player.share("character", hero)])
    assert "Good night." in sent
    assert words not in sent


@pytest.mark.parametrize("save", Evening.SAVES)
def test_a_migration_happens_once(id, save):
    table = Evening(id).opened(save)
    again = table.reopened()
    assert (bool(table.notes), again.mending, again.notes) == (True, {}, {})
    assert (again.session.state, again.session.log) == (table.session.state, table.session.log)


def test_what_the_gm_wrote_before_is_kept_like_what_they_write_now(id):
    gm = Evening(id).opened("gm")
    claims = [
        json.loads(text)["data"] for key, text in gm.stored.items() if key.startswith("words/")
    ]
    edits = [it["inputs"] for it in gm.session.log if it["move"] == "edit" and "by" not in it]
    assert claims
    assert {claim["key"] for claim in claims} <= {edit["key"] for edit in edits}
