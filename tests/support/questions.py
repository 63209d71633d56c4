"""Players' questions, and which elements of a built site answer each."""

from pathlib import Path

import yaml
from selectolax.lexbor import LexborHTMLParser

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}


def read_questions(file, site):
    """Each game, question, and the addresses that answer it."""
    by_game = yaml.load(Path(file).read_text("utf-8"), yaml.BaseLoader)
    return [
        (game, question, {it for place in places for it in addresses(site, game, place)})
        for game, questions in by_game.items()
        for question, places in questions.items()
    ]


def addresses(site, game, place):
    """`gear.md#tools Net` is whatever has an id under that heading, and names the net."""
    link, _, name = place.partition(" ")
    file, _, anchor = link.partition("#")
    url = f"{game}/{file.removesuffix('.md')}/".replace("/index/", "/")
    html = LexborHTMLParser((site / url / "index.html").read_text("utf-8"))
    start = html.css_first(f'[id="{anchor}"]' if anchor else "main h1")
    elements = _under(start, html) if start.tag in HEADINGS else _box(start).traverse()
    found = {
        f"{url}#{element.id}"
        for element in elements
        if element.id and name.lower() in " ".join(_box(element).text().lower().split())
    }
    assert found, f"{game} has no {place}"
    return found | ({f"{url}#"} if not anchor and not name else set())


def _under(heading, html):
    """Up to the next heading of any rank."""
    elements = list(html.css_first("main").traverse())
    start = [it.mem_id for it in elements].index(heading.mem_id)
    yield heading
    for element in elements[start + 1 :]:
        if element.tag in HEADINGS:
            return
        yield element


def _box(element):
    """A box's title and paragraphs are one thing."""
    is_boxed = "admonition" in (element.parent.attributes.get("class") or "")
    return element.parent if is_boxed else element
