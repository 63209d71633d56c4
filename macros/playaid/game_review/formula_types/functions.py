"""What each of a formula's functions takes, and what it gives."""

from collections.abc import Callable
from math import inf

from playaid.game_review.formula_types.value_types import (
    LIST,
    NUMBER,
    TEXT,
    UNKNOWN,
    Type,
    either,
    list_of,
    number,
)

Takes = tuple[str, Callable[[Type], bool]]
"""An argument in words, and the test for it."""

_NUMBER: Takes = "a number", lambda it: it.only(NUMBER)
_NUMBERS: Takes = "numbers", lambda it: it.items.only(NUMBER)
_LIST: Takes = "a list", lambda it: it.only(LIST)
_DICE: Takes = "a pool or a list of numbers", lambda it: it.only(LIST) and it.items.only(NUMBER)
_POOL: Takes = "one of the check's pools", lambda it: it.is_pool or not it.forms
_ALIKE: Takes = "a list", lambda it: it.only(LIST) and LIST not in it.items.forms
_WORDS: Takes = "text", lambda it: it.items.only(TEXT)
_SORTABLE: Takes = "a number or text", lambda it: it.only(NUMBER) or it.only(TEXT)
_ANYTHING: Takes = "", lambda it: True


def _sum(*parts: Type) -> Type:
    lows, highs = zip(*map(_span_of_a_sum, parts), strict=True)
    return number(sum(lows), sum(highs))


def _span_of_a_sum(part: Type) -> tuple[float, float]:
    if not part.items.forms:
        return -inf, inf
    if LIST not in part.forms:
        return part.low, part.high
    return -inf if part.items.low < 0 else 0, inf if part.items.high > 0 else 0


def _extreme(pick: Callable[..., float]) -> Callable[..., Type]:
    def extreme(*parts: Type) -> Type:
        every = either(*(it.items if it.items.forms else number() for it in parts))
        sure = [it if it.forms else number() for it in parts if LIST not in it.forms]
        if not sure:
            return _one_of(every)
        low, high = pick(it.low for it in sure), pick(it.high for it in sure)
        return number(pick(low, every.low), pick(high, every.high))

    return extreme


def _one_of(item: Type) -> Type:
    """No dice give 0."""
    return number(item.low, item.high).or_nothing() if item.forms else number()


def _top(dice: Type, many: Type | None = None) -> Type:
    return _one_of(dice.items) if many is None else list_of(dice.items)


def _abs(value: Type) -> Type:
    if not value.forms:
        return number(0)
    ends = abs(value.low), abs(value.high)
    low = 0 if value.low <= 0 <= value.high else min(ends)
    return number(low, max(ends), is_never_0=value.is_never_0)


def _some(items: Type, _other: Type) -> Type:
    return list_of(items.item or UNKNOWN)


SIGNATURES: dict[str, tuple[list[list[Takes]], Callable[..., Type]]] = {
    "sum": ([[_NUMBERS] * n for n in range(1, 50)], _sum),
    "min": ([[_NUMBERS] * n for n in range(1, 50)], _extreme(min)),
    "max": ([[_NUMBERS] * n for n in range(1, 50)], _extreme(max)),
    "abs": ([[_NUMBER]], _abs),
    "count": (
        [[("a list", lambda it: it.only(LIST, TEXT) or it.is_counted)]],
        lambda _items: number(0),
    ),
    "highest": ([[_DICE], [_DICE, _NUMBER]], _top),
    "lowest": ([[_DICE], [_DICE, _NUMBER]], _top),
    "best": ([[_POOL]], _top),
    "worst": ([[_POOL]], _top),
    "rank": ([[_POOL, _NUMBER]], lambda _pool, _face: number(0)),
    "matches": ([[_ALIKE]], lambda _dice: number(0)),
    "without": ([[_ALIKE, _ALIKE]], _some),
    "pick": ([[_NUMBER, _LIST]], lambda _place, items: (items.item or UNKNOWN).or_nothing()),
    "words": ([[_WORDS]], lambda it: list_of(number(0)) if LIST in it.forms else number(0)),
    "first": ([[_LIST, _NUMBER]], _some),
    "where": ([[_LIST, _ANYTHING]], _some),
    "order": ([[_LIST, _SORTABLE]], _some),
    "each": ([[_LIST, _ANYTHING]], lambda _items, value: list_of(value.items)),
}
"""By name: each way to call it, and its type for such arguments."""
