"""Keeps the navigation of a large book short. Each long list is drawn whole once, on one page.

Any other page shows its own neighbours in such a list, and links to that page for the rest.
The theme draws what is left, so its features and a site's overrides work as on any navigation.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import count
from typing import Any

import jinja2
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Link, Navigation
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from playaid_engine.limits import NAVIGATION_ENTRIES, NAVIGATION_NEIGHBOURS

_BLOCK = 24
"""Entries that are set together. They fill two, three or four columns, and fit a phone."""
_INDENT = re.compile(r"\n\s+")


@dataclass
class LongList:
    """The entries of one folder, or of the top of the navigation."""

    number: int
    titles: list[str]
    """Those of its folder and of the folders around it, the outermost first."""
    entries: Sequence[Any]

    def __post_init__(self) -> None:
        self._places = {id(entry): place for place, entry in enumerate(self.entries)}
        folders = [place for place, entry in enumerate(self.entries) if entry.children]
        indexes = [n for n, entry in enumerate(self.entries) if getattr(entry, "is_index", False)]
        self._always = {*indexes[:1], *(folders if len(folders) <= NAVIGATION_NEIGHBOURS else ())}

    def shown(self, way: Sequence[Any]) -> list[Any | range]:
        """Entries, and the places of those left out. `way` is a page and the folders around it."""
        here = next((self._places[id(it)] for it in way if id(it) in self._places), 0)
        width, end = NAVIGATION_NEIGHBOURS + 1, len(self.entries)
        first = max(0, min(here - width // 2, end - width))
        shown: list[Any | range] = []
        start = 0
        for place in sorted({*self._always, *range(first, first + width), end}):
            if place - start > 1:
                shown.append(range(start, place))
                start = place
            shown += self.entries[start : place + 1]
            start = place + 1
        return shown

    def anchor(self, place: int) -> str:
        """That of the block that holds an entry, on the page of whole lists."""
        return f"pa-list-{self.number}-{place // _BLOCK}"

    def blocks(self) -> Iterator[tuple[str, Sequence[Any]]]:
        for start in range(0, len(self.entries), _BLOCK):
            yield self.anchor(start), self.entries[start : start + _BLOCK]


class _Rest(Link):
    """Stands for entries that are left out. Most are never drawn, so it is worded on demand."""

    def __init__(self, url: str, size: int, more: Callable[[int], str]) -> None:
        self.url, self._size, self._more = url, size, more

    @property
    def title(self) -> str:  # type: ignore[override]
        return self._more(self._size)


class LongLists:
    """The long lists of one navigation. `address` is that of the page that has them whole."""

    def __init__(self, nav: Navigation, address: str) -> None:
        self.address = address
        self.lists: dict[int, LongList] = {}
        self._holders = set[int]()
        self._from_outside: dict[int, Any] = {}
        """Each folder as all pages that are not in it show it."""
        self._find(nav.items, [])

    def _find(self, entries: Sequence[Any], titles: list[str]) -> bool:
        if is_long := len(entries) > NAVIGATION_ENTRIES:
            self.lists[id(entries)] = LongList(len(self.lists), titles, entries)
        below = [self._find(it.children, [*titles, it.title]) for it in entries if it.children]
        if holds := is_long or any(below):
            self._holders.add(id(entries))
        return holds

    def shortened(self, nav: Navigation, page: Page | None, more: Callable[[int], str]) -> Any:
        """The navigation as `page` shows it. `more` words a link to so many entries."""
        way = [page, *page.ancestors] if page else []

        def short(holder: Any, key: str) -> Any:
            entries = getattr(holder, key)
            if id(entries) not in self._holders:
                return holder
            is_outside = holder is not nav and not holder.active
            if is_outside and id(holder) in self._from_outside:
                return self._from_outside[id(holder)]
            whole, shorter = self.lists.get(id(entries)), copy(holder)
            vars(shorter)[key] = [
                _Rest(f"{self.address}#{whole.anchor(it.start)}", len(it), more)
                if whole and isinstance(it, range)
                else short(it, "children")
                for it in (whole.shown(() if is_outside else way) if whole else entries)
            ]
            return self._from_outside.setdefault(id(holder), shorter) if is_outside else shorter

        return short(nav, "items")


def shorten_navigation(
    env: jinja2.Environment, theme: Theme, nav: Navigation, files: Files, edition: str
) -> set[str]:
    """Gives the address of the page of whole lists, if the site needs one."""
    # Some hosts take `name/` and `name.html` for one address.
    own = (it.dest_uri.lower().replace("/index.html", ".html") for it in files)
    taken = {*own, *theme.static_templates}
    names = (f"{edition}/all-pages{number or ''}.html".lstrip("/") for number in count())
    found = LongLists(nav, next(name for name in names if name.lower() not in taken))
    env.globals["playaid_long_lists"] = found
    env.filters["unindented"] = lambda html: _INDENT.sub("\n", html)
    if not (found.lists and env.loader):
        return set()
    alias = jinja2.DictLoader({found.address: '{% extends "long-lists.html" %}'})
    env.loader = jinja2.ChoiceLoader([alias, env.loader])
    theme.static_templates.add(found.address)
    return {found.address}
