"""The functions that a formula may call. Their docstrings are the manual's reference."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from playaid_engine.game.formula_values import NOTHING, Hand, flat

_OfEach = Callable[[Any], Any]
OVER_EACH = ("where", "order", "each")
"""Their second argument is worked out for each item of the first."""


def _sum(*values: Any) -> Any:
    """`sum(a, …)` adds up numbers and lists."""
    return sum(flat(*values))


def _min(*values: Any) -> Any:
    """`min(a, …)` is the least among numbers and lists."""
    return min(flat(*values), default=0)


def _max(*values: Any) -> Any:
    """`max(a, …)` is the greatest."""
    return max(flat(*values), default=0)


def _abs(number: int) -> int:
    """`abs(a)` drops a minus sign."""
    return abs(number)


def _count(items: tuple[Any, ...]) -> int:
    """`count(list)` is its length: `count(pool >= 5)`."""
    return len(items)


def _highest(dice: tuple[int, ...], many: int | None = None) -> Any:
    """`highest(pool)` is the highest face, or 0 with no dice; `highest(pool, 2)` lists two."""
    return max(dice, default=0) if many is None else tuple(sorted(dice)[::-1][: max(many, 0)])


def _lowest(dice: tuple[int, ...], many: int | None = None) -> Any:
    """`lowest(pool)` and `lowest(pool, 2)` are their opposites."""
    return min(dice, default=0) if many is None else tuple(sorted(dice)[: max(many, 0)])


def _best(pool: Hand) -> int:
    """`best(pool)` is the face that comes last in the pool's `order`."""
    return max(pool, key=pool.standing, default=0)


def _worst(pool: Hand) -> int:
    """`worst(pool)` is the face that comes first in it."""
    return min(pool, key=pool.standing, default=0)


def _rank(pool: Hand, face: int) -> int:
    """`rank(pool, face)` is a face's place in that order, from 1."""
    return pool.order.index(face) + 1 if face in pool.order else 0


def _matches(dice: tuple[int, ...]) -> int:
    """`matches(pool)` is the size of the largest set of equal faces."""
    return max(Counter(dice).values(), default=0)


def _without(dice: tuple[int, ...], others: tuple[int, ...]) -> tuple[int, ...]:
    """`without(a, b)` is what is left of `a` when each die of `b` cancels one that equals it."""
    return tuple((Counter(dice) - Counter(others)).elements())


def _pick(place: int, items: tuple[Any, ...]) -> Any:
    """`pick(n, list)` is its nth item, from 1; past either end, the item at that end."""
    return items[min(max(place, 1), len(items)) - 1] if len(items) else NOTHING


def _words(text: str | tuple[str, ...]) -> Any:
    """`words(text)` counts words; given a list, it counts them in each line."""
    return tuple(map(_words, text)) if isinstance(text, tuple) else len(str(text).split())


def _first(items: tuple[Any, ...], many: int) -> tuple[Any, ...]:
    """`first(list, 2)` lists its first two."""
    return tuple(items)[: max(many, 0)]


def _where(items: tuple[Any, ...], holds: _OfEach) -> tuple[Any, ...]:
    """`where(list, it.hp > 0)` keeps those for which that holds. Each is `it`."""
    return tuple(filter(holds, items))


def _order(items: tuple[Any, ...], by: _OfEach) -> tuple[Any, ...]:
    """`order(list, it.hp)` sorts them from the lowest, and `-it.hp` from the highest."""
    return tuple(sorted(items, key=by))


def _each(items: tuple[Any, ...], value: _OfEach) -> tuple[Any, ...]:
    """`each(list, it.hp * 2)` lists what that gives for each."""
    return flat(*map(value, items))


_ALL: tuple[Callable[..., Any], ...] = (
    *(_sum, _min, _max, _abs, _count, _highest, _lowest),
    *(_best, _worst, _rank, _matches, _without, _pick, _words),
    *(_first, _where, _order, _each),
)
FUNCTIONS = {function.__name__.removeprefix("_"): function for function in _ALL}
