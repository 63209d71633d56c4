"""Reads a game's `rules.py` for slips that running it at build time would not show."""

import ast
import sys
from collections.abc import Collection, Iterator

import playaid_engine
from playaid_engine.errors import suggest
from playaid_engine.game.model import Game
from playaid_engine.roll_tables.calls import read_call
from playaid_engine.scripts.faults import explained

Slips = Iterator[tuple[int, str]]

_IMPORTABLE = {*sys.stdlib_module_names, playaid_engine.__name__}
_NEEDS_A_NAME = {"move": '"What the button says"', "panel": '"its-name"', "secret": '"kind"'}


def slips(source: str, game: Game | None) -> Slips:
    """Each slip with its line. Without the game, the names that it uses go unchecked."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError) as error:
        yield getattr(error, "lineno", None) or 1, explained(error)
        return
    for node in ast.walk(tree):
        yield from _imports(node)
        if isinstance(node, ast.FunctionDef):
            yield from _bare_decorators(node)
            yield from _sheet_keys(node, game) if game else ()
        elif game:
            yield from _rolled(node, game)


def _imports(node: ast.AST) -> Slips:
    match node:
        case ast.ImportFrom(module=playaid_engine.__name__, names=names):
            for alias in names:
                if alias.name != "*":
                    yield from _among(playaid_engine.__all__, "to import", alias.name, node.lineno)
            return
        case ast.ImportFrom(module=module, level=level):
            modules = ["." * level + (module or "")]
        case ast.Import(names=names):
            modules = [alias.name for alias in names]
        case _:
            return
    for name in modules:
        if name.startswith(f"{playaid_engine.__name__}."):
            mend = "Import only from playaid_engine itself, as the manual describes."
            yield node.lineno, f"'{name}' is private to the engine. {mend}"
        elif name.partition(".")[0] not in _IMPORTABLE:
            mend = "Keep to Python's standard library, and keep your own code in this file."
            yield node.lineno, f"The browser will not have '{name}'. {mend}"


def _bare_decorators(function: ast.FunctionDef) -> Slips:
    for decorator in function.decorator_list:
        match decorator:
            case ast.Attribute(value=ast.Name(id="rules"), attr=kind) if kind in _NEEDS_A_NAME:
                yield decorator.lineno, f"Write `@rules.{kind}({_NEEDS_A_NAME[kind]})`."


def _rolled(node: ast.AST, game: Game) -> Slips:
    match node:
        case ast.Call(ast.Attribute(ast.Name("play"), method), [ast.Constant(str(key)), *_]):
            if method == "roll":
                yield from _among(game.checks, "among the checks", key, node.lineno)
            elif method == "roll_table":
                table = read_call(key, game.tables).table
                yield from _among(game.tables, "among the tables", table, node.lineno)
            elif method in ("draw", "shuffle", "cards_left"):
                yield from _among(game.decks, "among the decks", key, node.lineno)


def _sheet_keys(function: ast.FunctionDef, game: Game) -> Slips:
    """A move on a character takes it second. A system may add to the sheet in play."""
    on_character = any(
        place in ast.unparse(decorator)
        for decorator in function.decorator_list
        for place in ("on='character'", "on='roll'")
    )
    if game.system or not on_character:
        return
    character = [argument.arg for argument in function.args.args[1:2]]
    for node in ast.walk(function):
        match node:
            case ast.Subscript(ast.Name(name), ast.Constant(str(key))) if name in character:
                yield from _among(game.sheet, "on the sheet", key, node.lineno)


def _among(known: Collection[str], where: str, key: str, line: int) -> Slips:
    if key not in known:
        yield line, f"There is no '{key}' {where}. {suggest(key, known)}"
