"""A catalogue or a deck on paper."""

from dataclasses import dataclass, field

from playaid_engine.game.model.fields import Data


@dataclass(frozen=True, kw_only=True)
class Cards(Data):
    """A catalogue or a deck, printed as cards to cut out."""

    name: str = ""
    """What they are called. Without it, the name of their kind or deck."""
    size: str = "poker"
    """`poker`, `bridge`, `tarot`, `mini`, or a width and a height such as `70x70mm`."""
    back: str = ""
    """A name from game-icons.net, or a picture file that fills the card. Without it, no backs."""
    pictures: dict[str, str] = field(default_factory=dict)
    """For a deck: an icon or a picture file for a card, or for a whole suit, by its name."""
