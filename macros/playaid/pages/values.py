"""A field's value as plain data, for stat blocks, pre-gens and printed sheets."""

from typing import Any

from playaid.blocks import Data
from playaid_engine.game import fields
from playaid_engine.game.fields.things import Things
from playaid_engine.game.fields.tracks import Track
from playaid_engine.words import _

MOST_MARKS = 24
_LONGEST_FIGURE = 9


def value_data(typed: fields.Typed, value: Any) -> Data:
    """A `figure` is set large, and a track with `marks` is drawn."""
    field, text = typed.field, typed.shown(value)
    if isinstance(typed, Track):
        text = f"{value['current']}/{value['max']}"
    is_brief = typed.paper in ("number", "counter") and len(text) <= _LONGEST_FIGURE
    return {
        "label": typed.label,
        "text": text,
        "type": "derived" if field.formula else field.type,
        "figure": is_brief or isinstance(typed, Track),
        "dice": field.type == "dice" or bool(field.of),
        "marks": marks(typed, value),
        "room": room(typed, value),
    }


def marks(typed: fields.Typed, value: Any) -> Data | None:
    if isinstance(typed, Track) and typed.field.look != "number" and 0 < value["max"] <= MOST_MARKS:
        return {"look": typed.field.look, "filled": value["current"], "count": value["max"]}
    return None


def room(typed: fields.Typed, value: Any) -> str:
    load = typed.load(value) if isinstance(typed, Things) else None
    return _("{value} of {most}", value=load[0], most=load[1]) if load else ""
