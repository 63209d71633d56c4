"""A check's pool once its inputs are settled: how its dice are thrown, and what each can give."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from playaid_engine import limits
from playaid_engine.dice.source import FUDGE, Dice
from playaid_engine.errors import Refusal
from playaid_engine.game import fields
from playaid_engine.game.formula import formula, holds
from playaid_engine.game.formula_values import Scope
from playaid_engine.game.model import Pool
from playaid_engine.words import _

Reading = tuple[int, ...]
"""What one die puts in its pool: a number or, if it explodes into extra dice, several."""


@dataclass(frozen=True)
class Throw:
    key: str
    label: str
    count: int
    faces: Sequence[int]
    order: Sequence[int]
    explode: bool = False
    extra: bool = False
    unwanted: frozenset[int] = frozenset()
    """The faces that are thrown again, once."""
    held: Reading = ()
    """Dice that stay as an earlier throw left them. They are not among `count`."""

    def roll(self, dice: Dice) -> list[int]:
        hand = dice.draw(self.faces, self.count)
        if self.unwanted:
            kept = [face for face in hand if face not in self.unwanted]
            hand = kept + dice.draw(self.faces, len(hand) - len(kept))
        if self.explode:
            hand = [value for face in sorted(hand) for value in self._exploded(face, dice)]
        return [*self.held, *hand]

    def shown(self, value: int) -> list[int]:
        """The faces that made up a die's value."""
        if not self.explode or self.extra:
            return [value]
        times, rest = divmod(value, len(self.faces))
        return [len(self.faces)] * times + [rest] * bool(rest)

    def readings(self, beyond: int = 1) -> dict[Reading, int]:
        """The ways for one die to give each. The rarest explosions count as ending in `beyond`."""
        ways, sides = Counter(self.faces), len(self.faces)
        if again := sum(ways[face] for face in self.unwanted):
            stays = {face: sides * (face not in self.unwanted) for face in ways}
            ways = Counter({face: count * (stays[face] + again) for face, count in ways.items()})
        if not self.explode:
            return {(face,): ways[face] for face in sorted(ways)}
        depth = 1
        while sides ** (depth + 1) < limits.EXPLOSION_ODDS:
            depth += 1
        found: dict[Reading, int] = {(face,): ways[face] * sides**depth for face in range(1, sides)}
        for times in range(1, depth + 1):
            for face in range(1, sides):
                found[self._read([sides] * times + [face])] = ways[sides] * sides ** (depth - times)
        last = [sides] * (depth + beyond) + [1]
        return found | {self._read(last): ways[sides]}

    def _exploded(self, face: int, dice: Dice) -> Reading:
        chain = [face]
        while chain[-1] == len(self.faces):
            chain += dice.draw(self.faces)
        return self._read(chain)

    def _read(self, chain: list[int]) -> Reading:
        return tuple(chain) if self.extra else (sum(chain),)


def settle(key: str, pool: Pool, scope: Scope, earlier: Sequence[int | None] | None) -> Throw:
    """The faces of an `earlier` throw stay, and only its gaps are thrown."""
    faces = _faces(pool, scope)
    order = formula(pool.order)(scope) if pool.order else sorted(set(faces))
    if pool.order and not (
        isinstance(order, tuple) and len(order) == len(set(faces)) and set(order) == set(faces)
    ):
        raise Refusal(f"The order of '{key}' must list each face of its die once.")
    if pool.explode and (pool.order or faces != range(1, max(len(faces), 2) + 1)):
        raise Refusal(f"Only plain dice of two or more sides explode, and '{key}' has others.")
    count, held = max(formula(pool.count).number(scope), 0), tuple[int, ...]()
    unwanted = frozenset(
        face
        for face in (faces if pool.reroll else ())
        if holds(pool.reroll, scope.plus({"face": face}))
    )
    if earlier is not None:
        held = tuple(face for face in earlier if face is not None)
        count, unwanted = max(count, len(earlier)) - len(held), frozenset()
    label = pool.label or fields.titled(key)
    return Throw(key, label, count, faces, order, pool.explode, pool.extra, unwanted, held)


def _faces(pool: Pool, scope: Scope) -> Sequence[int]:
    if pool.faces or pool.sides.upper() == "F":
        return pool.faces or FUDGE
    sides = formula(pool.sides).number(scope)
    most = limits.SIDES
    if not 1 <= sides <= most:
        raise Refusal(_("A die has 1 to {most:,} sides, not {sides}.", most=most, sides=sides))
    return range(1, sides + 1)
