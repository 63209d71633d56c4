"""Finds where the chapters of one long text begin."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from playaid.commands.new_from_book.google_docs import CONTENTS
from playaid.dialects.brew_blocks import PAGE_BREAK
from playaid.dialects.outline import Anchor, Outline
from playaid.page_reading.text import JOIN, SPAN, unfenced

_SHORT = 6_000
"""Letters, or about two printed pages."""
_FEW_WORDS = 300
_FEWEST_PARTS, _MOST = 5, 0.75
_HTML = "div|details|section|aside|blockquote|table|center|figure|style|script|pre"
_OPENS = rf"<(?:{_HTML})\b(?![^<>]*/>)"
_CLOSES = rf"</(?:{_HTML})\b"
_PAGE_BREAK = re.compile(PAGE_BREAK)
_NO_CHAPTER = re.compile(r" *(?:\{\{(?:frontCover|insideCover|toc)\b|<div class=.toc\b)")
_BEFORE_TITLE = re.compile(
    r"\s*(?:|\\newpage|\\clearpage|<a (?:id|name)=[^<>]*>\s*</a>"
    r"|\{\{wide\b[^ {}]*|<div class=.wide.>)\s*"
)
_PAGES_DRESS = re.compile(r"\s*(?:!\[.*|<img .*|\{\{\w[^{}]*\}\}|:+)\s*")


@dataclass
class Manuscript:
    """A text as the reader gives it, so that nothing in a comment counts."""

    text: str
    is_brew: bool

    @cached_property
    def lines(self) -> list[str]:
        return unfenced(self.text)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.text, block_ids=False)

    @cached_property
    def page_starts(self) -> list[int]:
        """The first line of each page of a brew."""
        breaks = (at + 1 for at, line in enumerate(self.lines) if _PAGE_BREAK.match(line))
        return [0, *breaks] if self.is_brew else [0]

    @cached_property
    def title(self) -> Anchor | None:
        """The first heading, if it is above all the others but an appendix, or next to nothing."""
        if not self._free or self._free[0] not in self.outline.headings[:2]:
            return None
        first, *others = self._free
        if all(first.level < it.level for it in others):
            return first if first.level == 1 or len(others) > 1 else None
        under = "\n".join(self.lines[first.lines.start + 1 : first.lines.stop])
        is_bare = others[0].level == first.level and len(others) > 1 and not under.strip("\n -")
        has_contents = CONTENTS in under or (self.is_brew and first.lines[0] < self._cover_end)
        peers = sum(it.level == first.level for it in others)
        holds_most = peers == 1 and sum(it.lines[0] in first.lines for it in others) >= max(
            _FEWEST_PARTS, _MOST * len(others)
        )
        return first if first.level == 1 and (is_bare or has_contents or holds_most) else None

    def chapters(self) -> dict[int, Anchor]:
        """The heading of each, by its first line. None at all if this is best left one page."""
        headings = [it for it in self._free if it != self.title]
        levels = sorted(it.level for it in headings)
        is_a_book = (
            len(self.text) >= _SHORT
            or sum(it.level == 1 for it in self._free) > 2
            or CONTENTS in self.text
            or len(self.page_starts) > 1
        )
        if len(levels) < 2 or not is_a_book:
            return {}
        starts = [(self._start(it) or 0, it) for it in headings if it.level <= levels[1]]
        if not "".join(self.lines[: starts[0][0]]).strip(f" \t~{JOIN}"):
            starts[0] = 0, starts[0][1]  # Settings and comments make no page.
        return dict(starts)

    def is_in_block(self, line: int) -> bool:
        return self._depths[line] > 0

    @cached_property
    def _cover_end(self) -> int:
        """A first page with few words is a cover."""
        end = [*self.page_starts[1:], 0][0]
        words = re.sub(r"<style(?s:.*?)</style>|<[^<>]*>|\([^()]*\)", "", "".join(self.lines[:end]))
        return end if len(words) < _FEW_WORDS else 0

    @cached_property
    def _free(self) -> list[Anchor]:
        """The headings at which the text can be parted."""
        covers = {self._page(at) for at, line in enumerate(self.lines) if _NO_CHAPTER.match(line)}
        return [
            heading
            for heading in self.outline.headings
            if heading.words.strip() and not self.lines[heading.lines[0]].lstrip().startswith(">")
            if self._start(heading) is not None
            if not (self.is_brew and self._page(heading.lines[0]) in covers)
        ]

    def _page(self, line: int) -> int:
        return bisect_right(self.page_starts, line) - 1

    def _start(self, heading: Anchor) -> int | None:
        """With what belongs above it, which for the first on a brew's page is that page's dress."""
        start = at = heading.lines[0]
        top = self.page_starts[self._page(at)]
        while start > top and _BEFORE_TITLE.fullmatch(self.lines[start - 1]):
            start -= 1
        at = start
        while top and at > top and self._is_dress(self.lines[at - 1]):
            at -= 1
        return None if self.is_in_block(start) else at if at == top else start

    def _is_dress(self, line: str) -> bool:
        return bool(_BEFORE_TITLE.fullmatch(line) or _PAGES_DRESS.fullmatch(line))

    @cached_property
    def _depths(self) -> list[int]:
        """How many blocks are open where each line begins. None outlasts a brew's page."""
        own = (r"\{\{", r"\}\}") if self.is_brew else (r"^:{3,} *[^\s:]", r"^:{3,} *$")
        marks = re.compile(f"{SPAN}|(?P<opens>{_OPENS}|{own[0]})|(?P<closes>{_CLOSES}|{own[1]})")
        depths, depth, tops = [], 0, set(self.page_starts)
        for at, line in enumerate(self.lines):
            depths.append(depth := 0 if at in tops else depth)
            for mark in marks.finditer(line):
                depth = max(depth + bool(mark["opens"]) - bool(mark["closes"]), 0)
        return depths
