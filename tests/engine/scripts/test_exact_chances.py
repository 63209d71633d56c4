"""Playtests agree with exact chances, which are worked out here with none of the engine."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import sqrt

import pytest

from playaid_engine.scripts.figures import figures
from playaid_engine.scripts.playtests import playtest
from playaid_engine.scripts.tallies import Tally
from tests.support.scripted import CAVE, FIGHT, ours, production

SEEDS, RUNS = range(20), 40


def mixed(*branches):
    """The chance of each end, from each branch's chance and its own ends."""
    ends = Counter()
    for chance, theirs in branches:
        ends.update({end: chance * it for end, it in theirs.items()})
    return ends


@cache
def duel(health=4, rats=(2, 2)):
    """Ends are (wins, health). A round in which nothing happens is only fought again."""
    if not rats or not health:
        return {(not rats, health): Fraction(1)}
    after = Counter()
    for target in range(len(rats)):
        for damage in (0, 0, 0, 1, 1, 2):
            hurt = (it - damage * (n == target) for n, it in enumerate(rats))
            left = tuple(it for it in hurt if it > 0)
            for bites in range(throws := 2 ** len(left)):
                chance = Fraction(1, len(rats) * 6 * throws)
                after[max(health - bites.bit_count(), 0), left] += chance
    moving = 1 - after.pop((health, rats))
    return mixed(*((chance / moving, duel(*state)) for state, chance in after.items()))


def cave(deck=(1, 1, 1, 1, 3, 0, 0, 0), gems=0):
    """Ends are (caught, gems), for one who stops at 4. A trap is 0."""
    if gems >= 4 or deck.count(0) == 1:
        return {(False, gems) if gems >= 4 else (True, 0): Fraction(1)}
    draws = ((deck[:n] + deck[n + 1 :], gems + card) for n, card in enumerate(deck))
    return mixed(*((Fraction(1, len(deck)), cave(*it)) for it in draws))


def pearls(dives=5, depth=0, haul=0):
    """Ends are (paid, haul), for one who surfaces from depth 3, with 1 + 2 + 3 pearls."""
    if not dives:
        return {(haul > 0, haul): Fraction(1)}
    fails = Fraction(depth + 1, 6) ** 2
    deeper = pearls(dives - 1, 0, haul + 6) if depth == 2 else pearls(dives - 1, depth + 1, haul)
    return mixed((1 - fails, deeper), (fails, pearls(dives - 1, 0, haul)))


DELVING = """
cast: {me: {character: {name: Me}}}
steps:
  - {repeat: [{by: me, move: delve}], until: me.gems >= 4 or me.traps == 2}
results: {Caught: me.traps == 2, Gems: me.gems}
"""
DIVING = """
cast: {me: {character: marisol}}
steps:
  - repeat:
      - {by: me, move: roll_dive}
      - {by: me, move: surface, when: state.me.depth == 3}
    times: 5
results: {Paid: state.haul > 0, Haul: state.haul}
"""
GAMES = {
    "a duel": (lambda: production(FIGHT), duel),
    "a game of cards": (lambda: production(DELVING, CAVE), cave),
    "a game in Python": (lambda: production(DIVING, *ours("pearls")), pearls),
}


@pytest.mark.parametrize(("staged", "exact"), GAMES.values(), ids=GAMES)
def test_figures_lie_within_their_margins_of_the_exact_chances(staged, exact):
    ready, ends, whole = staged(), exact(), Tally()
    assert sum(ends.values()) == 1
    tallies = [playtest(ready, seed, range(1, RUNS + 1)) for seed in SEEDS]
    for tally in tallies:
        whole.add(tally)
    for part in (0, 1):
        mean = sum(end[part] * chance for end, chance in ends.items())
        spread = sqrt(sum((end[part] - mean) ** 2 * chance for end, chance in ends.items()))
        each = [figures(tally)[part] for tally in tallies]
        # A margin promises 19 in 20. Fewer than 15 would then be a chance of 1 in 3,000.
        assert sum(abs(it["mean"] - mean) <= it["margin"] for it in each) >= 15
        together = figures(whole)[part]
        assert abs(together["mean"] - mean) <= 2 * together["margin"]
        assert together["margin"] == pytest.approx(1.96 * spread / sqrt(whole.runs), rel=0.2)
