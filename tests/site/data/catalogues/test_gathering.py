"""Entries in YAML, in CSV and on pages, with what they bring."""

from dataclasses import asdict

import pytest

from playaid.data.catalogues.from_csv import sheet_entries
from playaid.data.files.nodes import Node
from playaid_engine.game.model import Field
from tests.support.game_files import load, told
from tests.support.table import Table, every_offer
from tests.support.written import carried

GAME = """\
name: G
sheet:
  name: {}
  calling: {type: choice, of: calling}
  pack: {type: list, of: item}
kinds:
  calling: {}
  item: {fields: {damage: {type: dice}}, entries: {axe: {damage: d8}, rope: {}}}
  creature:
    fields:
      hp: {type: track, label: Hit points}
      armour: {type: number, default: 1}
      gear: {type: list, of: item}
"""
RAT = {"name": "Cellar Rat", "hp": "3", "gear": ["axe", "rope"], "text": "Bites, hard.\n\nRuns."}
CSV = "catalogues/creature.csv"


def loaded(root, files):
    for name in [name for name in files if name.endswith(".md")]:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(files[name])
    return load(root, {"game.yml": GAME} | {k: v for k, v in files.items() if k[-3:] != ".md"})


def game_of(root, files):
    site = loaded(root, files)
    assert told(site) == []
    return site.games["g"]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (CSV, 'NAME,Hit Points,armour,Gear,text\nCellar Rat,3,,axe; Rope,"Bites, hard.\n\nRuns."'),
        (CSV, 'name;hp;gear;text;;\r\nCellar Rat;3;"axe;Rope;";"Bites, hard.\n\nRuns.";;\r\n;;;'),
        (
            CSV,
            "Beasts, 2nd draft\n\n_To do;Name;hp;gear;text\n"
            'Art;Cellar\xa0Rat;3;"axe;Rope";"Bites, hard.\n\nRuns."',
        ),
        (
            "catalogues/Creature.yml",
            "cellar-rat:\n  Name: Cellar Rat\n  Hit points: 3\n  armour:\n  gear: [axe, Rope]\n"
            '  text: "Bites, hard.\\n\\nRuns."',
        ),
    ],
)
def test_each_way_of_writing_an_entry_gives_the_same(tmp_path, file, text):
    assert game_of(tmp_path, {file: text}).kinds["creature"].entries == {"cellar-rat": RAT}


def test_an_id_is_given_or_made_of_the_name(tmp_path):
    game = game_of(tmp_path, {CSV: "id,name\nold,New Name\n,Thief's Cat\n,Туман"})
    assert list(game.kinds["creature"].entries) == ["old", "thiefs-cat", "туман"]


@pytest.mark.parametrize(
    ("last", "ids", "note"),
    [
        (",Total,9,3", [], "'Total' is left out"),
        ("TOTALS:,,9,", [], "'TOTALS:' is left out"),
        (",Average,3.0,1", [], "'Average' is left out"),
        (",Gesamt,9,3", [], "'Gesamt' is left out"),
        (",Yhteensä,9,3", ["yhteensä"], "If it is a row of totals"),
        ("sum,Sum,2,1", ["sum"], None),
        (",Ogre,9,2", ["ogre"], None),
    ],
)
def test_a_row_of_totals_never_becomes_an_entry_in_silence(tmp_path, last, ids, note):
    site = loaded(tmp_path, {CSV: f"id,name,hp,armour\n,Rat,2,1\n,Bat,3,1\n,Cat,4,1\n{last}"})
    assert list(site.games["g"].kinds["creature"].entries) == ["rat", "bat", "cat", *ids]
    assert [(it.line, note in it.message) for it in site.notes] == [(5, True)] * bool(note)


def test_thousands_are_read_as_a_spreadsheet_shows_them(tmp_path):
    game = game_of(tmp_path, {CSV: 'name,hp,armour,text\nRat,"1,200",12\u202f000,"1,200"'})
    (rat,) = game.kinds["creature"].entries.values()
    assert (rat["hp"], rat["armour"], rat["text"]) == ("1200", "12000", "1,200")


