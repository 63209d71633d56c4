"""The moves that every game has: keeping characters, settings and notes."""

from collections.abc import Mapping
from typing import Any

from playaid_engine import fields
from playaid_engine.errors import Refusal
from playaid_engine.model import Field
from playaid_engine.play.context import Character, Play, State, Thing, empty_state
from playaid_engine.play.rules import Rules

rules = Rules()


@rules.move("New character", on="page")
def create(play: Play, values: Mapping[str, Any]) -> None:
    character = play.add_character(values)
    if values:
        play.say(f"{character.name} joins")


@rules.move("Add a ready character", on="page")
def add_pregen(play: Play, pregen: str) -> None:
    if pregen not in play.game.characters:
        raise Refusal("This game no longer has that ready-made character.")
    character = play.add_character(play.game.characters[pregen], pregen=pregen)
    play.say(f"{character.name} joins")


@rules.move("Take in a character", on="page")
def take_in(play: Play, character: Thing, copy: bool) -> None:
    if play.has("character", character["id"]) and not copy:
        known = play.character(character["id"])
        known.thing.update(
            {k: character[k] for k in ("values", "state", "begun") if k in character}
        )
        play.say(f"{known.name} is updated", secret=known.secret)
        return
    parts = {key: part for key, part in character.items() if key != "id" or not copy}
    added = Character(play, play.add("character", **parts))
    play.say(f"{added.name} joins", secret=added.secret)


@rules.move("Change the sheet", on="sheet")
def edit(play: Play, character: Character, key: str, value: Any) -> None:
    was_broken = [rule for rule, _ in character.broken_rules()]
    before = character[key]
    character[key] = value
    for rule, message in character.broken_rules():
        if rule.refuse and rule not in was_broken:
            raise Refusal(message)
    field, after = play.sheet[key], character[key]
    if field.type == "tags":
        told = [f"now {tag}" for tag in after if tag not in before]
        told += [f"no longer {tag}" for tag in before if tag not in after]
        if told:
            play.say(f"{character.name} is {', '.join(told)}")


@rules.move("Count", on="sheet")
def count(play: Play, character: Character, key: str, by: int) -> None:
    """Counters move by steps, not to a value, so that they replay rightly after a veto."""
    character[key] += by
    name = fields.label(key, play.sheet[key])
    play.say(f"{character.name}: {name} {signed(by)}, now {character[key]}")


@rules.move("Drop an old value", on="sheet")
def forget(play: Play, character: Character, key: str) -> None:
    character.thing["values"].pop(key, None)


@rules.move("Delete", on="character", rare=True)
def delete(play: Play, character: Character) -> None:
    play.remove("character", character)
    play.say(f"{character.name} is deleted")


@rules.move("Change a setting", on="page")
def setting(play: Play, key: str, value: Any) -> None:
    play.state["settings"][key] = fields.read_all(play.game.settings, {key: value})[key]
    play.read_settings()


@rules.move(
    "Write a note",
    rare=True,
    asks={"note": Field(type="note"), "secret": Field(type="switch", label="Keep it secret")},
)
def write_note(play: Play, note: str, secret: bool) -> None:
    play.say("Note", required(note, "Write something first."), secret=secret)


@rules.move("Roll any dice", rare=True, rolls=True, asks={"dice": Field(default="1d6")})
def roll_any(play: Play, dice: str) -> None:
    play.roll_dice(dice)


@rules.move(
    "Clear the table",
    rare=True,
    when=lambda play: play.table or play.characters,
    asks={"keep_party": Field(type="switch", label="Keep the party", default=True)},
)
def clear_table(play: Play, keep_party: bool) -> None:
    party: State = {hero.id: hero.thing | {"state": {}} for hero in play.party if keep_party}
    play.state.update(empty_state(), settings=play.state["settings"], things={"character": party})
    play.say("A fresh table")


@rules.move("Restore a table", on="page")
def restore_table(play: Play, state: State) -> None:
    """A share holds no secrets or notes, so the ones kept here stay."""
    things = state["things"]
    for kind, each in play.state["things"].items():
        restored = things.setdefault(kind, {})
        for id, thing in each.items():
            if id in restored and "note" in thing:
                restored[id]["note"] = thing["note"]
            elif thing.get("secret"):
                restored.setdefault(id, thing)
    play.state.update(settings=state["settings"], table=state["table"], things=things)
    play.read_settings()
    play.say("The table is restored")


def required(text: str, otherwise: str) -> str:
    if not text.strip():
        raise Refusal(otherwise)
    return text.strip()


def tagged(tags: list[str], tag: str) -> list[str]:
    """With one more, within the limits of any list."""
    longer: list[str] = fields.read("this list", Field(type="tags"), [*tags, tag])
    return longer


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def named(characters: list[Character]) -> dict[str, str]:
    """Characters as the options of a choice."""
    return {character.id: character.name for character in characters}


def traits(play: Play, character: Character) -> dict[str, str]:
    """All on a sheet that may help or hinder, keyed so that equal words stay apart."""
    found = {}
    for key, field in play.sheet.items():
        if field.trait:
            value = character[key]
            for text in value if isinstance(value, list) else [value]:
                if words := fields.shown(field, text).strip():
                    found[f"{key}:{words}"] = words
    return found
