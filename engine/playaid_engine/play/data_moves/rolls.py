"""The roll of a move in data: a check by one or by several, dice, a table or a deck."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from playaid_engine import dice as notation
from playaid_engine import rich_text
from playaid_engine.checks.attempt import Attempt, Result, derived_values
from playaid_engine.checks.odds import Chance, TooManyHands, described, tally
from playaid_engine.dice.source import Dice
from playaid_engine.errors import Refusal
from playaid_engine.game.formula_values import NOTHING, Names, Parts, name_for
from playaid_engine.game.model import Check, Table
from playaid_engine.play.moves.context import Foreseen, Play
from playaid_engine.play.state.holders import Holder
from playaid_engine.roll_tables.calls import find_table
from playaid_engine.roll_tables.rolling import FACTS
from playaid_engine.telling import ShownDie, Telling, Tone
from playaid_engine.words import _, listed

Judge = Callable[[int], tuple[str, Tone]]
"""Names the outcome of a total, for the odds."""
_NUMBER = re.compile(r"[-+−–]?\d{1,9}")
_TONES = ("bad", "mixed", "good")


class Rolled(NamedTuple):
    telling: Telling
    names: Names
    """What formulas can read of it."""
    again: dict[str, Any]
    """What an amendment starts from."""
    outcome: str = ""
    """The name of a check's outcome."""


UNROLLED = Rolled(Telling(), {}, {})


def names_of_check(check: Check) -> list[str]:
    of_outcomes = (name for outcome in check.outcomes for name in outcome.values)
    return [*check.inputs, *check.dice, *derived_values(check), *of_outcomes]


def roll_check(play: Play, attempt: Attempt) -> Rolled:
    return _of_a_check(attempt.check, play.roll_attempt(attempt), is_told=play.is_logged)


def roll_each(play: Play, attempts: Sequence[tuple[Holder, Attempt]]) -> Rolled:
    """The best counts. `rolls` has them all, each with its own names, its `outcome` and `who`."""
    if not attempts:
        raise Refusal(_("Nobody is there to roll."))
    check = attempts[0][1].check
    if play.foreseeing:
        dice = listed([attempt.dice_text for _who, attempt in attempts])
        raise Foreseen(described(dice, _chances_of_the_best([it for _who, it in attempts])))
    results = [(who, play.roll_attempt(attempt)) for who, attempt in attempts]
    best = max((result for _who, result in results), key=lambda it: _standing(check, it))
    shown: list[ShownDie] = []
    rolls, flags = [], []
    for who, result in results:
        rolled = _of_a_check(check, result)
        parts = {name: rolled.names[name] for name in names_of_check(check)}
        rolls.append(Parts(_score(result), parts | {"outcome": rolled.outcome, "who": who}))
        marks = ShownDie(pool=who.name) | ({} if result is best else {"dropped": True})
        shown += [die | marks for die in rolled.telling["dice"]]
        flags.append(f"{who.name}: {result.label}")
    rolled = _of_a_check(check, best)
    rolled.telling.update({"dice": shown, "flags": [*rolled.telling.get("flags", ()), *flags]})
    best.scope["rolls"] = tuple(rolls)
    return rolled


def roll_dice(
    play: Play, text: str, held: Sequence[int], total_of: Callable[[int], int], judge: Judge
) -> Rolled:
    """`held` are the faces of the roll that is being amended."""
    if play.foreseeing and not held:
        raise Foreseen(described(text, _chances(text, lambda it: judge(total_of(it)))))
    telling = notation.tell_roll(text, dice := _HeldDice(held, play.dice))
    telling["outcome"] = str(total := total_of(int(telling["outcome"])))
    if play.foreseeing:
        name, tone = judge(total)
        raise Foreseen(described("", [Chance(name, name, tone, 1, 1)] * (dice.drawn == held)))
    return Rolled(telling, {"total": total}, again={"what": text, "faces": dice.drawn})


def draw(play: Play, way: str, again: Mapping[str, Any]) -> Rolled:
    """`again` says `what` is drawn from, with a `count`, a `modifier` and any `faces` to hold."""
    what, count = again["what"], max(again["count"], 0)
    if way == "deck" and not count:
        return Rolled(Telling(), dict.fromkeys(FACTS, NOTHING), dict(again))
    with _holding(play, again.get("faces", ())) as dice:
        if way == "deck":
            drawn = play.draw(what, count)
        else:
            drawn = play.roll_table(what, count, again["modifier"])
    names: dict[str, Any] = dict(drawn.facts)
    if way == "table":
        table = find_table(what, play.game.tables)
        rows = [_row(table, *each) for each in zip(drawn.each, drawn.cells, strict=True)]
        none = _row(table, {"row": 0}, [""] * len(table.columns))
        names |= {"row": next(iter(rows), none), "rows": tuple(rows)}
    return Rolled(play.tellings.pop(), names, again={**again, "faces": dice.drawn})


