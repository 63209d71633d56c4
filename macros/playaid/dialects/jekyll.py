"""A Jekyll site, and the navigation of its theme just-the-docs."""

import csv
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from io import StringIO
from typing import Any
from urllib.parse import quote

from playaid.dialects.kramdown_tables import with_usual_tables
from playaid.dialects.liquid_tags import Liquid
from playaid.dialects.markdown_folder import Line, MarkdownFolder, Shelf, page_file
from playaid.dialects.raw_html import ELSEWHERE
from playaid.page_reading.notes import Note, loaded, mapping
from playaid.page_reading.pages import TEMPLATE
from playaid.page_reading.text import folded

_FOR_SCREENS = "{: .screen-only data-search-exclude }"
_POST = re.compile(r"(?P<year>[0-9]{4})-(?P<month>[0-9]{2})-(?P<day>[0-9]{2})-(?P<title>.+)")
_POST_STYLES = {
    **dict.fromkeys(("", "date"), "/:categories/:year/:month/:day/:title.html"),
    "pretty": "/:categories/:year/:month/:day/:title/",
    "none": "/:categories/:title.html",
}
_ON_THE_WEB = re.compile("https?://")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")


class JekyllSite(MarkdownFolder):
    """A Jekyll site, with its collections, its addresses and its Liquid."""

    def __init__(self, shelf: Shelf) -> None:
        self._jekyll = shelf.reader.jekyll
        self.config = self._jekyll.settings
        super().__init__(shelf)
        self._tell_left_out(TEMPLATE, "This template of Jekyll's")

    def extensions(self) -> dict[str, dict[str, Any]]:
        callouts = mapping(self.config.settings.get("callouts"))
        titles = {name: mapping(it).get("title", "") for name, it in callouts.items()}
        return super().extensions() | {
            "abbr": {},
            "playaid.dialects.kramdown:Kramdown": {"callouts": titles},
        }

    def find(self, target: str, note: Note) -> str | None:
        """By its file, or by the address that Jekyll gave it."""
        host, base = (self.config.word(key).strip("/") for key in ("url", "baseurl"))
        if host and f"{target}/".startswith(posixpath.join(host, base, "")):
            target = target[len(host) :] or "/"
        elif ELSEWHERE.match(target) and not target.startswith("//"):
            return None
        folder = posixpath.dirname(self._former_address(note.path))
        whole = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
        addresses = [f"{whole}/".removeprefix(f"{base}/"), whole]
        addresses.append(self._jekyll.collections_dir + whole if whole.startswith("_") else whole)
        by_address = (self._by_address.get(_key(it)) or self._file(it) for it in addresses)
        by_file = super().find(target, note) if not target.startswith("/") else None
        names_file = posixpath.splitext(target)[1] not in ("", ".html")
        return (by_file if names_file else None) or next(filter(None, by_address), by_file)

    def redirects(self) -> dict[str, str]:
        moved = {page_file(self._former_address(path)): path for path in self.notes}
        for path, note in self.notes.items():
            moved |= dict.fromkeys(map(page_file, note.words("redirect_from")), path)
        return moved

    def navigation(self) -> list[Any] | None:
        keys = ("nav_order", "parent", "nav_exclude")
        if not any(key in note.settings for note in self.notes.values() for key in keys):
            return None
        links = self.config.settings.get("nav_external_links")
        links = [mapping(link) for link in links] if isinstance(links, list) else []
        elsewhere = [{it["title"]: it["url"]} for it in links if {"title", "url"} <= it.keys()]
        return [*self._entries(None), *elsewhere]

    def _entries(self, parent: str | None) -> list[dict[str, Any]]:
        children = self._children.get(parent, [])
        shown = (it for it in children if not self.notes[it].says("nav_exclude"))
        return [*filter(None, map(self._entry, shown))]

    def _entry(self, path: str) -> dict[str, Any]:
        """A page that leads to another site is a link. No page of this one can be listed twice."""
        title, target = self.title(path), self.moved_to(path)
        own = {title: target or path} if not target or _ON_THE_WEB.match(target) else {}
        children = self._entries(path)
        return {title: [*filter(None, [own]), *children]} if children else own

    @cached_property
    def _children(self) -> dict[str | None, list[str]]:
        """With those that the navigation leaves out. The top pages are those of None."""
        titled = defaultdict(list)
        for path, note in self.notes.items():
            titled[self.title(path)].append(note)
        parents: dict[str, str | None] = {}
        children: dict[str | None, list[str]] = defaultdict(list)
        for path in sorted(self.notes, key=self._rank):
            note = self.notes[path]
            parent, grand = note.word("parent"), note.word("grand_parent")
            fitting = [it for it in titled[parent] if grand in ("", it.word("parent"))]
            fitting = [it for it in fitting if path not in _ancestry(it.path, parents)]
            if parent and not (fitting or note.says("nav_exclude")):
                note.warn(1, f"Its parent '{parent}' is not found, so it is listed at the top.")
            fitting.sort(key=lambda it: -len(posixpath.commonpath([it.path, path])))
            parents[path] = fitting[0].path if fitting else None
            children[parents[path]].append(path)
        for path, note in self.notes.items():
            if note.word("child_nav_order") in ("desc", "reversed"):
                children[path].reverse()
        return children

    def _rank(self, path: str) -> tuple[int, float, str]:
        """Numbers come before words, and pages without an order last, but for the home page."""
        order = self.notes[path].word("nav_order")
        if _NUMBER.fullmatch(order):
            return 1, float(order), self.title(path)
        if order:
            return 2, 0, order
        return 0 if self.permalinks.get(path) == "index.html" else 3, 0, self.title(path)

    def _own_copy(self, note: Note) -> Note:
        return replace(note, warnings=[], settings=self._jekyll.defaults(note.path) | note.settings)

    def _prepared(self, note: Note) -> str:
        return with_usual_tables(self._liquid.rendered(note, self._variables[note.path]), note)

    @cached_property
    def _variables(self) -> dict[str, dict[str, Any]]:
        """Each page as Liquid sees it, to which `false` must not be a word."""
        return {
            path: _dated(note)
            | note.settings
            | self._jekyll.defaults(path, typed=True)
            | mapping(loaded(note.front.rpartition("\n")[0], typed=True))
            | {"url": self._former_address(path), "path": path, "name": posixpath.basename(path)}
            for path, note in self.notes.items()
        }

    @cached_property
    def _liquid(self) -> Liquid:
        site = self._jekyll.typed | {"data": _data(self.shelf)}
        site |= {key: self.config.word(key) for key in ("baseurl", "url")}
        listed: dict[str, list[Any]] = {name: [] for name in ("pages", *self._jekyll.collections)}
        for path, page in sorted(self._variables.items()):
            listed[self._jekyll.collection(path)[0] or "pages"].append(page)
        listed["posts"].reverse()
        return Liquid(site | listed, self._is_macro)

    def _body(self, note: Note) -> Iterator[Line]:
        yield from super()._body(note)
        children = self._children.get(note.path, []) if note.says("has_toc") is not False else []
        listed = [*map(self._as_child, children)]
        contents = ["", _FOR_SCREENS, "***", "", _FOR_SCREENS, *listed] if listed else []
        yield from (((note.file, 1), line) for line in contents)

    def _as_child(self, path: str) -> str:
        summary = " ".join(self.notes[path].word("summary").split())
        link = f"- [{_as_text(self.title(path))}](/{quote(path)})"
        return f"{link} - {_as_text(summary)}" if summary else link

    def moved_to(self, path: str) -> str | None:
        note = self.notes[path]
        target = next(iter(note.words("redirect_to")), "")
        return (self.find(target, note) or target) if target else None

    def _permalink(self, path: str) -> str:
        (collection, inside), note = self._jekyll.collection(path), self.notes[path]
        pattern = note.word("permalink")
        if collection == "posts" and not pattern:
            pattern = _POST_STYLES.get(style := self.config.word("permalink"), style)
        if collection and not pattern:
            settings = self._jekyll.collections[collection]
            pattern = str(settings.get("permalink", "/:collection/:path/"))
        parts = {
            "collection": collection,
            "path": posixpath.splitext(inside)[0] if collection else posixpath.dirname(path),
        }
        parts |= dict.fromkeys(("name", "basename", "title", "slug"), note.stem)
        if collection == "posts" and (post := _POST.fullmatch(note.stem)):
            filed = " ".join(note.words("categories") + note.words("category")).lower().split()
            parts |= post.groupdict() | {"slug": post["title"], "categories": "/".join(filed)}
        return re.sub("//+", "/", re.sub(r":(\w+)", lambda it: parts.get(it[1], ""), pattern))

    def _former_address(self, path: str) -> str:
        stem = f"/{posixpath.splitext(path)[0]}"
        if self.notes[path].stem in ("index", "README"):
            usual = posixpath.join(posixpath.dirname(stem), "")
        else:
            style = self.config.word("permalink")
            usual = f"{stem}/" if style == "pretty" or style.endswith("/") else f"{stem}.html"
        return f"/{own.lstrip('/')}" if (own := self._permalink(path)) else usual

    @cached_property
    def _by_address(self) -> dict[str, str]:
        former = {
            _key(it): path
            for path, note in self.notes.items()
            for it in note.words("redirect_from")
        }
        return former | {_key(self._former_address(path)): path for path in self.notes}


def _data(shelf: Shelf) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for path in shelf.paths:
        if file := re.fullmatch(r"_data/([^/]+)\.(ya?ml|json|csv)", path):
            text = shelf.reader.settings_text(path)
            with suppress(csv.Error):  # What uses it is then noted.
                is_csv = file[2] == "csv"
                data[file[1]] = (
                    [*csv.DictReader(StringIO(text))] if is_csv else loaded(text, typed=True)
                )
    return data


def _as_text(words: str) -> str:
    return re.sub(r"[][<>{}*_`\\]", lambda mark: f"&#{ord(mark[0])};", words)


def _dated(note: Note) -> dict[str, Any]:
    return {"date": note.stem[:10]} if _POST.fullmatch(note.stem) else {}


def _key(address: str) -> str:
    return folded(address).removesuffix("/").removesuffix(".html").removesuffix("index").strip("/")


def _ancestry(path: str | None, parents: dict[str, str | None]) -> Iterator[str]:
    while path:
        yield path
        path = parents.get(path)
