"""What can be wrong with a script, and where in it."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from playaid_engine.errors import Faulty, Refusal
from playaid_engine.game.formula import formula, holds, names_in
from playaid_engine.game.formula_values import Names, in_words
from playaid_engine.play.assembly import RULES_FILE
from playaid_engine.play.data_moves.plans import kind_of, listed
from playaid_engine.play.moves.context import Play
from playaid_engine.play.moves.declarations import settled
from playaid_engine.play.state.holders import Holder
from playaid_engine.scripts.casting import Departed
from playaid_engine.words import _

ScriptPlace = tuple[str | int, ...]
"""The keys and the places in lists that lead to a part of a script, or `rules.py` and a line."""
_LONGEST_VALUE = 200


class ScriptFault(Refusal):
    """A script asks what cannot be done, or expects what has not happened."""

    is_endless = False

    def __init__(self, place: ScriptPlace, message: str, run: int = 1) -> None:
        super().__init__(place, message, run)
        self.place, self.message, self.run = place, message, run

    def __str__(self) -> str:
        return self.message


class Endless(ScriptFault):
    """A run has passed the limit of rounds or of steps."""

    is_endless = True


@contextmanager
def placing(place: Callable[[], ScriptPlace]) -> Iterator[None]:
    """A refusal is a fault at that place, and a crash in a `rules.py` one at its line there."""
    try:
        yield
    except ScriptFault:
        raise
    except Refusal as refusal:
        raise ScriptFault(place(), str(refusal)) from None
    except (Exception, SystemExit) as error:
        if (line := line_in_rules(error)) is None:
            raise
        raise ScriptFault((RULES_FILE, line), explained(error)) from None


def explained(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"Python cannot read this line: {error.msg}."
    if isinstance(error, SystemExit):
        return "This ends Python. To turn a move down, raise Refusal."
    return str(error) if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"


def line_in_rules(error: BaseException) -> int | None:
    if isinstance(error, SyntaxError):
        return error.lineno
    line, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == RULES_FILE:
            line = step.tb_lineno
        step = step.tb_next
    return line


def unmet(text: str, names: Names) -> str:
    """Says that an expectation has failed, with the values that went into it."""
    return _("This expects {formula}, but {values}.", formula=text, values=_values(text, names))


def why_not(play: Play, key: str, maker: object) -> str:
    """What its data asks of a maker who cannot make a move now, where that can be told."""
    move, rules = play.game.moves.get(key), play.rules.moves
    rule = rules.get(f"rules.{key}") or rules.get(key)
    if not (move and rule and isinstance(maker, Holder)) or rule.is_scripted:
        return ""
    is_its_kind = maker.kind in map(kind_of, listed(move.on))
    if not is_its_kind or settled(rule.when, play, maker):
        return ""
    if maker.root.thing.get("steps"):
        steps = ", ".join(maker.root.thing["steps"])
        return f"The steps of making this character come first, in order: {steps}."
    if key in play.game.steps:
        return "It is a step of making a character, so cast a `character: new`."
    if not maker.has(move.needs):
        return f"It needs {move.needs}."
    if follows := " or ".join(listed(move.amends or move.after)):
        return f"It comes straight after {follows}{f', when {move.when}' * bool(move.when)}."
    if not holds(move.when, maker.names()):
        return f"It needs {move.when}, but {_values(move.when, maker.names())}."
    return ""


def _values(text: str, names: Names) -> str:
    found = {}
    for part in map(ast.unparse, _compared(formula(text).tree)):
        with suppress(Faulty):
            shown = _shown(formula(part)(names))
            found[part] = shown[:_LONGEST_VALUE] + "…" * (len(shown) > _LONGEST_VALUE)
    values = ", ".join(_("{name} is {value}", name=part, value=it) for part, it in found.items())
    return values or "false"


def _compared(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.BoolOp(values=parts) | ast.List(elts=parts):
            pass
        case ast.Compare(left=left, comparators=others):
            parts = [left, *others]
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            parts = [operand]
        case _:
            yield from [node] * bool(names_in(node))
            return
    yield from (it for part in parts for it in _compared(part))


def _shown(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Departed):
        return _("gone")
    return f"'{value}'" if isinstance(value, str) else in_words(value) or _("nothing")
