"""The commands that read a game, against plain dice. Run: python -m benchmarks.commands [ROUNDS]

Each runs as a new process in this repository's site, which has eight games. They take turns,
after a round that compiles the bytecode. A figure is the median processor time.
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory

from tests.support.sites import REPOSITORY

PLAIN = "roll 3d6"
COMMANDS = [PLAIN, "roll fu/action", "odds fu/action", "character fu", "character dungeon"]
COMMANDS += ["character playbook", "roll contest"]


def seconds(command: str, bytecode: str) -> float:
    settings = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    words = [sys.executable, "-m", "playaid", *command.split()]
    process = subprocess.Popen(words, cwd=REPOSITORY, env=settings, stdout=subprocess.DEVNULL)
    _pid, status, used = os.wait4(process.pid, 0)
    assert status == 0, command
    return used.ru_utime + used.ru_stime


def main(rounds: int) -> None:
    with TemporaryDirectory() as bytecode:
        _warming_up, *runs = (
            {command: seconds(command, bytecode) for command in COMMANDS} for _ in range(rounds + 1)
        )
    times = {command: median(run[command] for run in runs) for command in COMMANDS}
    for command, time in times.items():
        print(f"{command:20}{time * 1000:6.0f} ms{time / times[PLAIN]:6.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 15)
