"""The story's side of FU: genres, what an "and" or a "but" adds, and the time between scenes."""

from dataclasses import replace

from playaid_engine import Character, Field, Play, Refusal, Rules, fields
from playaid_engine.play import obstacles, scenes
from playaid_engine.play.common import named, required, tagged

rules = Rules()


def _slots(sheet: dict[str, Field]) -> list[str]:
    return [key for key, field in sheet.items() if field.trait and field.type == "text"]


@rules.sheet
def rename_slots(play: Play, sheet: dict[str, Field]) -> dict[str, Field]:
    names, slots = play.settings.get("slots", []), _slots(sheet)
    adapted = {}
    for key, field in sheet.items():
        name = dict(zip(slots, names, strict=False)).get(key)
        renamed = name and name != fields.label(key, field)
        adapted[key] = replace(field, label=name, suggest="") if name and renamed else field
        if key in slots[-1:]:
            for place, name in enumerate(names[len(slots) :], len(slots) + 1):
                adapted[f"slot_{place}"] = Field(label=name, group=field.group, trait=True)
    return adapted


def _twist_inputs(play: Play, hero: Character) -> dict[str, Field]:
    places = {id: f"Condition on {name}" for id, name in named([hero, *play.party]).items()}
    places |= {c["id"]: f"Condition on {obstacles.card_name(c)}" for c in play.things("card")}
    if scenes.running(play):
        places["scene"] = "Lasting detail"
    places["instant"] = "Passing detail"
    return {"text": Field(label="What happens?"), "place": Field(type="choice", options=places)}


@rules.move(
    "Add a condition or detail",
    on="roll",
    when=lambda play, hero: (roll := hero.state.get("roll")) and roll["added"] < roll["twists"],
    asks=_twist_inputs,
)
def add_twist(play: Play, hero: Character, text: str, place: str) -> None:
    text = required(text, "Say what the condition or detail is.")
    hero.state["roll"]["added"] += 1
    card = next((card for card in play.things("card") if card["id"] == place), None)
    if place in ("scene", "instant"):
        if place == "scene":
            play.table["scene"]["details"] = tagged(play.table["scene"]["details"], text)
        play.say(f"Detail: {text}")
    elif card:
        card["conditions"] = tagged(card["conditions"], text)
        play.say(f"{obstacles.card_name(card)} is now {text}", secret=card["secret"])
    else:
        sufferer = play.character(place)
        sufferer["conditions"] += [text]
        play.say(f"{sufferer.name} is now {text}")


def _clearable(play: Play) -> dict[str, Field]:
    options = {
        f"{hero.id}:{condition}": f"{hero.name}: {condition}"
        for hero in play.party
        for condition in hero["conditions"]
    }
    cleared = Field(type="choices", label="Conditions that clear", options=options)
    return {"cleared": cleared} if options else {}


@rules.move(
    "End the scene",
    on="scene",
    when=lambda play: scenes.running(play) or any("props" in hero.state for hero in play.party),
    asks=_clearable,
)
def end_scene(play: Play, cleared: tuple[str, ...] = ()) -> None:
    told = []
    for hero in play.party:
        gone = [name for name in hero["conditions"] if f"{hero.id}:{name}" in cleared]
        if gone:
            hero["conditions"] = [name for name in hero["conditions"] if name not in gone]
            told.append(f"{hero.name} is no longer {', '.join(gone)}.")
        hero.state.pop("props", None)
        hero.state.pop("roll", None)
    scenes.close(play, " ".join(told))


def _slot_inputs(play: Play, hero: Character) -> dict[str, Field]:
    options = {k: f"{fields.label(k, play.sheet[k])}: {hero[k]}" for k in _slots(play.sheet)}
    return {
        "slot": Field(type="choice", label="One descriptor", options=options),
        "descriptor": Field(label="Becomes", help="Change drives and gear on the sheet."),
    }


@rules.move(
    "Change between games",
    on="character",
    rare=True,
    when=lambda play, hero: _slots(play.sheet) and not scenes.running(play),
    asks=_slot_inputs,
)
def advance(play: Play, hero: Character, slot: str, descriptor: str) -> None:
    old, hero[slot] = hero[slot], required(descriptor, "Write the new descriptor.")
    play.say(f"{hero.name} changes", f"{old or 'A blank'} becomes {hero[slot]}.")


@rules.move(
    "Draw genres",
    rare=True,
    rolls=True,
    asks={"genres": Field(type="list", help="Everyone puts in two.")},
)
def draw_genres(play: Play, genres: list[str]) -> None:
    if len(genres) < 2:
        raise Refusal("Put in at least two genres.")
    lot, drawn = list(genres), []
    for _ in range(2):
        (slip,) = play.dice.draw(range(1, len(lot) + 1))
        drawn.append(lot.pop(slip - 1))
    play.tell({"title": "Insta-Genre-Generator", "outcome": " meets ".join(drawn), "dice": []})
