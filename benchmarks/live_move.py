"""What a live move costs the GM's engine. Run: python -m benchmarks.live_move

A move is a player's roll with all that follows it: the news, four seats' views and their status.
A game's four tables take turns at batches of moves. Figures are the median processor time, outside
the browser. The turn and the views are also given apart, with the size of their replies.
"""

import json
import time
from collections import Counter
from dataclasses import asdict
from itertools import count, product
from statistics import median
from typing import Any

from playaid.data.loader import load_site
from playaid_engine.api import Api
from tests.support.sites import REPOSITORY

MOVES, BATCHES = 10, 21
PLAYERS = ["a", "b"]
SEATS = [*PLAYERS, "c", "d"]
HIDDEN_CARD = ("add_obstacle", {"name": "Sniper", "traits": ["Patient"], "hidden": True})
GAMES = {
    "fu": ("beat_the_odds", HIDDEN_CARD),
    "you": ("check", ("add_extra", {"name": "Guard"})),
    "dungeon": ("save", ("place:creature", {"entry": "jelly", "count": "1", "hidden": True})),
}
MEASURES = ("move ms", "live_turn ms", "live_view ms", "live_turn kB", "live_view kB")
SECRETS, LOGS = (0, 5), (100, 10_000)


class Table:
    def __init__(self, id: str, secrets: int, entries: int) -> None:
        game = load_site(REPOSITORY / "tests/samples/format-2/sites" / id).games[id]
        self._api, self._id, self._seeds, self._revision = Api(), id, count(), "0"
        self._heard, (self._roll, (hide, inputs)) = None, GAMES[id]
        self.spent: Counter[str] = Counter()
        self._api.handle(json.dumps({"op": "load", "game": asdict(game), "rules": ""}))
        self._ask("open", stored={}, seed="0")
        self._heroes = [
            self._turn(seat, "add_pregen", "", pregen=pregen)["joined"]
            for seat, pregen in zip(PLAYERS, game.characters, strict=False)
        ]
        for _ in range(secrets):
            action = {"move": hide, "target": "", "inputs": inputs}
            self._change("act", action=action, focus={})
        for at in range(entries):
            self._turn(PLAYERS[at % 2], "roll_any", "", dice="2d6")

    def move(self, at: int) -> None:
        self._turn(PLAYERS[at % 2], self._roll, self._heroes[at % 2])
        for seat in SEATS:
            self._ask("live_view", seat=seat, focus={})
        self._ask("live_status")

    def _turn(self, seat: str, move: str, target: str, **inputs: Any) -> Any:
        action = {"move": move, "target": target, "inputs": inputs}
        sent = {"id": str(next(self._seeds)), "op": "act", "action": action}
        reply = self._change("live_turn", seat=seat, moves=[sent], seats=SEATS, heard=self._heard)
        if refusal := reply["answers"][sent["id"]]:
            raise RuntimeError(refusal)
        self._heard = reply["heard"]
        return reply

    def _change(self, op: str, **request: Any) -> Any:
        seed = f"{next(self._seeds):010x}"
        reply, self._revision = self._ask(op, seed=seed, **request), seed
        return reply

    def _ask(self, op: str, **request: Any) -> Any:
        request |= {"op": op, "game": self._id, "revision": self._revision}
        text, start = json.dumps(request), time.process_time()
        reply = self._api.handle(text)
        taken = (time.process_time() - start) * 1000
        self.spent.update({"move ms": taken, f"{op} ms": taken, f"{op} kB": len(reply) / 1000})
        return json.loads(reply)["ok"]


def batch(table: Table) -> dict[str, float]:
    table.spent.clear()
    for at in range(MOVES):
        table.move(at)
    return {measure: table.spent[measure] / MOVES for measure in MEASURES}


if __name__ == "__main__":
    for game in GAMES:
        tables = {case: Table(game, *case) for case in product(SECRETS, LOGS)}
        _warming_up, *rounds = (
            {case: batch(table) for case, table in tables.items()} for _ in range(BATCHES + 1)
        )
        for secrets, measure in product(SECRETS, MEASURES):
            short, long = (median(it[secrets, log][measure] for it in rounds) for log in LOGS)
            label = f"{game:8} {secrets} secrets {measure:13}"
            print(f"{label} {short:6.1f} {long:6.1f} ({long / short:.2f})", flush=True)
