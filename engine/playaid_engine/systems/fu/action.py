"""The roll, and what a player may do to it afterwards."""

from contextlib import suppress
from typing import Any

from playaid_engine import Character, Field, Play, Refusal, Rules, fields
from playaid_engine.checks import Attempt, Result
from playaid_engine.play.common import counted, signed, traits
from playaid_engine.systems.fu.points import earn, spend

rules = Rules()
CHECK = "action"
_HIDDEN = "hidden:"


def _markable(play: Play, hero: Character) -> dict[str, Field]:
    """All that can be tapped into a roll, by where it is written."""
    own = traits(play, hero) | {f"prop:{prop}": prop for prop in hero.state.get("props", [])}
    details = play.table.get("scene", {}).get("details", [])
    places = {"sheet": ("On the sheet", own), "scene": ("The scene", {d: d for d in details})}
    for card in play.things("card"):
        key = (_HIDDEN if card["secret"] else "open:") + card["name"]
        _, written = places.setdefault(key, (card["name"], {}))
        written.update({text: text for text in card["traits"] + card["conditions"]})
    return {
        key: Field(type="marks", label=label, options=options)
        for key, (label, options) in places.items()
        if options
    }


def _roll_inputs(play: Play, hero: Character) -> dict[str, Field]:
    asked = _markable(play, hero)
    asked["circumstances"] = Field(type="marks", label="Circumstance")
    asked["bought"] = Field(type="number", label="Buy dice with points", min=0, max=hero["points"])
    asked["question"] = Field(label="The question", group="More")
    if play.settings.get("hits"):
        asked["hit"] = Field(type="switch", label="Take a hit in place of rolling")
    return asked


@rules.move("Roll", on="character", rolls=True, asks=_roll_inputs)
def beat_the_odds(
    play: Play,
    hero: Character,
    circumstances: dict[str, int],
    bought: int,
    question: str,
    hit: bool = False,
    **marked: dict[str, int],
) -> None:
    marks = [
        (mark, "something hidden" if key.startswith(_HIDDEN) else fields.shown(field, option))
        for key, field in _markable(play, hero).items()
        for option, mark in marked[key].items()
    ]
    marks += [(mark, text) for text, mark in circumstances.items()]
    marks += [(bought, "bought with FU points")] if bought else []
    spend(hero, bought)
    inputs = {
        "bonus": sum(mark for mark, _ in marks if mark > 0),
        "penalty": -sum(mark for mark, _ in marks if mark < 0),
        **{
            key: play.settings[key]
            for key in play.game.checks[CHECK].inputs
            if key in play.settings
        },
    }
    changed = "hit" if hit else ""
    hero.state["roll"] = {"inputs": inputs, "question": question, "changed": changed, "added": 0}
    detail = ", ".join(f"{signed(mark)} {text}" for mark, text in marks)
    if hit:
        deed = "takes a hit" + " and earns a point" * earn(play, hero)
        attempt = _attempt(play, hero)
        result = attempt.resolve([[1] * attempt.throws[0].count])
        _show(play, hero, result, deed, detail)
    else:
        _show(
            play, hero, play.roll(CHECK, inputs, play.settings.get("answers", ())), "rolls", detail
        )


def _attempt(play: Play, hero: Character) -> Attempt:
    return play.attempt(CHECK, hero.state["roll"]["inputs"], play.settings.get("answers", ()))


def _last_roll(play: Play, hero: Character) -> dict[str, Any]:
    """The roll that may still be changed, or nothing. Errata that it does not fit close it."""
    roll: dict[str, Any] = hero.state.get("roll", {})
    with suppress(Refusal):
        attempt = _attempt(play, hero) if roll else None
        if attempt and set(roll["faces"]) <= set(attempt.throws[0].faces):
            return roll | {"choose": attempt.resolve([roll["faces"]]).card().get("choose")}
    return {}


