"""The book's published pages in Playaid's own Markdown, whatever they were written in."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote, unquote

from playaid.data.book_sources.prose import read_prose
from playaid.data.book_sources.values import is_language
from playaid.dialects.markdown_folder import Line, MarkdownFolder, Shelf
from playaid.dialects.outline import Anchor, Outline
from playaid.dialects.recognition import open_book
from playaid.dialects.stat_blocks import Bestiary
from playaid.page_reading.notes import Note
from playaid.page_reading.pages import PageReader, is_page
from playaid.page_reading.text import folded, real_lines
from playaid.site import Site
from playaid_engine import rich_text
from playaid_engine.errors import Refusal, suggest

_WILD = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}
_TRANSLATION = re.compile(r"\.[a-z]{2}(?:[-_][A-Z]{2})?(?=\.\w+$)")


@dataclass
class BookPage:
    note: Note
    lines: list[Line]
    """Without its front matter."""
    title: str = ""
    """The one that its dialect gives it."""

    @cached_property
    def outline(self) -> Outline:
        return Outline("\n".join(text for _origin, text in self.lines), block_ids=False)

    @cached_property
    def whole(self) -> Anchor:
        """All of it as one section, which begins at its title if it has one."""
        headings = self.outline.headings
        is_titled = [it.level for it in headings].count(1) == 1 and headings[0].level == 1
        own = self.note.word("title") or (self.name(headings[0]) if is_titled else self.title)
        return Anchor("", range(len(self.lines)), own or "", int(is_titled))

    def name(self, heading: Anchor) -> str:
        """Its words as a reader sees them."""
        shown = read_prose([self.lines[heading.lines.start]], lambda _target: "")
        return " ".join(it.words for it in shown).strip("… ")

    def headings_in(self, section: Anchor) -> list[Anchor]:
        """Those that stand directly under it."""
        found: list[Anchor] = []
        headings, lines = self.outline.headings, section.lines
        first, last = (bisect_left(headings, at, key=_start) for at in (lines.start, lines.stop))
        for it in headings[first:last]:
            if it.level > section.level and not (found and it.lines[0] in found[-1].lines):
                found.append(it)
        return found

    def body(self, section: Anchor) -> list[Line]:
        """Its lines, but for its own heading."""
        start, stop = section.lines.start, section.lines.stop
        if not section.level:
            return self.lines
        heading = start if section.id else self.outline.headings[0].lines[0]
        is_underlined = "#" not in self.lines[heading][1]
        return self.lines[start:heading] + self.lines[heading + 1 + is_underlined : stop]


class BookPages:
    """Nothing is read until it is asked for."""

    def __init__(self, reader: PageReader) -> None:
        self.reader = reader
        self.bestiary = Bestiary(reader.pages)
        self._pages: dict[str, BookPage] = {}
        self.taken: set[str] = set()
        """The paths of the pages whose words were asked for."""
        self.passages: set[tuple[str, str]] = set()
        """The file and the bare words of each passage that has become a text."""

    def has(self, path: str) -> bool:
        return folded(path) in self._paths

    def section(self, written: str) -> tuple[BookPage, Anchor]:
        """By `magic.md#Spells`, or a whole page by its path."""
        name, _mark, wanted = (part.strip() for part in written.partition("#"))
        page = self._named(name)
        if not wanted:
            return page, page.whole
        found = page.outline.place(wanted)
        if found and found.level:
            return page, found
        if folded(wanted) == folded(page.whole.words):
            return page, page.whole
        mend = suggest(wanted, dict.fromkeys(it.words for it in page.outline.headings))
        raise Refusal(f"{name} has no heading '{wanted[:40]}'. {mend}")

    def matching(self, glob: str) -> Iterator[BookPage]:
        """A folder stands for the pages in it. A translation beside its page is passed over."""
        glob = _from_docs(glob)
        glob += "" if is_page(glob) or glob.endswith("*") else "/*"
        parts = re.split(r"(\*\*/?|\*|\?)", folded(glob))
        pattern = re.compile("".join(_WILD.get(part) or re.escape(part) for part in parts))
        paths = dict.fromkeys(it for key, it in self._paths.items() if pattern.fullmatch(key))
        if not paths:
            folders = (f"{posixpath.dirname(it)}/*.md".lstrip("/") for it in self._published)
            mend = suggest(glob, dict.fromkeys(folders))
            raise Refusal(f"No page fits '{glob[:80]}', whose path starts at docs/. {mend}")
        for path in paths:
            original = _TRANSLATION.sub(lambda it: "" if is_language(it[0][1:]) else it[0], path)
            if (original == path or original not in paths) and (page := self._page(path)):
                self.taken.add(path)
                yield page

    def link(self, target: str, page: str) -> str:
        """A link in that page, as a game's data writes it. Empty if it would lead nowhere."""
        if target.startswith(rich_text.WEB):
            return target if rich_text.LINK.fullmatch(target) else ""
        name, _mark, anchor = unquote(target).partition("#")
        path = _from_docs(posixpath.join(posixpath.dirname(page), name)) if name else page
        if not (folded(path) in self._paths and (other := self._page(self._paths[folded(path)]))):
            return ""
        is_there = other.outline.place(anchor)
        return quote(f"/{other.note.path}") + (f"#{quote(anchor)}" if anchor and is_there else "")

    def _named(self, name: str) -> BookPage:
        wanted = _from_docs(name if is_page(name) else f"{name}.md")
        if not (path := self._paths.get(folded(wanted))):
            raise Refusal(f"There is no page '{wanted[:80]}'. {suggest(wanted, self._published)}")
        if not (page := self._page(path)):
            told = f"'{path}' is not published, so a game can take nothing from it."
            raise Refusal(f"{told} {self.reader.why_kept(path)}")
        self.taken.add(path)
        return page

    def _page(self, path: str) -> BookPage | None:
        if path not in self._pages:
            if not (note := self.reader.page(path)):
                return None
            read = self._translated if self.reader.dialect else self._as_it_is
            self._pages[path] = read(note)
        return self._pages[path]

    def _as_it_is(self, note: Note) -> BookPage:
        lines = real_lines(self.bestiary.drawn_copy(note).text.split("\n"))
        return BookPage(note, [((note.file, number), text) for number, text in lines])

    def _translated(self, note: Note) -> BookPage:
        lines = self._dialect.lines(note.path)
        texts = [text for _origin, text in lines]
        start = texts.index("---", 1) + 1 if texts[0] == "---" else 0
        end = "  " * self._keeps_line_ends
        lines = [(origin, text and text + end) for origin, text in lines[start:]]
        return BookPage(note, lines, self._dialect.title(note.path))

    @cached_property
    def _dialect(self) -> MarkdownFolder:
        """What it finds amiss is told when the pages are rendered."""
        reader = self.reader
        site = Site(dialect=reader.dialect)
        return open_book(reader.dialect, Shelf(site, reader, reader.page_paths, ()))

    @cached_property
    def _keeps_line_ends(self) -> bool:
        return "nl2br" in self._dialect.extensions()

    @cached_property
    def _paths(self) -> dict[str, str]:
        return {folded(path): path for path in self.reader.page_paths}

    @property
    def _published(self) -> list[str]:
        return [path for path in self.reader.page_paths if not self.reader.why_kept(path)]


def _start(heading: Anchor) -> int:
    return heading.lines.start


def _from_docs(path: str) -> str:
    return posixpath.normpath(path.strip().replace("\\", "/")).lstrip("/")
