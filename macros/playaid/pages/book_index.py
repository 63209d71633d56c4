"""The index of a game's terms, headings and entries, drawn once all pages are rendered."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup
from selectolax.lexbor import LexborHTMLParser, LexborNode

from playaid.alphabets import filed, unnumbered, without_article
from playaid.blocks import Data, marked, replace_marked
from playaid.memo import remembered
from playaid.pages.rendering import draw
from playaid.search.words import stems, words_of
from playaid.site import BookTerm, Page

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_NAMES = ", ".join([*_HEADINGS, ".pa-name", ".indexed", "[data-term]", ".pa-catalogue [id] > th"])
_UNLISTED = ".headerlink, .footnote-ref, .pa-paper, .screen-only, button"
_MOST_PLACES = 6
"""Of one name. A heading that has more, such as "Actions" on each creature's page, is left out."""
_MOST_PLACES_IN_ALL = 3_000
"""With more, the least headings are left out, level by level. Titles and entries always stay."""


class _Place(NamedTuple):
    name: str
    depth: int
    """A heading's level. An entry has 0."""
    address: str
    title: str = ""
    """That of its page."""


@dataclass
class _Line:
    name: str
    places: list[_Place] = field(default_factory=list)
    see: list[BookTerm] = field(default_factory=list)


def with_index(page: Page, pages: Collection[Page]) -> str:
    """The page's HTML, with the index in the place of its macro."""

    def drawn(number: int, html: str) -> str:
        if number < len(page.blocks) and (block := page.blocks[number]).kind == "index":
            with page.speaking():
                html = _drawn(page, block.data["game"], pages)
        return marked(number, html)

    has_one = any(block.kind == "index" for block in page.blocks)
    return replace_marked(page.html, drawn) if has_one else page.html


def _drawn(page: Page, game: str, pages: Iterable[Page]) -> str:
    """The index of a game, or without one of the whole site."""
    site = page.site
    tools = {page.url, *site.play_pages.values(), *site.print_pages.values()}
    own = [it for it in pages if game in ("", it.game and it.game.id) and it.url not in tools]
    found = [(it.url, it.title, _remembered_names(it.html)) for it in own]
    terms = [it for id, each in site.terms.items() if game in ("", id) for it in each]
    language, root = site.language_of(site.games.get(game)), page.link("")

    def make() -> str:
        titles = {url: Markup(title).striptags() for url, title, _names in found}
        by_path = {it.path: it for it in own}
        repeats = {
            (by_path[term.path].url, name)
            for term in terms
            if term.path in by_path
            for name in own_headings(term, by_path[term.path].html, language)
        }
        places = [
            _Place(name, depth, f"/{url}#{id}" if id else f"/{url}", titles[url])
            for url, _title, names in found
            for name, depth, id in _with_title(names, titles[url])
            if (url, name) not in repeats
        ]
        return draw("index", {"letters": _letters(terms, places, language), "root": root}, page)

    return remembered(make, found, terms, language, root)


def _with_title(names: list[tuple[str, int, str]], title: str) -> list[tuple[str, int, str]]:
    """A page without a first heading is given its title by the theme."""
    return names if any(it[1] == 1 for it in names) or not title else [(title, 1, ""), *names]


def other_words(term: BookTerm) -> list[str]:
    """A term's other words, less those that the alphabet would put beside it."""
    return [it for it in term.also if not it.casefold().startswith(term.name.casefold())]


def own_headings(term: BookTerm, html: str, language: str) -> list[str]:
    """The names on its page that only repeat it, such as "The tide" or "Saves"."""
    own = _stemmed(term.name, language)
    return [name for name, *_ in _remembered_names(html) if _stemmed(name, language) == own]


def _stemmed(name: str, language: str) -> list[str]:
    return stems(words_of(without_article(name)), language)


def _remembered_names(html: str) -> list[tuple[str, int, str]]:
    return remembered(lambda: [*_names(html)], html)


def _names(html: str) -> Iterator[tuple[str, int, str]]:
    """Each with its depth, and the nearest id."""
    tree, section = LexborHTMLParser(html), ""
    for unlisted in reversed(tree.css(_UNLISTED)):
        unlisted.decompose()
    for node in tree.css(_NAMES):
        depth = _HEADINGS.index(node.tag) + 1 if node.tag in _HEADINGS else 0
        section = "" if depth == 1 else (depth and node.id) or section
        name = unnumbered(node.attributes.get("data-term") or node.text())
        if any(map(str.isalpha, name)):
            yield name, depth, section if depth else _nearest_id(node) or section


def _nearest_id(node: LexborNode) -> str:
    """That of the anchor which begins its cell, or of something around it."""
    if (previous := node.prev) and previous.tag == "span" and previous.id:
        return previous.id
    while not node.id and (parent := node.parent) and parent.tag != "body":
        node = parent
    return node.id or ""


def _letters(terms: list[BookTerm], places: list[_Place], language: str) -> list[Data]:
    for deepest in range(len(_HEADINGS) - 1, 0, -1):
        if len(places) > _MOST_PLACES_IN_ALL:
            places = [it for it in places if it.depth <= deepest]
    explaining = [_Place(it.name, -1, it.address) for it in terms]
    lines: dict[str, _Line] = {}
    for place in sorted([*explaining, *places], key=_rank):
        line = lines.setdefault(place.name.casefold(), _Line(place.name))
        page = place.address.partition("#")[0]
        if all(it.address.partition("#")[0] != page for it in line.places[: _MOST_PLACES + 1]):
            line.places.append(place)
    for line in (it for it in lines.values() if len(it.places) > _MOST_PLACES):
        line.places = [it for it in line.places if it.depth <= 1][:_MOST_PLACES]
    for term in terms:
        for word in other_words(term):
            lines.setdefault(word.casefold(), _Line(word)).see.append(term)
    listed = ((filed(it.name, language), it) for it in lines.values() if it.places or it.see)
    ordered = sorted(listed, key=lambda it: (it[0][1] != "#", it[0], it[1].name))
    return [
        {"initial": initial, "lines": [line for _filed, line in part]}
        for initial, part in groupby(ordered, lambda it: it[0][1])
    ]


def _rank(place: _Place) -> int:
    """The passage that explains a term, then a page of that name, an entry, and a heading."""
    return {1: 0, 0: 1}.get(place.depth, place.depth)
