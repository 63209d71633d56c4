"""Character sheets and obstacle cards, from a game's data."""

from collections.abc import Iterator, Sequence
from math import ceil

import segno

from playaid.pages.charts import chart_rows
from playaid.pages.sheets import Line, sheet_groups
from playaid.print import catalogue
from playaid.print.nodes import Data, node
from playaid.print.tables import chart_table
from playaid.site import Site
from playaid_engine import fields
from playaid_engine.checks import Attempt
from playaid_engine.model import Game, Obstacle

_ROW = 12
_WIDTHS = {"number": 2, "counter": 3, "switch": 3, "line": 6, "list": 6, "note": 6, "ticks": 9}
"""The least that each shape takes of a row. Shapes then stretch to fill it."""
_TALL = ("list", "note")
_LONG_ENTRY = 300
_MOST_TICKS = 24
_LONGEST_TRACK = 12
_FEWEST_HALVED = 4
_USUAL_PARTY = 4


def charts(game: Game) -> list[Data]:
    return [_chart(Attempt(game, key, {})) for key in game.checks]


def _chart(attempt: Attempt) -> Data:
    rows = chart_rows(attempt)
    middle = ceil(len(rows) / 2)
    halves = [rows[:middle], rows[middle:]] if len(rows) >= _FEWEST_HALVED else [rows]
    return {"name": attempt.name, "table": chart_table(rows), "halves": [*map(chart_table, halves)]}


def sheet(site: Site, game: Game, pregen: str | None, site_url: str, charts: list[Data]) -> Data:
    """A pre-gen's sheet or, without one, the blank sheet."""
    blank = pregen is None
    groups = sheet_groups(site, game, {} if pregen is None else game.characters[pregen])
    name = next((line for lines in groups.values() for line in lines if line.key == "name"), None)
    entries = {
        heading: [_entry(line, blank) for line in lines if line is not name]
        for heading, lines in sorted(groups.items(), key=lambda group: bool(group[0]))
    }
    play_page = site.play_pages.get(game.id)
    code = None
    if pregen is not None and site_url and play_page is not None:
        code = _code(site_url + play_page + catalogue.pregen_fragment(pregen))
    return {
        "kind": "sheet",
        "blank": blank,
        "name": "" if pregen is None else (name and name.text) or pregen,
        "name_label": name.label if name else "Name",
        "groups": [{"heading": key, "rows": list(_rows(it))} for key, it in entries.items() if it],
        "charts": charts[:2],
        "code": code,
    }


def _entry(line: Line, blank: bool) -> Data:
    field, shape = line.field, _shape(line)
    chosen = [] if blank else line.value if isinstance(line.value, list) else [line.value]
    options = fields.options(field)
    starts = f"Starts at {line.value}." if blank and field.type == "counter" and line.value else ""
    is_track = shape == "counter" and not field.min and 0 < (field.max or 0) <= _LONGEST_TRACK
    return {
        "shape": shape,
        "width": _ROW if len(line.text) > _LONG_ENTRY else _WIDTHS[shape],
        "key": line.key,
        "label": line.label,
        "help": " ".join(filter(None, (field.help, starts))),
        "value": "" if blank else line.text.replace("-", "−") if shape == "number" else line.text,
        "items": [fields.shown(field, each) for each in chosen],
        "ticked": not blank and line.value is True,
        "track": field.max if is_track else 0,
        "options": [
            {"label": options.get(key, str(key)), "ticked": key in chosen}
            for key in (dict.fromkeys([*options, *chosen]) if shape == "ticks" else ())
        ],
        "single": field.type == "choice",
        "open": field.type == "tags",
    }


def _shape(line: Line) -> str:
    tickable = 0 < len(line.field.options) <= _MOST_TICKS
    match line.field.type:
        case "choice":
            return "ticks" if tickable else "line"
        case "choices" | "tags" | "marks":
            return "ticks" if tickable and line.field.type != "marks" else "list"
        case "text":
            return "line"
    return line.field.type


def _rows(entries: Sequence[Data]) -> Iterator[list[Data]]:
    row: list[Data] = []
    for entry in entries:
        joined = [*row, entry]
        is_uneven = len({each["shape"] in _TALL for each in joined}) > 1
        if is_uneven or sum(each["width"] for each in joined) > _ROW:
            yield row
            row = []
        row.append(entry)
    yield row


def _code(url: str) -> Data:
    drawing = segno.make_qr(url, error="m").svg_inline(border=0, omitsize=True)
    svg = drawing.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    return {"url": url, "svg": svg}


def cards(game: Game) -> Data:
    party = len(game.characters) or _USUAL_PARTY
    return {
        "kind": "cards",
        "cards": [
            card
            for adventure in game.adventures.values()
            for obstacle in adventure.obstacles.values()
            for card in _copies(obstacle, ceil(party / obstacle.per) if obstacle.per > 0 else 1)
        ],
    }


def _copies(obstacle: Obstacle, count: int) -> Iterator[Data]:
    for number in range(1, count + 1):
        yield node(
            "obstacle",
            obstacle.text,
            name=obstacle.name,
            remark=f"{number} of {count}" if count > 1 else "",
            traits=" · ".join(obstacle.traits),
            gear=f"Gear: {', '.join(obstacle.gear)}" if obstacle.gear else "",
            conditions=obstacle.conditions,
        )
