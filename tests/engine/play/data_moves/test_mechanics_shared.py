"""Each sort of move in the manual's recipes ends alike alone, by post and at a live table."""

from collections.abc import Callable
from dataclasses import dataclass

import pytest

from tests.support import groups
from tests.support.live_table import LiveTable, request, sent
from tests.support.recipes import (
    BANDITS,
    ambush,
    move_to,
    offered_bonuses,
    swear,
    thing,
    ticks,
    whereabouts,
    wounds,
)
from tests.support.table import Table, every_offer, game


@dataclass(frozen=True)
class Case:
    game: str
    player: str
    moves: Callable
    """Yields what the player does: a move, its target and its inputs, with real dice among them."""
    read: Callable
    after: object
    undone: object
    """What is read once the last move is taken back."""
    prepare: Callable = lambda gm: None


def values(who, *keys):
    return lambda table: [table.value(who, key) for key in keys]


def burning(table):
    vow = thing(table, "Odile", "vows", "Find the bell")
    yield "pursue", vow, {"stat": "grit", "faces": "3 4 7"}
    yield "burn", "Odile", {}


def buying_dice(table):
    yield "attempt", "Vesna", {"skill": "brawn", "against": 2, "faces": "0 0 0 0"}
    yield "boost", "Vesna", {}
    yield "retake", "Vesna", {"faces": "1 1 0 0"}


def choosing(table):
    yield "forage", "Odile", {"faces": "3 2 9"}
    yield "choose:forage:Scrape", "Odile", {"option": "Fill the bags", "faces": "1"}


def leading(table):
    others = [table.id("Osk"), table.id("Pim")]
    yield "lead", "Nan", {"others": others, "skill": "creep", "faces": "1 3 6 2 3 3"}


def casting(table):
    yield "cinders", "Isk", {"targets": [*map(table.id, BANDITS)], "faces": "3 4 4 2 15 7"}


def riding(table):
    vow = thing(table, "Odile", "vows", "Find the bell")
    (bonus,) = offered_bonuses(table, "pursue", vow)
    yield "pursue", vow, {"stat": "grit", bonus: True, "faces": "3 5 5"}


def naming(table):
    inputs = {"called": "Loose rug", "target": "", "skill": "fence", "against": 2}
    yield "prepare", "Vesna", inputs | {"faces": "0 0 0 0"}


def train_the_mule(gm):
    swear(gm)
    gm.edit(thing(gm, "Odile", "assets", "Mule"), sure_footed=True)


def start_the_fight(gm):
    ambush(gm)
    gm.act("start_turns", "turns", faces="19 2 10 5 6")


def last_outcome(table):
    return table.view["log"][0]["tellings"][0].get("outcome")


def torch_is(table):
    return [where for where, _ in whereabouts(table, "Torch")]


