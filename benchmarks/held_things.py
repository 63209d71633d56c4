"""What a move costs as a game and a sheet grow. Run: python -m benchmarks.held_things

Each entry of a kind brings a move of its own, and one character holds some of them. A move is the
page's whole request: it is made, and the reply has the records to store and the next view. The
entries' moves are the character's in one game, and each thing's own in the other. Each figure is
the median processor time of moves that are interleaved between the sizes.
"""

import argparse
import json
import time
from dataclasses import asdict
from statistics import median

from tests.support.table import Table
from tests.support.written import written

SIZES = ((40, 5), (400, 50))
GAME = """\
name: Talents
sheet:
  name: {{}}
  wits: {{type: number, default: 1, min: 0, max: 3}}
  focus: {{type: track, max: 99}}
  talents: {{type: list, of: talent}}
checks:
  try:
    inputs: {{stat: {{type: number, min: 0, max: 9}}}}
    dice: {{pool: {{count: 2}}}}
    total: sum(pool) + stat
    outcomes: [{{name: Hit, when: total >= 7}}, {{name: Miss}}]
moves:
  dare: {{roll: {{check: try, stat: wits}}, outcomes: {{Miss: {{effects: [{{lose: focus}}]}}}}}}
kinds:
  talent:
    fields: {{rank: {{type: number, default: 1}}, uses: {{type: track, max: 3}}}}
    entries:
{entries}
characters:
  ada: {{name: Ada, talents: [{held}]}}
"""
ENTRY = """\
      t{n}:
        text: It is **talent** {n}.
        moves: {{use: {{on: {on}, when: focus > 0, roll: {{check: try, stat: wits + 1}}}}}}"""


def table_of(entries: int, held: int, on: str) -> Table:
    each = "\n".join(ENTRY.format(n=n, on=on) for n in range(entries))
    game = GAME.format(entries=each, held=", ".join(f"t{n}" for n in range(held)))
    return Table(asdict(written(game)), "ada")


def milliseconds(table: Table, seed: int) -> float:
    action = {"move": "dare", "target": table.id("Ada")}
    request = {"op": "act", "game": "g", "revision": table.revision, "focus": {}, "action": action}
    table.revision = request["seed"] = f"b{seed:09x}"
    text = json.dumps(request)
    start = time.process_time()
    reply = table.api.handle(text)
    spent = time.process_time() - start
    assert json.loads(reply)["ok"]["told"]
    return spent * 1000


def main(moves: int) -> None:
    for on, whose in (("character", "the character's"), ("talent", "each thing's")):
        tables = [table_of(*size, on) for size in SIZES]
        rounds = [[milliseconds(table, seed) for table in tables] for seed in range(moves)]
        small, large = (median(times) for times in zip(*rounds, strict=True))
        print(f"Moves that are {whose}: {small:.1f} ms and {large:.1f} ms, {large / small:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=60)
    main(**vars(parser.parse_args()))
