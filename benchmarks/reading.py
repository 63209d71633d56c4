"""The first roll and the next page, against the release. Run: python -m benchmarks.reading [ROUNDS]

Each version builds its own site. Visits are those of start.py. They take turns, each in a fresh
profile, and each figure is a median.
"""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.link import Host, compress_beforehand
from benchmarks.released import REPOSITORY, environment, unpack_released
from benchmarks.start import SLOW_LINK, first_visit, turn_of_the_page
from tests.support.browser import launch

BUILD = """
import sys
from mkdocs.commands.build import build
from mkdocs.config import load_config
build(load_config(site_dir=sys.argv[1], plugins=[{"playaid": {"print": False}}]))
"""


def built(tree: Path, site: Path) -> Path:
    subprocess.run([sys.executable, "-c", BUILD, site], cwd=tree, env=environment(tree), check=True)
    compress_beforehand(site)
    return site


def first_roll(browser: Browser, site: Path) -> float:
    with Host(site, **SLOW_LINK) as host:
        return first_visit(browser, f"{host.url}fu/")


def next_page(browser: Browser, site: Path) -> float:
    with Host(site) as host:
        return turn_of_the_page(browser, host.url)


# Each with its number of rounds.
MEASURES = {
    "First roll at 1.6 Mbit/s, ms": (first_roll, 5),
    "Next page to a roll, ms": (next_page, 9),
}


def main(scratch: Path, rounds: int | None) -> None:
    ours = built(REPOSITORY, scratch / "now")
    theirs = built(unpack_released(scratch / "tree"), scratch / "released")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"{'Chromium ' + browser.version:30}{'This tree':>10}{'Released':>10}{'Ratio':>8}")
        for title, (measure, usual) in MEASURES.items():
            times: dict[Path, list[float]] = {ours: [], theirs: []}
            for number in range(rounds or usual):
                for site in (theirs, ours) if number % 2 else (ours, theirs):
                    times[site].append(measure(browser, site))
            now, released = map(median, times.values())
            print(f"{title:30}{now:10,.0f}{released:10,.0f}{now / released:8.2f}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else None)
