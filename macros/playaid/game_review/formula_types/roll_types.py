"""The types of the names that a check, dice, a table or a deck gives."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import product
from math import inf

from playaid.game_review.formula_types.inference import number_in, type_of
from playaid.game_review.formula_types.known import Known, Layer, fixed
from playaid.game_review.formula_types.sheet_types import SheetTypes
from playaid.game_review.formula_types.value_types import (
    TEXT,
    UNKNOWN,
    Type,
    either,
    list_of,
    number,
    text,
)
from playaid_engine import rich_text
from playaid_engine.checks.attempt import derived_values
from playaid_engine.dice import may_hold_dice
from playaid_engine.errors import Refusal
from playaid_engine.game.formula import PLACEHOLDER
from playaid_engine.game.formula_values import name_for
from playaid_engine.game.model import Check, Deck, Game, Pool, Table
from playaid_engine.play.data_moves.rolls import columns_of
from playaid_engine.roll_tables.calls import find_table
from playaid_engine.roll_tables.cards import cards_of

_PLAIN_DICE = re.compile(r"(\d*)d(\d+)\s*([+-]\s*\d+)?")
_MOST_TABLES = 500


def values_layer(values: Mapping[str, str], on_fault: Callable[[str, Refusal], Type]) -> Layer:
    """Named formulas, each read with the names of whatever reads it. A circle is told elsewhere."""
    under_way: set[str] = set()
    found: dict[tuple[str, int], tuple[Layer, Type]] = {}

    def worked_out(name: str) -> Callable[[Known], Type]:
        def work_out(known: Known) -> Type:
            if name in under_way:
                return UNKNOWN
            if (key := (name, id(known.names))) not in found:
                under_way.add(name)
                try:
                    own = Known(known.sheets, known.names, elsewhere=known.elsewhere)
                    found[key] = known.names, type_of(values[name], own)
                except Refusal as refusal:
                    return on_fault(name, refusal)
                finally:
                    under_way.discard(name)
            return found[key][1]

        return work_out

    return {name: worked_out(name) for name in values}


def known_to_a_check(sheets: SheetTypes, check: Check, *, rolled: bool = True) -> Known:
    """Until it is `rolled`, it knows only its inputs and the values that rest on those."""
    bare = Known(sheets)
    inputs = fixed({key: sheets.of_field(field, bare) for key, field in check.inputs.items()})
    mend = "A check cannot read '{name}' from the sheet by itself. Add it to 'inputs': "
    mend += "`{name}: {type: number, sheet: {name}}`."
    derived = derived_values(check)

    def too_early(name: str, refusal: Refusal) -> Type:
        if str(refusal).endswith(_THROWN):
            raise Refusal(f"'{name}' {_THROWN}")
        return UNKNOWN

    before = Known(sheets, {**values_layer(derived, too_early), **inputs})
    before = before.saying(sheets.game.sheet, mend).saying(check.dice, f"'{{name}}' {_THROWN}")
    if not rolled:
        return before
    pools = fixed({key: _of_a_pool(pool, before) for key, pool in check.dice.items()})
    names = {**values_layer(derived, lambda _name, _refusal: UNKNOWN), **inputs, **pools}
    return Known(sheets, names, elsewhere=before.elsewhere)


_THROWN = "is not known until the dice are thrown. Use the check's inputs here."


def of_a_check(sheets: SheetTypes, check: Check) -> dict[str, Type]:
    known = known_to_a_check(sheets, check)
    values = {
        name: either(*(number(n := it.values.get(name, 0), n) for it in check.outcomes))
        for outcome in check.outcomes
        for name in outcome.values
    }
    own = {name: work_out(known) for name, work_out in known.names.items()}
    return own | {name: either(it, own.get(name, UNKNOWN)) for name, it in values.items()}


def of_dice(written: str) -> dict[str, Type]:
    if not (found := _PLAIN_DICE.fullmatch(written.strip())):
        return {"total": number()}
    count, more = int(found[1] or 1), int((found[3] or "0").replace(" ", ""))
    return {"total": number(count + more, count * int(found[2]) + more)}


def tables_named(game: Game, written: str, known: Known) -> list[Table] | None:
    """All that a name with formulas in braces may come to, or None if that cannot be told."""
    between, each = PLACEHOLDER.split(written)[::2], []
    for inner in PLACEHOLDER.findall(written):
        found = type_of(inner, known)
        if not found.only(TEXT) or not found.texts:
            return None
        each.append(sorted(found.texts - {""}))
    names = ["".join(map("".join, zip(between, [*it, ""], strict=True))) for it in product(*each)]
    return [find_table(name, game.tables) for name in names] if len(names) <= _MOST_TABLES else None


def of_tables(game: Game, tables: list[Table] | None, *, several: bool) -> dict[str, Type]:
    """With `several`, there may be any number of rows."""
    each = [_of_a_table(game, table) for table in tables or ()]
    found = {name: either(*(it[name] for it in each)) for name in next(iter(each), ())}
    found = found or _of_cards(None) | {
        "result": text(),
        "row": number(1, parts={"result": text()}),
    }
    rows = {"rows": list_of(found["row"])}
    return (_or_none(found) if several else found) | rows


def of_a_deck(deck: Deck, *, several: bool) -> dict[str, Type]:
    cards = _of_cards(deck)
    found = cards | {"result": cards["card"], "row": number(0, 0)}
    return _or_none(found) if several else found


def _or_none(found: dict[str, Type]) -> dict[str, Type]:
    return {name: it.or_nothing() for name, it in found.items()} | {"result": text()}


def _of_a_table(game: Game, table: Table) -> dict[str, Type]:
    def of_a_column(at: int, *, is_numeric: bool) -> Type:
        cells = [row.cells[at] for row in table.rows]
        is_open = any("[[" in it or "`" in it or may_hold_dice(it) for it in cells)
        return text(None if is_open else map(rich_text.plain, cells), is_numeral=is_numeric)

    columns = columns_of(table)
    places = {name_for(heading): at for at, heading in enumerate(table.columns)}
    parts = {
        name: number() if is_numeric else of_a_column(places[name], is_numeric=False)
        for name, is_numeric in columns.items()
    }
    first = Table(name="", die="", columns=["first"], rows=table.rows)
    result = of_a_column(0, is_numeric=columns_of(first)["first"])
    row = number(1, len(table.rows), parts={"result": result} | parts)
    return _of_cards(game.decks.get(table.deck)) | {"result": result, "row": row}


def _of_cards(deck: Deck | None) -> dict[str, Type]:
    cards = cards_of(deck) if deck else ()
    facts = {"card": "name", "rank": "rank", "suit": "suit", "colour": "colour"}
    values = [card.value for card in cards] or [0]
    return {
        name: text([str(getattr(card, part)) for card in cards] or None)
        for name, part in facts.items()
    } | {"value": number(min(values), max(values))}


def _of_a_pool(pool: Pool, before: Known) -> Type:
    face = number(1)
    if pool.faces or pool.sides.upper() == "F":
        face = number(min(pool.faces, default=-1), max(pool.faces, default=1))
    elif not pool.explode:
        with suppress(Refusal):
            sides = number_in(pool.sides, before)
            face = number(1, sides.high if sides.forms else inf)
    return list_of(face, is_pool=True)
