"""A script that is ready to be run at a table, any number of times."""

from collections import deque
from collections.abc import Iterator
from random import Random

from playaid_engine import limits
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Script, ScriptStep
from playaid_engine.play.session import Session
from playaid_engine.play.state.going_back import NoSavepoint, NoWayBack, Savepoint
from playaid_engine.scripts.casting import Role, cast
from playaid_engine.scripts.faults import ScriptFault, ScriptPlace, placing
from playaid_engine.scripts.moves import every_step, moves_named
from playaid_engine.scripts.running import ScriptRun
from playaid_engine.scripts.stage import Stage

USUAL_SEED = 1
_TAKEN = (
    *("and", "or", "not", "in", "if", "else", "is", "true", "false", "True", "False", "None"),
    *("it", "self", "any", "outcome", "rounds"),
)


class Production:
    """It raises ScriptFault, as its runs do. The `session` stays as it is."""

    def __init__(self, script: Script, session: Session, prefix: str = "script") -> None:
        """The ids of all that its runs add begin with the `prefix`."""
        self.script, self.session = script, session
        for place, message in misshapen(script):
            raise ScriptFault(place, message)
        self.makers: dict[str, dict[str, list[str]]] = {}
        for place, step in every_step(script.steps):
            try:
                if step.move and step.move not in self.makers:
                    self.makers[step.move] = moves_named(session.game, session.rules, step.move)
            except Refusal as refusal:
                raise ScriptFault((*place, "move"), str(refusal)) from None
        self._stage = Stage(session, prefix)
        self._roles = self._cast_the_certain()
        self._saving: type[Savepoint] = NoSavepoint

    def run(self, seed: int | str, number: int = 1) -> ScriptRun:
        """Its cast is there, and its `moves` are yet to be made. It takes the last run's table."""
        self._stage.rewind(Random(f"{seed}/{number}"))
        roles = {key: it.as_now(self._stage.play) for key, it in self._roles.items()}
        for key in list(self.script.cast)[len(roles) :]:
            roles[key] = self._cast(key)
        return ScriptRun(self.script, self.makers, self._stage, roles)

    def whole_run(self, seed: int | str, number: int) -> ScriptRun:
        """It keeps no savepoints, until a run has needed one."""
        play = self._stage.play
        try:
            play.saving = self._saving
            run = self.run(seed, number)
            deque(run.moves(), maxlen=0)
        except NoWayBack:
            self._saving = Savepoint
            return self.whole_run(seed, number)
        finally:
            play.saving = Savepoint
        return run

    def _cast_the_certain(self) -> dict[str, Role]:
        """Those who come before the first that chance has a part in are alike in every run."""
        stage, roles = self._stage, dict[str, Role]()
        for key in self.script.cast:
            before = stage.luck.getstate()
            role = self._cast(key)
            if stage.luck.getstate() != before:
                break
            roles[key] = role
            stage.mark()
        return roles

    def _cast(self, key: str) -> Role:
        with placing(lambda: ("cast", key)):
            return cast(self._stage, key, self.script.cast[key])


def misshapen(script: Script) -> Iterator[tuple[ScriptPlace, str]]:
    """Keys that do not go together, and whatever is past a limit."""
    steps = list(every_step(script.steps))
    if len(steps) > (most := limits.SCRIPT_STEPS):
        yield steps[most][0], f"A script may have {most:,} steps. Split it, or use 'repeat'."
    for key in script.cast:
        if not key.isidentifier():
            yield ("cast", key), f"Formulas cannot spell '{key}'. Use letters, digits and _."
        elif key in _TAKEN:
            yield ("cast", key), f"'{key}' means something else in a script. Choose another name."
    for place, step in steps:
        yield from (((*place, key), message) for key, message in _misshapen(step))


def _misshapen(step: ScriptStep) -> Iterator[tuple[str, str]]:
    deeds = [key for key in ("move", "set", "repeat") if getattr(step, key)]
    if deeds[1:]:
        yield deeds[1], f"A step has '{deeds[0]}' or '{deeds[1]}'. Make two steps of it."
    needs = {"with_": "move", "dice": "move", "refused": "move", "until": "repeat"}
    for attribute, deed in (needs | {"times": "repeat"}).items():
        if getattr(step, attribute) and deed not in deeds:
            key = attribute.removesuffix("_")
            yield key, f"'{key}' goes with '{deed}', in the same step. Mind how far it is indented."
    if step.by and not (step.move or step.set):
        yield "by", "'by' goes with 'move' or 'set'. Add one, or remove it."
    if step.repeat and not (step.until or step.times):
        yield "repeat", "This would never end. Give it an 'until', or 'times'."
    if not 0 <= step.times <= (most := limits.SCRIPT_ROUNDS):
        yield "times", f"'times' goes from 1 to {most:,}."
