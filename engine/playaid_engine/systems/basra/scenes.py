"""Opening a scene, and the ways in which it ends."""

from dataclasses import replace
from typing import Any

from playaid_engine import Character, Field, Panel, Play, Refusal, Rules, fields
from playaid_engine.model import Scene
from playaid_engine.play import obstacles
from playaid_engine.play.common import named
from playaid_engine.systems.basra import ledger, outlook
from playaid_engine.systems.basra.ledger import BRINK, LOST, PLAYING, WON

rules = Rules()

_NOT_LOST = "The scene is not lost."
_STANDING = {
    PLAYING: "",
    BRINK: "At the limit: cancel lost dice with treasure, or accept the loss.",
    WON: "Won. Vote for the best player.",
    LOST: "Lost. One hero may still die to save the rest.",
}


def _lost(play: Play) -> bool:
    return ledger.stage(play) == LOST


def close(play: Play) -> None:
    del play.table["scene"]
    obstacles.sweep(play)


@rules.panel("scene")
def scene_panel(play: Play) -> Panel | None:
    now = ledger.scene(play)
    if not now:
        return None
    names = named(play.party)
    lines = [now["text"], f"Narrator: {names.get(now['narrator'], 'gone')}"]
    if now["bearer"] in names:
        lines.append(f"Trait on {names[now['bearer']]}: {now['trait']}")
    lines.append(
        f"Plot device ({'' if now['fulfilled'] else 'not yet '}fulfilled): {now['device']}"
    )
    return Panel(
        title=now["name"],
        subtitle=_STANDING[now["stage"]],
        lines=lines,
        meters={
            "Success points": (now["points"], now["target"]),
            "Lost dice": (ledger.losses(play), now["limit"]),
        },
    )


def _upcoming(play: Play) -> Scene:
    adventure = play.table["adventure"]
    written = play.game.adventures.get(adventure["key"])
    scenes = list(written.scenes.values())[adventure["played"] :] if written else []
    return scenes[0] if scenes else Scene(name=f"Scene {adventure['played'] + 1}")


def _opening_inputs(play: Play) -> dict[str, Field]:
    party, scene = play.party, _upcoming(play)
    turn = play.table["adventure"]["played"]
    narrator, bearer = party[turn % len(party)], party[(turn + 1) % len(party)]

    def threshold(key: str, label: str) -> Field:
        field = Field(type="number", label=label, min=1, max=outlook.HIGHEST, default=4)
        written = scene.values.get(key)
        return replace(field, default=written) if fields.fits(field, written) else field

    return {
        "name": Field(label="Scene", default=scene.name),
        "narrator": Field(type="choice", options=named(party), default=narrator.id),
        "bearer": Field(
            type="choice", label="Trait goes on", options=named(party), default=bearer.id
        ),
        "trait": Field(suggest="traits"),
        "device": Field(
            label="Plot device", default=scene.values.get("device"), suggest="plot-devices"
        ),
        "target": threshold("target", "Success points needed"),
        "limit": threshold("limit", "Penalty limit"),
    }


def _may_open(play: Play) -> bool:
    adventure = play.table.get("adventure")
    scenes_left = adventure and adventure["played"] < adventure["scenes"]
    return bool(scenes_left and play.party and not ledger.scene(play))


@rules.move(
    "Open a scene",
    on="voyage",
    when=_may_open,
    otherwise="It takes an adventure with a scene left, and the last scene must be over.",
    asks=_opening_inputs,
    forecast=lambda play, target, limit, **_: outlook.for_party(play, target, limit),
)
def open_scene(play: Play, **opening: Any) -> None:
    alone = len(play.party) == 1
    if opening["narrator"] == opening["bearer"] and not alone:
        raise Refusal("The Narrator sets the trait on another character.")
    written, adventure = _upcoming(play), play.table["adventure"]
    now: dict[str, Any] = opening | {
        "bearer": "" if alone else opening["bearer"],
        "name": opening["name"].strip() or written.name,
        "trait": opening["trait"].strip() or "as the Narrator tells it",
        "device": opening["device"].strip() or "as the Narrator tells it",
        "text": written.text,
        "points": 0,
        "losses": {},
        "fulfilled": False,
        "stage": PLAYING,
    }
    play.table["scene"] = now
    if written.obstacles:
        obstacles.deal(play, play.game.adventures[adventure["key"]], written)
    adventure["played"] += 1
    names = named(play.party)
    trait = "" if alone else f" Trait on {names[now['bearer']]}: {now['trait']}."
    play.say(
        f"{names[now['narrator']]} opens scene {adventure['played']}: {now['name']}",
        f"Target {now['target']}, limit {now['limit']}.{trait} Plot device: {now['device']}",
    )


@rules.move(
    "Plot device fulfilled",
    on="scene",
    when=lambda play: ledger.stage(play) == PLAYING and not ledger.scene(play)["fulfilled"],
    otherwise="No scene is waiting for its plot device.",
)
def fulfil(play: Play) -> None:
    ledger.scene(play)["fulfilled"] = True
    play.say("The plot device is fulfilled", ledger.scene(play)["device"])


@rules.move(
    "Accept the loss",
    on="scene",
    when=lambda play: ledger.stage(play) == BRINK,
    otherwise="The scene is not at its limit.",
)
def accept_loss(play: Play) -> None:
    ledger.lose(play, "The losses have reached the limit.")


@rules.move(
    "Heroic sacrifice", on="character", when=lambda play, hero: _lost(play), otherwise=_NOT_LOST
)
def sacrifice(play: Play, hero: Character) -> None:
    play.table.setdefault("fallen", []).append(hero.name)
    play.table["seats"] = max(play.table.get("seats", 0), len(play.party))
    play.remove("character", hero)
    play.say(f"{hero.name} dies a hero", "The rest escape, and gain no Experience for the scene.")
    close(play)
    ledger.grant_recovery(play)


@rules.move("Play on regardless", on="scene", rare=True, when=_lost, otherwise=_NOT_LOST)
def play_on(play: Play) -> None:
    play.say("The GM lets the adventure go on", "The lost scene gives no awards.")
    close(play)
    ledger.grant_recovery(play)
