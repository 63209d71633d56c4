"""Rewrites a page's text outside its code, so that each line keeps its number for the messages."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from unicodedata import normalize

# Unicode keeps these for a program's own use, so no text has them.
JOIN = "\ufdd0"
"""Begins a line that is really the rest of the one above. Alone, it is a line that is gone."""
BREAK = "\ufdd1"
"""A line's end that the file does not have."""
EMBED = "\ufdd2"
"""Stands on both sides of an embed's number."""
_CUT = "\ufdd3"
_OURS = re.compile(f"[{JOIN}-\ufdef]")

_IN_FENCE = r"(?(quoted)(?![ \t]*+\n))(?(nested)(?=[\s>]))"
_LISTING = rf"(?:{_IN_FENCE}(?![^\n`~]*+(?P=fence))[^\n]*+\n)*+"
FENCE = (
    r"^(?P<nested>(?=[ \t]*+[-+*0-9]|\t|  ))?+"
    r"(?P<lead>[ \t]*+(?P<quoted>>[ \t>]*+)?(?:(?:[-+*]|[0-9]++[.)])[ \t]++)?)"
    r"(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)(?P<info>[^\n]*)\n"
    rf"(?P<listing>{_LISTING}(?:{_IN_FENCE}[^\n]*+\n{_LISTING}){{0,30}}?)"
    r"[ \t>]*+(?P=fence)[`~]*[ \t]*$"
)
"""It may open an item of a list. It cannot outlast the quote or the item that it is in, nor hold
more than 30 others like itself, so that the search among many with no end stays linear."""
SPAN = r"(?<![`\\])(?P<ticks>`++)(?P<span>[^\n]+?)(?<!`)(?P=ticks)(?!`)"
_NO_WORD = r"(?<![^\n](?=[a-z ]))"
"""No markup begins with a letter or a space inside a line, and saying so halves the search."""
_EMPTIED = re.compile(rf"^[ \t>]*+{_CUT}(?:[ \t{_CUT}]|\n{JOIN})*+$", re.M)

Change = Callable[[re.Match[str], int], str]
"""Is given what was found and its line, and gives what takes its place."""


def cleaned(text: str) -> str:
    return _OURS.sub("", text)


def folded(name: str) -> str:
    """A name as it is compared. A Mac spells a file's accents otherwise than a keyboard does."""
    return normalize("NFC", name).casefold()


def in_prose(pattern: str, change: Change, text: str) -> str:
    def unless_code(found: re.Match[str], line: int) -> str:
        return found[0] if found["wanted"] is None else change(found, line)

    return _rewrite(_beside_code(pattern), unless_code, text)


def found_in_prose(pattern: str, text: str) -> Iterator[re.Match[str]]:
    return (it for it in _beside_code(pattern).finditer(text) if it["wanted"] is not None)


def in_code(change: Change, text: str) -> str:
    """What is found has the groups of `FENCE` or of `SPAN`."""
    return _rewrite(_beside_code("(?!)"), change, text)


def anywhere(pattern: str, change: Change, text: str) -> str:
    return _rewrite(re.compile(pattern, re.M), change, text)


def unfenced(text: str) -> list[str]:
    """The lines, with a mere `~` for each one of fenced code."""
    if "```" not in text and "~~~" not in text:
        return text.split("\n")
    hidden = re.sub(FENCE, lambda code: "~" + "\n~" * code[0].count("\n"), text, flags=re.M)
    return hidden.split("\n")


def real_lines(lines: list[str], first: int = 1) -> Iterator[tuple[int, str]]:
    """As Markdown is to read them, each with the number that it has in the file."""
    joined: list[tuple[int, str]] = []
    for number, line in enumerate(lines, first):
        if not line.startswith(JOIN):
            joined.append((number, line))
        elif joined:
            joined[-1] = joined[-1][0], joined[-1][1] + line[1:]
        elif line[1:]:
            joined.append((number, line[1:]))
    return ((number, part) for number, line in joined for part in line.split(BREAK))


@cache
def _beside_code(pattern: str) -> re.Pattern[str]:
    """Whichever begins first wins, so a comment may hold code, and code may hold a comment."""
    return re.compile(f"{_NO_WORD}(?:(?P<wanted>{pattern})|{FENCE}|{SPAN})", re.M)


def _rewrite(pattern: re.Pattern[str], change: Change, text: str) -> str:
    line, counted = 1, 0

    def changed(found: re.Match[str]) -> str:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        new = change(found, line) or _CUT
        spare = found[0].count("\n") - new.count("\n")
        return new + f"\n{JOIN}" * spare if spare >= 0 else BREAK.join(new.rsplit("\n", -spare))

    new = pattern.sub(changed, text)
    if _CUT not in new:
        return new
    # A blank line would end the table or the list that a comment stood in.
    new = _EMPTIED.sub(lambda gone: JOIN + f"\n{JOIN}" * gone[0].count("\n"), new)
    return new.replace(_CUT, "")
