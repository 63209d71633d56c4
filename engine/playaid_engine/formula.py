"""Formulas: whole numbers, text and lists in Python's spelling, with no dice and no loops.

Python parses them, but never runs them: each allowed kind of node becomes a small closure.
"""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from playaid_engine import limits
from playaid_engine.errors import Refusal, suggest
from playaid_engine.functions import FUNCTIONS

Names = Mapping[str, Any]
_Term = Callable[[Names], Any]
_Operator = Callable[[Any, Any], Any]

_CONSTANTS = {"true": True, "false": False}
_ARITHMETIC: dict[type, _Operator] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_COMPARISONS: dict[type, _Operator] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_SPELLING = str.maketrans(dict(zip("‘’“”−–×\n≥≤≠", [*"''\"\"--* ", ">=", "<=", "!="], strict=True)))
# Python would read these, but print a warning of its own.
_DOUBTFUL = re.compile(r"\\|\b\d+(?:if|else|and|or|in|not)\b")
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


class Formula:
    def __init__(self, text: str) -> None:
        self.text = text
        self.names: set[str] = set()
        """The values that it reads."""
        if len(text) > limits.EXPRESSION_LENGTH:
            raise Refusal(f"A formula may have {limits.EXPRESSION_LENGTH} characters. Split it.")
        if _DOUBTFUL.search(text):
            raise Refusal(f"'{text}' is not a formula. Use no backslash, and space out its words.")
        try:
            tree = ast.parse(text.translate(_SPELLING).strip(), mode="eval")
        except (SyntaxError, ValueError, MemoryError, RecursionError):
            raise Refusal(f"'{text}' is not a formula. {_hint(text)}") from None
        self._term = self._compile(tree.body, 0)

    def __call__(self, names: Names) -> Any:
        try:
            return self._term(names)
        except ZeroDivisionError:
            raise Refusal(f"'{self.text}' divides by zero.") from None
        except KeyError as error:
            raise Refusal(f"'{self.text}' needs {error}, which is not known here.") from None
        except (TypeError, AttributeError, ValueError, IndexError):
            raise Refusal(
                f"'{self.text}' mixes numbers, text and lists. A pool is a list: "
                "write sum(pool) or highest(pool) for a number."
            ) from None

    def number(self, names: Names) -> int:
        value = self(names)
        if not isinstance(value, int):
            raise Refusal(f"'{self.text}' must give a number. For a pool, write sum(pool).")
        return int(value)

    def _compile(self, node: ast.expr, depth: int) -> _Term:
        if depth > limits.NESTING:
            raise Refusal(f"A formula may nest {limits.NESTING} deep. Name parts of it as values.")

        def terms(*nodes: ast.expr) -> list[_Term]:
            return [self._compile(child, depth + 1) for child in nodes]

        match node:
            case ast.Constant(value=int() | str() as value):
                return lambda _: value
            case ast.Name(id=name) if name in _CONSTANTS:
                return lambda _: _CONSTANTS[name]
            case ast.Name(id=name):
                self.names.add(name)
                return operator.itemgetter(name)
            case ast.List(elts=elements):
                items = terms(*elements)
                return lambda names: tuple(item(names) for item in items)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                (negated,) = terms(operand)
                return lambda names: not negated(names)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                apply = operator.sub if isinstance(sign, ast.USub) else operator.add
                return _arithmetic(apply, lambda _: 0, *terms(operand))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
                return _arithmetic(_ARITHMETIC[type(op)], *terms(left, right))
            case ast.BoolOp(op=op, values=values):
                parts, join = terms(*values), all if isinstance(op, ast.And) else any
                return lambda names: join(part(names) for part in parts)
            case ast.Compare(left=left, ops=ops) if all(type(op) in _COMPARISONS for op in ops):
                tests = [_COMPARISONS[type(op)] for op in ops]
                return _comparison(tests, terms(left, *node.comparators))
            case ast.IfExp(test=test, body=body, orelse=orelse):
                holds, then, otherwise = terms(test, body, orelse)
                return lambda names: then(names) if holds(names) else otherwise(names)
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]):
                if name not in FUNCTIONS:
                    raise Refusal(f"There is no function '{name}'. {suggest(name, FUNCTIONS)}")
                function, arguments = FUNCTIONS[name], terms(*args)
                return lambda names: function(*[argument(names) for argument in arguments])
        raise Refusal(
            f"'{self.text}' has something that formulas do not. They use whole numbers, names, "
            "+ - * / %, comparisons, and, or, not, if … else, [lists] and functions."
        )


@lru_cache(maxsize=4096)
def formula(text: str) -> Formula:
    return Formula(text)


def holds(text: str, names: Names) -> bool:
    """A condition that is left out always holds."""
    return not text or bool(formula(text)(names))


def fill_in(message: str, names: Names) -> str:
    """Replace each formula in braces by its value."""
    return PLACEHOLDER.sub(lambda found: str(formula(found[1])(names)), message)


def _arithmetic(apply: _Operator, left: _Term, right: _Term) -> _Term:
    def term(names: Names) -> int:
        result: int = apply(operator.index(left(names)), operator.index(right(names)))
        if abs(result) > limits.NUMBER:
            raise Refusal(f"A formula's numbers may go up to {limits.NUMBER:,}.")
        return result

    return term


def _comparison(tests: list[_Operator], sides: list[_Term]) -> _Term:
    if len(tests) > 1:
        links = [_comparison([test], sides[at : at + 2]) for at, test in enumerate(tests)]
        return lambda names: all(link(names) for link in links)
    (test,), (left, right) = tests, sides

    def term(names: Names) -> Any:
        subject, other = left(names), right(names)
        if isinstance(subject, tuple):  # `pool >= 5` is the dice that pass.
            return tuple(item for item in subject if test(item, other))
        return test(subject, other)

    return term


def _hint(text: str) -> str:
    if re.search(r"\dd\d", text):
        return "Dice are not written in formulas: add a pool under 'dice' and use its name."
    if text.startswith(("<", ">", "==")):
        return f"Say what is compared: total {text}"
    if re.search(r"&&|\|\||!(?!=)|\b(AND|OR|NOT)\b", text):
        return "Join conditions with and, or and not, in small letters."
    if re.search(r"(?<![<>=!])=(?!=)", text):
        return "Compare with ==, >= or <=."
    return "Check its brackets and quotes; a formula looks like: sum(pool) + bonus >= 7"
