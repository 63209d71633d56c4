"""The Initiative Tracker's encounters, as words: `encounter: 3: Bog Rat` reads "3 Bog Rat"."""

import re
from contextlib import suppress
from typing import Any

from playaid.dialects.drawn_text import in_place, one_line
from playaid.dialects.leftovers import left_out
from playaid.page_reading.notes import Note
from playaid.page_reading.plugin_yaml import yaml_mapping
from playaid.page_reading.stat_fences import Fenced
from playaid.page_reading.text import in_code
from playaid.problems import Unreadable

_COUNT = re.compile(r"[0-9]+|[0-9]*d[0-9]+(?: ?[-+] ?[0-9]+)?")
_COMMA = re.compile(r",(?![^\[\]]*\]\])")
_SETTING = re.compile(r"-?[0-9]*|ally|friendly|hidden")
"""After a name come its hit points, its armour and its side, which are for the tracker."""


def with_encounters(note: Note) -> str:
    def drawn(found: re.Match[str], line: int) -> str:
        if (found["span"] or "").startswith("encounter:"):
            parts = map(str.strip, _COMMA.split(found["span"].removeprefix("encounter:")))
            return one_line(", ".join(_counted(it) for it in parts if not _SETTING.fullmatch(it)))
        if (found["info"] or "").strip().lower() not in ("encounter", "encounter-table"):
            return found[0]
        text = Fenced("", found["lead"], "", found["listing"]).text
        encounters = [*map(_encounter, re.split(r"(?m)^---[ \t]*$", text.strip("-\n ")))]
        own = [[f"1 {fence.values.get('name')}"] for fence in note.stat_fences]
        if not all(foes for _, foes in encounters):
            left_out(note, line, "This encounter block")
        elif len(encounters) > 1 or encounters[0][1] not in own:  # Else it is a mere button.
            lines = [f"**{name}:** " * bool(name) + ", ".join(foes) for name, foes in encounters]
            return in_place(found["lead"], "\n\n".join(lines).split("\n"))
        note.gaps.add(line)
        return f"{found['lead']} "

    return in_code(drawn, note.text) if "encounter" in note.text else note.text


def _counted(part: str) -> str:
    count, _, name = part.partition(":")
    return f"{count.strip()} {name.strip()}" if name and _COUNT.fullmatch(count.strip()) else part


def _encounter(text: str) -> tuple[str, list[str]]:
    """Its name and its creatures. It has none if one cannot be read."""
    with suppress(Unreadable):
        values = yaml_mapping(text)[0]
        name, foes = values.get("name"), values.get("creatures") or []
        foes = [*map(_creature, foes if isinstance(foes, list) else [foes])]
        return one_line(name) if isinstance(name, str) else "", foes if all(foes) else []
    return "", []


def _creature(value: Any) -> str:
    match value:
        case str():
            return one_line(_counted(_COMMA.split(value)[0].strip()))
        case [[_, str(called)], *_] | [str(called), *_] | {"name": str(called)}:
            return one_line(called)
        case {"creature": kind}:
            return _creature(kind)
        case dict() if len(value) == 1 and _COUNT.fullmatch(count := next(iter(value))):
            return (name := _creature(value[count])) and f"{count} {name}"
    return ""
