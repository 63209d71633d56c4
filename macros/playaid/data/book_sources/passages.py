"""A `text` that is a passage of the book: `text: {page: moves.md#Face danger}`."""

from functools import partial

from playaid.data.book_sources.book_pages import BookPages
from playaid.data.book_sources.prose import as_text, read_prose
from playaid.data.files.nodes import Node
from playaid.problems import Problem
from playaid_engine import limits, rich_text
from playaid_engine.errors import Refusal

_BY_ID = ("tables", "entries")
"""Under these, `text` is an id like any other, and `page` means something else."""


def fill_in_passages(node: Node, book: BookPages, problems: list[Problem], key: str = "") -> None:
    """Puts each passage's words in the place of its name, anywhere under `node`."""
    below = (
        [("", it) for it in node.value] if isinstance(node.value, list) else node.entries.items()
    )
    for name, each in below:
        named = each.entries.get("page") if len(each.entries) == 1 else None
        if name.casefold() == "text" and key not in _BY_ID and named:
            try:
                each.value = _passage(book, str(named.plain()))
            except Refusal as refusal:
                problems.append(named.problem(str(refusal).strip()))
                each.value = ""
        elif not isinstance(each.value, str):
            fill_in_passages(each, book, problems, name.casefold())


def _passage(book: BookPages, written: str) -> str:
    page, section = book.section(written)
    text = as_text(read_prose(page.body(section), partial(book.link, page=page.note.path)))
    if not text:
        raise Refusal(f"There are no words under '{written[:80]}'. Name another heading.")
    if len(text) > (most := limits.TEXT_LENGTH):
        raise Refusal(f"A text may have {most:,} characters. Name a heading with less under it.")
    book.passages.add((page.note.file, rich_text.plain(text)))
    return text
