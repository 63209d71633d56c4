"""The nodes that the templates typeset: JSON, so an author's text is never read as Typst code."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from playaid.blocks import Data
from playaid.site import Page
from playaid_engine.rich_text import flatten
from playaid_engine.telling import Text

Node = str | Data | list[Any]
"""Text, a run of nodes, or a mapping whose `kind` templates/chapter-text.typ knows."""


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


def text_node(text: Text) -> Node:
    """For what `marked_up` or `outline` gave."""
    return text if isinstance(text, str) else node("marked-up", flatten(text), prose=text)


def indexed(name: Node) -> Data:
    """A name that the index lists, without any footnote on it."""
    parts = name if isinstance(name, list) else [name]
    own = [it for it in parts if not (isinstance(it, dict) and it["kind"] == "footnote")]
    return node("run", name, term="".join(words(own)).strip())


def words(content: Node) -> Iterator[str]:
    """The running text of some nodes."""
    if isinstance(content, str):
        yield content
    elif isinstance(content, dict):
        yield from words(content.get("body", ""))
    else:
        for each in content:
            yield from words(each)
