"""Tries a game's system and its own `rules.py` on a first table, and finds what breaks."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from playaid.game_review.formulas import Findings, Place
from playaid_engine.dice.source import RandomDice
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game import fields
from playaid_engine.game.model import Field, Game
from playaid_engine.play.assembly import RULES_FILE, assemble
from playaid_engine.play.moves.declarations import MoveRule, Panel, Rules, settled
from playaid_engine.play.moves.performing import DIRECT, ON_CHARACTERS
from playaid_engine.play.session import Session
from playaid_engine.play.state.log import Action
from playaid_engine.play.view.table_view import view
from playaid_engine.scripts.faults import explained, line_in_rules

_PANEL_PARTS = {"lines": list, "tags": list, "facts": dict, "meters": dict}
_TAKES_STARRED = 0x04 | 0x08
"""The flags of a function with *args or **kwargs. `inspect` would add to the runtime."""


def review_rules(game: Game, source: str, *, playable: bool) -> Findings:
    """Unless the data is `playable`, the file is only run: the data's faults are not its own."""
    try:
        rules = assemble(game, source)
        yield from _misplaced_moves(game, rules)
        if playable:
            yield from _first_table(game, rules)
    except (Exception, SystemExit) as error:
        if line := line_in_rules(error):
            yield (RULES_FILE, line), explained(error)
        elif source:
            without = list(review_rules(game, "", playable=playable))
            yield from without or [((RULES_FILE, 1), explained(error))]
        elif isinstance(error, KeyError):
            told = f"The '{game.system}' system needs {error} in the game's data. Put it back."
            yield ("system",), told
        elif isinstance(error, Refusal):
            yield ("system",), str(error)
        else:
            mend = f"Compare it with the data from `playaid new DIR --from {game.system}`."
            told = f"The '{game.system}' system cannot run on this data ({explained(error)})."
            yield ("system",), f"{told} {mend}"


def _own_line(function: object) -> int | None:
    """Where `rules.py` defines a function, if it does."""
    code = getattr(function, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == RULES_FILE else None


def _misplaced_moves(game: Game, rules: Rules) -> Findings:
    places = dict.fromkeys(["table", "character", "roll", *rules.panels, *game.kinds])
    for name, move in rules.moves.items():
        if (line := _own_line(move.act)) and move.on not in (*places, *DIRECT, "log"):
            message = f"'{name}' is on '{move.on}', which is no panel. {suggest(move.on, places)}"
            yield (RULES_FILE, line), message


def _first_table(game: Game, rules: Rules) -> Findings:
    """Seats each pre-gen and a blank character, makes each move, and draws every panel and form."""
    play = Session(game, rules).look()
    for id, values in game.characters.items():
        with suppress(Refusal):  # A value that does not fit is reported with its line.
            trial = Session(game, rules).look().add_character(values)
            play.add_character(values)
            for rule, message in trial.broken_rules():
                if rule.refuse:
                    yield ("characters", id), message
    if game.sheet:
        play.add_character({})
    session = Session(game, rules, play.state)
    found: list[tuple[Place, str]] = []
    for kind, show in rules.panels.items():
        if kind not in (*rules.kinds, *game.kinds):
            found += _tried(show, partial(_draw, session, kind))
    for name, move in rules.moves.items():
        if move.on not in (*rules.kinds, *session.game.kinds, *DIRECT, "log", "roll"):
            found += _tried(move.act, partial(_make, session, name, move))
    yield from found
    if not found:
        view(session, {"every_form": True})


def _tried(function: object, attempt: Callable[[], None]) -> Findings:
    if line := _own_line(function):
        try:
            attempt()
        except Exception as error:
            yield (RULES_FILE, line_in_rules(error) or line), explained(error)


def _draw(session: Session, kind: str) -> None:
    play, show = session.look(), session.rules.panels[kind]
    for subject in [[hero] for hero in play.characters] if kind == "character" else [[]]:
        _must_take(show, ["play", *["character"] * len(subject)], [])
        panel = show(play, *subject) or Panel()
        if not isinstance(panel, Panel):
            raise Refusal('A panel returns None or a Panel, such as Panel(title="The shop").')
        for part, shape in _PANEL_PARTS.items():
            if not isinstance(getattr(panel, part), (shape, tuple) if shape is list else shape):
                raise Refusal(f"Give the panel's '{part}' as a {shape.__name__}.")
        if not all(isinstance(m, list | tuple) and len(m) == 2 for m in panel.meters.values()):
            raise Refusal('Give each meter as a pair, such as meters={"Air": (2, 6)}.')


def _make(session: Session, name: str, move: MoveRule) -> None:
    """Makes the move with its default inputs, for the first who may."""
    play = session.look()
    for subject in [[hero] for hero in play.characters] if move.on in ON_CHARACTERS else [[]]:
        if settled(move.when, play, *subject):
            asked = settled(move.asks, play, *subject)
            _must_be_fields(asked)
            _must_take(move.act, ["play", *["character"] * len(subject)], list(asked))
            action = Action(move=name, target=subject[0].id if subject else "")
            with suppress(Refusal):  # The rules may well say no.
                session.act(action, RandomDice(0), "trial")
                return


def _must_be_fields(asked: object) -> None:
    if not isinstance(asked, dict) or not all(isinstance(f, Field) for f in asked.values()):
        raise Refusal('Give each input a Field, as in asks={"price": Field(type="number")}.')
    for key, field in asked.items():
        if field.type not in (types := fields.TYPES):
            raise Refusal(f"'{key}' cannot be of type '{field.type}'. {suggest(field.type, types)}")


def _must_take(function: Any, first: list[str], inputs: list[str]) -> None:
    """Only what is plainly wrong is refused: the call itself shows the rest."""
    code = function.__code__
    named = code.co_varnames[len(first) : code.co_argcount + code.co_kwonlyargcount]
    required = code.co_varnames[len(first) : code.co_argcount - len(function.__defaults__ or ())]
    fits = code.co_argcount >= len(first) and set(required) <= set(inputs) <= set(named)
    if not fits and not code.co_flags & _TAKES_STARRED:
        raise Refusal(f"Write `def {function.__name__}({', '.join(first + inputs)}):`.")
