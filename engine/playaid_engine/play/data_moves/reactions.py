"""The moves that make themselves. Each does so at most once for each sheet in one move."""

from collections.abc import Callable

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
        self._plans: dict[str, dict[str, dict[str, list[Plan]]]] = {}
        game = plans.game
        overflow = (who for who, each in game.sheets.items() for it in each.values() if it.overflow)
        makers = (on for it in plans.moves.values() if it.by_itself for on in listed(it.on))
        self._goes_inside = any(map(game.owners.get, (*overflow, *makers)))
        for key, move in plans.moves.items():
            for on in listed(move.on) if move.by_itself else ():
                moment = _WHEN_TRUE if move.by_itself is True else str(move.by_itself)
                needs = self._plans.setdefault(moment, {}).setdefault(kind_of(on), {})
                needs.setdefault(move.needs, []).append(plans[key])

    def __bool__(self) -> bool:
        return bool(self._plans or any(self.plans.overflows))

    def __call__(self, play: Play, move: MoveRule) -> Callable[[], bool]:
        """The page's own moves bring whole sheets and tables, to which nothing has happened."""
        if move.on != "page":
            play.watch = _Watch(play, self)
        return play.watch.react

    def sheets(self, play: Play) -> list[Holder]:
        """All that may make one."""
        roots = [play.holder("table"), *play.all_holders()]
        return [it for root in roots for it in root.within()] if self._goes_inside else roots

    def at(self, play: Play, moment: str) -> list[tuple[Plan, Holder]]:
        if not (makers := self._plans.get(moment)):
            return []
        found = []
        for sheet in self.sheets(play):
            if by_need := makers.get(sheet.kind):
                for plan in by_need.get("", ()):
                    found.append((plan, sheet))
                if len(by_need) > ("" in by_need):
                    held = sorted(sheet.held() & by_need.keys())
                    found += [(plan, sheet) for needs in held for plan in by_need[needs]]
        return found

    def holding(self, play: Play) -> list[_Due]:
        """One whose `when` fails is among them, so that it is tried and the log says why."""
        found = []
        for plan, sheet in self.at(play, _WHEN_TRUE):
            try:
                if not is_legal(play, plan, sheet):
                    continue
            except Faulty:
                pass
            found.append((plan.key, sheet.id))
        return found


class _Watch:
    def __init__(self, play: Play, reactions: Reactions) -> None:
        self._play, self._reactions = play, reactions
        self._done: set[_Due] = set()
        self._is_busy = False
        self._newborn: set[str] = set()
        """What such a move has made sets nothing off, or two could go on for ever."""
        characters = play.state["things"]["character"].items()
        self._cast = {id for id, hero in characters if "steps" not in hero}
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
        if self._holding() == self._true and not (play.overflowed or play.moments):
            return []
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
        return self._play.remembered(self._reactions.holding)

    def _is_made(self, id: str) -> bool:
        root = id.partition("/")[0]
        return root in self._cast or not self._play.has("character", root)

    def _ids(self) -> set[str]:
        return {sheet.id for sheet in self._reactions.sheets(self._play)}


def _moved(id: str, old: str, new: str) -> str:
    return new + id.removeprefix(old) if f"{id}/".startswith(f"{old}/") else id
