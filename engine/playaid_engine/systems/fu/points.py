"""FU points: earning them, and the optional ways to use them away from a roll."""

from dataclasses import replace

from playaid_engine import Character, Field, Panel, Play, Refusal, Rules
from playaid_engine.play.common import counted, named, required

rules = Rules()


def spend(hero: Character, points: int) -> None:
    if points > hero["points"]:
        raise Refusal(f"{hero.name} has {counted(hero['points'], 'FU point')}, not {points}.")
    hero["points"] -= points


def earn(play: Play, hero: Character) -> bool:
    """Whether the point was gained. One over the cap is lost."""
    gained = _has_room(play, hero)
    hero["points"] += gained
    return gained


def _cap(play: Play) -> int | None:
    """The most points that anyone may hold, where they are health."""
    return play.settings.get("health_cap", 3) if play.settings.get("health") else None


def _has_room(play: Play, hero: Character) -> bool:
    cap = _cap(play)
    return cap is None or hero["points"] < cap


def _others(play: Play, hero: Character) -> list[Character]:
    return [other for other in play.party if other.id != hero.id]


@rules.sheet
def starting_points(play: Play, sheet: dict[str, Field]) -> dict[str, Field]:
    start = _cap(play) or play.settings.get("starting_points", sheet["points"].default)
    return sheet | {"points": replace(sheet["points"], default=start, max=_cap(play))}


@rules.after
def keep_to_the_cap(play: Play) -> None:
    cap = _cap(play)
    for values in (hero.thing["values"] for hero in play.party):
        if cap and isinstance(values.get("points"), int):
            values["points"] = min(values["points"], cap)


@rules.panel("bowl")
def bowl(play: Play) -> Panel | None:
    if not play.party:
        return None
    return Panel(
        title="The bowl",
        subtitle="Anyone may hand out a point.",
        facts={"Handed out": play.table.get("handed_out", 0)},
    )


def _may_earn(play: Play) -> dict[str, str]:
    return named([hero for hero in play.party if _has_room(play, hero)])


@rules.move(
    "Give a point to",
    on="bowl",
    when=_may_earn,
    asks=lambda play: {"who": Field(type="choice", options=_may_earn(play))},
    spread="who",
)
def award(play: Play, who: str) -> None:
    hero = play.character(who)
    earn(play, hero)
    play.table["handed_out"] = play.table.get("handed_out", 0) + 1
    play.say(f"{hero.name} takes a point from the bowl")


def _may_receive(play: Play, hero: Character) -> dict[str, str]:
    return named([other for other in _others(play, hero) if _has_room(play, other)])


@rules.move(
    "Share a point with",
    on="character",
    rare=True,
    when=lambda play, hero: (
        play.settings.get("sharing") and hero["points"] and _may_receive(play, hero)
    ),
    asks=lambda play, hero: {"who": Field(type="choice", options=_may_receive(play, hero))},
    spread="who",
)
def share(play: Play, hero: Character, who: str) -> None:
    friend = play.character(who)
    spend(hero, 1)
    earn(play, friend)
    play.say(f"{hero.name} gives a point to {friend.name}")


@rules.move(
    "Suffer stress",
    on="character",
    when=lambda play, hero: _cap(play) and hero["points"],
    asks=lambda play, hero: {
        "loss": Field(type="number", label="Points lost", min=1, max=hero["points"])
    },
)
def stress(play: Play, hero: Character, loss: int) -> None:
    spend(hero, loss)
    play.say(f"{hero.name} loses {counted(loss, 'point')} to stress")


@rules.move(
    "Recover in a quiet scene",
    on="character",
    rare=True,
    when=lambda play, hero: _has_room(play, hero) and _cap(play),
    asks=lambda play, hero: {
        "company": Field(
            label="With whom?", default=next(iter(named(_others(play, hero)).values()), "")
        )
    },
)
def recover(play: Play, hero: Character, company: str) -> None:
    hero["points"] = _cap(play)
    company = required(company, "It takes a scene with another character.")
    play.say(f"{hero.name} shares a quiet scene with {company}", "FU points are restored.")


@rules.move(
    "Use a prop",
    on="character",
    when=lambda play, hero: play.settings.get("use_props") and hero["points"],
    asks={"prop": Field(help="For a point, it counts as gear until the scene ends.")},
)
def use_prop(play: Play, hero: Character, prop: str) -> None:
    spend(hero, 1)
    hero.state.setdefault("props", []).append(required(prop, "Name the prop."))
    play.say(f"{hero.name} spends a point to use {prop.strip()}")


@rules.move(
    "Use a stunt, for a point",
    on="character",
    when=lambda play, hero: "stunts" in play.sheet and hero["stunts"] and hero["points"],
    asks=lambda play, hero: {"stunt": Field(type="choice", options=hero["stunts"])},
    spread="stunt",
)
def use_stunt(play: Play, hero: Character, stunt: str) -> None:
    spend(hero, 1)
    play.say(f"{hero.name} spends a point on {stunt}")


@rules.move(
    "Villain's FU points",
    on="card",
    rare=True,
    asks=lambda play, card: {
        "points": Field(
            type="number", min=0, max=3, default=card.get("facts", {}).get("FU points", 1)
        )
    },
)
def villain_points(play: Play, card: dict[str, object], points: int) -> None:
    card["facts"] = {"FU points": points} if points else {}
    play.say(f"{card['name']} holds {counted(points, 'FU point')}")
