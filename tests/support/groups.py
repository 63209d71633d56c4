"""A GM and players, each on a device of their own."""

from tests.support.table import Table


def seat(gm, *names):
    """A player for each of the GM's characters, all of whom have the latest status."""
    status = gm.send()
    players = [Table(gm.data, rules=gm.rules).take(status, f"Play {name}") for name in names]
    gm.take("\n".join(player.send() for player in players))
    tell(gm, *players)
    return players


def tell(gm, *players):
    status = gm.send()
    for player in players:
        assert player.offer(status)["at_once"]
        player.take(status)
    return status


def titles(table):
    return [told.get("title") for it in table.look(log=999)["log"] for told in it["tellings"]]
