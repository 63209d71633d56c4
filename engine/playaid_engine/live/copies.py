"""What a player's device keeps of a live table, so that it can go on alone or by post."""

from collections.abc import Mapping
from dataclasses import replace

from playaid_engine.errors import Refusal
from playaid_engine.play import validity
from playaid_engine.play.page_moves import PRIVATE
from playaid_engine.play.session import Session
from playaid_engine.sharing import status
from playaid_engine.sharing.following import follow
from playaid_engine.sharing.offers import damaged, made, trial

_ENTRIES = 10


def to_keep(session: Session) -> status.Status:
    """It takes no number of its own, so the GM's next status by post is never the older one."""
    whole = status.written(session, "")[1]
    return status.with_last(whole, _ENTRIES) | {"number": session.about.status}


def after_leaving(
    session: Session, kept: status.Status, seat: str, notes: Mapping[str, str], seed: str
) -> Session:
    """`session` is blank, or is the copy from the last time that this player left."""
    if not validity.has_shape(kept, status.SHAPE):
        raise Refusal(damaged())
    trial(session, kept["state"], lambda play: [])
    after = follow(replace(session, about=replace(session.about, seat=seat)), kept)
    for hero in after.look().mine:
        if notes.get(hero.id):
            after = made(after, f"{seed}{hero.id}", PRIVATE, hero.id, value=notes[hero.id])
    return after
