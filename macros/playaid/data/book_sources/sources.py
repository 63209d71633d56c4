"""A game's sources: taken out of its data, read, and joined with what the data adds to them."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace

from playaid.data.book_sources.book_pages import BookPages
from playaid.data.book_sources.entries import BookEntry
from playaid.data.book_sources.one_source import FORMS, SourceReader
from playaid.data.files.game_folder import Folder
from playaid.data.files.nodes import Node
from playaid.data.validation import validate
from playaid.entry_places import TITLE, EntryPlace, SourceReport, anchor_of
from playaid.game_review.formulas import reachable
from playaid.problems import Problem
from playaid_engine.errors import suggest
from playaid_engine.game.catalogue import fields_of, name_of
from playaid_engine.game.model import BookSource, Game


class GameSources:
    """They are no part of the `Game`, which gets only their entries."""

    def __init__(
        self, kinds: Node | None, book: BookPages, language: str, problems: list[Problem]
    ) -> None:
        self._book, self._language = book, language
        self._readers: list[SourceReader] = []
        self._entries: dict[tuple[str, str], BookEntry] = {}
        self.is_sound = True
        for kind, node in kinds.entries.items() if kinds else ():
            for key in [key for key in node.entries if key.strip().casefold() == "source"]:
                written = node.entries[key]
                node.value = {other: it for other, it in node.entries.items() if other != key}
                for each in written.value if isinstance(written.value, list) else [written]:
                    before = len(problems)
                    self._check(kind, replace(each), problems)
                    self.is_sound &= len(problems) == before

    def _check(self, kind: str, at: Node, problems: list[Problem]) -> None:
        if at.value is None:
            return
        if isinstance(at.value, str):
            example = f"`source: {{table: {at.value[:60]}}}`"
            problems.append(at.problem(f"Say what sort of source this is, as in {example}."))
        elif source := validate(BookSource, at, problems):
            if sum(bool(getattr(source, form)) for form in FORMS) != 1:
                mend = "For several sources, write a list of them."
                told = f"A source has one of 'table', 'pages', 'sections' and 'file'. {mend}"
                problems.append(at.problem(told))
            elif source.each and not source.file:
                told = "'each' picks the items of a 'file'. Remove it here."
                problems.append(at.nearest(["each"]).problem(told))
            else:
                self._readers.append(SourceReader(kind, source, at))

    def entries(
        self, game: Game, folder: Folder, problems: list[Problem]
    ) -> Iterator[tuple[str, str, Node]]:
        """Each with its kind and id. Of two with one id, the later gets a number."""
        met = Counter[tuple[str, str]]()
        for reader in self._readers:
            reader.read(game, self._book, folder, self._language)
            problems += reader.problems
            for kind, entry in ((reader.kind, it) for it in reader.entries):
                if first := self._entries.get((kind, wanted := entry.id)):
                    while (kind, entry.id) in self._entries:
                        met[kind, wanted] += 1
                        entry.id = f"{wanted}-{met[kind, wanted] + 1}"
                    told = f"'{wanted}' is already on line {first.node.line} of '{first.node.file}'"
                    reader.notes.append(entry.node.problem(f"{told}, so this is '{entry.id}'."))
                if page := entry.item.page:
                    anchor = "" if entry.item.landmark == TITLE else f"#{anchor_of(kind, entry.id)}"
                    entry.node.entries["page"] = replace(entry.node, value=page.note.path + anchor)
                self._entries[kind, entry.id] = entry
                yield kind, entry.id, entry.node

    def joined(self, game: Game, kind: str, id: str, added: Node, problems: list[Problem]) -> Node:
        """An entry of the data's, with the book's of the same id if there is one."""
        entry = self._entries.get((kind, id))
        if not (entry or "name" in added.entries) and (ids := self._ids(kind)):
            told = f"The book has no {kind} '{id[:40]}' to add to. {suggest(id, ids)}"
            problems.append(added.problem(f"{told} If it is one of its own, give it a 'name'."))
        if not entry:
            return added
        values = entry.node.entries
        for key, value in added.entries.items():
            entry.doubts.pop(key, None)
            own = values.get(key)
            if own and key in fields_of(game, kind) and own.plain() != value.plain():
                told = f"This '{key}' hides the one on line {own.line} of '{own.file}'."
                entry.doubts[key] = value.problem(f"{told} Remove it to follow the book.")
            values[key] = value
        return entry.node

    def _ids(self, kind: str) -> list[str]:
        return [it.id for each in self._readers if each.kind == kind for it in each.entries]

    def settle_things(self, game: Game, found: Mapping[str, Mapping[str, Node]]) -> None:
        """A book may name gear that no catalogue has. It is then a thing with only that name.

        So is one that could hold its holder in turn, as two allies would without end.
        """
        holds = {
            kind: {key: it.of for key, it in fields_of(game, kind).items() if it.of in found}
            for kind in found
        }
        leads_to = {kind: [*each.values()] for kind, each in holds.items()}
        circular = {
            kind: {key for key, of in each.items() if kind in reachable(of, leads_to)}
            for kind, each in holds.items()
        }
        leaves = {
            kind: {id for id, it in each.items() if circular[kind].isdisjoint(it.entries)}
            for kind, each in found.items()
        }
        for (kind, _id), entry in self._entries.items():
            for key, of in holds[kind].items():
                if (at := entry.node.entries.get(key)) and at.file == entry.node.file:
                    things = at.value if isinstance(at.value, list) else [at]
                    _name_strays(
                        entry,
                        key,
                        things,
                        found[of],
                        leaves[of] if key in circular[kind] else found[of],
                    )

    def reports(self) -> list[SourceReport]:
        return [reader.report() for reader in self._readers]

    def places(self, game_id: str) -> Iterator[tuple[str, EntryPlace]]:
        """Each with the file of its page."""
        for (kind, id), entry in self._entries.items():
            if (page := entry.item.page) and (landmark := entry.item.landmark):
                other = entry.name * (entry.name != entry.item.name)
                yield page.note.file, EntryPlace(game_id, kind, id, landmark, other)


def _name_strays(
    entry: BookEntry, key: str, things: list[Node], every: Mapping[str, Node], ids: Container[str]
) -> None:
    names = []
    for thing in things:
        if isinstance(written := thing.value, str) and written not in ids:
            names.append(name_of(written, every[written].plain()) if written in every else written)
            thing.value = {"name": replace(thing, value=names[-1])}
    if names:
        told = f"'{', '.join(names)[:200]}' is held by name alone."
        mend = "Each is in no catalogue, or holds others of its kind itself."
        entry.doubts[key] = entry.node.entries[key].problem(f"{told} {mend}")
