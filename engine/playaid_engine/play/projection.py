"""The one filter between the GM's table and the players. All that they get is made from this."""

from dataclasses import replace

from playaid_engine.play.changes import copied
from playaid_engine.play.context import State
from playaid_engine.play.history import History
from playaid_engine.play.holders import KEPT_FOR, Thing
from playaid_engine.play.log import LogEntry
from playaid_engine.play.session import Session
from playaid_engine.tables.decks import without_secret_cards
from playaid_engine.telling import is_told_to

_KEPT_BACK = ("note", "received")


def seen_by(session: Session, seat: str) -> Session:
    state, about = public(session.state, seat), replace(session.about, seat=seat)
    return replace(session, state=state, log=public_log(session, seat), about=about)


def public(state: State, seat: str = "") -> State:
    """Not even the order of kinds, or a gap in the order of things, tells of a secret."""
    things = {}
    for kind, each in sorted(state["things"].items()):
        shown = [thing for thing in each.values() if not thing.get("secret")]
        shown.sort(key=lambda thing: (thing["order"], thing["id"]))
        if shown or kind == "character":
            things[kind] = {
                thing["id"]: public_thing(thing, seat) | {"order": at}
                for at, thing in enumerate(shown, 1)
            }
    table = without_secret_cards(state["table"])
    if isinstance(table.get("fields"), dict):
        table["fields"] = public_thing(table["fields"], seat)
    return copied(state | {"things": things, "table": table})


def public_thing(thing: Thing, seat: str = "") -> Thing:
    shown = {key: part for key, part in thing.items() if key not in _KEPT_BACK}
    if isinstance(state := thing.get("state"), dict):
        shown["state"] = {key: part for key, part in state.items() if _may_see(part, seat)}
    return shown


def _may_see(part: object, seat: str) -> bool:
    if isinstance(part, dict) and KEPT_FOR in part:
        return bool(seat) and part[KEPT_FOR] == seat
    return True


def public_log(session: Session, seat: str = "") -> tuple[LogEntry, ...]:
    """What was told, as it stands after any strikes, without what went into it."""
    history, entries = History(session.log), []
    for entry in session.log:
        told = [it for it in history.tellings(entry) if is_told_to(it, seat)]
        if not told:
            continue
        is_named = not entry.get("on_a_secret")
        shown = LogEntry(
            id=entry["id"],
            move=entry["move"] if is_named else "",
            target=entry["target"] if is_named else "",
            inputs={},
            faces=[],
            tellings=told,
            changes=[],
        )
        if "by" in entry:
            shown["by"] = entry["by"]
        if entry["id"] in history.struck:
            shown["void"] = history.struck[entry["id"]]
        entries.append(shown)
    return tuple(entries)
