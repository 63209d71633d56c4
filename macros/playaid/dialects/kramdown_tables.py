"""Rewrites kramdown's tables as Python-Markdown wants them: a header, one rule, and rows."""

import re
from collections.abc import Iterator
from itertools import groupby

from playaid.dialects.running_text import indented_code
from playaid.page_reading.notes import Note
from playaid.page_reading.text import BREAK, JOIN, SPAN, unfenced

_LEAD = re.compile(r"[ \t>]*+")
_RULE = re.compile(r"(?=[^-]*+-)(?=[^|]*+\|)[-+|: \t]++")
_FOOTER_RULE = re.compile(r"(?=[^=]*+=)(?=[^|]*+\|)[=+|: \t]++")
_OTHER_BLOCK = re.compile(r"#|\{:|(?:[-+*]|[0-9]+\.)[ \t]")
_HOLDS_PIPES = re.compile(rf"{SPAN}|\\.|\[\[[^\[\]]+\]\]")
_TOO_WIDE = "This row has more than {} cells, and readers do not see the rest. Is a | astray?"


def with_usual_tables(text: str, note: Note) -> str:
    """Every line keeps its number."""
    if "|" not in text:
        return text
    lines = text.split("\n")
    for run in _runs(unfenced(text)):
        lead = _lead(lines[run[0]])
        rows = [lines[at].removeprefix(_lead(lines[at])).rstrip() for at in run]
        usual, width = _usual(rows)
        for at, made in zip(run, usual, strict=False):
            lines[at] = BREAK.join(lead + row for row in made) or JOIN
            if made and not _RULE.fullmatch(made[-1]) and _width(made[-1].rstrip("| ")) > width:
                note.warn(at + 1, _TOO_WIDE.format(width))
    return "\n".join(lines)


def _lead(line: str) -> str:
    return next(_LEAD.finditer(line))[0]


def _runs(lines: list[str]) -> Iterator[list[int]]:
    """The places of lines with pipes that follow one another, and that may be a table."""
    shown = ((at, line) for at, line in enumerate(lines) if not line.startswith(JOIN))
    code, above = indented_code(lines), ""
    for has_pipes, group in groupby(shown, lambda each: _is_row(each[1])):
        places, texts = zip(*group, strict=True)
        if has_pipes:
            first, lead = texts[0], _lead(texts[0])
            is_code = places[0] in code
            opens_block = not above or above.startswith(("#", "{:", "<"))
            is_ruled = any(_RULE.fullmatch(it.removeprefix(_lead(it))) for it in texts[:2])
            if not is_code and (is_ruled or (opens_block and first[len(lead)] == "|")):
                yield [*places]
        above = texts[-1].removeprefix(_lead(texts[-1]))


def _is_row(line: str) -> bool:
    text = line.removeprefix(_lead(line))
    return "|" in text and bool(_RULE.fullmatch(text) or not _OTHER_BLOCK.match(text))


def _usual(rows: list[str]) -> tuple[list[list[str]], int]:
    """What takes the place of each line, and the number of columns.

    A stray pipe in some rows adds no column to a table with a header, so it can still roll.
    """
    made = [[] if _RULE.fullmatch(it) or _FOOTER_RULE.fullmatch(it) else [it] for it in rows]
    widths = [_width(*it) for it in made if it]
    if not widths:
        return [], 0
    top = next(at for at, it in enumerate(made) if it)
    below = next((at for at in range(top, len(rows)) if not made[at]), None)
    if below is None or not _RULE.fullmatch(rows[below]):
        made[top] = ["|" + " |" * max(widths), _rule("", max(widths)), rows[top]]
        return made, max(widths)
    ruled = min(_width(rows[below].replace("+", "|")), max(widths))
    width = max(widths[0], ruled)
    made[top] = [f"| {_inside(rows[top]).strip()} |" + " |" * (width - widths[0])]
    made[top + 1].insert(0, _rule(rows[below], width))
    return made, width


def _rule(written: str, width: int) -> str:
    alignments = re.findall(":?-+:?", written) + ["-"] * width
    return f"|{'|'.join(alignments[:width])}|"


def _width(row: str) -> int:
    return _inside(_HOLDS_PIPES.sub("x", row)).count("|") + 1


def _inside(row: str) -> str:
    return row.removeprefix("|").removesuffix("|")
