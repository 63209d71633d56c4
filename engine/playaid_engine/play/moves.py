"""Makes one move: finds its target, checks that it is legal, reads its inputs and runs it."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

from playaid_engine import fields
from playaid_engine.cards import Card
from playaid_engine.errors import Refusal
from playaid_engine.play.changes import Change, copied
from playaid_engine.play.context import Character, Play
from playaid_engine.play.rules import Move, settled

ON_CHARACTERS = ("character", "roll", "sheet")
DIRECT = ("sheet", "page")
"""Moves on these are never listed: the page makes them, and they read their own inputs."""


class Action(TypedDict):
    move: str
    target: NotRequired[str]
    inputs: NotRequired[dict[str, Any]]


class Entry(Action):
    """One move in the log. One without cards, such as typing on a sheet, is not shown."""

    id: str
    faces: list[int]
    cards: list[Card]
    changes: list[Change]
    typed: NotRequired[bool]
    strikes: NotRequired[list[str]]
    """A veto's target, then the entries that fell with it."""
    revised: NotRequired[dict[str, list[Card]]]
    """What later entries came to when a veto played them again."""


def find_entry(log: Sequence[Entry], id: str) -> Entry:
    found: Entry | None = next((entry for entry in reversed(log) if entry["id"] == id), None)
    if found is None:
        raise Refusal("That entry is no longer in the log.")
    return found


def find_move(play: Play, action: Action, log: Sequence[Entry] = ()) -> tuple[Move, list[Any]]:
    """The move, if it is legal now, and the arguments that its functions take."""
    move = play.rules.moves.get(action["move"])
    if move is None:
        raise Refusal("This game no longer has that move.")
    arguments: list[Any] = [play]
    target = action.get("target", "")
    if move.on in ON_CHARACTERS:
        arguments.append(play.character(target))
    elif move.on == "entry":
        arguments.append(find_entry(log, target))
    elif move.on in play.rules.kinds:
        arguments.append(play.thing(move.on, target))
    if not settled(move.when, *arguments):
        raise Refusal(move.otherwise)
    return move, arguments


def perform(play: Play, action: Action, log: Sequence[Entry] = ()) -> dict[str, Any]:
    """Run the move on `play`, and return its inputs with the defaults filled in."""
    move, arguments = find_move(play, action, log)
    target = arguments[-1]
    inputs = action.get("inputs", {})
    if move.on not in DIRECT:
        asked = settled(move.asks, *arguments)
        # An input that was left empty may since have gone, as when a veto removes a treasure.
        inputs = fields.read_all(asked, {k: v for k, v in inputs.items() if v or k in asked})
    if move.rolls and isinstance(target, Character):
        _begin(target, play)
    play.secret = _is_secret(target)
    move.act(*arguments, **copied(inputs))
    play.dice.finish()
    play.settle()
    for card in play.cards:
        if play.dice.typed and play.dice.drawn and "dice" in card:
            card["typed"] = True
    return inputs


def _is_secret(target: object) -> bool:
    if isinstance(target, Character):
        return target.secret
    return isinstance(target, dict) and bool(target.get("secret"))


def _begin(character: Character, play: Play) -> None:
    """A first roll ends creation."""
    for rule, message in character.broken_rules():
        if rule.refuse:
            raise Refusal(message)
    for key, field in play.sheet.items():
        character.thing["values"].setdefault(key, fields.default(key, field))
    character.thing["begun"] = True