def test_a_page_is_an_entry(tmp_path):
    page = "---\nkind: creature\nhp: 3\nhide: [toc]\npicture: rat.png\n---\n# A rat\n"
    site = loaded(tmp_path, {"docs/beasts/Cellar Rat.md": page})
    assert site.games["g"].kinds["creature"].entries == {
        "cellar-rat": {
            "name": "A rat",
            "hp": "3",
            "picture": "../../docs/beasts/rat.png",
            "page": "beasts/Cellar Rat.md",
        }
    }
    assert [(it.file, it.line) for it in site.mentions] == [("docs/beasts/Cellar Rat.md", 5)]


def test_a_game_without_kinds_leaves_a_pages_kind_alone(tmp_path):
    assert game_of(tmp_path, {"game.yml": "name: G", "docs/a.md": "---\nkind: essay\n---\n"})


CALLINGS = """\
thief:
  sheet: {loot: {type: counter}}
  moves:
    begin: {effects: [{gain: loot, by: 2}]}
    trick: {then: [{move: begin}]}
monk:
  sheet: {calm: {type: counter}}
  moves:
    begin: {effects: [{gain: calm, by: 3}]}
    trick: {}
    bow: {after: trick}
"""
MOVES = """\
answer:
  asks: {chosen: {type: choice, of: calling}}
  effects: [{set: calling, entry: chosen}]
boast: {after: trick}
"""


def test_an_entry_brings_fields_and_moves_under_words_that_others_use_too(tmp_path):
    files = {"catalogues/calling.yml": CALLINGS, "moves.yml": MOVES}
    files["catalogues/creature.yml"] = "rat: {moves: {bite: {roll: d4}}}"
    game = game_of(tmp_path, files | {"game.yml": f"{GAME}steps: [answer, begin]"})
    assert (game.sheet["loot"].needs, game.sheet["calm"].needs) == ("calling/thief", "calling/monk")
    assert game.steps == ["answer", "calling/thief/begin", "calling/monk/begin"]
    assert game.moves["boast"].after == ["calling/thief/trick", "calling/monk/trick"]
    assert game.moves["calling/monk/bow"].after == ["calling/monk/trick"]
    assert game.moves["calling/thief/trick"].then == [{"move": "calling/thief/begin"}]
    bite = game.moves["creature/rat/bite"]
    assert (bite.name, bite.on, bite.needs) == ("Bite", "creature", "creature/rat")


