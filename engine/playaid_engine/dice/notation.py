"""From text to an `Expression`: the arithmetic. The dice themselves are read in modifiers.py."""

import math
import operator
from collections.abc import Callable
from functools import lru_cache, reduce

from playaid_engine import limits
from playaid_engine.dice.modifiers import COMPARISONS, average_throws, read_pool
from playaid_engine.dice.scanner import NotationError, Scanner
from playaid_engine.dice.tree import (
    Binary,
    Expression,
    Node,
    Number,
    Unary,
    divide,
    magnitude,
    negate,
)

_OF_ONE: dict[str, Callable[[Number], Number]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": magnitude,
}
_OF_SEVERAL: dict[str, Callable[[Number, Number], Number]] = {"min": min, "max": max}


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    """Read dice notation, or raise a `NotationError` that points at the fault."""
    if len(text) > limits.EXPRESSION_LENGTH:
        reason = f"An expression can be at most {limits.EXPRESSION_LENGTH} characters long."
        raise NotationError(text, limits.EXPRESSION_LENGTH, len(text), reason)
    parser = _Parser(text)
    root = parser.read_whole()
    return Expression(text, root, parser.has_dice)


class _Parser(Scanner):
    has_dice = False
    _throws = 0.0
    _depth = 0

    def read_whole(self) -> Node:
        root = self._sum()
        if not (self.at_end or self.sees("#")):
            raise self._unexpected()
        return root

    def _sum(self) -> Node:
        node = self._product()
        while sign := self.take("+", "-"):
            node = Binary(operator.add if sign == "+" else operator.sub, node, self._product())
        return node

    def _product(self) -> Node:
        node = self._signed()
        while sign := self.take("*", "x", "/"):
            start = self.position
            factor = self._signed()
            if sign == "/" and factor == 0:
                raise self.error_since(start, "Nothing can be divided by zero.")
            node = Binary(divide if sign == "/" else operator.mul, node, factor)
        return node

    def _signed(self) -> Node:
        negative = False
        while sign := self.take("+", "-"):
            negative ^= sign == "-"
        node = self._term()
        self._skip_labels()
        return Unary(negate, node) if negative else node

    def _term(self) -> Node:
        start = self.position
        number = self.take_number()
        if self.take("d"):
            return self._pool(start, 1 if number is None else number)
        if number is not None:
            return number
        if self.sees("("):
            return self._bracketed(several=False)[0]
        if name := self.take(*_OF_ONE):
            return Unary(_OF_ONE[name], self._bracketed(several=False)[0])
        if name := self.take(*_OF_SEVERAL):
            return self._extreme(start, name)
        raise self.error_ahead("Expected dice or a number, such as 2d6 or 3.")

    def _pool(self, start: int, size: int) -> Node:
        pool = read_pool(self, size)
        self.has_dice = True
        self._throws += average_throws(pool)
        if self._throws > limits.DICE:
            reason = f"That takes more than {limits.DICE:,} dice, the most for one roll."
            raise self.error_since(start, reason)
        return pool

    def _extreme(self, start: int, name: str) -> Node:
        values = self._bracketed(several=True)
        if len(values) < 2:
            raise self.error_since(start, f"Give {name} two or more values, as in {name}(d8, d6).")
        return reduce(lambda left, right: Binary(_OF_SEVERAL[name], left, right), values)

    def _bracketed(self, *, several: bool) -> list[Node]:
        start = self.position
        if self._depth == limits.NESTING:
            raise self.error_ahead(f"Brackets can be at most {limits.NESTING} deep.")
        if not self.take("("):
            raise self.error_ahead("Expected a bracket, as in floor(d6/2) or max(d8, d6).")
        self._depth += 1
        values = [self._sum()]
        while several and self.take(","):
            values.append(self._sum())
        self._depth -= 1
        if self.take(")"):
            return values
        if self.at_end:
            raise self.error_since(start, "This bracket is never closed. Add a ')'.")
        raise self._unexpected()

    def _skip_labels(self) -> None:
        while self.sees("["):
            if not self.take_through("]"):
                raise self.error_ahead("This label is never closed. Add a ']'.")

    def _unexpected(self) -> NotationError:
        if self.sees(")"):
            reason = "This bracket was never opened."
        elif self.sees(".", ","):
            reason = "Numbers are whole, with no separators: write 3/2 for 1.5, 1000 for 1,000."
        elif self.sees(*COMPARISONS):
            reason = (
                "A comparison counts dice and comes straight after them, as in 5d10>=7. "
                "For a total, see the 'at least' and 'at most' columns in its odds."
            )
        elif self.piece_ahead().isalpha() and self.piece_ahead() != "d":
            reason = (
                "This is not dice notation. Dice can be followed by rr, ro, !, min, max, "
                "kh, kl, dh, dl or cs, and a note goes after a #."
            )
        else:
            reason = "Expected +, -, * or / before this."
        return self.error_ahead(reason)
