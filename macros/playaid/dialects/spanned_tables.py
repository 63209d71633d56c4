"""The Homebrewery's tables: `||` spans columns, `^|` spans rows, and a header may have two rows.

Each becomes a full grid, which rolls like any other. Its cells are joined only after that.
"""

import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from playaid.dialects.drawn_text import row_line
from playaid.dialects.numbered_lines import Lines, outside_code

_RULE = re.compile(r"(?=[^|]*+\|)(?=[^-]*+-)[-|: \t]++(?:[0-9]++%[-|: \t]*+)*+")
_PIPE = re.compile(r"(?<!\\)\|")
_LEFT, _UP, _HEAD = (f'<wbr class="pa-{name}">' for name in ("joins-left", "joins-up", "heads"))
_AFTER_ROLLABLE = 7.4


def with_spans(lines: Lines) -> Lines:
    texts, lines, end = outside_code(lines), [*lines], 0
    for rule, text in enumerate(texts):
        if rule < end or not _RULE.fullmatch(text):
            continue
        start, earliest, end = rule, end, rule + 1
        while start > earliest and _is_row(texts[start - 1], rule - start):
            start -= 1
        while end < len(texts) and "|" in texts[end]:
            end += 1
        new = _table(texts[start:rule], re.sub("[0-9]+%", "", text), texts[rule + 1 : end])
        lines[start:end] = zip((number for number, _ in lines[start:end]), new, strict=True)
    return [(number, part) for number, line in lines for part in line.split("\n")]


def _is_row(text: str, rows_below: int) -> bool:
    return text.lstrip().startswith("|") if rows_below else "|" in text


def _table(head: list[str], rule: str, body: list[str]) -> list[str]:
    """A text for each of the lines."""
    width = len(_cells(rule))
    if not head:
        return [f"\n|{' |' * width}\n{rule}", *_rows(body, width)]
    first, *others = _rows(head, width, _HEAD)
    return [first, rule, *others, *_rows(body, width)]


def _cells(row: str) -> list[str]:
    return _PIPE.split(re.sub(r"^\||(?<!\\)\|$", "", row.strip()))


def _rows(rows: list[str], width: int, later: str = "") -> list[str]:
    """`later` marks each row but the first."""
    if not any(re.search(r"\^\||\|\|", row) for row in rows) and not (later and rows[1:]):
        return rows
    grid: list[list[list[str]]] = []
    """The words of each cell, shared by the cells of one span."""
    marks: list[list[str]] = []
    for row in rows:
        cells = (_cells(row) + [" "] * width)[:width]
        grid.append([])
        marks.append([])
        for x, cell in enumerate(cells):
            goes_up = cell.endswith("^") and len(grid) > 1
            words = grid[-2][x] if goes_up else []
            words += filter(None, [cell.removesuffix("^").strip()])
            grid[-1].append(words)
            is_spanned = x and not cell and any(map(str.strip, cells[:x]))
            marks[-1].append(_UP if goes_up else _LEFT if is_spanned else "")
    for each in marks[1:]:
        each[0] += later
    return [
        row_line(" ".join(it) + mark for it, mark in zip(*row, strict=True))
        for row in zip(grid, marks, strict=True)
    ]


class Spans(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Joiner(md), "playaid-spans", _AFTER_ROLLABLE)


class _Joiner(Treeprocessor):
    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            head, body = table.find("thead"), table.find("tbody")
            while head is not None and body is not None and len(body) > 1:
                if _HEAD not in self._marks(body[0][0]):
                    break
                for cell in body[0]:
                    cell.tag = "th"
                head.append(body[0])
                del body[0]
            for rows in table.iterfind("*[tr]"):
                self._join(rows)

    def _marks(self, cell: Element) -> list[object]:
        found = HTML_PLACEHOLDER_RE.findall("".join(cell.itertext()))
        return [self.md.htmlStash.rawHtmlBlocks[int(number)] for number in found]

    def _join(self, rows: Element) -> None:
        above: dict[int, Element] = {}
        for row in rows:
            left = None
            for x, cell in enumerate([*row]):
                marks = self._marks(cell)
                if _UP in marks and x in above:
                    _widen(above[x], "rowspan")
                    left = None
                elif _LEFT in marks:
                    if left is not None:
                        _widen(left, "colspan")
                    above.pop(x, None)
                else:
                    above[x] = left = cell
                    continue
                row.remove(cell)


def _widen(cell: Element, span: str) -> None:
    cell.set(span, str(int(cell.get(span, "1")) + 1))
