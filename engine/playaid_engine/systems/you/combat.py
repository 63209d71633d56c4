"""Fights: who starts, attacks and the two ways to block them, and wounds."""

from playaid_engine import Character, Field, Panel, Play, Rules
from playaid_engine.play.common import required
from playaid_engine.systems.you import checks

rules = Rules()
_SIDES = ("The players", "Their foes")


def _fighting(play: Play) -> bool:
    return "fight" in play.table


def _start(play: Play, first: int = 0) -> None:
    play.table.setdefault("fight", {"first": first, "turn": 0})


def _acting(play: Play) -> str:
    fight = play.table["fight"]
    return _SIDES[int(fight["first"] + fight["turn"]) % len(_SIDES)]


@rules.panel("fight")
def fight_panel(play: Play) -> Panel:
    if not _fighting(play):
        return Panel(title="No fight")
    round = play.table["fight"]["turn"] // len(_SIDES) + 1
    return Panel(title=f"Fight, round {round}", subtitle=f"{_acting(play)} act.")


@rules.move("Start a fight", on="fight", when=lambda play: not _fighting(play))
def start_fight(play: Play) -> None:
    _start(play)
    play.say("A fight starts", "The players go first.")


@rules.move("Roll initiative", on="fight", rolls=True, when=lambda play: not _fighting(play))
def initiative(play: Play) -> None:
    tone = "mixed"
    while tone == "mixed":  # A tie, which is rolled again.
        result = checks.roll(play, "initiative", {})
        play.tell(result.card())
        tone = result.outcome.tone
    _start(play, first=int(tone == "bad"))


@rules.move("Next turn", on="fight", when=_fighting)
def next_turn(play: Play) -> None:
    play.table["fight"]["turn"] += 1
    play.say(f"{_acting(play)} act")


@rules.move("End the fight", on="fight", when=_fighting)
def end_fight(play: Play) -> None:
    del play.table["fight"]
    for who in play.characters:
        who.state.pop("hurt", None)
    play.say("The fight is over", "Attributes recover. Wounds stay on the sheets.")


def _attack_inputs(play: Play, who: Character) -> dict[str, Field]:
    rivals = checks.rivals(play, who)
    blocks = {"": "None", "modify": "Modifies the attack"}
    asked = checks.attribute_inputs(play, who) | {"modifier": checks.modifier(play)}
    asked["block"] = Field(
        type="choice", options=blocks | ({"check": "Both check"} if rivals else {})
    )
    asked["hindrance"] = checks.modifier(
        play, label="The block's modifier", default=-1, when="block == 'modify'"
    )
    if rivals:
        both = "block == 'check'"
        asked |= {
            "defender": Field(type="choice", options=rivals, when=both),
            "guard": Field(
                type="choice", label="Blocks with", options=checks.attributes(play), when=both
            ),
            "guard_skill": Field(type="switch", label="A skill of theirs fits", when=both),
            "guard_modifier": checks.modifier(play, label="Their modifier", when=both),
        }
    return asked


@rules.move(
    "Attack", on="character", rolls=True, when=lambda play, _: _fighting(play), asks=_attack_inputs
)
def attack(
    play: Play,
    who: Character,
    attribute: str,
    modifier: int,
    block: str,
    hindrance: int,
    skill: str = "",
    defender: str = "",
    guard: str = "",
    guard_skill: bool = False,
    guard_modifier: int = 0,
) -> None:
    modifier += hindrance if block == "modify" else 0
    deed = "attacks against a block" if block else "attacks"
    checks.roll_check(play, who, deed, attribute, skill, modifier, secret=False)
    if block == "check":
        blocker, their_skill = play.character(defender), "a skill" * guard_skill
        checks.roll_check(play, blocker, "blocks", guard, their_skill, guard_modifier, secret=False)


def _wound_inputs(play: Play, who: Character) -> dict[str, Field]:
    lowered = {key: f"−1 {name}" for key, name in checks.attributes(play).items()}
    return {
        "wound": Field(help="Say so here if it disables a limb."),
        "attribute": Field(
            type="choice", label="Until the fight ends", options={"": "No penalty", **lowered}
        ),
    }


@rules.move("Wound", on="character", rare=lambda play, _: not _fighting(play), asks=_wound_inputs)
def wound(play: Play, who: Character, wound: str, attribute: str) -> None:
    who["wounds"] += [required(wound, "Describe the wound.")]
    penalty = ""
    if attribute:
        _start(play)
        hurt = who.state.setdefault("hurt", {})
        hurt[attribute] = hurt.get(attribute, 0) + 1
        penalty = f"−1 {checks.attributes(play)[attribute]} until the fight ends."
    play.say(f"{who.name} is wounded: {wound.strip()}", penalty)
