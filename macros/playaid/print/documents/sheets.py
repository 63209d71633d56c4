"""Character sheets, from a game's data."""

from collections.abc import Iterator
from math import ceil

from playaid.blocks import Data
from playaid.pages import pdf_names
from playaid.pages.charts import chart_data, chart_rows
from playaid.pages.sheets import Line, character_of, charted, moves_of, sheet_lines
from playaid.pages.stat_blocks import StatBlocks
from playaid.print.chapters.macro_blocks import chart_table
from playaid.print.documents import field_shapes
from playaid.print.documents.qr_codes import qr_code
from playaid.site import Site
from playaid_engine.checks.attempt import Attempt
from playaid_engine.game.layout import Part, arrange
from playaid_engine.game.model import Game
from playaid_engine.play.state.characters import Character
from playaid_engine.words import _

_FEWEST_HALVED = 4


def charts(game: Game) -> list[Data]:
    return [*map(_chart, charted(game))]


def _chart(attempt: Attempt) -> Data:
    rows = chart_rows(attempt)
    middle = ceil(len(rows) / 2)
    halves = [rows[:middle], rows[middle:]] if len(rows) >= _FEWEST_HALVED else [rows]
    whole, *parts = (chart_table(chart_data(part)) for part in (rows, *halves))
    return {"name": attempt.name, "table": whole, "halves": parts}


def pregen_sheet(site: Site, game: Game, id: str, site_url: str, charts: list[Data]) -> Data:
    play_page = site.play_pages.get(game.id)
    is_playable = site_url and play_page is not None
    link = f"{site_url}{play_page}{pdf_names.pregen_fragment(id)}" if is_playable else ""
    made = sheet(character_of(site, game, game.characters[id]), charts, link)
    return made | {"name": made["name"] or id}


def blank_sheet(site: Site, game: Game, charts: list[Data]) -> Data:
    nobody = character_of(site, game, {})
    brought = [it for line in sheet_lines(nobody).values() for it in _brought(site, game, line)]
    once_each = {it["entry"]: it for it in brought}
    return sheet(nobody, charts, blank=True) | {"name": "", "brought": [*once_each.values()]}


def sheet(who: Character, charts: list[Data], link: str = "", *, blank: bool = False) -> Data:
    """`link` opens the character on the play page."""
    lines = sheet_lines(who)
    arranged = arrange(who.game.layout, {key: line.typed for key, line in lines.items()})
    name = lines.pop("name", None)

    def group(part: Part, columns: int) -> Data:
        own = [lines[key] for key in part["keys"] if key in lines]
        rows = field_shapes.rows(own, field_shapes.ROW // columns, blank=blank)
        return {"heading": part["heading"], "rows": list(rows)}

    return {
        "kind": "sheet",
        "blank": blank,
        "name": name.text if name else "",
        "name_label": name.label if name else _("Name"),
        "head": group(Part(heading="", keys=arranged["head"]), 1)["rows"],
        "rows": [
            [[group(part, len(row)) for part in column] for column in row]
            for row in arranged["first"] + arranged["then"]
        ],
        "charts": charts,
        "moves": moves_of(who),
        "brought": [],
        "code": qr_code(link) if link else None,
    }


def _brought(site: Site, game: Game, choice: Line) -> Iterator[Data]:
    """What choosing each entry adds to a sheet: those that can be ticked, and any with fields."""
    if not (kind := choice.typed.field.of):
        return
    with_fields = {field.needs for field in game.sheet.values()}
    is_ticked, blocks = field_shapes.has_ticks(choice), StatBlocks(site, game)
    for id, name in field_shapes.options(choice).items():
        if not (is_ticked or f"{kind}/{id}" in with_fields):
            continue
        entry, who = f"{kind}/{id}", character_of(site, game, {choice.key: [id]})
        own = [line for line in sheet_lines(who).values() if line.typed.field.needs == entry]
        moves = moves_of(who, entry)
        text = "" if moves and not own else blocks.text(blocks.holder(kind, id))
        if own or moves or text:
            rows = list(field_shapes.rows(own, field_shapes.ROW // 2, blank=True))
            facts = [*blocks.values(blocks.holder(kind, id)).values()]
            told = {"name": name, "facts": facts, "text": text, "rows": rows, "moves": moves}
            yield {"entry": entry, "choice": choice.label, **told}
