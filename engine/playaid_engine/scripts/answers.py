"""Fills in a move's form, or a sheet's field, from what a script writes."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from playaid_engine import rich_text
from playaid_engine.errors import Faulty, Refusal, suggest
from playaid_engine.game import catalogue, fields
from playaid_engine.game.fields.choices import Choice, Choices, Marks
from playaid_engine.game.formula import formula
from playaid_engine.game.formula_values import Names, flat
from playaid_engine.play.data_moves.choosing import PASS
from playaid_engine.play.moves.context import Play
from playaid_engine.play.moves.declarations import Fields, MoveRule
from playaid_engine.play.state.holders import Holder
from playaid_engine.scripts.casting import Departed
from playaid_engine.words import _

ANY = "any"
_MARKS = {"helps": 1, "1": 1, "+1": 1, "hinders": -1, "-1": -1, "−1": -1, "0": 0}
_READING = re.compile(r"\d+(/| of )\d+")
_LIKE_A_FORMULA = re.compile(r"\w[(.]\w|\[| [-+<>] |[=!<>]=")


class FormFiller:
    def __init__(
        self, play: Play, move: MoveRule, names: Names, pick: Callable[[list[str]], str]
    ) -> None:
        self._play, self._move, self._names, self._pick = play, move, names, pick

    def inputs(self, written: Mapping[str, Any], asked: Fields) -> dict[str, Any]:
        found = {}
        for words, value in written.items():
            key = words if words in asked else self._key(words, asked)
            found[key] = self._answer(fields.typed(key, asked[key]), value or "")
        return found

    def _key(self, words: str, asked: Fields) -> str:
        """What a thing adds is labelled with its amount, which a script need not repeat."""
        labels = {it.label: key for key, it in fields.typed_all(asked).items()}
        for label, key in labels.items():
            if re.fullmatch(rf"{re.escape(words)}( [+−]\d+)?", label, re.IGNORECASE):
                return key
        known = [label if key[0] == "+" else key for label, key in labels.items()]
        comes_and_goes = self._move.is_scripted or self._is_an_entry(words)
        comes_and_goes |= any(it.label.lower() == words.lower() for it in self._play.game.adds)
        told = _("This move does not ask for '{name}'.", name=words)
        raise (Refusal if comes_and_goes else Faulty)(f"{told} {suggest(words, known)}")

    def _answer(self, typed: fields.Typed, value: Any) -> Any:
        if isinstance(typed, Marks):
            marks = value if isinstance(value, dict) else dict.fromkeys(_several(value), "1")
            return {words: _MARKS.get(str(mark).lower(), mark) for words, mark in marks.items()}
        if isinstance(typed, Choices):
            return [it for text in _several(value) for it in self._options(typed, text)]
        if not isinstance(typed, Choice):
            return written_value(typed, value, self._names)
        for text in _several(value) or [""]:
            if options := self._options(typed, text):
                return self._pick(options)
        parts = {"name": typed.label, "value": ", ".join(_several(value))}
        raise Refusal(_("{name} cannot be '{value}' now.", **parts))

    def _options(self, typed: fields.Typed, text: str) -> list[str]:
        """Those that it names: by their keys, by a formula for their sheets, or in words."""
        options = typed.field.options
        if text in options:
            return [text]
        if text == ANY:
            return [it for it in options if it not in ("", PASS)] or list(options)
        try:
            values = flat(formula(text)(self._names))
        except Faulty:
            if named := self._named(typed, text):
                return named
            if _LIKE_A_FORMULA.search(text):
                raise
            if self._move.is_scripted or self._move.follows or self._is_an_entry(text):
                return []
            known = [*typed.options.values(), *self._names]
            told = _("There is no '{name}' here. {mend}", name=text, mend=suggest(text, known))
            raise Faulty(told) from None
        found = []
        for value in values:
            if isinstance(value, Holder):
                found += [it for it in (value.id, value.entry) if it and it in options][:1]
            elif not isinstance(value, Departed) and str(value):
                found += self._named(typed, str(value))
        return found or self._named(typed, text)

    def _named(self, typed: fields.Typed, text: str) -> list[str]:
        words, found = text.casefold(), []
        for key, label in typed.options.items():
            thing = self._play.find(key)
            own = (thing.entry, thing.name.casefold()) if thing else ()
            found += [key] * (words in (key.casefold(), label.casefold(), *own))
        return found

    def _is_an_entry(self, text: str) -> bool:
        game = self._play.game
        return any(catalogue.find(game, kind, text) for kind in game.kinds)


def written_value(typed: fields.Typed, value: Any, names: Names, before: Any = None) -> Any:
    """Words stay words, but for their braces. Any other field also takes a formula."""
    if not isinstance(value, str) or _READING.fullmatch(value):
        return value
    if typed.numeric and before is not None:
        return typed.assigned(before, formula(value).number(names))
    if "{" in value:
        return rich_text.plain(value, names)
    if typed.numeric or (typed.field.type == "switch" and not typed.fits(value)):
        return typed.taken(formula(value)(names))
    return value


def _several(value: Any) -> list[str]:
    return (
        [str(it or "") for it in value] if isinstance(value, list) else [str(value)] * bool(value)
    )
