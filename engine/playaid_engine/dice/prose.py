"""Finding dice in running text. Where the text can be read two ways, it takes the shorter."""

import re
from collections.abc import Iterator

from playaid_engine.dice.notation import parse
from playaid_engine.dice.scanner import NotationError

_SPACE = "[ \u00a0\u2009\u202f]"
_COUNT = "[1-9][0-9]{0,2}"
_SIDES = "(?:[1-9][0-9]{1,4}|[2-9]|%)"
_DIE = f"(?:(?:{_COUNT})?[dD]{_SIDES}|{_COUNT}[dD][fF]|dF)"
_COMPARED = "(?:[<>]?=|[≥≤])[0-9]+"
# A "!" ends a sentence, unless more notation follows it directly.
_EXPLOSION = f"!!?(?:{_COMPARED}|(?=[kd][hl]|k[0-9]|cs|[-+−][0-9]))"
_MODIFIER = f"r[ro](?:{_COMPARED}|[0-9]+)|{_EXPLOSION}|[kd][hl][0-9]*|(?:k|d|min|max)[0-9]+"
_POOL = f"{_DIE}(?:{_MODIFIER})*(?:(?:cs)?{_COMPARED})?"
_TERM = f"(?:{_POOL}|[0-9]+(?![0-9]|[.,/][0-9]))"
_JOINED = f"(?:{_SPACE}?[+−×*x]{_SPACE}?|[-–]){_TERM}"
# A dash between spaces is punctuation when words follow: "roll 1d6 - 3 goblins appear".
_SPACED_MINUS = rf"{_SPACE}[-–]{_SPACE}{_TERM}(?=\s*(?:$|[.,;)|])|{_SPACE}\+)"
_NOT_AFTER = r"(?<![\w#@$%&\\])(?<!\w[-.'’])(?<![0-9],)(?<![^\W\d]/)"
_NOT_BEFORE = r"(?!\w|[-.@][^\W\d]|\.[0-9]|['’]s\b)"

DICE_IN_TEXT = re.compile(f"{_NOT_AFTER}{_POOL}(?:{_JOINED}|{_SPACED_MINUS})*{_NOT_BEFORE}")
"""What looks like dice. A match can still be refused by `parse`, as `2d6>=7` is."""

_HINT = re.compile("[dD][0-9%fF]")


def find_dice(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each piece of `text` that can be rolled."""
    if not _HINT.search(text):
        return
    for match in DICE_IN_TEXT.finditer(text):
        try:
            parse(match[0])
        except NotationError:
            continue
        yield match.span()
