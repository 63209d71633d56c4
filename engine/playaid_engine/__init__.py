"""The rules engine: standard library only, with no files, clock or global random state.

The names below are all that a game's `rules.py` may rely on.
"""

from playaid_engine.errors import Refusal
from playaid_engine.model import Field
from playaid_engine.play.context import Character, Play
from playaid_engine.play.rules import Panel, Rules

__all__ = ["Character", "Field", "Panel", "Play", "Refusal", "Rules"]
