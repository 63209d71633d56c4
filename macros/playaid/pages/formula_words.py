"""Formulas and effects as a reader of the book should see them: with labels in place of keys."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from playaid.roll_tables.calls import with_calls_named
from playaid_engine import rich_text
from playaid_engine.errors import Refusal
from playaid_engine.game import catalogue, fields
from playaid_engine.game.formula import PLACEHOLDER, formula
from playaid_engine.game.model import Effect, Field, Game
from playaid_engine.play.data_moves.effects import KIND_AND_ID
from playaid_engine.play.data_moves.plans import verb_of
from playaid_engine.play.state.holders import Holder
from playaid_engine.words import _, pgettext

_ITSELF = "self"
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|\b[^\W\d][\w.]*\(?|[<>=!]=|//|[*-]""")
_SIGNS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥", "*": "×", "-": "−", "//": "÷"}


@dataclass
class FormulaWords:
    game: Game
    fields: Mapping[str, Field]
    """All that the formulas may read."""
    entry: Holder | None = None
    """The entry whose own values are known."""
    read: set[str] = field(default_factory=set)
    """The names that have been put into words so far."""

    def formula(self, text: str) -> str:
        return _TOKEN.sub(lambda found: self._token(found[0]), text.strip())

    def text(self, written: str, leave: Iterable[str] = ()) -> str:
        """An author's text. Its formulas become words, unless they read only names to `leave`."""
        left = set(leave)
        for found in rich_text.formulas(written):
            if not found.names <= left:
                words = rich_text.escaped(self.value(found.text) or self.formula(found.text))
                written = written.replace(f"{{{found.text}}}", words)
        return written

    def recipe(self, written: str) -> str:
        """Dice, or text that calls tables."""
        filled = PLACEHOLDER.sub(lambda it: self.value(it[1]) or self.formula(it[1]), written)
        return with_calls_named(filled, self.game)

    def value(self, text: str) -> str:
        """What a formula gives, if the entry alone decides it."""
        with suppress(Refusal):
            if self.entry is not None and _is_own(self.entry, text):
                value = formula(text)(self.entry.names())
                return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
        return ""

    def effects(self, effects: Iterable[Effect]) -> str:
        return " ".join(self.sentence(self._effect(it), it.when or it.where) for it in effects)

    def sentence(self, words: str, when: str = "") -> str:
        if when:
            return _("{effect}, if {condition}.", effect=words, condition=self.formula(when))
        return _("{effect}.", effect=words)

    def _effect(self, effect: Effect) -> str:
        verb, path = verb_of(effect)
        if verb == "shuffle":
            return _("Shuffle {deck}", deck=self.game.decks[path].name or fields.titled(path))
        if verb == "place":
            return _("Put {what} on the table", what=self._placed(effect))
        name, target = self.formula(path), self.fields.get(path)
        if verb == "put":
            return _("Move {what} to {name}", what=name, name=self.formula(effect.into))
        if verb in ("gain", "lose"):
            return self._change(effect, name, steps=bool(target and target.type == "dice"))
        what = self._given(effect, target)
        if verb == "set" and effect.roll:
            return _("Roll {dice} for {name}", dice=what, name=name)
        if verb == "set":
            return _("Set {name} to {value}", name=name, value=what)
        if verb == "add":
            return _("Add {what} to {name}", what=what, name=name)
        if what:
            return _("Remove {what} from {name}", what=what, name=name)
        if effect.where:
            return _("Remove {what} from {name}", what=self._label("it"), name=name)
        if path == _ITSELF or path in self.game.kinds or (target and target.among):
            return _("Take {name} out of play", name=name)
        return _("Clear {name}", name=name)

    def _placed(self, effect: Effect) -> str:
        if KIND_AND_ID.fullmatch(effect.place):
            kind, id = effect.place.split("/")
            name = catalogue.name_of(id, catalogue.entries(self.game, kind)[id])
        else:
            name = self.formula(effect.place)
        count = self.recipe(effect.roll) or self.formula(effect.by)
        return f"{name} × {count}" if count else name

    def _change(self, effect: Effect, name: str, *, steps: bool) -> str:
        amount = self.recipe(effect.roll) if effect.roll else self.formula(effect.by or "1")
        if steps and effect.gain:
            return _("Step {name} up by {amount}", name=name, amount=amount)
        if steps:
            return _("Step {name} down by {amount}", name=name, amount=amount)
        is_brief = bool(effect.roll) or amount.isdecimal()
        if effect.gain and is_brief:
            return _("Gain {amount} {name}", name=name, amount=amount)
        if effect.gain:
            return _("Gain {name} equal to {amount}", name=name, amount=amount)
        if is_brief:
            return _("Lose {amount} {name}", name=name, amount=amount)
        return _("Lose {name} equal to {amount}", name=name, amount=amount)

    def _given(self, effect: Effect, target: Field | None) -> str:
        if effect.roll:
            return self.recipe(effect.roll)
        entries = catalogue.entries(self.game, target.of) if target and target.of else {}
        if effect.entry in entries and effect.entry not in self.fields:
            return catalogue.name_of(effect.entry, entries[effect.entry])
        if effect.text:
            return _("“{words}”", words=rich_text.plain(self.text(effect.text)))
        if effect.with_ and target and not (effect.entry or effect.to):
            return self.game.kinds[target.of].name or fields.titled(target.of)
        return self.formula(effect.entry or effect.to or effect.with_.get("name", ""))

    def _token(self, token: str) -> str:
        if token in _SIGNS or token.endswith("("):
            return _SIGNS.get(token, token)
        if token[0] in "'\"":
            return fields.titled(token[1:-1])
        return _keywords().get(token) or self._path(*token.split("."))

    def _path(self, first: str, *parts: str) -> str:
        self.read.add(first)
        words = self._label(first)
        for part in parts:
            if part == "max":
                words = _("maximum {name}", name=words)
            elif part != "name":
                words = _("{owner}’s {part}", owner=words, part=self._label(part))
        return words

    def _label(self, key: str) -> str:
        if key == _ITSELF:
            return pgettext("the thing that makes a move", "this")
        if key == "it":
            return pgettext("one of several things", "each")
        field = self.fields.get(key)
        # A label may be a question or a whole phrase, which fits in no formula.
        is_plain = field and len(field.label.split()) < 3 and not field.label.endswith("?")
        return fields.typed(key, field).label if field and is_plain else fields.titled(key)


def _keywords() -> dict[str, str]:
    return {
        "and": pgettext("in a formula", "and"),
        "or": pgettext("in a formula", "or"),
        "not": pgettext("in a formula", "not"),
        "in": pgettext("in a formula", "in"),
        "if": pgettext("in a formula", "if"),
        "else": pgettext("in a formula", "else"),
        "true": _("yes"),
        "false": _("no"),
    }


def _is_own(entry: Holder, text: str) -> bool:
    """It reads nothing of an owner's sheet or of the table, however indirectly."""
    own = (entry.fields.get(name) for name in formula(text).names)
    return all(it and (not it.formula or _is_own(entry, it.formula)) for it in own)
