"""Joins two people's changes to one sheet, given what both started from."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from playaid_engine.errors import Refusal
from playaid_engine.game.fields.texts import LongText
from playaid_engine.game.fields.things import Pick, Things
from playaid_engine.play.state.characters import Character
from playaid_engine.play.writing.sentences import merged_text

_ABSENT: Any = object()
_WRITING = "writing"


def merged(base: Any, ours: Any, theirs: Any) -> Any:
    """Where both changed one word or number, theirs stands. A page keeps what both have written."""
    if theirs in (base, ours):
        return ours
    if ours == base:
        return theirs
    if isinstance(ours, list) and isinstance(theirs, list):
        before = base if isinstance(base, list) else []
        removed = _without(_without(before, ours), _without(before, theirs))
        added = _without(_without(ours, before), _without(theirs, before))
        return _without(theirs, removed) + added
    if isinstance(ours, dict) and isinstance(theirs, dict):
        sides = (base if isinstance(base, dict) else {}, ours, theirs)
        each = {key: merged(*(side.get(key, _ABSENT) for side in sides)) for key in ours | theirs}
        if all(isinstance(side.get(_WRITING), str) for side in sides[1:]):
            each[_WRITING] = merged_text(*(str(it.get(_WRITING, "")) for it in sides), lines=True)
        return {key: value for key, value in each.items() if value is not _ABSENT}
    return theirs


def merge_sheet(known: Character, base: Mapping[str, Any], theirs: Mapping[str, Any]) -> None:
    """Points that both have counted take both steps, and a note keeps what both have written."""
    totals, notes = _totals(known, base, theirs), _notes(known, base, theirs)
    for part in ("values", "state"):
        known.thing[part] = merged(base[part], known.thing[part], theirs[part])
    so_far = _points(known, known.thing)
    for key in filter(so_far.__contains__, totals):
        with suppress(Refusal):
            known[key] = known.field(key).moved(known[key], totals[key] - so_far[key])
    for key, text in notes.items():
        known[key] = text
    _drop_doubles(known, base, theirs)


def _totals(known: Character, base: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, int]:
    """Where both have come to the same number, they are taken to have counted the same thing."""
    ours, starts = _points(known, known.thing), _points(known, base)
    counted = _points(known, theirs).items()
    return {key: ours[key] + now - starts[key] for key, now in counted if now != ours[key]}


def _notes(known: Character, base: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, str]:
    joined = {}
    for key, field in known.visible().items():
        was, now = field.within(base["values"]), field.within(theirs["values"])
        if isinstance(field, LongText) and now != was:
            joined[key] = merged_text(was, known[key], now, lines=True)
    return joined


def _drop_doubles(known: Character, base: Mapping[str, Any], theirs: Mapping[str, Any]) -> None:
    """A choice that both have made is theirs, and a thing that both have added is one thing."""
    for key, field in known.visible().items():
        if isinstance(field, Things) and isinstance(both := known.thing["values"].get(key), dict):
            was, now = field.within(base["values"]), field.within(theirs["values"])
            new = [copy | {"order": 0} for id, copy in now.items() if id not in was]
            for id in [id for id in both if id not in was and id not in now]:
                if (copy := both[id] | {"order": 0}) in new or (new and isinstance(field, Pick)):
                    new = _without(new, [copy])
                    del both[id]


def _points(hero: Character, version: Mapping[str, Any]) -> dict[str, int]:
    """What is counted in play, as some version of the character has it."""
    return {
        key: int(field.for_formulas(field.within(version["values"])))
        for key, field in hero.visible().items()
        if field.glance == "tracked" and field.numeric and "gain" in field.verbs
    }


def _without(items: list[Any], others: list[Any]) -> list[Any]:
    """Each of the others takes away one of its like."""
    left = [*items]
    for other in others:
        with suppress(ValueError):
            left.remove(other)
    return left
