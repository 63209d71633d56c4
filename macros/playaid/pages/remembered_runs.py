"""The runs of a playtest in the book. They are made once, and kept in the user's cache."""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, replace
from functools import cache
from pathlib import Path

import playaid_engine
from playaid.memo import remembered
from playaid.playtesting import run_playtest
from playaid.runtime.cache import cache_folder, cached, digest, intact
from playaid.site import Site
from playaid_engine.dice.spelling import spelling_in_use
from playaid_engine.game.model import Game, Kind, Script, ScriptStep
from playaid_engine.play.assembly import assemble
from playaid_engine.play.session import Session
from playaid_engine.rich_text import LINK
from playaid_engine.scripts.playtests import playtest
from playaid_engine.scripts.production import USUAL_SEED, Production
from playaid_engine.scripts.tallies import Spread, Tally
from playaid_engine.words import translation_in_use

_FOLDER = "playtests"
_NO_RULES = {
    *("id", "name", "tagline", "emblem", "cover", "credit", "accent", "language"),
    *("book", "cards", "layout", "scripts"),
}
"""The keys of a game that have no part in any move."""
_TARGET = re.compile(rf"\]\((?:{LINK.pattern})\)")
"""Where a link leads depends on how the site is laid out and delivered."""
_LONG_SECONDS = 1


def production_of(site: Site, game: Game, key: str) -> Production:
    rules = assemble(game, site.rules.get(game.id, ""))
    return Production(game.scripts[key], Session(game, rules))


def tally_of(site: Site, game: Game, key: str, times: int) -> Tally:
    """It has only its results, and fewer runs than `times` if the build is not to wait for them."""
    source, script = site.rules.get(game.id, ""), game.scripts[key]
    name = f"{_FOLDER}/{_digest(game, source, script, times)}.json"
    if kept := intact(name):
        return _read(kept)
    most = 1 if site.problems else site.most_runs  # With problems, nothing will be published.
    if times > most:
        numbers = range(1, most + 1)
        return remembered(
            lambda: playtest(production_of(site, game, key), USUAL_SEED, numbers), name, most
        )

    def run() -> bytes:
        told = _once_it_is_long(f"Playtesting {game.id}/{key}: {times:,} runs, to be remembered.")
        return _written(run_playtest(game, source, script, USUAL_SEED, times, told))

    return _read(cached(name, run))


def last_remembered(site: Site) -> int:
    """It changes when another build has finished a playtest that this site might show."""
    if any(it.results for game in site.games.values() for it in game.scripts.values()):
        with suppress(OSError):
            return (cache_folder() / _FOLDER).stat().st_mtime_ns
    return 0


def _digest(game: Game, source: str, script: Script, times: int) -> str:
    game = replace(game, kinds={key: _without_pages(it) for key, it in game.kinds.items()})
    rules = [getattr(game, it.name) for it in fields(game) if it.name not in _NO_RULES]
    deeds = script.cast, _silent(script.steps), script.results
    words = translation_in_use()  # A formula can read them, as in an outcome's name.
    language = words and words.get("digest", words), spelling_in_use()
    data = _TARGET.sub("]", repr((rules, deeds)))
    return digest(data, source, repr((language, USUAL_SEED, times)), _machinery())


def _without_pages(kind: Kind) -> Kind:
    """An entry is the same wherever its page lies."""
    return replace(kind, entries={id: it | {"page": ""} for id, it in (kind.entries or {}).items()})


def _silent(steps: list[ScriptStep]) -> list[ScriptStep]:
    return [replace(it, say="", repeat=_silent(it.repeat)) for it in steps]


@cache
def _machinery() -> str:
    files = sorted(Path(playaid_engine.__file__).parent.rglob("*.py"))
    return digest(*(file.read_bytes() for file in (*files, Path(__file__))))


def _once_it_is_long(line: str) -> Callable[[int], None]:
    start, lines = time.monotonic(), [line]

    def tell(_runs: int) -> None:
        if lines and time.monotonic() - start > _LONG_SECONDS:
            print(lines.pop(), file=sys.stderr)

    return tell


def _written(tally: Tally) -> bytes:
    results = {name: vars(spread) for name, spread in tally.results.items()}
    return json.dumps([tally.runs, results]).encode()


def _read(content: bytes) -> Tally:
    runs, results = json.loads(content)
    for it in results.values():
        it["bars"] = Counter({int(low): count for low, count in it["bars"].items()})
        it["words"] = Counter(it["words"])
    return Tally(runs, {name: Spread(**it) for name, it in results.items()})
