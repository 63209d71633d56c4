"""The spellings that an entry's id, keys and numbers may have."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from playaid_engine.game.model import Field, Game

BROUGHT = ("sheet", "fields", "moves", "adds")
"""The keys under which an entry adds to the game."""
SEVERAL = ("list", "tags", "choices", "journal", "numbers")
"""The types of field whose value is a list."""
# `1.000` is neither, since it is a thousand to some and one to others.
_AS_SHOWN = re.compile(
    r"(?:\+|(?P<minus>[-−–]))?"
    r"(?P<whole>[1-9]\d{0,2}(?:[,\s]\d{3})+|\d+|[1-9]\d{0,2}(?:\.\d{3})+(?=,))"
    r"(?:[.,](?:00?|0{4,}))?"
)


def whole_number(shown: str) -> str:
    """`1,200` is `1200`, and `15.0` is `15`. Empty if it is not surely one whole number."""
    found = _AS_SHOWN.fullmatch(shown)
    return "-" * bool(found["minus"]) + re.sub(r"[.,\s]", "", found["whole"]) if found else ""


def slug(words: str) -> str:
    """`Thief's Tools` is `thiefs-tools`. Letters of any script stay, with their marks."""
    letters = re.sub("['’]", "", unicodedata.normalize("NFC", words).lower())
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in letters)
    return "-".join("".join(kept).split())


def kind_named(game: Game, words: str) -> str:
    """Empty if there is none."""
    return next((kind for kind in game.kinds if slug(kind) == slug(words)), "")


def spellings(fields: Mapping[str, Field], others: Iterable[str]) -> dict[str, str]:
    """Each key, by the slug of its label and by its own."""
    labels = {slug(field.label) or field.label: key for key, field in fields.items() if field.label}
    return labels | {slug(key): key for key in (*fields, *others)}
