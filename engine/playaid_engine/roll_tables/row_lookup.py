"""Finds the rows that a table's dice or cards land on."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from playaid_engine import limits
from playaid_engine.dice import parse, roll
from playaid_engine.dice.source import Dice
from playaid_engine.dice.spelling import local
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Table
from playaid_engine.roll_tables.cards import Card
from playaid_engine.roll_tables.decks import Decks
from playaid_engine.telling import ShownDie
from playaid_engine.words import _, ngettext

_DIGITS = re.compile(r"^(d\d+)\*10+\+(d\d+)$")
_ONE_DIE = re.compile(r"d(?!66+$)(\d+)")


class Landing(NamedTuple):
    row: int
    dice: Sequence[ShownDie] = ()
    card: Card | None = None


def land(
    table: Table, count: int, dice: Dice, decks: Decks, modifier: int = 0
) -> Iterator[Landing]:
    """`count` different rows, or as many cards. A generator's one row serves every time."""
    check_count(table, count)
    taken: set[tuple[str, ...]] = set()
    for _each in range(count):
        if table.deck:
            card = decks[table.deck].draw(dice)
            yield Landing(table.cards[card.id], card=card)
        elif len(table.rows) == 1:
            yield Landing(0)
        else:
            yield (landing := _throw(table, dice, taken, modifier))
            taken.add(tuple(table.rows[landing.row].cells))


def most_at_once(table: Table) -> int:
    if table.deck:
        return min(len(table.cards), limits.DRAWS)
    rows = [tuple(row.cells) for row in table.rows]
    different = min(map(len, map(set, zip(*rows, strict=True) if table.by_column else [rows])))
    return limits.DRAWS if len(rows) == 1 else min(different, limits.DRAWS)


def die_label(table: Table) -> str:
    """The dice to pick up, in the reader's letter. Two that are read as digits are named apart."""
    return "/".join(map(local, table.dice or [_DIGITS.sub(r"\1, \2", table.die)])) + table.modifier


def check_count(table: Table, count: int) -> None:
    if count != 1 and not 0 <= count <= (most := most_at_once(table)):
        raise Refusal(
            ngettext(
                "{table} gives {count} result at a time, not {asked}.",
                "{table} gives up to {count} different results at a time, not {asked}.",
                most,
                table=table.name,
                asked=count,
            )
        )


def _throw(table: Table, dice: Dice, taken: Container[tuple[str, ...]], modifier: int) -> Landing:
    """Rolls again for a row that is taken, and for the faces that weights leave over."""

    def is_open(total: int) -> bool:
        if table.weighted and total > table.rows[-1].max:
            return False
        return tuple(table.rows[_row_of(table, total + modifier)].cells) not in taken

    faces = _faces(table)
    if faces and (taken or table.weighted) and not dice.typed:
        # The same odds as rolling again, which for a rare row could take too many dice.
        faces = list(filter(is_open, faces))
        if not faces:
            raise Refusal(_("{table} has no other row to roll.", table=table.name))
    spent: list[ShownDie] = []
    while True:
        if faces:
            [total] = dice.draw(faces)
            shown = [ShownDie(face=total, die=table.die)]
        else:
            thrown = roll(parse(table.die), dice)
            total, shown = thrown.total, list(thrown.dice)
        if is_open(total):
            return Landing(_row_of(table, total + modifier), spent + shown)
        if dice.typed:
            spent += [die | ShownDie(dropped=True) for die in shown]


def _faces(table: Table) -> Sequence[int]:
    """Those of a single plain die, or none. To the notation, a list of 66 would be a d66."""
    if table.listed:
        return range(1, len(table.rows) + 1)
    single = _ONE_DIE.fullmatch(table.die)
    return range(1, int(single[1]) + 1) if single else ()


def _row_of(table: Table, total: int) -> int:
    rows = table.rows
    guess = min(bisect_left(rows, total, key=lambda row: row.max), len(rows) - 1)
    if rows[guess].min <= total <= rows[guess].max:
        return guess
    # The rows are not in rising order, or an explosion or a modifier has gone past their end.
    return min(range(len(rows)), key=lambda i: max(rows[i].min - total, total - rows[i].max))
