"""Reads one source: which of its items are entries, and what is amiss with the source itself."""

from collections import Counter
from collections.abc import Iterator, Mapping

from playaid.data.book_sources import items
from playaid.data.book_sources.book_pages import BookPages
from playaid.data.book_sources.entries import BookEntry, ValueFinder
from playaid.data.book_sources.items import BookItem
from playaid.data.book_sources.patterns import ReadPattern
from playaid.data.book_sources.values import checker
from playaid.data.entry_spelling import slug, spellings
from playaid.data.files.game_folder import Folder
from playaid.data.files.nodes import Node
from playaid.entry_places import SourceReport
from playaid.game_review.kinds import OWN_KEYS
from playaid.problems import Problem
from playaid_engine.errors import Refusal, nearest, suggest
from playaid_engine.game.catalogue import fields_of
from playaid_engine.game.fields import Typed
from playaid_engine.game.model import BookSource, Game
from playaid_engine.play.data_moves.plans import listed

FORMS = ("table", "pages", "sections", "file")


class SourceReader:
    """The reader of one source, which has exactly one of the `FORMS`."""

    def __init__(self, kind: str, source: BookSource, at: Node) -> None:
        self.kind, self._source, self._at = kind, source, at
        self._form = next(form for form in FORMS if getattr(source, form))
        self.entries: list[BookEntry] = []
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []

    def read(self, game: Game, book: BookPages, folder: Folder, language: str) -> None:
        finder = self._finder(game, game.language or language)
        try:
            found = [*self._items(game, book, folder, finder)]
        except Refusal as refusal:
            self._tell(self.problems, str(refusal).strip(), self._form)
            return
        have_blocks = 2 * sum(it.has_stat_block for it in found) > len(found)
        are_figures_due = bool(finder.fields and (finder.patterns or have_blocks))
        every = [BookEntry(item, finder) for item in found]
        self.entries = [it for it in every if self._is_entry(it, are_figures_due)]
        self.notes += (note for it in self.entries for note in it.item.notes)
        if every:
            self._tell_what_was_never_met(every, finder)
        elif self._form == "table":
            told = "No table there has a column of names. Give its heading or its number"
            self._tell(self.problems, f"{told}: `keys: {{name: 1}}`.")

    def report(self) -> SourceReport:
        given = Counter(key for entry in self.entries for key in entry.node.entries)
        fields = {key: count for key, count in given.items() if key not in OWN_KEYS}
        doubts = [it for entry in self.entries for it in entry.doubts.values()]
        at, named, notes = self._at, getattr(self._source, self._form), sorted(self.notes + doubts)
        return SourceReport(at.file, at.line, self.kind, named, len(self.entries), fields, notes)

    def _finder(self, game: Game, language: str) -> ValueFinder:
        stored = {key: it for key, it in fields_of(game, self.kind).items() if not it.formula}
        fields = {key: checker(key, it) for key, it in stored.items() if key != "name"}
        known = spellings(stored, items.UNASKED)
        keys = dict(self._keys(spellings(stored, ("id", *OWN_KEYS))))
        return ValueFinder(fields, known, keys, [*self._patterns(fields, known)], language)

    def _keys(self, known: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        for ours, theirs in self._source.keys.items():
            if key := known.get(slug(ours)):
                yield key, theirs
                continue
            turned = f"Ours comes first: `{theirs}: {ours}`." if slug(theirs) in known else ""
            mend = turned or suggest(ours, dict.fromkeys(known.values()))
            self._tell(self.problems, f"This kind has no field '{ours[:40]}'. {mend}", "keys", ours)

    def _patterns(
        self, fields: Mapping[str, Typed], known: Mapping[str, str]
    ) -> Iterator[ReadPattern]:
        for place, written in enumerate(listed(self._source.read)):
            try:
                yield ReadPattern(written, fields, known)
            except Refusal as refusal:
                self._tell(self.problems, str(refusal), "read", place)

    def _items(
        self, game: Game, book: BookPages, folder: Folder, finder: ValueFinder
    ) -> Iterator[BookItem]:
        source, kind = self._source, self.kind
        if source.table:
            usual = ["name", game.kinds[kind].name, kind, f"{kind}s"]
            naming = [finder.keys["name"]] if "name" in finder.keys else usual
            return items.rows(book, source.table, naming, {*finder.known} - {*items.UNASKED})
        if source.file:
            return items.in_file(book, folder, source.file, source.each)
        if source.pages:
            return items.pages(book, source.pages)
        return items.sections(book, source.sections)

    def _is_entry(self, entry: BookEntry, are_figures_due: bool) -> bool:
        if not (entry.id and entry.name):
            told = f"This has no name, so it is no {self.kind}. Say which key has it under 'keys'."
            self.notes.append(entry.node.problem(told))
            return False
        if entry.has_figures or not entry.item.is_passage:
            return True
        if not are_figures_due:
            return not items.opens_its_folder(entry.item)
        told = f"'{entry.name[:60]}' is no {self.kind}, since none of the fields is found in it."
        self.notes += [entry.node.problem(told), *entry.doubts.values()]
        return False

    def _tell_what_was_never_met(self, every: list[BookEntry], finder: ValueFinder) -> None:
        met = {it for entry in every for it in entry.met}
        theirs = dict.fromkeys(key for entry in every for key in entry.item.values)
        for ours, path in finder.keys.items():
            if ours not in met:
                told = f"Nothing there has '{path[:40]}'. {suggest(path, theirs)}"
                self._tell(self.problems, told, "keys", ours)
        for place, pattern in enumerate(finder.patterns):
            if pattern.written not in met:
                told = f"'{pattern.written[:60]}' is found nowhere. Spell it as the book does."
                self._tell(self.notes, told, "read", place)
        if finder.fields and not (finder.patterns or any(it.has_figures for it in every)):
            mend = "Say where they are, with 'keys' or 'read'."
            self._tell(self.notes, f"None of these gives any of the kind's fields. {mend}")
        sought = {*finder.keys, *(key for pattern in finder.patterns for key in pattern.keys)}
        free = (
            it for it in theirs if slug(it) not in finder.known and it not in finder.keys.values()
        )
        spare = {slug(it.partition("(")[0]): it[:40] for it in free}
        for key in finder.fields.keys() - sought - met:
            if near := spare.get(nearest(slug(key), spare)):
                mend = f"If it is '{near}' there, write `keys: {{{key}: {near}}}`."
                self._tell(self.notes, f"Nothing there gives '{key}'. {mend}")

    def _tell(self, told: list[Problem], message: str, *place: str | int) -> None:
        told.append(self._at.nearest(place).problem(message))
