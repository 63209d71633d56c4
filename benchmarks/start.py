"""Start-up against a stock Pyodide page with the same engine. Run: python -m benchmarks.start

Each figure is the median of some interleaved visits, each in a fresh profile, timed in the page.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.link import Host, compress_beforehand
from benchmarks.sites import both_sites

SLOW_LINK = {"bits_a_second": 1.6e6, "round_trip": 0.15}
READING_MS = 3000
PREGEN = "#pregen=tennessee-smith"

# A visitor who taps Roll the moment that it is there.
VISITOR = """
const until = (find) => new Promise((resolve) => {
  const look = () => find() && (resolve(find()), watcher.disconnect());
  const watcher = new MutationObserver(look);
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  watcher.observe(document, changes);
  look();
});
const button = () => document.querySelector("main .pa-roll");
const roll = async () => {
  (await until(button)).click();
  await until(() => document.querySelector("main [role=status]")?.textContent.trim());
  return performance.now();
};
window.rollWithEngine = async () => {
  const asInRelease1 = () => import("playaid/engine.js");
  const { engine } = await import("playaid/worker/engine.js").catch(asInRelease1);
  await engine.call({ op: "preview", game: "fu", check: "action", inputs: {} });
  const last = document.querySelector("main [role=status] > *");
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
const driven = () => button() && !document.querySelector(".pa-tab[aria-busy=true]");
window.ready = location.hash ? until(driven).then(() => performance.now()) : roll();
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


def turn_of_the_page(browser: Browser, url: str, reading_ms: int = READING_MS) -> float:
    with tab(browser) as page:
        visit(page, f"{url}fu/")
        page.evaluate("rollWithEngine()")
        page.wait_for_timeout(reading_ms)
        return page.evaluate("href => turnPageAndRoll(href)", f"{url}fu/action/")


def next_page(browser: Browser, site: Path, reading_ms: int = READING_MS) -> Pair:
    """The engine has rolled on both sides, and the stock page finds its runtime in the cache."""
    with Host(site) as host:
        ours = turn_of_the_page(browser, host.url, reading_ms)
        with tab(browser) as page:
            visit(page, f"{host.url}stock/")
            page.wait_for_timeout(reading_ms)
            return ours, visit(page, f"{host.url}stock/next.html")


# Each with its number of rounds.
MEASURES = {
    "Runtime and engine, kB": (runtime_size, 1),
    "Next page to a roll, ms": (next_page, 15),
    "The same, not read first, ms": (partial(next_page, reading_ms=0), 15),
    "First roll at 1.6 Mbit/s, ms": (first_roll, 2),
}


def main() -> None:
    with both_sites() as (site, browser):
        compress_beforehand(site)
        print(f"{'Chromium ' + browser.version:30}{'Playaid':>9}{'Stock':>9}{'Ratio':>8}")
        for title, (measure, rounds) in MEASURES.items():
            pairs = [measure(browser, site) for _ in range(rounds)]
            ours, stock = map(median, zip(*pairs, strict=True))
            print(f"{title:30}{ours:9,.0f}{stock:9,.0f}{ours / stock:8.3f}", flush=True)


if __name__ == "__main__":
    main()
