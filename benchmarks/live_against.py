"""A live table beside that of a commit. Run: python -m benchmarks.live_against COMMIT

Each builds its own FU with its own code. They share a browser and a relay on 127.0.0.1, and take
turns at each joining and each roll, which are timed as in `benchmarks.live`.
"""

import sys
from contextlib import ExitStack
from pathlib import Path
from shutil import copytree
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, expect, sync_playwright

from benchmarks import live
from benchmarks.commits import built_by, tree
from benchmarks.link import Host
from benchmarks.start import SLOW_LINK
from tests.support.broker import Broker
from tests.support.browser import launch
from tests.support.sites import CONFIG, REPOSITORY, write_site

JOINS, ROLLS = 5, 25


def built(source: Path, folder: Path) -> Path:
    for part in ("docs", "site_data"):
        copytree(source / part / "fu", folder / part / "fu")
    write_site(folder, {"mkdocs.yml": f"{CONFIG}      relays: [ws://127.0.0.1:{live.PORT}/mqtt]\n"})
    return built_by(source, folder)


def joining(browser: Browser, sites: list[Path]) -> None:
    with ExitStack() as stack:
        wire = stack.enter_context(live.behind_a_wire(SLOW_LINK["round_trip"] / 2))
        hosts = [stack.enter_context(Host(site)) for site in sites]
        links = [live.device(stack, browser).visit(it.url + live.PLAY).invite() for it in hosts]
        times = [
            [
                live.join_slowly(browser, wire, host, link, hero, SLOW_LINK)
                for host, link in zip(hosts, links, strict=True)
            ]
            for hero in [*live.HEROES, "Random character"][:JOINS]
        ]
    live.report("Invitation to sheet", *map(median, zip(*times, strict=True)))


def rolling(browser: Browser, sites: list[Path]) -> None:
    with ExitStack() as stack:
        stack.enter_context(Broker(live.PORT)).start()
        tables = [
            live.full_table(stack, browser, stack.enter_context(Host(it)).url) for it in sites
        ]
        times = [
            [live.tap_to_result(roller, others) for roller, *others in tables]
            for _ in range(live.WARM_UP + ROLLS)
        ]
    live.report("Tap to six screens", *map(median, zip(*times[live.WARM_UP :], strict=True)))


def main(commit: str, *names: str) -> None:
    expect.set_options(timeout=60_000)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        sites = [built(REPOSITORY, folder / "now"), built(tree(commit, folder), folder / "then")]
        browser = launch(playwright)
        print(f"{'Chromium ' + browser.version:40}{'ms':>8}{commit:>9}{'Ratio':>8}")
        for measure in (joining, rolling):
            if measure.__name__ in names or not names:
                measure(browser, sites)


if __name__ == "__main__":
    main(*sys.argv[1:])
