"""Makes entries of what a kind's `source` names, and says what it could not read."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from playaid.data.book_sources import items
from playaid.data.book_sources.book_pages import BookPages
from playaid.data.book_sources.items import BookItem
from playaid.data.book_sources.json_paths import picked
from playaid.data.book_sources.patterns import ReadPattern, Sighting, search
from playaid.data.book_sources.prose import Origin, ProseLine, as_text, bare
from playaid.data.book_sources.values import checker, prose_of, text_of, value_of
from playaid.data.entry_spelling import slug, spellings
from playaid.data.files.game_folder import Folder
from playaid.data.files.nodes import Node
from playaid.game_review.kinds import OWN_KEYS
from playaid.problems import Problem
from playaid_engine import limits
from playaid_engine.errors import Refusal, nearest, suggest
from playaid_engine.game.catalogue import fields_of
from playaid_engine.game.fields import Typed
from playaid_engine.game.model import BookSource, Field, Game
from playaid_engine.play.data_moves.plans import listed

FORMS = ("table", "pages", "sections", "file")
_WORD = re.compile(r"\d+|[^\W\d_]+")
_UNASKED = ("id", "name", "text")
"""Of an entry's own keys, those that need no `keys`: a book's `page` or `icon` is not ours."""


@dataclass
class BookEntry:
    item: BookItem
    node: Node
    id: str = ""
    doubts: dict[str, Problem] = field(default_factory=dict)
    """About its values, by their keys."""
    has_figures: bool = False
    """Something in it is a value of a field, though perhaps not one that can be read."""


class SourceReader:
    """The reader of one source. What is wrong with the source itself goes to `problems`."""

    def __init__(
        self, game: Game, kind: str, source: BookSource, at: Node, problems: list[Problem]
    ) -> None:
        self._kind, self._source, self._at, self._problems = kind, source, at, problems
        self._names = [game.kinds[kind].name, kind, f"{kind}s"]
        fields = {key: it for key, it in fields_of(game, kind).items() if not it.formula}
        self._fields = {key: checker(key, it) for key, it in fields.items() if key != "name"}
        self._all = {key: checker(key, Field()) for key in ("id", *OWN_KEYS)} | self._fields
        self._unasked = spellings(fields, _UNASKED)
        self._keys = dict(self._checked_keys(spellings(fields, self._all)))
        self._patterns = [*self._checked_patterns()]
        self._met: dict[str, None] = {}
        self._given = Counter[str]()
        self.notes: list[Problem] = []

    def entries(self, book: BookPages, folder: Folder) -> list[BookEntry]:
        form = next(form for form in FORMS if getattr(self._source, form))
        try:
            found = [*self._items(book, folder)]
        except Refusal as refusal:
            self._problems.append(self._at.nearest([form]).problem(str(refusal).strip()))
            return []
        has_blocks = any(it.page and it.page.note.stat_fences for it in found)
        are_figures_due = bool(self._fields and (self._patterns or has_blocks))
        kept = [it for it in map(self._entry, found) if self._is_entry(it, are_figures_due)]
        if found:
            self._tell_what_was_never_met()
        elif form == "table":
            told = "No table there has a column of names. Give its heading or its number"
            self._problems.append(self._at.problem(f"{told}: `keys: {{name: 1}}`."))
        return kept

    def _items(self, book: BookPages, folder: Folder) -> Iterator[BookItem]:
        source = self._source
        if source.table:
            naming = [self._keys["name"]] if "name" in self._keys else ["name", *self._names]
            return items.rows(book, source.table, naming)
        if source.file:
            return items.in_file(book, folder, source.file, source.each)
        if source.pages:
            return items.pages(book, source.pages)
        return items.sections(book, source.sections)

    def _checked_keys(self, known: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        for ours, theirs in self._source.keys.items():
            if key := known.get(slug(ours)):
                yield key, theirs
                continue
            turned = f"Ours comes first: `{theirs}: {ours}`." if slug(theirs) in known else ""
            told = f"This kind has no field '{ours[:40]}'. {turned or suggest(ours, self._all)}"
            self._problems.append(self._at.nearest(["keys", ours]).problem(told))

    def _checked_patterns(self) -> Iterator[ReadPattern]:
        for place, written in enumerate(listed(self._source.read)):
            try:
                yield ReadPattern(written, self._fields, self._unasked)
            except Refusal as refusal:
                self._problems.append(self._at.nearest(["read", place]).problem(str(refusal)))

    def _entry(self, item: BookItem) -> BookEntry:
        entry = BookEntry(item, Node(*item.origin, {}))
        values = entry.node.entries
        for key, (value, origin) in self._named_values(item).items():
            self._take(entry, key, value, origin)
        entry.has_figures = not self._fields.keys().isdisjoint([*values, *entry.doubts])
        taken = []
        for key, sightings in search(self._patterns, self._words(item)).items():
            self._given[sightings[0].pattern] += 1
            entry.has_figures |= sightings[0].is_sure
            is_open = key not in values and key not in entry.doubts
            if is_open and self._take_sighting(entry, key, sightings):
                taken.append(sightings[0])
        if item.is_passage and "text" not in values:
            self._take_text(entry, [*self._untold(entry, taken)], item.origin)
        name = values.setdefault("name", Node(*item.origin, item.name))
        name.value = " ".join(str(name.value).split())
        own_id = values.pop("id", None)
        entry.id = slug(str(own_id.value)) if own_id else item.id or slug(name.value)
        return entry

    def _named_values(self, item: BookItem) -> dict[str, tuple[Any, Origin]]:
        """Those that its columns, front matter, stat block or keys give, by our keys."""
        self._met |= dict.fromkeys(item.values)
        theirs = {slug(key) or key: key for key in item.values if not key.startswith("_")}
        asked = {*map(slug, self._keys.values())}
        named = {
            ours: key
            for spelt, key in theirs.items()
            if (ours := self._unasked.get(spelt)) and spelt not in asked and ours not in self._keys
        }
        found = {ours: (item.values[key], key) for ours, key in named.items()}
        for ours, path in self._keys.items():
            if (
                key := path if path in item.values else theirs.get(slug(path), "")
            ) and "[" not in path:
                found[ours] = item.values[key], key
            else:
                with suppress(Refusal):  # It may be meant as a heading, which is told at the end.
                    if (value := picked(path, item.values)) is not None:
                        found[ours] = value, next((it for it in item.values if it in path), "")
        self._given.update(found.keys())
        return {ours: (it, item.origins.get(key, item.origin)) for ours, (it, key) in found.items()}

    def _words(self, item: BookItem) -> list[ProseLine]:
        if item.page or not self._patterns:
            return item.prose
        texts = ((key, it) for key, value in item.values.items() for it in _texts(value))
        origin = item.origins.get
        return [
            it for key, text in texts for it in prose_of(text, origin(key, item.origin), item.link)
        ]

    def _take(self, entry: BookEntry, key: str, value: Any, origin: Origin) -> None:
        """A value that does not fit as it stands may hold one that a pattern finds."""
        prose: list[ProseLine] = []
        try:
            prose = prose_of(value, origin, entry.item.link)
            if key == "text":
                self._take_text(entry, prose, origin)
            else:
                _put(entry, key, value_of(_parts(value, prose, entry.item), self._all[key]), origin)
        except Refusal as refusal:
            sightings = [it for it in search(self._patterns, prose).get(key, ()) if it.is_sure]
            if sightings:
                self._take_sighting(entry, key, sightings)
            else:
                words = " ".join(it.words for it in prose) or "…"
                entry.doubts[key] = self._unread(key, words, origin, refusal)

    def _take_sighting(self, entry: BookEntry, key: str, sightings: list[Sighting]) -> bool:
        first, typed = sightings[0], self._fields[key]
        words, origin = first.values[key], first.origin
        try:
            _put(entry, key, _sighted(words, typed), origin)
        except Refusal as refusal:
            entry.doubts[key] = self._unread(key, words, origin, refusal)
            return False
        others = (it for it in sightings if it.values[key].casefold() != words.casefold())
        if first.is_sure and (other := next(others, None)):
            told = f"'{key}' is read as '{words[:40]}', but line {other.origin[1]} has"
            mend = "If that is the one, make the pattern longer."
            entry.doubts[key] = Problem(*origin, f"{told} '{other.found[0][:40]}' too. {mend}")
        return True

    def _untold(self, entry: BookEntry, taken: list[Sighting]) -> Iterator[ProseLine]:
        """Its lines, less those that only repeat its name or its values, which change in play."""
        item, values = entry.item, entry.node.entries
        name = values["name"].value if "name" in values else item.name
        told = [it.found[0] for it in taken]
        for key in self._fields.keys() & values.keys():
            told += (
                key,
                self._fields[key].label,
                self._keys.get(key, ""),
                str(values[key].plain()),
            )
        known, lines = {*_WORD.findall(" ".join(told).lower())}, {id(it.line) for it in taken}
        for line in item.prose:
            words = _WORD.findall((shown := line.words).lower())
            has_values = id(line) in lines or any(map(str.isdecimal, words))
            if shown not in (name, item.name) and not (has_values and known.issuperset(words)):
                yield line

    def _take_text(self, entry: BookEntry, prose: list[ProseLine], origin: Origin) -> None:
        text, most = text_of(prose), limits.TEXT_LENGTH
        if text and len(text) > most:
            text = text[: most - 2].rpartition(" ")[0] + " …"
            told = f"Only the first {most:,} characters of this go with each copy into play."
            entry.doubts["text"] = Problem(*origin, told)
        _put(entry, "text", text, origin)

    def _unread(self, key: str, words: str, origin: Origin, refusal: Refusal) -> Problem:
        told = f"'{words[:60]}' cannot be read as '{key}', which keeps its default. {refusal}"
        return Problem(
            *origin, f"{told} Mend it, add a 'read' pattern, or give it under 'entries'."
        )

    def _is_entry(self, entry: BookEntry, are_figures_due: bool) -> bool:
        item = entry.item
        if not entry.id or not entry.node.entries["name"].value:
            told = f"This has no name, so it is no {self._kind}. Say which key has it under 'keys'."
            self.notes.append(Problem(*item.origin, told))
            return False
        if entry.has_figures or not item.is_passage:
            return True
        if not are_figures_due:
            return not items.opens_its_folder(item)
        told = f"'{item.name[:60]}' is no {self._kind}, since none of the fields is found in it."
        self.notes += [Problem(*item.origin, told), *entry.doubts.values()]
        return False

    def _tell_what_was_never_met(self) -> None:
        for ours, theirs in self._keys.items():
            if not self._given[ours]:
                told = f"Nothing there has '{theirs[:40]}'. {suggest(theirs, self._met)}"
                self._problems.append(self._at.nearest(["keys", ours]).problem(told))
        for place, pattern in enumerate(self._patterns):
            if not self._given[pattern.written]:
                told = f"'{pattern.written[:60]}' is found nowhere. Spell it as the book does."
                self.notes.append(self._at.nearest(["read", place]).problem(told))
        sought = {key for pattern in self._patterns for key in pattern.keys}
        spare = {
            slug(it.partition("(")[0]): it for it in self._met if slug(it) not in self._unasked
        }
        for key in self._fields.keys() - sought - self._given.keys() - self._keys.keys():
            if (near := spare.get(nearest(slug(key), spare))) and near not in self._keys.values():
                mend = f"If it is '{near[:40]}' there, write `keys: {{{key}: {near[:40]}}}`."
                self.notes.append(self._at.problem(f"Nothing there gives '{key}'. {mend}"))


def _sighted(words: str, typed: Typed) -> str | list[str] | None:
    if typed.field.type == "switch" and slug(words) in (slug(typed.label), slug(typed.key)):
        return "yes"
    if typed.numeric and words.replace(" ", "").isdecimal() and " " in words:
        raise Refusal("It may be one number or two.")
    return value_of([words], typed)


def _parts(value: Any, prose: list[ProseLine], item: BookItem) -> list[str]:
    """The items of a list in data, or of one in Markdown, which may have words above it."""
    if isinstance(value, list):
        return [bare(as_text(prose_of(it, item.origin, item.link))) for it in value]
    return [it.words for it in [it for it in prose if it.lead.strip()] or prose]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
    elif isinstance(value, str):
        yield value


def _put(entry: BookEntry, key: str, value: str | list[str] | None, origin: Origin) -> None:
    if value is not None:
        each = [Node(*origin, it) for it in value] if isinstance(value, list) else value
        entry.node.entries[key] = Node(*origin, each)
