"""Macros that set a game's scripts in the book: as an example of play, or as its figures."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from urllib.parse import quote

from playaid.blocks import Block
from playaid.pages.lookup import RefusedElsewhere, entry, game_and_key
from playaid.pages.passages_of_play import passages
from playaid.pages.playtest_figures import Playtested, charted, compared, in_a_sentence
from playaid.pages.remembered_runs import production_of, tally_of
from playaid.pages.rendering import macro
from playaid.site import Page
from playaid_engine import limits
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.model import Game
from playaid_engine.scripts.faults import ScriptFault
from playaid_engine.scripts.figures import figures, share_of, title_of, way_of_choosing
from playaid_engine.scripts.stories import story
from playaid_engine.scripts.tallies import Tally

_USUAL_RUNS = 1000


@macro
def example_of_play(page: Page, script: str) -> Block:
    game, key = _found(page, script)
    with _faults_placed(page, game, key):
        told = story(production_of(page.site, game, key))
        if told.fault:
            raise told.fault
    if not (shown := passages(told)):
        raise Refusal(f"The script '{key}' has nothing to show. Give it moves, or a `say`.")
    title, link = title_of(key, game.scripts[key]), None
    if (play_page := page.site.play_pages.get(game.id)) is not None:
        published = {"name": title, "script": asdict(game.scripts[key])}
        page.site.publish(published, f"games/{game.id}/examples/{key}.json")
        link = f"{page.link(play_page)}#example={quote(key)}"
    data = {"title": title, "passages": shown, "play": link}
    return Block("example_of_play", data, f"example-{key}")


@macro
def playtest(page: Page, script: str, /, *others: str, times: int = _USUAL_RUNS) -> Block:
    tested = [_playtested(page, name, times) for name in (script, *others)]
    if others:
        return Block("playtests", compared(tested, times))
    return Block("playtest", charted(tested[0], times))


@macro
def figure(page: Page, script: str, result: str, value: str = "", times: int = _USUAL_RUNS) -> str:
    game, key = _found(page, script)
    tally = _tally(page, game, key, times)
    found = entry("result", {it["name"]: it for it in figures(tally)}, result)
    if value:
        if found["kind"] != "words":
            raise Refusal(f"The result '{result}' is not in words. Leave out \"{value}\".")
        seen = tally.results[result].words
        if tally.runs == times and value not in seen:  # A few runs may well have missed it.
            raise Refusal(f"In no run was '{result}' ever '{value}'. {suggest(value, seen)}")
        found = share_of(tally, result, value)
    return in_a_sentence(found, tally.runs, times)


def _found(page: Page, name: str) -> tuple[Game, str]:
    game, key = game_and_key(page, name)
    if entry("script", game.scripts, key).is_for_the_table:
        mend = f"Write another with a `cast` and `like: {key}`, and name that one."
        raise Refusal(f"The script '{key}' has no cast, so it needs a table in play. {mend}")
    return game, key


def _playtested(page: Page, name: str, times: int) -> Playtested:
    game, key = _found(page, name)
    tally = _tally(page, game, key, times)
    choosing = way_of_choosing(production_of(page.site, game, key))
    by_name = {it["name"]: it for it in figures(tally)}
    return Playtested(title_of(key, game.scripts[key]), choosing, tally.runs, by_name)


def _tally(page: Page, game: Game, key: str, times: int) -> Tally:
    if not game.scripts[key].results:
        mend = "Give it some, such as `results: {Survives: hero.health > 0}`."
        raise Refusal(f"The script '{key}' has no results, and so no figures. {mend}")
    if not 1 <= times <= limits.RUNS:
        raise Refusal(f"A playtest makes from 1 to {limits.RUNS:,} runs. Change `times`.")
    with _faults_placed(page, game, key, numbered=True):
        return tally_of(page.site, game, key, times)


@contextmanager
def _faults_placed(page: Page, game: Game, key: str, numbered: bool = False) -> Iterator[None]:
    try:
        yield
    except ScriptFault as fault:
        message = f"In run {fault.run}: " * numbered + fault.message
        lines = page.site.script_lines[game.id][key]
        raise RefusedElsewhere(lines.problem(fault.place, message)) from None
