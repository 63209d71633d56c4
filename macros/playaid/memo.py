"""Keeps slow results from one build to the next, so that a preview redoes only what has changed.

A result is named by the content of all that went into it, so none is ever out of date.
"""

import hashlib
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from playaid_engine.dice.spelling import spelling_in_use
from playaid_engine.words import translation_in_use

Result = TypeVar("Result")


class _Entry(NamedTuple):
    result: Any
    parts: "dict[object, _Entry]"
    """What was remembered on the way to it. Using the whole counts as using these."""


_BUILDS_KEPT = 8
_builds: deque[dict[object, _Entry]] = deque([{}], maxlen=_BUILDS_KEPT)
"""What each recent build used, the newest first. The rest is forgotten."""
_under_way: list[dict[object, _Entry]] = []
"""The parts of each result that is being made."""


def end_build() -> None:
    """Ages the results. A build that is given up does not, or many saves would forget them all."""
    _builds.appendleft({})


def remembered(make: Callable[[], Result], *inputs: object) -> Result:
    """What `make` gives, which nobody may change. The `repr` of `inputs` shows all it reads."""
    words = translation_in_use()
    content = repr((inputs, words and words.get("digest", words), spelling_in_use())).encode()
    key = make.__code__, hashlib.sha256(content).digest()
    entry = next((build[key] for build in _builds if key in build), None) or _made(make)
    for user in (_builds[0], *_under_way):
        user.update(entry.parts | {key: entry})
    return cast(Result, entry.result)


def _made(make: Callable[[], object]) -> _Entry:
    _under_way.append({})
    try:
        return _Entry(make(), _under_way[-1])
    finally:
        _under_way.pop()
