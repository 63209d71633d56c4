"""A game as the engine is given it: one file, and one more for each catalogue."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from playaid_engine.game import catalogue
from playaid_engine.game.errata import Errata
from playaid_engine.game.model import Field, Game


def game_files(game: Game, rules: str) -> dict[str, object]:
    """By their paths. Whatever a new sheet starts with is copied in, so it needs no catalogue."""
    kinds = {
        key: replace(kind, fields=_with_ready_defaults(game, kind.fields), entries=None)
        for key, kind in game.kinds.items()
    }
    light = replace(
        game,
        sheet=_with_ready_defaults(game, game.sheet),
        table=_with_ready_defaults(game, game.table),
        kinds=kinds,
        scripts={key: it for key, it in game.scripts.items() if it.is_for_the_table},
        characters={id: _ready(game, game.sheet, it) for id, it in game.characters.items()},
    )
    catalogues = {f"games/{game.id}/{key}.json": kind.entries for key, kind in game.kinds.items()}
    whole = asdict(light) | {"outlines": Errata.of(game).outlines}
    return {f"games/{game.id}.json": {"game": whole, "rules": rules}, **catalogues}


def _with_ready_defaults(game: Game, fields: Mapping[str, Field]) -> dict[str, Field]:
    defaults = _ready(game, fields, {key: field.default for key, field in fields.items()})
    return {key: replace(field, default=defaults[key]) for key, field in fields.items()}


def _ready(game: Game, fields: Mapping[str, Field], values: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: _copies(game, fields[key].of, value) if fields[key].of and value else value
        for key, value in values.items()
    }


def _copies(game: Game, kind: str, named: Any) -> Any:
    if catalogue.is_stored(named):
        return named
    words = filter(None, named if isinstance(named, list) else [named])
    copies = (catalogue.as_written(game, kind, word) for word in words)
    fields = catalogue.fields_of(game, kind)
    return {
        str(number): copy | {"values": _ready(game, fields, copy["values"])}
        for number, copy in enumerate(copies, 1)
    }
