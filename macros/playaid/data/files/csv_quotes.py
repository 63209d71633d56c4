"""Quotes that were typed into a CSV file as part of a text, and not around a cell."""

import re
from collections.abc import Sequence

from playaid.problems import Unreadable

_MEND = 'If it belongs to the text, write it twice, in a cell that has quotes around it: """Halt".'


def requoted(text: str, delimiter: str) -> str:
    """`"Run," he said` gets the quotes that keep it whole. Refuses one that takes in other rows."""
    plain = f"[^{re.escape(delimiter)}\n]"

    def cell(found: re.Match[str]) -> str:
        if not found["open"] or (found["close"] and not re.search(r"[^\s\0]", found["more"])):
            return found[0]
        if not found["close"] or "\n" in found[0]:
            line = text.count("\n", 0, found.start()) + 1
            raise Unreadable(line, f'A quote (") that opens here is never closed. {_MEND}')
        return '"' + found[0].replace('"', '""') + '"'

    quoted = f' *(?P<open>")(?:[^"]|"")*+(?P<close>")?(?P<more>{plain}*)'
    return re.sub(f"{quoted}|{plain}+", cell, text) if '"' in text else text


def joined_rows(lines: Sequence[str], delimiter: str, width: int) -> str:
    """What to say of one row's `lines`, if its first and last would each be a row on their own."""
    if len(lines) < 2 or any(it.count(delimiter) + 1 < width for it in (lines[0], lines[-1])):
        return ""
    if any(f"{delimiter} " in it for it in lines[1:]) and f"{delimiter} " not in lines[0]:
        return ""  # Those are the commas of sentences.
    return f'A quote (") that opens here makes one row of {len(lines)} lines. {_MEND}'
