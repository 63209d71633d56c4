"""The data format from the model: as JSON Schema for editors, and as rows for the manual."""

import dataclasses
import json
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from playaid.data.entry_spelling import BROUGHT
from playaid.data.game_tables import from_yaml
from playaid.data.terms import BuildsKeys
from playaid.data.validation import adapter, field_types
from playaid.game_review.kinds import OWN_KEYS
from playaid_engine.game.model import Adventure, Game, Script, Table
from playaid_engine.game.model.fields import written_key

Schema = dict[str, Any]

KINDS = ("game", "characters", "adventure", "table", "tables", "moves", "catalogue", "script")

_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_PASSAGE: Schema = {
    "properties": {"page": {"type": "string", "description": "A passage, as `moves.md#Flee`."}},
    "required": ["page"],
    "additionalProperties": False,
}
_CELLS: Schema = {"type": "array", "items": {"type": [*_TEXT["type"], "null"]}}
_ROW: Schema = {"anyOf": [_TEXT, _CELLS]}
_WEIGHED: Schema = {
    "type": "object",
    "properties": {"text": _ROW, "weight": {"type": ["number", "string"]}},
    "required": ["text"],
    "additionalProperties": False,
}
_ROW_LIST: Schema = {"type": "array", "items": {"anyOf": [_TEXT, _CELLS, _WEIGHED]}}
_KEYED_ROWS: Schema = {
    "type": "object",
    "propertyNames": {"not": {"enum": list(from_yaml.KEYS)}},
    "additionalProperties": {"anyOf": [_ROW, {"type": "object", "additionalProperties": _ROW}]},
}
_TABLE_PARTS: dict[str, tuple[str, Schema]] = {
    "name": ("text", _TEXT),
    "die": ("text", {"type": "string"}),
    "columns": ("list of text", _CELLS),
    "rows": ("list or mapping", {"anyOf": [_TEXT, _ROW_LIST, _KEYED_ROWS]}),
    "deck": ("text", {"type": "string"}),
    "page": ("text", {"type": "string"}),
}
# What the loader also takes for each type: editors read YAML 1.2, to which `yes` is text.
_AS_WRITTEN: dict[str, Schema] = {
    "string": _TEXT,
    "integer": {"type": ["integer", "string"], "pattern": "^[-+−–]?[0-9]+$"},
    "boolean": {"type": ["boolean", "string"], "pattern": "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff)$"},
}
_TYPE_NAMES = {str: "text", int: "number", bool: "yes or no", Any: "any value"}


@dataclass(frozen=True)
class Key:
    """One row of the manual's data reference."""

    owner: str
    """The name of its class."""
    key: str
    type: str
    default: str
    """As YAML. It is `required` for a key that must be written, and empty for an empty value."""
    description: str


def json_schema(kind: str) -> Schema:
    """The schema for one of `KINDS` of file."""
    game = _game()
    classes = {name: _as_written(schema) for name, schema in game.pop("$defs").items()}
    del classes["Row"]
    classes["Table"] = _table()
    classes["Term"]["type"] = ["object", "string"]
    classes["ScriptStep"]["properties"]["by"]["type"].append("array")
    game = _as_written(game)
    entries = classes["Kind"]["properties"]["entries"] = _entries(game["properties"])
    roots = {
        "game": game,
        "characters": game["properties"]["characters"],
        "adventure": classes[Adventure.__name__],
        "table": classes["Table"],
        "tables": game["properties"]["tables"],
        "moves": game["properties"]["moves"],
        "catalogue": entries,
        "script": classes[Script.__name__],
    }
    root = roots[kind] | {"title": f"Playaid {kind}"}
    return {"$schema": "http://json-schema.org/draft-07/schema#", **root, "$defs": classes}


