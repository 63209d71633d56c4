"""The tables among some lines of Markdown, with each row's line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playaid.dialects.markdown_folder import Line
from playaid.dialects.outline import TABLE_RULE
from playaid.page_reading.text import unfenced

_CELL = re.compile(r"\|((?:\\.|`[^`]*`|\[\[[^\[\]]*\]\]|[^|])*+)")
_BOLD = re.compile(r"(\*\*|__).*\1|")


class PipeTable(NamedTuple):
    lines: range
    """Their places among those that were given."""
    headings: list[str]
    rows: list[tuple[tuple[str, int], list[str]]]
    """Each has as many cells as there are headings."""


def pipe_tables(lines: list[Line]) -> Iterator[PipeTable]:
    """Under empty headings, a first row that is all in bold stands for them."""
    whole = "\n".join(text for _origin, text in lines)
    texts, end = unfenced(whole) if "|" in whole else [], 0
    for rule, text in enumerate(texts):
        if rule > end and "|" in text and TABLE_RULE.match(text) and "|" in texts[rule - 1]:
            end = rule + 1
            while end < len(texts) and "|" in texts[end]:
                end += 1
            width = len(_cells(text))
            (_, headings), *rows = [
                (lines[at][0], (_cells(texts[at]) + [""] * width)[:width])
                for at in (rule - 1, *range(rule + 1, end))
            ]
            if rows and not any(headings) and all(map(_BOLD.fullmatch, rows[0][1])):
                headings = rows.pop(0)[1]
            yield PipeTable(range(rule - 1, end), headings, rows)


def _cells(row: str) -> list[str]:
    row = re.sub(r"(?<!\\)\|$", "", row.strip(" \t>")).removeprefix("|")
    return [cell.strip() for cell in _CELL.findall(f"|{row}")]
