"""The errors that the engine raises on purpose."""

from collections.abc import Iterable


class Refusal(Exception):
    """A request that the rules or a limit do not allow. Its text is fit to show a player."""


class Unknown(Refusal):
    """An input or an option is not among those on offer. Its text names keys."""


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name or, with none near, lists a few."""
    names = list(known)
    near = min(names, key=lambda name: _distance(word[:40].lower(), name.lower()), default=None)
    if near is None:
        return "None is defined."
    if _distance(word[:40].lower(), near.lower()) <= max(len(word) > 1, len(near) // 3):
        return f"Did you mean '{near}'?"
    return f"Choose from: {', '.join(names[:16])}{', …' if len(names) > 16 else '.'}"


def _distance(one: str, other: str) -> int:
    """Edits between two words, a swap of neighbours being one. difflib would add to the runtime."""
    before: list[int] = []
    above = list(range(len(other) + 1))
    for i, letter in enumerate(one):
        row = [i + 1]
        for j, theirs in enumerate(other):
            cost = min(above[j + 1] + 1, row[j] + 1, above[j] + (letter != theirs))
            if i and j and letter == other[j - 1] and one[i - 1] == theirs:
                cost = min(cost, before[j - 1] + 1)
            row.append(cost)
        before, above = above, row
    return above[-1]
