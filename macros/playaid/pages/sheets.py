"""A character's sheet as plain lines and moves, for pages and for print."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from playaid.blocks import Data
from playaid.pages.move_words import MoveInWords
from playaid.pages.stat_blocks import StatBlocks
from playaid.site import Site
from playaid_engine.checks.attempt import Attempt
from playaid_engine.game import fields
from playaid_engine.game.model import Game, Move
from playaid_engine.play.assembly import assemble
from playaid_engine.play.data_moves.plans import listed
from playaid_engine.play.session import Session
from playaid_engine.play.state.characters import Character
from playaid_engine.play.state.holders import Holder

_MOST_CHARTS = 2
_MOST_BROUGHT = 200


@dataclass(frozen=True)
class Line:
    key: str
    label: str
    typed: fields.Typed
    value: Any

    @property
    def text(self) -> str:
        return self.typed.shown(self.value)


def character_of(site: Site, game: Game, values: Mapping[str, Any]) -> Character:
    """At a table with the default settings."""
    play = Session(game, assemble(game, site.rules.get(game.id, ""))).look()
    return play.add_character(values)


def sheet_lines(who: Character) -> dict[str, Line]:
    return {key: Line(key, typed.label, typed, who[key]) for key, typed in who.visible().items()}


def sheet_groups(site: Site, game: Game, values: Mapping[str, Any]) -> dict[str, list[Line]]:
    """By heading. Fields without one come under ""."""
    groups: dict[str, list[Line]] = {}
    for line in sheet_lines(character_of(site, game, values)).values():
        groups.setdefault(line.typed.field.group, []).append(line)
    return groups


def charted(game: Game) -> list[Attempt]:
    """The checks that a sheet charts. One that always has the same outcome needs no chart."""
    keys = [key for key, check in game.checks.items() if len(check.outcomes) > 1]
    return [Attempt(game, key, {}) for key in keys[:_MOST_CHARTS]]


def moves_of(who: Character, only: str = "") -> list[Data]:
    """What a character can do once made, or `only` what one of its entries brings."""
    held = {f"{it.kind}/{it.entry}": it for it in who.things()}
    carried = {it.kind for it in held.values()}
    return [it for it in _moves(who.game, held, carried) if it["needs"] == only or not only]


def any_characters_moves(site: Site, game: Game) -> list[Data]:
    """A page has no room for those that a great catalogue brings."""
    kinds, blocks = {field.of for field in game.sheet.values()} - {""}, StatBlocks(site, game)
    needed = [it.needs for it in game.moves.values() if it.needs.partition("/")[0] in kinds]
    entries = needed if len(needed) <= _MOST_BROUGHT else []
    held = {entry: blocks.holder(*entry.split("/", 1)) for entry in entries}
    return _moves(game, held, kinds)


def _moves(game: Game, held: Mapping[str, Holder], carried: set[str]) -> list[Data]:
    """Everyone's, those that these entries bring, and the usual ones of the `carried` kinds.

    One with a text has its author's words.
    """

    def is_at_hand(move: Move) -> bool:
        made_by = listed(move.on)
        return "character" in made_by or not (move.rare or carried.isdisjoint(made_by))

    return [
        MoveInWords(game, key, held.get(move.needs)).data(effects=not move.text)
        | {"needs": move.needs, "brought_by": _bringers(move)}
        for key, move in game.moves.items()
        if key not in game.steps and (move.button or move.text)
        if (move.needs in held if move.needs else is_at_hand(move))
    ]


def _bringers(move: Move) -> list[str]:
    """The entry or the kinds of which a character must hold one. Everyone's move has none."""
    if move.needs:
        return [move.needs]
    return [] if "character" in listed(move.on) else [*listed(move.on)]
