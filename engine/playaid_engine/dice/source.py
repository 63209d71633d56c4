"""Where faces come from. Everything that rolls takes a `Dice`, so it is a pure function of it."""

import random
import re
from collections.abc import Sequence

from playaid_engine import limits
from playaid_engine.errors import Refusal

FUDGE = (-1, 0, 1)


def die_name(faces: Sequence[int]) -> str:
    if len(faces) == len(FUDGE) and tuple(faces) == FUDGE:
        return "dF"
    return f"d{len(faces)}"


class Dice:
    """A source of faces that remembers what it gave."""

    typed = False

    def __init__(self) -> None:
        self.drawn: list[int] = []

    def draw(self, faces: Sequence[int], count: int = 1) -> list[int]:
        """Throw `count` like dice. Their order must mean nothing: draw a d66 as two throws."""
        if len(self.drawn) + count > limits.DICE:
            raise Refusal(f"That takes more than {limits.DICE:,} dice, the most for one roll.")
        hand = self._throw(faces, count)
        self.drawn += hand
        return hand

    def finish(self) -> None:
        """Say that the roll is over, so that faces left unused can be refused."""

    def _throw(self, faces: Sequence[int], count: int) -> list[int]:
        raise NotImplementedError


class RandomDice(Dice):
    """Fair dice for one roll. The same seed gives the same faces."""

    def __init__(self, seed: int | str | random.Random) -> None:
        super().__init__()
        self._random = seed if isinstance(seed, random.Random) else random.Random(seed)

    def _throw(self, faces: Sequence[int], count: int) -> list[int]:
        return self._random.choices(faces, k=count)


class GivenDice(Dice):
    """Faces that were thrown elsewhere, used in order."""

    def __init__(self, faces: Sequence[int], *, typed: bool = True) -> None:
        super().__init__()
        self._given = faces
        self.typed = typed

    def finish(self) -> None:
        if len(self.drawn) != len(self._given):
            raise self._miscounted(len(self.drawn))

    def _throw(self, faces: Sequence[int], count: int) -> list[int]:
        start = len(self.drawn)
        if start + count > len(self._given):
            raise self._miscounted(start + count)
        return [_read_face(face, faces) for face in self._given[start : start + count]]

    def _miscounted(self, needed: int) -> Refusal:
        dice = "1 die" if needed == 1 else f"{needed} dice"
        return Refusal(f"This roll takes {dice}, not {len(self._given)}.")


def _read_face(face: int, faces: Sequence[int]) -> int:
    if face in faces:
        return face
    if face == 0 and len(faces) in (10, 100):  # Such dice print their top face as 0 or 00.
        return max(faces)
    raise Refusal(f"A {die_name(faces)} has no {face}: it shows {min(faces)} to {max(faces)}.")


def parse_faces(text: str) -> list[int]:
    """Read dice as people type them: `5 4`, `5, 4`, `[5][4]`, or `+ - 0` for Fudge dice."""
    faces = []
    for word in re.findall(r"[^\s,;()\[\]]+", re.sub("[−–]", "-", text)):
        if word in ("+", "-"):
            word += "1"
        if not re.fullmatch(r"[+-]?\d{1,9}", word):
            raise Refusal(f"'{word[:20]}' is not a die's face. Type the numbers, such as: 5 4")
        faces.append(int(word))
    return faces
