"""Whatever the secrets are, players receive the same bytes."""

import pytest

from playaid.commands.new import BASES
from tests.support import sieve
from tests.support.twins import Twins

STEPS = 30
AIMED = ["strike", "study", "suffer", "lure", "slay", "relay", "aim", "track", "strike@table"]
FOLLOWING = {"strike": "press", "track": "boast", "aim": "census", "lure": "maul"}
CHAINS = [
    ("strike", "nudge", "reroll"),
    ("corner", "choose:corner:Cornered"),
    ("start_turns", "next_turn", "next_turn"),
    *([it] for it in ("blast", "blast", "brawl", "rob", "bribe", "forge")),
]


@pytest.mark.parametrize("id", BASES)
def test_in_each_game(id):
    twins = Twins(id, seed=0)
    for _ in range(STEPS):
        twins.step()
    twins.finish()


@pytest.mark.parametrize("seed", range(3))
def test_in_a_game_that_passes_secrets_through_every_input_and_effect(seed):
    twins = Twins(sieve.data(), seed, sieve.PYTHON)
    for move in AIMED:
        for each in filter(None, (move, FOLLOWING.get(move))):
            twins.aim(each, hide="place:beast")
        for _ in range(STEPS // len(AIMED)):
            twins.step()
    twins.finish()
    assert set(twins.aimed) >= set(AIMED)


@pytest.mark.parametrize("seed", range(2))
def test_through_amendments_choices_groups_moved_things_and_turns(seed):
    twins = Twins(sieve.data(), seed, sieve.PYTHON)
    for first, *following in CHAINS:
        for move in (first, *following):
            twins.aim(move, hide="place:beast")
        twins.step()
    twins.finish()
    assert set(twins.aimed) >= {"strike", "corner", "brawl", "rob", "bribe", "forge"}
