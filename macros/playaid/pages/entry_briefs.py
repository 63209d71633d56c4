"""Each entry in a line or two, for the play page's lists and the filter of an index."""

from collections.abc import Iterable

from playaid.pages.stat_blocks import StatBlocks
from playaid.site import Site
from playaid_engine import rich_text
from playaid_engine.game import catalogue
from playaid_engine.game.model import Game
from playaid_engine.telling import Text


def publish_briefs(site: Site, game: Game) -> dict[str, str]:
    """The path of each kind's file, which has the values and the text of its entries by id."""
    blocks = StatBlocks(site, game)
    return {
        it: publish_some_briefs(site, blocks, it, catalogue.entries(game, it)) for it in game.kinds
    }


def publish_some_briefs(site: Site, blocks: StatBlocks, kind: str, ids: Iterable[str]) -> str:
    return site.publish({id: _brief(blocks, kind, id) for id in ids})


def _brief(blocks: StatBlocks, kind: str, id: str) -> dict[str, object]:
    holder = blocks.holder(kind, id)
    values = []
    for key, it in blocks.values(holder).items():
        names = ", ".join(thing.name for thing in holder.things(key))
        values.append([it["label"] * (it["type"] != "choice"), _plain(names or it["text"])])
    return {"values": values, "text": _plain(blocks.text(holder))}


def _plain(text: Text) -> str:
    return text if isinstance(text, str) else rich_text.flatten(text)
