"""The keys of a table's rows: `3`, `1-2`, `5, 6`, `10+`, `6 or less`, `91-00`."""

import re
from functools import lru_cache
from typing import NamedTuple

from playaid.languages import phrases
from playaid_engine import limits
from playaid_engine.dice.spelling import NARROW


class KeyRange(NamedTuple):
    """Totals from `low` to `high`. An open end is None."""

    low: int | None
    high: int | None


_NUMBER = r"([+-]?\d{1,9})(?:\.0*)?"
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_RANGE = re.compile(
    rf"(?:{phrases('from')} )?{_NUMBER}(?: ?(?:-|{phrases('to')}|\.\.\.?|…|[~〜]) ?{_NUMBER})?"
)
_AT_MOST = re.compile(
    rf"(?:<=|[≤~〜]|{phrases('at_most')}) ?{_NUMBER}|{_NUMBER} ?(?:-|{phrases('or_less')})"
)
_AT_LEAST = re.compile(
    rf"(?:>=|≥|{phrases('at_least')}) ?{_NUMBER}|{_NUMBER} ?(?:[+~〜]|{phrases('or_more')})"
)
_BELOW = re.compile(rf"(?:<|{phrases('below')}) ?{_NUMBER}")
_ABOVE = re.compile(rf"(?:>|{phrases('above')}) ?{_NUMBER}")
_SEPARATOR = re.compile(rf" ?(?:,? {phrases('or', 'and')} |[,;/、]) ?(?=[-+<>≤≥\d])")
_MONTH = (
    "(?:jan|feb|fév|m[aä]r|apr|avr|ma[iy]|jun|jul|jui|aug|sep|o[ck]t|nov|de[cz])[a-zé]{0,6}\\.?"
)
_DATE = re.compile(
    rf"\d\d?[-./ ]+{_MONTH}(?:[-./ ]+\d{{2,4}})?|{_MONTH}[-./ ]+\d\d?(?:,? \d{{4}})?"
    r"|(?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-./]\d\d?[-./](?:\d{4}|[2-9]\d))(?:[ t][\d:]+)?|4\d{4}",
    re.IGNORECASE,
)
_SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,15})?[eE]\+0[0-3]")
_LONGEST = 400


@lru_cache(maxsize=2 * limits.SIDES)  # Each key of a table is read several times over.
def read_key(text: str) -> tuple[KeyRange, ...]:
    """The totals that a key answers, or none if it is not a key."""
    if len(text) > _LONGEST or is_date(text):
        return ()
    words = text.translate(NARROW).translate(DASHES).lower().replace("&", "and").split()
    key = " ".join(words).strip("'=\"").rstrip(".:)")
    key = re.sub(r"^(\d+) ?-- ?", r"\1-", key)  # Two hyphens for a dash, not a negative number.
    spans = [_span(part) for part in _SEPARATOR.split(key)]
    return () if None in spans else tuple(filter(None, spans))


def is_date(text: str) -> bool:
    """Spreadsheets turn the key `1-2` into `2-Jan`, `1/2/2026` or its day number, `46024`."""
    return bool(_DATE.fullmatch(text.strip()))


def is_scientific(text: str) -> bool:
    """A spreadsheet may save 12 as `1.20E+01`."""
    return bool(_SCIENTIFIC.fullmatch(text.strip()))


def in_digits(text: str) -> str:
    return f"{float(text.replace(',', '.')):g}" if is_scientific(text) else text


def is_keylike(text: str) -> bool:
    return bool(read_key(text)) or is_date(text)


def unreadable(text: str) -> str:
    if is_date(text):
        return (
            f"'{text}' is a date: a spreadsheet makes one of a range such as 1-2. "
            "Format the column as text, and type the range again."
        )
    return f"The key '{text[:40]}' cannot be read. Write it like 3, 1-2, 10+ or 6 or less."


def _span(part: str) -> KeyRange | None:
    if found := _RANGE.fullmatch(part):
        return KeyRange(int(found[1]), int(found[2] or found[1]))
    if found := _AT_MOST.fullmatch(part):
        return KeyRange(None, int(found[1] or found[2]))
    if found := _AT_LEAST.fullmatch(part):
        return KeyRange(int(found[1] or found[2]), None)
    if found := _BELOW.fullmatch(part):
        return KeyRange(None, int(found[1]) - 1)
    if found := _ABOVE.fullmatch(part):
        return KeyRange(int(found[1]) + 1, None)
    return None
