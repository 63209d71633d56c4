"""Reads the log as players see it, and works out what a veto would do to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from playaid_engine.cards import Card
from playaid_engine.dice.source import Dice, GivenDice
from playaid_engine.errors import Refusal
from playaid_engine.play.changes import copied, revert
from playaid_engine.play.context import Play, State
from playaid_engine.play.moves import Entry, perform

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
        for entry in self.entries[::-1]:
            theirs = entry.get("target") == character and entry["id"] not in self.struck
            if theirs and any("dice" in card for card in entry["cards"]):
                return entry
        return None


@dataclass
class Replay:
    """The table as it would be without one entry."""

    state: State
    fallen: list[tuple[Entry, str]] = field(default_factory=list)
    """Later entries that can no longer stand, and why."""
    revised: dict[str, list[Card]] = field(default_factory=dict)


def replay_without(
    log: Sequence[Entry], state: State, veto: Entry, begin: Callable[[State, Dice, str], Play]
) -> Replay:
    before, after = History(log), History([*log, veto])
    entries = before.entries
    start = _rewind_point(entries, veto["strikes"][0])
    replay = Replay(copied(state))
    for entry in reversed(entries[start:]):
        revert(replay.state, entry["changes"])
    for entry in entries[start:]:
        if entry["id"] in after.struck or "strikes" in entry:
            continue
        dice = GivenDice(entry["faces"], typed=entry.get("typed", False))
        play = begin(copied(replay.state), dice, entry["id"])
        try:
            perform(play, entry, entries)
        except Refusal as refusal:
            replay.fallen.append((entry, str(refusal)))
            continue
        replay.state = play.state
        if play.cards != before.cards(entry):
            replay.revised[entry["id"]] = play.cards
    return replay


def _rewind_point(entries: Sequence[Entry], target: str) -> int:
    """Rewinding past an earlier veto brings back what it struck, so that must be rewound too."""
    wanted = {target}
    for at in reversed(range(len(entries))):
        wanted.discard(entries[at]["id"])
        wanted.update(entries[at].get("strikes", []))
        if not wanted:
            return at
    raise Refusal("That entry is from before the table was cleared or restored.")
