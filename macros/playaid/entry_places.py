"""Where the entries that come from the book stand in it, and what each source gave."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from playaid.page_reading.text import folded
from playaid.problems import Problem, as_note


class Landmark(NamedTuple):
    """An element of a page, told in a way that fits both its Markdown and its HTML."""

    kind: Literal["title", "heading", "cell"]
    letters: str = ""
    earlier: int = 0
    """How many of that kind with the same letters come before it."""


TITLE = Landmark("title")


class EntryPlace(NamedTuple):
    game: str
    kind: str
    id: str
    landmark: Landmark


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
    return re.sub(r"[\W_]+", "", folded(words))


def anchor_of(kind: str, id: str) -> str:
    return "-".join(["entry", kind, *id.split()])
