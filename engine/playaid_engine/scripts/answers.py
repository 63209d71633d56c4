"""Fills in a move's form, or a sheet's field, from what a script writes."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from playaid_engine import limits, rich_text
from playaid_engine.errors import Faulty, Refusal, suggest
from playaid_engine.game import catalogue, fields
from playaid_engine.game.fields.choices import Choice, Choices, Marks
from playaid_engine.game.formula import formula
from playaid_engine.game.formula_values import Names, flat
from playaid_engine.game.model import Field, Game
from playaid_engine.play.data_moves.choosing import PASS
from playaid_engine.play.moves.context import Play
from playaid_engine.play.moves.declarations import Fields, MoveRule
from playaid_engine.play.state.holders import Holder
from playaid_engine.scripts.casting import Departed
from playaid_engine.scripts.names import Kept
from playaid_engine.words import _

ANY = "any"
_MARKS = {"helps": 1, "1": 1, "+1": 1, "hinders": -1, "-1": -1, "−1": -1, "0": 0}
_READING = re.compile(r"\d+(/| of )\d+")
_LIKE_A_FORMULA = re.compile(r"\w[(.]\w|\[| [-+<>] |[=!<>]=")
_MOST_LISTED = 12
_SWITCH = fields.typed("", Field(type="switch"))


class NotOnOffer(Refusal):
    """A step gives an input that its move does not offer now."""


class Picks:
    """The choices that a step leaves open. If the move refuses them, others are tried."""

    def __init__(self, any_of: Callable[[list[str]], str]) -> None:
        self._any_of, self._tries = any_of, 1
        self._made: list[tuple[str, list[str]]] = []
        """Each option that is being tried, with all that have not been refused."""
        self._asked = 0

    def among(self, options: list[str]) -> str:
        if self._asked == len(self._made):
            self._made.append((self._any_of(options), options))
        self._asked += 1
        return self._made[self._asked - 1][0]

    def try_others(self) -> bool:
        self._asked, self._tries = 0, self._tries + 1
        while self._made and self._tries <= limits.THINGS:
            refused, options = self._made.pop()
            if others := [it for it in options if it != refused]:
                self._made.append((self._any_of(others), others))
                return True
        return False


class FormFiller:
    def __init__(self, play: Play, move: MoveRule, names: Names, picks: Picks) -> None:
        self._play, self._move, self._names, self._picks = play, move, names, picks

    def inputs(self, written: Mapping[str, Any], asked: Fields) -> dict[str, Any]:
        found = {}
        for words, value in written.items():
            key = input_key(words, asked)
            if key:
                found[key] = self._answer(fields.typed(key, asked[key]), value or "")
            elif is_an_addition(self._play.game, words):
                if _SWITCH.read(written_value(_SWITCH, value or "no", self._names)):
                    raise Refusal(not_asked(words, asked))
            else:  # A move in Python may ask for it at another time.
                raise (Refusal if self._move.is_scripted else Faulty)(not_asked(words, asked))
        return found

    def _answer(self, typed: fields.Typed, value: Any) -> Any:
        if isinstance(typed, Marks):
            marks = value if isinstance(value, dict) else dict.fromkeys(several(value), "1")
            return {words: _MARKS.get(str(mark).lower(), mark) for words, mark in marks.items()}
        if isinstance(typed, Choices):
            return [it for text in several(value) for it in self._some(typed, text)]
        if not isinstance(typed, Choice):
            return written_value(typed, value, self._names)
        for text in several(value) or [""]:
            if options := self._options(typed, text):
                return self._picks.among(options)
        raise _not_on_offer(typed, ", ".join(several(value)))

    def _some(self, typed: fields.Typed, text: str) -> list[str]:
        """A name must be on offer, but a formula or a group may well give nothing."""
        options = self._options(typed, text)
        if text == ANY and options:
            return [self._picks.among(options)]
        if not options and self._values(text) is None:
            raise _not_on_offer(typed, text)
        return options

    def _options(self, typed: fields.Typed, text: str) -> list[str]:
        """Those that it names: by their keys, by a formula for their sheets, or in words."""
        options = typed.field.options
        if text in options:
            return [text]
        if text == ANY:
            return [it for it in options if it not in ("", PASS)] or list(options)
        if (values := self._values(text)) is None:
            return self._named(typed, text) or self._none_named(typed, text)
        found: list[str] = []
        for value in values:
            if isinstance(value, Holder):
                found += [it for it in (value.id, value.entry) if it and it in options][:1]
            elif isinstance(value, Kept):
                found += [it for it in [value.part("id")] if it in options]
            elif not isinstance(value, Departed):
                found += self._named(typed, str(value)) if str(value) else []
        may_be_a_label = values and not isinstance(values[0], Holder | Departed)
        return found or (self._named(typed, text) if may_be_a_label else [])

    def _values(self, text: str) -> tuple[Any, ...] | None:
        """None if it is no formula."""
        try:
            return flat(formula(text)(self._names))
        except Faulty:
            return None

    def _named(self, typed: fields.Typed, text: str) -> list[str]:
        words, found = text.casefold(), []
        for key, label in typed.options.items():
            thing = self._play.find(key)
            own = (thing.entry, thing.name.casefold()) if thing else ()
            found += [key] * (words in (key.casefold(), label.casefold(), *own))
        return found

    def _none_named(self, typed: fields.Typed, text: str) -> list[str]:
        """It raises Faulty for what could never be on offer."""
        if is_like_a_formula(text):
            formula(text)(self._names)
        play = self._play
        if self._move.is_scripted or self._move.follows or _is_an_entry(play.game, text):
            return []
        named = (it for sheet in play.all_holders() for it in (sheet.name, *sheet.fields))
        if text.casefold() in ("none", *map(str.casefold, named)):
            return []
        known = [*typed.options.values(), *self._names]
        raise Faulty(_("There is no '{name}' here. {mend}", name=text, mend=suggest(text, known)))


def input_key(words: str, asked: Fields) -> str:
    """By its key or its label, which need not repeat the amount that a thing adds. Or nothing."""
    if words in asked:
        return words
    label = re.compile(rf"{re.escape(words)}( [+−]\S+)?", re.IGNORECASE)
    each = fields.typed_all(asked).items()
    return next((k for k, it in each if label.fullmatch(it.label) or label.fullmatch(k)), "")


def not_asked(words: str, asked: Fields) -> str:
    known = [it.label if key[0] == "+" else key for key, it in fields.typed_all(asked).items()]
    told = _("This move does not ask for '{name}'.", name=words)
    return f"{told} {suggest(words, known)}" if known else told


def is_an_addition(game: Game, words: str) -> bool:
    """A move asks about such a thing only while its maker has it."""
    labels = (it.label.casefold() for it in game.adds)
    return words.casefold() in labels or _is_an_entry(game, words)


def is_like_a_formula(text: str) -> bool:
    return bool(_LIKE_A_FORMULA.search(text))


def is_reckoned(typed: fields.Typed, value: Any) -> bool:
    """Words stay words, but for their braces. A number or a switch also takes a formula."""
    if not isinstance(value, str) or not value or "{" in value or _READING.fullmatch(value):
        return False
    return typed.numeric or (typed.field.type == "switch" and not typed.fits(value))


def written_value(typed: fields.Typed, value: Any, names: Names, before: Any = None) -> Any:
    if not is_reckoned(typed, value):
        return rich_text.plain(value, names) if isinstance(value, str) and "{" in value else value
    if not typed.numeric or before is None:
        return typed.taken(formula(value)(names))
    after = typed.assigned(before, number := formula(value).number(names))
    if not formula(value).names and number != (
        after["current"] if isinstance(after, dict) else after
    ):
        may_grow = isinstance(after, dict) and typed.field.max is None and number > 0
        mend = f" To give it another maximum, write {number}/{number}." * may_grow
        raise Refusal(f"{typed.label} cannot be {number}.{mend}")
    return after


def several(value: Any) -> list[str]:
    if isinstance(value, list):
        return [str(it or "") for it in value]
    return [str(value)] if value else []


def _is_an_entry(game: Game, text: str) -> bool:
    return any(catalogue.find(game, kind, text) for kind in game.kinds)


def _not_on_offer(typed: fields.Typed, text: str) -> Refusal:
    told = _("{name} cannot be '{value}' now.", name=typed.label, value=text)
    if not 0 < len(labels := typed.options.values()) <= _MOST_LISTED:
        return NotOnOffer(told)
    return NotOnOffer(f"{told} " + _("Choose from: {names}.", names=", ".join(labels)))
