"""A playtest is the same on any number of cores."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from unittest.mock import patch

import pytest

from playaid import playtesting
from playaid.playtesting import run_playtest
from playaid_engine.dice.spelling import Spelling, spelt
from playaid_engine.scripts.faults import ScriptFault
from playaid_engine.scripts.playtests import playtest
from playaid_engine.words import speaking
from tests.support.scripted import DUEL, FIGHT, production, script
from tests.support.written import written


@pytest.fixture
def shared(monkeypatch):
    """All but the first two runs go to workers, one at a time. It gives the runs made here."""
    monkeypatch.setattr(playtesting, "cores", lambda: 2)
    monkeypatch.setattr(playtesting, "WORTH_SHARING", 0)
    monkeypatch.setattr(playtesting, "BATCH_SECONDS", 0)
    with patch.object(playtesting, "playtest", wraps=playtest) as here:
        yield here
    assert multiprocessing.active_children() == []


def test_workers_speak_and_spell_as_we_do_and_only_a_few_batches_wait(shared):
    text = FIGHT.replace("count: 2", "count: zwei").replace(
        "    until",
        "      - {by: ada, move: try_again, when: not nerve - 1, with: {Charm: yes}}\n    until",
    )
    words = {"messages": {"{name} cannot make '{move}'.": ["{name}: nein."]}, "plurals": [0] * 200}
    submit, waiting, done = ProcessPoolExecutor.submit, [], []

    def counted(pool, work, job, numbers):
        waiting.append(numbers[-1] - done[-1])
        return submit(pool, work, job, numbers)

    with spelt(Spelling(meanings=(("zwei", "1d2"),))), speaking(words):
        with patch.object(ProcessPoolExecutor, "submit", counted):
            tally = run_playtest(written(DUEL), "", script(text), 3, 40, done.append)
        assert tally == playtest(production(text), 3, range(1, 41))
    assert any("Ada: nein." in why for why in tally.skipped.values())
    assert (shared.call_count, done, max(waiting)) == (2, list(range(1, 41)), 4)


def test_a_fault_is_that_of_the_lowest_run_that_has_one(shared):
    ready = production(FIGHT)
    rounds = [playtest(ready, 1, [n]).results["Rounds"].total for n in range(1, 41)]
    most = max(rounds[:2])
    text = FIGHT.replace("results", f"  - expect: rounds <= {most}\nresults")
    with pytest.raises(ScriptFault, match="expects rounds <= ") as raised:
        run_playtest(written(DUEL), "", script(text), 1, 1_000_000)
    assert raised.value.run == next(n for n, it in enumerate(rounds, 1) if it > most)


def test_where_no_workers_can_start_the_runs_are_made_here(shared):
    with patch.object(playtesting, "ProcessPoolExecutor", side_effect=NotImplementedError):
        tally = run_playtest(written(DUEL), "", script(FIGHT), 1, 10)
    assert tally == playtest(production(FIGHT), 1, range(1, 11))


def test_a_small_job_starts_no_workers(monkeypatch):
    monkeypatch.setattr(playtesting, "BATCH_SECONDS", 0)
    with patch.object(playtesting, "ProcessPoolExecutor") as pool:
        assert run_playtest(written(DUEL), "", script(FIGHT), 1, 5).runs == 5
    pool.assert_not_called()
