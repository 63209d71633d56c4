"""Attributes, and the checks and contests rolled against them."""

from dataclasses import replace
from typing import Any

from playaid_engine import Character, Field, Panel, Play, Rules, fields
from playaid_engine.checks import Result
from playaid_engine.play.common import named, signed

rules = Rules()


def attributes(play: Play) -> dict[str, str]:
    return {key: fields.label(key, f) for key, f in play.sheet.items() if f.type == "number"}


def rating(who: Character, attribute: str) -> int:
    return int(who[attribute]) - int(who.state.get("hurt", {}).get(attribute, 0))


@rules.sheet
def add_own_attributes(play: Play, sheet: dict[str, Field]) -> dict[str, Field]:
    last = [key for key, field in sheet.items() if field.type == "number"][-1]
    known = {fields.label(key, field).casefold() for key, field in sheet.items()} | sheet.keys()
    added = {
        name.casefold(): replace(sheet[last], label=name, help="")
        for name in play.settings.get("attributes", [])
        if name.casefold() not in known
    }
    before = list(sheet.items())[: list(sheet).index(last) + 1]
    return dict(before) | added | sheet


@rules.panel("character")
def ratings(play: Play, who: Character) -> Panel:
    return Panel(
        facts={
            name: f"{rating(who, key)} of {who[key]}".replace("-", "−")
            for key, name in attributes(play).items()
            if rating(who, key) != who[key]
        },
        tags=who["skills"],
        lines=[f"Wounds: {'; '.join(who['wounds'])}"] if who["wounds"] else [],
    )


def attribute_inputs(play: Play, who: Character) -> dict[str, Field]:
    options = {key: f"{name} {rating(who, key)}" for key, name in attributes(play).items()}
    asked = {"attribute": Field(type="choice", options=options)}
    if who["skills"]:
        skills = {"": "None", **{skill: skill for skill in who["skills"]}}
        asked["skill"] = Field(type="choice", label="A skill that fits", options=skills)
    return asked


def modifier(play: Play, **changed: Any) -> Field:
    return replace(play.game.checks["check"].inputs["modifier"], **changed)


def roll(play: Play, check: str, inputs: dict[str, Any]) -> Result:
    """With the table's choice of die."""
    return play.roll(check, inputs | ({"d6": True} if play.settings.get("d6") else {}))


def roll_check(
    play: Play, who: Character, deed: str, attribute: str, skill: str, modifier: int, secret: bool
) -> None:
    value = rating(who, attribute)
    inputs = {"attribute": value, "modifier": modifier, "skilled": bool(skill)}
    result = roll(play, "check", inputs)
    told = [f"{attributes(play)[attribute]} {value}"]
    told += [f"with {skill}"] * bool(skill) + [signed(modifier)] * bool(modifier)
    detail = f"{', '.join(told)}: needs {result.value('target')} or less"
    play.tell(result.card(), title=f"{who.name} {deed}", detail=detail, secret=secret or who.secret)


def _check_inputs(play: Play, who: Character) -> dict[str, Field]:
    asked = attribute_inputs(play, who) | {"modifier": modifier(play)}
    asked["deed"] = Field(label="What for?", group="More")
    if not who.secret:
        asked["secret"] = Field(type="switch", label="Roll in secret", group="More")
    return asked


@rules.move("Check", on="character", rolls=True, asks=_check_inputs, spread="attribute")
def check(
    play: Play,
    who: Character,
    attribute: str,
    modifier: int,
    deed: str,
    skill: str = "",
    secret: bool = False,
) -> None:
    deed = f"checks {attributes(play)[attribute]}" + (f": {deed}" if deed else "")
    roll_check(play, who, deed, attribute, skill, modifier, secret)


def rivals(play: Play, who: Character) -> dict[str, str]:
    """Everyone else, the other side first."""
    others = [other for other in play.characters if other.id != who.id]
    return named(sorted(others, key=lambda other: other.secret == who.secret))


def _contest_inputs(play: Play, who: Character) -> dict[str, Field]:
    theirs = play.game.checks["contest"].inputs["theirs"]
    return attribute_inputs(play, who) | {
        "rival": Field(type="choice", label="Against", options=rivals(play, who) | {"": "Another"}),
        "theirs": replace(theirs, when="rival == ''"),
        "their_skill": Field(type="switch", label="A skill of theirs fits"),
    }


@rules.move(
    "Contest",
    on="character",
    rolls=True,
    rare=lambda play, who: "fight" not in play.table,
    asks=_contest_inputs,
)
def contest(
    play: Play,
    who: Character,
    attribute: str,
    rival: str,
    theirs: int,
    their_skill: bool,
    skill: str = "",
) -> None:
    other = play.character(rival) if rival else None
    inputs = {
        "mine": rating(who, attribute),
        "theirs": rating(other, attribute) if other else theirs,
        "my_skill": bool(skill),
        "their_skill": their_skill,
    }
    result = roll(play, "contest", inputs)
    name, card = attributes(play)[attribute], result.card()
    title = f"{who.name} contests {name}" + (f" with {other.name}" if other else "")
    detail = f"Totals: {result.value('my_total')} against {result.value('their_total')}"
    hidden = bool(other and other.secret and not who.secret)
    play.tell(card, title=title, detail=detail, secret=who.secret or hidden)
    if hidden:
        play.tell({"title": f"{who.name}'s contest of {name}", "outcome": card["outcome"]})
