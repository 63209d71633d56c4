"""Macros about a game as a whole: its characters, adventures, play page and PDFs."""

from typing import Any

from playaid.blocks import Block
from playaid.pages import pdf_names
from playaid.pages.charts import chart_data, chart_rows, grid
from playaid.pages.covers import cover_data
from playaid.pages.entry_briefs import publish_briefs
from playaid.pages.entry_passages import publish_passages
from playaid.pages.first_views import first_views
from playaid.pages.lookup import entry, game_and_key, game_named
from playaid.pages.obstacles import obstacle_data, obstacle_named
from playaid.pages.print_links import pdf_links
from playaid.pages.rendering import macro
from playaid.pages.rollers import roller_setup
from playaid.pages.sheets import any_characters_moves, charted, sheet_groups
from playaid.pages.term_phrases import publish_terms
from playaid.pages.values import value_data
from playaid.site import Page, Site
from playaid_engine.errors import Refusal
from playaid_engine.game.model import Game
from playaid_engine.play.assembly import assemble
from playaid_engine.rich_text import marked_up
from playaid_engine.scripts.faults import explained, line_in_rules
from playaid_engine.words import _


@macro
def cover(page: Page, game: str = "") -> Block:
    return Block("cover", cover_data(page, game_named(page, game)))


@macro
def pregen(page: Page, id: str) -> Block:
    game, key = game_and_key(page, id)
    groups = sheet_groups(page.site, game, entry("character", game.characters, key))
    play_page = page.site.play_pages.get(game.id)
    told = [
        [value_data(line.typed, line.value) for line in lines if line.text and line.key != "name"]
        for lines in groups.values()
    ]
    link = None if play_page is None else page.link(play_page) + pdf_names.pregen_fragment(key)
    data = {
        "game": game.id,
        "name": str(game.characters[key].get("name", key)),
        "groups": list(filter(None, told)),
        "play": link,
        "pdfs": pdf_links(page, game, pdf_names.pregen(key)),
    }
    return Block("pregen", data, f"pregen-{key}")


@macro
def scene(page: Page, adventure: str, id: str) -> Block:
    return scene_block(page.site, *game_and_key(page, adventure), id)


def scene_block(site: Site, game: Game, adventure: str, id: str) -> Block:
    found = entry("adventure", game.adventures, adventure)
    part = entry("scene", found.scenes, id)
    obstacles = [obstacle_data(site, game, obstacle_named(found, it)) for it in part.obstacles]
    where = {"game": game.id, "adventure": adventure}
    told = where | {"text": marked_up(part.text), "question": part.question, "traits": part.traits}
    beneath = {"obstacles": obstacles, "note": marked_up(part.note)}
    return Block("scene", told | beneath, f"scene-{id}")


@macro
def obstacle(page: Page, adventure: str, id: str) -> Block:
    game, key = game_and_key(page, adventure)
    found = entry("obstacle", entry("adventure", game.adventures, key).obstacles, id)
    return Block("obstacle", obstacle_data(page.site, game, found), f"obstacle-{id}")


@macro
def play(page: Page, game: str = "") -> Block:
    found = game_named(page, game)
    if not found.sheet:
        raise Refusal(f"{found.name} needs a `sheet` in its game.yml to have a play page.")
    groups = sheet_groups(page.site, found, {}).values()
    plain = min(found.checks, key=lambda key: not found.checks[key].outcomes, default=None)
    reference = page.site.references.get(found.id)
    data = {
        "game": found.id,
        "name": found.name,
        "introduction": _(
            "With scripts on, this page builds characters, rolls for them and runs a table. "
            "On paper, a character has:"
        ),
        "groups": [[line.label for line in lines] for lines in groups],
        "charts": [{"name": it.name, "chart": chart_data(chart_rows(it))} for it in charted(found)],
        "moves": any_characters_moves(page.site, found),
        "pdfs": pdf_links(page, found, pdf_names.BLANK_SHEET),
        "first_views": first_views(page.site, found),
        "passages": publish_passages(page.site, found),
        "terms": publish_terms(page.site, found),
        "briefs": publish_briefs(page.site, found),
        "roller": roller_setup(page.site, found, plain, {}) if plain else None,
        "reference": None if reference is None else page.link(reference),
    }
    return Block("play", data)


@macro
def index(page: Page, game: str = "") -> Block:
    """`book_index.py` fills it in."""
    whose = game_named(page, game).id if game or page.game else ""
    return Block("index", {"game": whose, "letters": []})


@macro
def lab(page: Page) -> Block:
    games = [game for game in page.site.games.values() if game.id in page.site.with_pages]
    checks = [f"{game.id}/{key}" for game in games for key in game.checks]
    return Block("lab", {"checks": checks})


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
    return grid(table[0], table[1:])
