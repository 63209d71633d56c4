"""What a keystroke and a move cost in a journal of 2,000 pages, against one of 20.

Run: python -m benchmarks.journal

Both are written by play, so the long one also has a hundred times the log. The two take turns.

- Engine: a request from its JSON in to its JSON out, with the view and the records to store.
- Page: the same records in Chromium with the real engine, from a tap until it is stored and drawn.
"""

import json
import shutil
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from playaid.data.loader import load_site
from playaid_engine.api import Api
from tests.support.browser import launch
from tests.support.playing import stored
from tests.support.server import Server
from tests.support.sites import build_site, write_site

SHORT, LONG, TURNS = 20, 2_000, 300
ROAD = "    when: road < road.max and winter < winter.max\n"
DAY = '      - {add: journal, text: "{card}: {result}"}\n'
SHUFFLE = "      - {shuffle: cards}\n"
KEYSTROKE = """async () => {
    const page = document.querySelector("playaid-play");
    const box = page.querySelector("[data-type=journal] textarea");
    const [start, act] = [performance.now(), page.act];
    await new Promise((done) => {
        page.act = (...parts) => done(act.apply(page, parts));
        box.value += "a";
        box.dispatchEvent(new Event("input", { bubbles: true }));
    });
    page.act = act;
    return (performance.now() - start) / 1000;
}"""
MOVE = """async () => {
    const [page, start] = [document.querySelector("playaid-play"), performance.now()];
    await page.act({ move: "walk", target: page.view.sheet.id });
    const took = performance.now() - start;
    if (page.trouble) throw new Error(page.trouble.message);
    page.undo();
    while (page.waiting) await new Promise((done) => setTimeout(done));
    return took / 1000;
}"""


class Diary:
    """The journal starter, on a road and with a deck that have no end."""

    def __init__(self, game: dict[str, Any], pages: int) -> None:
        self.api, self.seeds, self.revision = Api(), count(1), ""
        self.stored: dict[str, Any] = {}
        self.api.handle(json.dumps({"op": "load", "game": game, "rules": ""}))
        self.ask("open", stored={})
        self.act("add_pregen", "", pregen="ines")
        for day in range(1, pages):
            self.walk()
            text = " ".join(f"Mile {mile} of day {day} went by in the rain." for mile in range(10))
            self.act("edit", self.page[0], key="writing", value=text, saw="", burst=str(day))
        self.ask("open", stored={key: text for key, text in self.stored.items() if text})
        self.seen = self.typed = self.page[2]

    def ask(self, op: str, **request: object) -> float:
        """The seconds that it took."""
        seed = f"{next(self.seeds):010x}"
        whole = {"op": op, "game": "journal", "revision": self.revision, "seed": seed, **request}
        text, start = json.dumps(whole), perf_counter()
        answer = self.api.handle(text)
        took, reply = perf_counter() - start, json.loads(answer)["ok"]
        self.stored |= reply["writes"]
        self.revision = seed if reply["writes"] else self.revision
        if sheet := reply.get("view", {}).get("sheet"):
            self.hero = sheet["id"]
            self.page = next(it for it in sheet["fields"] if it["key"] == "journal")["value"][-1]
        return took

    def act(self, move: str, target: str, **inputs: object) -> float:
        return self.ask("act", focus={}, action={"move": move, "target": target, "inputs": inputs})

    def walk(self) -> float:
        return self.act("walk", self.hero)

    def move(self) -> float:
        """It is taken back, so that the short journal stays short."""
        took = self.walk()
        self.ask("undo", focus={})
        return took

    def keystroke(self) -> float:
        self.typed += "a"
        typing = {"value": self.typed, "saw": self.seen, "burst": "now"}
        return self.act("edit", self.page[0], key="writing", **typing)


def on_a_page(browser: Browser, url: str, diary: Diary) -> Page:
    page = browser.new_context().new_page()
    page.goto(url)
    records = {f"journal/{key}": text for key, text in diary.stored.items() if text}
    stored(page, f"write({json.dumps(records)})")
    page.goto(f"{url}play/")
    page.wait_for_function("document.querySelector('playaid-play')?.view?.sheet", timeout=120_000)
    return page


def compare(name: str, short: Callable[[], float], long: Callable[[], float]) -> None:
    turns = [(short(), long()) for _ in range(TURNS)]
    few, many = (median(each) * 1e3 for each in zip(*turns, strict=True))
    print(f"{name:20}{few:9.2f} ms{many:9.2f} ms{many / few:8.2f}")


def main(root: Path) -> None:
    shutil.copytree("site_data/journal", root / "site_data/journal")
    rules = root / "site_data/journal/game.yml"
    endless = rules.read_text("utf-8").replace(ROAD, "").replace(DAY, f"{DAY}{SHUFFLE}")
    endless = endless.partition("\nterms:")[0]  # They lead to pages that this site lacks.
    write_site(root, {"site_data/journal/game.yml": endless, "docs/play.md": "{{ play() }}"})
    game = asdict(load_site(root).games["journal"])
    diaries = Diary(game, SHORT), Diary(game, LONG)
    print(f"{'Pages':20}{SHORT:>12,}{LONG:>12,}{'ratio':>8}")
    for job in (Diary.keystroke, Diary.move):
        compare(f"Engine, {job.__name__}", *(partial(job, diary) for diary in diaries))
    site = build_site(root)  # Only now, since a build changes how Python collects its garbage.
    with sync_playwright() as playwright, Server({"/": site}) as server:
        browser = launch(playwright)
        pages = [on_a_page(browser, server.url, diary) for diary in diaries]
        for name, script in (("keystroke", KEYSTROKE), ("move", MOVE)):
            compare(f"Page, {name}", *(partial(page.evaluate, script) for page in pages))
    size = len(json.dumps(diaries[1].stored)) / 1e6
    print(f"A backup of {LONG:,} pages has {size:.1f} MB.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
