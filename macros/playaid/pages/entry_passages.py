"""Where the book tells of each entry, for the play page's links from a thing to its passage."""

from playaid.site import Site
from playaid_engine.game import catalogue
from playaid_engine.game.model import Game


def publish_passages(site: Site, game: Game) -> str:
    """The path of a file of addresses by `kind/id`, or nothing if no entry has a `page`."""
    addresses = {
        f"{kind}/{id}": address
        for kind in game.kinds
        for id, entry in catalogue.entries(game, kind).items()
        if "page" in entry and (address := site.address(entry["page"]))
    }
    return site.publish(addresses) if addresses else ""
