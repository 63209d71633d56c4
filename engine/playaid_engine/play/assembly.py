"""Puts a game's rules together: the common moves, then its system's, then its own `rules.py`."""

from typing import Any

from playaid_engine.errors import Refusal, suggest
from playaid_engine.model import Game
from playaid_engine.play import common, scenes
from playaid_engine.play.rules import Rules
from playaid_engine.play.sheet_checks import sheet_checks

RULES_FILE = "rules.py"
SYSTEMS = ("fu", "basra", "you")


def assemble(game: Game, source: str = "") -> Rules:
    layers = [sheet_checks(game)]
    if game.system:
        layers.append(_system(game.system))
    elif game.adventures:
        layers.append(scenes.rules)
    if source:
        layers.append(_run(source))
    # The common moves come last in every list, and can still be replaced.
    rules = Rules(*layers)
    rules.moves |= {key: move for key, move in common.rules.moves.items() if key not in rules.moves}
    return rules


def _system(name: str) -> Rules:
    if name not in SYSTEMS:
        raise Refusal(f"There is no system '{name}'. {suggest(name, SYSTEMS)}")
    # Imported on demand: a visitor waits only for the game that they play.
    rules: Rules = __import__(f"playaid_engine.systems.{name}", fromlist=["rules"]).rules
    return rules


def _run(source: str) -> Rules:
    names: dict[str, Any] = {"__name__": "builtins"}  # dataclasses look their module up by name.
    exec(compile(source, RULES_FILE, "exec"), names)
    rules = names.get("rules")
    if not isinstance(rules, Rules):
        raise Refusal("rules.py must name its moves' collection: rules = Rules()")
    return rules
