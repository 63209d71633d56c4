"""The party's pool of treasure points."""

from collections.abc import Mapping

from playaid_engine import Character, Field, Panel, Play, Refusal, Rules
from playaid_engine.play.common import counted
from playaid_engine.play.context import Thing
from playaid_engine.systems.basra import ledger

rules = Rules()


def give(play: Play, name: str, points: int, stat: str = "", action: str = "") -> None:
    treasure = play.add("treasure", name=name, points=points, stat=stat, action=action)
    play.say(f"The party gains {name}", f"{counted(points, 'point')}, {_tie(play, treasure)}.")


def spendable(play: Play) -> dict[str, Field]:
    return {
        f"treasure:{treasure['id']}": Field(
            type="number",
            label=f"Spend {treasure['name']}",
            help=_tie(play, treasure).capitalize(),
            min=0,
            max=treasure["points"],
        )
        for treasure in play.things("treasure")
    }


def spend(play: Play, amounts: Mapping[str, int], rolled: str) -> list[tuple[str, int]]:
    """Take points from the pool for a roll of a stat, and say what gave how many."""
    spent = []
    for treasure in play.things("treasure"):
        if points := amounts[f"treasure:{treasure['id']}"]:
            if treasure["stat"] not in ("", rolled):
                raise Refusal(f"{treasure['name']} is {_tie(play, treasure)}.")
            _take(play, treasure, points)
            spent.append((treasure["name"], points))
    return spent


def _take(play: Play, treasure: Thing, points: int) -> None:
    treasure["points"] -= points
    if not treasure["points"]:
        play.remove("treasure", treasure)


def _tie(play: Play, treasure: Thing) -> str:
    ties = [ledger.stats(play.game).get(treasure["stat"], treasure["stat"]), treasure["action"]]
    return f"tied to {' and '.join(filter(None, ties))}" if any(ties) else "untied"


@rules.panel("treasure", each=True)
def treasure_panel(play: Play, treasure: Thing) -> Panel:
    return Panel(
        title=treasure["name"],
        subtitle=f"Treasure, {_tie(play, treasure)}",
        facts={"Points": treasure["points"]},
    )


@rules.move(
    "Give treasure",
    rare=True,
    asks=lambda play: {
        "name": Field(default="Treasure"),
        "points": Field(type="number", min=1, max=99),
        "stat": Field(
            type="choice", label="Tied to a stat", options={"": "None", **ledger.stats(play.game)}
        ),
        "action": Field(label="Tied to an action", help="Such as fighting and cutting."),
    },
)
def give_treasure(play: Play, name: str, points: int, stat: str, action: str) -> None:
    give(play, name.strip() or "Treasure", points, stat, action.strip())


@rules.move("Discard", on="treasure", rare=True)
def discard_treasure(play: Play, treasure: Thing) -> None:
    play.remove("treasure", treasure)
    play.say(f"The party loses {treasure['name']}")


def _cancellable(play: Play, hero: Character) -> dict[str, str]:
    if ledger.stage(play) == ledger.BRINK and not ledger.scene(play)["losses"].get(hero.id):
        return {}  # It would use up treasure that is needed to save the scene.
    return {"": "One not yet assigned"} if hero.state.get("owed") else ledger.hurt(play, hero)


@rules.move(
    "Cancel a lost die with treasure",
    on="character",
    rare=lambda play, hero: not (hero.state.get("owed") or ledger.stage(play) == ledger.BRINK),
    when=lambda play, hero: ledger.untied(play) and _cancellable(play, hero),
    otherwise="It takes a lost die and a point of untied treasure.",
    asks=lambda play, hero: {"stat": Field(type="choice", options=_cancellable(play, hero))},
    spread="stat",
)
def cancel_loss(play: Play, hero: Character, stat: str) -> None:
    treasure = ledger.untied(play)[0]
    _take(play, treasure, 1)
    if stat:
        ledger.change_lost(hero, stat, -1)
    else:
        hero.state["owed"] -= 1
    losses = ledger.scene(play).get("losses", {})
    if losses.get(hero.id) and ledger.stage(play) in (ledger.PLAYING, ledger.BRINK):
        losses[hero.id] -= 1
    play.say(f"{hero.name} cancels a lost die with {treasure['name']}")
