"""Turns the links in a game's data, written from docs/, into addresses from the site's root."""

import dataclasses
import posixpath
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from os.path import relpath
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser

from playaid.data.files.game_folder import data_files
from playaid.data.terms import place_terms
from playaid.page_reading.decoding import read_text
from playaid.page_reading.pages import PageReader
from playaid.problems import Problem, Unreadable
from playaid.site import Site
from playaid_engine import rich_text
from playaid_engine.errors import suggest


def resolve_links(site: Site) -> None:
    """A broken link stays as it is, and is drawn as its words."""

    def resolved(link: str) -> str:
        if link.startswith(rich_text.WEB):
            return link
        address = site.address(link)
        site.links[link] = address
        return address or link

    for id, game in site.games.items():
        # What is on a character's sheet is the player's, and plain.
        relinked = _relinked(dataclasses.replace(game, characters={}), resolved)
        site.games[id] = dataclasses.replace(relinked, characters=game.characters)
    place_terms(site)


def broken_links(site: Site, reader: PageReader, html: Mapping[str, str]) -> Iterator[Problem]:
    """`html` is each page as rendered, by its path from docs/."""
    texts = cache(lambda: dict(_texts(site, reader)))
    for link, address in site.links.items():
        path, _, anchor = unquote(link).partition("#")
        path = posixpath.normpath(path.lstrip("/"))
        if path in site.unpublished:
            message = f"'{path}' is not published. Publish it, or take away the link."
            yield from _wherever(link, texts(), message)
        elif not address:
            message = f"The link to '{link}' leads nowhere. Start it at docs/, or with https://."
            yield from _wherever(link, texts(), f"{message} {suggest(path, site.addresses)}")
        elif anchor and path in html and anchor not in (ids := _ids(html[path])):
            message = f"{path} has no heading '#{anchor}'. {suggest(anchor, ids)}"
            yield from _wherever(link, texts(), message)


def misplaced_terms(site: Site, html: Mapping[str, str]) -> Iterator[Problem]:
    """`html` is each page as rendered, by its path as links name it."""
    for term in (it for terms in site.terms.values() for it in terms):
        anchor, page = term.link.partition("#")[2], html.get(term.path)
        if anchor and page and f' id="{anchor}"' not in page and anchor not in (ids := _ids(page)):
            message = f"{term.path} has no heading '#{anchor[:60]}'. {suggest(anchor, ids)}".strip()
            if site.edition and f".{site.edition}/" not in term.file:  # Only pages are translated.
                mend = f"In '{site.edition}', give its heading that id: {{#{anchor[:60]}}}."
                told = f"'{term.name}' leads to the top of {term.path}. {mend}"
                site.notes.append(Problem(term.file, term.line, told))
            else:
                yield Problem(term.file, term.line, message)


def _relinked(value: Any, change: Callable[[str], str]) -> Any:
    match value:
        case str():
            return rich_text.relink(value, change) if "](" in value else value
        case list():
            return [_relinked(item, change) for item in value]
        case dict():
            return {key: _relinked(item, change) for key, item in value.items()}
        case _ if dataclasses.is_dataclass(value) and not isinstance(value, type):
            parts = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
            return dataclasses.replace(value, **_relinked(parts, change))
    return value


def _ids(html: str) -> list[str]:
    return [element.id for element in LexborHTMLParser(html).css("[id]") if element.id]


def _wherever(link: str, texts: Mapping[str, str], message: str) -> list[Problem]:
    """Found in the files' text, since a long value's node knows only its first line."""
    found = [
        Problem(name, number, message)
        for name, text in texts.items()
        for number, line in enumerate(text.split("\n"), 1)
        if f"]({link})" in line
    ]
    return found or [Problem("site_data", 1, message)]


def _texts(site: Site, reader: PageReader) -> Iterator[tuple[str, str]]:
    yield from ((it.file, it.front) for it in map(reader.page, site.entry_pages) if it)
    for file in data_files(reader.root / "site_data"):
        name = Path(relpath(file, reader.root)).as_posix()
        with suppress(Unreadable):  # It was reported when the games were loaded.
            yield name, read_text(file, name, [])
