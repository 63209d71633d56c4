"""Finds what Pandoc, Quarto and LaTeX keep from a book's readers, which is a comment here."""

import re

from playaid.page_reading.text import found_in_prose

NOT_DISPLAYED = r"""(?i:display\s*+:\s*+["']?none|visibility\s*+:\s*+["']?hidden)"""
BRACKETED = r"(?:[^\[\]\n]|\n(?!\n)|\[[^\[\]\n]*+\])++"
SIGNS = (":::", "]{", "\\iffalse", "\\begin{comment}")
_HIDES = re.compile(
    r"(?:^|[\s{]\.)(?:content-(?:hidden|visible)|hidden|comment(?:-start)?|deletion)(?![\w.-])"
    rf"|[\s{{]hidden=|{NOT_DISPLAYED}"
)
_FOR_THE_WEB = re.compile(
    r"""\.content-(?:visible +when|hidden +unless)-format=["']?html[\w:]*["']? *\}"""
    r"""|\.content-(?:hidden +when|visible +unless)-format=["']?(?!html)\w+["']? *\}"""
)
_MARKS = (
    r"^[ \t>]*+(?:(?:[-+*]|[0-9]++[.)]) ++)?(?P<colons>:{3,}+)[ \t]*+(?P<opens>[^\s:].*+)?"
    rf"|(?<![\\\]!])\[{BRACKETED}\](?P<span_settings>\{{[^{{}}\n]*+\}})"
    r"|\\(?:(?P<begins>if[a-z]++|begin\{comment\})|fi\b|end\{comment\})"
)


def hidden_parts(text: str) -> list[tuple[int, int | None]]:
    """Where each starts and ends. One with no end takes the rest of the page."""
    parts: list[tuple[int, int | None]] = []
    depth, is_div = 0, False
    for mark in found_in_prose(_MARKS, text):
        opens = mark["opens"] or mark["begins"]
        if depth and not mark["span_settings"] and is_div == bool(mark["colons"]):
            depth += 1 if opens else -1
            parts[-1] = parts[-1][0], None if depth else mark.end()
        elif not depth and _hides(mark["span_settings"]):
            parts.append(mark.span())
        elif not depth and (_hides(mark["opens"]) or opens in ("iffalse", "begin{comment}")):
            depth, is_div = 1, bool(mark["colons"])
            parts.append((max(mark.start(), mark.start("colons")), None))
    return parts


def _hides(settings: str | None) -> bool:
    return bool(settings and _HIDES.search(settings) and not _FOR_THE_WEB.search(settings))