def columns_of(table: Table) -> dict[str, bool]:
    """By the names that formulas know them by: whether each holds numbers."""

    def is_a_number(cell: str) -> bool:
        plain = rich_text.plain(cell).strip()
        return bool(_NUMBER.fullmatch(plain)) or (0, len(plain)) in notation.find_dice(plain)

    return {
        name_for(heading): all(is_a_number(row.cells[at] or "0") for row in table.rows)
        for at, heading in enumerate(table.columns)
    }


def _row(table: Table, facts: Mapping[str, Any], cells: Sequence[str]) -> Parts:
    numeric, parts = columns_of(table), dict[str, Any]()
    for heading, cell in zip(table.columns, cells, strict=False):
        parts[name := name_for(heading)] = words = rich_text.plain(cell).strip()
        if numeric[name]:
            parts[name] = int(re.sub("[−–]", "-", words)) if _NUMBER.fullmatch(words) else 0
    return Parts(facts["row"], {"result": facts.get("result", "")} | parts)


def _of_a_check(check: Check, result: Result, *, is_told: bool = True) -> Rolled:
    if of_others := {name: 0 for it in check.outcomes for name in it.values}:
        for name in of_others.keys() & {*check.inputs, *check.dice, *derived_values(check)}:
            del of_others[name]
        result.scope.update(of_others | result.outcome.values)
    again = {"hands": [*map(list, result.hands)]}
    telling = result.card() if is_told else Telling(outcome=result.outcome.name)
    return Rolled(telling, result.scope, again, result.outcome.name * bool(check.outcomes))


def _score(result: Result) -> int:
    scores = (result.value(name) for name in ("total", "kept"))
    return next((int(it) for it in scores if it and isinstance(it, int)), 0)


def _standing(check: Check, result: Result) -> tuple[int, int, int]:
    """The better tone, then the nearer to the good end of the chart, then the higher score."""
    tones = [_TONES.index(outcome.tone) for outcome in check.outcomes]
    rises = not tones or tones[0] < tones[-1]
    return _TONES.index(result.tone), result.place if rises else -result.place, _score(result)


def _chances_of_the_best(attempts: Sequence[Attempt]) -> list[Chance]:
    def read(result: Result) -> tuple[tuple[int, ...], str, Tone]:
        return _standing(attempts[0].check, result)[:2], result.label, result.tone

    with suppress(TooManyHands):
        best, *others = (tally(attempt, read) for attempt in attempts)
        for theirs in others:
            ours, best = best, Counter()
            for one, ways in ours.items():
                for other, more in theirs.items():
                    best[max(one, other)] += ways * more
        return [Chance(it[1], it[1], it[2], best[it], best.total()) for it in sorted(best)[::-1]]
    return []


def _chances(text: str, judge: Judge) -> list[Chance]:
    notation.parse(text)
    try:
        odds = notation.odds(text)
    except Refusal:  # Too much work. The dice still roll.
        return []
    ways: Counter[tuple[str, Tone]] = Counter()
    for total, weight in odds.weights.items():
        ways[judge(total)] += weight
    return [Chance(name, name, tone, n, odds.denominator) for (name, tone), n in ways.items()]


class _HeldDice(Dice):
    """Earlier faces as far as they fit, and then the move's own dice."""

    def __init__(self, held: Sequence[int], own: Dice) -> None:
        super().__init__()
        self._held, self._own = list(held), own
        self.typed, self.fair = own.typed, own.fair and not held

    def pick(self, faces: Sequence[int], face_of: Callable[[str], int]) -> int:
        self.drawn += self._fitting(faces, 1) or [self._own.pick(faces, face_of)]
        return self.drawn[-1]

    def _throw(self, faces: Sequence[int], count: int) -> list[int]:
        held = self._fitting(faces, count) if self._held else []
        return held + (self._own.draw(faces, count - len(held)) if len(held) < count else [])

    def _fitting(self, faces: Sequence[int], count: int) -> list[int]:
        next_up, self._held = self._held[:count], self._held[count:]
        return [face for face in next_up if face in faces]


@contextmanager
def _holding(play: Play, held: Sequence[int]) -> Iterator[Dice]:
    own, play.dice = play.dice, _HeldDice(held, play.dice)
    try:
        yield play.dice
    finally:
        play.dice = own
