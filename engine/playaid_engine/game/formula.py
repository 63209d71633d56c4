"""Formulas: whole numbers, text and lists in Python's spelling, with no dice and no loops.

Python parses them, but never runs them: each allowed kind of node becomes a small closure.
"""

import ast
import keyword
import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from playaid_engine import limits
from playaid_engine.errors import Faulty, suggest
from playaid_engine.game.formula_functions import FUNCTIONS, OVER_EACH
from playaid_engine.game.formula_values import (
    NOTHING,
    Hand,
    Names,
    Nothing,
    flat,
    in_words,
    part_of,
    with_it,
)
from playaid_engine.words import _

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
_SPELLING = str.maketrans("‘’“”−–×\n\xa0\u202f", "''\"\"--*   ")
_SIGNS = str.maketrans({"≥": ">=", "≤": "<=", "≠": "!="})
# Python would read these, but print a warning of its own.
_DOUBTFUL = re.compile(r"\\|\b\d+(?:if|else|and|or|in|not)\b")
_OUR_WORDS = ("and", "or", "not", "in", "if", "else", "is", "True", "False", "None")
_TEXT_OR_WORD = re.compile(r"""'[^']*'|"[^"]*"|\w+""")
_MASK = "__word"
_NO_SIDES = re.compile(r"(?<![^\W_])\d*[^\W\d_](?:-\d+|0)(?!\d)")
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


class Formula:
    def __init__(self, text: str) -> None:
        self.text = text
        self.names: set[str] = set()
        """The values that it reads."""
        if len(text) > limits.EXPRESSION_LENGTH:
            raise Faulty(f"A formula may have {limits.EXPRESSION_LENGTH} characters. Split it.")
        if _DOUBTFUL.search(text):
            raise Faulty(f"'{text}' is not a formula. Use no backslash, and space out its words.")
        try:
            self.tree = _parsed(text.translate(_SPELLING | _SIGNS).strip())
        except (SyntaxError, ValueError, MemoryError, RecursionError):
            raise Faulty(f"'{text}' is not a formula. {_hint(text)}") from None
        self._term = self._compile(self.tree, 0)

    def value(self, names: Names) -> Any:
        try:
            return self._term(names)
        except ZeroDivisionError:
            raise Faulty(_("'{formula}' divides by zero.", formula=self.text)) from None
        except KeyError as error:
            parts = {"formula": self.text, "name": error}
            raise Faulty(_("'{formula}' needs {name}, which is not known here.", **parts)) from None
        except (TypeError, AttributeError, ValueError, IndexError, RecursionError):
            raise self._mixed() from None

    __call__ = value

    def number(self, names: Names) -> int:
        value = self.value(names)
        if not isinstance(value, int):
            raise self._mixed()
        return int(value)

    def _mixed(self) -> Faulty:
        return Faulty(_("'{formula}' mixes numbers, text and lists.", formula=self.text))

    def _compile(self, node: ast.expr, depth: int) -> _Term:
        if depth > limits.NESTING:
            raise Faulty(f"A formula may nest {limits.NESTING} deep. Name parts of it as values.")

        def terms(*nodes: ast.expr) -> list[_Term]:
            return [self._compile(child, depth + 1) for child in nodes]

        match node:
            case ast.Constant(value=int() | str() as value):
                return lambda _names: value
            case ast.Constant(value=float()):
                mend = "For one and a half times, write * 3 / 2."
                raise Faulty(f"'{self.text}' has a fraction, and formulas do not. {mend}")
            case ast.Name(id=name) if name in _CONSTANTS:
                return lambda _names: _CONSTANTS[name]
            case ast.Name(id=name):
                self.names.add(name)
                return operator.itemgetter(name)
            case ast.Attribute(value=whole, attr=part):
                (holder,) = terms(whole)
                return lambda names: part_of(holder(names), part)
            case ast.List(elts=elements):
                items = terms(*elements)
                return lambda names: tuple(item(names) for item in items)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                (negated,) = terms(operand)
                return lambda names: not negated(names)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                apply = operator.sub if isinstance(sign, ast.USub) else operator.add
                return _arithmetic(apply, lambda _names: 0, *terms(operand))
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return _sum_or_join(*terms(left, right))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
                return _arithmetic(_ARITHMETIC[type(op)], *terms(left, right))
            case ast.BoolOp(op=op, values=values):
                return _joined(terms(*values), decisive=isinstance(op, ast.Or))
            case ast.Compare(left=left, ops=ops) if all(type(op) in _COMPARISONS for op in ops):
                tests = [_COMPARISONS[type(op)] for op in ops]
                return _comparison(tests, terms(left, *node.comparators))
            case ast.IfExp(test=test, body=body, orelse=orelse):
                holds, then, otherwise = terms(test, body, orelse)
                return lambda names: then(names) if holds(names) else otherwise(names)
            case ast.Call(ast.Name(name), [listed, of_each], []) if name in OVER_EACH:
                (every,), reads_it = terms(listed), "it" in self.names
                (one,), over = terms(of_each), FUNCTIONS[name]
                self.names -= set() if reads_it else {"it"}
                return lambda names: over(every(names), lambda it: one(with_it(names, it)))
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]):
                if name not in FUNCTIONS:
                    raise Faulty(f"There is no function '{name}'. {suggest(name, FUNCTIONS)}")
                function, arguments = FUNCTIONS[name], terms(*args)
                return lambda names: function(*[argument(names) for argument in arguments])
        raise Faulty(
            f"'{self.text}' has something that formulas do not. They use whole numbers, names, "
            "+ - * / %, comparisons, and, or, not, if … else, [lists] and functions."
        )


