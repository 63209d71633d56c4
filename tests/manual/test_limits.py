"""The manual states every limit, and states it rightly."""

import re

from playaid_engine import limits
from tests.support.starter import MANUAL

# How each limit's row begins.
ROWS = {
    "DICE": "Dice in one roll",
    "SIDES": "Sides of a die",
    "EXPRESSION_LENGTH": "Characters in a dice expression",
    "NESTING": "Depth of brackets",
    "NUMBER": "Size of a number",
    "ODDS_STEPS": "Steps of work",
    "HANDS": "Hands that a check",
    "EXPLOSION_ODDS": "Odds against an explosion",
    "STORED_HANDS": "Hands stored",
    "TABLE_DEPTH": "Depth of tables",
    "TABLE_CALLS": "Calls of other tables",
    "DRAWS": "Different rows or cards",
    "DECKS": "Decks in a game",
    "DECK_CARDS": "Cards in a deck",
    "TEXT_LENGTH": "Characters in a field",
    "LIST_LENGTH": "Entries in a list",
    "JOURNAL_PAGES": "Pages in a journal",
    "ENTRIES": "Entries of one kind",
    "MOVES": "Moves in",
    "EFFECTS": "Effects in",
    "EMBED_DEPTH": "Depth of embeds",
    "EMBEDDED_LINES": "Lines that one page",
    "THINGS": "Characters at one table",
    "DATA_FILE_BYTES": "Bytes in a data file",
    "YAML_VALUES": "Values in a data file",
    "LINK_BYTES": "Bytes in a link",
    "LINKS": "Posts pasted at once",
    "IMPORT_BYTES": "Bytes in an imported file",
    "LIVE_SEATS": "Seats at a live table",
    "LIVE_TABS": "Open tabs of one seat",
    "LIVE_RATE": "Messages in a second",
    "LIVE_WAITING": "Moves of one seat that wait",
    "LIVE_BYTES": "Bytes in a live message",
    "LIVE_UNPACKED_BYTES": "Bytes in that message",
    "IMPORT_VALUES": "Values in an imported file",
}


def test_each_limit_stands_in_its_own_row():
    rows = re.findall(r"^\| (.*) \| ([\d,]+) \|$", (MANUAL / "limits.md").read_text("utf-8"), re.M)
    stated = [
        (next((name for name in ROWS if what.startswith(ROWS[name])), what), number)
        for what, number in rows
    ]
    held = [(name, f"{value:,}") for name, value in vars(limits).items() if name.isupper()]
    assert sorted(stated) == sorted(held)
