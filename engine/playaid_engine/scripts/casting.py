"""Brings a script's cast to the table, by ordinary moves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from playaid_engine import dice as notation
from playaid_engine import limits
from playaid_engine.dice.source import RandomDice
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game import catalogue, fields
from playaid_engine.game.formula_values import Whole
from playaid_engine.game.model import CastMember
from playaid_engine.play.moves.context import Play
from playaid_engine.play.random_characters import random_character
from playaid_engine.play.state.holders import Holder
from playaid_engine.scripts.stage import Stage

RANDOM, NEW = "random", "new"


class Role(NamedTuple):
    """What a name of the cast stands for."""

    sheets: Sequence[Holder]
    is_a_group: bool

    def as_now(self, play: Play) -> "Role":
        return Role([play.find(it.id) or it for it in self.sheets], self.is_a_group)

    def at(self, play: Play) -> Any:
        """A group is those of it who are still in play."""
        here = [found for it in self.sheets if (found := play.find(it.id)) is not None]
        return tuple(here) if self.is_a_group else here[0] if here else Departed(self.sheets[0])


class Departed(Whole):
    """One of the cast who has left play. It is false, and reads as it last was."""

    def __init__(self, sheet: Holder) -> None:
        self._sheet = sheet

    def __len__(self) -> int:
        return 0

    def __str__(self) -> str:
        return self._sheet.name

    def part(self, name: str) -> Any:
        return self._sheet.part(name)


def is_a_group(member: CastMember) -> bool:
    return bool(member.scene) or member.count not in ("", "1") or isinstance(member.character, list)


def cast(stage: Stage, key: str, member: CastMember) -> Role:
    if [member.character is not None, bool(member.entry), bool(member.scene)].count(True) != 1:
        raise Refusal(f"Give '{key}' just one of 'character', 'entry' and 'scene'.")
    if member.scene and member.count:
        raise Refusal("A scene says how many it deals. Remove the 'count'.")
    before = {it.id for it in stage.play.all_holders()}
    count = notation.roll(member.count, RandomDice(stage.luck)).total if member.count else 1
    if count > limits.THINGS:
        raise Refusal(f"A table has room for {limits.THINGS} of a kind. Lower the 'count'.")
    if member.scene:
        _start(stage, member.scene)
    elif member.entry:
        _place(stage, member.entry, count)
    else:
        each = member.character if isinstance(member.character, list) else [member.character]
        for who in each * count:
            _add(stage, key, who)
    sheets = [it for it in stage.play.all_holders() if it.id not in before]
    return Role(sheets, is_a_group(member) or len(sheets) != 1)


def _start(stage: Stage, scene: str) -> None:
    adventures = stage.play.game.adventures.items()
    known = [f"{id}/{key}" for id, adventure in adventures for key in adventure.scenes]
    if scene not in known:
        raise Refusal(f"There is no scene '{scene}'. {suggest(scene, known)}")
    if "start_scene" not in stage.play.rules.moves:
        raise Refusal("This game starts its scenes by moves of its own. Make one as a step.")
    stage.do("start_scene", scene=scene)


def _place(stage: Stage, written: str, count: int) -> None:
    game, (kind, _slash, words) = stage.play.game, written.partition("/")
    if not words:
        raise Refusal(f"Write an entry as kind/id, such as creature/{written}.")
    entry = catalogue.copy_of(game, kind, words)["entry"]
    if not catalogue.goes_on_table(game, kind):
        raise Refusal(f"The kind '{kind}' never lies on the table. Give it `on_table: true`.")
    shown = {} if game.kinds[kind].characters else {"hidden": False}
    if count > 0:
        stage.do(f"place:{kind}", entry=entry, count=str(count), **shown)


def _add(stage: Stage, key: str, who: Any) -> None:
    play, pregens = stage.play, stage.play.game.characters
    if isinstance(who, dict):
        stage.do("create", values={"name": fields.titled(key)} | who)
    elif isinstance(who, str) and who in pregens:
        stage.do("add_pregen", pregen=who)
    elif who == NEW:
        stage.do("create", values={})
    elif who == RANDOM:
        values = random_character(play, str(stage.luck.random())).thing["values"]
        stage.do("create", values=values | {"name": values.get("name") or fields.titled(key)})
    else:
        raise Refusal(
            f"There is no character '{who}'. {suggest(str(who), [*pregens, RANDOM, NEW])}"
        )
