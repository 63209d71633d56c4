"""Turns nodes into the model's classes, and pydantic's errors into problems an author can mend."""

import dataclasses
import re
from collections.abc import Iterable, Iterator
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from playaid.data.files.nodes import Node
from playaid.problems import Problem
from playaid_engine.errors import suggest
from playaid_engine.game.model.fields import written_key

T = TypeVar("T")

_EXPECTED = {
    "int": "a whole number",
    "bool": "yes or no",
    "list": "a list, such as [one, two]",
    "dict": "a mapping, with a 'key: value' on each line",
    "dataclass": "a mapping, with a 'key: value' on each line",
}
_DICE = re.compile(r"(\d*)d(\d+|F)\b.*", re.IGNORECASE)
# pydantic tries each side of a union, and puts the side's name in an error's path.
_SIDES = {"list[str]", "dict[str,str]", "int", "str"}


def validate(kind: type[T], node: Node, problems: list[Problem]) -> T | None:
    """An instance of `kind`, or None. `node` is left with its keys as the model spells them."""
    model: type = kind
    node.value = _tidy(node, model, problems).value
    try:
        instance: T = adapter(model).validate_python(node.plain())
    except ValidationError as error:
        problems += dict.fromkeys(p for e in error.errors() for p in _explain(e, node))
        return None
    return instance


def known_keys(node: Node, known: Iterable[str], problems: list[Problem]) -> dict[str, Node]:
    """A mapping's entries under the `known` keys, in any letter case. Empty ones are left out."""
    spelling = {key.casefold(): key for key in known}
    entries: dict[str, Node] = {}
    for written, item in node.value.items() if isinstance(node.value, dict) else ():
        key = spelling.get(written.strip().casefold())
        if key is None:
            mend = suggest(written, spelling.values())
            problems.append(item.problem(f"There is no key '{written[:40]}' here. {mend}"))
        elif key in entries:
            problems.append(item.problem(f"'{key}' is already on line {entries[key].line}."))
        elif item.value is not None:
            entries[key] = item
    return entries


@cache
def adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@cache
def field_types(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {written_key(field.name): hints[field.name] for field in dataclasses.fields(kind)}


def _tidy(node: Node, hint: Any, problems: list[Problem]) -> Node:
    """A copy of `node` with letter case and empty values settled by the type expected."""
    origin, arguments = get_origin(hint), get_args(hint)
    value = node.value
    if origin is UnionType and {int, str} <= {*arguments} and isinstance(value, str):
        number = str(_tidy(node, int, problems).value)  # A bound is a number, or else a formula.
        bound: Any = int(number) if re.fullmatch(r"[+-]?\d{1,9}", number) else value
        return Node(node.file, node.line, bound)
    if origin is Union and isinstance(value, str):  # Yes or no, or else one of some words.
        return Node(node.file, node.line, value.lower().replace(" ", "_"))
    if origin is UnionType:
        side = next((a for a in arguments if get_origin(a) is type(value)), arguments[0])
        return _tidy(node, side, problems)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        if isinstance(value, dict | None):
            types = field_types(hint)
            entries = known_keys(node, types, problems)
            value = {key: _tidy(item, types[key], problems) for key, item in entries.items()}
    elif origin is dict and isinstance(value, dict | None):
        value = {key: _tidy(item, arguments[1], problems) for key, item in (value or {}).items()}
    elif origin is list and isinstance(value, list):
        value = [_tidy(item, arguments[0], problems) for item in value if item.value is not None]
    elif origin is Literal and isinstance(value, str):
        value = value.lower()
    elif hint is int and isinstance(value, str):
        value = value.replace("−", "-").replace("–", "-")
    elif hint is str and value is None:
        value = ""
    return Node(node.file, node.line, value)


def _explain(error: ErrorDetails, root: Node) -> Iterator[Problem]:
    path = [step for step in error["loc"] if step not in _SIDES]
    node = root.nearest(path)
    key = next((f"'{step}'" for step in reversed(path) if isinstance(step, str)), "This")
    kind = error["type"].partition("_")[0]
    if "by_itself" in path:
        moments = "true, turn, round, scene or scene_end"
        yield node.problem(f"'by_itself' takes {moments}. Write the condition under 'when'.")
    elif error["loc"] and error["loc"][-1] in _SIDES:
        if key == "'options'" and not isinstance(node.value, list | dict):
            yield node.problem(f"{key} takes {_EXPECTED['list']}, or a mapping.")
        elif key != "'options'" and error["loc"][-1] == "str":
            yield node.not_text()
    elif kind == "missing":
        yield node.problem(f"{key} is missing here. Add it.")
    elif kind == "string":
        yield node.not_text()
    elif kind == "literal":
        word = str(error["input"])[:40]
        options = error["ctx"]["expected"].split("'")[1::2]
        is_a_look = key == "'type'" and word in ("clock", "boxes", "dots")
        mend = f"Write `type: track, look: {word}`." if is_a_look else suggest(word, options)
        yield node.problem(f"{key} cannot be '{word}'. {mend}")
    elif kind == "list" and isinstance(node.value, dict):
        yield node.problem(
            f"{key} takes a list. Begin each of its items with a dash, or write [{{…}}]."
        )
    elif kind == "dataclass" and path[-2:-1] == ["outcomes"] and isinstance(path[-1], str):
        yield node.problem(
            f'An outcome has keys. For its words, write `{path[-1]}: {{text: "…"}}`.'
        )
    elif kind == "dict" and key == "'entries'":
        yield node.problem(f"{key} go by their ids, with no dashes: `axe: {{name: Axe}}`.")
    elif "dice" in path[-2:] and (dice := _DICE.fullmatch(str(node.value))):
        pool = "pool" if path[-1] == "dice" else path[-1]
        mend = f"{pool}: {{count: {dice[1] or 1}, sides: {dice[2]}}}"
        yield node.problem(f"Each pool under 'dice' has a name, a count and sides: `{mend}`.")
    elif kind in _EXPECTED:
        subject = f"Each entry of {key}" if path and isinstance(path[-1], int) else key
        found = f", not '{node.value[:40]}'" if isinstance(node.value, str) else ""
        yield node.problem(f"{subject} takes {_EXPECTED[kind]}{found}.")
    else:
        yield node.problem(f"{key}: {error['msg']}.")
