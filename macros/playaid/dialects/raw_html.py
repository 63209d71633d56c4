"""Mends the addresses that MkDocs does not: those in raw HTML, and those of what is unpublished.

Paths in raw HTML start at the page's file, as on GitHub.
"""

import posixpath
import re
from collections.abc import Callable
from html import unescape
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from playaid.problems import line_with
from playaid.site import Page

TAG = r"<(?i:a|img|source|video|audio|script)\s[^<>]*>"
ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//")
"""How an address on another site begins."""
_PATH = re.compile(
    r"""(?P<key>\s(?:src|srcset|href|poster)\s*=\s*)(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""", re.I
)
_ATTRIBUTE = re.compile(r"""\s([\w-]++)\s*+=\s*+(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")
_CANDIDATE = re.compile(r"(^\s*|,\s+)([^\s,]+)")
_PARTS = re.compile(r"([^?#]*)(.*)", re.S)


def with_paths(tag: str, change: Callable[[str], str]) -> str:
    """The tag, with each address in it changed. One that becomes empty is taken out."""

    def changed(found: re.Match[str]) -> str:
        written = found[2] or found[3] or found[4] or ""
        if "srcset" in found["key"].lower():
            new = _CANDIDATE.sub(lambda each: each[1] + change(each[2]), written)
        else:
            new = change(written)
        return found[0] if new == written else f'{found["key"]}"{new}"' if new else ""

    return _PATH.sub(changed, tag)


def attributes_of(tag: str) -> dict[str, str]:
    """As they are written."""
    return {it[1]: it[it.lastindex or 0] for it in _ATTRIBUTE.finditer(tag)}


def only_words(target: str, reason: str = "is not published") -> str:
    return f"'{target[:80]}' {reason}, so readers get only the link's words."


def register(md: Markdown, page: Page) -> None:
    md.treeprocessors.register(_RawPaths(md, page), "playaid-raw-paths", 1)


class _RawPaths(Treeprocessor):
    def __init__(self, md: Markdown, page: Page) -> None:
        super().__init__(md)
        self._page = page

    def run(self, root: Element) -> None:
        blocks = self.md.htmlStash.rawHtmlBlocks
        for at, block in enumerate(blocks):
            if isinstance(block, str):
                blocks[at] = re.sub(TAG, self._mended, block)
        for link in (*root.iter("a"), *root.iter("img")) if self._page.site.unpublished else ():
            if self._is_unpublished(link.get("href") or link.get("src") or ""):
                link.tag, link.text, link.attrib = "span", link.text or link.get("alt"), {}

    def _is_unpublished(self, written: str) -> bool:
        """It is noted if so."""
        page, path = self._page, next(_PARTS.finditer(written))[1]
        target = _beside(page.path, unquote(unescape(path)))
        if not path or ELSEWHERE.match(path) or target not in page.site.unpublished:
            return False
        page.note(line_with(page.source, path), only_words(path))
        return True

    def _mended(self, tag: re.Match[str]) -> str:
        return with_paths(tag[0], lambda path: self._address(path, tag[0][1:4].lower() == "img"))

    def _address(self, written: str, is_picture: bool) -> str:
        """One that already leads somewhere from the page's address stays, as does a macro's."""
        page = self._page
        path, rest = next(_PARTS.finditer(written)).groups()
        if not path or ELSEWHERE.match(path):
            return written
        path, addresses = unquote(unescape(path)), page.site.addresses
        as_it_stands = _beside(unquote(page.url), path)
        if not path.startswith("/") and unquote(addresses.get(as_it_stands, "")) == as_it_stands:
            return written
        if self._is_unpublished(written):
            return ""
        if written not in page.source:
            return written
        if (url := addresses.get(_beside(page.path, path))) is not None:
            return page.link(url) + rest
        if is_picture and not path.startswith("/"):
            told = f"There is no picture '{path}'. Give its path from this page's file."
            page.note(line_with(page.source, written), told)
        return written


def _beside(file: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), path)).lstrip("/")
