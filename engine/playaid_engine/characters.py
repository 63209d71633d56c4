"""Random characters, and what errata leave behind on a sheet."""

from collections.abc import Mapping
from typing import Any

from playaid_engine import dice as notation
from playaid_engine import fields
from playaid_engine.dice.source import Dice, RandomDice
from playaid_engine.model import Field, Game
from playaid_engine.play.context import Play
from playaid_engine.tables import fill

_TRIES = 300


def random_values(game: Game, sheet: Mapping[str, Field], dice: Dice) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, field in sheet.items():
        recipe = field.random or (f"[[{field.suggest}]]" if field.suggest else "")
        if field.type in fields.NUMBERS and recipe:
            total = notation.roll(recipe, dice).total
            least = fields.lowest(field)
            total = total if least is None else max(total, least)
            values[key] = total if field.max is None else min(total, field.max)
        elif field.type in ("list", "tags") and recipe:
            values[key] = [fill(part, dice, game.tables).strip() for part in recipe.split(";")]
        elif recipe:
            values[key] = fields.read(key, field, fill(recipe, dice, game.tables))
        elif field.type == "choice":
            (place,) = dice.draw(range(len(field.options)))
            values[key] = list(field.options)[place]
    return values


def random_character(play: Play, seed: str) -> dict[str, Any]:
    """Rolls again until no creation rule is broken and no list repeats itself, or nearly."""
    best: tuple[int, dict[str, Any]] | None = None
    for attempt in range(_TRIES):
        values = random_values(play.game, play.sheet, RandomDice(f"{seed}/{attempt}"))
        character = play.add_character(values)
        faults = sum(100 if rule.refuse else 1 for rule, _ in character.broken_rules())
        faults += sum(len(v) - len(set(v)) for v in values.values() if isinstance(v, list))
        play.remove("character", character)
        if best is None or faults < best[0]:
            best = faults, values
        if not faults:
            break
    assert best is not None
    return best[1]


def leftovers(play: Play, values: Mapping[str, Any]) -> dict[str, tuple[str, str]]:
    """Stored values that the sheet has no place for since errata: label and text, by key."""
    sheet = play.game.sheet | play.sheet
    return {
        key: (fields.label(key, sheet.get(key, Field())), fields.shown(Field(), value))
        for key, value in values.items()
        if value not in ("", [], None) and not (key in sheet and fields.fits(sheet[key], value))
    }
