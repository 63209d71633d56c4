"""Macros that show a game's tables, lists and generators."""

from playaid.blocks import Block
from playaid.pages.charts import span
from playaid.pages.lookup import game_and_key
from playaid.pages.rendering import macro
from playaid.roll_tables.calls import with_calls_named
from playaid.roll_tables.page_data import publish_table
from playaid.roll_tables.weights import faces_left_over
from playaid.site import Page
from playaid_engine.checks.odds import percent
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Game, Row, Table
from playaid_engine.rich_text import flatten, marked_up
from playaid_engine.roll_tables.calls import find_table
from playaid_engine.roll_tables.dice_in_results import without_ticks
from playaid_engine.roll_tables.odds import row_chances
from playaid_engine.roll_tables.row_lookup import check_count, die_label
from playaid_engine.telling import Text
from playaid_engine.words import _, ngettext

_LONG = 12


@macro
def table(page: Page, id: str, roll: bool = True, count: int = 1) -> Block:
    game, key, found = _find(page, id, count)
    keys = found.keys or _keys(found)
    rows = [
        {"key": shown, "cells": cells_of(game, row), "chance": percent(*odds.as_integer_ratio())}
        for shown, row, odds in zip(keys, found.rows, row_chances(found), strict=True)
    ]
    columns = found.columns or [found.name]
    if again := faces_left_over(found):
        cells = [_("Roll again"), *[""] * (len(columns) - 1)]
        rows.append({"key": span(again[0], again[-1]), "cells": cells, "chance": ""})
    data = {
        "die": die_label(found) or _("Card"),
        "columns": columns,
        "rows": rows,
        "listed": found.listed and len(found.columns) < 2,
        "by_column": found.by_column,
        "long": len(rows) > _LONG,
        "caption": _how_many(found, count),
        "source": publish_table(page.site, found, game, count=count) if roll else "",
    }
    return Block("table", data, f"table-{key}")


@macro
def generator(page: Page, id: str, count: int = 1) -> Block:
    game, key, found = _find(page, id, count)
    recipe = flatten(cells_of(game, found.rows[0])[0]) if len(found.rows) == 1 else ""
    # Only paper shows the recipe, as there the reader must follow it by hand.
    caption = f"{found.name}: {recipe}" if recipe else found.name
    source = publish_table(page.site, found, game, found.name, count)
    data = {"name": found.name, "caption": caption, "source": source}
    return Block("generator", data, f"table-{key}")


def _find(page: Page, id: str, count: int) -> tuple[Game, str, Table]:
    game, key = game_and_key(page, id)
    found = find_table(key, game.tables)
    if count < 1:
        raise Refusal("`count` is how many rows a roll gives. Write 1 or more.")
    check_count(found, count)
    return game, key, found


def _keys(table: Table) -> list[str]:
    """With a modifier, a total past either end takes that end's row."""
    keys = [span(row.min, row.max) for row in table.rows]
    if table.modifier and len(keys) > 1:
        first, *_rest, last = sorted(range(len(keys)), key=lambda at: table.rows[at].min)
        most, least = table.rows[first].max, table.rows[last].min
        keys[first] = _("{number} or less", number=span(most, most))
        keys[last] = _("{number} or more", number=span(least, least))
    return keys


def _how_many(table: Table, count: int) -> str:
    """What a reader with real dice or cards must know."""
    if count == 1:
        return _("Roll for each column.") if table.by_column else ""
    if table.deck:
        return ngettext("Draw {count} card.", "Draw {count} cards.", count)
    return ngettext("Roll {count} result.", "Roll until you have {count} different results.", count)


def cells_of(game: Game, row: Row) -> list[Text]:
    return [marked_up(without_ticks(with_calls_named(cell, game))) for cell in row.cells]
