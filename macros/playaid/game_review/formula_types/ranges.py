"""Follows the least and the most that a number can be, so that no divisor can reach 0."""

import ast
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise, product
from math import floor, inf, isinf

from playaid.game_review.formula_types.known import Facts, Known
from playaid.game_review.formula_types.value_types import NUMBER, Type, number

_TypeOf = Callable[[ast.expr, Known], Type]
_OPPOSITES: dict[type, type] = {
    ast.Lt: ast.GtE,
    ast.LtE: ast.Gt,
    ast.Gt: ast.LtE,
    ast.GtE: ast.Lt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}
_MIRRORS: dict[type, type] = {ast.Lt: ast.Gt, ast.LtE: ast.GtE, ast.Gt: ast.Lt, ast.GtE: ast.LtE}


def result_of(op: ast.operator, one: Type, other: Type) -> Type:
    if not (one.forms and other.forms):
        return number()
    match op:
        case ast.Add():
            return number(one.low + other.low, one.high + other.high)
        case ast.Sub():
            return number(one.low - other.high, one.high - other.low)
        case ast.Mult():
            ends = [
                a and b and a * b for a, b in product((one.low, one.high), (other.low, other.high))
            ]
            return number(min(ends), max(ends), is_never_0=not (one.may_be_0 or other.may_be_0))
        case ast.Mod():
            return number(min(other.low + 1, 0), max(other.high - 1, 0))
    if other.low < 0:
        return number()
    divisors = (max(other.low, 1), other.high)
    ends = [
        a if isinf(a) else floor(a / b) - (a < 0 and isinf(b))
        for a, b in product((one.low, one.high), divisors)
    ]
    return number(min(ends), max(ends))


def narrowed(found: Type, node: ast.expr, facts: Facts) -> Type:
    if not facts or (fact := facts.get(ast.unparse(node))) is None:
        return found
    low, high, is_true = fact
    found = replace(found, may_be_empty=found.may_be_empty and not is_true)
    if NUMBER not in found.forms or max(low, found.low) > min(high, found.high):
        return found
    low, high = max(low, found.low), min(high, found.high)
    low, high = low + (is_true and low == 0), high - (is_true and high == 0)
    return replace(found, low=low, high=high, is_never_0=found.is_never_0 or is_true)


def given(known: Known, condition: ast.expr, holds: bool, type_of: _TypeOf) -> Known:
    """With what follows from a condition's holding, or from its not holding."""
    match condition:
        case ast.UnaryOp(ast.Not(), inner):
            return given(known, inner, not holds, type_of)
        case ast.BoolOp(op, parts):
            for part in parts if isinstance(op, ast.And) == holds else ():
                known = given(known, part, holds, type_of)
            return known
        case ast.Compare(first, ops, others) if holds or len(ops) == 1:
            for op_, (left, right) in zip(ops, pairwise([first, *others]), strict=True):
                test = type(op_) if holds else _OPPOSITES.get(type(op_), ast.In)
                sides = type_of(left, known), type_of(right, known)
                if all(side.forms == {NUMBER} for side in sides):
                    known = _with(known, left, _fact(test, sides[1]))
                    known = _with(known, right, _fact(_MIRRORS.get(test, test), sides[0]))
            return known
    return _with(known, condition, (-inf, inf, True)) if holds else known


def _fact(test: type, other: Type) -> tuple[float, float, bool]:
    bounds: dict[type, tuple[float, float]] = {
        ast.Lt: (-inf, other.high - 1),
        ast.LtE: (-inf, other.high),
        ast.Gt: (other.low + 1, inf),
        ast.GtE: (other.low, inf),
        ast.Eq: (other.low, other.high),
    }
    return *bounds.get(test, (-inf, inf)), test is ast.NotEq and other.low == other.high == 0


def _with(known: Known, node: ast.expr, fact: tuple[float, float, bool]) -> Known:
    low, high, is_true = known.facts.get(text := ast.unparse(node), fact)
    whole = max(low, fact[0]), min(high, fact[1]), is_true or fact[2]
    return replace(known, facts={**known.facts, text: whole})
