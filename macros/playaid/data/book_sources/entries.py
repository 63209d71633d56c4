"""Makes one entry of one item of the book, and says which of its values it could not read."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from playaid.data.book_sources.items import BookItem
from playaid.data.book_sources.json_paths import picked
from playaid.data.book_sources.patterns import ReadPattern
from playaid.data.book_sources.prose import Origin, ProseLine
from playaid.data.book_sources.sightings import Sighting, search
from playaid.data.book_sources.values import checker, parts_of, prose_of, text_of, value_of
from playaid.data.entry_spelling import slug
from playaid.data.files.nodes import Node
from playaid.problems import Problem
from playaid_engine import limits
from playaid_engine.errors import Refusal
from playaid_engine.game.fields import Typed
from playaid_engine.game.model import Field

_WORD = re.compile(r"\d+|[^\W\d_]+")
_LINE_OF_FIGURES = 3
_MENDS = "Mend it, add a 'read' pattern, or give it under 'entries'."


@dataclass(frozen=True)
class ValueFinder:
    """How one source finds an entry's values."""

    fields: Mapping[str, Typed]
    known: Mapping[str, str]
    """Our keys that need no `keys`, by their spellings."""
    keys: Mapping[str, str]
    patterns: Sequence[ReadPattern]
    language: str

    def named(self, values: Mapping[str, Any]) -> Iterator[tuple[str, str, Any]]:
        """Our key, the book's and the value, for each that a column or a key gives."""
        theirs = {slug(key) or key: key for key in values if not key.startswith("_")}
        asked = {*map(slug, self.keys.values())}
        for spelt, key in theirs.items():
            if (ours := self.known.get(spelt)) and ours not in self.keys and spelt not in asked:
                yield ours, key, values[key]
        for ours, path in self.keys.items():
            if path in values or ("[" not in path and slug(path) in theirs):
                key = path if path in values else theirs[slug(path)]
                yield ours, key, values[key]
                continue
            with suppress(Refusal):  # It may be meant as a heading that others have.
                if (value := picked(path, values)) is not None:
                    yield ours, next((key for key in values if path.startswith(key)), ""), value


