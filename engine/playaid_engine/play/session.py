"""One table in play. A lone sheet is a table with a party of one."""

from dataclasses import dataclass, field

from playaid_engine import shapes
from playaid_engine.dice.source import Dice
from playaid_engine.errors import Refusal
from playaid_engine.model import Game
from playaid_engine.play.changes import changes, copied, revert
from playaid_engine.play.context import Play, State, empty_state
from playaid_engine.play.history import History
from playaid_engine.play.moves import Action, Entry, perform
from playaid_engine.play.replay import Replay, replay_without
from playaid_engine.play.rules import Rules


@dataclass(frozen=True)
class Session:
    """It never changes: a move or an undo gives the next one."""

    game: Game
    rules: Rules
    state: State = field(default_factory=empty_state)
    log: tuple[Entry, ...] = ()

    def begin(self, state: State, dice: Dice | None = None, stamp: str = "") -> Play:
        return Play(self.game, self.rules, state, dice, stamp)

    def look(self) -> Play:
        """A copy of the table, to read or to try a move on."""
        return self.begin(copied(self.state))

    def act(self, action: Action, dice: Dice, stamp: str) -> "Session":
        """Make a move. `stamp` is unique, and names the entry and whatever the move adds."""
        entry, state, _ = self.try_out(action, dice, stamp)
        before = self
        if entry["changes"] and self.log and _continues_typing(self.log[-1], entry):
            before = self.undo()
            entry["changes"] = list(changes(before.state, state))
        if not entry["changes"] and not entry["cards"]:
            return before
        return Session(self.game, self.rules, state, (*before.log, entry))

    def try_out(self, action: Action, dice: Dice, stamp: str) -> tuple[Entry, State, Replay | None]:
        play = self.begin(copied(self.state), dice, stamp)
        inputs = perform(play, action, self.log)
        entry = Entry(
            id=stamp,
            move=action["move"],
            target=action.get("target", ""),
            inputs=inputs,
            faces=dice.drawn,
            cards=play.cards,
            changes=[],
        )
        if dice.typed and dice.drawn:
            entry["typed"] = True
        state, replay = play.state, None
        if play.struck:
            if play.struck in History(self.log).struck:
                raise Refusal("That entry has already been struck.")
            entry["strikes"] = [play.struck]
            replay = replay_without(self.log, self.state, entry, self.begin)
            entry["strikes"] += [fallen["id"] for fallen, _ in replay.fallen]
            entry["revised"], state = replay.revised, replay.state
        state = copied(state)
        entry["changes"] = list(changes(self.state, state))
        entry = copied(entry)
        # Whatever is let through here is stored, and must never be read back as damaged.
        if not (shapes.is_entry(entry) and shapes.is_table(state)):
            raise Refusal("The game's rules made something that cannot be saved. Nothing changed.")
        if not shapes.is_storable([entry, state]):
            raise Refusal("That holds an endless number, or is nested too deeply to be saved.")
        return entry, state, replay

    def undo(self) -> "Session":
        if not self.log:
            raise Refusal("There is nothing to undo.")
        state = copied(self.state)
        revert(state, self.log[-1]["changes"])
        if not shapes.is_table(state):
            raise Refusal("The last entry of the log is damaged, and cannot be undone.")
        return Session(self.game, self.rules, state, self.log[:-1])


def _continues_typing(last: Entry, entry: Entry) -> bool:
    """Autosave makes many small edits of one text, which are undone as one."""
    return all(
        one["move"] == "edit" and not one["cards"] and isinstance(one["inputs"].get("value"), str)
        for one in (last, entry)
    ) and (last["target"], last["inputs"].get("key")) == (entry["target"], entry["inputs"]["key"])
