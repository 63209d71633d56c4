"""Pandoc's simple, multiline and grid tables as pipe tables, and the captions of any table."""

import re
from itertools import groupby, pairwise

from playaid.dialects.drawn_text import table_lines
from playaid.dialects.numbered_lines import Lines, at_line, outside_code
from playaid.dialects.outline import TABLE_RULE

_COLUMNS = r" {0,3}-{2,}+(?: ++-{2,}+)++ *+"
_GRID = r"\+(?::?(?:-++|=++):?\+)++ *+"
_CAPTION = r" {0,3}(?:[Tt]able)?: ++(?=\S)"
SIGN = re.compile(rf"\n(?:{_COLUMNS}$|{_GRID}$|\n{_CAPTION})|\A{_CAPTION}", re.M)
_EDGE = re.compile(r" {0,3}-{3,}+(?: ++-++)*+ *+")
_ALIGNMENTS = {(True, False): ":--", (False, True): "--:", (False, False): ":-:"}
"""By whether the heading touches the left and the right end of its dashes."""

_Row = tuple[int, list[str]]


def as_pipe_tables(lines: Lines) -> Lines:
    masked = [*zip((number for number, _ in lines), outside_code(lines), strict=True)]
    made: Lines = []
    at = 0
    while at < len(lines):
        begins = not at or masked[at - 1][1].strip()[:1] in ("", "#", "\\")
        found = (_grid(masked, at) or _dashed(masked, at)) if begins else None
        table, at = found or ([lines[at]], at + 1)
        made += table
    return _with_captions(made)


def _grid(lines: Lines, start: int) -> tuple[Lines, int] | None:
    """The table that begins there, and the line after it. None if cells are joined."""
    top = lines[start][1].rstrip()
    if not re.fullmatch(_GRID, top):
        return None
    end = start
    while end < len(lines) and lines[end][1].startswith(("+", "|")):
        end += 1
    rows: list[_Row] = []
    rule = ""
    for is_border, run in groupby(lines[start:end], lambda it: bool(re.fullmatch(_GRID, it[1]))):
        part = [*run]
        if is_border:
            rule = rule or (part[0][1] if "=" in part[0][1] else "")
            continue
        cells = [re.split(r"(?<!\\)\|", text.strip())[1:-1] for _, text in part]
        if any(len(each) != top.count("+") - 1 for each in cells):
            return None
        rows.append((part[0][0], [*map(_one_line, zip(*cells, strict=True))]))
    marks = [re.sub("[-=]+", "---", it) for it in (rule or top).strip().split("+")[1:-1]]
    return (_piped(rows, marks, headed=bool(rule)), end) if rows else None


def _dashed(lines: Lines, start: int) -> tuple[Lines, int] | None:
    """One whose columns are runs of dashes. With a line on top, blank lines part its rows."""
    texts = [text.expandtabs(4) for _, text in lines[start : start + 6]]
    rule = next((at for at, text in enumerate(texts) if re.fullmatch(_COLUMNS, text)), None)
    is_framed = bool(_EDGE.fullmatch(texts[0]))
    if rule is None or not all(map(str.strip, texts[:rule])) or (rule > 1 and not is_framed):
        return None
    spans = [dashes.span() for dashes in re.finditer("-+", texts[rule])]
    cuts = [0, *(left for left, _ in spans[1:]), None]
    first = end = start + rule + 1
    while end < len(lines) and not _EDGE.fullmatch(lines[end][1]):
        if not (lines[end][1].strip() or (is_framed and end > first)):
            break
        if not _fits(lines[end][1], cuts):
            return None
        end += 1
    is_closed = end < len(lines) and bool(_EDGE.fullmatch(lines[end][1]))
    head, body = lines[start + is_framed : start + rule], lines[first:end]
    if not body or (is_framed and not is_closed) or not all(_fits(it, cuts) for _, it in head):
        return None
    parts = [[*run] for is_row, run in groupby(body, lambda it: bool(it[1].strip())) if is_row]
    is_multiline = is_framed and (bool(head) or len(parts) > 1)
    groups = filter(None, [head, *(parts if is_multiline else ([it] for it in body))])
    rows = [(group[0][0], _cut(group, cuts)) for group in groups]
    if len(rows) < 2 or not all(map(any, zip(*(cells for _, cells in rows), strict=True))):
        return None
    above = (head or body)[0][1].expandtabs(4)
    touching = ((above[a : a + 1].strip(), above[b - 1 : b].strip()) for a, b in spans)
    marks = [_ALIGNMENTS.get((bool(left), bool(right)), "---") for left, right in touching]
    return _piped(rows, marks, headed=bool(head)), end + is_closed


def _fits(text: str, cuts: list[int | None]) -> bool:
    """No word runs from one column into the next."""
    text = text.expandtabs(4)
    return not any(re.fullmatch(r"\S\S", text[cut - 1 : cut + 1]) for cut in cuts if cut)


def _cut(group: Lines, cuts: list[int | None]) -> list[str]:
    texts = [text.expandtabs(4) for _, text in group]
    return [_one_line(tuple(text[left:right] for text in texts)) for left, right in pairwise(cuts)]


def _one_line(parts: tuple[str, ...]) -> str:
    """A cell's paragraphs and items each begin a line."""
    text = re.sub(r"(?m)^[-*] +", "\n• ", "\n".join(map(str.strip, parts))).strip()
    return re.sub(r"\n\n+|\\\n", "<br>", text).replace("\n", " ")


def _piped(rows: list[_Row], marks: list[str], headed: bool) -> Lines:
    (top, head), *body = rows if headed else [(rows[0][0], [""] * len(marks)), *rows]
    texts = table_lines(head, [cells for _, cells in body], marks)
    return [*zip([top, top, *(number for number, _ in body)], texts, strict=True)]


def _with_captions(lines: Lines) -> Lines:
    """A caption belongs to the table above it, unless that has one. It is put on top."""
    texts = outside_code(lines)
    runs = groupby(range(len(lines)), lambda at: bool(texts[at].strip()))
    blocks = [[*run] for is_text, run in runs if is_text]
    tables = {
        n for n, it in enumerate(blocks) if any(TABLE_RULE.match(texts[at]) for at in it[1:3])
    }
    new: dict[int, Lines] = {}
    for n, block in enumerate(blocks):
        start = re.match(_CAPTION, texts[block[0]])
        above = [texts[at] for at in blocks[n - 1]] if n else []
        if start and start[0].strip() == ":" and len(above) == 1 and above[0][0] != "#":
            continue  # It defines that term.
        if start and n not in tables and (owners := [it for it in (n - 1, n + 1) if it in tables]):
            tables.remove(owners[0])
            words = " ".join(texts[at].strip() for at in block)[len(start[0].lstrip()) :]
            words = re.sub(r"\{#[^{}]*\}$", "", words).rstrip()
            top = next(at for at in blocks[owners[0]] if "|" in texts[at])
            caption = at_line(lines[top][0], [words, "{: .pa-caption }", ""])
            new |= {at: [] for at in block} | {top: [*caption, lines[top]]}
    return [line for at, old in enumerate(lines) for line in new.get(at, [old])]
