"""Tables for games that are written out in a test, with no Python of their own."""

from dataclasses import asdict
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

from tests.support.game_files import load, told
from tests.support.table import Table


@cache
def _loaded(text):
    with TemporaryDirectory() as folder:
        return load(Path(folder), {"game.yml": dedent(text)})


def problems(text):
    return told(_loaded(text))


def written(text):
    assert problems(text) == []
    return _loaded(text).games["g"]


def table_of(text, *pregens):
    return Table(asdict(written(text)), *pregens)


def control(table, who, key):
    """A field as it is drawn on a panel or, for a character, on its sheet."""
    panel = table.panel(who)
    shown = table.sheet(who)["fields"] if panel["kind"] == "character" else panel["tracked"]
    return next(field for field in shown if field["key"] == key)


def track(table, who, key):
    field = control(table, who, key)
    return field["value"], field["max"]


def carried(table, who, key):
    return {thing["title"]: thing for thing in control(table, who, key)["things"]}


def odds(table, move, who="", /, **draft):
    preview = table.form(move, who, **draft)["preview"]
    return {chance["label"]: chance["share"] for chance in preview["odds"]}
