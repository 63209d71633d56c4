"""Reads one of a game's scripts for mistakes, and then runs it once."""

from playaid.game_review.formulas import Findings
from playaid_engine.game.model import Game, Script
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session
from playaid_engine.scripts.faults import ScriptFault
from playaid_engine.scripts.moves import every_step
from playaid_engine.scripts.playtests import playtest
from playaid_engine.scripts.production import USUAL_SEED, Production, misshapen


def read_script(game: Game, source: str, script: Script) -> Findings:
    yield from misshapen(script)


def review_script(game: Game, source: str, script: Script) -> Findings:
    """One that is for a table in play cannot run on an empty one, unless it expects something."""
    expects = any(step.expect for _place, step in every_step(script.steps))
    try:
        production = Production(script, Session(game, assemble(game, source)))
        if expects or not script.is_for_the_table:
            playtest(production, USUAL_SEED, [1])
    except ScriptFault as fault:
        yield fault.place, fault.message
