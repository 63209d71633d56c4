"""Expands a page's macros. They are an inline pattern of Markdown, so code is left alone."""

import re
from contextlib import suppress
from xml.etree.ElementTree import Element

import markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markupsafe import escape

from playaid.blocks import Block
from playaid.pages.expressions import evaluate
from playaid.pages.lookup import AlreadyReported, RefusedElsewhere
from playaid.pages.rendering import MACROS, place
from playaid.site import Page
from playaid_engine.errors import Refusal
from playaid_engine.words import speaking, translation_in_use

# A mapping's own closing braces may stand just before the macro's: rows={"a": {"b": 1}}) }}
_MACRO = r"""(?<!\\)\{\{((?:"[^"\n]*"|\{(?:[^{}]|\{[^{}]*\})*\}|[^{}])++)\}\}"""
_CODE = r"(<(code|pre|script|style)\b.*?</\2>|<!--.*?-->)"
_IN_RAW_HTML = re.compile(f"{_CODE}|{_MACRO}", re.S)
_OPENING = re.compile(rf"(?<![\\{{])\{{\{{? *(?:{'|'.join(MACROS)})\((?=['\"“)])")


def register(md: markdown.Markdown, page: Page) -> None:
    if page.macros and ("{{" in page.source or _OPENING.search(page.source)):
        expander = _Expander(page)
        # Between code spans (190) and everything else.
        md.inlinePatterns.register(_Inline(md, expander), "playaid-macro", 185)
        md.inlinePatterns.register(_Unclosed(md, page), "playaid-macro-unclosed", 184)
        md.treeprocessors.register(_RawHtml(md, expander), "playaid-macro-html", 21)
        md.treeprocessors.register(_Blocks(md, expander), "playaid-macro-blocks", 19)


class _Expander:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.blocks: dict[str, Block] = {}
        """By their placeholders."""

    def expand(self, text: str) -> tuple[str, Block | None]:
        """The HTML of a macro, and its block if it gave one."""
        try:
            result = self._evaluate(text)
            if not isinstance(result, Block):
                return str(escape(result)), None
            with self._page.speaking():
                return place(result, self._page), result
        except RefusedElsewhere as refusal:
            self._page.site.problems.append(refusal.problem)
        except Refusal as refusal:
            for line in _lines_of(text, self._page.source):
                self._page.report(line, str(refusal))
        except AlreadyReported:
            pass
        return str(escape(f"{{{{{text}}}}}")), None

    def _evaluate(self, text: str) -> Block | str:
        """A refusal is for the author, so a macro that meets one is run again in English."""
        with self._page.speaking():
            if translation_in_use():
                with suppress(Refusal):
                    return evaluate(self._page, text)
            with speaking(None):
                return evaluate(self._page, text)


class _Inline(InlineProcessor):
    def __init__(self, md: markdown.Markdown, expander: _Expander) -> None:
        super().__init__(_MACRO, md)
        self._expander = expander

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        html, block = self._expander.expand(m[1])
        placeholder = self.md.htmlStash.store(html)
        if block:
            self._expander.blocks[placeholder] = block
        return placeholder, m.start(), m.end()


class _Unclosed(InlineProcessor):
    """Reports what begins like a macro but was not taken for one, and would show as text."""

    def __init__(self, md: markdown.Markdown, page: Page) -> None:
        super().__init__(rf"{_OPENING.pattern}[^\n\x02]*", md)
        self._page = page

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[None, None, None]:  # type: ignore[override]
        unclosed = rf"(?<!\{{){re.escape(m[0])}(?![^\n{{]*\}})"
        for line in _lines_matching(unclosed, self._page.source):
            self._page.report(line, "A macro needs two braces on each side: {{ … }}.")
        return None, None, None


class _Pass(Treeprocessor):
    def __init__(self, md: markdown.Markdown, expander: _Expander) -> None:
        super().__init__(md)
        self._expander = expander


class _RawHtml(_Pass):
    """Expands macros in blocks of HTML, which inline patterns never see."""

    def run(self, root: Element) -> None:
        blocks = self.md.htmlStash.rawHtmlBlocks
        for at, block in enumerate(blocks):
            if isinstance(block, str) and "{{" in block:
                blocks[at] = _IN_RAW_HTML.sub(
                    lambda found: found[1] or self._expander.expand(found[3])[0], block
                )


class _Blocks(_Pass):
    """Makes a division of a paragraph that holds a block, and gives it the block's anchor."""

    def run(self, root: Element) -> None:
        anchors = set()
        for paragraph in root.iter("p") if self._expander.blocks else ():
            text = "".join(paragraph.itertext())
            for block in [b for mark, b in self._expander.blocks.items() if mark in text]:
                paragraph.tag = "div"
                if block.anchor and block.anchor not in anchors:
                    anchors.add(block.anchor)
                    paragraph.set("id", block.anchor)


def _lines_of(text: str, source: str) -> list[int]:
    return _lines_matching(r"[\s>]*".join(map(re.escape, ["{{", *text.split(), "}}"])), source)


def _lines_matching(words: str, source: str) -> list[int]:
    """Where a macro stands, other than in code. Markdown keeps no lines, so this searches."""
    found = list(re.finditer(rf"(?<!\\){words}", source))
    lines = [source.count("\n", 0, match.start()) + 1 for match in found]
    if len(found) > 1:
        numbers = iter(lines)
        marked = re.sub(rf"(?<!\\){words}", lambda _: f"playaidline{next(numbers)}x", source)
        html = markdown.markdown(marked, extensions=["admonition", "pymdownx.superfences"])
        prose = re.sub(_CODE, "", html, flags=re.S)
        lines = [line for line in lines if f"playaidline{line}x" in prose] or lines
    return lines or [1]
