"""Lays a table's cells on a grid, and finds what decides the width of each column."""

import re
from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element

from playaid.blocks import Data
from playaid.print.chapters.html_tree import contents, is_for_screens
from playaid.print.chapters.nodes import Node, node, text_node, words
from playaid_engine.telling import Text

_STRUCTURE = {"thead", "tbody", "tfoot", "colgroup", "col", "tr", "td", "th"}
_WIDEST_SPAN = 50
_ALIGNMENT = re.compile(r"text-align:\s*(left|center|right)")
_BREAK = re.compile(r"[ /]")
_LONGEST_WORD = 24
"""templates/look.typ lets a longer word break anywhere."""
_LONGEST_LINE = 160
_KEPT_WHOLE, _ROWS_KEPT_WHOLE = 200, 12
"""A cell with more characters, or a table with more rows, may break across pages."""


def table_parts(table: Element) -> tuple[list[list[Element]], list[Element | str]]:
    """The cells of each row, and whatever else is there: a caption, or text outside any cell."""
    rows: list[list[Element]] = [[]]
    rest: list[Element | str] = []
    waiting = list(contents(table))[::-1]
    while waiting:
        part = waiting.pop()
        if isinstance(part, str) or part.tag not in _STRUCTURE:
            rest += [part] if part != " " else []
        elif part.tag in ("td", "th"):
            rows[-1].append(part)
        elif not is_for_screens(part):
            rows.append([])
            waiting += list(contents(part))[::-1]
    return [row for row in rows if row], rest


def html_table(rows: list[list[Element]], convert: Callable[[Element], Node]) -> Data:
    headed = len(rows) > 1 and all(cell.tag == "th" for cell in rows[0])
    cells = [[_cell(cell, convert(cell)) for cell in row] for row in rows]
    if headed and not any(cell.text or len(cell) for cell in rows[0]):
        return _table([], cells[1:])  # Markdown demands a header even of a table that has none.
    depth = headed and min(max(cell["rowspan"] for cell in cells[0]), len(rows) - 1)
    return _table(cells[:depth], cells[depth:])


def plain_table(headings: Sequence[str], rows: Sequence[Sequence[Text]], naming: int = -1) -> Data:
    """The column at `naming` names the rows."""
    body = [[_plain(text_node(text), x == naming) for x, text in enumerate(row)] for row in rows]
    head = [[_plain(text, True) for text in headings]] if any(headings) else []
    return _table(head, body) if body else _table([], head)


def _plain(body: Node, strong: bool) -> Data:
    return {"body": body, "strong": strong, "align": "start", "colspan": 1, "rowspan": 1}


def _cell(element: Element, body: Node) -> Data:
    aligned = _ALIGNMENT.search(f"{element.get('style')} text-align:{element.get('align')}")
    return _plain(body, element.tag == "th") | {
        "align": aligned[1] if aligned else "start",
        "colspan": min(_span(element, "colspan"), _WIDEST_SPAN),
        "rowspan": _span(element, "rowspan"),
    }


def _span(element: Element, name: str) -> int:
    number = element.get(name, "")
    return max(int(number[:6]), 1) if number.isdecimal() else 1


def _table(head: list[list[Data]], body: list[list[Data]]) -> Data:
    head_cells, body_cells = _place(head, 0), _place(body, len(head))
    columns: dict[int, list[str]] = {}
    for cell in head_cells + body_cells:
        texts = columns.setdefault(cell["x"] + cell["colspan"] - 1, [])
        text = "".join(words(cell["body"]))
        cell["long"] = len(text) > _KEPT_WHOLE or cell["rowspan"] > _ROWS_KEPT_WHOLE
        if cell["colspan"] == 1:
            texts.append(text)
    gauges = [_gauge(columns.get(x, [])) for x in range(max(columns, default=0) + 1)]
    long = len(body) > _ROWS_KEPT_WHOLE or any(cell["long"] for cell in body_cells)
    return node("table", body_cells, head=head_cells, columns=gauges, long=long)


def _place(rows: list[list[Data]], top: int) -> list[Data]:
    """Typst refuses spans that overlap or leave the table, so those are cut short."""
    free_from: dict[int, int] = {}
    for y, row in enumerate(rows):
        x = 0
        for cell in row:
            while free_from.get(x, 0) > y:
                x += 1
            wanted = cell["colspan"]
            width = next((n for n in range(wanted) if free_from.get(x + n, 0) > y), wanted)
            height = min(cell["rowspan"], len(rows) - y)
            cell.update(x=x, y=top + y, colspan=width, rowspan=height)
            free_from |= dict.fromkeys(range(x, x + width), y + height)
    return [cell for row in rows for cell in row]


def _gauge(texts: list[str]) -> Data:
    """A column needs room for its longest word, then for most of its lines, then for all."""
    word = max(_BREAK.split(" ".join(texts)), key=len)
    lines = [text[:_LONGEST_LINE] for text in sorted(texts or [""], key=len)]
    return {"word": word[:_LONGEST_WORD], "usual": lines[len(lines) * 3 // 4], "line": lines[-1]}
