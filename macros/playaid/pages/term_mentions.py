"""Finds where a text mentions a game's terms."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate

from playaid.search.words import WORD, fold, stems
from playaid.site import BookTerm, Site
from playaid_engine.game.model import Game

# A word with all its hyphened parts, or a mark of punctuation.
_TOKEN = re.compile(rf"((?:{WORD.pattern})(?:-(?:{WORD.pattern}))*|\S)")
_SENTENCE_START = re.compile(r"(?:^|[.!?…:])\W*$")
_LEAD = 20
_LONGEST_ENDING = 3
_LONG_WORD = 7
"""A word of so many letters may change its last two. A shorter one may change only its last."""


class TermFinder:
    def __init__(self, terms: tuple[BookTerm, ...], language: str) -> None:
        self.digest = hashlib.sha256(repr((terms, language)).encode()).hexdigest()
        self._stem = cache(lambda word: stems([_plain(word)], language)[0])
        self._phrases: dict[str, list[tuple[list[str], BookTerm | None]]] = defaultdict(list)
        """By their first stem, the longest first. One without a term only hides what is in it."""
        phrases = [(_TOKEN.findall(it.lower()), None) for term in terms for it in term.unless]
        named = [(_TOKEN.findall(it.name), it if it.linked else None) for it in terms]
        for words, term in sorted([*named, *phrases], key=lambda it: -len(it[0])):
            for stem in self._stems(words[0]):
                self._phrases[stem].append((words, term))
        self._starting = cache(lambda word: self._phrases.get(self._stem(word), ()))

    def mentions(self, text: str, before: str = "") -> Iterator[tuple[int, int, BookTerm]]:
        """The start and end of each, in order. `before` is what leads up to the text."""
        parts = _TOKEN.split(text)
        words, done = parts[1::2], 0
        starts = [at for at, phrases in enumerate(map(self._starting, words)) if phrases]
        ends = [*accumulate(map(len, parts))] if starts else []
        for at in starts:
            length, term = self._longest(words, at) if at >= done else (0, None)
            done = max(done, at + length)
            if not term:
                continue
            start, end = ends[2 * at], ends[2 * done - 1]
            # In "Guard the door", the capital says nothing.
            lead, after = before[-_LEAD:] + text[max(0, start - _LEAD) : start], text[end : end + 2]
            goes_on = length == 1 and term.name.istitle() and after.strip().islower()
            if not (goes_on and _SENTENCE_START.search(lead[-_LEAD:])):
                yield start, end, term

    def _longest(self, words: list[str], at: int) -> tuple[int, BookTerm | None]:
        """Of two that are as long, the one that is spelt just so."""
        best: tuple[int, BookTerm | None] = 0, None
        for phrase, term in self._starting(words[at]):
            found = words[at : at + len(phrase)]
            if len(phrase) < best[0]:
                break
            if len(found) == len(phrase) and all(map(self._is_form, found, phrase)):
                if [*map(_plain, found)] == [*map(_plain, phrase)]:
                    return len(phrase), term
                best = best if best[0] else (len(phrase), term)
        return best

    def _is_form(self, word: str, written: str) -> bool:
        """A stem alone would take "singing" for "singed", so most letters must agree too."""
        if word == written:
            return True
        kept = fold(written)[: -2 if len(written) >= _LONG_WORD else -1]
        return (
            self._stem(word) in self._stems(written)
            and fold(word).startswith(kept)
            and len(word) <= len(written) + _LONGEST_ENDING
            and all(a.isupper() for a, b in zip(word, written, strict=False) if b.isupper())
        )

    def _stems(self, written: str) -> set[str]:
        """Stemmers miss some plurals, such as PCs and dégâts."""
        return {self._stem(written), self._stem(f"{written}s")}


_finder = lru_cache(maxsize=32)(TermFinder)


def finder_of(site: Site, game: Game) -> TermFinder:
    return _finder(tuple(site.terms.get(game.id, ())), site.language_of(game))


def _plain(word: str) -> str:
    return word.lower().replace("’", "'")
