"""Calls a macro with an author's arguments, each read as the type that the macro declares."""

import inspect
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from playaid.blocks import Block
from playaid.pages.rendering import Macro
from playaid.site import Page
from playaid_engine.errors import Refusal

_WANTED: dict[object, str] = {
    str: "text in quotes",
    bool: "true or false",
    int | None: "a whole number",
    Sequence[int]: "a list of numbers, such as [5, 4]",
    Sequence[str]: 'a list of keys in quotes, such as ["armour", "text"]',
    Mapping[str, Mapping[str, Any]] | None: 'names and their inputs: {"Easy": {"bonus": 2}}',
}


def call(macro: Macro, page: Page, /, *arguments: Any, **named: Any) -> Block | str:
    signature = _signature(macro)
    try:
        bound = signature.bind(page, *arguments, **named)
    except TypeError:
        raise Refusal(f"These arguments do not fit. Write {_usage(macro)}.") from None
    for name, value in bound.arguments.items():
        parameter = signature.parameters[name]
        if parameter.annotation not in _WANTED:
            continue
        if parameter.kind is parameter.VAR_POSITIONAL:
            bound.arguments[name] = tuple(_read(macro, parameter, each) for each in value)
        else:
            bound.arguments[name] = _read(macro, parameter, value)
    return macro(*bound.args, **bound.kwargs)


def _read(macro: Macro, parameter: inspect.Parameter, value: Any) -> Any:
    try:
        return _adapter(parameter.annotation).validate_python(value)
    except ValidationError:
        wanted = _WANTED[parameter.annotation]
        raise Refusal(f"In {_usage(macro)}, give '{parameter.name}' as {wanted}.") from None


def _usage(macro: Macro) -> str:
    written: list[str] = []
    for name, parameter in list(_signature(macro).parameters.items())[1:]:
        is_text = parameter.annotation is str and parameter.default is parameter.empty
        if parameter.kind is parameter.VAR_KEYWORD:
            written.append("input=value…")
        elif is_text and not any("=" in before for before in written):
            written.append(f'"{name}"{"…" * (parameter.kind is parameter.VAR_POSITIONAL)}')
        else:
            written.append(f"{name}=…")
    return f"{macro.__name__}({', '.join(written)})"


@cache
def _signature(macro: Macro) -> inspect.Signature:
    return inspect.signature(macro)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind, config=ConfigDict(coerce_numbers_to_str=True))
