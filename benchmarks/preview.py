"""From a save to its showing under `playaid serve`. Run: python -m benchmarks.preview [ROUNDS]

This tree and the released one each serve a copy of their own site. They take turns, so that a
change in the machine's speed meets both. A time runs from the write until the server's reply has
the new words, and each figure is a median.
"""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from benchmarks.released import REPOSITORY, environment, unpack_released

ROUNDS = 27
PAGES = ("fu/action", "basra/index", "manual/authoring")
"""Saved in turn: FU's chapter on rolling, with its rollers, an introduction and a plain page."""
PATIENCE = 600
POLL = 0.5
"""How often MkDocs looks for changes. Saves come at random moments within it."""


class Preview:
    def __init__(self, folder: Path, url: str) -> None:
        self.folder, self.url = folder, url

    def save(self, page: str, words: str) -> float:
        start = time.perf_counter()
        with (self.folder / f"docs/{page}.md").open("a", encoding="utf-8") as file:
            file.write(f"\n{words}\n")
        self.wait_for(f"{page}/".removesuffix("index/"), words)
        return time.perf_counter() - start

    def wait_for(self, path: str, words: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(OSError), urlopen(self.url + path, timeout=PATIENCE) as reply:
                if words in reply.read().decode():
                    return
            time.sleep(0.02)
        raise TimeoutError(f"{self.url}{path} never showed {words!r}")


@contextmanager
def serving(tree: Path, folder: Path) -> Iterator[Preview]:
    for part in ("docs", "site_data", "overrides"):
        if (tree / part).is_dir():
            shutil.copytree(tree / part, folder / part)
    shutil.copy(tree / "mkdocs.yml", folder)
    with socket.create_server(("127.0.0.1", 0)) as unused:
        address = f"127.0.0.1:{unused.getsockname()[1]}"
    command = [sys.executable, "-m", "playaid", "serve", "-a", address]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, env=environment(tree), stderr=quiet) as server:
        try:
            preview = Preview(folder, f"http://{address}/")
            preview.wait_for("", "</html>")
            yield preview
        finally:
            server.terminate()


def main(scratch: Path, rounds: int) -> None:
    chance = Random(0)
    with (
        serving(REPOSITORY, scratch / "now") as now,
        serving(unpack_released(scratch / "tree"), scratch / "released") as released,
    ):
        times: dict[Preview, list[float]] = {now: [], released: []}
        print(f"{'Page':18}{'This tree':>11}{'Released':>11}")
        for number in range(rounds):
            page = PAGES[number % len(PAGES)]
            for preview, taken in times.items():
                time.sleep(POLL + chance.uniform(0, POLL))
                taken.append(preview.save(page, f"Saved in round {number}."))
            print(f"{page:18}{times[now][-1]:9.2f} s{times[released][-1]:9.2f} s", flush=True)
    ours, theirs = median(times[now]), median(times[released])
    print(f"{'Median':18}{ours:9.2f} s{theirs:9.2f} s")
    print(f"Ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else ROUNDS)
