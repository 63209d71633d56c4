"""The rules engine: standard library only, with no files, clock or shared random state.

The names below are all that a game's `rules.py`, or one of our own systems, may import.
"""

from playaid_engine.checks.attempt import Attempt, Result
from playaid_engine.checks.odds import percent, tally
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Field, Game, Scene
from playaid_engine.play.moves.context import Play, named
from playaid_engine.play.moves.declarations import Panel, Rules
from playaid_engine.play.state.characters import Character
from playaid_engine.play.state.holders import Thing
from playaid_engine.play.state.log import PastMove
from playaid_engine.play.stock_moves import obstacles, scenes
from playaid_engine.rich_text import marked_up, plain
from playaid_engine.words import _, ngettext, numeral, signed

__all__ = [
    "Attempt",
    "Character",
    "Field",
    "Game",
    "Panel",
    "PastMove",
    "Play",
    "Refusal",
    "Result",
    "Rules",
    "Scene",
    "Thing",
    "_",
    "marked_up",
    "named",
    "ngettext",
    "numeral",
    "obstacles",
    "percent",
    "plain",
    "scenes",
    "signed",
    "tally",
]
