"""What a sheet keeps of a move, for the follow-ups, amendments and choices that come after it."""

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

from playaid_engine.game import catalogue
from playaid_engine.game.formula_values import (
    NOTHING,
    Hand,
    Level,
    Nothing,
    Parts,
    Scope,
    SpeltNumber,
)
from playaid_engine.game.journal_pages import JournalPages
from playaid_engine.play.data_moves.plans import Plan
from playaid_engine.play.moves.context import Play
from playaid_engine.play.state.changes import Change, copied
from playaid_engine.play.state.holders import Holder, entry_holder

LAST, CHOICES = "last", "choices"
"""The keys in a sheet's `state`: one record, and a list of them."""


class Recollection(TypedDict):
    move: str
    outcome: str
    names: dict[str, Any]
    """Those that later moves read, each as `kept` gives it."""
    causes: NotRequired[list[str]]
    """Its own id last, after those of the amendable moves that led to it."""
    maker: NotRequired[Any]
    """If that was a thing in one of the sheet's lists."""
    fields: NotRequired[dict[str, str]]
    """The key of the sheet's field that each such input named."""
    chosen: NotRequired[list[str]]
    """The options that have been taken so far."""
    amended_by: NotRequired[list[str]]
    answers: NotRequired[dict[str, Any]]
    """From here on, what it takes to make the move again."""
    again: NotRequired[dict[str, Any]]
    fixed: NotRequired[dict[str, Any]]
    plus: NotRequired[dict[str, int]]
    told: NotRequired[list[str]]
    earlier: NotRequired[dict[str, Any]]
    changes: NotRequired[list[Change]]


def last_of(sheet: Holder) -> Any:
    return sheet.root.thing.get("state", {}).get(LAST, {})


def choices_of(sheet: Holder) -> list[Recollection]:
    waiting = sheet.root.thing.get("state", {}).get(CHOICES, [])
    return waiting if isinstance(waiting, list) else []


def kept(value: Any) -> Any:
    """A formula's value as JSON. A sheet is kept as it is now, in case it should go."""
    match value:
        case Holder():
            values = value.thing["values"].items()
            own = {key: it for key, it in values if not isinstance(it, JournalPages)}
            was = catalogue.own(value.name) | {"entry": value.entry, "values": copied(own)}
            was["text"] = value.thing.get("text", "")
            return {"sheet": value.id, "kind": value.kind, "was": was}
        case Hand():
            is_plain = list(value.order) == list(range(1, len(value.order) + 1))
            return {"hand": [*value.faces], "order": len(value.order) if is_plain else value.order}
        case tuple():
            return [kept(item) for item in value]
        case Parts():
            return {"number": int(value), "parts": {k: kept(v) for k, v in value.parts.items()}}
        case Level():
            return {"number": int(value), "max": value.most}
        case SpeltNumber():
            return {"number": int(value), "text": value.text}
        case Nothing():
            return None
    return str(value) if isinstance(value, str) else value


def recalled(play: Play, outer: Holder, value: Any) -> Any:
    match value:
        case None:
            return NOTHING
        case list():
            return tuple(recalled(play, outer, item) for item in value)
        case {"sheet": str(id), "kind": str(kind)}:
            return _sheet(play, outer, id, kind, value.get("was") or catalogue.own(""))
        case {"hand": faces, "order": order}:
            return Hand(faces, range(1, order + 1) if isinstance(order, int) else order)
        case {"number": number, "parts": parts}:
            return Parts(number, {key: recalled(play, outer, it) for key, it in parts.items()})
        case {"number": number, "max": most}:
            return Level(number, most)
        case {"number": number, "text": text}:
            return SpeltNumber(number, text)
    return value


def recalled_names(play: Play, sheet: Holder, plan: Plan, record: Mapping[str, Any]) -> Scope:
    """`plan` is that of the move that was made."""

    def work_out(_scope: Scope, name: str) -> Any:
        if name in record.get("things", ()):  # Format 2 kept only the ids of picks.
            asked, id = plan.move.asks[name], record["things"][name]
            if asked.of:
                return entry_holder(sheet, asked.of, id)
            return _sheet(play, sheet, id, asked.among, catalogue.own(""))
        return recalled(play, sheet, record["names"][name])

    return Scope(work_out)


def maker_of(play: Play, sheet: Holder, record: Mapping[str, Any]) -> Holder:
    if "maker" in record:
        maker: Holder = recalled(play, sheet.root, record["maker"])
        return maker
    return play.find(sheet.root.id + record.get("carried", "")) or sheet.root


def _sheet(play: Play, outer: Holder, id: str, kind: str, was: catalogue.Copy) -> Holder:
    """One that has gone, or has gone out of its picker's sight, reads as it last was."""
    found = play.find(id) if id else None
    if found is not None and (play.is_gm or not found.secret):
        return found
    is_carried = id.startswith(f"{outer.root.id}/")
    fields = play.game.sheets.get(kind, {})
    gone = Holder(play.game, kind, fields, copied(was), outer.root, id * is_carried)
    gone.is_in_play = False
    return gone
