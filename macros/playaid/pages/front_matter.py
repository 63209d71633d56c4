"""Finds the slips in a page's front matter that would otherwise pass in silence."""

import re
from collections.abc import Mapping
from typing import Any

from playaid.data.reader import read
from playaid.problems import Unreadable
from playaid.site import Page

_BLOCK = re.compile(r"---[ \t]*\n([\w-]+:.*?\n)---[ \t]*$", re.S | re.M)
_PRINT_ROLES = ("true", "false", "reference")


def review_front_matter(page: Page, meta: Mapping[str, Any]) -> None:
    """`meta` is what was read of it. In a page without macros, it may be meant for another tool."""
    block = _BLOCK.match(page.source) if page.macros else None
    if block and not meta:
        try:
            read(block[1], page.file, [])
        except Unreadable as error:
            page.report(error.line + 1, error.message)
    if block and str(meta.get("print", True)).lower() not in _PRINT_ROLES:
        line = page.source.count("\n", 0, page.source.find("\nprint") + 1) + 1
        page.report(line, "Write `print: reference`, `print: true` or `print: false`.")
