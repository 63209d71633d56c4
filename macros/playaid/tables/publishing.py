"""Stores what a page needs to roll dice or a table: the request, and the engine's answers."""

from playaid.site import Site
from playaid_engine.answers import tabulate
from playaid_engine.dice import parse, roll_card
from playaid_engine.model import Game, Table
from playaid_engine.tables import roll_table


def publish_dice(site: Site, text: str) -> str:
    expression = parse(text)
    answers = tabulate(lambda dice: roll_card(expression, dice))
    return site.publish({"request": {"dice": text}, "label": text, "answers": answers})


def publish_table(site: Site, table: Table, game: Game | None, label: str = "") -> str:
    """Without a `label`, the button shows the die, or the name of a list or a generator."""
    tables = game.tables if game else {}
    # As `dataclasses.asdict` would give it, without a deep copy of every cell.
    plain = vars(table) | {"rows": [vars(row) for row in table.rows]}
    return site.publish(
        {
            "request": {"table": plain, "game": game.id if game else None},
            "label": label or (table.name if table.listed else table.die),
            "answers": tabulate(lambda dice: roll_table(table, dice, tables)),
        }
    )
