"""All that a released Playaid offered to authors keeps working. The samples never change."""

import inspect
import json
import shutil

import click
import pytest
import yaml

from playaid.cli import main
from playaid.data.schema import reference
from playaid.pages.expressions import MACROS
from playaid.plugin import Options
from playaid_engine.game.functions import FUNCTIONS
from tests.support.sites import REPOSITORY, write_site
from tests.support.starter import invoke

SAMPLES = REPOSITORY / "tests/samples/format-1"
OFFERED = json.loads((SAMPLES / "offered.json").read_bytes())
REPLIES = json.loads((SAMPLES / "replies.json").read_bytes())


@pytest.mark.parametrize("name", ["plain", "fu", "basra", "you"])
def test_a_site_from_its_new_command_has_no_problems(name, monkeypatch):
    monkeypatch.chdir(SAMPLES / "sites" / name)
    assert json.loads(invoke("check", "--json").stdout)["problems"] == []


@pytest.mark.parametrize("asked", REPLIES, ids=lambda asked: asked["command"])
def test_a_json_reply_still_says_all_that_it_said(asked, monkeypatch):
    monkeypatch.chdir(SAMPLES / "sites" / asked["site"])
    reply = json.loads(invoke(*asked["command"].split(), "--json").stdout)
    assert {key: reply[key] for key in asked["reply"]} == asked["reply"]


@pytest.mark.parametrize(("name", "flags"), OFFERED["commands"].items())
def test_a_command_keeps_its_flags(name, flags):
    command = main.get_command(click.Context(main), name)
    assert set(flags) <= {flag for parameter in command.params for flag in parameter.opts}


@pytest.mark.parametrize(("name", "parameters"), OFFERED["macros"].items())
def test_a_macro_keeps_its_parameters_in_order(name, parameters):
    now = list(inspect.signature(MACROS[name]).parameters)[1:]
    assert [parameter for parameter in now if parameter in parameters] == parameters


def test_options_keep_their_defaults():
    defaults = {key: option.default for key, option in Options._schema}
    assert {key: defaults[key] for key in OFFERED["options"]} == OFFERED["options"]


def test_data_keys_and_functions_remain():
    released = {(owner, key) for owner, keys in OFFERED["data keys"].items() for key in keys}
    assert released <= {(key.owner, key.key) for key in reference()}
    assert set(OFFERED["functions"]) <= set(FUNCTIONS)


def test_every_key_of_strings_yml_can_be_reworded_with_its_blanks(tmp_path, monkeypatch):
    reworded = {key: f"Reworded {text}" for key, text in OFFERED["strings"].items()}
    shutil.copytree(SAMPLES / "sites/plain/site_data", tmp_path / "site_data")
    monkeypatch.chdir(write_site(tmp_path, {"site_data/strings.yml": yaml.safe_dump(reworded)}))
    assert invoke("build").exit_code == 0
    files = (tmp_path / "site/assets/playaid").rglob("*.js*")
    published = "".join(file.read_text("utf-8") for file in files)
    assert reworded["roller.keep"] in published
    assert reworded["share.copy-part"] in published
