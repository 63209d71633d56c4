"""Turns JSON that the build has validated back into the model's dataclasses."""

from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Any, get_args, get_origin


def rebuild(kind: Any, value: Any, owner: Any = None) -> Any:
    """A class names itself in quotes, so such a name stands for the `owner` of the field."""
    kind = owner if isinstance(kind, str) else kind
    if isinstance(kind, UnionType):
        kind = next((option for option in get_args(kind) if is_dataclass(option)), None)
    if isinstance(kind, type) and is_dataclass(kind) and value is not None:
        given = [field for field in fields(kind) if field.name in value]
        return kind(**{it.name: rebuild(it.type, value[it.name], kind) for it in given})
    if get_origin(kind) is list:
        return [rebuild(get_args(kind)[0], item, owner) for item in value]
    if get_origin(kind) is dict:
        return {key: rebuild(get_args(kind)[1], item) for key, item in value.items()}
    return value
