"""The spellings that an entry's id and keys may have."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from playaid_engine.game.model import Field, Game

BROUGHT = ("sheet", "fields", "moves", "adds")
"""The keys under which an entry adds to the game."""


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
