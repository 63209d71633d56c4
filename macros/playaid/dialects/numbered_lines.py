"""A page as lines that know their place in the file, for changes that add, drop or move lines."""

import re
from collections.abc import Iterable

from playaid.page_reading.text import BREAK, JOIN, Change, in_prose, real_lines, unfenced

Lines = list[tuple[int, str]]


def numbered(text: str) -> Lines:
    return [*real_lines(text.split("\n"))]


def joined(lines: Lines) -> str:
    return "\n".join(text for _, text in lines)


def packed(lines: Lines, like: str) -> str:
    """The text again, with as many lines as `like`. A line moved down is renumbered."""
    places: list[list[str]] = [[] for _ in like.split("\n")]
    last = 1
    for number, text in lines:
        last = max(last, number)
        places[last - 1].append(text)
    return "\n".join(BREAK.join(texts) if texts else JOIN for texts in places)


def rewritten(pattern: str, change: Change, lines: Lines) -> Lines:
    """As `in_prose`."""
    if not lines:
        return lines
    text = in_prose(pattern, lambda found, at: change(found, lines[at - 1][0]), joined(lines))
    return [(lines[at - 1][0], line) for at, line in numbered(text)]


def outside_code(lines: Lines) -> list[str]:
    """The text of each, with a mere `~` for fenced code."""
    return unfenced(joined(lines))[: len(lines)]


def at_line(number: int, texts: Iterable[str]) -> Lines:
    return [(number, text) for text in texts]


def is_heading(line: str) -> bool:
    return bool(re.match(r" {0,3}#{1,6}[ \t]", line))
