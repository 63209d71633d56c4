"""Where the entries that come from the book stand in it, and what each source gave."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from playaid.page_reading.text import folded
from playaid.problems import Problem, as_note


class Landmark(NamedTuple):
    """An element of a page, told in a way that fits both its Markdown and its HTML."""

    kind: Literal["title", "heading", "cell"]
    letters: str = ""
    earlier: int = 0
    """How many of that kind with the same letters come before it."""
    beside: str = ""
    """The letters of the next cell, which tell it from any that the Markdown does not show."""


TITLE = Landmark("title")


class EntryPlace(NamedTuple):
    game: str
    kind: str
    id: str
    landmark: Landmark
    other_name: str = ""
    """Its name, if the page shows it under another."""


@dataclass(frozen=True)
class SourceReport:
    file: str
    line: int
    kind: str
    source: str
    entries: int
    fields: dict[str, int]
    """How many of the entries have each."""
    notes: list[Problem]

    def __str__(self) -> str:
        count = f"{self.entries:,} {'entry' if self.entries == 1 else 'entries'}"
        fields = ", ".join(f"{key} in {number:,}" for key, number in self.fields.items())
        head = f"{self.file}:{self.line}: {self.kind}: {count} from {self.source}"
        return "\n".join([f"{head}{', with ' * bool(fields)}{fields}.", *map(as_note, self.notes)])


def letters(words: str) -> str:
    return re.sub(r":[a-z_]{3,30}:|[\W_]", "", folded(words))


def landmarks(kind: Literal["heading", "cell"], rows: list[list[str]]) -> Iterator[list[Landmark]]:
    """For each row of a page's tables, or each of its headings as a row of one."""
    met = Counter[str]()
    for row in rows:
        marks = []
        for own, beside in pairwise([*map(letters, row), ""]):
            marks.append(Landmark(kind, own, met[own], beside))
            met[own] += 1
        yield marks


def anchor_of(kind: str, id: str) -> str:
    return "-".join(["entry", kind, *id.split()])
