"""Lets a stored table follow what its game has renamed. It is saved so with the next move."""

from typing import Any

from playaid_engine.game import errata
from playaid_engine.game.fields.things import Things
from playaid_engine.game.journal_pages import is_copy
from playaid_engine.play.moves.context import Play
from playaid_engine.play.secrets import secret_parts
from playaid_engine.play.state.holders import Holder


def follow(play: Play) -> None:
    things = play.state["things"]
    for key, kind in play.game.kinds.items():
        for old in filter(things.__contains__, errata.former_names(kind.was)):
            things[key] = things.pop(old) | things.get(key, {})
    if settings := play.holder("table").outer:
        _on_a_sheet(play, settings)
    play.read_settings()
    for holder in (play.holder("table"), *play.all_holders()):
        _on_a_sheet(play, holder)
    play.forget_sheets()


def _on_a_sheet(play: Play, holder: Holder) -> None:
    _entry(play, holder)
    values = holder.thing["values"]
    for key, field in holder.fields.items():
        for old in filter(values.__contains__, errata.former_keys(key, field)):
            if key not in values or values[key] == holder.field(key).default():
                values[key] = values.pop(old)
                _move_secrets(holder.root, [*holder.path, "values", old], key)
        if key in values and (options := errata.former_options(field)):
            values[key] = _with_options(values[key], options)
        typed, copies = holder.field(key), values.get(key)
        if isinstance(typed, Things) and field.of and isinstance(copies, dict):
            for id in (id for id in copies if is_copy(id, copies[id])):
                _on_a_sheet(play, holder.carried(typed, id, copies[id]))


def _entry(play: Play, holder: Holder) -> None:
    outline = play.rules.errata.outlines.get(holder.kind, {})
    if not holder.entry or holder.entry in outline:
        return
    known_as = {holder.entry.casefold(), str(holder.thing.get("name")).casefold()}
    for id, names in outline.items():
        if known_as.intersection(map(str.casefold, names[1:])):
            holder.thing.update(entry=id, name=names[0])
            return


def _with_options(value: Any, options: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {options.get(key, key): mark for key, mark in value.items()}
    if isinstance(value, list):
        return [_with_options(it, options) for it in value]
    return options.get(value, value)


def _move_secrets(root: Holder, old: list[str], key: str) -> None:
    for record in secret_parts.records(root.thing).values():
        if record["at"][: len(old)] == old:
            record["at"][len(old) - 1] = key
