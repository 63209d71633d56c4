"""Turns a book's words into a field's value, or refuses. It never guesses a number."""

import re
from functools import cache
from typing import Any

from playaid.data.book_sources.prose import Linker, ProseLine, as_text, bare, read_prose
from playaid.data.entry_spelling import SEVERAL, whole_number
from playaid_engine.dice import find_dice
from playaid_engine.errors import Refusal
from playaid_engine.game.fields import Typed, typed
from playaid_engine.game.model import Field

_BLANK = re.compile(r"[-–—.]*|n/?a", re.I)
_SWAPPED = str.maketrans(",.", ".,")
_COMMA = re.compile(r",(?!\d{3}\b)(?![^()]*\))")


def checker(key: str, field: Field) -> Typed:
    """The field without what only a sheet can tell: entries, and bounds that are formulas."""
    bounds = {it: None for it in ("min", "max") if isinstance(getattr(field, it), str)}
    plain = field.but(start="", of="", **bounds)
    return typed(key, plain.but(type="text") if field.of and field.type == "choice" else plain)


def prose_of(value: Any, origin: tuple[str, int], link: Linker) -> list[ProseLine]:
    """Markdown in a cell, a setting or a file. Each item of a list is a paragraph."""
    if isinstance(value, list):
        return [line for item in value for line in prose_of(item, origin, link)]
    if isinstance(value, dict):
        raise Refusal("It has parts of its own. Name one of them under 'keys'.")
    lines = str(value or "").split("\n")
    # One line is no list, heading or rule, whatever sign it begins with.
    texts = lines if len(lines) > 1 else [f"<span>{lines[0]}"]
    return read_prose([(origin, text) for text in texts], link)


def text_of(prose: list[ProseLine]) -> str | None:
    return None if _BLANK.fullmatch(text := as_text(prose)) else text


def parts_of(value: Any, prose: list[ProseLine], field: Typed) -> list[str]:
    """For a list, the items in data, or those in Markdown, which may have words above them."""
    if field.field.type not in SEVERAL:
        return bare(as_text(prose)).split("\n")
    if isinstance(value, list):
        return [bare(as_text(prose_of(it, ("", 0), lambda _target: ""))) for it in value]
    return [it.words for it in [it for it in prose if it.lead.strip()] or prose]


def value_of(lines: list[str], field: Typed, language: str) -> str | list[str] | None:
    """None where the book leaves it blank."""
    if all(map(_BLANK.fullmatch, lines)):
        return None
    value: str | list[str] = (
        "\n".join(lines) if field.field.type == "note" else " ".join(filter(None, lines))
    )
    if field.field.type in SEVERAL:
        value = lines if len(lines) > 1 else _parted(lines[0])
    elif field.numeric or (field.field.type == "dice" and not field.options):
        written = str(value)
        if is_dice(written):
            return written
        is_swapped = not written.isdecimal() and _has_decimal_comma(language)
        usual = written.translate(_SWAPPED) if is_swapped else written
        if " " in usual or not (value := whole_number(usual)):
            raise Refusal("It is neither one whole number nor dice.")
        if field.field.type == "track" and int(value) < 0:
            raise Refusal("A track's size cannot be below 0.")
    field.read(value)
    return value


def is_dice(words: str) -> bool:
    """`d6/d8` is two rolls, and so is not."""
    return [*find_dice(words)] == [(0, len(words))]


@cache
def _has_decimal_comma(language: str) -> bool:
    from babel.numbers import get_decimal_symbol  # It is slow to import.

    return is_language(language) and get_decimal_symbol(language[:2]) == ","


def is_language(code: str) -> bool:
    from babel.localedata import exists

    return exists(code[:2])


def _parted(words: str) -> list[str]:
    parts = words.split(";") if ";" in words else _COMMA.split(words)
    return [part for it in parts if (part := it.strip())]
