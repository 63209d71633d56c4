"""A site's passages in the order of its pages, with what decides their rank."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from urllib.parse import unquote

from playaid.memo import remembered
from playaid.search.dictionary import Dictionary
from playaid.search.everyday_words import everyday
from playaid.search.files import Contents, Stretch, index_files
from playaid.search.passages import Aside, Passage, cut
from playaid.search.words import words_of
from playaid.site import Page, Site

_ROLES = ("rules", "reference", "play", "other")
_MOST_BOOST = 1_000_000
_ID = re.compile(r' id="([^"]+)"')


class _Added(NamedTuple):
    url: str
    title: str
    language: str
    stretch: Stretch
    passages: tuple[Passage, ...]


class Index:
    """It keeps no more than `files` needs, since a helper is given a copy."""

    def __init__(self, site: Site, *, in_folder: bool = False) -> None:
        self.in_folder, self._pages = in_folder, list[_Added]()
        self._terms = [
            (site.language_of(site.games[game]), game, term)
            for game, terms in site.terms.items()
            for term in terms
        ]
        self._htmls = {term.address[1:].partition("#")[0]: "" for *_, term in self._terms}
        """Those of the pages that explain terms."""

    def add(self, page: Page, part: str, meta: Mapping[str, Any]) -> str:
        """Gives the HTML to publish. `part` is the top of the navigation above the page."""
        settings = meta["search"] if isinstance(meta.get("search"), dict) else {}
        if settings.get("exclude"):
            return page.html
        html, passages = remembered(lambda: cut(page.html), page.html)
        if page.url in self._htmls:
            self._htmls[page.url] = html
        boost = settings.get("boost")  # JSON has no `.inf` or `.nan`.
        boost = min(max(0, boost), _MOST_BOOST) if isinstance(boost, int | float) else 1
        book, game = (page.game.name, page.game.id) if page.game else (part, "")
        language, stretch = (
            page.site.language_of(page.game),
            Stretch(book, game, _role(page), boost),
        )
        passages = (*_titled(page, passages), *_tagged(meta.get("tags")))
        self._pages.append(_Added(page.url, page.title, language, stretch, passages))
        return html

    def files(self) -> dict[str, str]:
        """JSON, by its path among the site's data."""
        contents, dictionaries = Contents(), dict[str, Dictionary]()
        numbers: dict[str, dict[str, int]] = defaultdict(dict)  # Of passages, by page and anchor.
        firsts: dict[tuple[str, str, str], int] = {}  # Of passages, by what they say.
        pages = sorted(self._pages, key=lambda it: _ROLES.index(it.stretch.role))
        for url, title, language, stretch, passages in pages:
            dictionary = dictionaries[language] = dictionaries.get(language) or Dictionary(language)
            contents.begin_page(stretch)
            for passage, name, preview in _in_context(passages, language):
                saying = stretch.book, passage.name or passage.section, passage.text
                # A chart may stand in a chapter, in its roller and in the quick reference.
                first = firsts.setdefault(saying, len(contents))
                number = len(contents) if passage.kind == "heading" else first
                numbers[url].setdefault(passage.anchor, number)
                if number == len(contents):
                    dictionary.add(number, passage, name)
                    contents.add(url, title, passage, preview)
        for language, game, term in self._terms:
            url, _, anchor = term.address[1:].partition("#")
            if url in numbers and language in dictionaries:
                number = _passage_at(unquote(anchor), self._htmls[url], numbers[url])
                dictionaries[language].add_term(number, [term.name, *term.also], game)
                contents.mark_defining(number)
        return index_files(contents, [*dictionaries.values()], in_folder=self.in_folder)


def _passage_at(anchor: str, html: str, numbers: dict[str, int]) -> int:
    """The first passage from that anchor on, or else the page's first."""
    later = _ID.findall(html, max(0, html.find(f' id="{anchor}"'))) if anchor else []
    return next(numbers[id] for id in (anchor, *later, *numbers) if id in numbers)


def _titled(page: Page, passages: tuple[Passage, ...]) -> tuple[Passage, ...]:
    if any(passage.name == page.title for passage in passages):
        return passages
    return Passage("heading", "", "", page.title, "", (), depth=0), *passages


def _tagged(tags: object) -> list[Passage]:
    """A page's tags lead to its top, and count as terms that it defines."""
    listed = tags if isinstance(tags, list) else [tags]
    names = tuple(str(tag) for tag in listed if isinstance(tag, str | int | float))
    return [Passage("text", "", "", "", " · ".join(names), names, depth=2)] if names else []


def _in_context(passages: tuple[Passage, ...], language: str) -> Iterator[tuple[Passage, str, str]]:
    """Each as its headings leave it, with its bare name and the text to show."""
    above: list[Passage] = []
    ahead = [it for it in reversed(passages) if it.kind not in ("heading", "labels")]
    for passage in passages:
        if ahead and ahead[-1] is passage:
            ahead.pop()
        while above and above[-1].depth >= passage.depth:
            above.pop()
        name, preview, aside = passage.name, passage.text, above[-1].aside if above else ""
        if passage.kind == "heading":
            following = ahead[-1] if ahead else passage
            preview = ": ".join(filter(None, (following.name, following.text))) if ahead else ""
            if announced := _announced(name, language):
                name, aside = name.partition(":")[2].strip() or name, announced
            if (following.kind, following.name) == ("entry", passage.name):
                name = ""  # The two are one thing.
        if aside and not passage.aside:
            passage = passage._replace(aside=aside)
        if passage.kind == "heading":
            above.append(passage)
        yield passage, name, preview


def _announced(heading: str, language: str) -> Aside:
    """What a heading says that it is, as "Option: taking a hit" and "Guns (optional)" do."""
    known, words = everyday(language), " ".join(words_of(heading))
    start = f"{words} ".startswith
    if any(start(f"{it} ") or heading.lower().endswith(f"({it})") for it in known.optional):
        return "optional"
    return "example" if any(start(f"{it} ") for it in known.example) else ""


def _role(page: Page) -> str:
    if page.url in page.site.play_pages.values():
        return "play"
    if page.game is None:
        return "other"
    return "reference" if page.site.references.get(page.game.id) == page.url else "rules"
