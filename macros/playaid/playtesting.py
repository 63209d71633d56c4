"""Runs a playtest on every core. Its figures are the same on any number of them."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter

from playaid_engine.dice.spelling import Spelling, spelling_in_use, spelt
from playaid_engine.game.model import Game, Script
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session
from playaid_engine.scripts.faults import ScriptFault
from playaid_engine.scripts.playtests import playtest
from playaid_engine.scripts.production import Production
from playaid_engine.scripts.tallies import Tally
from playaid_engine.words import Translation, speaking, translation_in_use

WORTH_SHARING = 1.5
"""Seconds of work, below which workers would take longer to start than they save."""
BATCH_SECONDS = 0.1
"""A batch that has begun is finished, so this is how long a fault or Ctrl-C waits."""
_MOST_ON_WINDOWS = 61

Progress = Callable[[int], None]
_Submit = Callable[[range], Future[Tally | None]]


def run_playtest(
    game: Game,
    source: str,
    script: Script,
    seed: int,
    times: int,
    progress: Progress = lambda _runs: None,
) -> Tally:
    """`progress` is told how many runs are done. A ScriptFault is that of the lowest run."""
    job = _Job(game, source, script, seed, spelling_in_use(), translation_in_use())
    production, tally = job.staged(), Tally()

    def run_here(numbers: range, seconds: float = float("inf")) -> float:
        """It says how long each took."""
        start, before = perf_counter(), tally.runs
        for number in numbers:
            try:
                tally.add(playtest(production, seed, [number]))
            except ScriptFault as fault:
                raise ScriptFault(fault.place, fault.message, number) from None
            progress(tally.runs)
            if perf_counter() - start > seconds:
                break
        return (perf_counter() - start) / max(tally.runs - before, 1)

    def left() -> range:
        return range(tally.runs + 1, times + 1)

    run_here(left()[:1])  # The first also fills the engine's caches.
    each = run_here(left(), BATCH_SECONDS)
    if (workers := min(cores(), len(left()))) > 1 and each * len(left()) > WORTH_SHARING:
        size = max(min(round(BATCH_SECONDS / each), len(left()) // workers), 1)
        # Some systems allow no workers, and one may be killed. Their runs are then made here.
        with (
            suppress(BrokenExecutor, NotImplementedError, OSError),
            _workers(job, workers) as submit,
        ):
            for numbers, found in _in_order(submit, left(), size, ahead=2 * workers):
                if found is None or not tally.has_room_for(found):
                    run_here(numbers)
                else:
                    tally.add(found)
                    progress(tally.runs)
    run_here(left())
    return tally


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    count = os.cpu_count() or 1
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


@dataclass
class _Job:
    """All that a worker needs."""

    game: Game
    source: str
    script: Script
    seed: int
    spelling: Spelling
    translation: Translation | None

    def staged(self) -> Production:
        return Production(self.script, Session(self.game, assemble(self.game, self.source)))

    production = cached_property(staged)
    """A worker's own, which it keeps from batch to batch."""


@contextmanager
def _workers(job: _Job, count: int) -> Iterator[_Submit]:
    """They start afresh on every system, since forking a preview with its threads is unsafe.

    The job reaches them in a file: down a pipe, each would have to start before the next could.
    """
    with TemporaryDirectory(prefix="playaid-") as folder:
        (file := Path(folder, "job")).write_bytes(pickle.dumps(job))
        pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start_work)
        try:
            yield lambda numbers: pool.submit(_work, file, numbers)
        finally:
            pool.shutdown(cancel_futures=True)


def _in_order(
    submit: _Submit, numbers: range, size: int, ahead: int
) -> Iterator[tuple[range, Tally | None]]:
    """Each batch with its tally. Only a few are under way at once, so memory stays flat."""
    batches = (numbers[start : start + size] for start in range(0, len(numbers), size))
    under_way: deque[tuple[range, Future[Tally | None]]] = deque()
    while True:
        under_way += ((it, submit(it)) for it in islice(batches, ahead - len(under_way)))
        if not under_way:
            return
        batch, future = under_way.popleft()
        yield batch, future.result()


def _start_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback.
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _job_in(file: Path) -> _Job:
    job: _Job = pickle.loads(file.read_bytes())
    return job


def _work(file: Path, numbers: range) -> Tally | None:
    """None if a run has a fault."""
    job = _job_in(file)
    with (
        spelt(job.spelling),
        speaking(job.translation),
        redirect_stdout(sys.stderr),  # What a rules.py prints must not end up among the figures.
        suppress(ScriptFault),
    ):
        return playtest(job.production, job.seed, numbers)
    return None
