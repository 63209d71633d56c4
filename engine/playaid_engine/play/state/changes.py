"""The difference between two states, which is all that a log entry keeps of them."""

import json
import marshal
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NotRequired, TypedDict, TypeVar

from playaid_engine.game.journal_pages import JournalPages, is_copy

_Json = TypeVar("_Json")
_ABSENT = object()
_UNSHARED = 2
"""In this format of marshal's, a list that stands in two places comes back as two."""


class Change(TypedDict):
    """One key's change. `old` is absent where it was added, and `new` where it was removed."""

    at: list[str]
    old: NotRequired[Any]
    new: NotRequired[Any]


def copied(value: _Json) -> _Json:
    """A deep copy that is also what saving and loading would give."""
    copy: _Json = json.loads(json.dumps(value))
    return copy


def journals(state: dict[str, Any]) -> Iterator[tuple[list[str], JournalPages]]:
    """Those on the table's own sheets, each with its path."""
    things = state["things"]
    paths = [["things", kind, id, "values"] for kind in things for id in things[kind]]
    for at in (*paths, ["table", "fields", "values"]):
        for key, value in (mapping_at(state, [*at, ""]) or {}).items():
            if isinstance(value, JournalPages):
                yield [*at, key], value


def with_part(whole: dict[str, Any], at: Sequence[str], part: Any) -> dict[str, Any]:
    """It shares all else with `whole`, which stays as it is."""
    return whole | {at[0]: with_part(whole[at[0]], at[1:], part) if at[1:] else part}


def copy_state(state: dict[str, Any]) -> dict[str, Any]:
    """Like `copied`, but for its journals, which never change."""
    shared = list(journals(state))
    for at, _pages in shared:
        state = with_part(state, at, {})
    copy = copied(state)
    for at, pages in shared:
        copy = with_part(copy, at, pages)
    return copy


def clone_state(state: dict[str, Any]) -> dict[str, Any]:
    """Like `copy_state`, and quicker, for one that is already as saving and loading leave it."""
    try:
        clone: dict[str, Any] = marshal.loads(marshal.dumps(state, _UNSHARED))
    except ValueError:  # It has a journal.
        return copy_state(state)
    return clone


def fingerprint(value: Any) -> str:
    return f"{zlib.crc32(json.dumps(value, sort_keys=True).encode()):08x}"


def changes(old: dict[str, Any], new: dict[str, Any], at: Sequence[str] = ()) -> Iterator[Change]:
    for key in old.apart_from(new) if isinstance(old, JournalPages) else old | new:
        path = [*at, key]
        if old.get(key, _ABSENT) == new.get(key, _ABSENT):
            continue
        if key not in new:
            yield Change(at=path, old=old[key])
        elif key not in old:
            yield Change(at=path, new=new[key])
        elif isinstance(old[key], dict) and isinstance(new[key], dict):
            yield from changes(old[key], new[key], path)
        else:
            yield Change(at=path, old=old[key], new=new[key])


def apply(state: dict[str, Any], made: Sequence[Change]) -> None:
    for change in made:
        _put(state, change["at"], change.get("new", _ABSENT))


def revert(state: dict[str, Any], made: Sequence[Change]) -> None:
    for change in reversed(made):
        _put(state, change["at"], change.get("old", _ABSENT))


def still_fit(state: dict[str, Any], made: Sequence[Change]) -> bool:
    """Each change finds what it found when it was made."""
    return all(
        (holder := mapping_at(state, change["at"])) is not None
        and holder.get(change["at"][-1], _ABSENT) == change.get("old", _ABSENT)
        for change in made
    )


def _put(holder: dict[str, Any], at: Sequence[str], value: Any) -> None:
    """A path that leads nowhere belonged to a record that was damaged and set aside."""
    key, *rest = at
    inner = holder.get(key)
    if not rest and value is _ABSENT:
        holder.pop(key, None)
    elif not rest:
        holder[key] = copied(value)
    elif isinstance(inner, JournalPages):
        id = rest[0]
        leaf = {id: copied(inner[id])} if id in inner else {}
        _put(leaf, rest, value)
        if not leaf or is_copy(id, leaf[id]):
            holder[key] = inner.with_page(id, leaf.get(id))
    elif isinstance(inner, dict):
        _put(inner, rest, value)


def mapping_at(state: dict[str, Any], at: Sequence[str]) -> dict[str, Any] | None:
    """The one that has the path's last step as a key, or would."""
    holder: Any = state
    for parent in at[:-1]:
        holder = holder.get(parent) if isinstance(holder, dict) else None
    return holder if isinstance(holder, dict) else None
