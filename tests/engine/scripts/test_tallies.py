import pickle
import random
from collections import Counter

import pytest

from playaid_engine import limits
from playaid_engine.scripts.faults import ScriptFault
from playaid_engine.scripts.playtests import playtest
from playaid_engine.scripts.tallies import MOST_BARS, Spread, Tally
from tests.support.scripted import FIGHT, production


def tally_of(*values):
    whole = Tally()
    for value in values:
        whole.add(Tally(1, {"x": Spread.of(value)}))
    return whole


def test_a_playtest_is_the_same_in_any_batches_and_any_order():
    ready, numbers, whole = production(FIGHT), list(range(1, 31)), Tally()
    random.Random(1).shuffle(numbers)
    for batch in (numbers[:1], numbers[1:12], numbers[12:]):
        whole.add(playtest(ready, 5, batch))
    assert whole == playtest(production(FIGHT), 5, range(1, 31))
    assert whole != playtest(ready, 6, range(1, 31))


@pytest.mark.parametrize("seed", range(20))
def test_bars_count_every_number_however_the_runs_were_shared(seed):
    chance = random.Random(seed)
    values = [chance.randint(-(4**seed), 3**seed) for _ in range(60)]
    whole, cut = Tally(), chance.randint(1, 59)
    whole.add(tally_of(*values[cut:]))
    whole.add(tally_of(*values[:cut]))
    assert whole == tally_of(*values)
    spread = whole.results["x"]
    assert spread.bars == Counter(it // spread.width * spread.width for it in values)
    assert len(spread.bars) <= MOST_BARS


def test_its_size_does_not_grow_with_the_runs():
    few, many = (len(pickle.dumps(tally_of(*range(runs)))) for runs in (64, 4096))
    assert many < 1.2 * few


def test_a_result_with_too_many_words_is_refused_and_leaves_the_tally_as_it_was():
    words = [f"w{number}" for number in range(limits.RESULT_WORDS)]
    full = tally_of(*words)
    with pytest.raises(ScriptFault, match=f"may have {limits.RESULT_WORDS} values") as raised:
        full.add(tally_of("one more"))
    assert (raised.value.place, full) == (("results", "x"), tally_of(*words))
