"""The backups that two devices downloaded in format 2 open whole, with all that was set aside."""

import pytest

from playaid_engine.api import Api
from tests.released.reading import read_table
from tests.released.samples import FORMAT_2, SIX_GAMES, Evening, frozen_game
from tests.support.table import Table, ask

HARVEY = {"Harvey Reed": "Harvey threw the fight in Lisbon."}
PRIVATE_NOTES = {
    "gm": [
        {"Hessa Limpet": "Hessa has been below before.", "Wick Tolliver": ""},
        HARVEY | {"Tennessee Smith": ""},
        {"Jimmy Sweet": "Jimmy can read the map."},
    ],
    "player": [
        {"Wren": "Wren is not her name."},
        {"Jimmy Sweet": "Jimmy owes the cook a shilling."},
    ],
}


def unpacked(text):
    return ask(Api(), "unpack", text=text)["data"]


def backup(device):
    return unpacked((FORMAT_2 / f"devices/{device}-backup.json").read_text("utf-8"))


def tables(records):
    stored = {}
    for key, text in sorted(records.items()):
        table, _, rest = key.partition("/")
        stored.setdefault(table, {})[rest] = text
    return [
        Table(frozen_game(FORMAT_2, table.partition("~")[0]), stored=its)
        for table, its in stored.items()
        if table != "rolls"
    ]


def private_notes(table):
    notes = read_table(table)["private notes"]
    return {table.panel(hero)["title"]: note for hero, note in notes.items()}


def set_aside(records, why):
    (text,) = (text for key, text in records.items() if f"aside/{why}/" in key)
    return text


@pytest.mark.parametrize("device", PRIVATE_NOTES)
def test_a_backup_holds_its_tables_and_its_rolls(device):
    records = backup(device)
    opened = tables(records)
    assert [private_notes(table) for table in opened] == PRIVATE_NOTES[device]
    assert [key for table in opened for key in table.mending if "aside/" in key] == []
    rolls = [key.split("/")[1] for key in sorted(records) if key.startswith("rolls/")]
    assert rolls == ["dice", "fu", "fu"]


def test_a_deleted_table_a_replaced_one_and_a_damaged_record_are_still_set_aside():
    records = backup("gm")
    (deleted,) = tables(unpacked(set_aside(records, "deleted")))
    assert private_notes(deleted) == {"October Jones": "October never had a brother."}
    (replaced,) = tables(unpacked(set_aside(records, "replaced")))
    assert private_notes(replaced) == HARVEY
    assert replaced.value("Harvey", "notes").startswith("Written after the backup")
    assert set_aside(records, "damaged").endswith("Half a sente")


@pytest.mark.parametrize("id", SIX_GAMES)
def test_a_character_whom_the_gm_deleted_can_be_brought_back(id):
    evening = Evening(id)
    left = set_aside(evening.opened("by-post").stored, "left")
    assert "Barnaby is only here for the soup." in left
    assert Table(evening.data).take(left).view["cast"][0]["title"] == "Odd Barnaby"