def reference() -> list[Key]:
    """Every key that an author can write, class by class from `Game` down."""
    game = _game()
    schemas = game["$defs"] | {"Game": game}
    keys: list[Key] = []
    classes: list[type] = [Game, BuildsKeys]
    for owner in classes:
        name = "Game" if owner is BuildsKeys else owner.__name__
        for field in dataclasses.fields(owner):
            hint = field_types(owner)[key := written_key(field.name)]
            classes += [used for used in _classes_in(hint) if used not in (*classes, Table)]
            described = schemas[name]["properties"][key].get("description", "")
            told = " ".join(described.split())
            keys.append(Key(name, key, _type_name(hint), _default(field), told))
    for key, told in from_yaml.KEYS.items():
        default = "required" if key == "rows" else ""
        keys.append(Key("Table", key, _TABLE_PARTS[key][0], default, told))
    return keys


def _game() -> Schema:
    game, more = (adapter(it).json_schema() for it in (Game, BuildsKeys))
    return game | {part: game[part] | more[part] for part in ("properties", "$defs")}


def _entries(game: Schema) -> Schema:
    """An entry's other keys are its kind's fields, which only the build knows."""
    own = {key: _or_empty(_TEXT) | {"description": told} for key, told in OWN_KEYS.items()}
    own["text"] = _or_a_passage("text", own["text"])
    brought = {key: game["sheet" if key == "fields" else key] for key in BROUGHT}
    entry = {"type": ["object", "null"], "properties": own | brought}
    told = "The entries of one kind, by id."
    return {"description": told, "type": ["object", "null"], "additionalProperties": entry}


def _table() -> Schema:
    parts = {
        key: _TABLE_PARTS[key][1] | {"description": told} for key, told in from_yaml.KEYS.items()
    }
    whole = {
        "type": "object",
        "properties": parts,
        "anyOf": [{"required": ["rows"]}, {"required": ["page"]}],
        "additionalProperties": False,
    }
    told = "A generator's text, a list of results, or a mapping with `rows`."
    return {"description": told, "anyOf": [whole, _TEXT, _ROW_LIST, _KEYED_ROWS]}


def _as_written(schema: Schema) -> Schema:
    schema = dict(schema)
    if "enum" not in schema:
        schema |= _AS_WRITTEN.get(schema.get("type", ""), {})
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            schema[key] = _as_written(schema[key])
    if "anyOf" in schema:
        schema["anyOf"] = [_as_written(side) for side in schema["anyOf"]]
    if "properties" in schema:
        required = schema.get("required", [])
        schema["properties"] = {
            key: _or_a_passage(key, it if key in required else _or_empty(it))
            for key, part in schema["properties"].items()
            for it in [_as_written(part)]
        }
        return schema if required else _or_empty(schema)
    return schema


def _or_a_passage(key: str, schema: Schema) -> Schema:
    if key != "text" or "type" not in schema:
        return schema
    return schema | _PASSAGE | {"type": [*schema["type"], "object"]}


def _or_empty(schema: Schema) -> Schema:
    """A key with nothing after it stands for the default."""
    kinds = schema.get("type")
    if kinds is None or "enum" in schema:
        return schema
    return schema | {"type": [*([kinds] if isinstance(kinds, str) else kinds), "null"]}


def _classes_in(hint: Any) -> list[type]:
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return [hint]
    return [*dict.fromkeys(used for argument in get_args(hint) for used in _classes_in(argument))]


def _type_name(hint: Any) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return ", ".join(f"`{option}`" for option in arguments)
    if origin in (UnionType, Union):
        return " or ".join(_type_name(side) for side in arguments if side is not NoneType)
    if origin in (list, dict):
        return f"{'list of' if origin is list else 'mapping to'} {_type_name(arguments[-1])}"
    return _TYPE_NAMES.get(hint) or str(hint.__name__)


def _default(field: "dataclasses.Field[Any]") -> str:
    if field.default is dataclasses.MISSING:
        return "required" if field.default_factory is dataclasses.MISSING else ""
    if isinstance(field.default, bool):
        return "yes" if field.default else "no"
    text = "" if field.default is None else str(field.default)
    return json.dumps(text) if text.startswith("#") else text
