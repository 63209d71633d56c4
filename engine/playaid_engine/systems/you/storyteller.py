"""The Storyteller's own characters, who are secret, as is all that they roll."""

from typing import Any

from playaid_engine import Field, Play, Rules, fields
from playaid_engine.play.common import required
from playaid_engine.play.obstacles import card_name
from playaid_engine.play.scenes import running
from playaid_engine.systems.you.checks import attributes

rules = Rules()


@rules.move(
    "Add a Storyteller's character",
    on="fight",
    asks=lambda play: {"name": Field(), **{key: play.sheet[key] for key in attributes(play)}},
)
def add_extra(play: Play, /, **values: Any) -> None:
    required(values["name"], "Give the character a name.")
    play.say(f"{play.add_character(values, secret=True).name} enters", secret=True)


@rules.after
def seat_cards(play: Play) -> None:
    """A card with a trait such as "Body 7" is one of these characters."""
    keys = {name.casefold(): key for key, name in attributes(play).items()}
    for card in play.things("card"):
        ratings, skills, gear = {}, [], card.get("gear", [])
        for trait in card["traits"]:
            name, _, number = trait.rpartition(" ")
            key = keys.get(name.casefold())
            if key and fields.fits(play.sheet[key], number):
                ratings[key] = number
            elif trait not in gear:
                skills.append(trait)
        if ratings:
            values = {"name": card_name(card), "skills": skills, "notes": card.get("note", "")}
            if "equipment" in play.sheet:
                values["equipment"] = gear
            play.add_character(values | ratings, secret=True, scene=running(play))
            play.remove("card", card)
    for who in play.characters if not running(play) else ():
        if who.thing.get("scene"):
            play.remove("character", who)
