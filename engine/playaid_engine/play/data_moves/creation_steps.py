"""Making a character step by step, or all at once."""

from functools import partial

from playaid_engine.errors import Faulty
from playaid_engine.game import fields
from playaid_engine.play.data_moves import inputs
from playaid_engine.play.data_moves.legality import is_legal
from playaid_engine.play.data_moves.plans import Plans
from playaid_engine.play.data_moves.resolving import Resolution
from playaid_engine.play.moves.context import Play
from playaid_engine.play.moves.declarations import MoveRule, Rules
from playaid_engine.play.moves.randomiser import PlayRandomiser
from playaid_engine.play.state.holders import Holder
from playaid_engine.words import _


def step_rules(plans: Plans) -> Rules:
    rules, either = Rules(), partial(MoveRule, on="character", when=partial(upcoming, plans))
    rules.moves = {
        "roll_the_rest": either(label=_("Roll the rest"), act=partial(_roll, plans), creates=True),
        "skip_the_steps": either(label=_("Fill in the rest by hand"), act=_skip, rare=True),
    }
    return rules


def upcoming(plans: Plans, play: Play, who: Holder) -> str:
    """The next step that is open to a character who is being made, if there is one."""
    for key in who.thing.get("steps", ()):
        try:
            if key in plans.moves and is_legal(play, plans[key], who):
                return str(key)
        except Faulty:  # Its own button says why.
            return str(key)
    return ""


def taken(plans: Plans, play: Play, who: Holder, step: str) -> None:
    left = who.thing["steps"]
    who.thing["steps"] = left[left.index(step) + 1 :]
    if not upcoming(plans, play, who):
        del who.thing["steps"]


def _roll(plans: Plans, play: Play, who: Holder) -> None:
    """Chance makes each choice that a step asks for."""
    luck = PlayRandomiser(play)
    while step := upcoming(plans, play, who):
        written, names = plans[step].inputs.items(), who.names()
        asked = {key: inputs.asked(play, who, names, field) for key, field in written}
        drawn = {key: each.random(luck) for key, each in fields.typed_all(asked).items()}
        given = fields.read_all(asked, {key: it for key, it in drawn.items() if it is not None})
        Resolution(play, plans[step], who, given).make()
        taken(plans, play, who, step)


def _skip(play: Play, who: Holder) -> None:
    del who.thing["steps"]
