"""Spares Markdown the steps that could find nothing. The HTML is the same without them.

Most of a book is plain prose, on which Markdown would try some forty patterns, one by one.
"""

import re
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.blockprocessors import ParagraphProcessor
from markdown.inlinepatterns import BACKTICK_RE, LINK_RE
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import STX, AtomicString

_MARKS = {BACKTICK_RE: "`", LINK_RE: "["}
"""What a text must hold to match a pattern that is slow to try."""
_LINE_OF_PROSE = r"(?:\*\*)?[^\W\d_].*"
_PROSE = re.compile(rf"{_LINE_OF_PROSE}(?:\n{_LINE_OF_PROSE})*")
_LEAVE_PROSE_ALONE = (
    *("markdown.", "playaid."),
    *("pymdownx.details", "pymdownx.superfences", "pymdownx.tabbed"),
)


class Shortcuts(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Each looks around only when it runs, since further extensions may yet come.
        md.preprocessors.register(_InBlocks(md), "playaid-block-shortcuts", -100)
        md.treeprocessors.register(_InLines(md), "playaid-inline-shortcuts", 20.01)


class _InBlocks(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        steps = self.md.parser.blockprocessors
        if all(type(it).__module__.startswith(_LEAVE_PROSE_ALONE) for it in steps):
            steps.register(_Prose(self.md.parser), "playaid-prose", 1000)
        return lines


class _Prose(ParagraphProcessor):
    def test(self, parent: Element, block: str) -> bool:
        return "|" not in block and STX not in block and bool(_PROSE.fullmatch(block))


class _InLines(Treeprocessor):
    """Replaces a private method. If Markdown should rename it, the build is only slower."""

    def run(self, root: Element) -> None:
        steps = self.md.treeprocessors
        inline: Any = "inline" in steps and steps["inline"]
        if not (apply := getattr(inline, "_InlineProcessor__applyPattern", None)):
            return
        patterns = [
            (place, pattern, _MARKS.get(regex.pattern, ""), regex.search)
            for place, pattern in enumerate(self.md.inlinePatterns)
            for regex in [pattern.getCompiledRegExp()]
        ]

        def handle(text: str, first: int = 0) -> str:
            for place, pattern, mark, search in () if isinstance(text, AtomicString) else patterns:
                if mark in text and place >= first and search(text):
                    matched, start = True, 0
                    while matched:
                        text, matched, start = apply(pattern, text, place, start)
            return text

        inline._InlineProcessor__handleInline = handle
