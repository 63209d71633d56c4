"""Keeps each list of things as it was last drawn, since a move seldom changes what is carried."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from playaid_engine.errors import Refusal
from playaid_engine.game.formula import PLACEHOLDER
from playaid_engine.game.model import Field
from playaid_engine.play.data_moves.plans import names_read
from playaid_engine.play.moves.context import Play
from playaid_engine.play.state.changes import copied
from playaid_engine.play.state.holders import Holder

_MOST_KEPT = 500
_GAP = '"things": NaN'
"""No text in JSON can hold this, as its quotes would be escaped."""


class _Kept(NamedTuple):
    stored: Any
    reads: list[str]
    """The names outside the list that went into it."""
    around: Any
    control: dict[str, Any]


class DrawnLists:
    """A view that is drawn with these must be written out by `as_json`."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str, str], _Kept] = {}

    def control(
        self, play: Play, owner: Holder, key: str, draw: Callable[[], dict[str, Any]]
    ) -> dict[str, Any]:
        place, stored = (play.seat, owner.id, key), owner.thing["values"].get(key)
        kept = self._kept.get(place)
        if kept and kept.stored == stored and kept.around == _around(play, owner, kept.reads):
            return kept.control
        control, reads = draw(), _reads(play, owner, key)
        if reads is not None and (around := _around(play, owner, reads)) is not None:
            control["things"] = _Fragment(json.dumps(control["things"]))
            self._kept = self._kept if len(self._kept) < _MOST_KEPT else {}
            self._kept[place] = _Kept(copied(stored), reads, around, control)
        return control


class _Fragment:
    def __init__(self, text: str) -> None:
        self.text = text


def as_json(reply: Any) -> str:
    fragments: list[str] = []

    def gap(fragment: _Fragment) -> float:
        fragments.append(f'"things": {fragment.text}')
        return float("nan")

    text = json.dumps(reply, default=gap)
    if not fragments:
        return text
    return "".join(map("".join, zip(text.split(_GAP), [*fragments, ""], strict=True)))


def _reads(play: Play, owner: Holder, key: str) -> list[str] | None:
    """None if a game's Python has a hand in them, or if they hold things in turn."""
    field, rules = owner.fields[key], play.rules
    theirs, things = play.game.sheets[field.of], list(owner.things(key))
    by_need = rules.by_place.get((field.of, False, ""), {})
    needs = (
        {"", *(it for thing in things for it in thing.held())} if by_need.keys() - {""} else {""}
    )
    moves = [rules.moves[move] for it in needs for _number, move in by_need.get(it, ())]
    holds_things = any(it.of or it.type == "journal" for it in theirs.values())
    if holds_things or field.of in rules.panels or any(it.reads is None for it in moves):
        return None
    texts = (found for it in things for found in PLACEHOLDER.findall(it.thing["text"]))
    inside = names_read(field.size, *texts, *(it for each in theirs.values() for it in _of(each)))
    inside = inside.union(*(move.reads or () for move in moves))
    return sorted(inside - theirs.keys() | names_read(field.room, field.when))


def _of(field: Field) -> Iterator[object]:
    yield from (field.formula, field.when, field.min, field.max, field.start)


def _around(play: Play, owner: Holder, reads: list[str]) -> Any:
    """All else that its drawing rests on, or None if that is more than numbers and texts."""
    names, root = owner.names(), owner.root.thing
    try:
        values = [names[name] for name in reads]
    except (KeyError, Refusal):
        return None
    if not all(isinstance(it, int | str) for it in values):
        return None
    spelt = [(str(it), getattr(it, "most", 0)) for it in values]
    present = [[*each] for each in play.state["things"].values()]
    marks = [play.state["settings"], *(root.get(it) for it in ("owner", "secret", "steps"))]
    return spelt, present, copied(marks), owner.held()
