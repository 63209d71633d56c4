"""Turns a rendered page into nodes. What paper cannot show is reported, never just dropped."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

from playaid.blocks import replace_marked
from playaid.pages.colours import accents
from playaid.print.chapters import html_tree
from playaid.print.chapters.html_tree import classes, contents, is_for_screens, plain_text
from playaid.print.chapters.macro_blocks import on_paper
from playaid.print.chapters.nodes import Node, indexed, node, words
from playaid.print.chapters.pictures import Pictures
from playaid.print.chapters.real_dice import how_to_roll
from playaid.print.chapters.stat_block import stat_block
from playaid.print.chapters.table_layout import html_table, table_parts
from playaid.problems import Problem, line_with
from playaid.site import Page, Site
from playaid_engine.errors import Refusal

_DEEPEST = 24
"""Typst allows only so many nested calls and layouts. A box spends more of them than a span."""
_BOXES = {"table", "details", "admonition", "tabbed-set", "pa-stat-block"}
_DEPTH_OF_BOX = 6
_OWN_LOOKS = ("example", "sidebar", "option", "ruling", "addition", "read-aloud")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_LONGEST_ADDRESS = 2_000

_PLACINGS: dict[str, dict[str, Any]] = {
    "new-page": {"starts": "page"},
    "new-column": {"starts": "column"},
    "wide": {"wide": True},
}
_STYLES = {"smallcaps": "small-capitals", "pa-caption": "caption"}
_WRAPPERS = {
    *("abbr", "bdi", "big", "font", "label", "nobr", "picture", "span", "time"),
    *("playaid-dice", "playaid-table"),
}
_UNSEEN = {"style", "source", "template", "wbr", "link", "meta"}
_UNPRINTABLE = {"audio", "canvas", "embed", "iframe", "object", "script", "video"}
_KINDS = {
    tag: kind
    for kind, tags in {
        "paragraph": "p div section article header footer main nav address dl li noscript",
        "centred": "center figure",
        "caption": "caption summary",
        "legend": "figcaption",
        "quote": "blockquote aside",
        "term": "dt",
        "definition": "dd",
        "strong": "b strong",
        "emphasis": "cite dfn em i var",
        "struck": "del s strike",
        "underlined": "ins u",
        "marked": "mark",
        "small": "small",
        "lowered": "sub",
        "raised": "sup",
        "quoted": "q",
        "break": "br",
        "rule": "hr",
    }.items()
    for tag in tags.split()
}


@dataclass
class DocumentContext:
    """The pictures, links and warnings that the pages of one document share."""

    pictures: Pictures
    site_url: str
    urls: Container[str] = ()
    """The pages that are in the document, to which links become cross-references."""
    warnings: list[Problem] = field(default_factory=list)

    def with_pictures(self, site: Site, data: Any) -> Any:
        """The same data, with files for Typst in place of its entries' icons and pictures."""
        if isinstance(data, list):
            return [self.with_pictures(site, each) for each in data]
        if not isinstance(data, dict):
            return data
        if "icon" not in data:
            return {key: self.with_pictures(site, each) for key, each in data.items()}
        colour = accents(site.games[data["game"]].accent)["light"]
        found = {key: site.pictures.get((data["game"], data[key])) for key in ("icon", "picture")}
        kept = self.pictures.mentioned
        return data | {k: kept(it, colour, self.warnings.append) or "" for k, it in found.items()}


def anchor(url: str, id: str = "") -> str:
    return f"{unquote(url)}#{unquote(id)}"


