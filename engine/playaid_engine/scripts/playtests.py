"""Runs a script many times: all at once, or a few moves at a time beside a table in play."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from playaid_engine import limits
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Script
from playaid_engine.play.moves.context import GM
from playaid_engine.play.session import Session
from playaid_engine.scripts.faults import ScriptFault
from playaid_engine.scripts.production import USUAL_SEED, Production
from playaid_engine.scripts.tallies import Tally
from playaid_engine.words import _


def playtest(production: Production, seed: int | str, numbers: Iterable[int]) -> Tally:
    """Of the runs with those numbers, which start at 1."""
    tally = Tally()
    for _move in _tallying(tally, production, seed, numbers):
        pass
    return tally


class TableTrial:
    """A playtest from a table as it stands, with its hidden things brought out."""

    def __init__(self, script: Script, session: Session) -> None:
        if session.about.seat != GM:
            raise Refusal(_("Only the GM may do that."))
        play = session.look()
        for kind in session.game.kinds:
            for thing in play.things(kind):
                thing["secret"] = False
        self.production = Production(script, replace(session, state=play.state))
        self.tally = Tally()
        numbers = range(1, limits.RUNS_AT_A_TABLE + 1)
        self._moves = _tallying(self.tally, self.production, USUAL_SEED, numbers)

    @property
    def is_over(self) -> bool:
        return self.tally.runs == limits.RUNS_AT_A_TABLE

    def advance(self, moves: int) -> None:
        for _move in islice(self._moves, moves):
            pass


def _tallying(
    tally: Tally, production: Production, seed: int | str, numbers: Iterable[int]
) -> Iterator[None]:
    for number in numbers:
        try:
            run = production.run(seed, number)
            yield from run.moves()
            tally.add(Tally.of(run))
        except ScriptFault as fault:
            raise ScriptFault(fault.place, fault.message, number) from None
        yield
