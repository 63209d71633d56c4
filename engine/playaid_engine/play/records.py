"""A session as stored records: one for the table, one a character, and one a log entry.

Each has its own format version and revision, so that damage to one costs only that one.
"""

import json
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from playaid_engine import shapes
from playaid_engine.errors import Refusal
from playaid_engine.play.context import State, empty_state
from playaid_engine.play.session import Session
from playaid_engine.play.view import view

FORMAT = 1
ASIDE = "aside/"
"""Records under this key are kept for download, and never read."""

Writes = dict[str, str | None]
"""The text of each record to store, or None for one to delete."""

_SHAPES = {"table": shapes.TABLE, "character": shapes.CHARACTER, "log": shapes.ENTRY}


class TooNew(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This was saved by a newer version of the site, and has been left as it is. "
            "Reload the page to get that version."
        )


def check_format(holder: Any) -> None:
    if shapes.has_shape(holder, {"format": int}) and holder["format"] > FORMAT:
        raise TooNew


def writes(before: Session, after: Session, revision: str) -> Writes:
    old, new = _parts(before.state), _parts(after.state)
    changed: dict[str, Any] = {k: new.get(k) for k in old | new if old.get(k) != new.get(k)}
    same = min(len(before.log), len(after.log))
    while same and before.log[same - 1] is not after.log[same - 1]:
        same -= 1
    changed |= {_log_key(at): None for at in range(same, len(before.log))}
    changed |= {_log_key(at): after.log[at] for at in range(same, len(after.log))}
    return {key: data and _record(data, revision) for key, data in changed.items()}


def load(blank: Session, records: Mapping[str, str], revision: str) -> tuple[Session, Writes]:
    """The stored session, and the writes that set its damaged records aside."""
    found = {key: _read(key, text) for key, text in records.items() if not key.startswith(ASIDE)}
    sound = {key: data for key, data in found.items() if data is not None}
    if not is_sound(replace(blank, state=_state(sound))):
        for key in [key for key in sound if not key.startswith("log/")]:
            if not is_sound(replace(blank, state=_state({key: sound[key]}))):
                del sound[key]
        if not is_sound(replace(blank, state=_state(sound))):
            sound.pop("table", None)
    mending: Writes = {}
    for key in found.keys() - sound.keys():
        mending |= {key: None} | set_aside(f"damaged/{key}", records[key])
    stored = sorted(key for key in sound if key.startswith("log/"))
    log = tuple(sound[key] for key in stored)
    moved = [at for at, key in enumerate(stored) if key != _log_key(at)]
    mending |= {stored[at]: None for at in moved}
    mending |= {_log_key(at): _record(log[at], revision) for at in moved}
    return replace(blank, state=_state(sound), log=log), mending


def set_aside(name: str, text: str) -> Writes:
    return {f"{ASIDE}{name}-{zlib.crc32(ascii(text).encode()):08x}": text}


def is_sound(session: Session) -> bool:
    """Only the rules know all that a state must hold, so ask them to show it."""
    try:
        view(session, {})
    except Exception:
        return False
    return True


def _read(key: str, text: str) -> Any:
    record, shape = shapes.read_json(text), _SHAPES.get(key.partition("/")[0])
    check_format(record)
    if shape is None or not shapes.has_shape(record, {"format": int, "data": shape}):
        return None
    misfiled = key.startswith("character/") and key != f"character/{record['data']['id']}"
    return None if misfiled else record["data"]


def _record(data: Any, revision: str) -> str:
    return json.dumps({"format": FORMAT, "revision": revision, "data": data}, separators=(",", ":"))


def _log_key(at: int) -> str:
    return f"log/{at:07}"


def _parts(state: State) -> dict[str, Any]:
    things = dict(state["things"])
    characters = {f"character/{id}": thing for id, thing in things.pop("character").items()}
    return {"table": state | {"things": things}, **characters}


def _state(parts: Mapping[str, Any]) -> State:
    state: State = parts.get("table", empty_state())
    characters = {data["id"]: data for key, data in parts.items() if key.startswith("character/")}
    return state | {"things": state["things"] | {"character": characters}}
