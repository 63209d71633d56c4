"""Turns each kind of macro's block into nodes for paper.

One with a look of its own goes to templates/blocks.typ as it is. The others are made of what any
page may hold: captions, lists and tables.
"""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Any

from playaid.blocks import Block, Data
from playaid.print.chapters.html_tree import as_shown
from playaid.print.chapters.nodes import Node, indexed, node, text_node
from playaid.print.chapters.real_dice import how_to_roll
from playaid.print.chapters.table_layout import plain_table
from playaid_engine.rich_text import flatten
from playaid_engine.telling import Text
from playaid_engine.words import _, pgettext

_COLUMNS_IN_A_COLUMN = 6
_LINE_KEPT_WHOLE = 400
"""Characters in the text of an example's move."""


def on_paper(block: Block, heading: str) -> Node:
    """`heading` is the last one above the block, which need not say the same again."""
    data = _as_shown(block.data)
    if compose := _COMPOSED.get(block.kind):
        return compose(data)
    return node("block", look=block.kind, data=data | {"under": heading})


def chart_table(chart: Data) -> Data:
    return plain_table(chart["headings"], chart["rows"], naming=chart["naming"])


def _roller(roller: Data) -> Node:
    chart = chart_table(roller["chart"]) if roller["chart"] else node("paragraph", only_a_number())
    return [node("caption", roller["caption"]), chart]


def only_a_number() -> str:
    """Stands in for the chart of a check that has no outcomes."""
    return _("The number is the result.")


def _catalogue(index: Data) -> Node:
    rows = [[row["name"], *(cell["text"] for cell in row["cells"])] for row in index["rows"]]
    table = plain_table(index["headings"], rows, naming=0)
    for cell in (cell for cell in table["body"] if cell["x"] == 0):
        cell["body"] = indexed(cell["body"])
    return table


def _table(table: Data) -> Node:
    hint = how_to_roll(table["die"], table["rows"][0]["key"])
    if table["listed"] and not hint and len(table["rows"]) > 1:
        hint = _("Roll {dice}.", dice=table["die"])
    told = {"caption": table["caption"], "hint": hint}
    return [*(node(kind, text) for kind, text in told.items() if text), _rows(table)]


def _rows(table: Data) -> Node:
    if not table["listed"]:
        rows = [[row["key"], *row["cells"]] for row in table["rows"]]
        return plain_table([table["die"], *table["columns"]], rows)
    entries = [row["cells"][0] for row in table["rows"]]
    longest = max(map(flatten, entries), key=len)
    return node("numbered", [*map(text_node, entries)], start=1, longest=longest)


def _scene(scene: Data) -> Node:
    parts = [
        scene["text"] and node("paragraph", text_node(scene["text"])),
        scene["question"] and node("paragraph", node("strong", scene["question"])),
        scene["traits"] and node("traits", " · ".join(scene["traits"])),
    ]
    return [
        node("aside", [part for part in parts if part], title=[], look="scene"),
        node("block", look="obstacles", data=scene["obstacles"]),
        *([_gms_note(scene["note"])] if scene["note"] else []),
    ]


def _gms_note(note: Any) -> Node:
    title = pgettext("live.confide", "For the GM's eyes")
    return node("aside", [node("paragraph", text_node(note))], title=[title], look="note")


def _play(play: Data) -> Node:
    return [
        node("paragraph", play["introduction"]),
        node("bulleted", [" · ".join(labels) for labels in play["groups"]]),
        [chart_table(each["chart"]) for each in play["charts"][:1]],
    ]


def _example_of_play(example: Data) -> Node:
    """A column may end after any of its parts. So what only leads up to a line is in its part."""
    parts: list[list[Node]] = [[node("story-title", example["title"], kicker=_("Example of play"))]]
    for passage in example["passages"]:
        for piece, leads in _pieces(passage["narration"], passage["lines"]):
            parts[-1].append(piece)
            parts += [] if leads else [[]]
    return node("story", parts[:-1])


def _pieces(narration: list[Text], lines: list[Data]) -> Iterator[tuple[Node, bool]]:
    """Narration leads up to its first move, and a move to the first thing that comes of it."""
    for number, paragraph in enumerate(narration, 1):
        leads = bool(lines) and number == len(narration)
        yield node("lead-in" if leads else "narration", text_node(paragraph)), leads
    for line, following in zip_longest(lines, lines[1:]):
        leads = bool(following and following["follows"] and not line["follows"])
        is_long = len(flatten(line["text"])) > _LINE_KEPT_WHOLE
        yield node("block", look="told", data=line | {"leads": leads, "is_long": is_long}), leads


def _playtest(playtest: Data) -> Node:
    chart = node("block", look="playtest", data=playtest)
    return node("figures", [chart, *(node("small-print", it) for it in playtest["notes"])])


def _playtests(playtests: Data) -> Node:
    """Only one of many results may take both columns of a page."""
    table = plain_table(playtests["headings"], [*playtests["rows"], playtests["margins"]], naming=0)
    for cell in (*table["head"], *table["body"]):
        cell["align"] = "right" if cell["x"] else "start"
    for cell in table["body"][-len(playtests["margins"]) :]:
        cell.update(body=node("margin", cell["body"]), strong=False)
    parts: list[Node] = [
        table | {"below": 0.6},
        *(node("small-print", it) for it in playtests["notes"]),
    ]
    wide = {"wide": True} if len(playtests["headings"]) > _COLUMNS_IN_A_COLUMN else {}
    return node("figures", parts, **wide)


def _keys(reference: Data) -> Node:
    return [
        [node("term", _term(key)), node("definition", _with_code(key["description"]))]
        for key in reference["keys"]
    ]


def _term(key: Data) -> Node:
    facts = key["facts"] + " · required" * key["required"]
    return [node("code", key["key"]), " ", node("small", _with_code(facts))]


def _with_code(text: str) -> Node:
    return [node("code", part) if at % 2 else part for at, part in enumerate(text.split("`"))]


def _as_shown(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_shown(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_shown(each) for each in value]
    return as_shown(value) if isinstance(value, str) else value


_COMPOSED: dict[str, Callable[[Data], Node]] = {
    "catalogue": _catalogue,
    "chart": chart_table,
    "example_of_play": _example_of_play,
    "functions": lambda data: node("bulleted", [*map(_with_code, data["functions"])]),
    "generator": lambda data: node("caption", data["caption"]),
    "grid": lambda data: plain_table(data["headings"], data["rows"], naming=0),
    "keys": _keys,
    "play": _play,
    "playtest": _playtest,
    "playtests": _playtests,
    "roller": _roller,
    "scene": _scene,
    "table": _table,
    # A book gives its credit once, at the front. The others are for screens.
    **dict.fromkeys(
        ("cover", "credit", "downloads", "index", "lab", "print_links"), lambda data: []
    ),
}
