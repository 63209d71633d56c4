"""Puts the answers of a note's queries in their place. One that is in doubt gets a note instead."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote

from playaid.dialects.dataview.evaluation import Evaluation, Row
from playaid.dialects.dataview.grammar import Tree, parse_expression, parse_query
from playaid.dialects.dataview.index import NoteIndex
from playaid.dialects.dataview.values import NOTHING, NoteLink, NotUnderstood, as_text
from playaid.dialects.drawn_text import for_cell, in_place, label_of, one_line, table_lines
from playaid.dialects.leftovers import hole, left_out, quoted
from playaid.dialects.obsidian_text import UNCLOSED_QUERY
from playaid.page_reading.notes import Note
from playaid.page_reading.stat_fences import Fenced
from playaid.page_reading.text import in_code, in_prose
from playaid_engine.words import _

_VALUE = re.compile(r' *= *((?:[^\W\d]|[\[("]).*)')
_IS_HEADING = re.compile(r"[ \t>]*+#+[ \t*_]*+")
_NO_ROWS = "This query finds no published note, so readers see nothing here."


def with_answers(note: Note, index: NoteIndex) -> str:
    def answer(draw: Callable[[Evaluation], str], line: int, otherwise: str) -> str:
        try:
            return draw(Evaluation(index, note))
        except (NotUnderstood, RecursionError) as error:
            part = str(error) if isinstance(error, NotUnderstood) else "((("
            left_out(note, line, f"This Dataview query, for its {quoted(part)},")
            return otherwise

    def block(lead: str, listing: str, line: int) -> str:
        text = Fenced("", lead, "", listing).text
        return answer(partial(_query, lead, text, line), line, f"{lead} ")

    def code(found: re.Match[str], line: int) -> str:
        if value := _VALUE.fullmatch(found["span"] or ""):
            return answer(partial(_value, found, value[1], line), line, hole(found))
        is_query = (found["info"] or "").strip().lower() == "dataview"
        return block(found["lead"], found["listing"], line) if is_query else found[0]

    text = in_prose(
        UNCLOSED_QUERY, lambda it, at: block(it["quotes"], f"{it['query']}\n", at), note.text
    )
    return in_code(code, text)


def _value(found: re.Match[str], text: str, line: int, evaluation: Evaluation) -> str:
    note, page = evaluation.note, found.string
    value = evaluation.value(parse_expression(text), {})
    before = page[page.rfind("\n", 0, found.start()) + 1 : found.start()]
    if value is not None:
        words = _shown(value, evaluation.index)
        return for_cell(words) if "|" in before else words
    note.warn(line, f"{quoted(found['span'])} has no value in a published note.")
    note.gaps.add(line)
    return "" if _IS_HEADING.fullmatch(before) else NOTHING


def _query(lead: str, text: str, line: int, evaluation: Evaluation) -> str:
    note = evaluation.note
    kind, has_id, columns, source, steps = parse_query(text)
    if kind == "list" and len(columns) > 1:
        raise NotUnderstood(",")
    if not (rows := evaluation.rows(source, steps)):
        note.warn(line, _NO_ROWS)
        note.gaps.add(line)
        return f"{lead} "
    has_id = has_id or not columns
    cells = [_cells(evaluation, row, columns, has_id) for row in rows]
    if kind == "list":
        return in_place(lead, [it for row in cells for it in _item(row, evaluation.index)])
    groups = [step[1] for step in steps if step[0] == "group"]
    head = [_heading(*it) for it in (groups[-1:] or [((), _("Name"))]) * has_id + [*columns]]
    body = [[_shown(it, evaluation.index) for it in row] for row in cells]
    return in_place(lead, table_lines(head, body))


def _cells(evaluation: Evaluation, row: Row, columns: Tree, has_id: bool) -> list[Any]:
    return [row[0]] * has_id + [evaluation.value(tree, row[1]) for tree, _title in columns]


def _item(cells: list[Any], index: NoteIndex) -> list[str]:
    """A list beside the id stands under it."""
    if len(cells) == 2 and isinstance(cells[1], list):
        return [f"- {_shown(cells[0], index)}", *(f"    - {_shown(it, index)}" for it in cells[1])]
    return ["- " + ": ".join(_shown(it, index) for it in cells)]


def _shown(value: Any, index: NoteIndex) -> str:
    if isinstance(value, list):
        return ", ".join(_shown(it, index) for it in value) or NOTHING
    if isinstance(value, NoteLink) and value.target in index.notes and not value.part:
        # By its whole path, which no other note or table shares.
        words = re.sub(r"[][]", r"\\\g<0>", one_line(value.words or index.notes[value.target].stem))
        return f"[{words}](/{quote(value.target)})"
    return one_line(as_text(value))


def _heading(tree: Tree, title: str | None) -> str:
    """Without a title of its own, a column is called after the first field that it reads."""
    return one_line(title) if title is not None else label_of(_field_of(tree))


def _field_of(tree: Any) -> str:
    match tree:
        case "key", _owner, ("value", "link" | "name" | "path"):
            return _("Name")
        case ("key", tuple(), ("value", str(name))) | ("name", str(name)):
            return name
        case tuple():
            return next(filter(None, map(_field_of, tree)), "")
    return ""
