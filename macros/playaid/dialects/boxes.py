"""The box that Playaid draws for another tool's block of some class."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

STAT_BLOCK = "pa-stat-block"
DEEPEST = 3
"""A box within so many others is plain text, since neither a phone nor a column has room."""
TITLED = {
    **{kind: kind for kind in ("note", "tip", "info", "warning", "danger", "example", "question")},
    "important": "info",
    "caution": "warning",
    "hint": "tip",
    "success": "success",
}
"""The kinds whose name is their title unless they have another, and the look of each."""
_LOOKS = {
    r"monster(?:box)?|stat-?block": STAT_BLOCK,
    r"descriptive|read-?aloud|boxed-?text": "admonition read-aloud",
    r"sidebar|aside|\w*-?box": "admonition sidebar",
    r"spelllist": "pa-columns",
}


@dataclass(frozen=True)
class Box:
    tag: str = "div"
    classes: str = ""
    id: str = ""

    @property
    def opening(self) -> str:
        pairs = {"class": self.classes.strip(), "id": self.id}.items()
        attributes = "".join(f' {key}="{value}"' for key, value in pairs if value)
        return f"<{self.tag}{attributes} markdown>"

    @property
    def closing(self) -> str:
        return f"</{self.tag}>"


def box_for(classes: Iterable[str]) -> Box | None:
    for name in map(str.lower, classes):
        if name in TITLED:
            return Box(classes=f"admonition {TITLED[name]}")
        if name in ("quote", "epigraph"):
            return Box("blockquote")
        for names, look in _LOOKS.items():
            if re.fullmatch(names, name):
                return Box(classes=look)
    return None
