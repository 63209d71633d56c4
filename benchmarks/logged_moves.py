"""Times moves through `Session.act`, with whichever release of Playaid is on the path.

Each line of its input is some fights, as JSON: the moves that set each up, and those to time.
It answers with their processor time.
"""

import json
import sys
import time
from pathlib import Path

from playaid.data.loader import load_site
from playaid_engine.dice.source import GivenDice
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session


def main(root: str) -> None:
    game = load_site(Path(root)).games["dungeon"]
    empty = Session(game, assemble(game))
    for line in sys.stdin:
        opening, fights = json.loads(line)
        ready = empty
        for action, faces, stamp in opening:
            ready = ready.act(action, GivenDice(faces, typed=False), stamp)
        start = time.process_time()
        for fight in fights:
            session = ready
            for action, faces, stamp in fight:
                session = session.act(action, GivenDice(faces, typed=False), stamp)
        print(time.process_time() - start, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
