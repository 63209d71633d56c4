"""Links the first mention of each term in each section of a page."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from markupsafe import escape
from selectolax.lexbor import LexborHTMLParser, LexborNode

from playaid.memo import remembered
from playaid.pages.term_mentions import TermFinder, finder_of
from playaid.site import Page

_LEVELS = {f"h{level}": level for level in range(1, 7)}
_PLAIN = """
    h1, h2, h3, h4, h5, h6, th, dt, summary, caption, .admonition-title, .pa-name, .pa-caption,
    .pa-consequence > p > b, .pa-obstacle > p > em, .pa-number, .pa-traits, .pa-kicker, .pa-credit,
    .pa-example, .pa-told, .no-terms,
    button, label, select, textarea, [role=button], playaid-dice, .pa-actions, .pa-static,
    .pa-paper, [hidden], code, pre, kbd, samp, script, style, svg, math, .arithmatex, .mermaid,
    abbr, noscript, iframe, title
"""
"""Headings and labels, records of play, controls, what a widget replaces, and what is no prose."""
_MARKED = re.compile("\ufdd0(\\d+)\ufdd1(.*?)\ufdd2", re.S)
"""Unicode keeps these characters for a program's own use."""


def with_terms_linked(html: str, page: Page) -> str:
    if not (page.terms and page.game and page.site.terms.get(page.game.id)) or "\ufdd0" in html:
        return html
    finder, own, root = finder_of(page.site, page.game), page.site.address(page.path), page.link("")
    return remembered(lambda: _linked(html, finder, own, root), html, finder.digest, own, root)


def _linked(html: str, finder: TermFinder, own: str, root: str) -> str:
    """`own` is the page's address, and `root` the way from there to the site's root."""
    body = LexborHTMLParser(f"<!doctype html><body>{html}").css("body")[0]
    plain = {it.mem_id for it in body.css(_PLAIN)}
    met: set[tuple[int, int, str]] = set()
    addresses: list[str] = []
    for node, sections in [*_texts(body)]:
        text, previous = node.text_content or "", node.prev
        found = [*finder.mentions(text, previous.text() if previous else "")]
        around = [*_around(node)] if found else []
        if not found or any(it.mem_id in plain for it in around):
            continue
        card = next((it.mem_id for it in around if it.tag == "section"), 0)
        is_link, marked, done = any(it.tag == "a" for it in around), "", 0
        for start, end, term in found:
            path, _, anchor = term.address.partition("#")
            is_explained = path == own and any(unquote(anchor) in ids for ids in sections)
            key = id(sections[-1]), card, term.name
            if not (is_link or is_explained or key in met):
                marked += f"{text[done:start]}\ufdd0{len(addresses)}\ufdd1{text[start:end]}\ufdd2"
                addresses.append(f"#{anchor}" if path == own else root + term.address[1:])
                done = end
            met.add(key)
        if done:
            node.replace_with(marked + text[done:])

    def link(found: re.Match[str]) -> str:
        return f'<a class="pa-term" href="{escape(addresses[int(found[1])])}">{found[2]}</a>'

    return _MARKED.sub(link, body.inner_html or "") if addresses else html


def _texts(body: LexborNode) -> Iterator[tuple[LexborNode, list[set[str]]]]:
    """Each with the ids of the sections that it lies in, which are whole once all are read.

    A heading's id stands for its subsections too, and any other only for its own section.
    """
    headings: list[tuple[int, set[str]]] = [(0, {""})]
    sections = [{""}, set()]
    for node in body.traverse(include_text=True):
        if node.is_text_node:
            if not (node.text_content or " ").isspace():
                yield node, sections
        elif node.is_element_node:
            if level := _LEVELS.get(node.tag or "", 7 if node.tag == "dt" and node.id else 0):
                headings = [*(it for it in headings if it[0] < level), (level, {node.id or ""})]
                sections = [*(ids for _level, ids in headings), set()]
            elif node.id:
                sections[-1].add(node.id)


def _around(node: LexborNode) -> Iterator[LexborNode]:
    while parent := node.parent:
        yield (node := parent)
