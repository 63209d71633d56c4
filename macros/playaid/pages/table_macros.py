"""Macros that show a game's tables, lists and generators."""

from playaid.pages.lookup import entry, game_and_key
from playaid.pages.rendering import Block, macro, render
from playaid.site import Page
from playaid.tables.calls import with_calls_named
from playaid.tables.publishing import publish_table
from playaid_engine.chances import percent
from playaid_engine.model import Game, Row
from playaid_engine.tables import row_chances

_LONG = 12


@macro
def table(page: Page, id: str, roll: bool = True) -> Block:
    game, key = game_and_key(page, id)
    found = entry("table", game.tables, key)
    rows = [
        {"key": _key(row), "cells": _cells(game, row), "chance": percent(*odds.as_integer_ratio())}
        for row, odds in zip(found.rows, row_chances(found), strict=True)
    ]
    source = publish_table(page.site, found, game) if roll else ""
    html = render("table", table=found, rows=rows, source=source, long=len(rows) > _LONG)
    return Block(html, f"table-{key}")


@macro
def generator(page: Page, id: str) -> Block:
    game, key = game_and_key(page, id)
    found = entry("table", game.tables, key)
    recipe = _cells(game, found.rows[0])[0] if len(found.rows) == 1 else ""
    source = publish_table(page.site, found, game)
    return Block(render("generator", table=found, recipe=recipe, source=source), f"table-{key}")


def _key(row: Row) -> str:
    ends = [str(end).replace("-", "−") for end in dict.fromkeys((row.min, row.max))]
    return (" to " if row.min < 0 else "–").join(ends)


def _cells(game: Game, row: Row) -> list[str]:
    return [with_calls_named(cell, game) for cell in row.cells]
