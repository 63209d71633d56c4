"""The one reader of Markdown pages. It hands out only what is published, and no comment."""

import os
import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Literal

from playaid.page_reading import contents
from playaid.page_reading.comments import Comments
from playaid.page_reading.decoding import decode, read_text
from playaid.page_reading.jekyll_config import JekyllConfig
from playaid.page_reading.notes import PAGE_SUFFIXES, Note, read_note
from playaid.page_reading.text import folded
from playaid.page_reading.vault_config import (
    PublishFilters,
    is_marked,
    publish_file,
    publish_filters,
)
from playaid.problems import Problem, Unreadable, line_with

EXCLUDED = "MkDocs leaves it out, by `exclude_docs` or as a template."
TEMPLATE = "It has front matter, so it is a template of Jekyll's."
DRAWING = "It is a canvas, base or drawing of Obsidian's."
UNMARKED = "This vault marks the notes to publish, and this one lacks `publish: true`."
FRAME = "It gives the book's order or its frame, and is no page."
_UNLISTED = f"{contents.SUMMARY} does not list it."
_HIDDEN = "Its front matter says `hidden: true`, or that of a page above it does."
_FILTERED = "Obsidian Publish excludes its folder."
_COPY = "It would show a page's text, comments and all. If it is a page, end its name with .md."
_LATE_COMMENT = "A comment somewhere in this page, or in what it includes."
_BACKUP = r"[~#]|\.(?:bak|orig|old|save|swp|tmp|~\d+~)"
_PAGES_TEXT = re.compile(rf"(?:{'|'.join(map(re.escape, PAGE_SUFFIXES))})(?:{_BACKUP})*$", re.I)
_DRAWINGS = (".canvas", ".base", ".excalidraw", ".excalidraw.md")
_FRAMES = {
    **dict.fromkeys(("mdbook", "gitbook"), r"SUMMARY\.md"),
    "docsify": r"(?:.*/)?_(?:sidebar|navbar|coverpage|404)\.md",
}
MDBOOK_ANCHOR = r"<!--\s*ANCHOR(?:_END)?:\s*[\w-]+\s*-->"
_WORD = re.compile(r"\w+")
_DASHES = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?---[ \t]*[\r\n]")


@dataclass(frozen=True, order=True)
class KeptBack:
    """Something in the author's files that readers do not get."""

    file: str
    line: int
    kind: Literal["page", "comment", "file"]
    reason: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.reason}"


@dataclass
class _Opened:
    note: Note
    comments: Comments
    written: str
    is_used: bool = False


