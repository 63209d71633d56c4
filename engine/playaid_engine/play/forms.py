"""Describes a move's buttons and its form, with what would come of it as it is filled in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from playaid_engine import fields
from playaid_engine.cards import Card
from playaid_engine.chances import preview
from playaid_engine.dice.source import RandomDice
from playaid_engine.errors import Refusal
from playaid_engine.formula import holds
from playaid_engine.model import Field
from playaid_engine.play.context import Foreseen, Play
from playaid_engine.play.history import History
from playaid_engine.play.moves import Action, find_move, perform
from playaid_engine.play.rules import Fields, settled
from playaid_engine.play.session import Session

_MOST_SUGGESTIONS = 300


def offers(play: Play, on: str, target: Any = None, id: str = "") -> Iterator[dict[str, Any]]:
    """The moves that are legal now on one panel."""
    arguments = [play] if target is None else [play, target]
    for key, move in play.rules.moves.items():
        if move.on != on or not settled(move.when, *arguments):
            continue
        asked: Fields = settled(move.asks, *arguments)
        spread = fields.options(asked[move.spread]) if move.spread else {}
        yield {
            "move": key,
            "target": id,
            "label": settled(move.label, *arguments),
            "rare": bool(settled(move.rare, *arguments)),
            "rolls": move.rolls,
            "inline": move.inline,
            "asks": move.rolls or len(asked) > bool(move.spread),
            "spread": [[{move.spread: option}, label] for option, label in spread.items()],
        }


def form(session: Session, action: Action) -> dict[str, Any]:
    """The move's inputs with the draft's values where they still fit, and a forecast."""
    play = session.look()
    move, arguments = find_move(play, action, session.log)
    asked: Fields = settled(move.asks, *arguments)
    draft = action.get("inputs", {})
    inputs = fields.fitting(asked, {k: _pruned(asked[k], draft[k]) for k in draft if k in asked})
    shown = [key for key, field in asked.items() if holds(field.when, fields.for_formulas(inputs))]
    described: dict[str, Any] = {
        "fields": [control(play, key, asked[key], inputs[key]) for key in shown],
        "forecast": [],
    }
    filled = Action(move=action["move"], target=action.get("target", ""), inputs=inputs)
    try:
        if move.forecast:
            described["forecast"] = [move.forecast(*arguments, **inputs)]
        if move.on == "entry":
            described["forecast"] += _consequences(session, filled)
        elif move.rolls:
            play.foreseeing, play.dice = True, RandomDice(0)
            perform(play, filled)
    except Foreseen as foreseen:
        described["preview"] = preview(foreseen.attempt)
    except Refusal as refusal:
        described["refused"] = str(refusal)
    return described


def control(play: Play, key: str, field: Field, value: Any) -> dict[str, Any]:
    """A field, with the entries of its table to suggest and what further columns say of them."""
    table = play.game.tables.get(field.suggest)
    suggestions = [
        {"text": row.cells[0], "notes": list(zip(table.columns[1:], row.cells[1:], strict=False))}
        for row in (table.rows[:_MOST_SUGGESTIONS] if table else ())
        if table and "[[" not in row.cells[0]
    ]
    return fields.described(key, field, value) | {"suggestions": suggestions}


def summary(cards: Sequence[Card]) -> str:
    return "; ".join(
        ": ".join(filter(None, (card.get("title"), card.get("outcome")))) for card in cards
    )


def _pruned(field: Field, value: Any) -> Any:
    """A draft outlives the options that it was made with."""
    if field.type == "marks" and field.options and isinstance(value, dict):
        return {option: mark for option, mark in value.items() if option in field.options}
    if field.type == "choices" and isinstance(value, list):
        return [option for option in value if option in field.options]
    return value


def _consequences(session: Session, action: Action) -> list[str]:
    _, _, replay = session.try_out(action, RandomDice(0), "trial")
    if replay is None:
        return []
    history = History(session.log)
    told = [
        f"Can no longer stand: {summary(history.cards(entry)) or 'a change to a sheet'}. {why}"
        for entry, why in replay.fallen
    ]
    later: Mapping[str, list[Card]] = replay.revised
    told += [
        f"Changes: {summary(history.cards(entry))} → {summary(later[entry['id']])}"
        for entry in history.told()
        if entry["id"] in later and summary(later[entry["id"]]) != summary(history.cards(entry))
    ]
    return told or ["Every later entry stands, with its dice."]
