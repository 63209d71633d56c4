"""Reads the log as players see it: what was struck, and what the rest came to."""

from collections.abc import Sequence

from playaid_engine.cards import Card
from playaid_engine.play.moves import Entry

FRESH_STARTS = ("clear_table", "restore_table")


class History:
    """The entries since the table was last cleared. Older ones remain for undo and backups."""

    def __init__(self, log: Sequence[Entry]) -> None:
        starts = (at for at in reversed(range(len(log))) if log[at]["move"] in FRESH_STARTS)
        self.entries = log[next(starts, 0) :]
        self.struck: set[str] = set()
        self._revised: dict[str, list[Card]] = {}
        for entry in reversed([entry for entry in self.entries if "strikes" in entry]):
            self._revised = entry.get("revised", {}) | self._revised
            if entry["id"] not in self.struck:
                self.struck.update(entry["strikes"])

    def cards(self, entry: Entry) -> list[Card]:
        return self._revised.get(entry["id"], entry["cards"])

    def told(self) -> list[Entry]:
        return [entry for entry in self.entries if entry["cards"]]

    def last_roll(self, character: str) -> Entry | None:
        rolls = (
            entry
            for entry in reversed(self.entries)
            if entry.get("target") == character and entry["id"] not in self.struck
            if any("dice" in card for card in entry["cards"])
        )
        return next(rolls, None)
