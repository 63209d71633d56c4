"""Rolls on tables and draws from decks. A result may hold dice, and call other tables."""

from collections.abc import Mapping

from playaid_engine import limits, rich_text
from playaid_engine.dice import parse, roll
from playaid_engine.dice.source import Dice
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Table
from playaid_engine.roll_tables.calls import CALL, called, completed, one_column
from playaid_engine.roll_tables.cards import Card
from playaid_engine.roll_tables.decks import Decks, Pile
from playaid_engine.roll_tables.dice_in_results import dice_to_roll, without_ticks
from playaid_engine.roll_tables.row_lookup import Landing, land, most_at_once
from playaid_engine.roll_tables.row_wording import joined, tell_rows
from playaid_engine.telling import ShownCard, ShownDie, Telling
from playaid_engine.words import _, signed

Facts = dict[str, str | int]
FACTS = ("result", "row", "card", "rank", "suit", "value", "colour")
"""What a formula may know of a roll on a table, or of a draw."""


class Drawn(str):
    """The text of what a table or a deck gave, which also knows the rest."""

    telling: Telling
    each: list[Facts]
    """The `FACTS` of each row or card."""
    cells: list[list[str]]
    """Of each row, as they were filled in."""

    @property
    def facts(self) -> Facts:
        """Those of the first row or card, with the `result` of them all."""
        first = self.each[0] if self.each else _facts("", 0, None)
        return first | {"result": joined([str(facts["result"]) for facts in self.each])}


def roll_table(
    table: Table,
    dice: Dice,
    tables: Mapping[str, Table],
    decks: Decks | None = None,
    count: int = 1,
    modifier: int = 0,
) -> Drawn:
    """`count` different rows. A row's first cell is its outcome, and the others follow it."""
    decks = decks or Decks({})
    filler = _Filler(dice, tables, decks)
    telling: Telling = {"title": table.name or (decks[table.deck].name if table.deck else "")}
    if table.by_column:
        width = len(table.columns)
        columns = [filler.land(one_column(table, place), count, modifier) for place in range(width)]
        picks = [[column[at] for column in columns] for at in range(count)]
        landings = [each for pick in picks for each in pick]
        telling["rows"] = [it.row * width + at for pick in picks for at, it in enumerate(pick)]
        rows = [
            [filler.fill(table.rows[it.row].cells[at]) for at, it in enumerate(pick)]
            for pick in picks
        ]
    else:
        landings = filler.land(table, count, modifier)
        rows = [[filler.fill(cell) for cell in table.rows[each.row].cells] for each in landings]
        indexes = [each.row for each in landings]
        telling |= Telling(row=indexes[0]) if count == 1 else Telling(rows=indexes)
    if modifier:
        telling["flags"] = [signed(modifier)]
    if shown := [die for each in landings for die in each.dice] + filler.shown:
        telling["dice"] = shown
    if filler.cards:
        telling["cards"] = filler.cards
    if filler.sums:
        telling["detail"] = ", ".join(filler.sums)
    telling |= tell_rows(table, rows)
    firsts = landings[:: len(table.columns)] if table.by_column else landings
    facts = [_facts(row[0], at.row + 1, at.card) for row, at in zip(rows, firsts, strict=True)]
    return _drawn(telling, facts, rows)


def draw_cards(pile: Pile, dice: Dice, count: int) -> Drawn:
    if not 0 < count <= limits.DRAWS:
        raise Refusal(_("Draw from 1 to {most} cards at a time.", most=limits.DRAWS))
    cards = [pile.draw(dice) for _each in range(count)]
    telling = Telling(title=pile.name, cards=list(map(pile.shown, cards)))
    return _drawn(telling, [_facts(card.name, 0, card) for card in cards], [])


def fill(text: str, dice: Dice, tables: Mapping[str, Table], decks: Decks | None = None) -> str:
    """`text` with its dice rolled and its calls answered, and without its markup."""
    return rich_text.plain(_Filler(dice, tables, decks or Decks({})).fill(text))


def fill_lines(text: str, dice: Dice, tables: Mapping[str, Table], decks: Decks) -> list[str]:
    """As `fill`, but a text that is only a call gives a line for each row."""
    filler, call = _Filler(dice, tables, decks), CALL.fullmatch(text.strip())
    lines = filler.answer(call[1], 1) if call else [filler.fill(text)]
    return list(map(rich_text.plain, lines))


def _drawn(telling: Telling, each: list[Facts], cells: list[list[str]]) -> Drawn:
    drawn = Drawn(telling.get("outcome") or joined([str(facts["result"]) for facts in each]))
    drawn.telling, drawn.each, drawn.cells = telling, each, cells
    return drawn


def _facts(result: str, row: int, card: Card | None) -> Facts:
    card = card or Card("", "")
    of_the_card = str(card.name), card.rank, card.suit, card.value, card.colour
    return dict(zip(FACTS, (rich_text.plain(result), row, *of_the_card), strict=True))


class _Filler:
    """Fills in the text of one roll, and keeps count of the work that takes."""

    def __init__(self, dice: Dice, tables: Mapping[str, Table], decks: Decks) -> None:
        self._dice, self._tables, self._decks = dice, tables, decks
        self._calls = self._length = 0
        self.shown: list[ShownDie] = []
        self.cards: list[ShownCard] = []
        self.sums: list[str] = []

    def land(self, table: Table, count: int, modifier: int = 0) -> list[Landing]:
        landings = list(land(table, count, self._dice, self._decks, modifier))
        self.cards += [self._decks[table.deck].shown(each.card) for each in landings if each.card]
        return landings

    def fill(self, text: str, depth: int = 0) -> str:
        self._length += len(text)
        if self._length > limits.TEXT_LENGTH:
            raise Refusal(
                _("A table's result may have {most:,} characters.", most=limits.TEXT_LENGTH)
            )
        return "".join(
            joined(self.answer(part, depth + 1)) if index % 2 else self._roll_dice(part)
            for index, part in enumerate(CALL.split(text))
        )

    def answer(self, text: str, depth: int) -> list[str]:
        results = [joined(self.answer(inner, depth)) for inner in CALL.findall(text)]
        call = completed(text, results, self._tables)
        table = called(call, self._tables)
        if call.rows.isdecimal() or not call.rows:
            count = int(call.rows or 1)
        else:  # Dice may ask for more rows than there are, and then get them all.
            count = max(0, min(self._total(call.rows), most_at_once(table)))
        self._calls += max(count, 1)
        if depth > limits.TABLE_DEPTH:
            raise Refusal(
                _("Tables may call each other {most} deep. Roll again.", most=limits.TABLE_DEPTH)
            )
        if self._calls > limits.TABLE_CALLS:
            raise Refusal(_("One roll may call {most:,} tables.", most=limits.TABLE_CALLS))
        return [self.fill(table.rows[each.row].cells[0], depth) for each in self.land(table, count)]

    def _roll_dice(self, text: str) -> str:
        parts, done = [], 0
        for start, end in dice_to_roll(text):
            parts += [text[done:start], str(self._total(text[start:end]))]
            done = end
        return without_ticks("".join(parts) + text[done:])

    def _total(self, expression: str) -> int:
        thrown = roll(parse(expression), self._dice)
        self.shown += [{**die, "pool": expression} for die in thrown.dice]
        self.sums.append(f"{expression} = {thrown.total}")
        return thrown.total
