"""Reads a value as its field's type, wherever it comes from: a file, a form or a command line."""

import re
from collections.abc import Mapping
from typing import Any

from playaid_engine import limits
from playaid_engine.errors import Refusal, Unknown, suggest
from playaid_engine.model import Field

NUMBERS = ("number", "counter")
_SWITCH = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0", ""), False),
}


def titled(key: str) -> str:
    words = re.sub("[-_]", " ", key)
    return words[:1].upper() + words[1:]


def label(key: str, field: Field) -> str:
    return field.label or titled(key)


def options(field: Field) -> dict[str, str]:
    if isinstance(field.options, dict):
        return field.options
    return {option: option for option in field.options}


def lowest(field: Field) -> int | None:
    return 0 if field.type == "counter" and field.min is None else field.min


def default(key: str, field: Field) -> Any:
    if field.default is not None:
        return read(key, field, field.default)
    match field.type:
        case "number" | "counter":
            at_least = max(0, field.min or 0)
            return at_least if field.max is None else min(at_least, field.max)
        case "switch":
            return False
        case "choice":
            return next(iter(field.options), "")
        case "choices" | "list" | "tags":
            return []
        case "marks":
            return {}
    return ""


def read(key: str, field: Field, value: Any) -> Any:
    """`value` as the field stores it, or a refusal that says what would fit."""
    name = label(key, field)
    match field.type:
        case "number" | "counter":
            return _number(name, field, value)
        case "switch":
            if str(value).lower() not in _SWITCH:
                raise Refusal(f"{name} is yes or no, not '{_brief(value)}'.")
            return _SWITCH[str(value).lower()]
        case "choice":
            return _choice(name, field, value)
        case "choices":
            return list(dict.fromkeys(_choice(name, field, line) for line in _lines(name, value)))
        case "list":
            return _lines(name, value)
        case "tags":
            return list(dict.fromkeys(_lines(name, value)))
        case "marks":
            return _marks(name, field, value)
    return _text(name, value)


def read_all(fields: Mapping[str, Field], given: Mapping[str, Any]) -> dict[str, Any]:
    """A value for every field: the one given, or its default."""
    for key in given:
        if key not in fields:
            raise Unknown(f"There is no '{key}' here. {suggest(key, fields)}")
    return {
        key: read(key, field, given[key]) if key in given else default(key, field)
        for key, field in fields.items()
    }


def fitting(fields: Mapping[str, Field], stored: Mapping[str, Any]) -> dict[str, Any]:
    """Like `read_all` for stored values, which errata may have left behind: it never refuses."""
    return {
        key: read(key, field, stored[key])
        if key in stored and fits(field, stored[key])
        else default(key, field)
        for key, field in fields.items()
    }


def fits(field: Field, value: Any) -> bool:
    try:
        read("", field, value)
    except Refusal:
        return False
    return True


def shown(field: Field, value: Any) -> str:
    """A value in the players' words."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return "; ".join(shown(field, item) for item in value)
    return options(field).get(str(value), str(value))


def described(key: str, field: Field, value: Any) -> dict[str, Any]:
    """All that a widget needs to draw the field."""
    return {
        "key": key,
        "type": field.type,
        "label": label(key, field),
        "help": field.help,
        "group": field.group,
        "min": lowest(field),
        "max": field.max,
        "options": list(options(field).items()),
        "value": value,
    }


def for_formulas(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(v) if isinstance(v, list) else v for key, v in values.items()}


def _number(name: str, field: Field, value: Any) -> int:
    text = re.sub("[−–]", "-", str(value)).strip()
    if not re.fullmatch(r"[+-]?\d{1,9}", text):
        raise Refusal(f"{name} takes a whole number, not '{_brief(value)}'.")
    number, least = int(text), lowest(field)
    if least is not None and number < least:
        raise Refusal(f"{name} cannot be below {least}.")
    if field.max is not None and number > field.max:
        raise Refusal(f"{name} cannot be above {field.max}.")
    return number


def _choice(name: str, field: Field, value: Any) -> str:
    known, text = options(field), _text(name, value)
    if text in known:
        return text
    for key, words in known.items():
        if text.casefold() in (key.casefold(), words.casefold()):
            return key
    raise Unknown(f"{name} cannot be '{_brief(text)}'. {suggest(text, known)}")


def _lines(name: str, value: Any) -> list[str]:
    lines = value if isinstance(value, list | tuple) else [value]
    if len(lines) > limits.LIST_LENGTH:
        raise Refusal(f"{name} may have {limits.LIST_LENGTH} entries.")
    return [text for line in lines if (text := _text(name, line).strip())]


def _marks(name: str, field: Field, value: Any) -> dict[str, int]:
    """Without options, the player names what is marked."""
    if not isinstance(value, dict) or any(mark not in (-1, 0, 1) for mark in value.values()):
        raise Refusal(f"Each of {name} helps (1) or hinders (-1).")
    return {
        _choice(name, field, option) if field.options else _text(name, option): int(mark)
        for option, mark in value.items()
        if mark
    }


def _text(name: str, value: Any) -> str:
    if not isinstance(value, str | int):
        raise Refusal(f"{name} takes text. In a data file, put it in quotes.")
    if len(str(value)) > limits.TEXT_LENGTH:
        raise Refusal(f"{name} may have {limits.TEXT_LENGTH:,} characters.")
    return str(value)


def _brief(value: Any) -> str:
    return str(value)[:40]
