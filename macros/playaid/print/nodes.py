"""What the templates typeset: JSON, so that an author's text is never read as Typst code."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from playaid.site import Page

Data = dict[str, Any]
Node = str | Data | list[Any]
"""Text, a run of nodes, or a mapping whose `kind` templates/prose.typ knows."""


@dataclass(frozen=True)
class Chapter:
    """A rendered page, and its place in the navigation."""

    page: Page
    title: str
    html: str
    sections: tuple[str, ...] = ()
    role: str = ""
    """What its front matter says under `print`."""


def node(kind: str, body: Node = "", **details: Any) -> Data:
    return {"kind": kind, "body": body, **details}


def words(content: Node) -> Iterator[str]:
    """The running text of some nodes."""
    if isinstance(content, str):
        yield content
    elif isinstance(content, dict):
        yield from words(content.get("body", ""))
    else:
        for each in content:
            yield from words(each)
