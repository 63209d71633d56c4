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

FORMAT = 1
ASIDE = "aside/"
"""Records under this key are kept for download, and never read."""

Writes = dict[str, str | None]
"""The text of each record to store, or None for one to delete."""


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
    """The stored session, and the writes that set its damaged records aside.

    Damage is judged by a record's form alone. The game's data and rules have no say, so neither
    errata nor a fault in them can cost a record.
    """
    found = {key: _read(key, text) for key, text in records.items() if not key.startswith(ASIDE)}
    sound = {key: data for key, data in found.items() if data is not None}
    mending: Writes = {}
    for key in sorted(found.keys() - sound.keys()):
        mending |= {key: None} | set_aside(f"damaged/{key}", records[key])
    stored = sorted(key for key in sound if key.startswith("log/"))
    log = tuple(sound[key] for key in stored)
    moved = [at for at, key in enumerate(stored) if key != _log_key(at)]
    mending |= {stored[at]: None for at in moved}
    mending |= {_log_key(at): _record(log[at], revision) for at in moved}
    return replace(blank, state=_state(sound), log=log), mending


def set_aside(name: str, text: str) -> Writes:
    return {f"{ASIDE}{name}-{zlib.crc32(ascii(text).encode()):08x}": text}


def _read(key: str, text: str) -> Any:
    """The record's data, or None if it is damaged."""
    record = shapes.read_json(text)
    check_format(record)
    data = record.get("data") if shapes.has_shape(record, {"format": int}) else None
    if key == "table":
        sound = shapes.is_table(data, shapes.TABLE)
    elif key.startswith("log/"):
        sound = shapes.is_entry(data)
    else:
        sound = shapes.has_shape(data, shapes.CHARACTER) and key == _character_key(data)
    return data if sound else None


def _character_key(character: Any) -> str:
    return f"character/{character['id']}"


def _record(data: Any, revision: str) -> str:
    return json.dumps({"format": FORMAT, "revision": revision, "data": data}, separators=(",", ":"))


def _log_key(at: int) -> str:
    return f"log/{at:07}"


def _parts(state: State) -> dict[str, Any]:
    things = dict(state["things"])
    characters = {_character_key(thing): thing for thing in things.pop("character").values()}
    return {"table": state | {"things": things}, **characters}


def _state(parts: Mapping[str, Any]) -> State:
    state: State = parts.get("table", empty_state())
    characters = {data["id"]: data for key, data in parts.items() if key.startswith("character/")}
    return state | {"things": state["things"] | {"character": characters}}
