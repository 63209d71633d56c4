"""The notes about what a dialect cannot carry over."""

import re

from playaid.page_reading.notes import Note

LEFT_OUT = "{} cannot be carried over, and readers do not see it."


def left_out(note: Note, line: int, what: str) -> str:
    note.warn(line, LEFT_OUT.format(what))
    note.gaps.add(line)
    return ""


def hole(found: re.Match[str]) -> str:
    """What shows that a sentence lacks that. Nothing, if it was all of its line."""
    text, start, end = found.string, found.start(), found.end()
    before = text[max(start - 200, 0) : start].rpartition("\n")[2]
    after = text[end : end + 200].partition("\n")[0]
    return "…" * bool(re.search(r"[^\W\d_]", re.sub(r"`[^`]*+`", "", before + after)))


def quoted(code: str) -> str:
    short = " ".join(code.split())
    return f"'{short[:60]}{'…' * (len(short) > 60)}'"
