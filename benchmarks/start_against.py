"""The first roll and next page beside a commit's. Run: python -m benchmarks.start_against COMMIT

Each builds its own whole site with its own code, without PDFs. They take turns at visits that are
timed as in `benchmarks.start`, and each figure is a median.
"""

import shutil
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.commits import built_by, tree
from benchmarks.link import Host
from benchmarks.start import SLOW_LINK, first_visit, turn_of_the_page
from tests.support.browser import launch
from tests.support.sites import REPOSITORY


def built(source: Path, folder: Path) -> Path:
    for part in ("docs", "site_data", "overrides"):
        shutil.copytree(source / part, folder / part)
    config = (source / "mkdocs.yml").read_text("utf-8")
    config = config.replace("plugins: [playaid]", "plugins: [{playaid: {print: false}}]")
    (folder / "mkdocs.yml").write_text(config, "utf-8")
    return built_by(source, folder)


def first_roll(browser: Browser, site: Path) -> float:
    with Host(site, **SLOW_LINK) as host:
        return first_visit(browser, f"{host.url}fu/")


def next_page(browser: Browser, site: Path, **reading: int) -> float:
    with Host(site) as host:
        return turn_of_the_page(browser, host.url, **reading)


MEASURES = {
    "First roll at 1.6 Mbit/s": (first_roll, 9),
    "Next page to a roll": (next_page, 15),
    "The same, not read first": (partial(next_page, reading_ms=0), 15),
}


def main(commit: str) -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        sites = [built(REPOSITORY, folder / "now"), built(tree(commit, folder), folder / "then")]
        browser = launch(playwright)
        print(f"{'Chromium ' + browser.version:30}{'ms':>8}{commit:>9}{'Ratio':>8}")
        for title, (measure, rounds) in MEASURES.items():
            pairs = [[measure(browser, site) for site in sites] for _ in range(rounds)]
            now, then = map(median, zip(*pairs, strict=True))
            print(f"{title:30}{now:8,.0f}{then:9,.0f}{now / then:8.2f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
