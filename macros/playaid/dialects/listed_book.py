"""What mdBook, GitBook and Docsify share: a page that gives the order, and included files."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

from playaid.dialects.markdown_folder import Line, MarkdownFolder
from playaid.page_reading.contents import SUMMARY, Listing, flattened, listings
from playaid.page_reading.notes import Note
from playaid.page_reading.text import JOIN, unfenced
from playaid.problems import Problem

_MOST_INCLUDES = 500
_DEEPEST_INCLUDE = 10
_ON_THE_WEB = re.compile(r"https?://|mailto:", re.I)


@dataclass
class SplicedNote(Note):
    """A page with the lines of the files that it includes among its own."""

    origins: list[tuple[str, int]] = field(default_factory=list)
    """The file and line of each."""

    def origin(self, line: int) -> tuple[str, int]:
        return self.origins[min(line, len(self.origins)) - 1]

    def warn(self, line: int, message: str) -> None:
        self.warnings.append(Problem(*self.origin(line), message))


class ListedBook(MarkdownFolder):
    """A book whose order and titles are those of its contents page."""

    INCLUDE: ClassVar[re.Pattern[str]]
    """An order to include a file, with the group `file`."""
    INCLUDES_IN_CODE = False

    def navigation(self) -> list[Any] | None:
        listed = set[str]()
        entries = [it for listing in self._listings for it in self._entries(listing, listed)]
        homes = (path for path, address in self.permalinks.items() if address == "index.html")
        first = [{self.title(path): path} for path in homes if path not in listed]
        return first + entries if entries else None

    def lines(self, path: str) -> list[Line]:
        note = self.notes[path]
        assert isinstance(note, SplicedNote)
        return [(note.origin(number), text) for (_, number), text in super().lines(path)]

    @cached_property
    def permalinks(self) -> dict[str, str]:
        homes = [path for path in self._homes() if path in self.notes]
        return dict.fromkeys(homes[:1], "index.html")

    def _homes(self) -> list[str]:
        """The first of them that is published is the home page."""
        return [it.target for it in flattened(self._listings)]

    @cached_property
    def _listings(self) -> list[Listing]:
        return self._listed_in(SUMMARY)

    def _listed_in(self, path: str) -> list[Listing]:
        """Each leads to a published page by its path, to the web, or nowhere."""
        contents = self._file_to_include(path)
        if contents is None:
            return []
        listed = listings(contents)
        for listing in flattened(listed):
            if not listing.target or _ON_THE_WEB.match(listing.target):
                continue
            found = self.find(listing.path or "/", contents)
            if found in self.withheld or self._is_kept_back(listing.path, contents):
                listing.title = ""
            elif found is None:
                told = f"'{listing.target[:80]}' is not in the book, so it is not listed."
                self.shelf.site.notes.append(Problem(contents.file, listing.line, told))
            listing.target = found if found and found not in self.withheld else ""
        return listed

    def _is_kept_back(self, target: str, note: Note) -> bool:
        """Also by `exclude_docs`, whose pages `find` does not know."""
        path = posixpath.normpath(posixpath.join(posixpath.dirname(note.path), target)).lstrip("/")
        return path in self._all_paths and bool(self.shelf.reader.why_kept(path))

    def _entries(self, listing: Listing, listed: set[str]) -> list[Any]:
        """A page stands only where it is first listed."""
        target = listing.target
        title = listing.title or (self.title(target) if target in self.notes else "")
        own = [{title: target}] if title and target and target not in listed else []
        listed.add(target)
        below = [it for each in listing.below for it in self._entries(each, listed)]
        return [{title: own + below}] if title and below else own + below

    @cached_property
    def _titles(self) -> dict[str, str]:
        return {it.target: it.title for it in reversed([*flattened(self._listings)])}

    def _name(self, path: str) -> str:
        return self._titles.get(path) or super()._name(path)

    def _own_copy(self, note: Note) -> Note:
        spliced = SplicedNote(**vars(super()._own_copy(note)))
        self._includes_left, self._sources = _MOST_INCLUDES, {note.file: note}
        lines = self._page_lines(note, spliced.warnings)
        spliced.origins = [origin for origin, _ in lines]
        spliced.text = "\n".join(text for _, text in lines)
        fences = {
            (file, fence.lines.start): fence
            for file, source in self._sources.items()
            for fence in source.stat_fences
        }
        spliced.stat_fences = [
            replace(fence, lines=range(at, at + len(fence.lines)))
            for at, origin in enumerate(spliced.origins, 1)
            if (fence := fences.get(origin))
        ]
        return spliced

    def _page_lines(self, note: Note, warnings: list[Problem]) -> list[Line]:
        return [*self._spliced(note, numbered(note), warnings)]

    def _spliced(
        self, note: Note, lines: list[Line], warnings: list[Problem], depth: int = 0
    ) -> Iterator[Line]:
        prose = unfenced("\n".join(text for _, text in lines))
        for (origin, text), shown in zip(lines, prose, strict=True):
            start, lead = 0, ""
            for order in self.INCLUDE.finditer(text if self.INCLUDES_IN_CODE else shown):
                if order["file"] is None:
                    continue
                taken = self._taken(order, note, origin, warnings, depth)
                before = lead + text[start : order.start()]
                first_origin, first = taken[0] if taken else (origin, "")
                yield origin if before.strip() else first_origin, before + first
                yield from taken[1:]
                start, lead = order.end(), JOIN
            if not start or text[start:]:
                yield origin, lead + text[start:]

    def _taken(
        self,
        order: re.Match[str],
        note: Note,
        origin: tuple[str, int],
        warnings: list[Problem],
        depth: int,
    ) -> list[Line]:
        self._includes_left -= 1
        name = order["file"].strip()
        beside = "" if name.startswith("/") else posixpath.dirname(note.path)
        other = self._file_to_include(posixpath.join(beside, name.lstrip("/")))
        if other is None:
            reason = "is not in the book, or is not published"
        elif depth >= _DEEPEST_INCLUDE or self._includes_left < 0 or other.path == note.path:
            reason = "includes itself, or too many others"
        elif part := self._part(order, other):
            self._sources[other.file] = other
            return [*self._spliced(other, part, warnings, depth + 1)]
        else:
            reason = "has no such lines"
        warnings.append(Problem(*origin, f"'{name[:80]}' {reason}, so nothing is included here."))
        return []

    def _part(self, order: re.Match[str], other: Note) -> list[Line]:
        """Those lines of the other file that the order asks for."""
        return trimmed(numbered(other))

    def _file_to_include(self, path: str) -> Note | None:
        reader, path = self.shelf.reader, posixpath.normpath(path)
        return reader.included(reader.docs / path) if path in self._all_paths else None

    @cached_property
    def _all_paths(self) -> set[str]:
        return {*self.shelf.paths, *self.shelf.reader.page_paths}


def numbered(note: Note) -> list[Line]:
    return [((note.file, at), text) for at, text in enumerate(note.text.split("\n"), 1)]


def trimmed(lines: list[Line]) -> list[Line]:
    """Without the empty lines at both ends, among them those of front matter."""
    filled = [at for at, (_, text) in enumerate(lines) if text.strip(f" \t{JOIN}")]
    if not filled:
        return []
    origin, first = lines[filled[0]]
    return [(origin, first.removeprefix(JOIN)), *lines[filled[0] + 1 : filled[-1] + 1]]
