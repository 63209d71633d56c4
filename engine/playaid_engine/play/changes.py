"""The difference between two states, which is all that a log entry keeps of them."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NotRequired, TypedDict, TypeVar

_Json = TypeVar("_Json")


class Change(TypedDict):
    """`old` is absent where the key was added, and `new` where it was removed."""

    at: list[str]
    old: NotRequired[Any]
    new: NotRequired[Any]


def copied(value: _Json) -> _Json:
    """A deep copy that is also what saving and loading would give."""
    copy: _Json = json.loads(json.dumps(value))
    return copy


def changes(old: dict[str, Any], new: dict[str, Any], at: Sequence[str] = ()) -> Iterator[Change]:
    for key in old | new:
        path = [*at, key]
        if key not in new:
            yield Change(at=path, old=old[key])
        elif key not in old:
            yield Change(at=path, new=new[key])
        elif isinstance(old[key], dict) and isinstance(new[key], dict):
            yield from changes(old[key], new[key], path)
        elif old[key] != new[key]:
            yield Change(at=path, old=old[key], new=new[key])


def revert(state: dict[str, Any], made: Sequence[Change]) -> None:
    for change in reversed(made):
        *parents, key = change["at"]
        holder: Any = state
        for parent in parents:
            holder = holder.get(parent) if isinstance(holder, dict) else None
        if not isinstance(holder, dict):
            continue  # It belonged to a record that was damaged and set aside.
        if "old" in change:
            holder[key] = copied(change["old"])
        else:
            holder.pop(key, None)
