"""kramdown's attributes on a line above or below any block, and its `{:toc}`."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from markdown.extensions.attr_list import get_attrs_and_remainder
from markdown.treeprocessors import Treeprocessor

_LINE = re.compile(r"^\{:([^{}\n]*)\} *$\n?", re.M)
_STRAY = re.compile(r"\{:[^{}\n]*\} ?")
_CALLOUTS = dict.fromkeys(("note", "warning", "important", "new", "tip", "highlight"), "")
_OWN_LOOKS = {"btn": "pa-button", "btn-primary": "pa-primary"}
_PLACES = ("h1", "h2", "h3", "h4", "h5", "h6")


class Kramdown(Extension):
    def __init__(self, callouts: Mapping[str, str]) -> None:
        """`callouts` are the classes that make a box, each with its title."""
        super().__init__()
        self._callouts = _CALLOUTS | dict(callouts)

    def extendMarkdown(self, md: Markdown) -> None:
        md.parser.blockprocessors.register(_Attributes(md.parser, self._callouts), "kramdown", 95)
        md.treeprocessors.register(_Remains(md), "kramdown-remains", 7.9)  # After attr_list (8).
        md.treeprocessors.register(_BlankHeaders(md), "kramdown-headers", 7.4)  # After rollers.
        md.treeprocessors.register(_Contents(md), "kramdown-toc", 4)  # After toc (5).


class _Attributes(BlockProcessor):
    def __init__(self, parser: BlockParser, callouts: Mapping[str, str]) -> None:
        super().__init__(parser)
        self._callouts = callouts

    def test(self, parent: Element, block: str) -> bool:
        return "{:" in block and bool(_LINE.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, written, after = _LINE.split(blocks.pop(0), maxsplit=1)
        if written.strip() == "toc":
            self.parser.parseBlocks(
                parent, [before.rstrip("\n").rpartition("\n")[0], "[TOC]", after]
            )
            return
        while more := _LINE.match(after):
            written, after = f"{written} {more[1]}", after[more.end() :]
        count = len(parent)
        if before.strip():
            self.parser.parseBlocks(parent, [before.rstrip("\n")])
            blocks.insert(0, after)
            count = len(parent) - 1
        else:
            self.parser.parseBlocks(parent, [after])
        if 0 <= count < len(parent) and not written.startswith((":", "/")):
            self._assign(parent[count], written)

    def _assign(self, element: Element, written: str) -> None:
        classes = element.get("class", "").split()
        for key, value in get_attrs_and_remainder(written)[0]:
            if key == ".":
                classes += (value or "").split(".")
            elif key == "id" and element.tag in _PLACES:
                element.text = re.sub(r" \{: #\S+ \}$", "", element.text or "")
                element.set(key, value or "")
            elif re.fullmatch(r"[a-z][\w-]*", key):
                element.set(key, value or "")
        kind = next((it for it in classes if it.removesuffix("-title") in self._callouts), None)
        if kind and element.tag in ("p", "blockquote"):
            self._box(element, kind)
            classes = ["admonition", *(name.removesuffix("-title") for name in classes)]
        if element.tag == "table":  # Material styles no table that has a class.
            classes = [name for name in classes if name in ("no-dice", "screen-only")]
        if classes:
            element.set("class", " ".join(classes))

    def _box(self, element: Element, kind: str) -> None:
        if element.tag == "p":
            SubElement(element, "p").text, element.text = element.text, None
        element.tag = "div"
        if kind.endswith("-title") and len(element) > 1:
            element[0].set("class", "admonition-title")
        elif title := self._callouts.get(kind):
            element.insert(0, Element("p", {"class": "admonition-title"}))
            element[0].text = title


class _BlankHeaders(Treeprocessor):
    """Takes away the header that a table has only because Python-Markdown needs one."""

    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            cells = table.findall("thead/tr/th")
            if cells and not any(len(cell) or cell.text for cell in cells):
                del table[0]


class _Remains(Treeprocessor):
    """Takes away the attributes that nothing took, and gives the theme's buttons our look."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.text and "{:" in element.text and element.tag != "code":
                element.text = _STRAY.sub("", element.text)
            if element.tail and "{:" in element.tail:
                element.tail = _STRAY.sub("", element.tail)
            if element.tag == "a" and (classes := element.get("class", "").split()):
                element.set("class", " ".join(_OWN_LOOKS.get(name, name) for name in classes))


class _Contents(Treeprocessor):
    """Leaves out of the contents a heading of the class `no_toc`, but not those under it."""

    def run(self, root: Element) -> None:
        unlisted = {f"#{it.get('id')}" for it in root.iter() if "no_toc" in it.get("class", "")}

        def listed(items: Element) -> list[Element]:
            kept: list[Element] = []
            for item in items:
                for below in item.findall("ul"):
                    below[:] = listed(below)
                kept += item.findall("ul/li") if item[0].get("href") in unlisted else [item]
            return kept

        for contents in root.findall(".//div[@class='toc']"):
            contents.set("data-search-exclude", "")
            for items in contents.findall("ul"):
                items[:] = listed(items)
