"""The line that a chat or a forum shows under a link to a page."""

import re
from html import unescape
from textwrap import shorten

from playaid.blocks import replace_marked

_LONGEST = 200
_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.S)
_MARKUP = re.compile(r"<sup\b.*?</sup>|<[^>]*>", re.S)


def summary(html: str) -> str:
    """The author's first plain paragraph."""
    paragraphs = _PARAGRAPH.finditer(replace_marked(html, lambda number, block: ""))
    texts = (unescape(_MARKUP.sub("", found[1])).strip() for found in paragraphs)
    text = next(filter(None, texts), "")
    short = shorten(text, _LONGEST, placeholder="…")
    # Some scripts have no spaces to cut at.
    return f"{text[: _LONGEST - 1]}…" if short == "…" else short
