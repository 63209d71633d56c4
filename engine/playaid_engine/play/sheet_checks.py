"""Gives a game that has only data a move for each check, with its inputs taken from the sheet."""

from dataclasses import replace
from typing import Any

from playaid_engine import fields
from playaid_engine.model import Check, Field, Game
from playaid_engine.play.context import Character, Play
from playaid_engine.play.rules import Move, Rules


def sheet_checks(game: Game) -> Rules:
    """A system rolls its own checks, so under one only those that name the sheet are added."""
    rules = Rules()
    for key, check in game.checks.items():
        if not game.system or any(field.sheet for field in check.inputs.values()):
            rules.moves[f"roll_{key}"] = _move(game, key, check)
    return rules


def sources(sheet: dict[str, Field], name: str) -> dict[str, Field]:
    """The sheet's number fields that have this key or stand in this group."""
    return {
        key: field
        for key, field in sheet.items()
        if field.type in fields.NUMBERS
        and name.casefold() in (key.casefold(), field.group.casefold())
    }


def _move(game: Game, key: str, check: Check) -> Move:
    supplied = {name: field for name, field in check.inputs.items() if field.sheet}
    several = [name for name, f in supplied.items() if len(sources(game.sheet, f.sheet)) > 1]

    def asks(play: Play, hero: Character) -> dict[str, Field]:
        asked = dict(check.inputs)
        for name, field in supplied.items():
            found = sources(play.sheet, field.sheet)
            options = {k: f"{fields.label(k, source)} {hero[k]}" for k, source in found.items()}
            asked[name] = replace(field, type="choice", options=options, default=None)
        return asked

    def act(play: Play, hero: Character, /, **inputs: Any) -> None:
        values = {**inputs, **{name: hero[inputs[name]] for name in supplied}}
        result = play.roll(key, values)
        asked = asks(play, hero)
        told = [fields.shown(asked[name], inputs[name]) for name in supplied]
        told += play.attempt(key, values).told(skip=supplied)
        card = result.card()
        play.tell(card, title=f"{hero.name}: {card['title']}", detail=", ".join(told))

    return Move(
        label=check.name or fields.titled(key),
        act=act,
        on="character",
        asks=asks,
        rolls=True,
        spread=several[0] if several and key == next(iter(game.checks)) else "",
    )
