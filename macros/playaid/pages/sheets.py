"""A character's sheet as plain groups of lines, for pages and for print."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from playaid.site import Site
from playaid_engine import fields
from playaid_engine.model import Field, Game
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session


@dataclass(frozen=True)
class Line:
    key: str
    label: str
    field: Field
    value: Any

    @property
    def text(self) -> str:
        return fields.shown(self.field, self.value)


def sheet_groups(site: Site, game: Game, values: Mapping[str, Any]) -> dict[str, list[Line]]:
    """The sheet under the default settings, by heading. Fields without one come under ""."""
    play = Session(game, assemble(game, site.rules.get(game.id, ""))).look()
    character = play.add_character(values)
    groups: dict[str, list[Line]] = {}
    for key, field in play.sheet.items():
        line = Line(key, fields.label(key, field), field, character[key])
        groups.setdefault(field.group, []).append(line)
    return groups
