"""Says what a link or a file holds and what could be done with it. It changes nothing."""

from dataclasses import replace
from typing import Any

from playaid_engine.errors import Refusal
from playaid_engine.play.context import State, empty_state
from playaid_engine.play.records import is_sound
from playaid_engine.play.session import Session
from playaid_engine.sharing import posts
from playaid_engine.sharing.markup import STYLES
from playaid_engine.sharing.parcels import Parcel

Offer = dict[str, Any]


def offer(session: Session, parcel: Parcel) -> Offer:
    """For a character or a table."""
    if parcel["game"] != session.game.id:
        raise Refusal(
            f"That belongs to another game ({parcel['game'][:40]}), not to {session.game.name}. "
            "Open it on that game's play page."
        )
    data = parcel["data"]
    if parcel["kind"] == "table":
        return _table(session, data)
    return _character(session, empty_state() | {"things": {"character": {data["id"]: data}}})


def _trial(session: Session, state: State) -> Session:
    trial = replace(session, state=state, log=())
    filed = all(
        id == thing["id"] for each in state["things"].values() for id, thing in each.items()
    )
    if not filed or not is_sound(trial):
        raise Refusal("That is damaged and cannot be opened. Nothing was changed.")
    return trial


def _table(session: Session, state: State) -> Offer:
    lines = list(posts.status_lines(STYLES["plain"], _trial(session, state).look()))
    here = session.look()
    occupied = bool(here.party or here.table)
    label = "Replace my table with this" if occupied else "Restore this table"
    return {
        "title": "A table in play",
        "lines": lines,
        "warning": "This replaces the party and the scene here. Undo brings them back." * occupied,
        "choices": [_choice(label, "restore_table", state=state)],
    }


def _character(session: Session, state: State) -> Offer:
    play = _trial(session, state | {"settings": session.state["settings"]}).look()
    (hero,) = play.characters
    _, *lines = posts.sheet_lines(STYLES["plain"], play, hero)
    here = session.look()
    if not here.has("character", hero.id):
        warning, choices = "", {"Add to the party": False}
    else:
        known = here.character(hero.id)
        _, *old = posts.sheet_lines(STYLES["plain"], here, known)
        changed = [line for line in old if line not in lines]
        warning = f"{known.name} is already here."
        warning += f" An update replaces this: {' · '.join(changed)}" * bool(changed)
        choices = {f"Update {known.name}": False, "Add as a copy": True}
    return {
        "title": hero.name,
        "lines": lines,
        "warning": warning,
        "choices": [
            _choice(label, "take_in", character=hero.thing, copy=copy)
            for label, copy in choices.items()
        ],
    }


def _choice(label: str, move: str, **inputs: Any) -> dict[str, Any]:
    return {"label": label, "action": {"move": move, "inputs": inputs}}
