"""The moves that make themselves. Each does so at most once for each sheet in one move."""

from collections.abc import Callable, Iterator

from playaid_engine.errors import Faulty
from playaid_engine.play.data_moves.legality import is_legal
from playaid_engine.play.data_moves.plans import Plan, Plans, kind_of, listed
from playaid_engine.play.data_moves.resolving import make_if_possible
from playaid_engine.play.moves.context import Play
from playaid_engine.play.moves.declarations import MoveRule
from playaid_engine.play.state.holders import Holder

_Due = tuple[str, str]
"""A move's key, and a sheet's id."""
_WHEN_TRUE = "true"


class Reactions:
    """A game's moves that make themselves, by their moment, their maker and what they need."""

    def __init__(self, plans: Plans) -> None:
        self.plans = plans
        self._keys: dict[str, dict[str, dict[str, list[str]]]] = {}
        for key, move in plans.moves.items():
            for on in listed(move.on) if move.by_itself else ():
                moment = _WHEN_TRUE if move.by_itself is True else str(move.by_itself)
                makers = self._keys.setdefault(moment, {})
                needs = makers.setdefault(kind_of(on), {})
                needs.setdefault(move.needs, []).append(key)

    def __bool__(self) -> bool:
        return bool(self._keys or any(self.plans.overflows))

    def __call__(self, play: Play, move: MoveRule) -> Callable[[], bool]:
        """The page's own moves bring whole sheets and tables, to which nothing has happened."""
        if move.on != "page":
            play.watch = _Watch(play, self)
        return play.watch.react

    def at(self, play: Play, moment: str) -> Iterator[tuple[Plan, Holder]]:
        makers = self._keys.get(moment, {})
        goes_inside = any(play.game.owners.get(kind) for kind in makers)
        for root in (play.holder("table"), *play.all_holders()) if makers else ():
            for sheet in root.within() if goes_inside else [root]:
                by_need = makers.get(sheet.kind, {})
                held = sorted(sheet.held() & by_need.keys()) if by_need.keys() - {""} else []
                for needs in ("", *held):
                    yield from ((self.plans[key], sheet) for key in by_need.get(needs, ()))


class _Watch:
    def __init__(self, play: Play, reactions: Reactions) -> None:
        self._play, self._reactions = play, reactions
        self._done: set[_Due] = set()
        self._is_busy = False
        self._newborn: set[str] = set()
        """What such a move has made sets nothing off, or two could go on for ever."""
        self._cast = {it.id for it in play.characters if "steps" not in it.thing}
        """A character who is being made has yet to get their values."""
        self.look_afresh()

    def look_afresh(self) -> None:
        self._true = self._holding()
        self._play.overflowed.clear()

    def follow(self, old: str, new: str) -> None:
        self._true = [(key, _moved(id, old, new)) for key, id in self._true]
        self._done = {(key, _moved(id, old, new)) for key, id in self._done}
        self._newborn = {_moved(id, old, new) for id in self._newborn}

    def react(self) -> bool:
        if self._is_busy or not (due := self._due()):
            return False
        play, self._is_busy = self._play, True
        try:
            while due:
                known = self._ids()
                for key, id in due:
                    if (key, id) not in self._done and (sheet := play.find(id)) is not None:
                        self._done.add((key, id))
                        make_if_possible(play, self._reactions.plans[key], sheet, {})
                self._newborn |= self._ids() - known
                due = self._due()
        finally:
            self._is_busy = False
        return True

    def _due(self) -> list[_Due]:
        play = self._play
        overflowed, play.overflowed[:] = list(play.overflowed), []
        moments, play.moments[:] = list(play.moments), []
        due = [
            (sheet.fields[key].overflow, id)
            for id, key in overflowed
            if (sheet := play.find(id)) is not None
        ]
        was, self._true = set(self._true), self._holding()
        due += [it for it in self._true if it not in was and self._is_made(it[1])]
        for moment, whose in moments:
            due += [
                (plan.key, sheet.id)
                for plan, sheet in self._reactions.at(play, moment)
                if sheet.root.id in (whose or sheet.root.id, "table")
            ]
        return [it for it in due if it not in self._done and it[1] not in self._newborn]

    def _holding(self) -> list[_Due]:
        rules = self._reactions.at(self._play, _WHEN_TRUE)
        return [(plan.key, sheet.id) for plan, sheet in rules if self._holds(plan, sheet)]

    def _holds(self, plan: Plan, sheet: Holder) -> bool:
        """One whose `when` fails is tried, so that the log says why."""
        try:
            return is_legal(self._play, plan, sheet)
        except Faulty:
            return True

    def _is_made(self, id: str) -> bool:
        root = id.partition("/")[0]
        return root in self._cast or not self._play.has("character", root)

    def _ids(self) -> set[str]:
        roots = (self._play.holder("table"), *self._play.all_holders())
        return {sheet.id for root in roots for sheet in root.within()}


def _moved(id: str, old: str, new: str) -> str:
    return new + id.removeprefix(old) if f"{id}/".startswith(f"{old}/") else id
