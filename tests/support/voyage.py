"""A Basra table. Zumurrud is a Fighter with 4 0 1 2, and Idris a Mage with 0 4 2 1."""

from tests.support.table import Table

PARTY = ("zumurrud", "idris", "nuzha", "harith")
FIGHTER, MAGE, ROGUE = "Zumurrud", "Idris", "Nuzha"


def basra(size=2, **settings):
    return Table("basra", *PARTY[:size], **settings)


def in_scene(size=2, target=3, limit=3, **settings):
    """The Fighter narrates, and the Mage carries the trait."""
    table = basra(size, **settings)
    table.act("begin_adventure")
    table.act("open_scene", target=target, limit=limit)
    return table


def meter(table, name):
    return table.panel("scene")["meters"][name][0]


def standing(table):
    """The first word on how the scene stands: Won, Lost, At (the limit), or nothing."""
    return table.panel("scene")["subtitle"].partition(" ")[0].rstrip(".")


def score(table, who, stat):
    return int(str(table.panel(who)["facts"][stat]).split()[0].replace("−", "-"))


def hurt(table, who, *stats):
    """One Stressed for each stat."""
    for stat in stats:
        table.act("penalty_roll", who, faces="3", dice=1)
        table.act("assign_loss", who, stat=stat)


def win(table):
    table.act("fulfil")
    while not standing(table):
        dice = table.form("stat_roll", FIGHTER)["preview"]["dice"].partition("d")[0]
        table.act("stat_roll", FIGHTER, faces="6 " * int(dice))


def spend(table, name, points=1):
    return {f"treasure:{table.id(name)}": points}
