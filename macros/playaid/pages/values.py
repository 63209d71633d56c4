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
    """Where a box takes several ticks, only the full ones are filled."""
    if not isinstance(typed, Track) or typed.field.look == "number":
        return None
    filled, count = value["current"] // typed.field.per_box, -(-value["max"] // typed.field.per_box)
    drawn = {"look": typed.field.look, "filled": filled, "count": count}
    return drawn if 0 < count <= MOST_MARKS else None


def room(typed: fields.Typed, value: Any) -> str:
    load = typed.load(value) if isinstance(typed, Things) else None
    return _("{value} of {most}", value=load[0], most=load[1]) if load else ""
