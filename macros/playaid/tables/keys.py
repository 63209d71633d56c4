"""The keys of a table's rows: `3`, `1-2`, `5, 6`, `10+`, `6 or less`, `91-00`."""

import re
from functools import lru_cache
from typing import NamedTuple

from playaid_engine import limits


class Span(NamedTuple):
    """Totals from `low` to `high`. An open end is None."""

    low: int | None
    high: int | None


_NUMBER = r"([+-]?\d{1,9})(?:\.0*)?"
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_RANGE = re.compile(rf"{_NUMBER}(?: ?(?:-|to|through|\.\.\.?|…|~) ?{_NUMBER})?")
_OR_LESS = "(?:or|and|&) (?:less|lower|under|below|fewer)"
_OR_MORE = "(?:or|and|&) (?:more|higher|over|above|up|greater)"
_AT_MOST = re.compile(rf"(?:<=|≤|up to|at most) ?{_NUMBER}|{_NUMBER} ?(?:-|{_OR_LESS})")
_AT_LEAST = re.compile(rf"(?:>=|≥|at least) ?{_NUMBER}|{_NUMBER} ?(?:\+|{_OR_MORE})")
_BELOW = re.compile(rf"(?:<|under|below|less than) ?{_NUMBER}")
_ABOVE = re.compile(rf"(?:>|over|above|more than) ?{_NUMBER}")
_SEPARATOR = re.compile(r" ?(?:,? (?:or|and|&) |[,;/]) ?(?=[-+<>≤≥\d])")
_MONTH = (
    "(?:jan|feb|fév|m[aä]r|apr|avr|ma[iy]|jun|jul|jui|aug|sep|o[ck]t|nov|de[cz])[a-zé]{0,6}\\.?"
)
_DATE = re.compile(
    rf"\d\d?[-./ ]+{_MONTH}(?:[-./ ]+\d{{2,4}})?|{_MONTH}[-./ ]+\d\d?(?:,? \d{{4}})?"
    r"|(?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-./]\d\d?[-./](?:\d{4}|[2-9]\d))(?:[ t][\d:]+)?|4\d{4}",
    re.IGNORECASE,
)
_LONGEST = 200


@lru_cache(maxsize=2 * limits.SIDES)  # Each key of a table is read several times over.
def read_key(text: str) -> tuple[Span, ...]:
    """The totals that a key answers, or none if it is not a key."""
    if len(text) > _LONGEST or is_date(text):
        return ()
    key = " ".join(text.translate(_DASHES).lower().split()).strip("'=\"").rstrip(".:)")
    key = re.sub(r"^(\d+) ?-- ?", r"\1-", key)  # Two hyphens for a dash, not a negative number.
    spans = [_span(part) for part in _SEPARATOR.split(key)]
    return () if None in spans else tuple(filter(None, spans))


def is_date(text: str) -> bool:
    """Spreadsheets turn the key `1-2` into `2-Jan`, `1/2/2026` or its day number, `46024`."""
    return bool(_DATE.fullmatch(text.strip()))


def is_keylike(text: str) -> bool:
    return bool(read_key(text)) or is_date(text)


def unreadable(text: str) -> str:
    if is_date(text):
        return (
            f"'{text}' is a date: a spreadsheet makes one of a range such as 1-2. "
            "Format the column as text, and type the range again."
        )
    return f"The key '{text[:40]}' cannot be read. Write it like 3, 1-2, 10+ or 6 or less."


def _span(part: str) -> Span | None:
    if found := _RANGE.fullmatch(part):
        return Span(int(found[1]), int(found[2] or found[1]))
    if found := _AT_MOST.fullmatch(part):
        return Span(None, int(found[1] or found[2]))
    if found := _AT_LEAST.fullmatch(part):
        return Span(int(found[1] or found[2]), None)
    if found := _BELOW.fullmatch(part):
        return Span(None, int(found[1]) - 1)
    if found := _ABOVE.fullmatch(part):
        return Span(int(found[1]) + 1, None)
    return None
