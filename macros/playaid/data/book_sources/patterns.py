"""A source's `read`: patterns such as `{hp} HP`, which find values in an entry's words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from string import Formatter
from typing import NamedTuple

from playaid.data.book_sources.prose import Origin, ProseLine
from playaid.data.entry_spelling import slug
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.fields import Typed

_LETTER = r"[^\W\d_\u2e80-\U0010ffff]"
"""One of a script that parts its words with spaces."""
_SIGN = rf"(?:{_LETTER}|[\d½¼¾])"
_ATOM = rf"(?:{_SIGN}{{0,12}}[\d½¼¾]|\d{{0,3}}d%)"
_FIGURE = (
    rf"(?:[~≈<>]|(?<!{_SIGN})[-+−–])?(?<!\d){_ATOM}"
    rf"(?:(?:[.,:']|\s?[-+−–—*×x/]\s?|\s(?:or|to|oder|bis|ou|à|o)\s|\s(?=\d{{3}}\b)){_ATOM}){{0,8}}"
    r"(?!\d)"
)
"""All that belongs to a number, so that a part of `3-5` or `1.5` is never taken for the whole."""
_ANY_WORD = rf"(?<!{_LETTER})[^\s,;:]{{1,30}}(?!{_LETTER})"
_GAP = r"[\s:]{0,4}"
_SPARE = " \t,;.:·|•—–-/"


class Sighting(NamedTuple):
    """What one pattern has found in one line."""

    pattern: str
    line: ProseLine
    found: re.Match[str]
    values: dict[str, str]
    is_sure: bool
    """Otherwise a word stands where a number should, as it may in any sentence."""

    @property
    def origin(self) -> Origin:
        return self.line.origin(self.found.start(1))


class ReadPattern:
    def __init__(self, written: str, fields: Mapping[str, Typed], known: Mapping[str, str]) -> None:
        """`known` has the fields' keys by their spellings."""
        self.written = written
        try:
            parts = [(words, name) for words, name, *_ in Formatter().parse(written)]
        except ValueError:
            raise Refusal(f"A brace in '{written[:40]}' lacks its partner.") from None
        names = [name for _words, name in parts if name is not None]
        if not names:
            key = next(iter(fields), "hp")
            raise Refusal(f'A pattern names a field in braces, as in "{{{key}}} {written[:20]}".')
        for name in names:
            if slug(name) not in known or known[slug(name)] not in fields:
                raise Refusal(f"This kind has no field '{name[:40]}'. {suggest(name, fields)}")
        self._fields = [fields[known[slug(name)]] for name in names]
        self.keys = [it.key for it in self._fields]
        self._sure, self._loose = (self._compiled(parts, loose) for loose in (False, True))

    def sightings(self, line: ProseLine, words: str) -> Iterator[Sighting]:
        if not all(word in words.lower() for word in self._needed):
            return
        sure = [*self._sure.finditer(words)]
        for found in sure or self._loose.finditer(words):
            values = dict(zip(self.keys, found.groups(), strict=True))
            yield Sighting(self.written, line, found, values, bool(sure))

    def _compiled(self, parts: Sequence[tuple[str, str | None]], loose: bool) -> re.Pattern[str]:
        tokens: list[str | Typed] = []
        fields = iter(self._fields)
        for words, name in parts:
            tokens += re.findall(r"[^\W_]+|[^\s*_:]", words)
            tokens += [next(fields)] if name else []
        self._needed = [it.lower() for it in tokens if isinstance(it, str)]
        if not self._needed and not all(map(_choices, self._fields)):
            told = f"'{self.written[:40]}' would fit anything."
            raise Refusal(f'{told} Add a word that stands beside it, as in "{{hp}} HP".')
        last = len(tokens) - 1
        pieces = [
            re.escape(it)
            if isinstance(it, str)
            else f"({_value(it, at == 0, at == last, loose and bool(self._needed))})"
            for at, it in enumerate(tokens)
        ]
        opens = rf"(?<!{_LETTER if isinstance(tokens[0], str) else _SIGN})"
        ends_in_a_sign = isinstance(tokens[-1], str) and not tokens[-1].isalnum()
        opens = "" if isinstance(tokens[0], str) and not tokens[0].isalnum() else opens
        closes = "" if ends_in_a_sign else f"(?!{_LETTER})"
        return re.compile(opens + _GAP.join(pieces) + closes, re.IGNORECASE)


def _value(field: Typed, is_first: bool, is_last: bool, loose: bool) -> str:
    if field.numeric or field.field.type == "dice":
        unit = rf"(?:{_SIGN}|[%+!]){{0,12}}+" * is_last
        return f"{_FIGURE}{unit}|{_ANY_WORD}" if loose else _FIGURE + unit
    if choices := _choices(field):
        known = "|".join(map(re.escape, sorted(choices, key=len, reverse=True)))
        return f"{known}|{_ANY_WORD}" if loose else known
    return r"\S.*" if is_last else r"[^\s,;.:()][^,;.:()]{0,200}?" if is_first else r"\S.{0,400}?"


def _choices(field: Typed) -> list[str]:
    """The words that a value is, where there are only a few."""
    if field.field.type == "switch":
        return [field.label, field.key]
    is_one = field.field.type == "choice"
    return [*field.options, *field.options.values()] if is_one else []


def search(
    patterns: Sequence[ReadPattern], prose: Sequence[ProseLine]
) -> dict[str, list[Sighting]]:
    """For each field that is found, the likeliest sightings, which are mostly just one.

    A line that many of the patterns fit is the entry's figures, and comes before any other. So
    does one that begins with the pattern.
    """
    seen: list[tuple[tuple[bool, int, bool], Sighting]] = []
    for line in prose:
        words = line.words
        each = [[*pattern.sightings(line, words)] for pattern in patterns]
        sure = [it for its in each for it in its if it.is_sure]
        fitting = sum(any(it.is_sure for it in its) for its in each)
        for it in (_cut_short(it, sure) for its in each for it in its):
            before = words[: it.found.start()]
            is_a_remark = before.count("(") > before.count(")")
            if it.is_sure or not before or (fitting and not is_a_remark):
                seen.append(((it.is_sure, fitting, not before), it))
    ranks: dict[str, tuple[bool, int, bool]] = {}
    best: dict[str, list[Sighting]] = {}
    for rank, sighting in sorted(seen, key=lambda it: it[0], reverse=True):
        for key in sighting.values:
            if ranks.setdefault(key, rank) == rank:
                best.setdefault(key, []).append(sighting)
    return best


def _cut_short(sighting: Sighting, others: Sequence[Sighting]) -> Sighting:
    """Words that run to the end of the line stop where another pattern's label begins."""
    found, (*_, key) = sighting.found, sighting.values
    start, end = found.span(len(found.groups()))
    if end < len(found.string):
        return sighting
    labels = (it.found.start() for it in others if it.found.start() < it.found.start(1))
    stop = min((at for at in labels if at > start), default=end)
    words = found.string[start:stop]
    return sighting._replace(values=sighting.values | {key: words.rstrip(_SPARE) or words})
