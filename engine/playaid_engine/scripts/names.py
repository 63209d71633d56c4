"""What a script's formulas read."""

from collections.abc import Mapping
from typing import Any

from playaid_engine.game.formula_values import NOTHING, Scope, Whole
from playaid_engine.play.moves.context import Play
from playaid_engine.play.state.holders import Holder
from playaid_engine.scripts.casting import Role


class ScriptNames:
    """The cast comes first, then a maker's sheet and the table, and last the run's own names."""

    def __init__(self, play: Play, roles: Mapping[str, Role]) -> None:
        self._play, self._roles = play, roles
        self.outcome = ""
        """That of the latest move."""
        self.rounds = 0
        """How many the latest `repeat` has finished."""

    def now(self, maker: object = None) -> Scope:
        play, roles = self._play, self._roles
        sheet = maker if isinstance(maker, Holder) else play.holder("table")
        its_names = sheet.names()

        def work_out(_scope: Scope, name: str) -> Any:
            if name in roles:
                return roles[name].at(play)
            try:
                return its_names[name]
            except KeyError:
                return self._of_the_run(name, sheet)

        return Scope(work_out)

    def _of_the_run(self, name: str, maker: Holder) -> Any:
        if name in ("outcome", "rounds"):
            return getattr(self, name)
        if name in self._play.rules.kinds:
            return _readable(self._play.things(name))
        if name != "state":
            raise KeyError(name)
        theirs = {key: _state_of(role) for key, role in self._roles.items()}
        return Kept({**theirs, "self": maker.thing.get("state", {}), **self._play.table})


class Kept(Whole):
    """A mapping that a game's Python keeps. Whatever it lacks reads as nothing."""

    def __init__(self, mapping: dict[str, Any]) -> None:
        self.mapping = mapping

    def __len__(self) -> int:
        return len(self.mapping)

    def __str__(self) -> str:
        return str(self.mapping.get("name") or ", ".join(self.mapping))

    def part(self, name: str) -> Any:
        return _readable(self.mapping.get(name))


def _state_of(role: Role) -> Any:
    each = [it.thing.get("state", {}) for it in role.sheets]
    return each if role.is_a_group else each[0]


def _readable(stored: Any) -> Any:
    if isinstance(stored, list):
        return tuple(map(_readable, stored))
    return Kept(stored) if isinstance(stored, dict) else NOTHING if stored is None else stored
