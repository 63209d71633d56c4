"""Where each word and name of one language is found, and which others it brings to mind."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import islice, pairwise
from operator import sub
from typing import NamedTuple

from playaid.search.everyday_words import everyday
from playaid.search.passages import SUITS, Passage
from playaid.search.words import affixes, base_language, fold, is_unspaced, stems, words_of

_LONGEST_PHRASE = 6
_JOIN_WORDS = {"de", "nl", "sv", "da", "nb", "nn", "no", "fi", "hu", "et"}
"""They write a compound as one word, whose last part says what it is."""
_ITEM = re.compile(r" (?:(?<=[,:·] )|and )([^\W\da-z][\w'’ -]{0,24}?)(?=[,;.]| ·| and |$)")
"""One of a list, or a whole cell, that is written as a name."""
_CARD = re.compile(f"[AJQK]?[{SUITS}]")
_SHORTEST_COMPOUND = 6
_COMMON = 200
"""A little word that is in more passages than this is found only in names."""


class Standing(IntEnum):
    """How a passage has a word or a phrase. A place is its number times 8, plus this."""

    TEXT = 0
    IN_LONG_NAME = 1
    LISTED = 2
    BOLD = 3
    IN_NAME = 4
    NAME = 5
    TERM = 6
    IN_TERM = 7


class Entry(NamedTuple):
    """As `WordEntry` in `web/search/shapes.d.ts`."""

    form: str
    stem: str
    steps: list[int]
    """From each place to the next."""


class Dictionary:
    def __init__(self, language: str) -> None:
        self.language, self.everyday = language, everyday(language)
        self._places: dict[str, list[int]] = defaultdict(list)
        """By word or phrase, in lower case."""
        self._families: list[tuple[list[str], str]] = [
            ([" ".join(words_of(it)) for it in family], "") for family in self.everyday.families
        ]
        """Each with the game in which it holds, if not in all."""
        members = (it.split() for family, _ in self._families for it in family)
        self._pairs = {tuple(words) for words in members if len(words) == 2}
        self._named: set[str] = set()
        self._joins_words = base_language(language) in _JOIN_WORDS

    def add(self, number: int, passage: Passage, name: str) -> None:
        """`name` is the passage's, without a word such as "Option" before it."""
        text, named = words_of(passage.text), words_of(name)
        announcing = words_of(passage.name.removesuffix(name)) if name else []
        standings = dict.fromkeys(text + announcing, 0)
        standings |= dict.fromkeys(self._pairs_in(text), 0)
        if "-" in passage.text:
            standings |= dict.fromkeys(_joined(passage.text), 0)
        if not passage.text.isascii():
            signs = "".join(_CARD.findall(passage.text))
            cards = zip(f"{SUITS}AJQK", self.everyday.cards, strict=False)
            standings |= {word: 0 for sign, word in cards if sign in signs}
        if is_unspaced(passage.text) or is_unspaced(name):
            standings |= dict.fromkeys(map(" ".join, (*pairwise(text), *pairwise(named))), 0)
        for item in _ITEM.findall(passage.text):
            standings[" ".join(words_of(item))] = Standing.LISTED
        for bold in passage.terms:
            if len(words := words_of(bold)) <= 3:
                standings |= dict.fromkeys([*words, " ".join(words)], Standing.BOLD)
        if named:
            standing = Standing.IN_NAME if len(named) <= 4 else Standing.IN_LONG_NAME
            standings |= dict.fromkeys([*named, *self._pairs_in(named), *_joined(name)], standing)
            if len(named) <= _LONGEST_PHRASE:
                standings[" ".join(named)] = Standing.NAME
                self._named.add(" ".join(named))
        places, start = self._places, number * 8
        for word, level in standings.items():
            places[word].append(start + level)

    def _pairs_in(self, words: list[str]) -> list[str]:
        return sorted(map(" ".join, self._pairs.intersection(pairwise(words))))

    def add_term(self, number: int, names: Iterable[str], game: str) -> None:
        """`names` are a term's own and its other words. That passage explains it."""
        phrases = [" ".join(words_of(name)) for name in names]
        run_together = (it.replace(" ", "") for it in phrases if it.count(" ") == 1)
        for phrase in [*phrases, *run_together]:
            self._places[phrase].append(number * 8 + Standing.TERM)
        for word in sorted({it for phrase in phrases if " " in phrase for it in phrase.split()}):
            self._places[word].append(number * 8 + Standing.IN_TERM)
        self._named.update(phrases)
        self._families += [([phrases[0], other], game) for other in phrases[1:]]

    def little(self) -> frozenset[str]:
        """The words that a query ignores. Of a general list, not those that are names here."""
        listed = self.everyday.little
        return listed if self.everyday.families else listed - {*map(fold, self._named)}

    def grammar(self) -> dict[str, object]:
        """What the browser needs for a word that the book does not have in that form."""
        samples = [*islice((it for it in self._places if len(it) > 3 and " " not in it), 1000)]
        fronts, endings = affixes(self.language, samples)
        return {
            "little": sorted(self.little()),
            "endings": sorted({*map(fold, endings)} - {""}),
            "fronts": sorted({*map(fold, fronts)} - {""}),
            "joinsWords": self._joins_words,
        }

    def words(self) -> Iterator[tuple[str, int]]:
        """Each word but the little ones, with the number of its places."""
        little = self.little()
        found = ((word, len(places)) for word, places in self._places.items() if places)
        return (it for it in found if it[0].isalpha() and fold(it[0]) not in little)

    def entries(self) -> tuple[list[Entry], dict[str, list[tuple[str, str]]]]:
        """One for each word and phrase. Then each stem's relatives, with the game they hold in."""
        phrases = [*self._places, *(it for family, _ in self._families for it in family)]
        for word in (*phrases, *" ".join(it for it in phrases if " " in it).split()):
            self._places.setdefault(word, [])  # A query may have it, though no passage does.
        self._places.pop("", None)
        little, stem_of = self.little(), self._stems()
        entries = []
        for word, places in self._places.items():
            form = fold(word)
            if len(places) > _COMMON and form in little:
                places = [place for place in places if place % 8 >= Standing.IN_NAME]
            places.sort()
            entries.append(Entry(form, stem_of[word], [*map(sub, places, [0, *places])]))
        found = {entry.stem for entry in entries if entry.steps}
        relatives: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)
        for family, game in self._families:
            members = [stem_of[it] for it in family if it]
            for one in members[1:] if game else members:
                others = ((it, game) for it in members if it != one and it in found)
                relatives[one] |= dict.fromkeys(others)
        return entries, {stem: [*others] for stem, others in relatives.items() if others}

    def _stems(self) -> dict[str, str]:
        """Each word's folded stem. A phrase has those of its words, less the little ones."""
        words, little = [it for it in self._places if " " not in it], self.little()
        stem_of = {
            word: fold(stem or word)
            for word, stem in zip(words, stems(words, self.language), strict=True)
        }
        for phrase in self._places.keys() - stem_of.keys():
            parts = phrase.split()
            telling = [it for it in parts if fold(it) not in little] or parts
            stem_of[phrase] = " ".join(stem_of[it] for it in telling)
        return stem_of

    def filed_under(self, entry: Entry) -> set[str]:
        """The groups in which the browser looks for it. A compound's begins with its end."""
        form, stem, _ = entry
        if " " in form:
            return {group_of(stem)}
        if self._joins_words and len(stem) >= _SHORTEST_COMPOUND:
            return {form[:3], stem[:3], f"<{stem[-3:]}"}
        return {form[:3], stem[:3]}


def group_of(stem: str) -> str:
    return stem.partition(" ")[0][:3]


def _joined(text: str) -> list[str]:
    """Its hyphened words without their hyphens, so that "reroll" finds "re-roll"."""
    hyphenated = (words_of(word) for word in text.split() if "-" in word)
    return ["".join(parts) for parts in hyphenated if "".join(parts).isalpha()]
