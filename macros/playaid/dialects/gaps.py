"""Closes the gap that something left out of a page leaves: the heading or box that held only it."""

import re
from dataclasses import dataclass, field

from playaid.page_reading.notes import Note
from playaid.page_reading.text import JOIN, unfenced

_QUOTES = re.compile(r"(?:[ \t]*+>)*+")
_HEADING = re.compile(r"(#{1,6})(?:\s|$)")
_UNDERLINE = re.compile(r"=+|-{2,}")
_WRAPPERS = "div|details|center|section|aside|figure|blockquote"
_OPENING = re.compile(rf"<(?:{_WRAPPERS})\b[^<>]*>(?:\s*<summary\b.*</summary>)?", re.I)
_CLOSING = re.compile(rf"</(?:{_WRAPPERS})>", re.I)
_BOX_BY_INDENT = re.compile(r"(?:!!!|\?\?\?\+?|===) ")
_NO_CONTENT = re.compile(r"\[![^\]]*\].*|<summary\b.*</summary>|[-*_ ]*|\^[\w-]+|\{:[^{}]*\}")
"""A box's title, a rule, or a name for what stands above."""
_HUSK = re.compile(r"(?:#{1,6}|[-+*]|[0-9]+[.)])?[\s*_=~]*")
"""What is left of a heading or an item whose words are gone."""


@dataclass
class _Part:
    """The page, or a section, a quote or an element in it."""

    start: int
    depth: int = 0
    """In how many quotes its lines are."""
    level: int = 0
    """A heading's."""
    indent: int | None = None
    """That of a box whose lines are indented further."""
    is_element: bool = False
    has_gap: bool = False
    has_content: bool = False


@dataclass
class _Closer:
    lines: list[str]
    parts: list[_Part] = field(default_factory=lambda: [_Part(0)])
    has_title: bool = False

    def read(self, at: int, is_code: bool, is_gap: bool) -> None:
        if self.lines[at] != JOIN:
            depth, words = _split(self.lines[at])
            if is_gap and not is_code and words and _HUSK.fullmatch(words):
                self.lines[at], words = JOIN, ""
            self._enter(at, depth, words)
            if is_code:
                self.parts[-1].has_content = True
            elif words:
                self._take(at, depth, words)
        self.parts[-1].has_gap |= is_gap

    def close(self, end: int) -> None:
        part = self.parts.pop()
        outer = self.parts[-1]
        if part.has_gap and not part.has_content:
            self.lines[part.start : end] = [">" * outer.depth] * (end - part.start)
            outer.has_gap = True
        else:
            outer.has_content = True

    def _enter(self, at: int, depth: int, words: str) -> None:
        """Ends the quotes and boxes that this line is not in, and begins those that it is in."""
        line = self.lines[at]
        if line.startswith(JOIN):
            return
        runs_on = at and words and _split(self.lines[at - 1])[1] and not _HEADING.match(words)
        while self.parts[-1].depth > depth:
            self.parts[-1].has_content |= bool(runs_on) and not _NO_CONTENT.fullmatch(words)
            self.close(at)
        indent = len(line) - len(line.lstrip())
        while words and (own := self.parts[-1].indent) is not None and indent <= own:
            self.close(at)
        self.parts += (_Part(at, it + 1) for it in range(self.parts[-1].depth, depth))

    def _take(self, at: int, depth: int, words: str) -> None:
        if level := self._level(at, words):
            while self.parts[-1].level >= level:
                self.close(at)
            is_title = level == 1 and len(self.parts) == 1 and not self.has_title
            self.parts += [] if is_title else [_Part(at, depth, level)]
            self.has_title = True
        elif _OPENING.fullmatch(words):
            self.parts.append(_Part(at, depth, is_element=True))
        elif _CLOSING.fullmatch(words) and any(it.is_element for it in self.parts[-7:]):
            while not self.parts[-1].is_element:
                self.close(at)
            self.close(at + 1)
        elif _BOX_BY_INDENT.match(words) and not depth:
            self.parts.append(_Part(at, indent=self.lines[at].index(words[0])))
        elif not (_NO_CONTENT.fullmatch(words) or _UNDERLINE.fullmatch(words)):
            self.parts[-1].has_content = True

    def _level(self, at: int, words: str) -> int:
        if heading := _HEADING.match(words):
            return len(heading[1])
        below = "".join(self.lines[at + 1 : at + 2]).strip()
        is_alone = not at or self.lines[at - 1].strip() in ("", JOIN)
        is_underlined = is_alone and words[0].isalnum() and _UNDERLINE.fullmatch(below)
        return (1 if below[0] == "=" else 2) if is_underlined else 0


def close_gaps(note: Note) -> None:
    if note.gaps:
        note.text = "\n".join(_read(note.text, note.gaps).lines)


def is_emptied(note: Note, lines: list[str]) -> bool:
    """Whether what was left out of the note was all that those lines had under their title."""
    if not note.gaps:
        return False
    body = lines[lines.index("---", 1) + 1 :] if lines[0] == "---" else lines
    return not _read("\n".join(body), set()).parts[0].has_content


def _read(text: str, gaps: set[int]) -> _Closer:
    closer = _Closer(text.split("\n"))
    for at, line in enumerate(unfenced(text)):
        closer.read(at, line == "~", at + 1 in gaps)
    while len(closer.parts) > 1:
        closer.close(len(closer.lines))
    return closer


def _split(line: str) -> tuple[int, str]:
    """In how many quotes a line is, and what follows their marks."""
    marks = next(_QUOTES.finditer(line))[0]
    return marks.count(">"), line[len(marks) :].strip()