@lru_cache(maxsize=4096)
def formula(text: str) -> Formula:
    return Formula(text)


def names_in(node: ast.AST) -> set[str]:
    called = {id(each.func) for each in ast.walk(node) if isinstance(each, ast.Call)}
    named = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {each.id for each in named if id(each) not in called} - _CONSTANTS.keys()


def holds(text: str, names: Names) -> bool:
    """A condition that is left out always holds."""
    return not text or bool(formula(text).value(names))


def fill_in(message: str, names: Names) -> str:
    """Replace each formula in braces by its value."""
    return PLACEHOLDER.sub(lambda found: in_words(formula(found[1])(names)), message)


def fill_in_dice(dice: str, names: Names) -> str:
    """Fewer than no dice are none, and so are a die with no sides and a field with no dice."""

    def filled(found: re.Match[str]) -> str:
        value = formula(found[1])(names)
        before, after = dice[: found.start()][-1:], dice[found.end() :][:1]
        if isinstance(value, int) and after.replace("{", "d").isalpha():
            return str(max(int(value), 0))
        if isinstance(value, bool) or (isinstance(value, int) and before.isalpha()):
            return str(int(value))
        return str(value) or ("d0" if before.isdecimal() or before == "}" else "0")

    return _NO_SIDES.sub("0d1", PLACEHOLDER.sub(filled, dice))


def _parsed(text: str) -> ast.expr:
    """Words that only Python reserves, such as `class` and `def`, are names like any other."""

    def masked(found: re.Match[str]) -> str:
        return found[0] + _MASK * (keyword.iskeyword(found[0]) and found[0] not in _OUR_WORDS)

    tree = ast.parse(source := _TEXT_OR_WORD.sub(masked, text), mode="eval")
    for node in ast.walk(tree) if source != text else ():
        if isinstance(node, ast.Name):
            node.id = node.id.removesuffix(_MASK)
        elif isinstance(node, ast.Attribute):
            node.attr = node.attr.removesuffix(_MASK)
    return tree.body


def _joined(parts: list[_Term], *, decisive: bool) -> _Term:
    def term(names: Names) -> bool:
        for part in parts:
            if bool(part(names)) is decisive:
                return decisive
        return not decisive

    return term


def _arithmetic(apply: _Operator, left: _Term, right: _Term) -> _Term:
    return lambda names: _bounded(apply(operator.index(left(names)), operator.index(right(names))))


def _sum_or_join(left: _Term, right: _Term) -> _Term:
    def term(names: Names) -> Any:
        one, other = left(names), right(names)
        if isinstance(one, int) and isinstance(other, int):
            return NOTHING if one is other is NOTHING else _bounded(one + other)
        sides = [side for side in (one, other) if side is not NOTHING]
        if any(isinstance(side, int | str) for side in sides):
            raise TypeError
        return flat(*sides)

    return term


def _bounded(number: int) -> int:
    if abs(number) > limits.NUMBER:
        raise Faulty(_("A formula's numbers may go up to {most:,}.", most=limits.NUMBER))
    return number


def _comparison(tests: list[_Operator], sides: list[_Term]) -> _Term:
    if len(tests) > 1:
        links = [_comparison([test], sides[at : at + 2]) for at, test in enumerate(tests)]
        return lambda names: all(link(names) for link in links)
    (test,), (left, right) = tests, sides

    def term(names: Names) -> Any:
        subject, other = left(names), right(names)
        if isinstance(subject, tuple):
            return _passing(test, subject, other)
        if subject is NOTHING or other is NOTHING:
            return _with_nothing(test, subject, other)
        return test(subject, other)

    return term


def _passing(test: _Operator, items: tuple[Any, ...], other: Any) -> tuple[Any, ...]:
    """`pool >= 5` is the dice that pass."""
    if isinstance(items, Hand):
        return items.where((test, other))
    passed = []
    for it in items:
        if _with_nothing(test, it, other) if it is NOTHING or other is NOTHING else test(it, other):
            passed.append(it)
    return tuple(passed)


def _with_nothing(test: _Operator, subject: Any, other: Any) -> Nothing:
    """It may stand for a list, so the answer can be counted too."""
    if isinstance(subject, str) or isinstance(other, str):
        subject, other = str(subject), str(other)
    return Nothing(True) if test(subject, other) else NOTHING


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
