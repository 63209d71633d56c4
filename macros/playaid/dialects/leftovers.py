"""The notes about what a dialect cannot carry over."""

from playaid.page_reading.notes import Note

LEFT_OUT = "{} cannot be carried over, and readers do not see it."


def left_out(note: Note, line: int, what: str) -> str:
    note.warn(line, LEFT_OUT.format(what))
    note.gaps.add(line)
    return ""


def quoted(code: str) -> str:
    short = " ".join(code.split())
    return f"'{short[:60]}{'…' * (len(short) > 60)}'"
