"""Stored values that errata have left without a place. Each is shown until it is dropped."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from playaid_engine.errors import Refusal
from playaid_engine.game import fields
from playaid_engine.game.journal_pages import is_copy
from playaid_engine.play.moves.context import Play
from playaid_engine.play.state.holders import Holder
from playaid_engine.words import _


class Leftover(NamedTuple):
    key: str
    """For one on something that is carried, it follows that thing's path."""
    label: str
    text: str


def of(play: Play, holder: Holder) -> list[Leftover]:
    """On a sheet, and on all that is in its lists."""
    return list(_on_a_sheet(play, holder))


def on_the_table(play: Play) -> list[Leftover]:
    """Of its own fields, of the things on it, and of kinds that are no more."""
    found = of(play, play.holder("table"))
    for kind, things in play.state["things"].items():
        if kind in play.game.kinds:
            for holder in play.holders(kind):
                found += _named(holder, of(play, holder))
        elif kind != "character" and kind not in play.rules.kinds:
            copies = [it for it in things.values() if is_copy("copy", it)]
            found += (Leftover(f"{it['id']}/", fields.titled(kind), as_text(it)) for it in copies)
    return found


def drop(play: Play, holder: Holder, key: str) -> None:
    found = on_the_table(play) if holder.kind == "fields" else of(play, holder)
    if key not in (it.key for it in found):
        raise Refusal(_("That is no longer in play."))
    path, _slash, key = key.rpartition("/")
    if key:
        (play.holder(path) if path else holder).thing["values"].pop(key, None)
    elif "/" not in path:
        for kind in play.state["things"].keys() - {"character"}:
            play.state["things"][kind].pop(path, None)
    else:
        play.take_away(play.holder(path))


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, list):
        return "; ".join(map(as_text, value))
    if not isinstance(value, dict):
        return str(value)
    if not isinstance(values := value.get("values"), dict):
        are_copies = all(isinstance(it, dict) for it in value.values())
        return ("\n" if are_copies else " / ").join(map(as_text, value.values()))
    if values.keys() == {"writing"}:
        return f"{value.get('name', '')}\n{values['writing']}"
    parts = [f"{fields.titled(key)} {as_text(it)}" for key, it in values.items() if _is_filled(it)]
    return f"{value.get('name', '')} ({', '.join(parts)})" if parts else str(value.get("name", ""))


def _on_a_sheet(play: Play, holder: Holder) -> Iterator[Leftover]:
    for key, value in list(holder.thing["values"].items()):
        field = holder.field(key) if key in holder.fields else None
        if not _is_filled(value):
            continue
        is_unrolled = field and holder.entry and field.recipe({key: value})
        if field is None or not (
            field.fits(value) or is_unrolled or field.follows_its_bounds(value)
        ):
            yield Leftover(key, field.label if field else fields.titled(key), as_text(value))
        elif not holder.has(field.field.needs):
            yield from [Leftover(key, field.label, as_text(value))] * (value != field.default())
        elif field.field.of:
            for thing in holder.things(key):
                yield from _named(thing, of(play, thing))
    if play.rules.errata.is_gone(holder.kind, holder.entry):
        told = _("The game no longer has this, so any moves or fields that it brought are gone.")
        yield from [Leftover("", "", told)] * (holder.root is not holder)


def _named(holder: Holder, found: list[Leftover]) -> Iterator[Leftover]:
    for key, label, text in found:
        whole = key if "/" in key else f"{holder.id}/{key}"
        yield Leftover(whole, ", ".join(filter(None, (holder.name, label))), text)


def _is_filled(value: Any) -> bool:
    return value not in ("", [], {}, None)
