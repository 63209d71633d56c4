"""A session as stored records: two for the table, one a character, and one a log entry.

Each has its own format version and revision, so that damage to one costs only that one.
"""

import json
import zlib
from collections.abc import Mapping
from dataclasses import asdict, replace
from itertools import zip_longest
from typing import Any

from playaid_engine.play import validity
from playaid_engine.play.context import State, empty_state
from playaid_engine.play.formats import FORMAT, current_data
from playaid_engine.play.log import unchanged_length
from playaid_engine.play.session import About, Session

ASIDE = "aside/"
"""Records under this key are kept for download, and never read."""

Writes = dict[str, str | None]
"""The text of each record to store, or None for one to delete."""


def writes(before: Session, after: Session, revision: str) -> Writes:
    old, new = _parts(before), _parts(after)
    changed: dict[str, Any] = {k: new.get(k) for k in old | new if old.get(k) != new.get(k)}
    start = unchanged_length(before.log, after.log)
    pairs = enumerate(zip_longest(before.log[start:], after.log[start:]), start)
    changed |= {_log_key(at): now for at, (was, now) in pairs if was is not now}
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
    about = About(**{key: sound["about"][key] for key in validity.ABOUT if "about" in sound})
    return replace(blank, state=_state(sound), log=log, about=about), mending


def set_aside(name: str, text: str) -> Writes:
    return {f"{ASIDE}{name}-{zlib.crc32(ascii(text).encode()):08x}": text}


def _read(key: str, text: str) -> Any:
    """The record's data, or None if it is damaged."""
    data = current_data(validity.read_json(text), key.partition("/")[0])
    if key == "table":
        sound = validity.is_table(data, validity.TABLE)
    elif key == "about":
        sound = validity.has_shape(data, validity.ABOUT)
    elif key.startswith("log/"):
        sound = validity.is_entry(data)
    else:
        sound = validity.has_shape(data, validity.CHARACTER) and key == _character_key(data)
    return data if sound else None


def _character_key(character: Any) -> str:
    return f"character/{character['id']}"


def _record(data: Any, revision: str) -> str:
    return json.dumps({"format": FORMAT, "revision": revision, "data": data}, separators=(",", ":"))


def _log_key(at: int) -> str:
    return f"log/{at:07}"


def _parts(session: Session) -> dict[str, Any]:
    things = dict(session.state["things"])
    characters = {_character_key(thing): thing for thing in things.pop("character").values()}
    return {
        "table": session.state | {"things": things},
        "about": asdict(session.about),
        **characters,
    }


def _state(parts: Mapping[str, Any]) -> State:
    state: State = parts.get("table", empty_state())
    characters = {data["id"]: data for key, data in parts.items() if key.startswith("character/")}
    return state | {"things": state["things"] | {"character": characters}}
