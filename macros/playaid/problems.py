"""Problems: what is wrong with an author's files. They are collected, so one run reports all."""

import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

_MOST_TOLD = 5
"""More notes of one kind than this are told as one."""
_PARTICULARS = re.compile(r"(?<!\w)'.{0,400}?'(?!\w)|`[^`]*`|\d+")
_SEVERAL = re.compile(r"\0(?:(?:[-–, ]|and|or|to){1,6}\0)+")


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    """Relative to the site's folder, with forward slashes."""
    line: int
    message: str
    """What is wrong, and how to mend it."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


@dataclass(frozen=True)
class SourceLines:
    """The file and the line of each part of some data, by the keys and places that lead to it."""

    of: Mapping[tuple[str | int, ...], tuple[str, int]]

    def problem(self, place: tuple[str | int, ...], message: str) -> Problem:
        """At that part or, where it was not written, at the nearest around it."""
        while place not in self.of:
            place = place[:-1]
        return Problem(*self.of[place], message)


def line_with(source: str, text: str) -> int:
    """The first line that has it, or else 1."""
    return source.count("\n", 0, max(source.find(text), 0)) + 1


def folded(notes: Iterable[Problem]) -> list[Problem]:
    """The notes in order, but of a numerous kind only the first, which says how many follow.

    Notes are of one kind if they differ only in numbers, and in what is in quotes or backticks.
    """
    kinds: dict[str, list[Problem]] = {}
    for note in sorted(set(notes)):
        kinds.setdefault(_SEVERAL.sub("\0", _PARTICULARS.sub("\0", note.message)), []).append(note)
    few = [note for kind in kinds.values() if len(kind) <= _MOST_TOLD for note in kind]
    return sorted(few) + [_counted(*kind) for kind in kinds.values() if len(kind) > _MOST_TOLD]


def _counted(first: Problem, *others: Problem) -> Problem:
    more = f"And {len(others):,} more like it: `playaid check --notes` lists them."
    return replace(first, message=f"{first.message} {more}")


def as_note(note: Problem) -> str:
    return f"{note.file}:{note.line}: Note: {note.message}"


def tell(note: Problem) -> None:
    """Notes bypass logging, where a quiet build would hide them and a strict one fail on them."""
    print(as_note(note), file=sys.stderr)


class Unreadable(Exception):
    """A file that cannot be read any further."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line
        self.message = message
