"""One run of a script: its steps are taken in order, as ordinary moves."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from playaid_engine import limits, rich_text
from playaid_engine.dice.source import WrongFaces
from playaid_engine.errors import Faulty, Refusal
from playaid_engine.game import fields
from playaid_engine.game.formula import formula, holds
from playaid_engine.game.formula_values import Scope
from playaid_engine.game.model import Script, ScriptStep
from playaid_engine.play.data_moves.inputs import sheets_in
from playaid_engine.play.data_moves.plans import listed
from playaid_engine.play.moves.declarations import settled
from playaid_engine.play.state.holders import Holder
from playaid_engine.scripts.answers import FormFiller, written_value
from playaid_engine.scripts.casting import Departed, Role
from playaid_engine.scripts.faults import ScriptPlace, placing, unmet
from playaid_engine.scripts.moves import TABLE, StepDice, faces_of, has_a_target
from playaid_engine.scripts.names import ScriptNames
from playaid_engine.scripts.stage import Stage
from playaid_engine.words import _

Value = bool | int | str
Makers = Mapping[str, Mapping[str, Sequence[str]]]
"""For each move that a script names, what `moves_named` gives."""


class ScriptRun:
    def __init__(
        self, script: Script, makers: Makers, stage: Stage, roles: Mapping[str, Role]
    ) -> None:
        self._script, self._makers, self.stage = script, makers, stage
        self._names = ScriptNames(stage.play, roles)
        self._place: ScriptPlace = ()
        """Of what is being read."""
        self._taken = 0
        self._faces: list[Any] | None = None
        """Those that are left of the step's own."""
        self.outcomes: Counter[tuple[str, str]] = Counter()
        """How often each move came to each outcome. Those that it could have had count 0."""
        self.skipped: dict[ScriptPlace, str] = {}
        """Why each step in a `repeat` was last skipped, or nothing once it has been taken."""
        self.results: dict[str, Value] = {}

    def moves(self) -> Iterator[None]:
        """It pauses after each move, and ends by reading its results."""
        with placing(lambda: self._place):
            yield from self._steps(self._script.steps, ("steps",), may_skip=False)
            for name, text in self._script.results.items():
                self._place = ("results", name)
                self.results[name] = _result(text, self._names.now())

    def _steps(
        self, steps: Sequence[ScriptStep], within: ScriptPlace, *, may_skip: bool
    ) -> Iterator[None]:
        for number, step in enumerate(steps):
            self._place = place = (*within, number)
            self._taken += 1
            if self._taken > (most := limits.STEPS_TAKEN):
                raise Refusal(_("One run may take {most:,} steps. This takes more.", most=most))
            if step.move or step.set:
                yield from self._by_each(step, place, may_skip)
            elif holds(step.when, self._names.now()):
                self._say(step, self._names.now())
                yield from self._rounds(step, place) if step.repeat else ()
            else:
                continue
            for at, text in enumerate(listed(step.expect)) if step.expect else ():
                self._place = (*place, "expect", at)
                if not holds(text, names := self._names.now()):
                    raise Refusal(unmet(text, names))

    def _rounds(self, step: ScriptStep, place: ScriptPlace) -> Iterator[None]:
        for count in range(1, (most := limits.SCRIPT_ROUNDS) + 1):
            yield from self._steps(step.repeat, (*place, "repeat"), may_skip=True)
            self._place, self._names.rounds = (*place, "until"), count
            if count == step.times or (step.until and holds(step.until, self._names.now())):
                return
        told = _(
            "This has not ended after {most:,} rounds. Mend its 'until', or give it 'times'.",
            most=most,
        )
        stuck = [why for at, why in self.skipped.items() if why and at[: len(place)] == place]
        hints = (_("One of its steps was always skipped: {why}", why=why) for why in stuck[:1])
        raise Refusal(" ".join([told, *hints]))

    def _by_each(self, step: ScriptStep, place: ScriptPlace, may_skip: bool) -> Iterator[None]:
        record, play = self.stage.record, self.stage.play
        self._faces = faces_of(step) if step.dice else None
        start, given = len(record), len(self._faces or ())
        for maker in self._makers_of(step):
            if isinstance(maker, Holder) and play.find(maker.id) is None:
                continue  # An earlier maker's move has taken it away.
            names = self._names.now(maker)
            if step.when and not holds(step.when, names):
                continue
            length = len(record)
            if length == start:
                self._say(step, names)
            if why := self._refusal(step, maker, names):
                del record[length:]
                if not (may_skip or step.refused):
                    raise Refusal(why)
            elif step.refused:
                raise Refusal(_("This expects a refusal, but the rules allow the move."))
            else:
                yield
            if may_skip and self.skipped.get(place) != "":
                self.skipped[place] = why
        if self._faces and len(record) > start:
            parts = {"used": given - len(self._faces), "given": given}
            raise Refusal(_("This step gives {given} faces, but takes {used}.", **parts))

    def _makers_of(self, step: ScriptStep) -> Sequence[Any]:
        play = self.stage.play
        if not step.by:
            return [play.holder("table")]
        for kind in play.rules.kinds.intersection(self._makers.get(step.move, ())):
            if alike := [it for it in play.things(kind) if step.by in _titles(it)]:
                return alike
        named = formula(step.by)(self._names.now())
        if not isinstance(named, Holder | Departed | tuple) and named:
            raise Faulty(_("'{formula}' names nobody who can make a move.", formula=step.by))
        return sheets_in(named) if named or isinstance(named, tuple) else [None]

    def _refusal(self, step: ScriptStep, maker: Any, names: Scope) -> str:
        """Takes the step, or says why the rules do not let this maker."""
        if maker is None:
            return _("{name} is not in play.", name=step.by)
        try:
            if step.set:
                self._set(step, maker)
            else:
                self._move(step, maker, names)
        except (Faulty, WrongFaces):
            raise
        except Refusal as refusal:
            name = maker.name if isinstance(maker, Holder) else step.by
            what = " ".join(step.set) or step.move
            told = _("{name} cannot make '{move}'.", name=name or _("The table"), move=what)
            return f"{told} {refusal}"
        return ""

    def _move(self, step: ScriptStep, maker: Any, names: Scope) -> None:
        stage, play, makers = self.stage, self.stage.play, self._makers[step.move]
        kind = maker.kind if isinstance(maker, Holder) else next(iter(makers))
        if kind not in makers:
            whose = ", ".join("table" if it == TABLE else it for it in makers)
            raise Refusal(_("It is a move of: {kinds}. Say who makes it with 'by'.", kinds=whose))
        keys, moves = makers[kind], play.rules.moves
        key = next((it for it in keys[:-1] if settled(moves[it].when, play, maker)), keys[-1])
        dice = None if self._faces is None else StepDice(self._faces)
        filler = FormFiller(play, moves[key], names, itemgetter(0) if dice else stage.any_of)
        target = maker if has_a_target(play.game, play.rules, moves[key]) else None
        stage.make(key, target, partial(filler.inputs, step.with_), dice)
        self._faces = dice.left if dice else None
        self._count(key)

    def _count(self, key: str) -> None:
        play, made = self.stage.play, self.stage.play.outcomes
        if play.rules.moves[key].is_scripted:
            rolls = (it for it in play.tellings if "tone" in it and "outcome" in it)
            made = [(key, next((it["outcome"] for it in rolls), "")), *made]
            self.outcomes.update({(key, it): 0 for roll in play.attempts for it in roll.labels})
        elif not made or key.partition("@")[0] not in (made[0][0], *play.game.moves):
            self.outcomes[key, ""] += not play.rules.moves[key].follows
        self._names.outcome = made[0][1] if made else ""
        for each in made:
            self.outcomes[each] += 1

    def _set(self, step: ScriptStep, maker: Holder) -> None:
        stage, play = self.stage, self.stage.play
        for key, written in step.set.items():
            sheet, names, value = play.holder(maker.id), self._names.now(maker), written or ""
            try:
                if sheet.kind == TABLE and key in play.game.settings:
                    setting = fields.typed(key, play.game.settings[key])
                    stage.do("setting", key=key, value=written_value(setting, value, names))
                else:
                    value = written_value(sheet.field(key), value, names, sheet[key])
                    stage.do("edit", sheet, key=key, value=value)
            except Refusal as refusal:
                raise Faulty(str(refusal)) from None

    def _say(self, step: ScriptStep, names: Scope) -> None:
        if step.say:
            self.stage.record.append(rich_text.marked_up(step.say, names))


def _titles(thing: Mapping[str, Any]) -> tuple[Any, ...]:
    return thing.get("name"), f"{thing.get('name')} {thing.get('number')}"


def _result(text: str, names: Scope) -> Value:
    value = formula(text)(names)
    if isinstance(value, bool) or isinstance(formula(text).tree, ast.Compare):
        return bool(value)
    if isinstance(value, tuple):
        told = _("'{formula}' is a list. Put count() or sum() around it.", formula=text)
        raise Refusal(told)
    return int(value) if isinstance(value, int) else str(value)
