"""Steps and readings that the tests of the manual's recipe games share."""

import re
from collections import Counter

import pytest

from tests.support.sites import REPOSITORY
from tests.support.starter import fences
from tests.support.written import carried

BANDITS = ("Bandit 1", "Bandit 2", "Bandit 3")


def shares(results):
    """The odds that a form should show, from the result of every throw."""
    ways = Counter(results)
    return pytest.approx({name: n / ways.total() for name, n in ways.items()}, abs=1e-4)


def controls(panel):
    """The fields that can be changed on a thing or on the table, by key."""
    return {field["key"]: field for field in panel["tracked"] + panel["controls"]}


def thing(table, who, key, name):
    return carried(table, who, key)[name]["id"]


def offered_bonuses(table, move, on):
    fields = table.form(move, on)["fields"]
    return {it["key"]: it["label"] for it in fields if it["type"] == "switch"}


def swear(table, words="Find the bell", rank="Hard"):
    table.act("swear", "Odile", words=words, rank=rank)
    return thing(table, "Odile", "vows", words)


def ticks(table):
    return controls(carried(table, "Odile", "vows")["Find the bell"])["progress"]["value"]


def ambush(table):
    table.act("place:foe", entry="bandit", count="3", hidden=False)


def wounds(table):
    return [14 - held(table, it).part("health") for it in BANDITS]


def held(table, who):
    """A sheet as this device holds it, even one on which its player has no controls."""
    return table.session.look().holder("table" if who == "fields" else table.id(who))


def whereabouts(table, name):
    """Each item of that name under the barrow, after the sheet and the list that hold it."""
    lists = [(who, key) for who in ("Edda", "Wat") for key in ("hands", "body", "pack")]
    return [
        ((who, key), item)
        for who, key in [*lists, ("fields", "wagon")]
        for item in held(table, who).things(key)
        if item.name == name
    ]


def move_to(table, name, who, key):
    """The move, its target and its inputs."""
    ((_, item),) = whereabouts(table, name)
    return "move:item", item.id, {"to": f"{held(table, who).id}/{key}"}


def shown(page):
    """The title and text of each fence on a page of the manual, with its snippets filled in."""

    def snippet(found):
        file, part = (REPOSITORY / found[1]).read_text("utf-8"), re.escape(found[2])
        return re.search(rf"(?s)\[start:{part}\]\n(.*?) *# --8<-- \[end:{part}\]", file)[1]

    return [(title, re.sub('--8<-- "(.*):(.*)"\n', snippet, text)) for title, text in fences(page)]
