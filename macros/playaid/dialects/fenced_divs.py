"""`::: warning` … `:::`, as Pandoc, Quarto, Docusaurus and VitePress write a box."""

import re
from dataclasses import dataclass, field, replace
from html import escape

from markdown.extensions.attr_list import get_attrs_and_remainder

from playaid.dialects.boxes import DEEPEST, STAT_BLOCK, TITLED, Box, box_for
from playaid.dialects.numbered_lines import Lines, at_line, is_heading, outside_code
from playaid.dialects.running_text import indented_code
from playaid.page_reading.notes import Note

_FENCE = re.compile(
    r"(?P<margin>[ \t]*+):{3,}+[ \t]*+"
    r"(?:(?P<kind>[^\W\d][\w-]*+)(?![^\s\[{:]))?+(?P<title>(?(kind)[^{}]*+))"
    r"(?:\{(?P<attributes>[^{}]*+)\})?[ \t:]*+"
)
_NAME = re.compile(r"[\w-]+")


@dataclass
class _Div:
    number: int
    fence: re.Match[str]
    inside: Lines = field(default_factory=list)

    def __post_init__(self) -> None:
        pairs = get_attrs_and_remainder(self.fence["attributes"] or "")[0]
        self.settings = {key: value or "" for key, value in pairs}
        names = [self.fence["kind"] or "", *(value or "" for key, value in pairs if key == ".")]
        self.classes = [it.removeprefix("callout-") for it in names if _NAME.fullmatch(it)]

    @property
    def title(self) -> str:
        written = re.sub(r"^\[(.*)\]$", r"\1", self.fence["title"].strip(" \t:"))
        kind = self.fence["kind"] or ""
        if written and kind[0].isupper() and not box_for([kind]):
            return f"{kind} {written}"  # It is no kind, but the title's first word.
        named = self.settings.get("title") or self.settings.get("name") or ""
        return written or escape(named, quote=False)


def with_boxes(note: Note, lines: Lines) -> Lines:
    """A fence with no partner stays text, unless it names a kind of box."""
    page: Lines = []
    divs: list[_Div] = []

    def close(number: int) -> None:
        made = _drawn(divs.pop(), number, len(divs))
        (divs[-1].inside if divs else page).extend(made)

    texts = outside_code(lines)
    code = indented_code(texts)
    for at, (number, line) in enumerate(lines):
        fence = _FENCE.fullmatch(texts[at]) if ":::" in line and (divs or at not in code) else None
        if fence and (fence["kind"] or fence["attributes"] is not None) and len(divs) < 100:
            divs.append(_Div(number, fence))
        elif fence and divs:
            close(number)
        else:
            (divs[-1].inside if divs else page).append((number, line))
    while divs:
        if box_for(divs[-1].classes):
            note.warn(divs[-1].number, "This box has no end, so it takes the rest. Add `:::`.")
            close(lines[-1][0])
        else:
            div = divs.pop()
            (divs[-1].inside if divs else page).extend([(div.number, div.fence[0]), *div.inside])
    return page


def _drawn(div: _Div, end: int, depth: int) -> Lines:
    inside = [(number, line.removeprefix(div.fence["margin"])) for number, line in div.inside]
    first = next((line for _, line in inside if line.strip()), "")
    box, title = _look(div, is_heading(first))
    # A chapter's title must stand outside any box.
    if depth >= DEEPEST or (first.startswith("# ") and not box_for(div.classes)):
        return [*at_line(div.number, ["", div.title, ""]), *inside, (end, "")]
    opening = at_line(div.number, ["", box.opening, "", *title, ""])
    return [*opening, *inside, *at_line(end, ["", box.closing, ""])]


def _look(div: _Div, has_heading: bool) -> tuple[Box, list[str]]:
    """Its box, and the lines of its title."""
    title, id = div.title, "".join(_NAME.findall(div.settings.get("id", "")))
    if "details" in div.classes and title:
        return Box("details", id=id), [f'<summary markdown="span">{title}</summary>']
    other = "admonition sidebar" if title else " ".join(div.classes)
    box = replace(box_for(div.classes) or Box(classes=other), id=id)
    if not (title or has_heading):
        title = next((it.capitalize() for it in div.classes if it.lower() in TITLED), "")
    look = "pa-name" if box.classes == STAT_BLOCK else "admonition-title"
    return box, [title, f"{{: .{look} }}"] if title else []
