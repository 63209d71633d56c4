"""A large book's clean build against Zensical's, and its pages' bytes against a small book's.

Run: python -m benchmarks.build [PAGES]. Zensical is on the PATH, or named by ZENSICAL.

Both get the same pages, Markdown extensions and theme features, among them `navigation.prune`.
They take turns on the same two cores, each in a new copy of the book with a name of its own, so
neither has a site or a cache of it. Times are wall times, and the ratio is the rounds' median.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import large_book
from playaid import theme

ROUNDS = 5
FEW_PAGES = 20
PEERS_SETTINGS = {
    "site_name": "Rulebook",
    "theme": {"name": "material", "variant": "classic", "font": False, "features": theme.FEATURES},
    "markdown_extensions": [{name: it} for name, it in theme.MARKDOWN_EXTENSIONS.items()],
}


def seconds_to_build(root: Path, pages: int, command: list[str], *, by_peer: bool) -> float:
    large_book.write_book(root, pages)
    config = root / "mkdocs.yml"
    settings = PEERS_SETTINGS if by_peer else json.loads(config.read_text())
    config.write_text(json.dumps(settings | {"site_name": f"Book {time.time_ns()}"}))
    # Both run from bytecode, as they do once installed.
    env = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(root.parent / "bytecode")}
    start = time.perf_counter()
    subprocess.run(command, cwd=root, env=os.environ | env, check=True, capture_output=True)
    seconds = time.perf_counter() - start
    assert all(b"<table" in built(root, number).read_bytes() for number in range(pages))
    return seconds


def built(root: Path, number: int) -> Path:
    return root / "site" / large_book.path(number).removesuffix(".md") / "index.html"


def tell_bytes(name: str, small: Path, large: Path) -> None:
    sizes = [[built(it, n).stat().st_size for it in (small, large)] for n in range(FEW_PAGES)]
    few, many = (median(each) / 1000 for each in zip(*sizes, strict=True))
    worst = max(many / few for few, many in sizes)
    print(f"{name}: {many:.1f} kB, against {few:.1f} kB. The worst ratio is {worst:.2f}")


def main(scratch: Path, pages: int) -> None:
    peer = shutil.which(os.environ.get("ZENSICAL", "zensical"))
    if not peer:
        raise SystemExit("Install Zensical, and put it on the PATH or name it in ZENSICAL.")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-2:])
    commands = {"Playaid": [sys.executable, "-m", "playaid", "build"], "Zensical": [peer, "build"]}

    def build(name: str, label: object, size: int) -> float:
        root = scratch / f"{name}-{label}"
        return seconds_to_build(root, size, commands[name], by_peer=name == "Zensical")

    for name in commands:  # This also fills the caches that no book's pages go into.
        build(name, "small", FEW_PAGES)
    print(f"{pages} pages, with Zensical", subprocess.getoutput(f'"{peer}" --version'))
    ratios = []
    for turn in range(ROUNDS):
        times = {name: build(name, turn, pages) for name in sorted(commands, reverse=turn % 2 > 0)}
        ratios.append(times["Playaid"] / times["Zensical"])
        print(*(f"{name} {times[name]:.2f} s" for name in commands), sep=", ", flush=True)
    print(f"Ratio {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")
    print(f"A page's bytes, against those of the same page in a book of {FEW_PAGES}:")
    for name in commands:
        tell_bytes(name, scratch / f"{name}-small", scratch / f"{name}-0")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 1_000)