class HtmlReader:
    """The reader of one rendered page, with a method for each sort of element."""

    def __init__(self, page: Page, html: str, setting: DocumentContext) -> None:
        self._page, self._setting = page, setting
        self._blocks = {str(number): block for number, block in enumerate(page.blocks)}
        self._root = html_tree.parse(replace_marked(html, self._stand_in))
        self._depth = 0
        self._last_heading = ""
        self._notes = {
            f"#{note.get('id')}": note
            for block in html_tree.with_class(self._root, "footnote")
            for note in block.iterfind("ol/li[@id]")
        }
        self._cited = {
            link.get("href") for link in html_tree.with_class(self._root, "footnote-ref")
        }

    def nodes(self) -> list[Node]:
        return [each for each in self.inside(self._root) if each != " "]

    def inside(self, element: Element, but: Element | None = None) -> list[Node]:
        found: list[Node] = []
        for part in contents(element):
            made = part if isinstance(part, str) else [] if part is but else self.convert(part)
            found += made if isinstance(made, list) else [made]
        return found

    def convert(self, element: Element) -> Node:
        if element.tag in _UNSEEN or is_for_screens(element):
            return []
        if self._depth >= _DEEPEST:
            self._warn("", "Part of this page is nested too deeply, and prints as plain text.")
            return plain_text(element)
        step = 1 if _BOXES.isdisjoint([element.tag, *classes(element)]) else _DEPTH_OF_BOX
        self._depth += step
        made = self._converter(element)(element)
        self._depth -= step
        if not (details := self._placing(element)):
            return made
        return (made if isinstance(made, dict) else node("run", made)) | details

    def _placing(self, element: Element) -> dict[str, Any]:
        """Its anchor, and what its classes ask of a book."""
        details: dict[str, Any] = {}
        if id := element.get("id") or (element.tag == "a" and element.get("name")):
            details["anchor"] = anchor(self._page.url, id)
        for name in filter(_PLACINGS.get, classes(element)):
            if self._depth < _DEPTH_OF_BOX:
                details |= _PLACINGS[name]
            else:
                self._warn(name, f"The class {name} does nothing within a box or a table.")
        return details

    def _converter(self, element: Element) -> Callable[[Element], Node]:
        names = classes(element)
        if "admonition" in names or element.tag == "details":
            return self._aside
        if "pa-stat-block" in names:
            return lambda e: stat_block(e, self.convert)
        if "pa-columns" in names:
            return lambda e: _in_columns(self.inside(e))
        if "tabbed-set" in names:
            return self._tabs
        if "footnote" in names and element.find("ol/li[@id]") is not None:
            return self._uncited_notes
        if "arithmatex" in names or "mermaid" in names:
            return self._drawn_by_script
        match element.tag:
            case tag if tag in _HEADINGS:
                return self._heading
            case "ul" | "ol":
                return self._list
            case "table":
                return self._table
            case "a" if "pa-term" in names:
                return self.inside
            case "a":
                return self._link
            case "img" | "svg":
                return self._picture
            case "playaid-block" if element.get("number") in self._blocks:
                return self._block
            case "pre":
                return lambda e: node("listing", "".join(e.itertext()).strip("\n"))
            case "code" | "kbd" | "samp" | "tt":
                return lambda e: node("code", plain_text(e))
            case "input" if element.get("type") == "checkbox":
                return lambda e: node("tick", ticked="checked" in e.attrib)
            case "sup" if html_tree.with_class(element, "footnote-ref"):
                return self._footnote
            case "span" if term := element.get("data-term"):
                return lambda e: node("run", self.inside(e), term=term)
            case "span" if "indexed" in names:
                return lambda e: indexed(self.inside(e))
            case "span" | "p" if kind := next(filter(None, map(_STYLES.get, names)), None):
                return lambda e: node(kind, self.inside(e))
            case tag if tag in _KINDS:
                return lambda e: node(_KINDS[tag], self.inside(e))
        return self.inside if element.tag in _WRAPPERS else self._unknown

    def _stand_in(self, number: int, html: str) -> str:
        """It holds the block's words, for where it is nested too deeply to be drawn."""
        if str(number) not in self._blocks:
            return html
        text = escape(Markup(html).striptags())
        return f'<playaid-block number="{number}">{text}</playaid-block>'

    def _block(self, element: Element) -> Node:
        block = self._blocks[element.attrib["number"]]
        data = self._setting.with_pictures(self._page.site, block.data)
        return on_paper(replace(block, data=data), self._last_heading)

    def _heading(self, element: Element) -> Node:
        """Its footnotes go below it, or the contents would repeat them."""
        title: list[Node] = []
        notes = []
        for part in self.inside(element):
            if isinstance(part, dict) and part["kind"] == "footnote":
                notes.append(node("legend", part["body"]))
            else:
                title.append(part)
        self._last_heading = "".join(words(title))
        depth = int(element.tag[1])
        return node("heading", title, depth=depth, notes=notes, term=self._last_heading)

    def _aside(self, element: Element) -> Node:
        """An admonition, or `<details>`, which paper shows open."""
        titles = (e for e in element if e.tag == "summary" or _is(e, "admonition-title"))
        title = next(titles, next((e for e in element[:1] if e.tag in _HEADINGS), None))
        label, colon, name = ("" if title is None else plain_text(title)).partition(": ")
        repeats = colon and name.strip().casefold() == self._last_heading.casefold()
        return node(
            "aside",
            self.inside(element, but=title),
            title=[] if title is None else [label] if repeats else self.inside(title),
            look=next((name for name in classes(element) if name in _OWN_LOOKS), "note"),
            **({} if title is None else self._placing(title)),
        )

    def _tabs(self, element: Element) -> Node:
        """One after another. The labels have a block to themselves, or else precede each tab."""
        parts = [
            part
            for child in element
            for part in (child if _is(child, "tabbed-labels") or _holds_tabs(child) else [child])
            if part.tag != "input"
        ]
        labels = (self.inside(part) for part in parts if part.tag == "label")
        return [
            node("aside", self.inside(part), title=next(labels, []), look="note")
            for part in parts
            if part.tag != "label"
        ]

    def _list(self, element: Element) -> Node:
        items = [self._item(item) for item in element if not is_for_screens(item)]
        loose = [part for part in contents(element) if isinstance(part, str) and part.strip()]
        start = element.get("start", "")
        listed = node(
            "numbered" if element.tag == "ol" else "bulleted",
            items,
            start=int(start[:9]) if start.isdecimal() else 1,
        )
        return [*loose, listed]

    def _item(self, element: Element) -> Node:
        return self.inside(element) if element.tag == "li" else self.convert(element)

    def _table(self, element: Element) -> Node:
        rows, rest = table_parts(element)
        above = [part if isinstance(part, str) else self.convert(part) for part in rest]
        firsts = [plain_text(row[0]) for row in rows[:2]]
        if len(firsts) == 2 and (hint := how_to_roll(*firsts)):
            above.append(node("hint", hint))
        return [*above, html_table(rows, self.inside)]

    def _link(self, element: Element) -> Node:
        address = element.get("href", "")
        body = self.inside(element)
        try:
            whole = urljoin(f"/{self._page.url}", address)
            target = urlsplit(whole)
        except ValueError:
            self._warn(address, f"The link to {address} is no address, and prints as plain text.")
            return body
        if not address or len(address) > _LONGEST_ADDRESS:
            return body
        if target.scheme or target.netloc:
            return node("link", body, url=whole)
        url = target.path.lstrip("/")
        for page in (url, f"{url}/"):
            if page in self._setting.urls:
                return node("see", body, places=[anchor(page, target.fragment), anchor(page)])
        site = self._setting.site_url
        return node("link", body, url=site + whole.lstrip("/")) if site else body

    def _footnote(self, mark: Element) -> Node:
        address = html_tree.with_class(mark, "footnote-ref")[0].get("href", "")
        # A note is out of the list while it is read, in case it cites itself.
        if (note := self._notes.pop(address, None)) is None:
            return node("raised", plain_text(mark))
        body = self.inside(note[0] if len(note) == 1 and note[0].tag == "p" else note)
        self._notes[address] = note
        if body and isinstance(body[-1], str):  # It stood before the link back.
            body[-1] = body[-1].rstrip()
        return node("footnote", body)

    def _uncited_notes(self, element: Element) -> Node:
        notes = [note for address, note in self._notes.items() if address not in self._cited]
        return [node("small", self.inside(note)) for note in notes]

    def _picture(self, element: Element) -> Node:
        address = element.get("src", "<svg")
        if address.endswith(("#only-dark", "#gh-dark-mode-only")):
            return []
        name = address[:40] if address.startswith("data:") else address.rpartition("/")[2]
        alt = element.get("alt") or element.get("aria-label") or element.findtext("title") or ""
        try:
            if element.tag == "svg":
                file = self._setting.pictures.keep(html_tree.svg_source(element).encode())
            else:
                file = self._setting.pictures.linked(self._page.url, address)
        except (Refusal, ValueError) as reason:
            self._warn(name, f"The picture {name} cannot be printed: {reason}.")
            return node("emphasis", f"[{alt or name}]")
        if not alt and element.tag == "img":
            self._warn(name, f"The picture {name} has no alt text. Describe it: ![A map](…).")
        return node("picture", file=file, alt=alt) | _width(element)

    def _drawn_by_script(self, element: Element) -> Node:
        source = (element.findtext("script") or "".join(element.itertext())).strip()
        self._warn(source.split("\n")[0], "A formula or diagram prints as its source text.")
        return node("code" if element.tag == "span" else "listing", source)

    def _unknown(self, element: Element) -> Node:
        wordless = element.tag in _UNPRINTABLE
        fate = "is left out" if wordless else "prints as its text alone"
        self._warn(
            f"<{element.tag}",
            f"<{element.tag}> cannot be typeset, and {fate}. "
            "Give it the class screen-only if it is not meant for paper.",
        )
        return [] if wordless else self.inside(element)

    def _warn(self, near: str, message: str) -> None:
        line = line_with(self._page.source, near)
        self._setting.warnings.append(self._page.problem(line, message))


def _width(element: Element) -> dict[str, float | None]:
    """As the author asked, in pixels or in percent of the line."""
    asked = re.fullmatch(r"([1-9]\d{0,4})(%?)(?:px)?", element.get("width", ""))
    if asked is None:
        return {"pixels": None, "percent": None}
    number = float(asked[1])
    return {"pixels": None if asked[2] else number, "percent": number if asked[2] else None}


def _in_columns(parts: list[Node]) -> Node:
    """The longest item of all its lists decides how many columns they have."""
    lists = [it for it in parts if isinstance(it, dict) and it["kind"] == "bulleted" and it["body"]]
    items = ("".join(words(item)) for each in lists for item in each["body"])
    longest = max(items, key=len, default="")
    for each in lists:
        each["longest"] = longest
    return parts


def _holds_tabs(element: Element) -> bool:
    return _is(element, "tabbed-content") and any(_is(child, "tabbed-block") for child in element)


def _is(element: Element, name: str) -> bool:
    return name in classes(element)
