"""Finds what is wrong with a kind and its entries."""

import re
from collections.abc import Mapping
from typing import Any

from playaid.game_review.fields import review_values
from playaid.game_review.formula_types.known import Known, fixed
from playaid.game_review.formula_types.sheet_types import SheetTypes
from playaid.game_review.formula_types.value_types import UNKNOWN
from playaid.game_review.formulas import Findings, Place, review_formula, review_text, tried
from playaid.game_review.unrolled_dice import review_dice
from playaid_engine import dice as notation
from playaid_engine import limits
from playaid_engine.game import catalogue
from playaid_engine.game.formula import fill_in_dice
from playaid_engine.game.model import Game, Kind
from playaid_engine.play.data_moves.legality import own_names
from playaid_engine.play.data_moves.plans import Plans
from playaid_engine.play.state.holders import Holder, entry_holder

OWN_KEYS = {
    "name": "What it is called. Without it, the id with a capital letter.",
    "text": "What it is, or does.",
    "icon": "Its sign: a name from game-icons.net, or a picture file.",
    "picture": "A larger picture, given in the same way.",
    "page": "The page that tells of it, as a path from docs/.",
    "was": "The name or id that it had before, so that saves follow. Part several with semicolons.",
}
"""What any entry may have, beside its kind's fields."""
_TAKEN = (
    "character",
    "table",
    "fields",
    "settings",
    "sheet",
    "page",
    "roll",
    "log",
    "scene",
    "obstacle",
    "turns",
)


def review_kind(sheets: SheetTypes, key: str, kind: Kind) -> Findings:
    at: Place = ("kinds", key)
    if key in _TAKEN or not key.isidentifier():
        yield at, f"A kind cannot be called '{key}'. Choose another word, with _ for a space."
    for name in kind.fields.keys() & {*OWN_KEYS, "id", "sheet", "moves"} - {"was"}:
        yield (*at, "fields", name), f"Every entry can have '{name}' already. Remove or rename it."
    if kind.characters and kind.fields:
        yield (*at, "fields"), "With 'characters', its entries use the sheet. Remove 'fields'."
    if len(kind.entries or ()) > limits.ENTRIES:
        yield (*at, "entries"), f"A kind may have {limits.ENTRIES:,} entries. Split it in two."
    yield from review_dice((*at, "count"), kind.count or "1", sheets.known(key))
    yield from review_formula((*at, "bound"), kind.bound, sheets.known(key))


def review_entries(character: Holder, sheets: SheetTypes, key: str, kind: Kind) -> Findings:
    """Each is read as if that blank character had it."""
    own = sheets.known(key)
    known = Known(sheets, fixed(dict.fromkeys(_lent_by_moves(sheets.game), UNKNOWN))).plus(
        own.names
    )
    for id, entry in (kind.entries or {}).items():
        at: Place = ("kinds", key, "entries", id)
        yield from list(_own_parts(at, entry)) or _entry(at, character, key, id, known)


def _lent_by_moves(game: Game) -> set[str]:
    """A move that quotes a thing's text fills it in with its own names."""
    quoting = [key for key, move in game.moves.items() if ".text" in f"{move.says} {move.outcomes}"]
    plans = Plans(game) if quoting else {}
    return set().union(*(own_names(plans[key]) for key in quoting))


def _own_parts(at: Place, entry: Mapping[str, Any]) -> Findings:
    if "/" in str(at[-1]):
        yield at, "An entry's id cannot hold a slash. Use a hyphen."
    for key in OWN_KEYS:
        if key != "was" and not isinstance(entry.get(key) or "", str):
            yield (*at, key), f"'{key}' takes text. Put it in quotes."


def _entry(at: Place, character: Holder, kind: str, id: str, known: Known) -> Findings:
    game, holder = character.game, entry_holder(character, kind, id)
    entry = catalogue.entries(game, kind)[id]
    own = OWN_KEYS.keys() - ({"was"} & holder.fields.keys())
    values = {key: value for key, value in entry.items() if key not in own}
    found = list(review_values(at, holder, values))
    found += review_text((*at, "text"), holder.thing["text"], known)
    if re.search(r"\{[^}]*\.\s*text\b", holder.thing["text"]):
        found.append(((*at, "text"), "An entry's text cannot quote a text. Write it out."))
    yield from found or tried(at, holder.exported)
    if not found and catalogue.goes_on_table(game, kind):
        count = game.kinds[kind].count
        yield from tried(at, lambda: notation.parse(fill_in_dice(count, holder.names()) or "1"))
