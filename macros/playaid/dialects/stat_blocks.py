"""Draws a page's stat blocks in the place of their fences, in any dialect or none."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from playaid.dialects.drawn_text import in_place, one_line
from playaid.dialects.gaps import close_gaps
from playaid.dialects.outline import ITEM
from playaid.dialects.stat_layout import HEADING, NAME, bare, stat_lines, with_action_signs
from playaid.page_reading.notes import Note, mapping
from playaid.page_reading.stat_fences import Fenced, StatFence, fenced, in_stat_blocks, margin_under
from playaid.page_reading.text import BREAK, JOIN, folded

_OPENING, _CLOSING = '<div class="pa-stat-block" markdown="block">', "</div>"
_BASES = ("extends", "monster", "creature")
"""The keys that name the blocks on which one builds. The later has the last word."""
_MOST_BASES = 50
_UNKNOWN = (
    "No published note has a stat block called '{}', so readers do not get its values. If it is "
    "in the plugin's own bestiary, write them out here."
)
_EMPTY = "This stat block has no values, so readers do not see it."


@dataclass
class Bestiary:
    """The stat blocks of one site, of which any may build on another."""

    published: Callable[[], Iterable[Note]]
    own_fences: Collection[str] = ()
    """The kinds of fence that the site has its own way to draw."""
    lenders: set[str] = field(default_factory=set)
    """Gains the path of each page whose block another page's builds on."""

    def drawn(self, note: Note) -> str:
        """Its text. It gains a warning for what cannot be drawn."""
        values = {fence.lines.start: fence.values for fence in note.stat_fences}

        def block(found: re.Match[str], line: int) -> str:
            if not (written := fenced(found)) or written.kind in self.own_fences:
                return found[0]
            written.lead = _out_of_item(written.lead)
            if line not in values:
                return _from_markdown(written)
            own = values[line] if written.text.strip() else note.for_plugins()
            return self._from_yaml(note, line, written.lead, own)

        text = in_stat_blocks(block, note.text)
        if note.says("statblock") and not text.strip(f" \t\n{JOIN}"):  # It is all that it has.
            lines = stat_lines(self._whole(note, 1, note.for_plugins(), set()))
            return text + BREAK.join(["", "", *_boxed(lines)]) if lines else text
        return text

    def drawn_copy(self, note: Note) -> Note:
        """For a site with no dialect, where nothing else is translated."""
        copy = replace(note, warnings=[], gaps=set())
        copy.text = self.drawn(copy)
        close_gaps(copy)
        return copy

    def values(self, note: Note, fence: StatFence) -> dict[str, Any]:
        """With those of the blocks that it builds on. What is amiss is told when it is drawn."""
        return self._whole(replace(note, warnings=[]), 1, fence.values, set())

    def _from_yaml(self, note: Note, line: int, lead: str, values: dict[str, Any]) -> str:
        told = len(note.warnings)
        if lines := stat_lines(self._whole(note, line, values, set())):
            return in_place(lead, _boxed(lines))
        note.gaps.add(line)
        if len(note.warnings) == told:
            note.warn(line, _EMPTY)
        return f"{lead} "

    def _whole(self, note: Note, line: int, own: dict[str, Any], seen: set[str]) -> dict[str, Any]:
        """With what it takes from others. `actions+` adds to theirs, and `actions-` takes away."""
        whole: dict[str, Any] = {}
        own = dict(own)
        if (page := _names(own.get("note"))) and folded(page[0]) in self._by_page:
            lender = self._by_page[folded(page[0])]
            self.lenders |= {lender.path} - {note.path}
            whole |= lender.for_plugins()
            del own["note"]
        for name in (name for key in _BASES for name in _names(own.get(key))):
            if folded(name) not in self._by_name:
                note.warn(line, _UNKNOWN.format(name[:80]))
                whole.setdefault("name", name)
            elif folded(name) not in seen and len(seen) < _MOST_BASES:
                seen.add(folded(name))
                path, values = self._by_name[folded(name)]
                self.lenders |= {path} - {note.path}
                whole |= self._whole(note, line, values, seen)
        whole |= {key: it for key, it in own.items() if not key.endswith(("+", "-"))}
        for key, value in own.items():
            if key.endswith(("+", "-")):
                whole[key[:-1]] = _amended(whole.get(key[:-1]), value, adds=key.endswith("+"))
        return whole

    @cached_property
    def _by_name(self) -> dict[str, tuple[str, dict[str, Any]]]:
        """Of several with a name, one that builds on no other. Else by its note's name."""
        named: list[tuple[bool, str, tuple[str, dict[str, Any]]]] = []
        for note in self.published():
            blocks = [note.for_plugins()] if note.says("statblock") else []
            for values in blocks + [fence.values for fence in note.stat_fences]:
                own = [it for key, it in values.items() if bare(key) == "name"]
                bases = {folded(it) for key in _BASES for it in _names(values.get(key))}
                for name in map(folded, _names(own or note.word("name") or note.stem)):
                    named += [(bool(bases), name, (note.path, values))] * (name not in bases)
        named.sort(key=lambda each: each[0])
        return {name: block for _, name, block in reversed(named)}

    @cached_property
    def _by_page(self) -> dict[str, Note]:
        return {folded(note.stem): note for note in self.published()}