class BookEntry:
    def __init__(self, item: BookItem, finder: ValueFinder) -> None:
        self.item, self._finder = item, finder
        self.node = Node(*item.origin, {})
        self.doubts: dict[str, Problem] = {}
        """About its values, by their keys."""
        self.met: set[str] = set()
        """Our keys that the book names in it, and the patterns that fit it."""
        self._taken: list[Sighting] = []
        values = self.node.entries
        for ours, theirs, value in finder.named(item.values):
            self.met.add(ours)
            self._take_named(ours, value, item.origins.get(theirs, item.origin))
        self.has_figures = not finder.fields.keys().isdisjoint([*values, *self.doubts])
        """Something in it is a field's value, though perhaps not one that can be read."""
        for key, sightings in search(finder.patterns, self._searched()).items():
            self.met.update(it.pattern.written for it in sightings)
            self.has_figures |= sightings[0].is_sure
            if key not in values and key not in self.doubts:
                self._take_sighted(key, sightings)
        self._doubt_mentions()
        self.name = " ".join(str(values["name"].value if "name" in values else item.name).split())
        self._put("name", self.name, item.origin)
        if item.is_passage and "text" not in values:
            self._take_text([*self._untold()], item.origin)
        self.id = (
            slug(str(values.pop("id").value)) if "id" in values else item.id or slug(self.name)
        )

    def _searched(self) -> list[ProseLine]:
        """What it embeds comes after its own words. Those of a file's item are all its texts."""
        item = self.item
        if item.page or not self._finder.patterns:
            return sorted(item.prose, key=lambda it: it.pieces[0][0][0] != item.origin[0])
        texts = ((key, text) for key, value in item.values.items() for text in _texts(value))
        each = (prose_of(it, item.origins.get(key, item.origin), item.link) for key, it in texts)
        return [line for prose in each for line in prose]

    def _take_named(self, key: str, value: Any, origin: Origin) -> None:
        """A value that does not fit as it stands may hold one that a pattern finds."""
        prose: list[ProseLine] = []
        typed = self._finder.fields.get(key) or checker(key, Field())
        try:
            prose = prose_of(value, origin, self.item.link)
            if key == "text":
                self._take_text(prose, origin)
            else:
                self._put(
                    key,
                    value_of(parts_of(value, prose, typed), typed, self._finder.language),
                    origin,
                )
        except Refusal as refusal:
            sightings = search(self._finder.patterns, prose).get(key)
            if sightings and sightings[0].is_sure and not _goes_on(sightings[0].found):
                self._take_sighted(key, sightings)
            else:
                self._doubt(key, " ".join(it.words for it in prose) or "…", origin, refusal)

    def _take_sighted(self, key: str, sightings: list[Sighting]) -> None:
        first = sightings[0]
        words, origin = first.values[key], first.origin
        try:
            self._put(key, self._sighted(first, key), origin)
        except Refusal as refusal:
            self._doubt(key, words, origin, refusal)
            return
        self._taken.append(first)
        others = (it for it in sightings if it.values[key].casefold() != words.casefold())
        if first.is_sure and (other := next(others, None)):
            told = f"'{key}' is read as '{words[:40]}', but line {other.origin[1]} has"
            mend = "If that is the one, make the pattern longer."
            self.doubts[key] = Problem(*origin, f"{told} '{other.found[0][:40]}' too. {mend}")

    def _doubt_mentions(self) -> None:
        """A number in a sentence, apart from a long line of figures, may be someone else's."""
        most = max((it.company for it in self._taken), default=0)
        for it in self._taken if most >= _LINE_OF_FIGURES else ():
            for key in it.pattern.numbers if it.found.start() and 2 * it.company <= most else ():
                told = f"'{key}' is read from '{it.found[0][:40]}', apart from the other figures."
                mend = "If that is wrong, give it under 'entries'."
                self.doubts.setdefault(key, Problem(*it.origin, f"{told} {mend}"))

    def _sighted(self, sighting: Sighting, key: str) -> str | list[str] | None:
        words, typed = sighting.values[key], self._finder.fields[key]
        if typed.field.type == "switch" and slug(words) in (slug(typed.label), slug(typed.key)):
            return "yes"
        if typed.numeric and sighting.is_shifted:
            raise Refusal("In this line, each number seems to be on the other side of its label.")
        return value_of([words], typed, self._finder.language)

    def _untold(self) -> Iterator[ProseLine]:
        """Its lines, less those that only repeat its name or its values, which change in play."""
        finder, told = self._finder, [it.found[0] for it in self._taken]
        for key, value in self.node.entries.items():
            if typed := finder.fields.get(key):
                told += (key, typed.label, finder.keys.get(key, ""), str(value.plain()))
        known = {*_WORD.findall(" ".join(told).lower())}
        for line in self.item.prose:
            words = _WORD.findall((shown := line.words).lower())
            is_read = any(it.line is line for it in self._taken) or any(map(str.isdecimal, words))
            if shown not in (self.name, self.item.name) and not (is_read and known >= {*words}):
                yield line

    def _take_text(self, prose: list[ProseLine], origin: Origin) -> None:
        text, most = text_of(prose), limits.TEXT_LENGTH
        if text and len(text) > most:
            text = text[: most - 2].rpartition(" ")[0] + " …"
            told = f"Only the first {most:,} characters of this go with each copy into play."
            self.doubts["text"] = Problem(*origin, told)
        self._put("text", text, origin)

    def _doubt(self, key: str, words: str, origin: Origin, refusal: Refusal) -> None:
        told = f"'{words[:60]}' cannot be read as '{key}', which keeps its default."
        self.doubts[key] = Problem(*origin, f"{told} {refusal} {_MENDS}")

    def _put(self, key: str, value: str | list[str] | None, origin: Origin) -> None:
        if value is not None:
            each = [Node(*origin, it) for it in value] if isinstance(value, list) else value
            self.node.entries[key] = Node(*origin, each)


def _goes_on(found: re.Match[str]) -> bool:
    """As `2 gp` does in `2 gp 5 sp`."""
    return found[0][-1].isalpha() and bool(re.match(r" \d", found.string[found.end() :]))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
    elif isinstance(value, str):
        yield value
