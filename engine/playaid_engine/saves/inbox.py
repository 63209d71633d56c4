"""A live seat runs no engine, and only stores what it has typed and what the GM has sent it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate
from typing import Any

from playaid_engine.errors import Refusal
from playaid_engine.play import records, validity
from playaid_engine.play.session import Session
from playaid_engine.saves.keeper import Keeper
from playaid_engine.sharing import status
from playaid_engine.sharing.following import follow
from playaid_engine.sharing.offers import trial

_STATUS = {"seat": str, "status": status.SHAPE}


def taken_in(
    session: Session, keeper: Keeper, inbox: Mapping[str, str]
) -> tuple[Session, list[str]]:
    """The player's copy of the table, and the keys of the records that could not be read."""
    found = {key: records.data_of(key, inbox[key]) for key in sorted(inbox)}
    typed = {key: it for key, it in found.items() if validity.has_shape(it, validity.ACTION)}
    kept = {key: it for key, it in found.items() if key not in typed and _is_a_status(session, it)}
    if typed:
        plays = [it.look() for it in accumulate(kept.values(), _followed, initial=session)][::-1]
        for action in typed.values():
            hero = action.get("target", "").partition("/")[0]
            play = next((it for it in plays if it.has("character", hero)), plays[0])
            keeper.claims.typed(play, action)
    for data in kept.values():
        session = keeper.follow(session, _followed(session, data), "news")
    return session, [key for key in found if key not in typed and key not in kept]


def _followed(session: Session, kept: Mapping[str, Any]) -> Session:
    """What became of their moves, its player was told at the table."""
    after = follow(
        replace(session, about=replace(session.about, seat=kept["seat"])), kept["status"]
    )
    return replace(after, about=replace(after.about, notices=session.about.notices))


def _is_a_status(session: Session, data: Any) -> bool:
    try:
        return validity.has_shape(data, _STATUS) and not trial(
            session, data["status"]["state"], lambda play: []
        )
    except Refusal:
        return False
