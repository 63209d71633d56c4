"""A text's words and their stems. `web/words/matching.js` cuts and folds a query alike."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from operator import eq
from typing import Any

import Stemmer

_STEMMERS = """
    ar=arabic ca=catalan cs=czech da=danish de=german el=greek en=english eo=esperanto es=spanish
    et=estonian eu=basque fa=persian fi=finnish fr=french ga=irish hi=hindi hu=hungarian
    hy=armenian id=indonesian it=italian lt=lithuanian nb=norwegian ne=nepali nl=dutch
    nn=norwegian no=norwegian pl=polish pt=portuguese ro=romanian ru=russian sh=serbian sr=serbian
    st=sesotho sv=swedish ta=tamil tr=turkish uk=ukrainian yi=yiddish
"""
STEMMERS = dict(pair.split("=") for pair in _STEMMERS.split())
"""Snowball's name for each language that it knows."""

# Python's patterns know neither marks nor scripts.
_MARKS = "".join(
    mark
    for mark in map(chr, (*range(0x300, 0x3100), *range(0xFB1E, 0xFE30)))
    if unicodedata.category(mark)[0] == "M"
)
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3007\u3041-\u30fa\u30fd-\u30ff"
    "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
)
_LETTERS = rf"[^\W_{_UNSPACED}]"
WORD = re.compile(rf"{_LETTERS}+(?:[{_MARKS}]+{_LETTERS}*)*|\w(?<!_)[{_MARKS}]*")
_PLAIN_WORD = re.compile("[a-z0-9]+")
_BEYOND_LATIN = re.compile("[\x80-\u1fff\u2070-\U0010ffff]")
_UNSPACED_WORD = re.compile(f"[{_UNSPACED}]")
_PLAIN = dict.fromkeys(map(ord, _MARKS + "ـ")) | str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "ك": "ک", "ي": "ی", "ى": "ی", "ة": "ه"}
)
_TRIALS = 30


def words_of(text: str) -> list[str]:
    """The words in lower case. In a script without spaces, each character is one."""
    if text.isascii() or not _BEYOND_LATIN.search(text):
        return _PLAIN_WORD.findall(text.lower())
    return WORD.findall(unicodedata.normalize("NFKC", text).lower())


def is_unspaced(text: str) -> bool:
    return not text.isascii() and bool(_UNSPACED_WORD.search(text))


def fold(word: str) -> str:
    """In capitals, without accents."""
    if word.isascii():
        return word.upper()
    return unicodedata.normalize("NFKD", word).translate(_PLAIN).upper().translate(_PLAIN)


def base_language(language: str) -> str:
    return re.split("[-_]", language.lower())[0]


def stems(words: Iterable[str], language: str) -> list[str]:
    """Of words in lower case. Where Snowball has no stemmer, each word is its own."""
    name = STEMMERS.get(base_language(language))
    return _stemmer(name)(list(words)) if name else list(words)


def affixes(language: str, samples: list[str]) -> tuple[set[str], set[str]]:
    """What the stemmer may take from the start of a word, and from its end.

    Its tables list the endings, but not all, nor in each script. The rest is found by trying.
    """
    if not (name := STEMMERS.get(base_language(language))):
        return set(), set()
    tables = (it for key, it in vars(_stemmer_class(name)).items() if re.match(r"a_\d", key))
    listed = {each.s for table in tables for each in table}
    trunks = [
        word[: len(stem)] for word, stem in zip(samples, stems(samples, language), strict=True)
    ]
    bare = trunks[:_TRIALS]
    kept = stems(bare, language)

    def is_taken(pattern: str, affix: str) -> bool:
        longer = stems((pattern.format(it, affix) for it in bare), language)
        return any(map(eq, longer, kept))

    likely = {*"".join(listed), *map(str.removeprefix, samples, trunks)}
    fronts = {it for it in listed if len(it) < 5 and is_taken("{1}{0}", it)}
    return fronts, listed | {it for it in likely if is_taken("{0}{1}", it)}


@cache
def _stemmer(name: str) -> Callable[[list[str]], list[str]]:
    """PyStemmer's is much quicker, but it gains new languages later than snowballstemmer."""
    stemmer = Stemmer.Stemmer(name, 0) if name in Stemmer.algorithms() else _stemmer_class(name)()
    return stemmer.stemWords  # type: ignore[no-any-return]


def _stemmer_class(name: str) -> Any:
    return getattr(import_module(f"snowballstemmer.{name}_stemmer"), f"{name.title()}Stemmer")
