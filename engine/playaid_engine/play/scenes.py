"""Runs an adventure's scenes in any order, or scenes made up at the table."""

from playaid_engine.model import Field, Scene
from playaid_engine.play import obstacles
from playaid_engine.play.common import required
from playaid_engine.play.context import Play
from playaid_engine.play.rules import Panel, Rules

own = Rules()


def _written_scenes(play: Play) -> dict[str, str]:
    adventures = play.game.adventures
    return {
        f"{key}/{part}": f"{adventure.name}: " * (len(adventures) > 1) + f"{number}. {scene.name}"
        for key, adventure in adventures.items()
        for number, (part, scene) in enumerate(adventure.scenes.items(), 1)
    }


def _choose_scene(play: Play) -> dict[str, Field]:
    scenes, played = _written_scenes(play), play.table.get("played", [])
    options = {key: name + " (played)" * (key in played) for key, name in scenes.items()}
    upcoming = next((key for key in scenes if key not in played), None)
    return {"scene": Field(type="choice", options=options, default=upcoming)}


def _open(play: Play, scene: Scene) -> None:
    play.table["scene"] = {
        "name": scene.name,
        "text": scene.text,
        "question": scene.question,
        "details": scene.traits,
    }
    play.say(f"Scene: {scene.name}", scene.question)


def running(play: Play) -> bool:
    return "scene" in play.table


def close(play: Play, text: str = "") -> None:
    scene = play.table.pop("scene", {"name": "The scene"})
    obstacles.sweep(play)
    play.say(f"{scene['name']} ends", text)


@own.panel("scene")
def scene_panel(play: Play) -> Panel:
    if not running(play):
        return Panel(title="Between scenes")
    scene = play.table["scene"]
    return Panel(title=scene["name"], subtitle=scene["question"], lines=[scene["text"]])


@own.move(
    "Start a scene",
    on="scene",
    when=lambda play: not running(play) and _written_scenes(play),
    asks=_choose_scene,
)
def start_scene(play: Play, scene: str) -> None:
    key, _, part = scene.partition("/")
    adventure = play.game.adventures[key]
    _open(play, adventure.scenes[part])
    obstacles.deal(play, adventure, adventure.scenes[part])
    play.table["played"] = sorted({*play.table.get("played", []), scene})


@own.move(
    "Set your own scene",
    on="scene",
    when=lambda play: not running(play),
    asks={"name": Field(), "question": Field(), "details": Field(type="list")},
)
def set_scene(play: Play, name: str, question: str, details: list[str]) -> None:
    _open(play, Scene(name=required(name, "Name the scene."), question=question, traits=details))


@own.move(
    "Details",
    on="scene",
    when=running,
    inline=True,
    asks=lambda play: {"details": Field(type="list", default=play.table["scene"]["details"])},
)
def set_details(play: Play, details: list[str]) -> None:
    play.table["scene"]["details"] = details
    play.say(f"Scene details: {', '.join(details) or 'none'}")


@own.move("End the scene", on="scene", when=running)
def end_scene(play: Play) -> None:
    close(play)


rules = Rules(own, obstacles.rules)
