"""A brew's `{{blocks}}`, `{{spans}}` and legacy `<div>`s, as boxes or as their mere words."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from playaid.dialects.boxes import DEEPEST, Box, box_for
from playaid.dialects.leftovers import left_out
from playaid.dialects.numbered_lines import Lines, joined, rewritten
from playaid.dialects.raw_html import attributes_of
from playaid.page_reading.hidden_parts import NOT_DISPLAYED
from playaid.page_reading.notes import Note
from playaid.page_reading.text import in_prose

PAGE_BREAK = r"^[ \t]*+\\page(?:break(?:Num)?)?(?:[ \t]*+\{[^{}\n]*\})?[ \t]*+$"
TAGS = r"""(?:"[^"\n{}]*+"|[^"{}\s])*+"""
"""Classes, an id and styles, with a space only within quotes."""
_MACRO = r"\{\{[ \t]*+(?:NAMES)(?:[(\[]|\.\w)(?:(?!\{\{|\n\n)(?s:.))*?\}\}+"
_TOKEN = (
    rf"(?P<page>{PAGE_BREAK})|(?<!\\)(?P<macro>{_MACRO})"
    rf"|(?P<opens>^[ \t]*+)?(?:(?<!\\)\{{\{{(?P<tags>{TAGS})|<div\b(?P<attributes>[^<>]*+)>)[ \t]*+"
    r"|(?P<closes>(?<!\\)\}\}|</div>)(?P<ends>[ \t]*+$)?"
    r"|^(?P<marks>#{1,6})[ \t]++(?P<heading>[^\n{}<]*+$)?"
)
_FURNITURE = re.compile(r"pageNumber|footnote|toc|watermark")
_COVERS = {"frontCover", "insideCover", "partCover"}
_HIDDEN = re.compile(rf"{NOT_DISPLAYED}|^\s*<div(?:\s[^<>]*)?\shidden[\s=>]")
_FROM, _TO = "\ufdd6", "\ufdd7"
"""What is left out stands between these."""


@dataclass
class _Block:
    opening: re.Match[str]
    line: int
    classes: list[str] = field(init=False)
    id: str = field(init=False)
    closing: re.Match[str] | None = None
    """Its own end, or the end of its page."""
    has_title: bool = False
    """Of a chapter, which must stand outside any box."""

    def __post_init__(self) -> None:
        html = attributes_of(self.written)
        tags = re.split("[,;]", self.opening["tags"] or "")
        self.classes = html.get("class", "").split() or tags
        ids = [html.get("id", ""), *(tag[1:] for tag in tags if tag.startswith("#"))]
        self.id = next((it for it in ids if re.fullmatch(r"[\w-]+", it)), "")

    @property
    def written(self) -> str:
        return self.opening[0]

    @property
    def is_div(self) -> bool:
        return self.opening["tags"] is None

    @property
    def is_closed(self) -> bool:
        return bool(self.closing and self.closing["closes"])

    @property
    def stands_alone(self) -> bool:
        """Or else it is a span within a line."""
        if self.opening["opens"] is None:
            return False
        end, text = self.closing, self.opening.string
        if not (end and end["closes"]) or end["ends"] is not None:
            return True
        return text.find("\n", self.opening.end(), end.start()) >= 0


def with_boxes(note: Note, lines: Lines, macros: Collection[str]) -> Lines:
    token = _TOKEN.replace("NAMES", "|".join(macros) or "(?!)")
    reader = _Reader(note, lines)
    in_prose(token, reader.read, joined(lines))
    new = reader.replacements()
    lines = rewritten(token, lambda found, _: new.get(found.start(), found[0]), lines)
    lines += ((lines[-1][0], it) for it in reader.at_end.split("\n") if reader.at_end)
    return rewritten(f"{_FROM}[^{_TO}]*+{_TO}", lambda *_: "", lines)


class _Reader:
    """Pairs the braces, and says what takes the place of each."""

    def __init__(self, note: Note, lines: Lines) -> None:
        self._note, self._lines = note, lines
        self._blocks: list[_Block] = []
        self._open: list[_Block] = []
        self._new: dict[int, str] = {}
        self._on_cover = False
        self._linked = set(re.findall(r"#([\w-]+)\)", note.text))
        self.at_end = ""

    def read(self, found: re.Match[str], at: int) -> str:
        if found["page"]:
            self._on_cover = False
            while self._open:
                self._open.pop().closing = found
        elif found["closes"]:
            self._close(found)
        elif found["marks"]:
            self._heading(found)
        elif not found["macro"]:
            block = _Block(found, self._lines[at - 1][0])
            self._on_cover |= not _COVERS.isdisjoint(block.classes)
            if self._on_cover and "footnote" in block.classes:  # There it is the blurb.
                block.classes = []
            self._blocks.append(block)
            self._open.append(block)
        return found[0]

    def _close(self, found: re.Match[str]) -> None:
        is_div = found["closes"] == "</div>"
        if self._open and (self._open[-1].is_div == is_div or found["ends"] is not None):
            self._open.pop().closing = found
        else:
            self._new[found.start()] = ""

    def _heading(self, found: re.Match[str]) -> None:
        if found["marks"] == "#":
            for block in self._open[:DEEPEST]:
                block.has_title = True
        elif self._on_cover and (words := (found["heading"] or "").strip(" *_")):
            self._new[found.start()] = f"\n*{words}*\n"

    def replacements(self) -> dict[int, str]:
        """By where each token starts."""
        gone_until = 0
        box_ends: list[int] = []
        for block in self._blocks:
            start, closing = block.opening.start(), block.closing
            end = closing.start() if closing else len(block.opening.string)
            while box_ends and box_ends[-1] < start:
                box_ends.pop()
            if start < gone_until:
                continue
            if self._is_left_out(block):
                before, after, gone_until = _FROM, _TO, end
            elif box := _box(block, len(box_ends)):
                before, after = f"\n{box.opening}\n\n", f"\n\n{box.closing}\n"
                box_ends.append(end)
            else:
                before, after = _plain(block)
            if block.id in self._linked and before != _FROM and not block.has_title:
                before += f'<span id="{block.id}"></span>' + "\n\n" * block.stands_alone
            self._new[start] = before
            if closing is None:
                self.at_end = after + self.at_end
            elif closing["page"]:
                self._new[end] = f"{after}\n{self._new.get(end, closing[0])}"
            else:
                self._new[end] = after
        return self._new

    def _is_left_out(self, block: _Block) -> bool:
        if _HIDDEN.search(block.written):
            if not block.is_closed:
                self._note.warn(block.line, "This hidden block has no end, so it takes its page.")
            return True
        if not block.is_closed:
            return False
        if "index" in block.classes:
            left_out(self._note, block.line, "This index by page numbers")
            return True
        return any(map(_FURNITURE.fullmatch, block.classes))


def _box(block: _Block, depth: int) -> Box | None:
    is_empty = block.closing and block.closing.start() == block.opening.end()
    if not block.stands_alone or block.has_title or depth >= DEEPEST or is_empty:
        return None
    box = box_for("sidebar" if name == "note" else name for name in block.classes)
    if "wide" in block.classes and not depth:
        box = box or Box()
        return replace(box, classes=f"{box.classes} wide")
    return box


def _plain(block: _Block) -> tuple[str, str]:
    """What stands before and after its words."""
    dash = "— " * ("attribution" in block.classes)
    if block.stands_alone:
        return f"\n\n{dash}", "\n\n"
    if block.is_div:
        return " ", " "
    # Spans that touch, as in a line of contents, are kept apart by their styles.
    touches = block.opening.string.endswith("}}", 0, block.opening.start())
    return (block.opening["opens"] or "") + " " * (touches or "width:" in block.written) + dash, ""
