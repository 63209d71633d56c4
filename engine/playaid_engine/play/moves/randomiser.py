"""Rolls what a field's or an effect's `random` asks for, with the dice of a move."""

from dataclasses import dataclass, field, replace
from typing import Any

from playaid_engine import dice as notation
from playaid_engine.game import fields
from playaid_engine.game.formula import fill_in, fill_in_dice
from playaid_engine.game.formula_values import Names
from playaid_engine.play.moves.context import Play
from playaid_engine.play.state.holders import Holder
from playaid_engine.roll_tables.rolling import fill, fill_lines
from playaid_engine.telling import ShownDie


@dataclass(slots=True)
class PlayRandomiser:
    play: Play
    pool: str = ""
    """What the dice that it throws are for."""
    thrown: list[ShownDie] = field(default_factory=list)

    def total(self, dice: str) -> int:
        roll = notation.roll(dice, self.play.dice)
        self.thrown.extend(die | ShownDie(pool=self.pool) for die in roll.dice)
        return roll.total

    def text(self, recipe: str) -> str:
        return fill(recipe, self.play.dice, self.play.game.tables, self.play.decks)

    def lines(self, recipe: str) -> list[str]:
        return fill_lines(recipe, self.play.dice, self.play.game.tables, self.play.decks)

    def one_of(self, options: list[str]) -> str:
        return options[self.play.throw(range(1, len(options) + 1))[0] - 1]


def rolled(field: fields.Typed, recipe: str, names: Names, randomiser: PlayRandomiser) -> Any:
    """A value for the field, or None. The recipe may hold formulas in braces."""
    recipe = (fill_in_dice if field.numeric else fill_in)(recipe, names)
    as_asked = fields.typed(field.key, replace(field.field, random=recipe), field.owner)
    return as_asked.random(replace(randomiser, pool=field.label))


def roll_up(sheet: Holder, randomiser: PlayRandomiser) -> None:
    """Rolls what a new sheet leaves to chance. A character's `random` is for random ones alone."""
    values = sheet.thing["values"]
    for key in sheet.fields:
        field, is_left = sheet.field(key), sheet.fields is sheet.game.sheet and key not in values
        if not is_left and (recipe := field.recipe(values)) and (key in values or sheet.shows(key)):
            values.pop(key, None)
            drawn = rolled(field, recipe, sheet.names(), randomiser)
            sheet[key] = field.default() if drawn is None else drawn
    roll_up_things(sheet, randomiser)


def roll_up_things(owner: Holder, randomiser: PlayRandomiser) -> None:
    for thing in owner.things():
        if thing.is_in_play:
            roll_up(thing, randomiser)
