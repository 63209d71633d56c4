"""The settings between dashes at the top of a Markdown file."""

import re
from dataclasses import dataclass, field

from playaid.data.files.nodes import Node
from playaid.data.files.yaml_and_json import read
from playaid.problems import Problem, Unreadable

_BLOCK = re.compile(r"(---[ \t]*\n.*?\n)(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_BEGINS_WITH_A_KEY = re.compile(r".*\n[\w-]+:")


@dataclass
class FrontMatter:
    body: str
    """The rest of the file."""
    settings: dict[str, Node] = field(default_factory=dict)
    slip: Problem | None = None
    """Why a block that looks like settings was taken for text."""
    warnings: list[Problem] = field(default_factory=list)
    """What YAML would misread in silence. It matters where the settings are a game's data."""
    notes: list[Problem] = field(default_factory=list)
    """What it may have misread."""


def front_matter(source: str, file: str) -> FrontMatter:
    """As in MkDocs, a block that is not a YAML mapping is part of the text."""
    if block := _BLOCK.match(source):
        warnings: list[Problem] = []
        notes: list[Problem] = []
        try:
            if isinstance(settings := read(block[1], file, warnings, notes).value, dict):
                return FrontMatter(source[block.end() :], settings, warnings=warnings, notes=notes)
        except Unreadable as error:
            if _BEGINS_WITH_A_KEY.match(source):
                return FrontMatter(source, slip=Problem(file, error.line, error.message))
    return FrontMatter(source)
