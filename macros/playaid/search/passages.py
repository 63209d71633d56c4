"""Cuts a rendered page into passages, and gives each an id for a link to land on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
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
_SPEAKERS = ".pa-narration > strong:first-child"
"""In an example of play, who is speaking is in bold, but is not being defined."""
SUITS = "♣♦♥♠"
_SECTIONS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_UNDER_HEADINGS = 7
_PARTS = {"td", "th", "p", "li", "dt", "div"}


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


@dataclass
class _Draft:
    kind: Kind
    element: LexborNode
    depth: int = _UNDER_HEADINGS
    aside: Aside = ""
    parts: list[str] = field(default_factory=lambda: [""])
    """The cells of a row or the lines of an entry. Running text has just one."""
    terms: list[str] = field(default_factory=list)


def cut(html: str) -> tuple[str, tuple[Passage, ...]]:
    """The same HTML with the ids that it lacked, and its passages in order."""
    body = LexborHTMLParser(f"<!doctype html><body>{html}").css("body")[0]
    taken = {element.id or "" for element in body.css("[id]")}
    standing_in = _stand_ins(body)
    passages = []
    above: list[tuple[str, Passage]] = []  # The open headings, each with its tag.
    excluded = False
    for draft, (name, text) in ((it, said) for it in _drafts(body) for said in _sayings(it)):
        tag = draft.element.tag or ""
        if tag in _SECTIONS:
            above = [(higher, heading) for higher, heading in above if higher < tag]
            excluded = "data-search-exclude" in draft.element.attributes
        if excluded or not (name or text):
            continue
        section, section_id = (above[-1][1].name, above[-1][1].anchor) if above else ("", "")
        place = standing_in.get(draft.element.mem_id, draft.element)
        if not place.id and place.tag != "body":
            place.attrs["id"] = unique(f"{section_id}:{slugify(name, '-')[:24]}", taken)
        kind = draft.kind if place is draft.element else "text"
        said = name, text, tuple(draft.terms)
        passages.append(Passage(kind, place.id or "", section, *said, draft.depth, draft.aside))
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
    speakers = {each.mem_id for each in body.css(_SPEAKERS)}
    asides = {each.mem_id: aside for aside, its in _ASIDES.items() for each in body.css(its)}
    boxes = {title.parent.mem_id for title in body.css(_BOX_TITLES) if title.parent}
    drafts = [_Draft("text", body)]
    waiting = [(body, drafts[0])]
    while waiting:
        node, draft = waiting.pop()
        if node.is_text_node:
            draft.parts[-1] += node.text_content or ""
        if not node.is_element_node or node.mem_id in unread:
            continue
        if draft.kind in ("row", "entry"):
            if node.tag in _PARTS and (draft.kind == "entry" or node.tag in ("td", "th")):
                draft.parts.append("")
            elif node.tag == "dd":
                draft.parts[-1] += ": "
        elif node.mem_id in kinds:
            kind, aside = kinds[node.mem_id], asides.get(node.mem_id, draft.aside)
            depth = _depth(node, kind, node.mem_id in boxes or draft.depth > _UNDER_HEADINGS)
            draft = _Draft(kind, node, depth, aside)
            drafts.append(draft)
        if node.tag == "br" or node.tag in _PARTS:
            draft.parts[-1] += " "
        elif node.tag == "strong" and node.mem_id not in speakers:
            draft.terms.append(_tidy(node.text()))
        waiting += [(child, draft) for child in reversed([*node.iter(include_text=True)])]
    return drafts


def _depth(element: LexborNode, kind: Kind, in_box: bool) -> int:
    if element.tag in _SECTIONS:
        return int(element.tag[1])
    return _UNDER_HEADINGS + (in_box and kind != "heading")


def _sayings(draft: _Draft) -> Iterable[tuple[str, str]]:
    """Each name with its text. Only a row may have several."""
    parts = [_tidy(part) for part in draft.parts]
    if draft.element.tag == "tr" and draft.kind == "row":
        return _row(draft.element, parts[1:])
    return [_name_and_text(draft, parts)]


def _name_and_text(draft: _Draft, parts: list[str]) -> tuple[str, str]:
    first, *rest = [part for part in parts if part] or [""]
    if draft.kind not in ("text", "labels") or draft.element.tag == "dt":
        return first, " · ".join(rest)
    if draft.terms and first.startswith(lead := draft.terms[0]) and lead.endswith((".", ":")):
        return lead[:-1], first.removeprefix(lead).lstrip()
    return "", first


def _row(row: LexborNode, cells: list[str]) -> Iterator[tuple[str, str]]:
    """A row is named by each entry in it, or its own heading, or else its first cell of words."""
    entries = [place for place, cell in enumerate(row.iter()) if cell.css_first(".indexed")]
    headed = [cell.tag == "th" for cell in row.iter()]
    worded = [any(map(str.isalpha, cell)) and cell[-1] not in SUITS for cell in cells]
    namings = entries or [next((it.index(True) for it in (headed, worded) if True in it), 0)]
    labels = dict(enumerate(_column_labels(row)))
    starts = [*(naming - namings[0] for naming in namings), len(cells)]
    for naming, (start, stop) in zip(namings, pairwise(starts), strict=True):
        others = [
            f"{labels[place]}: {cell}" if labels.get(place) else cell
            for place, cell in enumerate(cells[start:stop], start)
            if cell and place != naming
        ]
        yield "".join(cells[naming : naming + 1]), " · ".join(others)


def _column_labels(row: LexborNode) -> Iterator[str]:
    table = row.parent.parent if row.parent else None
    head = table.css_first("thead tr") if table else None
    for cell in head.iter() if head else ():
        yield _tidy(cell.text())


def _tidy(text: str) -> str:
    return " ".join(text.split())
