"""Gives each entry that stands in a page's own words an anchor, and its button."""

import re
from collections import Counter
from html import unescape

from markupsafe import Markup

from playaid.entry_places import TITLE, EntryPlace, Landmark, anchor_of, letters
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
_LINE = Markup('<p class="screen-only">{}</p>')


def with_entries_marked(html: str, page: Page) -> str:
    places: dict[Landmark, list[EntryPlace]] = {}
    for place in page.site.entry_places.get(page.file, ()):
        places.setdefault(place.landmark, []).append(place)
    drawn = {block.anchor for block in page.blocks}
    drawn |= {
        it["anchor"]
        for block in page.blocks
        if block.kind == "entries"
        for it in block.data["entries"]
    }
    met = Counter[tuple[str, str]]()

    def marked(found: re.Match[str]) -> str:
        if not found["tag"]:
            return found[0]
        key = letters(unescape(_NO_WORDS.sub("", found["inside"])))
        landmark = Landmark("cell" if found["tag"] == "td" else "heading", key)
        met[landmark.kind, key] += 1
        if not (here := places.get(landmark._replace(earlier=met[landmark.kind, key] - 1))):
            return found[0]
        ids = (anchor_of(it.kind, it.id) for it in here)
        anchors = "".join(
            Markup('<span id="{}"></span>').format(it) for it in ids if it not in drawn
        )
        buttons, inside = _buttons(page, here), found["inside"]
        if landmark.kind == "cell":
            return f'{found["open"]}{anchors}<span class="indexed">{inside}</span>{buttons}</td>'
        return (
            f"{found['open']}{anchors}{inside}</{found['tag']}>{buttons and _LINE.format(buttons)}"
        )

    whole = [it for it in places.pop(TITLE, ()) if anchor_of(it.kind, it.id) not in drawn]
    html = _ELEMENT.sub(marked, html) if places else html
    return under_title(html, _LINE.format(buttons)) if (buttons := _buttons(page, whole)) else html


def _buttons(page: Page, places: list[EntryPlace]) -> Markup:
    games = page.site.games
    return Markup().join(add_button(page, games[it.game], it.kind, it.id) for it in places)
