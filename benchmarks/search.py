"""From opening search to its first result, against Pagefind. Run: python -m benchmarks.search

Pagefind is on the PATH, or named by PAGEFIND. It indexes the pages that Playaid has built, and is
asked through its script alone, with no window to draw. Each visit is in a fresh profile, on a page
that has finished loading, with the slow link of `benchmarks.start` and a quarter of the processor.
The whole query is there from the start. Each time is the median of a few visits by turns.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.large_book import path, title, vocabulary, write_book
from benchmarks.link import Host, compress_beforehand
from benchmarks.start import SLOW_LINK
from tests.support.browser import launch

PAGES, VISITS, SLOWED = 1_000, 3, 4
WORDS = vocabulary()
QUERIES = {
    "A page's name": title(500),
    "A common word": WORDS[5],
    "A rare word": WORDS[3_000],
    "The start of a word": next(word for word in WORDS[100:] if len(word) > 6)[:5],
    "A question": f"when is the {WORDS[12]} in a {WORDS[40]} with {WORDS[90]}",
}
OURS = """async (query) => {
    const start = performance.now();
    document.querySelector("header button[aria-label=Search]").click();
    while (!document.querySelector(".pa-search input")) await new Promise((it) => setTimeout(it));
    const box = document.querySelector(".pa-search input");
    box.value = query;
    box.dispatchEvent(new Event("input"));
    await new Promise((resolve) => {
        const look = () => document.querySelector(".pa-result") && resolve();
        new MutationObserver(look).observe(document, { subtree: true, childList: true });
    });
    return performance.now() - start;
}"""
THEIRS = """async (query) => {
    const start = performance.now();
    const pagefind = await import("/pagefind/pagefind.js");
    const { results } = await pagefind.search(query);
    await results[0].data();
    return performance.now() - start;
}"""


def first_result(browser: Browser, host: Host, search: str, query: str) -> tuple[float, float]:
    """Milliseconds, and the kilobytes that had been asked for by then."""
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        host.speed = host.round_trip = 0
        page.goto(f"{host.url}{path(7).removesuffix('.md')}/", wait_until="networkidle")
        page.wait_for_timeout(1000)
        host.speed, host.round_trip = SLOW_LINK["bits_a_second"], SLOW_LINK["round_trip"]
        host.sent.clear()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        return page.evaluate(search, query), sum(host.sent.values()) / 1000


def main(root: Path) -> None:
    if not (peer := shutil.which(os.environ.get("PAGEFIND", "pagefind"))):
        raise SystemExit("Install Pagefind, and put it on the PATH or name it in PAGEFIND.")
    write_book(root, PAGES)
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=root, check=True)
    options = ["--site", "site", "--root-selector", "article", "--silent"]
    subprocess.run([peer, *options], cwd=root, check=True)
    compress_beforehand(root / "site")
    print(f"{'':22}{'Playaid':>18}{'Pagefind':>18}{'Ratio':>8}")
    with Host(root / "site") as host, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, query in QUERIES.items():
            visits = [
                [first_result(browser, host, search, query) for search in (OURS, THEIRS)]
                for _ in range(VISITS)
            ]
            ours, theirs = (
                [*map(median, zip(*it, strict=True))] for it in zip(*visits, strict=True)
            )
            cells = (f"{time:8.0f} ms {size:3.0f} kB" for time, size in (ours, theirs))
            print(f"{name:22}", *cells, f"{ours[0] / theirs[0]:8.2f}", sep="", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
