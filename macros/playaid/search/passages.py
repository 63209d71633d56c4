"""Cuts a rendered page into passages, and gives each an id for a link to land on."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from markdown.extensions.toc import slugify, unique
from selectolax.lexbor import LexborHTMLParser, LexborNode

Kind = Literal["heading", "entry", "labels", "row", "text"]
Aside = Literal["", "optional", "example"]

_BOX_TITLES = "summary, .admonition-title, .pa-caption"
_KINDS: dict[Kind, str] = {
    "text": "p, li, dt, dd, pre, div, details, blockquote, section, figure, caption",
    "labels": "thead tr",
    "row": "tbody tr, li[data-row]",
    "entry": "section:has(> .pa-name)",
    "heading": f"h1, h2, h3, h4, h5, h6, {_BOX_TITLES}",
}
"""What starts a passage. Where several fit, the last counts."""
_ASIDES: dict[Aside, str] = {
    "optional": ".option, .optional, .variant",
    "example": "pre, .example, .pa-story, .pa-pregen",
}
_UNREAD = (
    "[data-search-exclude], [hidden], script, style, svg, "
    ".headerlink, .footnote-ref, .footnote-backref, .linenos, .pa-paper, .pa-example"
)
_NOT_TERMS = ".pa-narration > strong:first-child, strong:has([data-search-exclude])"
"""A speaker in an example of play is in bold, but is not being defined."""
SUITS = "♣♦♥♠"
_SECTIONS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_UNDER_HEADINGS = 7
_PARTS = {"td", "th", "p", "li", "dt", "div"}
_STARTS_A_PART = {"entry": _PARTS, "row": {"td", "th"}, "labels": {"td", "th"}}


class Passage(NamedTuple):
    kind: Kind
    anchor: str
    section: str
    """The heading that it stands under."""
    name: str
    text: str
    terms: tuple[str, ...]
    """What it sets in bold, and so probably defines."""
    depth: int = _UNDER_HEADINGS
    """It belongs to the last heading before it that has less."""
    aside: Aside = ""


class _Draft(NamedTuple):
    kind: Kind
    element: LexborNode
    parts: list[list[str]]
    """The cells of a row or the lines of an entry, in pieces. Running text has just one."""
    terms: list[str]
    depth: int = _UNDER_HEADINGS
    aside: Aside = ""


def cut(html: str) -> tuple[str, tuple[Passage, ...]]:
    """The same HTML with the ids that it lacked, and its passages in order."""
    body = LexborHTMLParser(f"<!doctype html><body>{html}").body
    assert body
    taken = {element.id or "" for element in body.css("[id]")}
    latest: dict[str, str] = {}  # The last id made from each start, from which to count on.
    standing_in = _stand_ins(body)
    passages = []
    above: list[tuple[str, Passage]] = []  # The open headings, each with its tag.
    excluded = False
    for draft, name, text in _sayings(_drafts(body)):
        tag = draft.element.tag or ""
        if tag in _SECTIONS:
            above = [(higher, heading) for higher, heading in above if higher < tag]
            excluded = "data-search-exclude" in draft.element.attributes
        if excluded or not (name or text):
            continue
        section, section_id = (above[-1][1].name, above[-1][1].anchor) if above else ("", "")
        place = standing_in.get(draft.element.mem_id, draft.element)
        if not (id := place.id or "") and place.tag != "body":
            start = f"{section_id}:{name and slugify(name, '-')[:24]}"
            place.attrs["id"] = id = latest[start] = unique(latest.get(start, start), taken)
        kind = draft.kind if place is draft.element else "text"
        said = name, text, tuple(draft.terms)
        passages.append(Passage(kind, id, section, *said, draft.depth, draft.aside))
        if tag in _SECTIONS:
            above.append((tag, passages[-1]))
    return body.inner_html or "", tuple(passages)


def _stand_ins(body: LexborNode) -> dict[int, LexborNode]:
    """A widget hides the text that stands in for it, so links to that lead to the widget."""
    return {
        hidden.mem_id: static.parent
        for static in body.css(".pa-static")
        for hidden in static.traverse()
        if static.parent
    }


def _drafts(body: LexborNode) -> list[_Draft]:
    """Hands each piece of text to the innermost passage. It loops, as HTML nests to any depth."""
    kinds = {each.mem_id: kind for kind, selector in _KINDS.items() for each in body.css(selector)}
    unread = {each.mem_id for each in body.css(_UNREAD) if each.tag not in _SECTIONS}
    not_terms = {each.mem_id for each in body.css(_NOT_TERMS)}
    asides = {each.mem_id: aside for aside, its in _ASIDES.items() for each in body.css(its)}
    boxes = {title.parent.mem_id for title in body.css(_BOX_TITLES) if title.parent}
    drafts = [_Draft("text", body, [[]], [])]
    waiting = [(body, drafts[0])]
    while waiting:
        node, draft = waiting.pop()
        if node.is_text_node:
            draft.parts[-1].append(node.text_content or "")
            continue
        tag, id = node.tag, node.mem_id
        if tag in _STARTS_A_PART.get(draft.kind, ()):
            draft.parts.append([])
        if id in unread:
            continue
        if id in kinds and draft.kind not in _STARTS_A_PART:
            in_box = (id in boxes or draft.depth > _UNDER_HEADINGS) and kinds[id] != "heading"
            depth = int(tag[1]) if tag in _SECTIONS else _UNDER_HEADINGS + in_box
            draft = _Draft(kinds[id], node, [[]], [], depth, asides.get(id, draft.aside))
            drafts.append(draft)
        elif tag == "dd":
            draft.parts[-1].append(": ")
        elif tag == "br" or tag in _PARTS:
            draft.parts[-1].append(" ")
        elif tag == "strong" and id not in not_terms:
            draft.terms.append(_tidy(node.text()))
        child = node.last_child
        while child is not None:
            waiting.append((child, draft))
            child = child.prev
    return drafts


def _sayings(drafts: list[_Draft]) -> Iterator[tuple[_Draft, str, str]]:
    """Each with its name and its text. Only a row may have several."""
    labels: dict[int, list[str]] = {}  # Of each table's columns.
    for draft in drafts:
        parts, element = [_tidy("".join(part)) for part in draft.parts], draft.element
        if element.tag != "tr":
            yield draft, *_name_and_text(draft, parts)
            continue
        table = element.parent.parent.mem_id  # type: ignore[union-attr]
        if draft.kind == "labels":
            labels.setdefault(table, parts[1:])
            yield draft, *_name_and_text(draft, [_tidy(" ".join(parts))])
        else:
            yield from ((draft, *it) for it in _row(element, parts[1:], labels.get(table, [])))


def _name_and_text(draft: _Draft, parts: list[str]) -> tuple[str, str]:
    first, *rest = [part for part in parts if part] or [""]
    if draft.kind not in ("text", "labels") or draft.element.tag == "dt":
        return first, " · ".join(rest)
    if draft.terms and first.startswith(lead := draft.terms[0]) and lead.endswith((".", ":")):
        return lead[:-1], first.removeprefix(lead).lstrip()
    return "", first


def _row(row: LexborNode, cells: list[str], labels: list[str]) -> Iterator[tuple[str, str]]:
    """A row is named by each entry in it, or its own heading, or else its first cell of words."""
    elements = [*row.iter()]
    may_have = elements if row.css_first(".indexed") else ()
    entries = [place for place, cell in enumerate(may_have) if cell.css_first(".indexed")]
    headed = [cell.tag == "th" for cell in elements]
    worded = [any(map(str.isalpha, cell)) and cell[-1] not in SUITS for cell in cells]
    namings = entries or [next((it.index(True) for it in (headed, worded) if True in it), 0)]
    starts = [*(naming - namings[0] for naming in namings), len(cells)]
    for naming, (start, stop) in zip(namings, pairwise(starts), strict=True):
        others = [
            f"{labels[place]}: {cell}" if place < len(labels) and labels[place] else cell
            for place, cell in enumerate(cells[start:stop], start)
            if cell and place != naming
        ]
        yield "".join(cells[naming : naming + 1]), " · ".join(others)


def _tidy(text: str) -> str:
    return " ".join(text.split())
