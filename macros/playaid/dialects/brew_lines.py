"""A brew's line marks: legacy boxes, definitions, gaps, and the ends of its pages and columns.

Those ends are where a sheet of the Homebrewery was full, so here the text only runs on.
"""

import re
from collections.abc import Iterator

from playaid.dialects.boxes import STAT_BLOCK
from playaid.dialects.brew_blocks import PAGE_BREAK
from playaid.dialects.numbered_lines import Lines, at_line, is_heading, outside_code, rewritten
from playaid.dialects.outline import TABLE_RULE

_QUOTED_BOX = (
    r"^(?P<rules>(?:[ \t]*+_{3,}+[ \t]*+\n++){1,2})?(?<!>\n)"
    r"(?P<quote>(?: {0,3}>[ \t]*+\n)?+ {0,3}>[ \t]*+(?P<level>#{2,6})[^\n]*+"
    r"(?:\n(?![\\#{}<]|_{3,}+[ \t]*+\n>[ \t]*+## )[^\n]++)*+)"
)
_BREAK = re.compile(rf"{PAGE_BREAK}|[ \t]*+\\column(?:break)?[ \t]*+$")
_GAP = re.compile(r"[ \t]*+(?::++|(?:<br ?/?>|&nbsp;|[ \t])++)[ \t]*+")
_RULE = re.compile(r"[ \t]*+_{3,}+[ \t]*+")
_DEFINITION = re.compile(
    r"(?P<lead>[ \t>]*+(?:(?:[-+*]|[0-9]++\.) )?+)"
    r"(?P<term>(?:`[^`]*+`|[^`|:]|:(?!:))*+)::++(?P<meaning>.*)"
)
_LABELLED_ITEM = re.compile(r" {0,3}[-*] +(?=\*\*)")
_BOX_TAG = re.compile(r"</(?:div|blockquote)>|<(?:div|blockquote)\b.* markdown>")
_ART = re.compile(r'[ \t]*+(?:!\[|<img |<small ).*class="pa-art.*')
_PROSE = re.compile(r"[ \t]*+(?![#|<!~]|.*  $)")
_UNFINISHED = re.compile(r"[\w,;][*_)]*+[ \t]?$")


def quotes_as_blocks(lines: Lines) -> Lines:
    """In legacy brews a quote under `___` is a stat block, and one with a heading is a note."""

    def changed(found: re.Match[str], line: int) -> str:
        rules = found["rules"] or ""
        kind = "monster" if rules and found["level"] == "##" else "note"
        wide = ",wide" * (len(rules.split()) > 1)
        inside = re.sub(r"(?m)^ {0,3}> ?", "", found["quote"])
        return f"{{{{{kind}{wide}" + "\n" * max(rules.count("\n"), 1) + inside + "\n}}"

    lines = rewritten(_QUOTED_BOX, changed, lines)
    return rewritten(
        r"^(?P<marks>#{2,6}+)(?:\xa0|(?=[^\W\d]))", lambda it, _: f"{it['marks']} ", lines
    )


def with_definitions(lines: Lines) -> Lines:
    """`**HP** :: 9` is a line of its own. Rules show only in a stat block, as they do there."""
    return [*_defined(lines)]


def _defined(lines: Lines) -> Iterator[tuple[int, str]]:
    boxes: list[bool] = []
    """Whether each of the open ones is a stat block."""
    texts, is_named = outside_code(lines), False
    for at, ((number, line), text) in enumerate(zip(lines, texts, strict=True)):
        in_stat_block = bool(boxes and boxes[-1])
        if _BOX_TAG.fullmatch(text):
            boxes = boxes[:-1] if text.startswith("</") else [*boxes, STAT_BLOCK in text]
            is_named &= STAT_BLOCK not in text
        elif _GAP.fullmatch(text) or (_RULE.fullmatch(text) and not in_stat_block):
            line = ""
        elif _RULE.fullmatch(text):
            yield from at_line(number, ["", "---"])
            line = ""
        elif is_heading(text):
            if in_stat_block and is_named:
                words = text.strip("#* \t")
                yield from at_line(number, ["", f"**{words}**", "{: .pa-stat-heading }"])
                line = ""
            is_named = True
        elif in_stat_block and (item := _LABELLED_ITEM.match(text)):
            line = f"{_definition(text[item.end() :]).rstrip()}  "
        elif "::" in text:
            line = _definition(text)
        elif text.lstrip().startswith(("<", "![")):
            line = text.lstrip() if boxes or not texts[at - 1].strip() else text
        elif text.strip(" ~") and _DEFINITION.match("".join(texts[at + 1 : at + 2])):
            line = f"{text.rstrip()}  "
        yield number, line


def _definition(text: str) -> str:
    if not (found := _DEFINITION.match(text)):
        return text
    term = found["term"].strip()
    if term and not re.search(r"[*_<]", term):
        term = f"**{term}**"
    return f"{found['lead']}{term}{' ' * bool(term)}{found['meaning'].strip()}  "


def without_breaks(lines: Lines) -> Lines:
    """A sentence or a table that was cut is whole again, above any art that stood in the cut."""
    kept: Lines = []
    held: Lines = []
    """The blank lines and the art since the last text."""
    moved: Lines = []
    """Art that waits for its paragraph's end."""
    was_cut = False
    texts = outside_code(lines)
    for (number, line), text, below in zip(lines, texts, [*texts[1:], ""], strict=False):
        is_art, is_break = bool(_ART.fullmatch(text)), bool(_BREAK.match(text))
        if is_art or is_break or not text.strip():
            held += moved + at_line(number, ["", text.strip(), ""] if is_art else [""])
            moved, was_cut = [], was_cut or is_break
            continue
        if was_cut and kept and _goes_on(kept[-1][1], text, below):
            moved, held, line = held, [], text.lstrip()
        kept += [*held, (number, line)]
        held, was_cut = [], False
    return kept + moved + held


def _goes_on(before: str, after: str, below: str) -> bool:
    if before.startswith("|") and after.startswith("|"):
        return not (TABLE_RULE.match(after) or TABLE_RULE.match(below))
    if not (_PROSE.match(before) and _UNFINISHED.search(before[-12:])):
        return False
    first = after.lstrip(" \t*_(")[:1]
    if re.match(r"[ \t]*+(?:[-+*]|[0-9]++[.)]) ", after) or "|" in after:
        return False
    is_sentence = len(before.split()) > 6 and before.split()[-1].islower() and before[0].isalpha()
    return first.islower() or (is_sentence and after.lstrip()[0].isalnum())
