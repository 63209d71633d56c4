"""Dataview's operators, and those of its functions that vaults commonly use."""

import math
import operator
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from playaid.dialects.dataview.values import (
    NUMBER,
    NoteLink,
    NotUnderstood,
    as_text,
    is_same,
    number_of,
    rank,
    time_of,
    type_of,
)

Function = Callable[..., Any]
"""One that is given what it cannot take raises TypeError, ValueError or the like."""

_LONGEST = 100_000
_ORDERS: dict[str, Function] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_SUMS: dict[str, Function] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
}


def operate(sign: str, left: Any, right: Any) -> Any:
    if sign in ("=", "!="):
        return is_same(left, right) == (sign == "=")
    if sign in _ORDERS:
        return _ORDERS[sign](rank(left), rank(right))
    match sign, type_of(left), type_of(right):
        case _, "number", "number":
            return _SUMS[sign](float(left), right)
        case _, "null", "null":
            return None
        case ("+", "string", _) | ("+", _, "string"):
            return bounded(as_text(left) + as_text(right))
        case "+", "array", "array":
            return bounded(left + right)
        case "*", "string", "number" if len(left) * right <= _LONGEST:
            return left * int(right)
    raise NotUnderstood(f"{type_of(left)} {sign} {type_of(right)}")


def bounded(value: Any) -> Any:
    if isinstance(value, str | list) and len(value) > _LONGEST:
        raise NotUnderstood(f"a result longer than {_LONGEST:,}")
    return value


def each(function: Function, takes: type | tuple[type, ...] = object) -> Function:
    """For a list, a list of what it gives for each item. Null gives null."""

    def mapped(first: Any, *rest: Any) -> Any:
        if isinstance(first, list):
            return [mapped(item, *rest) for item in first]
        if first is not None and not isinstance(first, takes):
            raise TypeError
        return None if first is None else function(first, *rest)

    return mapped


def _contains(whole: Any, part: Any, fold: Callable[[str], str] = str, exact: bool = False) -> Any:
    match whole:
        case _ if isinstance(part, list):
            return [_contains(whole, it, fold, exact) for it in part]
        case list():
            return any(is_same(it, part) if exact else _contains(it, part, fold) for it in whole)
        case str() if isinstance(part, str):
            return fold(part) in fold(whole)
        case dict() if isinstance(part, str):
            return part in whole
    return is_same(whole, part)


def _has_word(text: str, word: str) -> bool:
    return bool(re.search(rf"\b{re.escape(word)}\b", text, re.I))


def _default(value: Any, otherwise: Any) -> Any:
    if isinstance(value, list):
        return [_default(item, otherwise) for item in value]
    return otherwise if value is None else value


def _choice(test: Any, yes: Any, no: Any) -> Any:
    return [_choice(it, yes, no) for it in test] if isinstance(test, list) else yes if test else no


def _items(*given: Any) -> list[Any]:
    """The one list that is given, or else all that is."""
    return given[0] if len(given) == 1 and isinstance(given[0], list) else [*given]


def _tests(*given: Any) -> list[Any]:
    return [*map(given[1], _items(given[0]))] if callable(given[-1]) else _items(*given)


def _total(sign: str, items: Any) -> Any:
    return reduce(partial(operate, sign), _items(items)) if items != [] else None


def _known(*given: Any) -> list[Any]:
    return [it for it in _items(*given) if it is not None]


def _flat(items: list[Any], depth: int = 1) -> list[Any]:
    opened = (_flat(it, depth - 1) if depth and isinstance(it, list) else [it] for it in items)
    return [item for part in opened for item in part]


def _of_list(function: Function) -> Function:
    def checked(items: Any, *rest: Any) -> Any:
        if not isinstance(items, list | None):
            raise TypeError
        return None if items is None else function(items, *rest)

    return checked


def _split(text: str, at: str) -> list[str]:
    """The plugin takes a pattern, which is understood here only if it is plain text."""
    if re.search(r"[][.^$*+?{}()|\\]", at):
        raise ValueError
    return text.split(at)


def _replace(text: str, old: str, new: str) -> str:
    if not old or text.count(old) * len(new) > _LONGEST:
        raise ValueError
    return text.replace(old, new)


def _round(number: float, digits: int = 0) -> float:
    scale = math.pow(10, max(digits, 0))
    return math.floor(number * scale + 0.5) / scale


def _number(value: Any) -> Any:
    if type_of(value) == "number":
        return value
    return number_of(found[0]) if (found := re.search(NUMBER, value)) else None


def _time(kind: str, value: Any) -> Any:
    """`today` is refused with the rest, since a site is read long after it is built."""
    if type_of(time := time_of(value) if isinstance(value, str) else value) != kind:
        raise ValueError
    return time


_NUMBERS = int, float
FUNCTIONS: dict[str, Function] = {
    "contains": _contains,
    "icontains": lambda whole, part: _contains(whole, part, str.lower),
    "econtains": lambda whole, part: _contains(whole, part, exact=True),
    "containsword": each(_has_word, str),
    "startswith": each(lambda text, start: text.startswith(start), str),
    "endswith": each(lambda text, end: text.endswith(end), str),
    "lower": each(str.lower),
    "upper": each(str.upper),
    "replace": each(_replace, str),
    "split": each(_split, str),
    "substring": each(lambda text, start, end=None: text[max(start, 0) : end], str),
    "string": as_text,
    "number": each(_number),
    "date": each(partial(_time, "date")),
    "dur": each(partial(_time, "duration")),
    "typeof": type_of,
    "embed": each(lambda link: replace(link, is_embed=True), NoteLink),
    "elink": each(lambda url, words=None: f"[{words or url}]({url.replace(' ', '%20')})", str),
    "default": _default,
    "ldefault": lambda value, otherwise: otherwise if value is None else value,
    "choice": _choice,
    "round": each(_round, _NUMBERS),
    "floor": each(math.floor),
    "ceil": each(math.ceil),
    "trunc": each(math.trunc),
    "min": lambda *given: min(_known(*given), key=rank, default=None),
    "max": lambda *given: max(_known(*given), key=rank, default=None),
    "sum": partial(_total, "+"),
    "product": partial(_total, "*"),
    "average": _of_list(lambda items: _total("+", items) / len(items) if items else None),
    "list": lambda *items: [*items],
    "array": lambda *items: [*items],
    "length": lambda value: 0 if value is None else len(value),
    "join": lambda items, between=", ": between.join(map(as_text, _items(items))),
    "nonnull": _known,
    "all": lambda *given: all(_tests(*given)),
    "any": lambda *given: any(_tests(*given)),
    "none": lambda *given: not any(_tests(*given)),
    "filter": _of_list(lambda items, test: [it for it in items if test(it)]),
    "map": _of_list(lambda items, change: [*map(change, items)]),
    "sort": _of_list(lambda items: sorted(items, key=rank)),
    "reverse": _of_list(lambda items: items[::-1]),
    "unique": _of_list(lambda items: [*{rank(it): it for it in items}.values()]),
    "flat": _of_list(_flat),
    "slice": _of_list(lambda items, start=0, end=None: items[start:end]),
}