def test_a_things_own_move_is_not_offered_by_its_neighbours_in_the_pack(tmp_path):
    files = {
        "catalogues/item.yml": "lamp: {moves: {light: {on: item}}}",
        "characters.yml": "ada: {name: Ada, pack: [lamp, rope]}",
    }
    table = Table(asdict(game_of(tmp_path, files)), "ada")
    pack = carried(table, "Ada", "pack")
    offered = {name: [offer["label"] for offer in every_offer(it)] for name, it in pack.items()}
    assert [name for name, labels in offered.items() if "Light" in labels] == ["Lamp"]


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        (CSV, "name,hp\nRat,3\n\nBat,many", 4, "whole number"),
        (CSV, "name;hp\nRat;0,250", 2, "whole number"),
        (CSV, "name,armor\nRat,3\nBat,2", 1, "Did you mean 'armour'?"),
        (CSV, "name,Armour (worn)\nRat,3", 1, "Did you mean 'armour'?"),
        (CSV, "name,Hit ponts\nRat,3", 1, "Did you mean 'hp'?"),
        (CSV, "name,hp\nRat,1.000", 2, "whole number"),
        (CSV, "name,hp\nRat,15.5", 2, "whole number"),
        (CSV, "name,hp,Hit points\nRat,3,3", 1, "Two columns"),
        (CSV, "name,text\nRat,Bites, hard", 2, "'hard' stands under no heading"),
        (CSV, "name,hp\nRat,3\nrat,4", 3, "already at site_data/g/catalogues/creature.csv:2"),
        (CSV, "name,hp\n,3", 2, "needs a name"),
        (CSV, "hp\n3", 1, "'name' or 'id'"),
        (CSV, "name,gear\nRat,ax", 2, "Did you mean 'axe'?"),
        (CSV, 'name,text\nRat,"Bites\nBat,Flies', 2, "never closed"),
        ("catalogues/creatures.csv", "name\nRat", 1, "Did you mean 'creature'?"),
        ("catalogues/item.yml", "lamp: {}\naxe: {}", 2, "already at site_data/g/game.yml:8"),
        ("catalogues/item.yml", "- name: Lamp", 1, "an id"),
        ("catalogues/item.yml", "lamp: Lamp", 1, "takes a mapping"),
        ("catalogues/item.yml", "lamp:\n  name: Lamp\n  damge: d4", 3, "Did you mean 'damage'?"),
        ("catalogues/item.yml", "lamp:\n  page: lamp.md", 2, "no page"),
        ("catalogues/item.yml", "lamp:\n  sheet:\n    pack: {}", 3, "already at"),
        ("catalogues/item.yml", "lamp:\n  sheet:\n    oil: {formula: oyl}", 3, "not known"),
        ("catalogues/item.yml", "lamp:\n  moves:\n    light:\n      rol: d6", 4, "'roll'?"),
        ("catalogues/item.yml", "lamp:\n  moves:\n    light:\n      after: x", 4, "no move 'x'"),
        ("catalogues/item.yml", "lamp:\n  moves: [light]", 2, "takes a mapping"),
        ("catalogues/creature.yml", "rat:\n  sheet:\n    fleas: {}", 3, "No one can have"),
        ("moves.yml", "rest:\n  effects:\n    - gain: hp", 3, "hp"),
        ("docs/rat.md", "---\nkind: creatur\n---\n", 2, "Did you mean 'creature'?"),
        ("docs/rat.md", "---\nkind: creature\nhp: 2\narmor: 2\n---\n", 4, "'armour'?"),
        ("docs/rat.md", "---\nkind: creature\nhp: 2\nhp: 3\n---\n", 4, "already on line 3"),
    ],
)
def test_a_mistake_is_told_where_it_was_written(tmp_path, file, text, line, words):
    (problem,) = told(loaded(tmp_path, {file: text}))
    assert problem.startswith(f"{file}:{line}: ")
    assert words in problem


def test_words_that_a_pages_front_matter_loses_are_noted(tmp_path):
    site = loaded(tmp_path, {"docs/door.md": "---\nkind: item\nname: Door #B\n---\n"})
    assert [(it.file, it.line, '"Door #B"' in it.message) for it in site.notes] == [
        ("docs/door.md", 3, True)
    ]


@pytest.mark.parametrize(
    ("type", "cell", "value"),
    [
        ("number", "15.0", "15"),
        ("number", "-15,00", "-15"),
        ("track", "1,200.00", "1200"),
        ("counter", "1.200,00", "1200"),
        ("number", "1,000", "1000"),
        ("number", "2d8", "2d8"),
        ("text", "15.0", "15.0"),
        ("numbers", "3; 15.0;2d8", ["3", "15", "2d8"]),
    ],
)
def test_a_whole_number_is_read_however_a_spreadsheet_shows_it(type, cell, value):
    file = Node("item.csv", 1, f'name,size\nAxe,"{cell}"')
    [(_id, entry)] = sheet_entries(file, {"size": Field(type=type)}, [], [])
    assert entry.plain()["size"] == value


def test_a_column_that_is_no_field_is_left_out_with_a_note(tmp_path):
    site = loaded(tmp_path, {CSV: "Name,Remarks,HP,XP,_Art\nRat,Too weak?,3.0,10,rat.png"})
    assert site.games["g"].kinds["creature"].entries == {"rat": {"name": "Rat", "hp": "3"}}
    assert [(it.line, it.message.split()[0]) for it in site.notes] == [
        (1, "'Remarks'"),
        (1, "'XP'"),
    ]
