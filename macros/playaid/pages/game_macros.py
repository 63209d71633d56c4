"""Macros about a game as a whole: its characters, adventures, play page and PDFs."""

from typing import Any

from playaid.pages.charts import chart_rows
from playaid.pages.lookup import entry, game_and_key, game_named
from playaid.pages.rendering import Block, macro, render
from playaid.pages.sheets import sheet_groups
from playaid.print import catalogue
from playaid.site import Page
from playaid_engine.checks import Attempt
from playaid_engine.errors import Refusal
from playaid_engine.model import Game
from playaid_engine.play.assembly import assemble
from playaid_engine.review_rules import explained, line_in_rules


def _pdf_links(page: Page, game: Game, document: str) -> dict[str, str]:
    papers = catalogue.PAPERS.items() if page.site.prints(game) else ()
    return {name: page.link(catalogue.path(game, document, paper)) for paper, name in papers}


@macro
def pregen(page: Page, id: str) -> Block:
    game, key = game_and_key(page, id)
    groups = sheet_groups(page.site, game, entry("character", game.characters, key))
    play_page = page.site.play_pages.get(game.id)
    html = render(
        "pregen",
        name=game.characters[key].get("name", key),
        groups={
            heading: told
            for heading, lines in groups.items()
            if (told := [line for line in lines if line.text and line.key != "name"])
        },
        play=None if play_page is None else page.link(play_page) + catalogue.pregen_fragment(key),
        pdfs=_pdf_links(page, game, catalogue.pregen(key)),
    )
    return Block(html, f"pregen-{key}")


@macro
def scene(page: Page, adventure: str, id: str) -> Block:
    game, key = game_and_key(page, adventure)
    found = entry("adventure", game.adventures, key)
    part = entry("scene", found.scenes, id)
    obstacles = [found.obstacles[name] for name in part.obstacles]
    return Block(render("scene", scene=part, obstacles=obstacles), f"scene-{id}")


@macro
def obstacle(page: Page, adventure: str, id: str) -> Block:
    game, key = game_and_key(page, adventure)
    found = entry("obstacle", entry("adventure", game.adventures, key).obstacles, id)
    return Block(render("obstacle", obstacle=found), f"obstacle-{id}")


@macro
def play(page: Page, game: str = "") -> Block:
    found = game_named(page, game)
    if not found.sheet:
        raise Refusal(f"{found.name} needs a `sheet` in its game.yml to have a play page.")
    pdfs = _pdf_links(page, found, catalogue.BLANK_SHEET)
    groups = sheet_groups(page.site, found, {})
    rows = chart_rows(Attempt(found, next(iter(found.checks)), {})) if found.checks else []
    return Block(render("play", game=found, groups=groups, rows=rows, pdfs=pdfs))


@macro
def downloads(page: Page, game: str = "") -> Block:
    found = game_named(page, game)
    documents = catalogue.documents(found).items() if page.site.prints(found) else ()
    links = {title: _pdf_links(page, found, document) for document, title in documents}
    return Block(render("downloads", links=links))


@macro
def lab(page: Page) -> Block:
    games = [game for game in page.site.games.values() if game.id in page.site.with_pages]
    checks = [f"{game.id}/{key}" for game in games for key in game.checks]
    return Block(render("lab", checks=checks))


@macro
def report(page: Page, name: str, /, **inputs: Any) -> Block:
    game, key = game_and_key(page, name)
    rules = assemble(game, page.site.rules.get(game.id, ""))
    work_out = entry("report", rules.reports, key)
    try:
        table = list(work_out(game, **inputs) or ())
    except Exception as error:
        place = f", at line {line} of rules.py" if (line := line_in_rules(error)) else ""
        raise Refusal(f"The report '{key}' failed{place}. {explained(error)}") from None
    if not table or not all(row and isinstance(row, list | tuple) for row in table):
        raise Refusal(
            f"The report '{key}' must return a list of rows, each a list, headings first."
        )
    return Block(render("grid", headings=table[0], rows=table[1:]))
