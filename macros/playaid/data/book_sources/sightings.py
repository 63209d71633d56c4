"""Of all that the patterns find in an entry's words, which are its values."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playaid.data.book_sources.patterns import ReadPattern
from playaid.data.book_sources.prose import Origin, ProseLine

_SPARE = " \t,;.:·|•—–-/"
_WORD_FIRST = re.compile(r"[\s:]+[^\W\d]")
_NUMBER_LAST = re.compile(
    r"(?:[\s:]+\d+[\s:]+[^\W\d]+(?: [^\W\d]+)?){0,20}[\s:]+\d+ ?(?:$|[,;.·|()])"
)


class Sighting(NamedTuple):
    """What one pattern has found in one line."""

    pattern: ReadPattern
    line: ProseLine
    found: re.Match[str]
    values: dict[str, str]
    is_sure: bool
    """Otherwise a word stands where a number should, as it may in any sentence."""
    company: int = 0
    """How many of the patterns surely fit its line."""

    @property
    def origin(self) -> Origin:
        return self.line.origin(self.found.start(1))

    @property
    def rank(self) -> tuple[bool, int, bool]:
        """A line of figures comes before a mention, and so does one that begins with it."""
        return self.is_sure, self.company, self.found.start() == 0

    @property
    def is_shifted(self) -> bool:
        """As `{hp} HP` is in `AC 12 HP 6`, where each label stands on the other side."""
        found, words = self.found, self.found.string
        before, after = (
            words[max(found.start() - 400, 0) : found.start()][::-1],
            words[found.end() :],
        )
        is_first, is_last = found.start(1) == found.start(), found.end(1) == found.end()
        by_figure, by_label = (before, after) if is_first else (after, before)
        is_alone = len(self.values) == 1 and is_first != is_last
        return is_alone and bool(_WORD_FIRST.match(by_figure) and _NUMBER_LAST.match(by_label))


def search(
    patterns: Sequence[ReadPattern], prose: Sequence[ProseLine]
) -> dict[str, list[Sighting]]:
    """For each field that is found, the likeliest sighting, and then any that rival it."""
    own, others = _parted([it for line in prose for it in _in_line(patterns, line)])
    best: dict[str, list[Sighting]] = {}
    for sighting in sorted(own, key=lambda it: it.rank, reverse=True):
        for key in sighting.values:
            if key not in best or best[key][0].rank == sighting.rank:
                best.setdefault(key, []).append(sighting)
    for sighting in others:
        for key in sighting.values.keys() & best.keys():
            best[key].append(sighting)
    return best


def _in_line(patterns: Sequence[ReadPattern], line: ProseLine) -> Iterator[Sighting]:
    words = line.words
    every = [
        Sighting(
            pattern, line, found, dict(zip(pattern.keys, found.groups(), strict=True)), is_sure
        )
        for pattern in patterns
        for found, is_sure in pattern.matches(words)
    ]
    sure = [it for it in every if it.is_sure]
    company = len({it.pattern for it in sure})
    for it in every:
        start = it.found.start()
        if it.is_sure or not start or (company and not _is_a_remark(words[:start])):
            yield it._replace(values=_cut_short(it, sure), company=company)


def _is_a_remark(before: str) -> bool:
    return before.count("(") > before.count(")")


def _cut_short(sighting: Sighting, others: Sequence[Sighting]) -> dict[str, str]:
    """Words that run to the end of the line stop where another pattern's label begins."""
    found, (*_, key) = sighting.found, sighting.values
    start, end = found.span(len(found.groups()))
    if end < len(found.string):
        return sighting.values
    labels = (it.found.start() for it in others if it.found.start() < it.found.start(1))
    words = found.string[start : min((at for at in labels if at > start), default=end)]
    return sighting.values | {key: words.rstrip(_SPARE) or words}


def _parted(every: list[Sighting]) -> tuple[list[Sighting], list[Sighting]]:
    """The entry's own, and the numbers from where a second set begins, such as its leader's."""
    firsts: dict[str, Sighting] = {}
    for place, it in enumerate(every):
        is_stated = it.is_sure and (it.company > 1 or it.found.start() == 0)
        for key in it.pattern.numbers if is_stated else ():
            first = firsts.setdefault(key, it)
            is_another = first.values[key] != it.values[key] and it.values[key].isdecimal()
            if is_another and first.line is not it.line:
                start = next(at for at in range(place + 1) if every[at].line is it.line)
                later = every[start:]
                worded = [each for each in later if not each.pattern.numbers]
                return every[:start] + worded, [
                    each for each in later if each.is_sure and each.pattern.numbers
                ]
    return every, []