def _names(value: Any) -> list[str]:
    """Each may be written as a link."""
    if isinstance(value, list):
        return [name for item in value for name in _names(item)]
    if not isinstance(value, str) or not value.strip():
        return []
    link = re.fullmatch(r"\[\[([^\[\]|#]+)[^\[\]]*\]\]", value.strip())
    return [posixpath.basename(link[1]).removesuffix(".md") if link else value.strip()]


def _amended(before: Any, change: Any, adds: bool) -> Any:
    """An entry takes the place of one with its name."""
    if isinstance(before, str) and isinstance(change, str):
        return f"{before} {change}" if adds else before.replace(change, "")
    old, new = (it if isinstance(it, list) else [it or ""] for it in (before, change))
    names = {str(mapping(it).get("name", it)) for it in new}
    return [it for it in old if str(mapping(it).get("name", it)) not in names] + new * adds


def _out_of_item(lead: str) -> str:
    """Markdown reads a box inside an item only if it is indented by four, so else it follows it."""
    quotes, _, indent = lead.rpartition(">")
    if not indent.strip() and len(indent.expandtabs(4)) >= 4:
        return lead
    return f"{quotes}> " if ">" in lead else ""


def _boxed(lines: list[str]) -> list[str]:
    return [_OPENING, "", *lines, "", _CLOSING]


def _from_markdown(block: Fenced) -> str:
    """Each line keeps its place, and its end is a line break."""
    margin = margin_under(block.lead)
    title = one_line(re.sub(r"\{.*", "", block.title).strip("[] \t"))
    lines = block.text.split("\n")[:-1]
    if block.kind:
        lines = [*map(_pathfinders, lines)]
    for at, following in enumerate(lines[1:]):
        if lines[at].strip() and following.strip() and not lines[at].endswith("\n"):
            lines[at] += "  "
    opening = f"{_OPENING}\n" + f"\n{NAME.format(title)}\n" * bool(title)
    parts = (it.replace("\n", BREAK + margin) for it in (opening, *lines, f"\n{_CLOSING}\n"))
    above = f"{margin.rstrip()}{BREAK}" * (block.lead == margin)
    return above + block.lead + f"\n{margin}".join(parts)


def _pathfinders(line: str) -> str:
    """A line of PF2e Statblocks, where `#` gives the name, `##` the level and `==` a trait."""
    line = with_action_signs(line if ITEM.match(line) else line.strip())
    if heading := re.fullmatch(r"(#+) +(.*)", line):
        look = {1: NAME, 2: "<em>{}</em>"}.get(len(heading[1]), HEADING)
        return f"\n{look.format(heading[2])}\n"
    return "\n---\n" if line == "---" else re.sub(r"==([^=]+)==", r"<mark>\1</mark>", line)
