"""What format 1 wrote must open whole for good. Add samples for a new format; never edit these."""

import json
from dataclasses import asdict

import pytest

from playaid.data.loader import load_site
from playaid_engine.api import Api
from playaid_engine.sharing.parcels import unpack
from tests.released.reading import read_log
from tests.released.samples import FORMAT_1, frozen_game, undo_everything
from tests.support.table import GAMES, Table, ask, game_data

NOTES = "Owes Lumina <b>two</b> favours.\n🐒"


def sample(name):
    return (FORMAT_1 / name).read_text("utf-8")


def records(id):
    return json.loads(sample(f"records/{id}.json"))


def opened(id):
    return Table(id, stored=records(id))


def saved(id, kind):
    return [json.loads(text)["data"] for key, text in records(id).items() if key.startswith(kind)]


@pytest.mark.parametrize("id", GAMES)
def test_stored_records_open_whole_and_undo_to_the_start(id):
    table = opened(id)
    assert (table.aside("damaged"), table.panel("trouble")) == ([], None)
    names = [hero["values"]["name"] for hero in saved(id, "character/")]
    assert sorted(hero["title"] for hero in table.view["cast"]) == sorted(names)
    assert all(table.sheet(name)["leftovers"] == [] for name in names)
    told = [entry["cards"] for entry in saved(id, "log/") if entry["cards"]]
    assert [entry["tellings"] for entry in reversed(table.view["log"])] == told
    undo_everything(table)
    assert (table.view["cast"], table.view["undo"]) == ([], "")


def test_the_fu_table_plays_on_from_its_open_roll():
    table = opened("fu")
    assert table.act("reroll", "Tennessee", faces="6")[0]["outcome"] == "Yes, and, and"
    assert (table.value("Tennessee", "points"), table.value("Tennessee", "notes")) == (0, NOTES)
    assert table.value("Jimmy", "conditions") == ["Winded"]
    assert table.form("tick_obstacle", "Nazi Goons 1")["fields"][0]["value"] == ["Confused"]


def test_the_basra_table_keeps_its_ledger_and_its_veto_can_be_vetoed():
    table = opened("basra")
    assert table.panel("scene")["meters"] == {"Success points": [2, 4], "Lost dice": [3, 5]}
    veto = next(entry for entry in table.view["log"] if "quote" in entry["tellings"][0])
    table.act("veto", veto["id"])
    assert table.panel("scene")["meters"] == {"Success points": [3, 4], "Lost dice": [3, 5]}
    assert "assign_loss" in table.moves("Nuzha")


def test_the_you_table_is_still_in_its_fight():
    table = opened("you")
    assert table.panel("Owen")["facts"] == {"Body": "5 of 6", "Mind": 5, "Charm": 5}
    table.act("end_fight")
    assert table.panel("Owen")["facts"]["Body"] == 6


@pytest.mark.parametrize("name", ["character.json", "links/character.txt"])
def test_a_character(name):
    table = Table("fu")
    table.take(sample(name))
    assert table.sheet("Tennessee") == opened("fu").sheet("Tennessee")


@pytest.mark.parametrize("name", ["table.json", "links/table.txt"])
def test_a_table(name):
    table = Table("basra")
    table.take(sample(name))
    original = opened("basra")
    for name in ("Zumurrud", "Idris", "Nuzha", "scene", "Pearls", "Potion"):
        for part in ("title", "lines", "facts", "meters", "offers"):
            assert table.panel(name)[part] == original.panel(name)[part]


def test_a_roll():
    (card,) = unpack(sample("links/roll.txt"))["data"]
    assert (card["title"], card["outcome"]) == ("Owen checks Body", "Success")
    assert card["dice"] == [{"face": 6, "die": "d10"}]


@pytest.mark.parametrize(("id", "first"), [("fu", "Tennessee Smith"), ("you", "Owen")])
def test_a_backup(id, first):
    api = Api()
    held = ask(api, "unpack", text=sample("backup.json"))["data"]
    assert {key.partition("/")[0] for key in held} == {*GAMES, "rolls"}
    stored = {k.partition("/")[2]: text for k, text in held.items() if k.startswith(f"{id}/")}
    assert stored == records(id)
    ask(api, "load", game=game_data(id), rules="")
    own = {key: text for key, text in held.items() if key.startswith(f"{id}/")}
    plan = ask(api, "restore", game=id, backup=own, device={}, seed="s", beside=False)
    assert [(it["characters"][0], it["entries"]) for it in plan["tables"]] == [
        (first, len(saved(id, "log/")))
    ]
    assert plan["writes"] == {id: stored}


def test_data_folders_load_and_play_with_a_system_or_their_own_rules():
    site = load_site(FORMAT_1)
    assert site.problems == []
    voyage = Table(asdict(site.games["basra"]), stored=records("basra"))
    assert voyage.panel("scene")["title"] == "The Customs House"
    assert voyage.act("stat_roll", "Idris", faces="6 1 1")[0]["outcome"] == "Amazing"
    divers = Table(asdict(site.games["pearls"]), "marisol", rules=site.rules["pearls"])
    divers.act("roll_dive", "Marisol", faces="5 1")
    divers.act("surface", "Marisol")
    assert divers.panel("boat")["meters"] == {"Haul": [1, 12]}


@pytest.mark.parametrize("id", GAMES)
def test_a_long_evening_shows_as_it_did_and_undoes_to_the_start(id):
    stored, shown = (json.loads(sample(f"long/{id}{part}.json")) for part in ("", "-shown"))
    table = Table(frozen_game(FORMAT_1, id), stored=stored)
    view = table.look(log=1000)
    assert table.aside("damaged") == []
    for before, now in zip(shown["panels"], view["cast"] + view["panels"], strict=True):
        assert {part: now[part] for part in before} == before
    for hero, values in shown["sheets"].items():
        assert {field["key"]: field["value"] for field in table.sheet(hero)["fields"]} == values
    assert read_log(view) == shown["log"]
    undo_everything(table)
    assert (table.view["cast"], table.view["undo"]) == ([], "")
    assert not any(table.session.state["things"].values())
