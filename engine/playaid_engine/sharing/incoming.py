"""Says what a link or a file holds and what could be done with it. It changes nothing."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from playaid_engine import limits, shapes
from playaid_engine.errors import Refusal
from playaid_engine.play.context import Character, Play, State, Thing
from playaid_engine.play.fallback import playable_view
from playaid_engine.play.session import Session
from playaid_engine.play.view import character_panel
from playaid_engine.sharing import posts
from playaid_engine.sharing.markup import STYLES
from playaid_engine.sharing.parcels import Parcel

Offer = dict[str, Any]


def offer(session: Session, parcel: Parcel) -> Offer:
    if parcel["kind"] not in ("character", "table"):
        raise Refusal("That holds neither a character nor a table.")
    if parcel["game"] != session.game.id:
        raise Refusal(
            f"That belongs to another game ({parcel['game'][:40]}), not to {session.game.name}. "
            "Open it on that game's play page."
        )
    return (_table if parcel["kind"] == "table" else _character)(session, parcel["data"])


def _trial(session: Session, state: State, describe: Callable[[Play], Iterable[str]]) -> list[str]:
    """Only the rules know all that a state must hold, so they are asked to show and settle it."""
    if any(len(each) > limits.THINGS for each in state["things"].values()):
        raise Refusal(f"A table has room for {limits.THINGS} things of a kind, and that has more.")
    trial = replace(session, state=state, log=())
    with suppress(Exception):
        if shapes.is_table(state) and playable_view(trial, {}):
            return list(describe(trial.look()))
    raise Refusal("That is damaged, or does not fit this game as it is now. Nothing was changed.")


def _table(session: Session, state: State) -> Offer:
    here = session.look()
    occupied = bool(here.party or here.table)
    label = "Replace my table with this" if occupied else "Restore this table"
    return {
        "title": "A table in play",
        "lines": _trial(session, state, partial(posts.status_lines, STYLES["plain"])),
        "warning": "This replaces the party and the scene here. Undo brings them back." * occupied,
        "choices": [_choice(label, "restore_table", state=state)],
    }


def _character(session: Session, thing: Thing) -> Offer:
    def sheet(play: Play) -> list[str]:
        hero = play.character(thing["id"])
        _, *fields = posts.sheet_lines(STYLES["plain"], play, hero)
        return [*character_panel(play, hero).lines, *fields]

    alone = session.state | {"table": {}, "things": {"character": {thing["id"]: thing}}}
    lines, here = _trial(session, alone, sheet), session.look()
    warning, choices = "", {"Add to the party": False}
    if here.has("character", thing["id"]):
        name = here.character(thing["id"]).name
        before = sheet(session.begin(here.state | {"table": {}}))
        changed = [line for line in before if line not in lines]
        warning = f"{name} is already here."
        warning += f" An update replaces this: {' · '.join(changed)}" * bool(changed)
        choices = {f"Update {name}": False, "Add as a copy": True}
    return {
        "title": Character(here, thing).name,
        "lines": lines,
        "warning": warning,
        "choices": [
            _choice(label, "take_in", character=thing, copy=copy) for label, copy in choices.items()
        ],
    }


def _choice(label: str, move: str, **inputs: Any) -> dict[str, Any]:
    return {"label": label, "action": {"move": move, "inputs": inputs}}
