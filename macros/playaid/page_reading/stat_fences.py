"""Finds a page's stat blocks: fences of YAML or of Markdown, and `:::statblock` … `:::`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import dedent
from typing import Any

from playaid.page_reading.comments import Comments
from playaid.page_reading.plugin_yaml import yaml_mapping
from playaid.page_reading.text import Change, in_code, in_prose, real_lines
from playaid.problems import Problem, Unreadable

YAML_FENCE = "statblock"
MARKDOWN_FENCES = ("pf2e-stats", "sf2e-stats")
_COLONS = (
    r"^(?P<margin>[ \t>]*+):{3,}+[ \t]*+(?i:statblock)\b(?P<title>[^\n]*)\n"
    r"(?P<inside>(?:(?![ \t>]*+:::)[^\n]*\n)*+)[ \t>]*+:{3,}+[ \t]*$"
)
_NAMED = re.compile(r"""^(?:name|monster|creature):|^\{\s*"name":""", re.M)
_KEY = re.compile(r"""^(?=["']?\w)""", re.M)
_NOT_YAML = (
    "This part of a stat block is not YAML, so it is left out. Check its indents, and put quotes "
    "round words that begin with a sign or hold a colon."
)


@dataclass
class StatFence:
    """A stat block that is written as YAML."""

    lines: range
    """The file's, from 1, with both fences."""
    values: dict[str, Any]
    """Every scalar is text."""
    key_lines: dict[str, int]
    """The file's line of each key of `values`."""


@dataclass
class Fenced:
    """Any stat block, as it is written."""

    kind: str
    """The fence's word, or nothing between colons."""
    lead: str
    """What stands before the opening fence: the marks of a quote or of an item."""
    title: str
    inside: str

    @property
    def text(self) -> str:
        """What is inside, without the margin. It has a line for each of the file's."""
        quotes = rf"(?m)^(?:[ \t]*+>){{0,{self.lead.count('>')}}}"
        return dedent(re.sub(quotes, "", _refilled(self.inside, "")))

    @property
    def is_yaml(self) -> bool:
        return self.kind == YAML_FENCE if self.kind else bool(_NAMED.search(self.text))


def margin_under(lead: str) -> str:
    """What begins the further lines of the quote or the item that `lead` opens."""
    return re.sub(r"[^\t>]", " ", lead)


def fenced(found: re.Match[str]) -> Fenced | None:
    """The stat block, if that is what `in_stat_blocks` has found."""
    if found.groupdict().get("inside") is not None:
        return Fenced("", found["margin"], found["title"].strip(), found["inside"])
    kind = (found["info"] or "").strip().lower()
    is_ours = kind in (YAML_FENCE, *MARKDOWN_FENCES)
    return Fenced(kind, found["lead"], "", found["listing"]) if is_ours else None


def in_stat_blocks(change: Change, text: str) -> str:
    """`change` is given other code too, which `fenced` tells apart."""
    if re.search(rf"(?i)(?:```|~~~) *(?:{'|'.join((YAML_FENCE, *MARKDOWN_FENCES))})", text):
        text = in_code(change, text)
    return in_prose(_COLONS, change, text) if ":::" in text else text


def read_stat_fences(text: str, comments: Comments) -> tuple[str, list[StatFence]]:
    """The text without the comments in its stat blocks, and those of them that are YAML."""
    fences: list[StatFence] = []

    def read(found: re.Match[str], line: int) -> str:
        if not (block := fenced(found)):
            return found[0]
        if block.kind:  # Colons shield no comment.
            inside = comments.removed_below(line, block.inside)
            block.inside = _refilled(inside, margin_under(block.lead))
        if block.is_yaml:
            fence = StatFence(range(line, line + found[0].count("\n") + 1), {}, {})
            faults = _fill(fence, block.text)
            comments.warnings += (Problem(comments.file, at, _NOT_YAML) for at in faults)
            fences.append(fence)
        opening, *_, closing = found[0].split("\n")
        return f"{opening}\n{block.inside}{closing}"

    text = in_stat_blocks(read, text)
    return text, sorted(fences, key=lambda fence: fence.lines.start)


def _refilled(text: str, blank: str) -> str:
    """With `blank` for each line that went with a comment."""
    lines = dict(real_lines(text.split("\n")))
    return "".join(f"{lines.get(at + 1, blank)}\n" for at in range(text.count("\n")))


def _fill(fence: StatFence, text: str) -> Iterator[int]:
    """Gives the line of each fault. A slip under one key does not cost the others."""
    first = fence.lines.start + 1
    if _fault(fence, text, first) is not None:
        for part in _KEY.split(text):
            if (line := _fault(fence, part, first)) is not None:
                yield line
            first += part.count("\n")


def _fault(fence: StatFence, text: str, first: int) -> int | None:
    """Adds the keys of that YAML to the fence, or gives the line at which it cannot be read."""
    try:
        values, lines = yaml_mapping(text)
    except Unreadable as error:
        return first + min(error.line, text.rstrip().count("\n"))
    fence.values |= values
    fence.key_lines |= {key: first + line for key, line in lines.items()}
    return None
