"""Reads what a script's step gives to a move's inputs, or writes on a sheet."""

import re
from collections.abc import Mapping
from typing import Any

from playaid.game_review.formula_types.known import Known
from playaid.game_review.formulas import Findings, Place, review_formula, review_number, review_text
from playaid_engine.errors import nearest, suggest
from playaid_engine.game import catalogue, fields
from playaid_engine.game.model import Field, Game
from playaid_engine.play.data_moves.inputs import is_a_pick, sources
from playaid_engine.play.data_moves.plans import Plans, names_read
from playaid_engine.play.moves.declarations import Fields, MoveRule
from playaid_engine.scripts import answers
from playaid_engine.scripts.moves import CHOOSE, name_in_scripts

_AS_A_FORM_ADDS = re.compile(r"""^['"]|['"]$| \(.*\)$| [-+−]?d?\d+$""")
"""Quotes, and what stands beside an option's name on a form."""


class GivenReview:
    """That of one step. `names` are those of the people that the script casts."""

    def __init__(self, game: Game, known: Known, names: list[str]) -> None:
        self._game, self._known, self._names = game, known, names

    def inputs(self, at: Place, key: str, move: MoveRule, written: Mapping[str, Any]) -> Findings:
        asked = self._asked(name_in_scripts(key), move)
        for words, value in written.items():
            if asked is None:
                yield from self._plain_formulas((*at, words), value)
            elif found := answers.input_key(words, asked):
                yield from self._value((*at, words), found, asked[found], value)
            elif move.is_scripted or not answers.is_an_addition(self._game, words):
                offered = (it.label for it in self._game.adds if it.offered and it.label)
                more = {label: Field() for label in offered if nearest(words, [label])}
                yield (*at, words), answers.not_asked(words, {**asked, **more})

    def values(self, at: Place, each: Fields, written: Mapping[str, Any]) -> Findings:
        for key, value in written.items():
            if key not in each:
                yield (*at, key), f"There is no '{key}' here. {suggest(key, each)}"
            elif each[key].formula:
                yield (*at, key), f"'{key}' is worked out. Set what it is worked out from."
            else:
                yield from self._written((*at, key), fields.typed(key, each[key]), value)

    def _asked(self, key: str, move: MoveRule) -> Fields | None:
        """None where only play can tell."""
        plans = Plans(self._game)
        if key == CHOOSE and move.follows and key not in plans.moves:
            outcomes = (it for each in plans.moves.values() for it in each.outcomes.values())
            options = dict.fromkeys(option for it in outcomes for option in it.choose)
            return {"option": Field(type="choice", options=[*options, "Pass"])}
        if key in plans.moves and not move.is_scripted:
            return plans[key].inputs
        return None if callable(move.asks) else move.asks

    def _value(self, at: Place, key: str, field: Field, value: Any) -> Findings:
        typed = fields.typed(key, field)
        if field.type == "marks":
            return
        if not (field.sheet or field.type in ("choice", "choices")):
            yield from self._written(at, typed, value)
            return
        is_open = is_a_pick(field) or not (field.sheet or field.options)
        options = self._of_a_pick(field) if is_a_pick(field) else self._options(typed)
        spellings = {it.casefold() for it in (*options, answers.ANY, "none", "")}
        for text in answers.several(value):
            if (
                _AS_A_FORM_ADDS.sub("", text.casefold()) in spellings
                or text.casefold() in spellings
            ):
                continue
            if answers.is_like_a_formula(text):
                yield from review_formula(at, text, self._known)
            elif text not in self._known.names and (not is_open or self._is_a_slip(text, options)):
                mend = suggest(text, [*options, *self._names * is_open])
                yield at, f"There is no '{text}' here. {mend}"

    def _options(self, typed: fields.Typed) -> list[str]:
        options = typed.options
        if typed.field.sheet:
            found = (sources(each, typed.field) for each in self._game.sheets.values())
            options = {key: it.label for each in found for key, it in each.items()}
        return [*options, *(it for key, it in options.items() if it.casefold() != key.casefold())]

    def _of_a_pick(self, field: Field) -> list[str]:
        kinds = [field.of] if field.of else self._game.kinds
        entries = [it for kind in kinds for it in catalogue.entries(self._game, kind).items()]
        entries += self._game.characters.items()
        return [it for id, values in entries for it in (id, str(values.get("name", id)))]

    def _is_a_slip(self, text: str, options: list[str]) -> bool:
        """Play may give a thing any name, so only one word that is nearly a known one is."""
        return (
            text.isidentifier() and text.islower() and bool(nearest(text, [*self._names, *options]))
        )

    def _written(self, at: Place, typed: fields.Typed, value: Any) -> Findings:
        if answers.is_reckoned(typed, value):
            yield from (review_number if typed.numeric else review_formula)(at, value, self._known)
        elif isinstance(value, str):
            yield from review_text(at, value, self._known)

    def _plain_formulas(self, at: Place, value: Any) -> Findings:
        """The input may take words, so only what starts from a known name is read."""
        for text in answers.several(value) if not isinstance(value, dict) else ():
            if answers.is_like_a_formula(text) and not names_read(text).isdisjoint(self._names):
                yield from review_formula(at, text, self._known)
