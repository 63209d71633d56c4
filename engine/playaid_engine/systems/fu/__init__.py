"""FU: beating the odds, FU points, and the Narrator's scenes."""

from playaid_engine import Rules, scenes
from playaid_engine.systems.fu import action, narrator, points

rules = Rules(action.rules, scenes.rules, points.rules, narrator.rules)
