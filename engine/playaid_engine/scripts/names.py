"""What a script's formulas read."""

from collections.abc import Mapping
from typing import Any

from playaid_engine.game.formula_values import NOTHING, Scope, Whole
from playaid_engine.play.moves.context import Play
from playaid_engine.play.state.holders import Holder
from playaid_engine.scripts.casting import Role

OF_A_RUN = ("outcome", "rounds", "state")


class ScriptNames:
    """The cast comes first, then a maker's sheet and the table, and last the run's own names."""

    def __init__(self, play: Play, roles: Mapping[str, Role]) -> None:
        self._play, self._roles = play, roles
        self.outcome = ""
        """That of the latest move."""
        self.rounds = 0
        """How many the latest `repeat` has finished."""

    @property
    def state(self) -> Any:
        return _readable(self._play.table)

    def now(self, maker: object = None) -> Scope:
        play, roles = self._play, self._roles
        sheet = (maker if isinstance(maker, Holder) else play.holder("table")).names()

        def work_out(_scope: Scope, name: str) -> Any:
            if name in roles:
                return roles[name].at(play)
            try:
                return sheet[name]
            except KeyError:
                if name not in OF_A_RUN:
                    raise
            return getattr(self, name)

        return Scope(work_out)


class _Kept(Whole):
    """A mapping that a game's Python keeps. Whatever it lacks reads as nothing."""

    def __init__(self, mapping: Mapping[str, Any]) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __str__(self) -> str:
        return f"{{{', '.join(self._mapping)}}}"

    def part(self, name: str) -> Any:
        return _readable(self._mapping.get(name))


def _readable(stored: Any) -> Any:
    if isinstance(stored, list):
        return tuple(map(_readable, stored))
    return _Kept(stored) if isinstance(stored, dict) else NOTHING if stored is None else stored
