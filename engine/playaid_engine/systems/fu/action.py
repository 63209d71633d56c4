"""The roll, and what a player may do to it afterwards."""

from playaid_engine import Character, Field, Play, Refusal, Rules, fields
from playaid_engine.checks import Attempt, Result
from playaid_engine.play.common import counted, signed, traits
from playaid_engine.systems.fu.points import earn, spend

rules = Rules()
CHECK = "action"


def _markable(play: Play, hero: Character) -> list[tuple[Field, bool]]:
    """All that can be tapped into a roll, by where it is written, and whether that is hidden."""
    own = traits(play, hero) | {f"prop:{prop}": prop for prop in hero.state.get("props", [])}
    details = play.table.get("scene", {}).get("details", [])
    found = [("On the sheet", own, False)]
    found.append(("The scene", {detail: detail for detail in details}, False))
    cards: dict[tuple[str, bool], dict[str, str]] = {}
    for card in play.things("card"):
        written = cards.setdefault((card["name"], card["secret"]), {})
        written |= {text: text for text in card["traits"] + card["conditions"]}
    found += [(name, written, hidden) for (name, hidden), written in cards.items()]
    return [
        (Field(type="marks", label=label, options=options), hidden)
        for label, options, hidden in found
        if options
    ]


def _key(field: Field, hidden: bool) -> str:
    return f"{'hidden' if hidden else 'open'}:{field.label}"


def _roll_inputs(play: Play, hero: Character) -> dict[str, Field]:
    asked = {_key(field, hidden): field for field, hidden in _markable(play, hero)}
    asked["circumstances"] = Field(type="marks", label="Add a circumstance")
    asked["bought"] = Field(type="number", label="Spend points on dice", min=0, max=hero["points"])
    asked["question"] = Field(label="The question", group="More")
    if play.settings["hits"]:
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
        (mark, "something hidden" if hidden else fields.shown(field, option))
        for field, hidden in _markable(play, hero)
        for option, mark in marked[_key(field, hidden)].items()
    ]
    marks += [(mark, text) for text, mark in circumstances.items()]
    marks += [(bought, counted(bought, "FU point"))] if bought else []
    spend(hero, bought)
    inputs = {
        "bonus": sum(mark for mark, _ in marks if mark > 0),
        "penalty": -sum(mark for mark, _ in marks if mark < 0),
        "chart": play.settings["chart"],
        "matching": play.settings["matching"],
    }
    changed = "hit" if hit else ""
    hero.state["roll"] = {"inputs": inputs, "question": question, "changed": changed, "added": 0}
    detail = ", ".join(f"{signed(mark)} {text}" for mark, text in marks)
    if hit:
        earn(play, hero)
        attempt = _attempt(play, hero)
        result = attempt.resolve([[1] * attempt.throws[0].count])
        _show(play, hero, result, "takes a hit and earns a point", detail)
    else:
        _show(play, hero, play.roll(CHECK, inputs, play.settings["answers"]), "rolls", detail)


def _attempt(play: Play, hero: Character) -> Attempt:
    return play.attempt(CHECK, hero.state["roll"]["inputs"], play.settings["answers"])


def _show(play: Play, hero: Character, result: Result, deed: str, detail: str = "") -> None:
    roll, card = hero.state["roll"], result.card()
    roll["faces"] = list(result.hands[0])
    roll["kept"] = result.value("kept")
    roll["choose"] = card.get("choose", False)
    roll["twists"] = result.value("twists") + result.repeats
    title = f"{hero.name} {deed}" + (f": {roll['question']}" if roll["question"] else "")
    play.tell(card, title=title, detail=detail, choose=False)


def _reread(play: Play, hero: Character, faces: list[int], change: str, deed: str) -> None:
    hero.state["roll"]["changed"] = change
    _show(play, hero, _attempt(play, hero).resolve([faces]), deed)


def _may(play: Play, hero: Character, change: str) -> bool:
    """One way of changing a roll is in force at a table, and only a flip may be repeated."""
    roll = hero.state.get("roll")
    open_to_it = roll and roll["changed"] in ("", "flip" if change == "flip" else "")
    return bool(open_to_it and play.settings["afterwards"] == change and hero["points"])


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
    when=lambda play, hero: hero.state.get("roll", {}).get("choose"),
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
    result = play.roll(CHECK, hero.state["roll"]["inputs"], play.settings["answers"])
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
