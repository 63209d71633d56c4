"""A character: the holder whose sheet the table's settings shape, and which has creation rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from playaid_engine.errors import Faulty
from playaid_engine.game.formula import fill_in, formula, holds
from playaid_engine.game.model import CreationRule, Field
from playaid_engine.play.state.holders import Holder, Thing
from playaid_engine.words import _


class Character(Holder):
    def __init__(self, sheet: Mapping[str, Field], thing: Thing, table: Holder) -> None:
        """`sheet` is as the table's settings want it. Formulas also read what they leave out."""
        super().__init__(table.game, "character", {**table.game.sheet, **sheet}, thing, table)
        self._sheet = sheet

    @property
    def name(self) -> str:
        return character_name(self.thing)

    def mark(self, name: str) -> Any:
        """What it was given under that name when it was added, such as `pregen`."""
        return self.thing.get(name)

    def cap(self, key: str, most: int) -> None:
        """Lower a stored number, even one that no longer fits its field."""
        values = self.thing["values"]
        if isinstance(values.get(key), int):
            values[key] = min(values[key], most)

    def traits(self) -> dict[str, str]:
        """All on the sheet that may help or hinder, keyed so that equal words stay apart."""
        return {
            f"{key}:{words}": words
            for key, each in self.visible().items()
            if each.field.trait
            for words in filter(None, map(str.strip, each.parts(self[key])))
        }

    def broken_rules(self, *, as_new: bool = False) -> list[tuple[CreationRule, str]]:
        """The creation rules that it breaks, with their messages, until it is ready."""
        if (self.thing.get("begun") and not as_new) or self.secret:
            return []
        names, broken = self.names(), []
        for rule in self.game.creation:
            try:
                broken += [(rule, fill_in(rule.message, names))] if holds(rule.when, names) else []
            except Faulty as fault:
                broken.append((replace(rule, refuse=False), str(fault)))
        return broken

    @property
    def own_fields(self) -> Mapping[str, Field]:
        return self._sheet


def character_name(hero: Thing) -> str:
    return str(hero["values"].get("name") or "").strip() or _("Nameless")


def as_the_settings_have_it(sheet: Mapping[str, Field], settings: Holder) -> dict[str, Field]:
    """A `when` that reads only settings is settled here. Any other is left to each character."""
    settled = {}
    for key, field in sheet.items():
        if not field.when or not formula(field.when).names <= settings.fields.keys():
            settled[key] = field
        elif settings.holds(key, field.when):
            settled[key] = replace(field, when="")
    return settled
