"""Finds where a formula compares with a text that may come up, but is likely misspelt."""

import ast
from collections.abc import Iterator
from functools import cache, partial

from playaid.game_review.formulas import Findings
from playaid.game_review.places import effects_of, every_field, every_formula
from playaid_engine import rich_text
from playaid_engine.dice import may_hold_dice
from playaid_engine.errors import nearest, suggest
from playaid_engine.game import catalogue
from playaid_engine.game.formula import formula
from playaid_engine.game.model import Game, Move
from playaid_engine.play.data_moves.plans import MoveRoll, listed
from playaid_engine.roll_tables.calls import find_table
from playaid_engine.roll_tables.cards import cards_of

_TEXTS = ("card", "rank", "suit", "colour", "result")


def near_misses(game: Game) -> Findings:
    """Where a text could be anything, but is very like one that the data has."""
    tags = cache(partial(_tags, game))
    for place, text in every_formula(game):
        for name, wanted in _compared(formula(text).tree) if text else ():
            usual = [*tags(name.rpartition(".")[2])]
            if name == "result" and place[0] == "moves":
                moves = _with_earlier(game, game.moves[str(place[1])])
                usual += filter(None, (it for move in moves for it in _results(game, move)))
            if wanted not in usual and nearest(wanted, usual):
                yield (
                    place,
                    f"Nothing in the data makes '{name}' '{wanted}'. {suggest(wanted, usual)}",
                )


def _compared(tree: ast.expr) -> Iterator[tuple[str, str]]:
    """Each name, with a text that it is asked to equal or, as a list, to hold."""
    for node in ast.walk(tree):
        match node:
            case ast.Compare(
                subject, [ast.Eq() | ast.NotEq()], [ast.Constant(str(text))]
            ) | ast.Compare(ast.Constant(str(text)), [_], [subject]):
                name = ast.unparse(subject)
                is_in_text = isinstance(node.ops[0], ast.In | ast.NotIn) and name in _TEXTS
                if text and not is_in_text:
                    yield name, text
            case ast.Compare(ast.Name(name), [ast.In() | ast.NotIn()], [ast.List(items)]):
                values = (item.value for item in items if isinstance(item, ast.Constant))
                yield from ((name, text) for text in values if text and isinstance(text, str))


def _with_earlier(game: Game, move: Move) -> list[Move]:
    return [move, *(game.moves[key] for key in listed(move.amends or move.after))]


def _results(game: Game, move: Move) -> list[str]:
    """What its table or deck can give. An empty text stands for whatever cannot be told."""
    roll = MoveRoll.of(game, move)
    if roll.way not in ("table", "deck"):
        return []
    if "{" in roll.what or "count" in roll.inputs:
        return [""]
    if roll.way == "deck":
        return [str(card.name) for card in cards_of(game.decks[roll.what])]
    cells = (row.cells[0] for row in find_table(roll.what, game.tables).rows)
    return [
        "" if "[[" in it or "`" in it or may_hold_dice(it) else rich_text.plain(it) for it in cells
    ]


def _tags(game: Game, key: str) -> list[str]:
    """All that the data puts among tags of that key. Players may write in more."""
    each = [field for at, field in every_field(game) if at[-1] == key and field.type == "tags"]
    if not each:
        return []
    entries = (it for kind in game.kinds for it in catalogue.entries(game, kind).values())
    effects = (it for move in game.moves.values() for _at, it in effects_of((), move))
    given = [
        *(value for field in each for value in ([*field.options], field.default)),
        *(values.get(key) for values in (*game.characters.values(), *entries)),
        *(it.text for it in effects if (it.add or it.set).rpartition(".")[2] == key),
    ]
    tags = (tag for value in given for tag in (value if isinstance(value, list) else [value]))
    return list(dict.fromkeys(str(tag) for tag in tags if tag))
