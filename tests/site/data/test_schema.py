import dataclasses
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from playaid.data.schema import KINDS, json_schema, reference
from playaid_engine.game.model import Game

DATA = Path(__file__).parents[3] / "site_data"
FILES = {
    "game": "*/game.yml",
    "characters": "*/characters.yml",
    "adventure": "*/adventures/*.yml",
    "tables": "*/tables.yml",
}
AS_IN_YAML_1_2 = {"True": "on"}


def errors(kind, text):
    def as_json(value):
        if isinstance(value, dict):
            return {AS_IN_YAML_1_2.get(str(k), str(k)): as_json(it) for k, it in value.items()}
        return [as_json(item) for item in value] if isinstance(value, list) else value

    validator = Draft7Validator(json_schema(kind))
    return [error.message for error in validator.iter_errors(as_json(yaml.safe_load(text)))]


@pytest.mark.parametrize("kind", KINDS)
def test_each_schema_is_valid(kind):
    Draft7Validator.check_schema(json_schema(kind))


@pytest.mark.parametrize("kind", FILES)
def test_the_bundled_games_meet_their_schemas(kind):
    found = [errors(kind, path.read_text("utf-8")) for path in DATA.glob(FILES[kind])]
    assert found
    assert not any(found)


@pytest.mark.parametrize(
    ("kind", "text", "valid"),
    [
        ("game", "{name: 1984, tagline: , sheet: {name: , a: {label: No, trait: 'yes'}}}", True),
        ("game", "{name: G, tables: {a: [x, 2], b: {rows: {1-2: x}}}}", True),
        ("game", "{name: G, taglin: x}", False),
        ("game", "{tagline: x}", False),
        ("game", "{name: G, sheet: {a: {type: numbr}}}", False),
        ("game", "{name: G, sheet: {a: {min: [1]}}}", False),
        ("table", "'[[a]] [[b]]'", True),
        ("table", "{columns: [A, B], rows: [[x, 1]]}", True),
        ("table", "{1-3: x, 4+: y}", True),
        ("table", "{name: T, row: [x]}", False),
        ("catalogue", "{rat: {hp: 3, moves: {bite: {roll: d4}}}, bat: }", True),
        ("catalogue", "{rat: {moves: {bite: {rol: d4}}}}", False),
        ("moves", "{rest: {effects: [{gian: hp}]}}", False),
    ],
)
def test_schemas_take_what_authors_write(kind, text, valid):
    assert (not errors(kind, text)) == valid


def test_the_reference_describes_every_key():
    keys = {(key.owner, key.key): key for key in reference()}
    assert [key for owner, key in keys if owner == "Game"] == [
        *(f.name for f in dataclasses.fields(Game)),
        "terms",
    ]
    assert all(key.description for key in keys.values())
    assert (keys["Outcome", "name"].default, keys["Pool", "sides"].default) == ("required", "6")
    assert keys["Check", "outcomes"].type == "list of Outcome"
    assert [key for owner, key in keys if owner == "Table"] == [
        "name",
        "die",
        "columns",
        "rows",
        "deck",
        "page",
    ]
