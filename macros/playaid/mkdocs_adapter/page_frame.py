"""The frame around a page: the game in the header, a title page, and a link's card."""

import posixpath
import re
from collections.abc import Mapping
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from playaid.pages.covers import cover_data, title_page
from playaid.pages.pdf_names import link_card
from playaid.pages.rendering import draw
from playaid.pages.summary import summary
from playaid.site import Page, Site

_ROLLERS_DATA = re.compile(r"<playaid-roller [^>]*?(data/\w+\.json)")


def find_title_pages(site: Site, pages: Mapping[str, Page], nav: Navigation) -> None:
    """A game's first in the navigation. Its play page serves only if it has no other."""
    listed = [pages[uri] for each in nav.pages if (uri := each.file.src_uri) in pages]
    playing = site.play_pages.values()
    for page in sorted([*listed, *pages.values()], key=lambda page: page.url in playing):
        if page.game:
            site.title_pages.setdefault(page.game.id, page.url)


def frame(page: Page, host: MkDocsPage, config: MkDocsConfig) -> dict[str, Any]:
    """`host` is MkDocs's object for the same page."""
    game, html = page.game, host.content or ""
    book = game.name if game else config.site_name
    opens_book = page.url == (page.site.title_pages[game.id] if game else "")
    title = str(host.meta.get("title") or host.title)
    blurb = (game and game.tagline) or config.site_description or book
    cover, card = cover_data(page, game) if game else None, link_card(game)
    reference = page.site.references.get(game.id) if game else None
    roller = _ROLLERS_DATA.search(html)
    with page.speaking():
        return {
            "game": cover,
            "emblem": draw("picture", cover["emblem"], page) if cover and cover["emblem"] else "",
            "reference": None if reference is None else page.link(reference),
            "first_roll": roller and posixpath.join(page.site.edition, roller[1]),
            "title_page": title_page(page, html),
            "link": {
                "title": book if opens_book else title if book in title else f"{title} · {book}",
                "description": host.meta.get("description") or summary(page.html) or blurb,
                "picture": f"{config.site_url}{card}" if config.site_url else page.link(card),
            },
        }
