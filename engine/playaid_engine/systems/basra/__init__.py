"""Tales of Basra: the ledger of a voyage."""

from playaid_engine import Rules, obstacles
from playaid_engine.systems.basra import outlook, rolls, scenes, treasure, votes, voyage

rules = Rules(
    voyage.rules,
    scenes.rules,
    rolls.rules,
    votes.rules,
    treasure.rules,
    obstacles.rules,
    outlook.rules,
)
