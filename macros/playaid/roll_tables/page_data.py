"""Stores what a page needs to roll dice or a table: the request, and the engine's answers."""

from dataclasses import replace

from playaid.memo import remembered
from playaid.site import Site, as_json
from playaid_engine.checks.stored_answers import tabulate
from playaid_engine.dice import parse, tell_roll
from playaid_engine.dice.spelling import as_meant, local, spelling_in_use
from playaid_engine.game.model import Game, Table
from playaid_engine.roll_tables.calls import on_die
from playaid_engine.roll_tables.decks import Decks
from playaid_engine.roll_tables.odds import row_chances
from playaid_engine.roll_tables.rolling import roll_table
from playaid_engine.roll_tables.row_lookup import die_label, most_at_once

_TRAY = ("d4", "d6", "d8", "d10", "d12", "d20", "d100")


def publish_tray(site: Site) -> None:
    trays = {}
    for game in (*site.games.values(), None):
        with site.speaking(game):
            trays[site.language_of(game)] = {it: publish_dice(site, it) for it in map(local, _TRAY)}
    site.publish(trays, "tray.json")


def publish_dice(site: Site, text: str, game: Game | None = None) -> str:
    owner = game.id if game and as_meant(text, spelling_in_use()) != text else ""

    def stored() -> str:
        expression = parse(text)
        answers = tabulate(lambda dice: tell_roll(expression, dice))
        request = {"dice": text} | ({"game": owner} if owner else {})
        return as_json({"request": request, "label": text, "answers": answers})

    return site.publish_json(remembered(stored, text, owner))


def publish_table(
    site: Site, table: Table, game: Game | None, label: str = "", count: int = 1
) -> str:
    """Without a `label`, the button shows the die, or the name of a list or a generator.

    A choice of dice has a source for each, parted by commas.
    """
    if choices := [on_die(table, die) for die in table.dice]:
        return ",".join(
            publish_table(site, it, game, label and f"{label} ({die_label(it)})", count)
            for it in choices
        )
    tables, decks = (game.tables, game.decks) if game else ({}, {})
    # As `dataclasses.asdict` would give it, without a deep copy of every cell.
    plain = vars(table) | {"rows": [vars(row) for row in table.rows]}
    # Stored answers know a full deck. A page can leave out drawn cards only from the first draw.
    stored = count == 1 and not (table.deck and any("[[" in "".join(r.cells) for r in table.rows))
    return site.publish(
        {
            "request": {"table": plain, "game": game.id if game else None, "count": count},
            "label": label or (table.name if table.listed else die_label(table)),
            "most": most_at_once(_within_reach(table)),
            "cards": [card.id for card in Decks(decks)[table.deck].cards] if table.deck else None,
            "answers": tabulate(lambda dice: roll_table(table, dice, tables, Decks(decks)).telling)
            if stored
            else None,
        }
    )


def _within_reach(table: Table) -> Table:
    """The smaller of two dice cannot give every row."""
    if table.modifier or table.deck:
        return table
    chances = zip(table.rows, row_chances(table), strict=True)
    return replace(table, rows=[row for row, chance in chances if chance])
