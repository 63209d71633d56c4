"""A data file's values, each of which knows where it was written."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from playaid.problems import Problem, SourceLines


@dataclass(slots=True)
class Node:
    file: str
    line: int
    """For a mapping's entry, the line of its key."""
    value: "str | list[Node] | dict[str, Node] | None"
    """Every scalar is text: only the model knows whether `No` is a word or a switch."""
    wrapped: dict[int, str] = field(default_factory=dict, compare=False)
    """The lines, by number, of a text without quotes that takes several."""

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, message)

    @property
    def entries(self) -> "dict[str, Node]":
        """Empty unless it is a mapping."""
        return self.value if isinstance(self.value, dict) else {}

    def below(self, key: str) -> "Node":
        """A mapping's entry, which is made an empty mapping if it was not written."""
        return self.entries.setdefault(key, Node(self.file, self.line, {}))

    def plain(self) -> Any:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        return self.value

    def nearest(self, path: Iterable[str | int]) -> "Node":
        """The node at `path` or, where that was not written, its nearest parent."""
        node = self
        for step in path:
            match node.value, step:
                case dict(entries), str(key) if key in entries:
                    node = entries[key]
                case list(items), int(index) if 0 <= index < len(items):
                    node = items[index]
                case _:
                    break
        return node

    def lines(self) -> SourceLines:
        found: dict[tuple[str | int, ...], tuple[str, int]] = {(): (self.file, self.line)}
        parts = enumerate(self.value) if isinstance(self.value, list) else self.entries.items()
        for step, part in parts:
            found |= {(step, *place): line for place, line in part.lines().of.items()}
        return SourceLines(found)

    def not_text(self) -> Problem:
        """The problem with a list or a mapping that stands where text should."""
        match self.plain():
            case [[str(call)]]:
                mend = f'YAML reads [[{call}]] as a list. Put it in quotes: "[[{call}]]"'
            case list():
                mend = "YAML reads this as a list. If it is text, put it in quotes."
            case _:
                mend = "YAML reads a colon or braces as a mapping. If it is text, put it in quotes."
        return self.problem(f"Text is expected here. {mend}")
