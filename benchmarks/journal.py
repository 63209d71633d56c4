"""What a keystroke and a move cost in a journal of 2,000 pages, against one of 20.

Run from the repository's root: python benchmarks/journal.py
Both are written by play, so the long one also has a hundred times the log. A request is timed from
its JSON in to its JSON out, with the view and the records to store. The two tables take turns.
"""

import json
from collections.abc import Callable
from dataclasses import asdict
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from playaid.data.loader import load_site
from playaid_engine.api import Api

SHORT, LONG, TURNS = 20, 2_000, 300


class Diary:
    """The journal starter, on a road and with a deck that have no end."""

    def __init__(self, pages: int) -> None:
        game = asdict(load_site(Path()).games["journal"])
        game["moves"]["walk"]["when"] = ""
        game["moves"]["walk"]["effects"].append({"shuffle": "cards"})
        self.api, self.seeds, self.revision = Api(), count(1), ""
        self.stored: dict[str, Any] = {}
        self.api.handle(json.dumps({"op": "load", "game": game, "rules": ""}))
        self.ask("open", stored={})
        self.act("add_pregen", "", pregen="ines")
        for day in range(1, pages):
            self.walk()
            text = " ".join(f"Mile {mile} of day {day} went by in the rain." for mile in range(10))
            self.act("edit", self.page[0], key="writing", value=text, saw="", spell=str(day))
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
        typing = {"value": self.typed, "saw": self.seen, "spell": "now"}
        return self.act("edit", self.page[0], key="writing", **typing)


def compare(job: Callable[[Diary], float], short: Diary, long: Diary) -> None:
    turns = [(job(short), job(long)) for _ in range(TURNS)]
    few, many = (median(each) * 1e3 for each in zip(*turns, strict=True))
    print(f"{job.__name__:12}{few:9.2f} ms{many:9.2f} ms{many / few:8.2f}")


if __name__ == "__main__":
    diaries = Diary(SHORT), Diary(LONG)
    print(f"{'Pages':12}{SHORT:>12,}{LONG:>12,}{'ratio':>8}")
    for each in (Diary.keystroke, Diary.move):
        compare(each, *diaries)
