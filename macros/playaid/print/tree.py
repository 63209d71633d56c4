"""Reads a rendered page as a tree, forgiving the unclosed tags of hand-written HTML."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
_NOT_FOR_PAPER = {"screen-only", "pa-credit", "headerlink", "footnote-backref", "linenos"}
_CELLS = {"td", "th"}
_CLOSES = {
    **dict.fromkeys(_CELLS, _CELLS),
    **dict.fromkeys(("dt", "dd"), frozenset({"dt", "dd"})),
    **dict.fromkeys(("tbody", "tfoot"), _CELLS | {"tr", "thead", "tbody"}),
    "tr": _CELLS | {"tr"},
    "li": {"li"},
    "p": {"p"},
}
# Control characters, and halves of surrogate pairs, which no font or encoder takes.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f\ud800-\udfff]")
_SPACE = re.compile(r"[ \t\r\n\f]+")


def parse(html: str) -> Element:
    """An `<svg>` keeps its source as the attribute `source`, since SVG minds letter case."""
    parser = _Parser(_UNPRINTABLE.sub("", html))
    parser.feed(parser.html)
    parser.close()
    return parser.open[0]


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def is_for_screens(element: Element) -> bool:
    return "hidden" in element.attrib or not _NOT_FOR_PAPER.isdisjoint(classes(element))


def with_class(element: Element, name: str) -> list[Element]:
    return [each for each in element.iter() if name in classes(each)]


def contents(element: Element) -> Iterator[Element | str]:
    """Children and the text between them, with white space collapsed as a browser would."""
    if element.text:
        yield _SPACE.sub(" ", element.text)
    for child in element:
        yield child
        if child.tail:
            yield _SPACE.sub(" ", child.tail)


def plain_text(element: Element) -> str:
    return _SPACE.sub(" ", "".join(element.itertext())).strip()


class _Parser(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.html = html
        self.open = [Element("")]
        self._line_starts = [0, *(end.end() for end in re.finditer("\n", html))]
        self._drawing_start = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a":
            self.handle_endtag(tag)  # Links do not nest.
        while self.open[-1].tag in _CLOSES.get(tag, ()):
            self.open.pop()
        element = SubElement(self.open[-1], tag, {name: value or "" for name, value in attrs})
        if tag == "svg" and all(outer.tag != "svg" for outer in self.open):
            self._drawing_start = self._position()
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if any(element.tag == tag for element in reversed(self.open)):
            while (closed := self.open.pop()).tag != tag:
                pass
            if tag == "svg":
                closed.set("source", self.html[self._drawing_start : self._position()] + "</svg>")

    def handle_data(self, data: str) -> None:
        parent = self.open[-1]
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
