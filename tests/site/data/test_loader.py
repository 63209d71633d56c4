import pytest

from playaid.data.loader import load_site
from playaid_engine.game.model import Field
from tests.support.game_files import load, told

CHECK = """\
name: G
checks:
  luck:
    dice: {die: }
    outcomes:
      - {name: Yes, when: sum(die) > 3}
      - name: No
"""
RULES = "from playaid_engine import Rules\n\nrules = Rules()\n"
SHEET = "name: G\nsheet:\n  name:\n  gear: {type: list, suggest: gear}\n"


def test_a_folder_without_data_is_an_empty_site(tmp_path):
    site = load_site(tmp_path)
    assert (site.games, site.problems) == ({}, [])


def test_a_game_is_gathered_from_its_files(tmp_path):
    files = {
        "game.yml": SHEET + "tables:\n  inline: [a, b]\n",
        "characters.json": '{"ann": {"Name": "Ann", "gear": null}}',
        "adventures/trip.yaml": "name: Trip\nscenes: {start: {name: Start}}",
        "tables.yml": "gear: [Rope]",
        "tables/fog.CSV": "d4,Fog\n1-4,Thick",
        "rules.py": RULES.replace("\n", "\r\n"),
        "README.md": "Notes",
        "_draft.yml": "[",
    }
    site = load(tmp_path, files)
    game = site.games["g"]
    assert (site.problems, game.id, site.rules) == ([], "g", {"g": RULES})
    assert game.characters == {"ann": {"name": "Ann"}}
    assert game.adventures["trip"].scenes["start"].name == "Start"
    assert sorted(game.tables) == ["fog", "gear", "inline"]


def test_text_is_converted_by_the_type_expected(tmp_path):
    settings = "Settings:\n  hp: {Type: Number, MIN: −2, max: 010, label: No, trait: Yes, help: }\n"
    game = load(tmp_path, {"game.yml": CHECK + settings}).games["g"]
    assert [outcome.name for outcome in game.checks["luck"].outcomes] == ["Yes", "No"]
    assert game.settings["hp"] == Field(type="number", min=-2, max=10, label="No", trait=True)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("name: G\ntaglin: x", "2: There is no key 'taglin' here. Did you mean 'tagline'?"),
        ("name: G\nName: H", "2: 'name' is already on line 1"),
        ("tagline: x", "1: 'name' is missing"),
        ("", "1: A game needs this file"),
        ("name: G\nid: My Game", "2: A game's id takes small letters"),
        ("title: G\nformat: 3\nnew: 1", "2: This game is in format 3"),
        ("name: G\nformat: one", "2: 'format' takes a whole number, not 'one'"),
        ("name: G\nsettings:\n  a:\n    type: numbr", "4: 'type' cannot be 'numbr'. Did you mean"),
        ("name: G\nsettings:\n  a:\n    options: x", "4: 'options' takes a list"),
        ("name: G\nsettings:\n  a:\n    options:\n    - x\n    - y: z", "6: Text is expected"),
        ("name: G\nsettings:\n  a:\n    options:\n      x: [y]", "5: Text is expected"),
        (
            "name: G\nsheet:\n  name:\n    random: [[x]]",
            "4: Text is expected here. YAML reads [[x]]",
        ),
        ("name: G\nsheet: [name]", "2: 'sheet' takes a mapping"),
        ("name: G\ncharacters:\n  ann: Ann", "3: The character 'ann' takes a mapping"),
        ("name: G\ntables: [a]", "2: Give each of the tables an id"),
        (CHECK.replace("sum(die)", "sum(dei)"), "6: 'dei' is not known here"),
    ],
)
def test_one_mistake_gives_one_problem(tmp_path, text, start):
    site = load(tmp_path, {"game.yml": text})
    [problem] = told(site)
    assert problem.startswith(f"game.yml:{start}")
    assert (site.games, len(site.broken)) == ({}, 1)


def test_every_bad_file_is_reported_in_one_run_and_other_games_load(tmp_path):
    load(tmp_path, {}, game="sound")
    files = {
        "game.yml": SHEET + "accent: red\n",
        "characters.yml": "ann:\n  name: Ann\n  gaer: [Rope]\n",
        "adventures/a.yml": "name: A\nscenes:\n  s:\n    name: S\n    obstacles: [ogre]\n",
        "adventures/b.yml": "name: B\n",
        "tables/gear.yml": "- Rope\n\t- Lamp\n",
        "tabels.yml": "a: [b]",
        "rules.py": "x = 1\ndef (\n",
    }
    site = load(tmp_path, files)
    assert [problem.partition(" ")[0] for problem in told(site)] == [
        *("adventures/a.yml:5:", "adventures/b.yml:1:", "characters.yml:3:", "game.yml:5:"),
        *("rules.py:2:", "tabels.yml:1:", "tables/gear.yml:2:"),
    ]
    assert "Did you mean 'tables.yml'?" in told(site)[5]
    assert (list(site.games), site.broken) == (["sound"], {"g"})


def test_an_unreadable_game_file_does_not_hide_its_tables(tmp_path):
    site = load(tmp_path, {"game.yml": "name: [", "tables.yml": "a: '[[b]]'"})
    assert [problem.partition(":")[0] for problem in told(site)] == ["game.yml", "tables.yml"]


@pytest.mark.parametrize(
    ("files", "start"),
    [
        ({"game.yml": None, "tables.yml": "a: b"}, "game.yml:1: A game needs this file"),
        ({"game.json": '{"name": "G"}'}, "game.yml:1: The game is already described"),
        ({"tables.yml": "a: b", "tables/a.yml": "c"}, "tables.yml:1: 'a' is already defined"),
        ({"tables/a.xlsx": "PK"}, "tables/a.xlsx:1: This file is not read"),
        ({"../game.yml": "name: G"}, "site_data/game.yml:1: This file is not read"),
    ],
)
def test_misplaced_files_are_reported(tmp_path, files, start):
    [problem] = told(load(tmp_path, files))
    assert problem.startswith(start)


@pytest.mark.parametrize(
    ("file", "mend"),
    [
        ("tables/loot.md", "Write it as loot.yml or loot.csv."),
        ("tables/loot.txt", "Write it as loot.yml or loot.csv."),
        ("characters.txt", "Write it as characters.yml."),
        ("adventures/two.yml.txt", "named just two.yml."),
        *((file, "") for file in ("tables/README.md", "tables/_loot.md", "tables/names.txt")),
        *((file, "") for file in ("ideas.md", "fonts/OFL.txt", "game.yml.bak")),
    ],
)
def test_a_document_in_the_place_of_data_is_noted(tmp_path, file, mend):
    site = load(tmp_path, {"tables/names.yml": "[a, b]", file: "x"})
    notes = [mend in note.message for note in site.notes]
    assert (site.problems, notes) == ([], [True] * bool(mend))


def test_a_game_that_notepad_has_made_a_text_file_is_noted(tmp_path):
    [note] = load(tmp_path, {"game.yml": None, "game.yml.txt": "name: G"}).notes
    assert str(note).endswith("game.yml.txt:1: This file is not read. Name it just game.yml.")


def test_two_games_may_not_share_an_id(tmp_path):
    load(tmp_path, {"game.yml": "name: A\nid: g"}, game="a")
    assert told(load(tmp_path, {})) == [
        "game.yml:1: Another game has the id 'g'. Give this one its own."
    ]
