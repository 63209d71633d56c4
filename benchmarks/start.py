"""Start-up against a stock Pyodide page with the same engine. Run: python -m benchmarks.start

Each figure is the median of some interleaved visits, each in a fresh profile, timed in the page.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.link import Host, body
from benchmarks.sites import both_sites

SLOW_LINK = {"bits_a_second": 1.6e6, "round_trip": 0.15}
PREGEN = "#pregen=tennessee-smith"

# A visitor who taps Roll the moment that it is there.
VISITOR = """
const until = (find) => new Promise((resolve) => {
  const look = () => find() && (resolve(find()), watcher.disconnect());
  const watcher = new MutationObserver(look);
  watcher.observe(document, { subtree: true, childList: true, characterData: true });
  look();
});
const button = () => document.querySelector(".pa-roll");
const roll = async () => {
  (await until(button)).click();
  await until(() => document.querySelector("[role=status]").textContent.trim());
  return performance.now();
};
window.rollWithEngine = async () => {
  const { engine } = await import("playaid/engine.js");
  await engine.call({ op: "preview", game: "fu", check: "action", inputs: {} });
  const last = document.querySelector("[role=status] > *");
  button().click();
  await until(() => !last.isConnected);
};
window.turnPageAndRoll = async (href) => {
  const [start, last] = [performance.now(), button()];
  [...document.links].find((link) => link.href === href).click();
  await until(() => !last.isConnected);
  (await until(button)).scrollIntoView({ block: "center" });
  return (await roll()) - start;
};
window.ready = location.hash ? until(button).then(() => performance.now()) : roll();
"""

Pair = tuple[float, float]
"""Playaid's figure, and the stock page's."""


@contextmanager
def tab(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 412, "height": 823}) as context:
        context.add_init_script(VISITOR)
        page = context.new_page()
        page.wait_for_timeout(1000)  # Chromium is busy for a while with a new profile's own pages.
        yield page


def visit(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return page.evaluate("ready")


def first_visit(browser: Browser, url: str) -> float:
    with tab(browser) as page:
        return visit(page, url)


def first_roll(browser: Browser, site: Path) -> Pair:
    with Host(site, **SLOW_LINK) as ours, Host(site, **SLOW_LINK) as stock:
        return first_visit(browser, f"{ours.url}fu/"), first_visit(browser, f"{stock.url}stock/")


def live_sheet(browser: Browser, site: Path) -> Pair:
    with Host(site) as host:
        ours, stock = (
            first_visit(browser, host.url + it + PREGEN) for it in ("fu/play/", "stock/")
        )
    return ours, stock


def runtime_size(browser: Browser, site: Path) -> Pair:
    """What the host sends of Pyodide, its library and the engine, on the way to a sheet."""
    with Host(site) as host:
        for path in ("fu/play/", "stock/"):
            first_visit(browser, host.url + path + PREGEN)
    ours = [size for path, size in host.sent.items() if "/runtime/" in path]
    stock = [
        size for path, size in host.sent.items() if path.startswith(("/stock/py", "/stock/en"))
    ]
    return sum(ours) / 1000, sum(stock) / 1000


def next_page(browser: Browser, site: Path, reading_ms: int = 3000) -> Pair:
    """The engine has rolled on both sides, and the stock page finds its runtime in the cache."""
    with Host(site) as host:
        with tab(browser) as page:
            visit(page, f"{host.url}fu/")
            page.evaluate("rollWithEngine()")
            page.wait_for_timeout(reading_ms)
            ours = page.evaluate("href => turnPageAndRoll(href)", f"{host.url}fu/action/")
        with tab(browser) as page:
            visit(page, f"{host.url}stock/")
            page.wait_for_timeout(reading_ms)
            return ours, visit(page, f"{host.url}stock/next.html")


# Each with its target and its number of rounds.
MEASURES = {
    "Runtime and engine, kB": (runtime_size, 0.85, 1),
    "Live sheet, ms": (live_sheet, 0.50, 15),
    "Next page to a roll, ms": (next_page, 0.05, 15),
    "The same, not read first, ms": (partial(next_page, reading_ms=0), 0.05, 15),
    "First roll at 1.6 Mbit/s, ms": (first_roll, 0.10, 2),
}


def main() -> int:
    met = []
    with both_sites() as (site, browser):
        for path in filter(Path.is_file, site.rglob("*")):
            body(path)  # Compressed beforehand, so that no visit waits for it.
        print(
            f"{'Chromium ' + browser.version:30}{'Playaid':>9}{'Stock':>9}{'Ratio':>8}{'Target':>8}"
        )
        for title, (measure, target, rounds) in MEASURES.items():
            pairs = [measure(browser, site) for _ in range(rounds)]
            ours, stock = map(median, zip(*pairs, strict=True))
            met.append(ours / stock <= target)
            figures = f"{ours:9,.0f}{stock:9,.0f}{ours / stock:8.3f}{target:8.2f}"
            print(f"{title:30}{figures}", flush=True)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
