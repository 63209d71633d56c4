"""Fills in each input that says which field it is `like`."""

from dataclasses import replace
from typing import Any

from playaid_engine.game.fields import titled
from playaid_engine.game.model import Field, Game

_TAKEN_OVER = ("type", "help", "default", "min", "max", "options", "of", "shows")
_AS_AN_INPUT = {"track": "number", "counter": "number"}


def with_likenesses(game: Game) -> Game:
    """A `like` that names no field stays, for the review to tell."""

    def filled(each: dict[str, Field]) -> dict[str, Field]:
        return {key: _filled(game, key, field) for key, field in each.items()}

    moves = {key: replace(it, asks=filled(it.asks)) for key, it in game.moves.items()}
    checks = {key: replace(it, inputs=filled(it.inputs)) for key, it in game.checks.items()}
    return replace(game, moves=moves, checks=checks)


def _filled(game: Game, key: str, field: Field) -> Field:
    whose, _dot, theirs = field.like.rpartition(".")
    model = game.sheets.get(whose or "character", {}).get(theirs)
    if model is None or model.formula:
        return field
    parts = {name: getattr(model, name) for name in _TAKEN_OVER}
    parts |= {name: None for name in ("min", "max") if isinstance(parts[name], str)}
    if model.type in _AS_AN_INPUT:
        parts |= {"type": _AS_AN_INPUT[model.type], "min": parts["min"] or 0, "default": None}
    if model.of and model.type == "list":
        parts["type"] = "choices"
    label = model.label or titled(theirs) if key == theirs else ""
    own: dict[str, Any] = {
        name: it for name, it in vars(field).items() if it != getattr(Field(), name)
    }
    del own["like"]
    return replace(Field(label=label, **parts), **own)
