"""`tables`: lists the roll tables in Markdown and CSV files."""

import dataclasses
import json
import os
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import chdir
from functools import cache
from pathlib import Path
from typing import Any

import click

from playaid.commands.building import checked
from playaid.data.files.mkdocs_settings import docs_folder, site_language
from playaid.data.game_tables.lone_files import SHEET_SUFFIXES, list_tables
from playaid.data.loader import load_site
from playaid.languages import spelling_of
from playaid.page_reading.notes import PAGE_SUFFIXES
from playaid.page_reading.pages import is_page
from playaid.problems import Problem, tell
from playaid.roll_tables.card_keys import deckbox
from playaid.roll_tables.listing import Listed, TableListing, listing_of_build
from playaid_engine.dice.spelling import spelt

_SUFFIXES = (*PAGE_SUFFIXES, *SHEET_SUFFIXES)
_IF_ANY = ("dice", "deck", "modifier", "by_column")
_NOT_BUILT = "Some pages are read on their own, since the build stops. `playaid check` says why."


@click.command()
@click.argument(
    "files", nargs=-1, required=True, metavar="FILE…", type=click.Path(exists=True, path_type=Path)
)
@click.option("--json", "as_json", is_flag=True, help="Print every row, as JSON.")
def tables(files: tuple[Path, ...], as_json: bool) -> None:
    """List the roll tables in Markdown or CSV files or folders, and the near misses."""
    notes: list[Problem] = []
    listing, by_site = TableListing(), defaultdict[Path | None, list[Path]](list)
    for path in _expanded(files):
        by_site[_site_of(path)].append(path)
    for root, paths in by_site.items():
        left = _list_built(root, paths, files, listing, notes) if root else paths
        _list_unbuilt(root, left, listing, notes)
    found, problems, misses = listing.tables, sorted(listing.problems), sorted(listing.misses)
    if as_json:
        told = {"problems": problems, "near_misses": misses}
        described = {key: list(map(dataclasses.asdict, each)) for key, each in told.items()}
        click.echo(json.dumps({"tables": list(map(_described, found)), **described}))
    else:
        for file, line, table in found:
            by = (" or ".join(table.dice) or table.die) + table.modifier or table.deck
            by += " for each column" * table.by_column
            click.echo(f"{file}:{line}: {table.name} ({by}, {_count(table.rows, 'row')})")
        for miss in misses:
            click.echo(f"{miss.file}:{miss.line}: Near miss. {miss.message}")
        near = f"{len(misses):,} near miss{'es' * (len(misses) > 1)}, " if misses else ""
        click.echo(f"{_count(found, 'roll table')}, {near}{_count(problems, 'problem')}.")
    for note in sorted(set(notes)):
        tell(note)
    for problem in problems:
        click.echo(problem, err=True)
    if problems:
        raise SystemExit(1)


def _site_of(path: Path) -> Path | None:
    return next(filter(_is_site, _whole(path).parents), None)


def _is_site(folder: Path) -> bool:
    return any((folder / name).is_file() for name in ("mkdocs.yml", "mkdocs.yaml"))


def _whole(path: Path) -> Path:
    return path.parent.resolve() / path.name


def _list_built(
    root: Path,
    paths: list[Path],
    named: Collection[Path],
    listing: TableListing,
    notes: list[Problem],
) -> list[Path]:
    """A site's pages are listed by its own build. What is no page of it is given back."""
    docs = docs_folder(root).resolve()
    pages = {
        Path(os.path.relpath(_whole(path), root)).as_posix(): path
        for path in paths
        if is_page(path.name) and _whole(path).is_relative_to(docs)
    }
    if not pages:
        return paths
    with chdir(root), listing_of_build() as built:
        made, problems = checked()
    kept_back = made.privacy.kept_back() if made else []
    listing.take(built, {file: path.as_posix() for file, path in pages.items()})
    reasons = {it.file: it.reason for it in kept_back if it.kind == "page"}
    for file, path in pages.items():
        if file in reasons and path in named:
            notes.append(Problem(path.as_posix(), 1, f"This page is left out. {reasons[file]}"))
    unread = pages.keys() - built.files - reasons.keys() if problems else set()
    notes += (Problem(pages[file].as_posix(), 1, _NOT_BUILT) for file in sorted(unread)[:1])
    done = {path for file, path in pages.items() if file not in unread}
    return [path for path in paths if path not in done]


def _list_unbuilt(
    root: Path | None, paths: list[Path], listing: TableListing, notes: list[Problem]
) -> None:
    """A file in a game's folder is read with that game's language, spellings and decks."""
    language = site_language(root or Path())
    games = cache(lambda root: load_site(root, tries=False).games)
    for path in paths:
        inside = _whole(path).relative_to(root).parts if root else ()
        game = games(root).get(Path(inside[1]).stem) if inside[:1] == ("site_data",) else None
        with spelt(spelling_of(language, game)):
            list_tables(path, listing, notes, deckbox(game.decks if game else {}))


def _expanded(paths: tuple[Path, ...]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            inside = sorted(path.rglob("*"))
            yield from (p for p in inside if p.suffix.lower() in _SUFFIXES and p.is_file())
        else:
            yield path


def _described(listed: Listed) -> dict[str, Any]:
    file, line, table = listed
    rows = [
        {"min": row.min, "max": row.max, "text": " | ".join(filter(None, row.cells))}
        for row in table.rows
    ]
    for row, key in zip(rows, table.keys, strict=False):
        row["cards"] = key
    about = {"name": table.name, "die": table.die, "columns": table.columns}
    about |= {key: it for key in _IF_ANY if (it := getattr(table, key))}
    return {"file": file, "line": line, **about, "rows": rows}


def _count(things: list[Any], noun: str) -> str:
    return f"{len(things):,} {noun}{'' if len(things) == 1 else 's'}"
