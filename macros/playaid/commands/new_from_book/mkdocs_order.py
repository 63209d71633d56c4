"""Writes out an MkDocs site's `nav`, also that of awesome-pages, awesome-nav or literate-nav."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from mkdocs.utils import dirname_to_title

from playaid.commands.new_from_book.original import Original, settings_in
from playaid.dialects.raw_html import ELSEWHERE
from playaid.mkdocs_adapter.dialect_pages import natural
from playaid.page_reading.contents import Listing, listings
from playaid.page_reading.notes import as_settings, mapping

_ORDER_FILES = (".pages", ".nav.yml")
_DEEPEST = 30


@dataclass
class Order:
    """The pages of a site, each of which takes one place."""

    book: Original
    summary: str
    """The name of literate-nav's files, if the site has that plugin."""
    tell_missing: Callable[[str], None]
    _placed: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.pages, self._reader = set(self.book.pages), self.book.reader()

    def nav(self, written: Any) -> list[Any]:
        """Nothing where the folders give the order."""
        folders = {posixpath.dirname(path) for path in self.pages} | {""}
        if isinstance(written, list) and not self._listed_in(""):
            return self._entries(written, "", 0)
        is_ordered = any(self._own(it) or self._listed_in(it) for it in folders)
        return self._folder("", 0) if is_ordered else []

    def _folder(self, folder: str, depth: int) -> list[Any]:
        own = self._own(folder)
        arranged = own.get("arrange")
        items = self._listed_in(folder) or own.get("nav")
        if not isinstance(items, list):
            items = [*arranged, "..."] if isinstance(arranged, list) else ["..."]
        return self._entries(items, folder, depth)

    def _entries(self, items: list[Any], folder: str, depth: int) -> list[Any]:
        """What is named takes its place before a pattern takes the rest."""
        if depth > _DEEPEST:
            return []
        pairs = [pair for it in items for pair in _titled(it)]
        named = [
            [] if _is_pattern(it) else self._entry(title, it, folder, depth) for title, it in pairs
        ]
        return [
            entry
            for (title, it), entries in zip(pairs, named, strict=True)
            for entry in (
                _section(title, self._rest(it, folder, depth)) if _is_pattern(it) else entries
            )
        ]

    def _entry(self, title: str, target: Any, folder: str, depth: int) -> list[Any]:
        if isinstance(target, list | dict):
            inside = target if isinstance(target, list) else [target]
            return _section(title, self._entries(inside, folder, depth + 1))
        if not isinstance(target, str) or not target:
            return []
        path = posixpath.normpath(posixpath.join(folder, target.replace("\\", "/"))).lstrip("/")
        if path in self.book.files:
            self._placed.add(path)
            return [{title: path} if title else path]
        if ELSEWHERE.match(target):
            return [{title or target: target}]
        if any(page.startswith(f"{path}/") for page in self.pages):
            self._placed.add(path)
            own = as_settings(self._own(path))
            name = title or own.word("title") or dirname_to_title(posixpath.basename(path))
            return [] if own.says("hide") else _section(name, self._folder(path, depth + 1))
        self.tell_missing(target)
        return []

    def _rest(self, pattern: str, folder: str, depth: int) -> list[Any]:
        glob = pattern.rpartition("|")[2].strip().removeprefix("glob=").rstrip("/")
        glob = "*" if glob in ("...", "flat") or glob.startswith("regex=") else glob
        start = f"{folder}/".lstrip("/")
        left = [
            it[len(start) :] for it in self.pages if it.startswith(start) and it not in self._placed
        ]
        names = set(left) if "/" in glob else {it.partition("/")[0] for it in left}
        fitting = (it for it in names if fnmatchcase(it, glob.replace("**/", "")))
        own = self._own(folder)
        is_reversed = "desc" in (own.get("order"), mapping(own.get("sort")).get("direction"))
        ordered = sorted(fitting, key=natural, reverse=is_reversed)
        ordered.sort(key=lambda name: Path(name).stem not in ("index", "README"))
        unplaced = (it for it in ordered if start + it not in self._placed and it != self.summary)
        return [entry for name in unplaced for entry in self._entry("", name, folder, depth)]

    def _own(self, folder: str) -> dict[str, Any]:
        found = (settings_in(self.book.folder / folder / name).settings for name in _ORDER_FILES)
        return next(filter(None, found), {})

    def _listed_in(self, folder: str) -> list[Any]:
        path = posixpath.join(folder, self.summary)
        note = self._reader.page(path) if self.summary and path in self.pages else None
        return [*map(_as_written, listings(note))] if note else []


def _as_written(listing: Listing) -> Any:
    own = listing.target if ELSEWHERE.match(listing.target) else listing.path
    if listing.below:
        return {listing.title: [own, *map(_as_written, listing.below)]}
    return {listing.title: own} if own else listing.text


def _titled(item: Any) -> list[tuple[str, Any]]:
    if not isinstance(item, dict):
        return [("", item)]
    return [("" if title == "glob" else str(title), it) for title, it in item.items()]


def _is_pattern(target: Any) -> bool:
    is_own = isinstance(target, str) and not ELSEWHERE.match(target)
    return is_own and (target.startswith("...") or "*" in target)


def _section(title: str, entries: list[Any]) -> list[Any]:
    return [{title: entries}] if title and entries else entries
