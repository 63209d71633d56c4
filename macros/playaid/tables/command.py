"""`playaid tables`: lists the roll tables in Markdown and CSV files."""

import dataclasses
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from playaid.problems import Problem
from playaid.tables.files import Listed, tables_in

_SUFFIXES = (".md", ".markdown", ".csv", ".tsv")


@click.command()
@click.argument(
    "files", nargs=-1, required=True, metavar="FILE…", type=click.Path(exists=True, path_type=Path)
)
@click.option("--json", "as_json", is_flag=True, help="Print every row, as JSON.")
def tables(files: tuple[Path, ...], as_json: bool) -> None:
    """List the roll tables in Markdown or CSV files, or in folders of them."""
    results = [result for path in _expanded(files) for result in tables_in(path)]
    found = [result for result in results if isinstance(result, Listed)]
    problems = [result for result in results if isinstance(result, Problem)]
    if as_json:
        described = [dataclasses.asdict(problem) for problem in problems]
        click.echo(json.dumps({"tables": list(map(_described, found)), "problems": described}))
    else:
        for file, line, table in found:
            click.echo(f"{file}:{line}: {table.name} ({table.die}, {_count(table.rows, 'row')})")
        click.echo(f"{_count(found, 'roll table')}, {_count(problems, 'problem')}.")
    for problem in problems:
        click.echo(problem, err=True)
    if problems:
        raise SystemExit(1)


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
    about = {"name": table.name, "die": table.die, "columns": table.columns}
    return {"file": file, "line": line, **about, "rows": rows}


def _count(things: list[Any], noun: str) -> str:
    return f"{len(things):,} {noun}{'' if len(things) == 1 else 's'}"
