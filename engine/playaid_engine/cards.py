"""A card is how any roll or event is told: on a page, in a log, in a link and in a forum post."""

from typing import Literal, TypedDict

Tone = Literal["good", "mixed", "bad"]


class ShownDie(TypedDict, total=False):
    face: int
    die: str
    """Its kind as players write it: d6, d20, dF."""
    dropped: bool
    """It was thrown and does not count."""
    pool: str
    """The name of its pool, where a roll has several."""


class Card(TypedDict, total=False):
    """Plain text and numbers only. Keys with nothing to say are left out."""

    title: str
    """What was rolled or done."""
    detail: str
    """What went into it."""
    quote: str
    """Someone's words, cited."""
    dice: list[ShownDie]
    outcome: str
    """The result, shown in large words."""
    tone: Tone
    text: str
    """What the result means."""
    flags: list[str]
    row: int
    """The index of the row that a table's roll landed on."""
    choose: bool
    """The player may keep any one of the dice."""
    typed: bool
    """The faces were entered by hand."""
    secret: bool
