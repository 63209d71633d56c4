import json
import re
from dataclasses import asdict, replace

import jsonschema
import pytest
import yaml

from playaid.commands.new import BASES
from playaid.data.loader import load_site
from playaid.data.schema import KINDS, json_schema
from playaid_engine.play.assembly import SYSTEMS
from tests.support.sites import REPOSITORY, playaid
from tests.support.starter import edit, invoke, new_site
from tests.support.table import Table, game


def only_game(site):
    loaded = load_site(site)
    assert loaded.problems == []
    (game,) = loaded.games.values()
    return game


def problems(site):
    return json.loads(playaid("check", "--json", cwd=site).stdout)["problems"]


def test_the_example_is_sound_and_has_none_of_our_games(tmp_path):
    site = new_site(tmp_path / "my-game")
    assert problems(site) == []
    assert only_game(site).system == ""
    pages_and_data = [*site.glob("docs/*"), *site.glob("site_data/*/*")]
    assert not [
        it for it in pages_and_data if re.search(r"\b(FU|Basra|YOU)\b", it.read_text("utf-8"))
    ]


def test_a_courier_rolls_with_a_knack_from_the_sheet(tmp_path):
    table = Table(asdict(only_game(new_site(tmp_path))), "thimble")
    outcomes = [
        table.act("roll_risk", "Thimble", knack=knack, faces="5 3")[0]["outcome"]
        for knack in ("scurry", "squeak")
    ]
    assert outcomes == ["First class", "Second class"]


@pytest.mark.parametrize(
    ("folder", "id", "name"),
    [
        ("my-game", "my-game", "My Game"),
        ("Éclair & 'co' #2", "eclair-co-2", "Éclair & 'co' #2"),
        ("Игра", "my-game", "Игра"),
        ("no", "no", "No"),
        ("1999", "1999", "1999"),
        ("[x] {{ y }}", "x-y", "[x] {{ Y }}"),
        ("--", "my-game", "My Game"),
    ],
)
def test_the_game_is_named_after_any_folder(tmp_path, folder, id, name):
    site = new_site(tmp_path / "deep" / folder)
    game = only_game(site)
    assert (game.id, game.name) == (id, name)
    assert yaml.safe_load((site / "mkdocs.yml").read_bytes())["site_name"] == name


def test_the_next_steps_can_be_pasted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert re.search(r"cd ['\"]two words['\"]\n  playaid serve", invoke("new", "two words").stdout)


def test_a_fresh_repository_counts_as_empty(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    result = invoke("new", ".")
    assert (result.exit_code, "cd " in result.stdout) == (0, False)


@pytest.mark.parametrize(
    ("target", "words"),
    [(".", "is not empty"), ("notes.txt", "is a file"), ("notes.txt/game", "Cannot write")],
)
def test_nothing_is_overwritten(tmp_path, target, words):
    (tmp_path / "notes.txt").write_text("mine")
    result = invoke("new", tmp_path / target)
    assert result.exit_code == 1
    assert words in result.stderr
    assert [(it.name, it.read_text()) for it in tmp_path.iterdir()] == [("notes.txt", "mine")]


@pytest.mark.parametrize("options", [(), ("--from", "fu")])
def test_each_data_file_names_a_schema_that_it_meets(tmp_path, options):
    files = list(new_site(tmp_path, *options).glob("site_data/**/*.yml"))
    assert len(files) >= 3
    for file in files:
        text = file.read_text("utf-8")
        schema = file.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        jsonschema.validate(
            json.loads(json.dumps(yaml.safe_load(text))), json.loads(schema.read_bytes())
        )


@pytest.mark.parametrize("kind", KINDS)
def test_schema_prints_each_kind(kind):
    assert json.loads(invoke("schema", kind).stdout) == json_schema(kind)


def test_the_workflow_is_ours_but_for_what_it_installs(tmp_path):
    ours, theirs = (
        [step for step in workflow["jobs"]["publish"]["steps"] if "pip" not in step.get("run", "")]
        for site in (REPOSITORY, new_site(tmp_path))
        for workflow in [yaml.safe_load((site / ".github/workflows/pages.yml").read_bytes())]
    )
    assert ours == theirs


@pytest.mark.parametrize("base", ["fu", "basra", "you"])
def test_a_hack_is_the_whole_game_with_its_credit(tmp_path, base):
    site = new_site(tmp_path / "hack", "--from", base)
    assert problems(site) == []
    assert only_game(site) == load_site(REPOSITORY).games[base]
    listed = re.findall(r"[\w-]+\.md", (site / "mkdocs.yml").read_text("utf-8"))
    assert sorted(listed) == sorted(page.name for page in (REPOSITORY / "docs" / base).glob("*.md"))


@pytest.mark.parametrize("base", [base for base in BASES if base not in SYSTEMS])
def test_a_starter_is_a_whole_game_in_data_named_after_its_folder(tmp_path, base):
    site = new_site(tmp_path / "salt-road", "--from", base)
    assert problems(site) == []
    ours = repr(replace(game(base), id="salt-road", name="Salt Road"))
    assert repr(only_game(site)) == ours.replace(f"'page': '{base}/", "'page': '")
    assert not list(site.rglob("*.py"))
    listed = re.findall(r"[\w/-]+\.md", (site / "mkdocs.yml").read_text("utf-8"))
    pages = {page.relative_to(site / "docs").as_posix(): page for page in site.glob("docs/**/*.md")}
    assert sorted(listed) == sorted(pages)
    assert [id for id, page in pages.items() if game(base).name in page.read_text("utf-8")] == []


@pytest.fixture(params=["labels", "keys"])
def robots(request, tmp_path):
    """Starts a hack whose Body and Mind are Chassis and Pilot, and gives its game."""

    def start(base):
        data = new_site(tmp_path, "--from", base) / "site_data" / base
        for old, new in (("body", "chassis"), ("mind", "pilot")):
            if request.param == "labels":
                edit(data / "game.yml", f"  {old}: {{", f"  {old}: {{label: {new.title()}, ")
            else:
                edit(data / "game.yml", f"  {old}: {{", f"  {new}: {{")
                edit(data / "characters.yml", f"  {old}:", f"  {new}:")
                for catalogue in data.glob("catalogues/*"):
                    edit(catalogue, f" {old}:", f" {new}:")
                example = data / "scripts/example.yml"
                example.write_text(re.sub(rf"\b{old}\b", new, example.read_text("utf-8")), "utf-8")
        assert problems(tmp_path) == []
        return only_game(tmp_path)

    return start


def test_a_renamed_attribute_is_rolled_against(robots):
    table = Table(asdict(robots("you")), "priya")
    assert table.panel("Priya")["facts"] == {"Chassis": 4, "Pilot": 7}
    roll = next(offer for offer in table.panel("Priya")["offers"] if offer["spread"])
    outcomes = {
        label: table.act(roll["move"], "Priya", faces="6", **inputs)[0]["outcome"]
        for inputs, label in roll["spread"]
    }
    assert outcomes == {"Chassis 4": "Failure", "Pilot 7": "Success"}


def test_a_renamed_descriptor_is_still_a_trait(robots):
    game = robots("fu")
    table = Table(asdict(game), next(iter(game.characters)))
    (hero,) = table.view["cast"]
    sheet = {field["label"]: field["value"] for field in table.sheet(hero["id"])["fields"]}
    assert (sheet["Chassis"], sheet["Pilot"]) == ("Nimble", "Level Headed")
    assert {"Nimble", "Level Headed"} <= set(hero["tags"])
