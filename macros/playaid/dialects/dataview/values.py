"""Dataview's values: how they are read from text, compared and written."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from unicodedata import combining, normalize

NOTHING = "–"
"""Stands for a value that is missing."""
NUMBER = r"-?[0-9]{1,15}(?:\.[0-9]{1,15})?"
LINK = r"(!?)\[\[([^\[\]\n]*)\]\]"
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}(?:-[0-9]{2}(?:T[0-9:.]+)?)?")
_SECONDS = {
    **dict.fromkeys(("s", "sec", "second"), 1),
    **dict.fromkeys(("m", "min", "minute"), 60),
    **dict.fromkeys(("h", "hr", "hour"), 3_600),
    **dict.fromkeys(("d", "day"), 86_400),
    **dict.fromkeys(("w", "wk", "week"), 7 * 86_400),
    **dict.fromkeys(("mo", "month"), 30 * 86_400),
    **dict.fromkeys(("yr", "year"), 365 * 86_400),
}
_LENGTH = re.compile(rf"({NUMBER}) ?({'|'.join(_SECONDS)})s?\b(?:,? +|$)")


class NotUnderstood(Exception):
    """Says which part of a query cannot be worked out here."""


@dataclass(frozen=True)
class NoteLink:
    target: str
    """The file's path, or the name as it is written if there is no such file."""
    part: str = ""
    """A heading or a block."""
    words: str = field(default="", compare=False)
    is_embed: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Time:
    """A date or a duration, which is compared by its seconds and shown as it was written."""

    kind: str
    seconds: float
    words: str = field(compare=False)


def time_of(text: str) -> Time | None:
    if _DATE.fullmatch(text):
        try:
            since = datetime.fromisoformat(text if len(text) > 7 else f"{text}-01") - datetime.min
        except ValueError:
            return None
        return Time("date", since.total_seconds(), text)
    if not _LENGTH.match(text) or _LENGTH.sub("", text):
        return None
    seconds = sum(float(amount) * _SECONDS[unit] for amount, unit in _LENGTH.findall(text))
    return Time("duration", seconds, text)


def number_of(text: str) -> float:
    return float(text) if "." in text else int(text)


def type_of(value: Any) -> str:
    return value.kind if isinstance(value, Time) else _TYPES.get(type(value), "function")


_TYPES: dict[type, str] = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
    NoteLink: "link",
}


def rank(value: Any) -> tuple[Any, ...]:
    """What values are compared by: null first, then by the name of their type, then within it."""
    match value:
        case None:
            return ("",)
        case str():
            return "string", *_alphabetical(value)
        case NoteLink():
            return "link", _alphabetical(value.target), value.part
        case Time():
            return value.kind, value.seconds
        case list():
            return "array", *map(rank, value)
        case dict():
            return "object", *((key, rank(value[key])) for key in sorted(value))
        case bool() | int() | float():
            return type_of(value), value
    raise NotUnderstood(f"a comparison of a {type_of(value)}")


def is_same(one: Any, other: Any) -> bool:
    return bool(one == other) and type_of(one) == type_of(other)


def _alphabetical(text: str) -> tuple[str, str]:
    """Accents and capitals only break ties."""
    letters = normalize("NFD", text.casefold())
    plain = letters if letters.isascii() else "".join(it for it in letters if not combining(it))
    return plain, text.swapcase()


def as_text(value: Any) -> str:
    """A link is written as in a note."""
    match value:
        case None:
            return NOTHING
        case bool():
            return str(value).lower()
        case int() | float():
            return f"{value:.15g}"
        case str():
            return value
        case Time():
            return value.words
        case NoteLink():
            words = f"|{re.sub(r'[][]', '', value.words)}" * bool(value.words)
            place = value.target + f"#{value.part}" * bool(value.part)
            return f"{'!' * value.is_embed}[[{place}{words}]]"
        case list():
            return ", ".join(map(as_text, value))
        case dict() if "file" not in value and "etags" not in value:
            return ", ".join(f"{key}: {as_text(it)}" for key, it in value.items())
    raise NotUnderstood("a whole note or a function as a value")
