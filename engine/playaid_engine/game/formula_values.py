"""The values that formulas reckon with, beyond plain numbers, text and lists."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

Names = Mapping[str, Any]
Test = tuple[Callable[[Any, Any], Any], Any]
"""A comparison, and what to compare with."""


class Scope(dict[str, Any]):
    """Names whose values are worked out when first read. `work_out` raises KeyError for others."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[["Scope", str], Any], known: Names | None = None) -> None:
        if known:
            self.update(known)
        self._work_out = work_out

    def __missing__(self, name: str) -> Any:
        self[name] = value = self._work_out(self, name)
        return value

    def plus(self, known: Names) -> "Scope":
        """With more names, which hide any of its own but change nothing that it works out."""
        return _Within(known, self)


class _Within(Scope):
    __slots__ = ("_around",)

    def __init__(self, known: Names, around: Names) -> None:
        self.update(known)
        self._around = around

    def __missing__(self, name: str) -> Any:
        return self._around[name]


class Hand(tuple[int, ...]):
    """A pool's faces, with the order of its die from worst to best."""

    order: Sequence[int]

    def __new__(cls, faces: Sequence[int], order: Sequence[int]) -> "Hand":
        hand = super().__new__(cls, faces)
        hand.order = order
        return hand

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(tuple.__iter__(self))

    def standing(self, face: int) -> int:
        """A die that has exploded is beyond the order, and counts as it shows."""
        return self.order.index(face) if face in self.order else face

    def where(self, test: Test) -> tuple[int, ...]:
        compare, other = test
        return tuple(face for face in self.faces if compare(face, other))


class Whole:
    """A value with parts, which a formula reaches by a dot."""

    def part(self, name: str) -> Any:
        """Raises KeyError if it has no such part."""
        raise NotImplementedError


class Level(int, Whole):
    """A track's current value."""

    most: int

    def __new__(cls, current: int, most: int) -> "Level":
        level = super().__new__(cls, current)
        level.most = most
        return level

    def part(self, name: str) -> int:
        return {"max": self.most}[name]


class SpeltNumber(int):
    """A number that is written as some text, such as `d8`, and that also equals that text."""

    text: str

    def __new__(cls, number: int, text: str) -> "SpeltNumber":
        written = super().__new__(cls, number)
        written.text = text
        return written

    def __str__(self) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return other == self.text if isinstance(other, str) else int(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__


class Nothing(int, Whole):
    """What `pick` finds in an empty list: 0, no words and no items, with parts that are alike."""

    def __str__(self) -> str:
        return "" if not self else "1"

    def __eq__(self, other: object) -> bool:
        return other == "" or int(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = int.__hash__

    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def part(self, name: str) -> "Nothing":
        return self


NOTHING = Nothing()


class Parts(int, Whole):
    """A number with named parts: a table's row and its columns, or one roll among several."""

    parts: Names

    def __new__(cls, number: int, parts: Names) -> "Parts":
        whole = super().__new__(cls, number)
        whole.parts = parts
        return whole

    def part(self, name: str) -> Any:
        return self.parts[name]


class Quotable(str):
    """A thing's text. The text of a move that quotes it fills in the formulas that remain."""

    written: str
    names: Names

    def __new__(cls, words: str, written: str, names: Names) -> "Quotable":
        quoted = super().__new__(cls, words)
        quoted.written, quoted.names = written, names
        return quoted


def in_words(value: Any) -> str:
    return ", ".join(map(in_words, value)) if isinstance(value, tuple) else str(value)


@lru_cache(maxsize=1024)
def name_for(words: str) -> str:
    """How a formula spells the heading of a group or of a column."""
    return "_".join(re.findall(r"\w+", words.casefold()))


def layered(*layers: Names) -> Scope:
    """Each name from the first layer that has it."""

    def work_out(_scope: Scope, name: str) -> Any:
        for layer in layers[:-1]:
            try:
                return layer[name]
            except KeyError:
                continue
        return layers[-1][name]

    return Scope(work_out)


def with_it(names: Names, it: Any) -> Scope:
    return _Within({"it": it}, names)


def flat(*values: Any) -> tuple[Any, ...]:
    items: list[Any] = []
    for value in values:
        if isinstance(value, tuple):
            items.extend(value)
        else:
            items.append(value)
    return tuple(items)


def part_of(value: Any, name: str) -> Any:
    """Of a list, the same part of each item. Parts that are lists make one list together."""
    if isinstance(value, Whole):
        return value.part(name)
    if isinstance(value, tuple):
        return flat(*[part_of(item, name) for item in value])
    raise KeyError(name)
