"""The type of a formula's value: all that it may be, whatever happens in play."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from math import inf

NUMBER, TEXT, LIST, SHEET, CATALOGUES = "number", "text", "list", "sheet", "catalogues"


@dataclass(frozen=True)
class Type:
    """With no `forms` it passes every test: it is the item of `[]`, or its fault has been told."""

    forms: frozenset[str] = frozenset()
    low: float = inf
    high: float = -inf
    """The least and the most that it is as a number."""
    is_never_0: bool = False
    is_dice: bool = False
    is_spelt: bool = False
    """It is a number that also equals its own spelling."""
    texts: frozenset[str] | None = frozenset()
    """All that it can be as text, or None if that cannot be told."""
    is_numeral: bool = True
    """As text, it always spells a number."""
    item: "Type | None" = None
    is_pool: bool = False
    kinds: frozenset[str] = frozenset()
    """As a sheet, its keys in `Game.sheets`."""
    may_be_empty: bool = False
    is_in_play: bool = False
    """As a sheet, it may be more than an entry of a catalogue."""
    is_counted: bool = False
    """As a sheet, it is one of a script's cast, which `count` takes as it does a group."""
    parts: Mapping[str, "Type"] = field(default_factory=dict)
    """Those of a number."""

    def only(self, *forms: str) -> bool:
        return self.forms <= {*forms}

    @property
    def items(self) -> "Type":
        """What `sum` or an effect makes of it: the items of a list, or else itself."""
        if LIST not in self.forms:
            return self
        rest = replace(self, forms=self.forms - {LIST}, item=None, is_pool=False)
        return either(rest, self.item or UNKNOWN)

    @property
    def may_be_0(self) -> bool:
        return self.low <= 0 <= self.high and not self.is_never_0

    @property
    def words(self) -> str:
        """As a message names it."""
        if len(self.forms) > 1:
            return " or ".join(
                replace(self, forms=frozenset([it])).words for it in sorted(self.forms)
            )
        kinds = " or ".join(sorted(self.kinds))
        names = {NUMBER: "a number", TEXT: "text", LIST: "a list", SHEET: f"a whole {kinds}"}
        return "a pool" if self.is_pool else names.get(next(iter(self.forms), ""), "the catalogues")

    def or_nothing(self) -> "Type":
        """As it is read of a choice that may have been left empty."""
        is_a_number, is_text = NUMBER in self.forms, TEXT in self.forms
        return replace(
            self,
            low=min(self.low, 0) if is_a_number else self.low,
            high=max(self.high, 0) if is_a_number else self.high,
            is_never_0=False,
            texts=self.texts and self.texts | {""} if is_text else self.texts,
            may_be_empty=True,
            parts={name: part.or_nothing() for name, part in self.parts.items()},
        )


UNKNOWN = Type()


def number(low: float = -inf, high: float = inf, **more: object) -> Type:
    return Type(frozenset([NUMBER]), low, high, **more)  # type: ignore[arg-type]


def text(texts: Iterable[str] | None = None, *, is_numeral: bool = False) -> Type:
    known = None if texts is None else frozenset(texts)
    return Type(frozenset([TEXT]), texts=known, is_numeral=is_numeral)


def list_of(item: Type, *, is_pool: bool = False) -> Type:
    return Type(frozenset([LIST]), item=item, is_pool=is_pool)


def sheet(*kinds: str, may_be_empty: bool = False, is_in_play: bool = True) -> Type:
    forms, among = frozenset([SHEET]), frozenset(kinds)
    return Type(forms, kinds=among, may_be_empty=may_be_empty, is_in_play=is_in_play)


SWITCH = number(0, 1)


def either(*types: Type) -> Type:
    return reduce(_joined, types, UNKNOWN)


def _joined(one: Type, other: Type) -> Type:
    if not (one.forms and other.forms):
        return one if one.forms else other
    both = (one, other)
    numbers = [it for it in both if NUMBER in it.forms]
    items = [it.item for it in both if it.item]
    shared = set.intersection(*(set(it.parts) for it in both))
    return Type(
        forms=one.forms | other.forms,
        low=min(one.low, other.low),
        high=max(one.high, other.high),
        is_never_0=bool(numbers) and not any(it.may_be_0 for it in numbers),
        is_dice=one.is_dice or other.is_dice,
        is_spelt=one.is_spelt or other.is_spelt,
        texts=None if one.texts is None or other.texts is None else one.texts | other.texts,
        is_numeral=one.is_numeral and other.is_numeral,
        item=either(*items) if items else None,
        is_pool=one.is_pool and other.is_pool,
        kinds=one.kinds | other.kinds,
        may_be_empty=one.may_be_empty or other.may_be_empty,
        is_in_play=one.is_in_play or other.is_in_play,
        parts={name: either(one.parts[name], other.parts[name]) for name in shared},
    )
