"""How each language's books write their dice and tables, read from `languages.toml`."""

import re
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol, get_group_symbol

from playaid_engine.dice.spelling import Spelling
from playaid_engine.game.model import Game

_LANGUAGES: dict[str, dict[str, str]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text("utf-8")
)


def phrases(*kinds: str) -> str:
    """A pattern for those kinds of phrase, in any language. The longest is tried first."""
    every = sorted(_listed(*kinds), key=lambda it: (-len(it), it))
    return f"(?:{'|'.join(map(re.escape, every))})".replace("…", " [^.!?]{1,80}? ")


def card_words() -> dict[str, str]:
    """The English for each word of a card, in any language."""
    return dict(pair.split("=") for pair in _listed("cards"))


def _listed(*kinds: str) -> set[str]:
    lists = (words[kind] for words in _LANGUAGES.values() for kind in kinds if kind in words)
    return {phrase for listed in lists for phrase in listed.split(", ")}


@cache
def locale_of(language: str) -> Locale | None:
    with suppress(ValueError, UnknownLocaleError):
        return Locale.parse(language.replace("_", "-"), sep="-")
    return None


def decimal_mark(language: str) -> str:
    return get_decimal_symbol(locale_of(language) or Locale("en"))


def spelling_of(language: str, game: Game | None = None) -> Spelling:
    """A game's own language comes before its site's."""
    meanings = tuple(game.spellings.items()) if game else ()
    return _spelling((game and game.language) or language)._replace(meanings=meanings)


@cache
def _spelling(language: str) -> Spelling:
    if language == "en":  # Spares a quick command the loading of Babel's data.
        return Spelling()
    locale = locale_of(language) or Locale("en")
    return Spelling(_LANGUAGES.get(locale.language, {}).get("die", "d"), get_group_symbol(locale))
