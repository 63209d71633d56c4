"""The types of a game's fields, and of the other names that each sort of sheet knows."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from playaid.game_review.formula_types.inference import number_in, type_of
from playaid.game_review.formula_types.known import Known, Layer, fixed
from playaid.game_review.formula_types.value_types import (
    CATALOGUES,
    NUMBER,
    SWITCH,
    UNKNOWN,
    Type,
    either,
    list_of,
    number,
    sheet,
    text,
)
from playaid_engine.errors import Refusal
from playaid_engine.game import catalogue, fields
from playaid_engine.game.formula_values import name_for
from playaid_engine.game.model import Field, Game
from playaid_engine.play.data_moves.plans import names_read
from playaid_engine.play.state.sheet_names import OWN_PARTS, group

SETTINGS, JOURNAL_PAGE = "settings", "journal's page"


class _Asked(NamedTuple):
    who: str
    key: str
    is_a_part: bool


class SheetTypes:
    """`who` is always `character`, `table`, a kind or the settings."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.circles: set[tuple[str, str]] = set()
        """The fields that have turned out to be worked out from themselves."""
        self._fields = game.sheets | {SETTINGS: game.settings, JOURNAL_PAGE: {"writing": Field()}}
        self._known: dict[str, Known] = {}
        self._parts: dict[str, Layer] = {}
        self._types: dict[tuple[str, str], Type] = {}
        self._under_way: list[_Asked] = []

    def known(self, who: str) -> Known:
        """What its formulas read, as `sheet_names` has it."""
        if who not in self._known:
            self._known[who] = Known(self, self._names(who))
        return self._known[who]

    def parts(self, kind: str) -> Layer:
        if kind not in self._parts:
            lying = self._lying() if kind == "table" else {}
            own = dict.fromkeys(OWN_PARTS, lambda _known: text())
            each = {key: partial(self._of, kind, key, True) for key in self._fields[kind]}
            self._parts[kind] = {**lying, **self._groups(kind), **own, **each}
        return self._parts[kind]

    def holders_of(self, who: str, key: str) -> list[str]:
        """Each sort of sheet whose field a formula may mean by that key, the nearest first."""
        around = [] if who == SETTINGS else [*self.game.owners.get(who, ()), "table"]
        found = [it for it in dict.fromkeys([who, *around, SETTINGS]) if key in self._fields[it]]
        return found[:1] if who in found else found

    def roots(self, who: str) -> list[str]:
        """The sorts of sheet, with nothing around them, that one may be or may be inside."""
        game = self.game
        each = (who, *game.owners.get(who, ()))
        lies = (it for it in each if it not in game.kinds or catalogue.goes_on_table(game, it))
        kinds = game.kinds
        return list(
            dict.fromkeys(
                "character" if it in kinds and kinds[it].characters else it for it in lies
            )
        )

    def of_field(self, field: Field, known: Known) -> Type:
        """A formula of its own that is faulty is told of elsewhere."""
        if field.formula:
            with suppress(Refusal):
                return type_of(field.formula, known)
            return UNKNOWN
        if field.of:
            one = sheet(field.of) if field.of in self.game.kinds else UNKNOWN
            return one.or_nothing() if field.type == "choice" else list_of(one)
        options = None if self.game.system or not field.options else list(field.options)
        match field.type:
            case "number" | "counter" | "track":
                return self._of_a_number(field, known)
            case "switch":
                return SWITCH
            case "dice":
                return (
                    _spelt(field, is_dice=True)
                    if options
                    else number(0, is_dice=True, is_spelt=True)
                )
            case "choice":
                is_numeric = options and isinstance(
                    fields.typed("", field).for_formulas(options[0]), int
                )
                return _spelt(field) if is_numeric else text(options)
            case "choices":
                return list_of(text(options))
            case "numbers":
                return list_of(number())
            case "journal":
                return list_of(sheet(JOURNAL_PAGE))
        return text() if field.type in ("text", "note") else list_of(text())

    def _of_a_number(self, field: Field, known: Known) -> Type:
        def bound(written: int | str | None) -> Type:
            with suppress(Refusal):
                if isinstance(written, str) and (found := number_in(written, known)).forms:
                    return found
            return number(written, written) if isinstance(written, int) else number()

        bound(field.start or None)
        low = 0 if field.min is None and field.type != "number" else bound(field.min).low
        high = max(bound(field.max).high, low, -inf if field.min is None else bound(field.min).high)
        most = number(low if field.max is None else max(low, bound(field.max).low), high)
        return number(low, high, parts={"max": most} if field.type == "track" else {})

    def _of(self, who: str, key: str, is_a_part: bool, _known: Known) -> Type:
        if (who, key) in self._types:
            return self._types[who, key]
        begun = [(it.who, it.key) for it in self._under_way]
        if (who, key) in begun:
            ring = [*self._under_way[begun.index((who, key)) + 1 :], _Asked(who, key, is_a_part)]
            if not (any(it.is_a_part for it in ring) and all(map(self._reads_only_its_own, ring))):
                self.circles.add((who, key))
            return UNKNOWN
        self._under_way.append(_Asked(who, key, is_a_part))
        found = self._types[who, key] = self.of_field(self._fields[who][key], self.known(who))
        self._under_way.pop()
        return found

    def _reads_only_its_own(self, asked: _Asked) -> bool:
        """A bag may weigh what the things inside it do, since those come to an end."""
        each, field = self._fields[asked.who], self._fields[asked.who][asked.key]
        return names_read(field.formula, field.min, field.max, field.start) <= each.keys()

    def _names(self, who: str) -> Layer:
        game = self.game
        around = [] if who == SETTINGS else [*game.owners.get(who, ()), "table"]
        names: dict[str, Callable[[Known], Type]] = {}
        if who != SETTINGS:
            names = {**fixed(self._everyones()), **self._lying(), **fixed(self._its_own(who))}
        for owner in reversed([who, *around]):
            names |= self._groups(owner) if owner in (who, "table") else {}
        for owner in (who, *around, SETTINGS):
            names |= {key: partial(self._named, who, key) for key in self._fields[owner]}
        return names

    def _named(self, who: str, key: str, known: Known) -> Type:
        """A thing with no such owner reads the field as empty."""
        holders = self.holders_of(who, key)
        found = either(*(self._of(it, key, False, known) for it in holders))
        is_sure = not {who, "table", SETTINGS}.isdisjoint(holders) or self.roots(who) == holders
        return found if is_sure else found.or_nothing()

    def _everyones(self) -> dict[str, Type]:
        game, heroes = self.game, list_of(sheet("character"))
        among = game.turns.among if game.turns else []
        in_turn = [it for it in ([among] if isinstance(among, str) else among) if it in game.sheets]
        turns = {"round": number(0), "turn": sheet(*in_turn, may_be_empty=True)} if in_turn else {}
        catalogues = Type(frozenset([CATALOGUES]))
        return {
            "table": sheet("table"),
            "entries": catalogues,
            "party": heroes,
            "character": heroes,
        } | turns

    def _its_own(self, who: str) -> dict[str, Type]:
        owners = [
            it for it in self.roots(who) if it != "table" and it in self.game.owners.get(who, ())
        ]
        owner = {"owner": sheet(*owners, may_be_empty=self.roots(who) != owners or who in owners)}
        return {"self": sheet(who), "name": text()} | (owner if owners else {})

    def _lying(self) -> Layer:
        kinds = (key for key, kind in self.game.kinds.items() if not kind.characters)
        return fixed({kind: list_of(sheet(kind)) for kind in kinds})

    def _groups(self, who: str) -> Layer:
        each = self._fields[who]
        headings = dict.fromkeys(it.group for it in each.values() if it.group)
        spellings = (
            it for heading in headings for it in (name_for(heading), heading.replace(" ", "_"))
        )
        return {name: partial(self._of_a_group, who, group(each, name)) for name in spellings}

    def _of_a_group(self, who: str, keys: Iterable[str], known: Known) -> Type:
        each = (self._of(who, key, False, known) for key in keys)
        return list_of(replace(either(*(it for it in each if it.forms == {NUMBER})), parts={}))


def _spelt(field: Field, *, is_dice: bool = False) -> Type:
    numbers = [fields.typed("", field).for_formulas(it) for it in field.options]
    more = {"is_dice": is_dice, "is_spelt": True, "is_never_0": all(numbers)}
    return number(int(min(numbers)), int(max(numbers)), **more)
