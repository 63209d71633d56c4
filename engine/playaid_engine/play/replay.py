"""Works out what a veto does: the table is rewound, and played again without one entry."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from playaid_engine.cards import Card
from playaid_engine.dice.source import Dice, GivenDice
from playaid_engine.errors import Refusal, Unknown
from playaid_engine.play.changes import Change, apply, changes, copied, follow_from, revert
from playaid_engine.play.context import Play, State
from playaid_engine.play.history import History
from playaid_engine.play.moves import Entry, perform

_Begin = Callable[[State, Dice, str], Play]


@dataclass
class Replay:
    """The table as it would be without one entry."""

    state: State
    fallen: list[tuple[Entry, str]] = field(default_factory=list)
    """Later entries that can no longer stand, and why."""
    revised: dict[str, list[Card]] = field(default_factory=dict)


@dataclass
class _Effect:
    cards: list[Card] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    refusal: str = ""


def replay_without(log: Sequence[Entry], state: State, veto: Entry, begin: _Begin) -> Replay:
    before, struck = History(log), History([*log, veto]).struck
    later = before.entries[_rewind_point(before.entries, veto["strikes"][0]) :]
    original = copied(state)
    for entry in reversed(later):
        revert(original, entry["changes"])
    replay = Replay(copied(original))
    for entry in later:
        if entry["id"] not in struck and "strikes" not in entry:
            effect = _effect(entry, replay.state, log, begin)
            untouched = effect == _effect(entry, original, log, begin)
            if untouched and follow_from(replay.state, entry["changes"]):
                # It stays as it was played, whatever errata have changed since.
                effect = _Effect(entry["cards"], entry["changes"])
            apply(replay.state, effect.changes)
            if effect.refusal:
                replay.fallen.append((entry, effect.refusal))
            elif effect.cards != before.cards(entry):
                replay.revised[entry["id"]] = effect.cards
        apply(original, entry["changes"])
    return replay


def _effect(entry: Entry, state: State, log: Sequence[Entry], begin: _Begin) -> _Effect:
    """What the entry's move, inputs and dice would do to this state."""
    dice = GivenDice(entry["faces"], typed=entry.get("typed", False))
    play = begin(copied(state), dice, entry["id"])
    try:
        perform(play, entry, log)
    except Unknown:
        return _Effect(refusal="Someone or something that it names is no longer there to choose.")
    except Refusal as refusal:
        return _Effect(refusal=str(refusal))
    except Exception as error:
        raise Refusal("The log is damaged after that entry, or the rules fail on it.") from error
    if play.struck:  # A veto that failed at the time does not carry now.
        return _Effect(entry["cards"])
    return _Effect(play.cards, list(changes(state, copied(play.state))))


def _rewind_point(entries: Sequence[Entry], target: str) -> int:
    """Rewinding past an earlier veto brings back what it struck, so that must be rewound too."""
    known = {entry["id"] for entry in entries}
    if target not in known:
        raise Refusal("That entry is from before the table was cleared or restored.")
    wanted, at = {target}, len(entries)
    while wanted and at:
        at -= 1
        wanted.discard(entries[at]["id"])
        wanted.update(known.intersection(entries[at].get("strikes", [])))
    return at
