"""Finds dice and tables that are written so that they would not be rolled."""

import re
from functools import partial

from playaid.game_review.formula_types.inference import type_of
from playaid.game_review.formula_types.known import Known
from playaid.game_review.formula_types.roll_types import of_tables
from playaid.game_review.formulas import Findings, Place, tried
from playaid.game_review.given_values import must_be_dice, must_suit, must_take_words
from playaid.roll_tables.nested_calls import possible_calls
from playaid_engine import dice as notation
from playaid_engine.game import catalogue, fields
from playaid_engine.game.formula import PLACEHOLDER
from playaid_engine.game.model import Field, Game
from playaid_engine.roll_tables.calls import CALL, called, read_call

_BRACES_OR_NAME = re.compile(rf"{PLACEHOLDER.pattern}|\b(?P<name>[^\W\d]\w*)(?:\.\w+)*")
_UNQUOTED_CALL = re.compile(rf"(?<![\\`]){CALL.pattern}")
_OF_WORDS = ("text", "note", "choice", "choices", "list", "tags", "journal")
_BY_A_MOVE = "Give a move `roll: {{table: {table}}}`, and write {{result}} in its text."


def are_dice(text: str) -> bool:
    return not any(tried((), lambda: notation.parse(PLACEHOLDER.sub("1", text))))


def review_dice(place: Place, text: str, known: Known) -> Findings:
    if found := list(tried(place, partial(must_be_dice, text, known))):
        braced = _BRACES_OR_NAME.sub(
            lambda it: f"{{{it[0]}}}" if it["name"] in known.names else it[0], text
        )
        mend = f'Dice read a value only in braces. Write "{braced}", with the quotes.'
        yield from [(place, mend)] if braced != text and are_dice(braced) else found


def review_recipe(place: Place, recipe: str, typed: fields.Typed, known: Known) -> Findings:
    """Text that may call tables, for a field that is no number."""
    game = known.sheets.game

    def check() -> None:
        for inner in PLACEHOLDER.findall(recipe):
            type_of(inner, known)
        must_take_its_rows(game, recipe, typed)

    yield from uncalled_tables(game, place, recipe, typed.field)
    yield from tried(place, check)
    for dice in filter(str.strip, recipe.split(";")) if typed.field.type == "dice" else ():
        yield from tried(place, partial(must_take_words, typed.key, typed.field, dice, known))


def must_take_its_rows(game: Game, recipe: str, typed: fields.Typed) -> None:
    """Where the recipe is only a call, whichever row comes up."""
    for written in (it for it in CALL.findall(recipe) if "{" not in it):
        tables = [called(it, game.tables) for it in possible_calls(written, game.tables)]
        if recipe.strip() == f"[[{written}]]":
            result = of_tables(game, tables, several=False)["result"]
            must_suit(typed.key, typed.field, recipe, result)


def calls_in_text(game: Game, place: Place, text: str, mend: str = _BY_A_MOVE) -> Findings:
    for found in _UNQUOTED_CALL.finditer(text):
        inner = CALL.search(found[1])
        if (table := read_call(inner[1] if inner else found[1], game.tables).table) in game.tables:
            yield place, f"{found[0]} is not rolled here, but shown. {mend.format(table=table)}"


def uncalled_tables(game: Game, place: Place, recipe: str, field: Field) -> Findings:
    """`recipe` fills that field with words."""
    for words in map(str.strip, recipe.split(";") if field.type in _OF_WORDS else ()):
        is_offered = words in field.options or (field.of and catalogue.find(game, field.of, words))
        if words in game.tables and not is_offered:
            mend = f'To roll on that table, write "[[{words}]]", with the quotes.'
            yield place, f"This gives the very word '{words}'. {mend}"
