"""`schema`: the data format, for editors."""

import json
from functools import cache

import click

from playaid.data.schema import KINDS, json_schema


@click.command()
@click.argument("kind", type=click.Choice(KINDS), default="game")
def schema(kind: str) -> None:
    """Print the JSON Schema of a kind of data file."""
    click.echo(schema_text(kind))


@cache
def schema_text(kind: str) -> str:
    return json.dumps(json_schema(kind), indent=2, ensure_ascii=False)
