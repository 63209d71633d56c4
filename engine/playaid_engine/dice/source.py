"""The sources of faces. Everything that rolls takes a `Dice`, so it is a pure function of it."""

import random
import re
from collections.abc import Callable, Sequence

from playaid_engine import limits
from playaid_engine.dice.spelling import local
from playaid_engine.errors import Refusal
from playaid_engine.words import _, ngettext

FUDGE = (-1, 0, 1)
_WORDS_IN_A_NAME = 8


def die_name(faces: Sequence[int]) -> str:
    if len(faces) == len(FUDGE) and tuple(faces) == FUDGE:
        return "dF"
    return f"d{len(faces)}"


def too_many_dice() -> str:
    return _("That takes more than {most:,} dice, the most for one roll.", most=limits.DICE)


class WrongFaces(Refusal):
    """A refusal of the faces that were given, and not of the move that they are for."""


class DiceWanted(Exception):
    """Raised to stop a trial run of a roll, and say which dice it wants next."""

    def __init__(self, faces: Sequence[int], count: int) -> None:
        self.faces, self.count = faces, count


class Dice:
    """A source of faces that remembers what it gave."""

    typed = False
    fair = False
    """They fall here and now, and were not thrown elsewhere."""

    def __init__(self) -> None:
        self.drawn: list[int] = []

    def draw(self, faces: Sequence[int], count: int = 1) -> list[int]:
        """Throw `count` like dice. Their order must mean nothing: draw a d66 as two throws."""
        if len(self.drawn) + count > limits.DICE:
            raise Refusal(too_many_dice())
        hand = self._throw(faces, count)
        self.drawn += hand
        return hand

    def pick(self, faces: Sequence[int], face_of: Callable[[str], int]) -> int:
        """Draw a card. One that was drawn by hand goes by its name, and may be none of `faces`."""
        return self.draw(faces)[0]

    @property
    def spent(self) -> bool:
        """It has no more faces to give."""
        return False

    def finish(self) -> None:
        """Say that the roll is over, so that faces left unused can be refused."""

    def _throw(self, faces: Sequence[int], count: int) -> list[int]:
        raise NotImplementedError


class RandomDice(Dice):
    """Fair dice for one roll. The same seed gives the same faces."""

    fair = True

    def __init__(self, seed: int | str | random.Random) -> None:
        super().__init__()
        self._random = seed if isinstance(seed, random.Random) else random.Random(seed)

    def _throw(self, faces: Sequence[int], count: int) -> list[int]:
        return self._random.choices(faces, k=count)


class GivenDice(Dice):
    """Faces that were thrown elsewhere, used in order: numbers, or words as they were typed."""

    def __init__(self, faces: Sequence[int | str], *, typed: bool = True) -> None:
        super().__init__()
        self._given = list(faces)
        self.typed = typed

    def pick(self, faces: Sequence[int], face_of: Callable[[str], int]) -> int:
        start = len(self.drawn)
        if start == len(self._given):
            raise WrongFaces(_("This draws another card. Name it too."))
        if isinstance(self._given[start], str):
            self._read_name(start, face_of)
        self.drawn.append(_number(self._given[start]))
        return self.drawn[-1]

    def _read_name(self, start: int, face_of: Callable[[str], int]) -> None:
        """The longest run of words that names a card becomes that card's face."""
        refusals = []
        for end in range(min(start + _WORDS_IN_A_NAME, len(self._given)), start, -1):
            try:
                self._given[start:end] = [face_of(" ".join(map(str, self._given[start:end])))]
                return
            except Refusal as refusal:
                refusals.append(refusal)
        raise WrongFaces(*refusals[0].args)

    @property
    def spent(self) -> bool:
        return len(self.drawn) == len(self._given)

    def finish(self) -> None:
        if len(self.drawn) != len(self._given):
            raise self._miscounted(len(self.drawn))

    def _throw(self, faces: Sequence[int], count: int) -> list[int]:
        start = len(self.drawn)
        if count and 0 < start == len(self._given):
            dice = local(f"{count}{die_name(faces)}")
            raise WrongFaces(_("This roll takes more dice: next comes {dice}.", dice=dice))
        if start + count > len(self._given):
            raise self._miscounted(start + count)
        return [_read_face(_number(face), faces) for face in self._given[start : start + count]]

    def _miscounted(self, needed: int) -> Refusal:
        given = [_number(word) for word in self._given]  # A word that is no face matters more.
        return WrongFaces(
            ngettext(
                "This roll takes {count} die, not {given}.",
                "This roll takes {count} dice, not {given}.",
                needed,
                given=len(given),
            )
        )


class ToppedUpDice(RandomDice):
    """Faces that were thrown elsewhere as far as they fit, and fair dice for the rest."""

    fair = False

    def __init__(self, faces: Sequence[int], seed: str, *, typed: bool) -> None:
        super().__init__(seed)
        self._given, self.typed = iter(faces), typed

    def _throw(self, faces: Sequence[int], count: int) -> list[int]:
        fair = super()._throw(faces, count)
        return [given if (given := next(self._given, it)) in faces else it for it in fair]


class RepeatedDice(ToppedUpDice):
    """The faces of a roll that has been made, to make it again."""

    def __init__(self, first: Dice) -> None:
        super().__init__(first.drawn, "again", typed=first.typed)
        self._first = first

    @property
    def spent(self) -> bool:
        return self._first.spent and len(self.drawn) >= len(self._first.drawn)


def _read_face(face: int, faces: Sequence[int]) -> int:
    if face in faces:
        return face
    if face == 0 and len(faces) in (10, 100):  # Such dice print their top face as 0 or 00.
        return max(faces)
    raise WrongFaces(
        _(
            "A {die} has no {face}: it shows {least} to {most}.",
            die=local(die_name(faces)),
            face=face,
            least=min(faces),
            most=max(faces),
        )
    )


def parse_faces(text: str) -> list[int]:
    """Read dice as people type them: `5 4`, `5, 4`, `[5][4]`, or `+ - 0` for Fudge dice."""
    return list(map(_number, typed_words(text)))


def typed_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;()\[\]]+", re.sub("[−–]", "-", text))


def _number(word: int | str) -> int:
    if isinstance(word, int):
        return word
    if not re.fullmatch(r"[+-]|[+-]?\d{1,9}", word):
        raise WrongFaces(
            _("'{word}' is not a die's face. Type the numbers, such as: 5 4", word=word[:20])
        )
    return int(f"{word}1" if word in "+-" else word)
