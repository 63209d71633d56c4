"""The shape that each field of a sheet takes on paper. templates/entries.typ draws them."""

from collections.abc import Iterator, Sequence
from math import ceil

from playaid.blocks import Data
from playaid.pages.sheets import Line
from playaid.pages.values import marks, room, value_data
from playaid_engine.game import catalogue
from playaid_engine.game.fields.things import Pick, Things
from playaid_engine.play.state.holders import Holder
from playaid_engine.words import _

ROW = 12
_WIDTHS = {"number": 2, "track": 2, "clock": 2, "counter": 3, "switch": 3, "marks": 3}
_WIDTHS |= {"line": 6, "list": 6, "things": 6, "note": 6, "ticks": 9, "journal": ROW}
"""The least that each shape takes of a row. Shapes then stretch to fill it."""
_TALL = ("list", "things", "note", "journal")
_LONG_ENTRY = 300
_MOST_TICKS = 24
_MOST_IN_A_MENU = 200
_LONGEST_TRACK = 12
_MOST_FREE_SLOTS = 30
_FEW_LETTERS = 32


def rows(lines: Sequence[Line], width: int, *, blank: bool) -> Iterator[list[Data]]:
    row: list[Data] = []
    for entry in (_entry(line, blank) for line in lines):
        joined = [*row, entry]
        is_uneven = len({each["shape"] in _TALL for each in joined}) > 1
        if row and (is_uneven or sum(each["width"] for each in joined) > width):
            yield _closed(row, width)
            row = []
        row.append(entry)
    if row:
        yield _closed(row, width)


def _closed(row: list[Data], width: int) -> list[Data]:
    return [entry | {"alone": len(row) == 1 and width == ROW} for entry in row]


def options(line: Line) -> dict[str, str]:
    """What a blank sheet offers. Where that hangs on another choice, it offers every entry."""
    typed = line.typed
    if not (isinstance(typed, Things) and typed.field.of):
        return dict(typed.options)
    every = catalogue.entries(typed.owner.game, typed.field.of)
    offered = {it.entry: it.name for it in typed.on_offer()}
    return offered or {id: catalogue.name_of(id, it) for id, it in every.items()}


def has_ticks(line: Line) -> bool:
    """On a blank sheet. A list has them if it is of powers, and not of things to carry."""
    typed = line.typed
    if isinstance(typed, Pick):
        is_chosen = True
    elif isinstance(typed, Things):
        needs = (move.needs.partition("/")[0] for move in typed.owner.game.moves.values())
        is_chosen = bool(typed.field.of) and not typed.field.room and typed.field.of in needs
    else:
        is_chosen = typed.paper == "ticks"
    return is_chosen and 0 < len(options(line)) <= _MOST_TICKS


def _entry(line: Line, blank: bool) -> Data:
    typed, shape = line.typed, _shape(line, blank)
    drawn = _marks(line, blank)
    offered = _offered(line, blank) if shape == "ticks" else []
    has_menu = blank and shape == "line" and not typed.field.formula
    menu = [*options(line).values()] if has_menu else []
    things, free = _slots(line, blank) if shape == "things" else ([], None)
    return {
        "shape": shape,
        "width": _width(line, shape, drawn["count"] if drawn and shape != "clock" else 0, offered),
        "key": line.key,
        "label": line.label,
        "help": " ".join(filter(None, (typed.field.help, _remark(line, blank)))),
        "value": "" if blank else line.text.replace("-", "−") if shape == "number" else line.text,
        "items": [] if blank else typed.parts(line.value),
        "ticked": not blank and line.value is True,
        "marks": drawn,
        "reading": _reading(line, blank) if shape == "track" else None,
        "things": things,
        "free": free,
        "options": offered,
        "menu": menu if len(menu) <= _MOST_IN_A_MENU else [],
        "single": isinstance(typed, Pick) or isinstance(line.value, str),
        "open": typed.takes_own and not isinstance(typed, Things),
    }


def _shape(line: Line, blank: bool) -> str:
    """Options are written in where there are none to tick, or too many."""
    typed = line.typed
    if drawn := marks(typed, line.value):
        return "clock" if drawn["look"] == "clock" else "marks"
    if typed.field.type == "journal":
        return "journal"
    if typed.field.formula and not value_data(typed, line.value)["figure"]:
        return "line"
    if (blank or typed.paper == "ticks") and has_ticks(line):
        return "ticks"
    if typed.paper == "ticks":
        return "list" if isinstance(typed.blank(), list) else "line"
    return "things" if isinstance(typed, Things) and typed.paper == "list" else typed.paper


def _offered(line: Line, blank: bool) -> list[Data]:
    chosen = [] if blank else line.value if isinstance(line.value, list) else [line.value]
    labels = options(line)
    return [
        {"label": labels.get(key, str(key)), "ticked": key in chosen}
        for key in dict.fromkeys([*labels, *chosen])
    ]


def _width(line: Line, shape: str, boxes: int, offered: Sequence[Data]) -> int:
    if len(line.text) > _LONG_ENTRY:
        return ROW
    is_short = offered and sum(len(it["label"]) for it in offered) <= _FEW_LETTERS
    if is_short and not line.typed.takes_own:
        return ROW // 2
    return max(_WIDTHS[shape], ceil(boxes / 2))


def _remark(line: Line, blank: bool) -> str:
    typed = line.typed
    if not blank:
        return room(typed, line.value)
    if typed.field.room.isdecimal():
        return _("Room for {number}.", number=typed.field.room)
    start = line.value["current"] if typed.paper == "track" else line.value
    is_told = typed.paper in ("counter", "track") and start
    return _("Starts at {number}.", number=start) if is_told else ""


def _marks(line: Line, blank: bool) -> Data | None:
    """A counter with a low maximum of its own is a row of dots."""
    drawn, field = marks(line.typed, line.value), line.typed.field
    is_short = isinstance(field.max, int) and 0 < field.max <= _LONGEST_TRACK and not field.min
    if line.typed.paper == "counter" and is_short:
        drawn = {"look": "dots", "filled": line.value, "count": field.max}
    return drawn | {"filled": 0} if drawn and blank else drawn


def _reading(line: Line, blank: bool) -> list[str]:
    """A blank sheet gives only a maximum that is the same for everyone."""
    most = str(line.value["max"]) if not blank or isinstance(line.typed.field.max, int) else ""
    return ["" if blank else str(line.value["current"]), most]


def _slots(line: Line, blank: bool) -> tuple[list[Data], int | None]:
    """What is carried, and how many slots are free, if the list has only so many."""
    typed = line.typed
    assert isinstance(typed, Things)
    held = typed.default() if blank else line.value
    load = None if blank and not typed.field.room.isdecimal() else typed.load(held)
    sizes = zip(typed.holders(held), typed.sizes(held), strict=True)
    things: list[Data] = [
        _thing(it) | {"slots": max(size, 0) if load else 0} | ({"values": []} if blank else {})
        for it, size in sizes
    ]
    return things, load and min(max(load[1] - load[0], 0), _MOST_FREE_SLOTS)


def _thing(it: Holder) -> Data:
    """As on the screen: its tracks, and whatever sets it apart from a blank one."""
    values = [
        value_data(each, it[key])
        for key, each in it.visible().items()
        if each.paper == "track" or it.is_set_apart_by(each)
    ]
    return {"name": it.name, "values": values}
