"""Gives each entry that stands in a page's own words an anchor, and its button."""

import re
from collections import defaultdict
from html import unescape
from itertools import pairwise

from markupsafe import Markup

from playaid.entry_places import TITLE, EntryPlace, anchor_of, letters
from playaid.pages.add_buttons import add_button
from playaid.pages.rendering import under_title
from playaid.site import Page

_ELEMENT = re.compile(
    r"<!--block \d+-->.*?<!--/block-->"
    r"|(?P<open><(?P<tag>h[1-6]|td)\b[^<>]*>)(?P<inside>.*?)</(?P=tag)>",
    re.S,
)
_NO_WORDS = re.compile(
    r"""<sup id="fnref.*?</sup>|<(del|s)>.*?</\1>|<a class="headerlink".*?</a>|<[^<>]*>""", re.S
)
_ANCHOR = Markup('<span id="{}"></span>')
_TERM = Markup('<span data-term="{}"></span>')
_LINE = Markup('<p class="screen-only">{}</p>')


def with_entries_marked(html: str, page: Page) -> str:
    places = page.site.entry_places[page.file]
    drawn = {block.anchor for block in page.blocks}
    listed = (block.data["entries"] for block in page.blocks if block.kind == "entries")
    drawn |= {it["anchor"] for each in listed for it in each}
    by_start = _found(html, [it for it in places if it.landmark != TITLE])

    def marked(found: re.Match[str]) -> str:
        if not (here := by_start.get(found.start())):
            return found[0]
        ids = [id for it in here if (id := anchor_of(it.kind, it.id)) not in drawn]
        opening = found["open"] + "".join(map(_ANCHOR.format, ids))
        buttons, inside = _buttons(page, here), found["inside"]
        if found["tag"] == "td":
            return f'{opening}<span class="indexed">{inside}</span>{buttons}</td>'
        return (
            f"{opening}{inside}</{found['tag']}>{_terms(here)}{buttons and _LINE.format(buttons)}"
        )

    html = _ELEMENT.sub(marked, html) if by_start else html
    whole = [it for it in places if it.landmark == TITLE and anchor_of(it.kind, it.id) not in drawn]
    buttons = _buttons(page, whole)
    return under_title(html, f"{_terms(whole)}{buttons and _LINE.format(buttons)}")


def _terms(places: list[EntryPlace]) -> Markup:
    """For the printed index, which otherwise has only the title or the heading."""
    return Markup().join(_TERM.format(it.other_name) for it in places if it.other_name)


def _found(html: str, places: list[EntryPlace]) -> dict[int, list[EntryPlace]]:
    """By where their elements start."""
    elements = [it for it in _ELEMENT.finditer(html) if it["tag"]] if places else []
    words = [letters(unescape(_NO_WORDS.sub("", it["inside"]))) for it in elements]
    alike = defaultdict(list)
    for it, (own, beside) in zip(elements, pairwise([*words, ""]), strict=True):
        alike["cell" if it["tag"] == "td" else "heading", own].append((it.start(), beside))
    found = defaultdict(list)
    for place in places:
        mark = place.landmark
        later = alike[mark.kind, mark.letters][mark.earlier :]
        fitting = (it for it in later if mark.beside in ("", it[1]))
        if chosen := next(fitting, next(iter(later), None)):
            found[chosen[0]].append(place)
    return found


def _buttons(page: Page, places: list[EntryPlace]) -> Markup:
    games = page.site.games
    return Markup().join(add_button(page, games[it.game], it.kind, it.id) for it in places)
