"""Problems: what is wrong with an author's files. They are collected, so one run reports all."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass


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


def tell(note: Problem) -> None:
    """Notes bypass logging, where a quiet build would hide them and a strict one fail on them."""
    print(f"{note.file}:{note.line}: Note: {note.message}", file=sys.stderr)


class Unreadable(Exception):
    """A file that cannot be read any further."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line
        self.message = message
