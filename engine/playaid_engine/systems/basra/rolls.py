"""Stat rolls, penalty rolls, and the dice that they cost and that come back."""

from dataclasses import replace

from playaid_engine import Character, Field, Panel, Play, Refusal, Rules, fields
from playaid_engine.play.common import counted, signed
from playaid_engine.systems.basra import ledger, treasure

rules = Rules()
_WAITING = "Lost dice must first be assigned, recovered or cancelled."


@rules.sheet
def name_role_stats(play: Play, sheet: dict[str, Field]) -> dict[str, Field]:
    names, stat_of = ledger.stats(play.game), ledger.role_stats(play.game)
    options = {
        role: f"{name} ({names[stat_of[role]]})" if role in stat_of else name
        for role, name in fields.options(sheet["role"]).items()
    }
    return sheet | {"role": replace(sheet["role"], options=options)}


@rules.panel("character")
def scores(play: Play, hero: Character) -> Panel:
    now = ledger.scene(play)
    lines = []
    if ledger.stage(play) in (ledger.PLAYING, ledger.BRINK):
        lines += ["Narrator of this scene"] * (now["narrator"] == hero.id)
        lines += [f"Trait: {now['trait']}"] * (now["bearer"] == hero.id)
    if hero.state.get("owed"):
        lines.append(f"{counted(hero.state['owed'], 'lost die', 'lost dice')} still to assign")
    return Panel(
        lines=lines,
        facts={
            name: f"{ledger.score(hero, stat)} of {hero[stat]}".replace("-", "−")
            for stat, name in ledger.hurt(play, hero).items()
        },
    )


def _free_to_roll(play: Play, hero: Character) -> bool:
    waiting = hero.state.get("owed") or hero.state.get("recovering")
    return not waiting and ledger.stage(play) != ledger.BRINK


def _stat_inputs(play: Play, hero: Character) -> dict[str, Field]:
    names, own = ledger.stats(play.game), ledger.role_stat(play, hero)
    combat, *others = names
    set_ups = {"": "None", **{stat: f"For {names[stat]}" for stat in others}}
    return {
        "stat": ledger.stat_choice(play, hero, default=own),
        "experience": Field(type="number", label="Spend Experience", min=0, max=hero["experience"]),
        **treasure.spendable(play),
        "swap": Field(
            type="switch",
            label=f"Use {names[own]} in its place, for a point",
            when=f"stat != {own!r}",
        ),
        "set_up": Field(
            type="choice",
            label="Close combat set up beforehand",
            help="Time to cast, a hiding place or time to talk. It costs nothing.",
            options=set_ups,
            when=f"stat == {combat!r}",
            group="More",
        ),
        "deed": Field(label="What for?", group="More"),
    }


@rules.move(
    "Stat roll",
    on="character",
    rolls=True,
    when=_free_to_roll,
    otherwise=_WAITING,
    asks=_stat_inputs,
    spread="stat",
)
def stat_roll(
    play: Play,
    hero: Character,
    stat: str,
    experience: int,
    swap: bool,
    set_up: str,
    deed: str,
    **treasures: int,
) -> None:
    names, own = ledger.stats(play.game), ledger.role_stat(play, hero)
    prepared = set_up if stat == next(iter(names)) else ""
    swap = swap and stat != own and not prepared
    rolled = prepared or (own if swap else stat)
    bonuses = treasure.spend(play, treasures, rolled)
    if swap and not experience and not bonuses:
        experience = 1
    if experience > hero["experience"]:
        raise Refusal(f"A role swap costs a point, and {hero.name} has no Experience left.")
    hero["experience"] -= experience
    bonuses += [("Experience", experience), ("Annoyed", -hero["annoyed"])]
    bonuses.append(("for the swap", -(swap and play.settings.get("separate_costs", False))))
    hero["annoyed"] = 0

    base = ledger.score(hero, rolled)
    result = play.roll("stat", {"score": base + sum(bonus for _, bonus in bonuses)})
    told = [f"{names[rolled]} {base}" + f" in place of {names[stat]}" * (rolled != stat)]
    told += [f"{signed(bonus)} {source}" for source, bonus in bonuses if bonus]
    title = f"{hero.name} rolls {names[rolled]}" + (f": {deed}" if deed else "")
    play.tell(result.card(), title=title, detail=", ".join(told))
    if ledger.stage(play) == ledger.PLAYING:
        ledger.scene(play)["points"] += result.value("points")


@rules.move(
    "Penalty roll",
    on="character",
    rolls=True,
    when=_free_to_roll,
    otherwise=_WAITING,
    asks=lambda play, hero: play.game.checks["penalty"].inputs,
)
def penalty_roll(play: Play, hero: Character, dice: int) -> None:
    result = play.roll("penalty", {"dice": dice})
    hero["experience"] += result.value("experience")
    hero["annoyed"] += result.value("annoyed")
    hero.state["owed"] = lost = result.value("lost")
    detail = counted(dice, "penalty die", "penalty dice")
    play.tell(result.card(), title=f"{hero.name} makes a penalty roll", detail=detail)
    if lost and ledger.stage(play) == ledger.PLAYING:
        losses = ledger.scene(play)["losses"]
        losses[hero.id] = losses.get(hero.id, 0) + lost


@rules.move(
    "Lose a die from",
    on="character",
    when=lambda play, hero: hero.state.get("owed"),
    otherwise="There is no lost die to assign.",
    asks=lambda play, hero: {"stat": ledger.stat_choice(play, hero)},
    spread="stat",
)
def assign_loss(play: Play, hero: Character, stat: str) -> None:
    hero.state["owed"] -= 1
    ledger.change_lost(hero, stat, +1)
    play.say(f"{hero.name} loses a die of {ledger.stats(play.game)[stat]}")


@rules.move(
    "Recover a die of",
    on="character",
    # With no adventure kept here, a forum player's GM says when a scene is over.
    when=lambda play, hero: (
        ledger.hurt(play, hero)
        and not hero.state.get("owed")
        and (hero.state.get("recovering") or "adventure" not in play.table)
    ),
    otherwise="No die is due to come back.",
    asks=lambda play, hero: {"stat": ledger.stat_choice(play, hero, ledger.hurt(play, hero))},
    spread="stat",
)
def recover(play: Play, hero: Character, stat: str) -> None:
    hero.state["recovering"] = max(hero.state.get("recovering", 0) - 1, 0)
    ledger.change_lost(hero, stat, -1)
    play.say(f"{hero.name} recovers a die of {ledger.stats(play.game)[stat]}")


@rules.after
def settle(play: Play) -> None:
    """Judge the scene, and make each recovery that leaves the player nothing to choose."""
    ledger.judge(play)
    for hero in play.party:
        while hero.state.get("recovering") and not hero.state.get("owed"):
            match list(ledger.hurt(play, hero)):
                case []:
                    hero.state["recovering"] = 0
                case [stat]:
                    recover(play, hero, stat)
                case _:
                    break