def _show(play: Play, hero: Character, result: Result, deed: str, detail: str = "") -> None:
    roll = hero.state["roll"]
    roll["faces"] = list(result.hands[0])
    roll["kept"] = result.value("kept")
    roll["twists"] = result.value("twists") + result.repeats
    title = f"{hero.name} {deed}" + (f": {roll['question']}" if roll["question"] else "")
    play.tell(result.card(), title=title, detail=detail, choose=False)


def _reread(play: Play, hero: Character, faces: list[int], change: str, deed: str) -> None:
    hero.state["roll"]["changed"] = change
    _show(play, hero, _attempt(play, hero).resolve([faces]), deed)


def _may(play: Play, hero: Character, change: str) -> bool:
    """One way of changing a roll is in force at a table, and only a flip may be repeated."""
    roll = _last_roll(play, hero)
    open_to_it = roll and roll["changed"] in ("", "flip" if change == "flip" else "")
    return bool(
        open_to_it and play.settings.get("afterwards", "reroll") == change and hero["points"]
    )


def _other_dice(play: Play, hero: Character) -> dict[str, Field]:
    roll, attempt = hero.state["roll"], _attempt(play, hero)
    options = {
        str(face): f"{face}: {attempt.resolve([roll['faces']], face).label}"
        for face in sorted(set(roll["faces"]) - {roll["kept"]})
    }
    return {"face": Field(type="choice", options=options)}


@rules.move(
    "Keep another die",
    on="roll",
    when=lambda play, hero: _last_roll(play, hero).get("choose"),
    asks=_other_dice,
    spread="face",
)
def keep(play: Play, hero: Character, face: str) -> None:
    result = _attempt(play, hero).resolve([hero.state["roll"]["faces"]], int(face))
    _show(play, hero, result, f"keeps the {face}")


def _dice_to_reroll(play: Play, hero: Character) -> dict[str, Field]:
    faces, order = hero.state["roll"]["faces"], _attempt(play, hero).throws[0].order
    worst = faces.index(min(faces, key=order.index))
    options = {str(place): f"The {face}" for place, face in enumerate(faces)}
    return {
        "dice": Field(type="choices", label="A point each", options=options, default=[str(worst)])
    }


@rules.move(
    "Re-roll",
    on="roll",
    rolls=True,
    when=lambda play, hero: _may(play, hero, "reroll"),
    asks=_dice_to_reroll,
)
def reroll(play: Play, hero: Character, dice: list[str]) -> None:
    if not dice:
        raise Refusal("Choose at least one die.")
    spend(hero, len(dice))
    faces = list(hero.state["roll"]["faces"])
    thrown = play.dice.draw(_attempt(play, hero).throws[0].faces, len(dice))
    for place, face in zip(sorted(map(int, dice)), thrown, strict=True):
        faces[place] = face
    _reread(play, hero, faces, "reroll", f"spends {counted(len(dice), 'point')} to re-roll")


@rules.move(
    "Re-roll everything",
    on="roll",
    rolls=True,
    when=lambda play, hero: _may(play, hero, "reroll-all"),
)
def reroll_all(play: Play, hero: Character) -> None:
    spend(hero, 1)
    result = play.roll(CHECK, hero.state["roll"]["inputs"], play.settings.get("answers", ()))
    _reread(play, hero, list(result.hands[0]), "reroll-all", "spends 1 point to re-roll everything")


def _flips(play: Play, hero: Character) -> dict[str, Field]:
    sides = _attempt(play, hero).throws[0].faces
    options = {
        f"{face} {new}": f"{face} → {new}"
        for face in sorted(set(hero.state["roll"]["faces"]))
        for new in (face - 1, face + 1)
        if new in sides
    }
    return {"pip": Field(type="choice", options=options)}


@rules.move(
    "Flip a pip, for a point",
    on="roll",
    when=lambda play, hero: _may(play, hero, "flip"),
    asks=_flips,
    spread="pip",
)
def flip(play: Play, hero: Character, pip: str) -> None:
    spend(hero, 1)
    old, new = map(int, pip.split())
    faces = list(hero.state["roll"]["faces"])
    faces[faces.index(old)] = new
    _reread(play, hero, faces, "flip", f"spends 1 point to flip a {old} to a {new}")
