"""Shows a call from one table to another in a reader's words."""

import re

from playaid_engine.game.model import Game
from playaid_engine.roll_tables.calls import CALL, read_call


def with_calls_named(text: str, game: Game) -> str:
    """To a reader, a call is the name of the table to roll on."""

    def named(written: re.Match[str]) -> str:
        inside = with_calls_named(written[1], game)
        call = read_call(inside, game.tables)
        if call.table not in game.tables:
            return written[0] if inside == written[1] else f"‹{inside.strip()}›"
        name = ": ".join(filter(None, [game.tables[call.table].name, call.column]))
        return f"‹{call.rows} × {name}›" if call.rows else f"‹{name}›"

    return CALL.sub(named, text)
