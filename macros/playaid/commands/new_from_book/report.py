"""Tells how a copied book has fared."""

from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

import click

from playaid.commands.building import checked
from playaid.commands.new_from_book.draft_game import write_draft
from playaid.commands.new_from_book.original import Original
from playaid.mkdocs_adapter.privacy import summary
from playaid.page_reading.pages import FRAME, UNMARKED
from playaid.problems import folded
from playaid.roll_tables.listing import listing_of_build


def report(book: Original, site: Path) -> None:
    """The site is built as `check` would, so that what is told is what readers will get."""
    with chdir(site), listing_of_build() as listing:
        made, problems = checked()
    translated = made.edition.translated.pages if made and made.edition.translated else {}
    pages = (
        [page for path, page in made.edition.pages.items() if path in translated] if made else []
    )
    notes, kept = (made.notes(), made.privacy.kept_back()) if made else ([], [])
    html = "".join(page.html for page in pages)
    counts = (
        _count(len(pages), "page", "pages"),
        _count(len(listing.tables), "roll table", "roll tables"),
        _count(html.count("<playaid-dice "), "dice roll in the text", "dice rolls in the text"),
    )
    click.echo(f"Read it with `dialect: {book.dialect}`, and found {', '.join(counts)}.\n")
    if language := book.guessed_language:
        click.echo(f"By its words, it has `language: {language}`. If not, mend mkdocs.yml.\n")
    pages_kept = (it for it in kept if it.kind == "page")
    lists: dict[str, Sequence[object]] = {
        "Left behind in the original:": book.left_behind,
        "Not published:": [it for it in pages_kept if it.reason not in (UNMARKED, FRAME)],
        "Not carried over, or broken already. The site builds all the same:": folded(notes),
        "To mend before the site can be built:": problems,
    }
    for heading, items in lists.items():
        if items:
            click.echo("\n  ".join([heading, *map(str, items)]) + "\n")
    click.echo(f"{summary(kept)}\n")
    if kept:
        click.echo(
            "Comments and unpublished notes stay out of the site, but they are in docs/.\n"
            "Anyone can read them there if you push this folder to a public repository.\n"
        )
    if made and (game := made.edition.site.games.get("book")):
        for line in write_draft(made.privacy.reader, game):
            click.echo(line)


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
