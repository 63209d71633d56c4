"""Keeps each seat's share of the log, so that the next view projects only what is new."""

from playaid_engine import limits
from playaid_engine.play.secrets.projection import public_log
from playaid_engine.play.state.history import History
from playaid_engine.play.state.log import unchanged_length


class SeatLogs:
    """All versions of a table share one. What it gives does not depend on what it has kept."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[History, History]] = {}

    def of(self, whole: History, seat: str) -> History:
        was, seen = self._last.pop(seat, (History(()), History(())))
        if was is not whole:
            known = unchanged_length(was.log, whole.log) if whole.is_struck_like(was) else 0
            if known and was.log[known:] == whole.log[known : len(was.log)]:
                known = len(was.log)  # Which spares a copy of the log.
            gone = len(public_log(was, was.log[known:], seat)) if known else len(seen.log)
            new = public_log(whole, whole.log[known:], seat)
            seen = History(seen.log[: len(seen.log) - gone] + new, seen)
        self._last[seat] = whole, seen
        if len(self._last) > 2 * limits.LIVE_SEATS:
            del self._last[next(iter(self._last))]
        return seen