@dataclass
class PageReader:
    """The reader of a site's pages. It opens each once, by its path from `docs`."""

    root: Path
    docs: Path
    dialect: str = ""
    also_publish: Sequence[str] = ()
    """Globs of what is published though nothing names or marks it."""
    left_out: Callable[[str], str] = lambda path: ""
    """Why the site's settings keep a file back, or nothing."""
    directives: str = "(?!)"
    """A pattern for the comments that are orders to another plugin."""
    drafts_shown: tuple[str, ...] = ()
    """The folders of a blog that shows its drafts, as in a preview."""
    go_on: Callable[[], None] = lambda: None
    """Called for each file, so that a preview can give up a build while it is still reading."""
    _opened: dict[str, _Opened] = field(default_factory=dict)
    _former: dict[str, list[Note]] = field(default_factory=dict)
    _included: dict[str, int] = field(default_factory=dict)
    _reasons: dict[str, str] = field(default_factory=dict)
    _problems: list[Problem] = field(default_factory=list)
    _warnings: list[Problem] = field(default_factory=list)

    def page(self, path: str) -> Note | None:
        """None if it is kept back. Nobody may change it."""
        return None if self.why_kept(path) else self._use(path)

    def pages(self) -> Iterator[Note]:
        return filter(None, map(self.page, self.page_paths))

    def included(self, file: Path) -> Note | None:
        """A Markdown file that another takes in. None if it is private."""
        return self._use(self.path_of(file)) if self.may_include(file) else None

    def may_include(self, file: Path) -> bool:
        """`exclude_docs` is also how a part is kept from being a page of its own."""
        path = self.path_of(file)
        if path.startswith("../") or self.why_kept(path) in (EXCLUDED, FRAME, _UNLISTED):
            return not (is_page(path) and self._by_front(self._open(path).note))
        return not self.why_kept(path)

    def generated(self, path: str, content: bytes) -> Note:
        """A page that a plugin has made, and that `docs` does not have."""
        self._opened[key := f"/{path}"] = self._read(path, lambda: content)
        return self._use(key)

    def supply(self, path: str, content: bytes) -> None:
        """Stands in for that file, which is then published or kept back like any other."""
        self._opened[path] = self._read(path, lambda: content)

    def reread(self, path: str) -> bool:
        """Takes up the new text of a page that was handed out. True if its front matter stands."""
        old = self._opened.get(path)
        if not (old and old.is_used and (self.docs / path).is_file()):
            return False
        self._former.setdefault(path, []).append(self._opened.pop(path).note)
        return self._use(path).settings == old.note.settings

    def has_withdrawn(self, path: str) -> bool:
        """Whether a page that was reread now keeps back words that it used to publish."""
        if path not in self._former:
            return False
        new = self._opened[path]
        now = _words(new.note)
        hidden = Counter(_WORD.findall(new.written)) - now
        return _why_withheld(new.note) != _why_withheld(self._former[path][0]) or any(
            hidden and hidden & (_words(old) - now) for old in self._former[path]
        )

    def why_kept(self, path: str) -> str:
        """Nothing for a published page, and for any other file that is published if named."""
        self.go_on()
        if path not in self._reasons:
            self._reasons[path] = self._by_name(path) or (
                self._by_settings(self._open(path).note) if is_page(path) else self._by_head(path)
            )
        return self._reasons[path]

    def is_chosen(self, path: str) -> bool:
        return any(fnmatchcase(path, glob) for glob in self.also_publish)

    def comments(self, file: str) -> Comments:
        """For finding those of a text as this site does."""
        anchors = f"|{MDBOOK_ANCHOR}" * (self.dialect == "mdbook")
        return Comments(file, self.dialect, self.directives + anchors)

    def comments_of(self, note: Note) -> Comments:
        return self._opened[note.path].comments

    def count_included(self, comments: Comments) -> None:
        """These were found only as a page was rendered, as in what it took in from elsewhere."""
        self._included[comments.file] = len(comments.lines)

    def kept_comments(self) -> Iterator[KeptBack]:
        """Those of the pages that were handed out."""
        for comments in (each.comments for each in self._used()):
            for line in comments.lines:
                yield KeptBack(comments.file, line, "comment", "A comment.")
        for file, count in self._included.items():
            yield from [KeptBack(file, 1, "comment", _LATE_COMMENT)] * count

    def problems(self) -> list[Problem]:
        return [*self._problems, *(it for each in self._used() for it in each.comments.problems)]

    def warnings(self) -> list[Problem]:
        lists = (each.comments.warnings + each.note.warnings for each in self._used())
        return [*self._warnings, *(warning for warnings in lists for warning in warnings)]

    def name(self, path: str) -> str:
        """As problems name it."""
        return posixpath.normpath(f"{self._folder}/{path}")

    def path_of(self, file: Path) -> str:
        return Path(os.path.relpath(file, self.docs)).as_posix()

    def settings_text(self, path: str) -> str:
        """That of another tool's settings or data, or nothing if there is no such file."""
        file = self.docs / path
        try:
            content = file.read_bytes() if file.is_file() else b""
            return decode(content, self.name(path), self._warnings) if content else ""
        except Unreadable as error:
            self._problems.append(Problem(self.name(path), error.line, error.message))
            return ""

    @cached_property
    def page_paths(self) -> list[str]:
        """Published or not, but for those that are hidden, as in `.trash`."""
        found: list[str] = []
        for folder, below, names in os.walk(self.docs, followlinks=True):
            below[:] = [name for name in below if name[0] != "."]
            start = f"{self.path_of(Path(folder))}/".removeprefix("./")
            found += (start + name for name in names if name[0] != "." and is_page(name))
        return sorted(found, key=lambda path: path.split("/"))

    @cached_property
    def jekyll(self) -> JekyllConfig:
        config = JekyllConfig(self.settings_text)
        if line := config.faulty_line:
            told = "This file cannot be read here, so what it excludes is not known. Mend it."
            self._problems.append(Problem(self.name(config.name), line, told))
        return config

    @cached_property
    def _folder(self) -> str:
        return Path(os.path.relpath(self.docs, self.root)).as_posix()

    @cached_property
    def _filters(self) -> PublishFilters:
        try:
            return publish_filters(self.docs)
        except Unreadable as error:
            name = self.name(self.path_of(publish_file(self.docs) or self.docs))
            self._problems.append(Problem(name, error.line, error.message))
            return PublishFilters(excluded=["."])

    @cached_property
    def _is_opt_in(self) -> bool:
        notes = (self._open(path).note for path in self.page_paths if not self._by_name(path))
        return bool(self._filters.included) or any(map(is_marked, notes))

    @cached_property
    def _summarised(self) -> dict[str, str]:
        """For each page that the summary lists, by its folded path, why it is hidden, if so."""
        summary = self._open(contents.SUMMARY).note
        reasons = {"readme.md": ""} if self.dialect == "gitbook" else {}
        pages = {folded(path): path for path in self.page_paths}

        def key(listing: contents.Listing) -> str:
            return folded(posixpath.normpath(listing.path).lstrip("/"))

        for listing in contents.flattened(contents.listings(summary)):
            reasons.setdefault(key(listing), "")
            path = pages.get(key(listing)) if self.dialect == "gitbook" else None
            if path and self._open(path).note.says("hidden"):
                reasons |= dict.fromkeys(map(key, contents.flattened([listing])), _HIDDEN)
        return reasons

    def _by_name(self, path: str) -> str:
        if reason := self.left_out(path):
            return reason
        if not is_page(path) and _PAGES_TEXT.search(path):
            return _COPY
        if re.fullmatch(_FRAMES.get(self.dialect, "(?!)"), path):
            return FRAME
        if self.dialect == "jekyll":
            return self.jekyll.why_file_kept(path)
        return DRAWING if self.dialect == "obsidian" and path.endswith(_DRAWINGS) else ""

    def _by_settings(self, note: Note) -> str:
        shows_draft = note.path.startswith(self.drafts_shown) and note.withheld_by == {"draft"}
        if not shows_draft and (reason := self._by_front(note)):
            return reason
        if self.dialect == "jekyll":
            return self.jekyll.why_page_kept(note)
        if self.dialect in ("mdbook", "gitbook"):
            is_hidden = self.dialect == "gitbook" and note.says("hidden")
            return _HIDDEN if is_hidden else self._summarised.get(folded(note.path), _UNLISTED)
        if self.dialect != "obsidian":
            return ""
        if "excalidraw-plugin" in note.settings:
            return DRAWING
        if is_marked(note):
            return ""
        if self._filters.excludes(note.path):
            return _FILTERED
        is_chosen = self._filters.includes(note.path) or self.is_chosen(note.path)
        return UNMARKED if self._is_opt_in and not is_chosen else ""

    def _by_front(self, note: Note) -> str:
        reason = _why_withheld(note)
        if reason and not note.withheld_by:
            line = line_with(note.front, note.unclear()[0])
            self._warnings.append(Problem(note.file, line, reason))
        return reason

    def _by_head(self, path: str) -> str:
        """A file that is no page may have front matter too."""
        if self.dialect == "obsidian" and self._filters.excludes(path):
            return _FILTERED
        with suppress(OSError), (self.docs / path).open("rb") as file:
            if _DASHES.match(file.read(200).replace(b"\0", b"")):
                otherwise = TEMPLATE if self.dialect == "jekyll" else ""
                return self._by_front(self._open(path).note) or otherwise
        return ""

    def _use(self, path: str) -> Note:
        opened = self._open(path)
        opened.is_used = True
        return opened.note

    def _used(self) -> Iterator[_Opened]:
        return (each for each in self._opened.values() if each.is_used)

    def _open(self, path: str) -> _Opened:
        if path not in self._opened:
            self._opened[path] = self._read(path, (self.docs / path).read_bytes)
        return self._opened[path]

    def _read(self, path: str, content: Callable[[], bytes]) -> _Opened:
        comments, text = self.comments(self.name(path)), ""
        try:
            text = decode(raw, comments.file, comments.warnings) if (raw := content()) else ""
        except OSError as error:
            told = f"This cannot be read: {error.strerror}."
            comments.problems.append(Problem(comments.file, 1, told))
        except Unreadable as error:
            comments.problems.append(Problem(comments.file, error.line, error.message))
        return _Opened(read_note(path, text, comments), comments, text)


def _words(note: Note) -> Counter[str]:
    return Counter(_WORD.findall(f"{note.front} {note.text} {note.stat_fences}"))


def lone_page(path: Path, notes: list[Problem]) -> Note | None:
    """One that is read on its own, outside any site. None if it says not to publish it."""
    comments = Comments(file := path.as_posix())
    note = read_note(file, read_text(path, file, notes), comments)
    if reason := _why_withheld(note):
        notes.append(Problem(file, 1, f"This page is left out. {reason}"))
        return None
    notes += comments.problems + comments.warnings
    return note


def is_page(path: str) -> bool:
    return path.endswith(PAGE_SUFFIXES)


def _why_withheld(note: Note) -> str:
    """What its own front matter says against it, or nothing."""
    if key := min(note.withheld_by, default=""):
        return f"Its front matter says `{key}: {'true' if key == 'draft' else 'false'}`."
    if unclear := note.unclear():
        return f"Its front matter says `{unclear[0]}`, so it is kept back. Write true or false."
    return ""
