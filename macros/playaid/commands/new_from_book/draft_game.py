"""Writes a game for a book's bestiaries and lists of gear, which its author may switch on."""

from collections.abc import Iterator
from typing import Any

import yaml

from playaid.data.book_sources.book_pages import BookPages
from playaid.data.book_sources.suggestions import Suggestion, suggestions
from playaid.page_reading.pages import PageReader
from playaid_engine.game.model import Game

DRAFT = "site_data/book/_game.yml"
_HEAD = """\
# Rename this file to game.yml, and readers can put these on their table or sheet.
# Delete any source that is not wanted. `playaid check` says what each of them gives.
"""
_CALLED = {"creature": "creatures", "item": "pieces of gear"}


def write_draft(reader: PageReader, book: Game) -> Iterator[str]:
    """Gives the lines that tell of it, if the book has any such list."""
    if not (found := [*suggestions(BookPages(reader))]):
        return
    kinds: dict[str, Any] = {}
    for it in found:
        kind = kinds.setdefault(it.kind, {"fields": {}, "source": []})
        kind["source"].append(it.source)
        for key, field in it.fields.items():
            if kind["fields"].setdefault(key, field)["type"] != field["type"]:
                kind["fields"][key] = _for_both(kind["fields"][key], field)
    sheet: dict[str, Any] = {"name": {}, "notes": {"type": "note"}}
    sheet |= {"gear": {"type": "list", "of": "item"}} if "item" in kinds else {}
    about = {key: it for key in ("name", "tagline", "credit") if (it := getattr(book, key))}
    about |= {"book": {"columns": book.book.columns}} if book.book.columns > 1 else {}
    game = about | {"sheet": sheet, "kinds": kinds}
    written = yaml.safe_dump(
        game, sort_keys=False, allow_unicode=True, default_flow_style=None, width=200
    )
    (file := reader.root / DRAFT).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(_HEAD + written, "utf-8")
    yield "These could be played with, as they stand in the book:"
    yield from map(_told, found)
    yield f"Each has its `source` in {DRAFT}. To switch them on, rename that to game.yml.\n"


def _for_both(one: dict[str, str], other: dict[str, str]) -> dict[str, str]:
    """Each type takes what the next does: text takes anything, and dice take a number."""
    order = ("text", "track", "dice", "number")
    return min(one, other, key=lambda it: order.index(it["type"]))


def _told(it: Suggestion) -> str:
    return f"  {next(iter(it.source.values()))}: about {len(it.names):,} {_CALLED[it.kind]}"
