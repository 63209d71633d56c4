"""Ways to keep a state for going back to: quick to make, or quick to return to."""

import marshal
from typing import Any

from playaid_engine.game.journal_pages import JournalPages
from playaid_engine.play.state.changes import changes, copy_state, revert


class Savepoint:
    """For a move that may be refused half way, which few are."""

    def __init__(self, state: dict[str, Any]) -> None:
        self._state = state
        self._kept: bytes | dict[str, Any]
        try:
            self._kept = marshal.dumps(state)
        except ValueError:  # It holds more than plain JSON, such as a journal.
            self._kept = copy_state(state)

    def restore(self) -> None:
        kept = marshal.loads(self._kept) if isinstance(self._kept, bytes) else self._kept
        revert(self._state, list(changes(kept, self._state)))


class NoWayBack(BaseException):
    """Raised to go back where no state was kept. No handler may swallow it."""


class NoSavepoint(Savepoint):
    """For whoever would rather start again when a move is refused half way."""

    def __init__(self, state: dict[str, Any]) -> None:
        pass

    def restore(self) -> None:
        raise NoWayBack


class Bookmark:
    """For a playtest's every run. It puts the very same mappings and lists back as they were."""

    def __init__(self, state: dict[str, Any]) -> None:
        self._mappings: list[tuple[dict[str, Any], dict[str, Any]]] = []
        self._lists: list[tuple[list[Any], list[Any]]] = []
        self._note(state)

    def restore(self) -> None:
        for mapping, was in self._mappings:
            mapping.clear()
            mapping.update(was)
        for items, were in self._lists:
            items[:] = were

    def _note(self, part: Any) -> None:
        """A journal's pages never change."""
        if isinstance(part, dict) and not isinstance(part, JournalPages):
            self._mappings.append((part, dict(part)))
            part = part.values()
        elif isinstance(part, list):
            self._lists.append((part, part.copy()))
        else:
            return
        for inner in part:
            self._note(inner)
