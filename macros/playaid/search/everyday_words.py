"""What search knows of a language beside its stems, read from `everyday/`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from playaid.search.words import base_language, fold, words_of

_FOLDER = Path(__file__).with_name("everyday")
_SAME_AS = {"nb": "no", "nn": "no", "sh": "sr"}


@dataclass(frozen=True)
class Everyday:
    little: frozenset[str]
    """Folded."""
    optional: tuple[str, ...] = ()
    example: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    families: tuple[tuple[str, ...], ...] = ()
    """Only our own lists have any. The general ones call some of a game's words little."""


@cache
def everyday(language: str) -> Everyday:
    code = _SAME_AS.get(base_language(language), base_language(language))
    if "families" in (own := _read(code)):
        optional, example, cards = (_listed(own[it]) for it in ("optional", "example", "cards"))
        families = tuple(map(_listed, own["families"]))
        return Everyday(_folded(own["little"]), optional, example, cards, families)
    from stopwordsiso import stopwords  # Slow to import.

    single = (word for word in stopwords(code) if len(words_of(word)) == 1)
    return Everyday(_folded(_read("others").get(code) or ",".join(single)))


def _read(name: str) -> dict[str, Any]:
    file = _FOLDER / f"{name}.toml"
    return tomllib.loads(file.read_text("utf-8")) if name.isalpha() and file.is_file() else {}


def _listed(text: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in text.split(","))


def _folded(text: str) -> frozenset[str]:
    return frozenset(map(fold, words_of(text)))
