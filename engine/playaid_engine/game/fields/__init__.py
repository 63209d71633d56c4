"""One class for each type of field. All that differs between the types is in those classes."""

from collections.abc import Iterable, Mapping
from typing import Any

from playaid_engine.errors import Unknown, suggest
from playaid_engine.game.fields.base import Owner
from playaid_engine.game.fields.base import Typed as Typed
from playaid_engine.game.fields.base import titled as titled
from playaid_engine.game.fields.choices import Choice, Choices, Marks, Switch
from playaid_engine.game.fields.derived import Derived
from playaid_engine.game.fields.dice import DiceField
from playaid_engine.game.fields.numbers import Counter, Number, NumberRow
from playaid_engine.game.fields.texts import Lines, LongText, Tags, Text
from playaid_engine.game.fields.things import Journal, Pick, Things
from playaid_engine.game.fields.tracks import Track
from playaid_engine.game.model import Field
from playaid_engine.words import _

TYPES: dict[str, type[Typed]] = {
    "text": Text,
    "note": LongText,
    "number": Number,
    "counter": Counter,
    "track": Track,
    "dice": DiceField,
    "switch": Switch,
    "choice": Choice,
    "choices": Choices,
    "list": Lines,
    "tags": Tags,
    "marks": Marks,
    "numbers": NumberRow,
    "journal": Journal,
}
_OF_A_KIND: dict[str, type[Typed]] = {"choice": Pick, "list": Things}


def typed(key: str, field: Field, owner: Owner | None = None) -> Typed:
    """Formulas and entries are found through the `owner`. An input has none."""
    if field.formula:
        return Derived(key, field, owner)
    if field.of and field.type in _OF_A_KIND:
        return _OF_A_KIND[field.type](key, field, owner)
    return TYPES.get(field.type, Text)(key, field, owner)


def typed_all(fields: Mapping[str, Field]) -> dict[str, Typed]:
    return {key: typed(key, field) for key, field in fields.items()}


def spelt_out(fields: Mapping[str, Field]) -> dict[str, Field]:
    """With every label filled in, and all options as a mapping."""
    return {
        key: each.field.but(label=each.label, options=each.options)
        for key, each in typed_all(fields).items()
    }


def must_have(fields: Mapping[str, Field], keys: Iterable[str]) -> None:
    for key in keys:
        if key not in fields:
            mend = suggest(key, fields)
            raise Unknown(_("There is no '{name}' here. {mend}", name=key, mend=mend))


def read_all(fields: Mapping[str, Field], given: Mapping[str, Any]) -> dict[str, Any]:
    """A value for every field: the one given, or its default."""
    must_have(fields, given)
    return {
        key: typed(key, field).read(given[key]) if key in given else typed(key, field).default()
        for key, field in fields.items()
    }


def fitting(fields: Mapping[str, Field], stored: Mapping[str, Any]) -> dict[str, Any]:
    """Like `read_all` for stored values, which errata may have left behind: it never refuses."""
    return {key: each.within(stored) for key, each in typed_all(fields).items()}


def salvaged(fields: Mapping[str, Field], draft: Mapping[str, Any]) -> dict[str, Any]:
    """Like `fitting` for inputs, which keep those of their options that are still on offer."""
    each = typed_all(fields)
    return fitting(fields, {key: each[key].pruned(draft[key]) for key in draft if key in fields})


def for_formulas(fields: Mapping[str, Field], values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: each.for_formulas(values[key]) for key, each in typed_all(fields).items()}
