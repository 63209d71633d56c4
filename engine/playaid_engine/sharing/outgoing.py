"""Prepares something to be shared: its post, its link and its file, with no secret in any."""

from collections.abc import Iterable, Sequence
from typing import Any

from playaid_engine.cards import Card
from playaid_engine.errors import Refusal
from playaid_engine.play.history import History
from playaid_engine.play.moves import find_entry
from playaid_engine.play.session import Session
from playaid_engine.sharing import parcels, posts
from playaid_engine.sharing.markup import STYLES, Style

Share = dict[str, Any]


def share_roll(cards: Sequence[Card], game: str, style: str, page: str) -> Share:
    told = [card for card in cards if not card.get("secret")]
    if not told:
        raise Refusal("That is secret, so it is not shared.")
    lines = [line for card in told for line in posts.card_lines(STYLES[style], card)]
    return _share(STYLES[style], lines, parcels.parcel("roll", game, told), page, "")


def share(session: Session, what: str, id: str, style_name: str, page: str) -> Share:
    style, game, history = STYLES[style_name], session.game.id, History(session.log)
    if what == "entry":
        cards = history.cards(find_entry(session.log, id))
        if id in history.struck:
            cards = [card | Card(flags=["Vetoed: it never happened."]) for card in cards]
        return share_roll(cards, game, style_name, page)
    if what == "log":
        return {"posts": posts.split(posts.log_lines(style, history), style.longest)}
    play = session.begin(parcels.public(session.state))
    if what == "character":
        if not play.has("character", id):
            raise Refusal("That character is secret, so it is not shared.")
        hero = play.character(id)
        parcel = parcels.parcel("character", game, hero.thing)
        return _share(style, posts.sheet_lines(style, play, hero), parcel, page, "Open this sheet")
    parcel = parcels.parcel("table", game, play.state)
    return _share(style, posts.status_lines(style, play), parcel, page, "Restore this table")


def _share(
    style: Style, lines: Iterable[str], parcel: parcels.Parcel, page: str, label: str
) -> Share:
    """`label` is for a link that belongs in the post."""
    url = page + parcels.as_fragment(parcel)
    link = style.link.format(label=label, url=url)
    fits = len(link) <= style.longest
    return {
        "posts": posts.split([*lines, link] if label and fits else lines, style.longest),
        "link": url,
        "too_long": not fits,
        "file": parcels.as_file(parcel),
    }
