"""Evaluates what stands between double braces, in a sandbox that is strict about names."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache, lru_cache, partial
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import ConfigDict, TypeAdapter, ValidationError

from playaid.blocks import Block
from playaid.pages.lookup import AlreadyReported, game_named
from playaid.pages.macros import (  # noqa: F401
    catalogues,
    checks,
    games,
    reference,
    roll_tables,
    scripts,
)
from playaid.pages.rendering import MACROS, Macro
from playaid.site import Page
from playaid_engine.errors import Refusal, suggest

NAMES = (*MACROS, "game", "games")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_WANTED: dict[object, str] = {
    str: "text in quotes",
    bool: "true or false",
    int: "a whole number",
    int | None: "a whole number",
    Sequence[int]: "a list of numbers, such as [5, 4]",
    Sequence[str]: 'a list of keys in quotes, such as ["armour", "text"]',
    Mapping[str, Mapping[str, Any]] | None: 'names and their inputs: {"Easy": {"bonus": 2}}',
}


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """A key comes before a method of the same name, such as `values` or `items`."""
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        return _known(super().getattr(obj, attribute), obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return _known(super().getitem(obj, argument), obj, argument)


def _known(value: Any, holder: Any, key: Any) -> Any:
    if isinstance(value, jinja2.Undefined):
        keys = vars(holder) if is_dataclass(holder) else holder if isinstance(holder, dict) else ()
        raise Refusal(f"There is no '{key}' there. {suggest(str(key), keys)}")
    return value


_SANDBOX = _Sandbox(undefined=jinja2.StrictUndefined)
_SANDBOX.globals.clear()


def evaluate(page: Page, text: str) -> Block | str:
    expression, names = _compile(text)
    values: dict[str, Any] = {
        name: partial(_call, MACROS[name], page) for name in names & MACROS.keys()
    }
    if "game" in names:
        values["game"] = game_named(page)
    if "games" in names and page.site.broken:
        raise AlreadyReported
    try:
        result = expression(games=page.site.games, **values)
    except (Refusal, AlreadyReported):
        raise
    except Exception as error:  # An expression can reach any error of Python's.
        told = str(error) or type(error).__name__
        raise Refusal(f"This macro cannot be worked out: {told}. Check its arguments.") from None
    if isinstance(result, jinja2.Undefined):
        raise Refusal('This gives nothing. For no text, write "".')
    if callable(result):
        raise Refusal(f"A macro needs brackets, as in {{{{ {text.strip()}() }}}}.")
    if isinstance(result, Block | str):
        return result
    if isinstance(result, int | float):
        return str(result)
    if isinstance(result, list) and all(isinstance(item, str | int) for item in result):
        return ", ".join(map(str, result))
    raise Refusal("This is not text or a number. Name one of its parts, such as .name")


@lru_cache(maxsize=2048)
def _compile(text: str) -> tuple[Callable[..., Any], set[str]]:
    if '"' not in text and "'" not in text:
        text = text.translate(_STRAIGHT_QUOTES)  # Word processors curl them.
    try:
        names = {
            node.name for node in _SANDBOX.parse(f"{{{{{text}}}}}").find_all(jinja2.nodes.Name)
        }
        expression = _SANDBOX.compile_expression(text, undefined_to_none=False)
    except jinja2.TemplateSyntaxError as error:
        told = str(error.message).removesuffix(".")
        raise Refusal(f"This macro cannot be read: {told}. {_mend(text)}") from None
    for name in sorted(names.difference(NAMES)):
        is_argument = re.search(rf"[(,=\[] *{name} *[),\]]", text)
        mend = f'If it is text, write "{name}".' if is_argument else suggest(name, NAMES)
        raise Refusal(f"There is no macro or variable '{name}'. {mend}")
    return expression, names


def _mend(text: str) -> str:
    if dice := re.search(r"\( *(\d+d\d[^,)]*)", text):
        return f'Put the dice in quotes: "{dice[1].strip()}".'
    if named := re.search(r", *(\w+) *:", text):
        return f"Write {named[1]}=, with no colon."
    return (
        "Check its quotes and brackets. "
        "To show braces as typed, write \\{{ or put `macros: false` in the front matter."
    )


def _call(macro: Macro, page: Page, /, *arguments: Any, **named: Any) -> Block | str:
    """Calls a macro with an author's arguments, each read as the type that it declares."""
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
            bound.arguments[name] = tuple(_read_argument(macro, parameter, each) for each in value)
        else:
            bound.arguments[name] = _read_argument(macro, parameter, value)
    return macro(*bound.args, **bound.kwargs)


def _read_argument(macro: Macro, parameter: inspect.Parameter, value: Any) -> Any:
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
