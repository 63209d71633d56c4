"""What a playtest costs beside the same moves at a table. Run: python -m benchmarks.playtest

The Undertide's four pre-gens fight four creatures. The playtest's time has all of it: casting,
choosing, moving and adding up. Its moves are then made again with the same faces through
`Session.act`, by this engine and by a released one with its own copy of the game. The three take
turns at batches of 100 fights, each on one core, and the figures are their processor time.
The released game has no turns, so it is spared the moves that start them and pass them on.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from playaid.data.loader import load_site
from playaid_engine.game.model import CastMember, Script, ScriptStep
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session
from playaid_engine.scripts.playtests import playtest
from playaid_engine.scripts.production import Production
from playaid_engine.scripts.stage import MadeMove

ROOT = Path(__file__).parents[1]
BATCH = 100
HEROES = CastMember(character=["hessa", "wick", "ambrose", "dorrit"])
STANDING = "where(heroes, it.fate == 'Standing')"
STRIKE = ScriptStep(by="heroes", move="strike", with_={"foe": "foes"})
ATTACK = ScriptStep(by="foes", move="attack", with_={"victim": STANDING})
ENDURE = ScriptStep(by="heroes", move="endure")
FIGHT = ScriptStep(repeat=[STRIKE, ATTACK, ENDURE], until=f"not foes or not {STANDING}")
A_TURN = [replace(STRIKE, by="turn"), replace(ATTACK, by="turn"), ENDURE]
IN_TURNS = [
    ScriptStep(move="start_turns"),
    replace(FIGHT, repeat=[*A_TURN, ScriptStep(move="next_turn")]),
]
OF_TURNS = ("start_turns", "next_turn")
Timer = Callable[[list[MadeMove], list[list[MadeMove]]], float]


def fight(foe: str, steps: list[ScriptStep]) -> Script:
    cast = {"heroes": HEROES, "foes": CastMember(entry=f"creature/{foe}", count="4")}
    return Script(cast=cast, steps=steps, results={"Won": "not foes", "Left": "sum(heroes.brawn)"})


@contextmanager
def logging_table(root: Path) -> Iterator[Timer]:
    paths = os.pathsep.join(str(root / it) for it in ("engine", "macros"))
    command = [sys.executable, str(Path(__file__).with_name("logged_moves.py")), str(root)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        command, env=os.environ | {"PYTHONPATH": paths}, text=True, **pipes
    ) as it:

        def seconds(opening: list[MadeMove], fights: list[list[MadeMove]]) -> float:
            assert it.stdin and it.stdout
            print(json.dumps([opening, fights]), file=it.stdin, flush=True)
            return float(it.stdout.readline())

        yield seconds


def moves_of(production: Production, number: int) -> tuple[list[MadeMove], list[MadeMove]]:
    run = production.run(1, number)
    cast = len(run.stage.record)
    list(run.moves())
    made = [it for it in run.stage.record if isinstance(it, MadeMove)]
    return made[:cast], made[cast:]


def compare(name: str, production: Production, fights: int, today: Timer, released: Timer) -> None:
    ours = logged = theirs = moves = 0.0
    for first in range(1, fights + 1, BATCH):
        numbers, start = range(first, first + BATCH), time.process_time()
        playtest(production, 1, numbers)
        ours += time.process_time() - start
        openings, made = zip(*(moves_of(production, it) for it in numbers), strict=True)
        blows = [[it for it in each if it.action["move"] not in OF_TURNS] for each in made]
        logged += today(openings[0], list(made))
        theirs += released(openings[0], blows)
        moves += sum(map(len, blows))
    print(f"{name}, {fights:,} fights of {moves / fights:.1f} blows and saves")
    for what, seconds in (("Playtest", ours), ("Session.act", logged), ("Released", theirs)):
        each = 1000 * seconds / moves
        print(f"  {what}: {seconds:.1f} s, {each:.2f} ms each, {seconds / theirs:.3f}")


def peak(production: Production, runs: int) -> int:
    tracemalloc.start()
    playtest(production, 1, range(1, runs + 1))
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def main(fights: int, release: str) -> None:
    game = load_site(ROOT, only="dungeon").games["dungeon"]
    session = Session(game, assemble(game))
    scripts = {f"Against the {it}s": fight(it, [FIGHT]) for it in ("wrecker", "crab")}
    scripts["Against the wreckers, in turns"] = fight("wrecker", IN_TURNS)
    archive = subprocess.run(["git", "archive", release], cwd=ROOT, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        with logging_table(ROOT) as today, logging_table(Path(folder)) as released:
            for name, script in scripts.items():
                compare(name, Production(script, session), fights, today, released)
    first = Production(fight("wrecker", [FIGHT]), session)
    few, many = (peak(first, it) for it in (fights // 10, fights))
    print(f"Peak memory: {few // 1000:,} kB, and {many // 1000:,} kB for ten times the fights")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=2000)
    parser.add_argument("--release", default="a2e5246", help="its commit")
    main(**vars(parser.parse_args()))
