"""What a move works with: the table's state, its characters, its dice and its voice in the log."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack, cast

from playaid_engine import dice as notation
from playaid_engine import fields, limits
from playaid_engine.cards import Card
from playaid_engine.checks import Attempt, Result
from playaid_engine.dice.source import Dice, GivenDice
from playaid_engine.errors import Refusal, suggest
from playaid_engine.formula import fill_in, holds
from playaid_engine.model import CreationRule, Field, Game
from playaid_engine.play.rules import Rules
from playaid_engine.tables import roll_table

State = dict[str, Any]
Thing = dict[str, Any]
"""JSON with an `id` and an `order`. Its `note` is never shared, nor any of it while `secret`."""


def empty_state() -> State:
    return {"settings": {}, "table": {}, "things": {"character": {}}}


class Foreseen(Exception):
    """Stops a trial run of a move at its first roll, to learn the odds."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt


class Character:
    """`hero["luck"]` reads a field of the sheet. Assigning refuses a value that does not fit."""

    def __init__(self, play: "Play", thing: Thing) -> None:
        self._play = play
        self.thing = thing
        self.id: str = thing["id"]
        self.secret: bool = thing.get("secret", False)
        self.state: dict[str, Any] = thing["state"]
        """Whatever the rules track in play apart from the sheet."""

    @property
    def name(self) -> str:
        return str(self.thing["values"].get("name", "")).strip() or "Nameless"

    def __getitem__(self, key: str) -> Any:
        return fields.fitting({key: self._field(key)}, self.thing["values"])[key]

    def __setitem__(self, key: str, value: Any) -> None:
        values, field = self.thing["values"], self._field(key)
        value = fields.read(key, field, value)
        if key in values and not fields.fits(field, values[key]):
            values[f"old_{key}"] = values[key]  # Errata left it behind, and it is still kept.
        values[key] = value

    def broken_rules(self) -> list[tuple[CreationRule, str]]:
        """The creation rules that it breaks, with their messages, until it has rolled."""
        if self.thing.get("begun") or self.secret:
            return []
        values = fields.fitting(self._play.game.sheet, self.thing["values"])
        names = fields.for_formulas(self._play.settings | values)
        broken = [rule for rule in self._play.game.creation if holds(rule.when, names)]
        return [(rule, fill_in(rule.message, names)) for rule in broken]

    def _field(self, key: str) -> Field:
        sheet = self._play.sheet
        if key not in sheet:
            raise Refusal(f"The sheet has no '{key}'. {suggest(key, sheet)}")
        return sheet[key]


class Play:
    """One move's access to the table. If the move refuses, nothing that it changed is kept."""

    def __init__(
        self, game: Game, rules: Rules, state: State, dice: Dice | None = None, stamp: str = ""
    ) -> None:
        self.game, self.rules, self.state = game, rules, state
        self.dice = dice or GivenDice([])
        self.cards: list[Card] = []
        self.struck: str | None = None
        self.secret = False
        """The move is on something secret, and so is what it logs unless it says otherwise."""
        self.foreseeing = False
        self._stamp = stamp
        self._added = 0
        self.read_settings()

    def read_settings(self) -> None:
        self.settings = fields.fitting(self.game.settings, self.state["settings"])
        self.sheet = {k: f for k, f in self.game.sheet.items() if holds(f.when, self.settings)}
        for adapt in self.rules.sheet_steps:
            self.sheet = adapt(self, self.sheet)

    def settle(self) -> None:
        """Do what the rules do after every move."""
        for step in self.rules.after_steps:
            step(self)

    @property
    def table(self) -> dict[str, Any]:
        """Whatever the rules track for the table as a whole. Everyone may see it."""
        shared: dict[str, Any] = self.state["table"]
        return shared

    def things(self, kind: str) -> list[Thing]:
        found = self.state["things"].get(kind, {}).values()
        return sorted(found, key=lambda thing: (thing["order"], thing["id"]))

    def add(self, kind: str, /, **values: Any) -> Thing:
        others = self.things(kind)
        if len(others) >= limits.THINGS:
            raise Refusal(f"A table has room for {limits.THINGS} of those. Remove one first.")
        self._added += 1
        order = others[-1]["order"] + 1 if others else 1
        thing = {"id": f"{self._stamp}-{self._added}", **values, "order": order}
        self.state["things"].setdefault(kind, {})[thing["id"]] = thing
        return thing

    def remove(self, kind: str, thing: Thing | Character) -> None:
        del self.state["things"][kind][thing.id if isinstance(thing, Character) else thing["id"]]

    @property
    def characters(self) -> list[Character]:
        return [Character(self, thing) for thing in self.things("character")]

    @property
    def party(self) -> list[Character]:
        """The players' characters."""
        return [character for character in self.characters if not character.secret]

    def has(self, kind: str, id: str) -> bool:
        return id in self.state["things"].get(kind, {})

    def thing(self, kind: str, id: str) -> Thing:
        if not self.has(kind, id):
            raise Refusal(f"That {kind} is no longer in play.")
        found: Thing = self.state["things"][kind][id]
        return found

    def character(self, id: str) -> Character:
        return Character(self, self.thing("character", id))

    def add_character(self, values: Mapping[str, Any], **marks: Any) -> Character:
        # A counter follows the table's default until it is changed or the character rolls.
        sheet = self.game.sheet | self.sheet
        start = fields.read_all(
            {key: f for key, f in sheet.items() if f.type != "counter" or key in values}, values
        )
        return Character(self, self.add("character", values=start, state={}, **marks))

    def say(self, title: str, text: str = "", *, secret: bool | None = None) -> None:
        """Tell the log what happened."""
        self.tell(Card(title=title, text=text), secret=self.secret if secret is None else secret)

    def tell(self, card: Card, **more: Unpack[Card]) -> None:
        """Log a card, such as a result's, with some of its parts replaced."""
        parts = Card(secret=self.secret) | card | more
        self.cards.append(cast(Card, {key: part for key, part in parts.items() if part}))

    def attempt(self, check: str, inputs: Mapping[str, Any], words: Sequence[str] = ()) -> Attempt:
        return Attempt(self.game, check, inputs, words)

    def roll(self, check: str, inputs: Mapping[str, Any], words: Sequence[str] = ()) -> Result:
        """Roll one of the game's checks. Log it with `tell(result.card())`."""
        attempt = self.attempt(check, inputs, words)
        if self.foreseeing:
            raise Foreseen(attempt)
        return attempt.roll(self.dice)

    def roll_dice(self, expression: str) -> int:
        """Roll dice notation, log it and return the total."""
        card = notation.roll_card(expression, self.dice)
        self.tell(card)
        return int(card["outcome"])

    def roll_table(self, key: str) -> str:
        """Roll on one of the game's tables, log it and return the result."""
        if key not in self.game.tables:
            raise Refusal(f"There is no table '{key}'. {suggest(key, self.game.tables)}")
        card = roll_table(self.game.tables[key], self.dice, self.game.tables)
        self.tell(card)
        return card["outcome"]

    def strike(self, entry: Mapping[str, Any]) -> None:
        """Make a log entry never have happened. Later entries are played again with their dice."""
        self.struck = entry["id"]