CASES = {
    "an amendment": Case(
        "vows",
        "Odile",
        burning,
        lambda table: (ticks(table), table.value("Odile", "momentum")),
        after=(12, 2),
        undone=(8, 8),
        prepare=swear,
    ),
    "an amendment with new dice": Case(
        "aspects",
        "Vesna",
        buying_dice,
        lambda table: (last_outcome(table), table.value("Vesna", "points")),
        after=("Flourish", 1),
        undone=("Success", 2),
    ),
    "an option": Case(
        "vows",
        "Odile",
        choosing,
        lambda table: (
            table.value("Odile", "food"),
            "choose:forage:Scrape" in table.moves("Odile"),
        ),
        after=(3, False),
        undone=(2, True),
    ),
    "a group roll": Case("crew", "Nan", leading, values("Nan", "stress"), after=[2], undone=[0]),
    "several targets": Case(
        "skirmish",
        "Isk",
        casting,
        wounds,
        after=[11, 5, 11],
        undone=[0, 0, 0],
        prepare=ambush,
    ),
    "everyone at once": Case(
        "crew",
        "Nan",
        lambda table: [("lie_low", "fields", {})],
        values("Pim", "load"),
        after=[[]],
        undone=[["Forged pass"]],
    ),
    "an offered bonus": Case(
        "vows", "Odile", riding, ticks, after=12, undone=0, prepare=train_the_mule
    ),
    "a thing that the player names": Case(
        "aspects",
        "Vesna",
        naming,
        lambda table: [it["title"] for it in table.view["panels"] if it["kind"] == "aspect"],
        after=["Loose rug"],
        undone=[],
    ),
    "a thing for a friend": Case(
        "barrow",
        "Edda",
        lambda table: [move_to(table, "Torch", "Wat", "pack")],
        torch_is,
        after=[("Wat", "pack")],
        undone=[("Edda", "hands")],
    ),
    "a thing through the wagon": Case(
        "barrow",
        "Edda",
        lambda table: (
            move_to(table, "Torch", *it) for it in [("fields", "wagon"), ("Edda", "body")]
        ),
        torch_is,
        after=[("Edda", "body")],
        undone=[("fields", "wagon")],
    ),
    "a rule that makes itself": Case(
        "barrow",
        "Wat",
        lambda table: [("fall", "Wat", {"faces": "4 4"})],
        values("Wat", "might", "state"),
        after=[0, "Dead"],
        undone=[8, "Alive"],
    ),
    "an overflow": Case(
        "crew",
        "Osk",
        lambda table: [("act", "Osk", {"rating": "creep", "push": True, "faces": "1 2 6 2"})],
        values("Osk", "stress", "traumas"),
        after=[0, ["Jumpy"]],
        undone=[8, []],
    ),
    "the end of a turn": Case(
        "skirmish",
        "Isk",
        lambda table: [("next_turn", "turns", {})],
        lambda table: table.panel("turns")["subtitle"],
        after="It is Bandit 1’s turn",
        undone="It is Isk’s turn",
        prepare=start_the_fight,
    ),
}
each_case = pytest.mark.parametrize("case", CASES.values(), ids=CASES)


def prepared(case):
    gm = Table(case.game, *game(case.game).characters)
    case.prepare(gm)
    return gm


def seated_live(case):
    gm = LiveTable(case.game)
    for id, pregen in game(case.game).characters.items():
        gm.seat("ann" if pregen["name"] == case.player else "bob", id)
    case.prepare(gm)
    return gm


def play(case, table):
    for move, on, inputs in case.moves(table):
        table.act(move, on, **inputs)


def send(gm, seat, move, on, inputs):
    faces = inputs.pop("faces", "")
    return gm.refusal(seat, sent(move, gm.id(on), **inputs) | {"faces": faces}, real_dice=True)


@each_case
def test_alone_with_undo_and_redo(case):
    play(case, table := prepared(case))
    assert case.read(table) == case.read(table.reopened()) == case.after
    table.undo()
    assert case.read(table) == case.undone
    table.redo()
    assert case.read(table) == case.after


@each_case
@pytest.mark.parametrize("at_once", [True, False], ids=["one post", "a post for each move"])
def test_by_post(case, at_once):
    (player,) = groups.seat(gm := prepared(case), case.player)
    for move, on, inputs in case.moves(player):
        player.act(move, on, **inputs)
        if not at_once:
            gm.take(player.send())
            groups.tell(gm, player)
    if at_once:
        assert case.read(player) == case.after
        post = player.send()
        assert gm.offer(post)["warnings"] == []
        gm.take(post)
        groups.tell(gm, player)
    assert case.read(gm) == case.read(player) == case.after
    assert player.view["seat"]["unconfirmed"] == 0


@each_case
def test_at_a_live_table_with_undo(case):
    gm = seated_live(case)
    for move, on, inputs in case.moves(gm):
        offers = {(it["move"], it["target"]) for it in every_offer(gm.seen("ann"))}
        assert (move, gm.id(on)) in offers
        assert not send(gm, "ann", move, on, inputs)
    assert case.read(gm) == case.after
    assert not gm.refusal("ann", request("undo"))
    assert case.read(gm) == case.undone


@pytest.mark.parametrize(
    "name", ["an amendment", "an option", "a thing for a friend", "the end of a turn"]
)
def test_another_player_cannot_make_it(name):
    gm = seated_live(case := CASES[name])
    *earlier, last = case.moves(gm)
    for move in earlier:
        assert not send(gm, "ann", *move)
    assert send(gm, "bob", *last)
    assert case.read(gm) == case.undone
