"""Obstacle cards: dealt from an adventure or written on the spot, open or hidden."""

from playaid_engine.model import Adventure, Field, Obstacle, Scene
from playaid_engine.play.common import required
from playaid_engine.play.context import Play, Thing
from playaid_engine.play.rules import Panel, Rules

rules = Rules()


def deal(play: Play, adventure: Adventure, scene: Scene) -> None:
    for key in scene.obstacles:
        obstacle = adventure.obstacles[key]
        copies = max(-(-len(play.party) // obstacle.per), 1) if obstacle.per else 1
        for number in range(1, copies + 1):
            _add(play, obstacle, number if copies > 1 else 0, play.settings.get("hidden_cards"))


def sweep(play: Play) -> None:
    for card in play.things("card"):
        play.remove("card", card)


def card_name(card: Thing) -> str:
    return f"{card['name']} {card['number'] or ''}".strip()


def _add(play: Play, obstacle: Obstacle, number: int, hidden: object) -> None:
    play.add(
        "card",
        name=obstacle.name,
        number=number,
        traits=obstacle.traits + obstacle.gear,
        gear=obstacle.gear,
        boxes=obstacle.conditions,
        conditions=[],
        note=obstacle.text if number <= 1 else "",
        secret=bool(hidden),
    )


@rules.panel("card", each=True)
def card_panel(play: Play, card: Thing) -> Panel:
    facts, note = card.get("facts", {}), card.get("note", "")
    return Panel(title=card_name(card), tags=card["traits"], facts=facts, note=note)


@rules.move(
    "Conditions",
    on="card",
    inline=True,
    asks=lambda play, card: {
        "conditions": Field(type="tags", options=card["boxes"], default=card["conditions"])
    },
)
def tick_card(play: Play, card: Thing, conditions: list[str]) -> None:
    card["conditions"] = conditions
    play.say(f"{card_name(card)}: {', '.join(conditions) or 'no conditions'}")


@rules.move(lambda play, card: "Reveal" if card["secret"] else "Hide", on="card", rare=True)
def turn_card(play: Play, card: Thing) -> None:
    card["secret"] = not card["secret"]
    turned = "is hidden" if card["secret"] else "is revealed"
    play.say(f"{card_name(card)} {turned}", secret=card["secret"])


@rules.move("Discard", on="card", rare=True)
def discard(play: Play, card: Thing) -> None:
    play.remove("card", card)
    play.say(f"{card_name(card)} leaves the scene")


@rules.move(
    "Add a card",
    on="scene",
    rare=True,
    asks=lambda play: {
        "name": Field(),
        "traits": Field(type="list"),
        "boxes": Field(type="list", label="Condition boxes"),
        "hidden": Field(type="switch", default=play.settings.get("hidden_cards", False)),
    },
)
def add_card(play: Play, name: str, traits: list[str], boxes: list[str], hidden: bool) -> None:
    name = required(name, "Give the card a name.")
    _add(play, Obstacle(name=name, traits=traits, conditions=boxes), 0, hidden)
    play.say(f"{name} enters the scene", secret=hidden)
