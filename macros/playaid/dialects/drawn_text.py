"""Writes values from YAML or from a query as Markdown, in the place of a plugin's code."""

import re
from collections.abc import Iterable, Sequence

from playaid.page_reading.stat_fences import margin_under
from playaid.page_reading.text import BREAK, JOIN, SPAN

_SIGNS = re.compile(
    rf"{SPAN}|<(?P<kept>/?(?:b|i|em|strong|u|s|sub|sup|small|mark|span))(?:\s[^<>]*)?>"
    r"|(?P<line>(?:</?(?:br|p|div|hr|ul|ol|li)(?:[\s/][^<>]*)?>))"
    r"|(?P<comment><!--(?:(?!<!--)(?s:.))*?-->|%%(?s:.*?)%%)|[<{`]",
    re.I,
)
_OPENS_BLOCK = re.compile(
    r"(?:[#>]+|[-+*:])(?= |$)|[0-9]+\.(?= )|[-=_*]{3,}$|~~~|:::|!!!|\?\?\?|\[[^\[\]]*+\]:"
)
_WORD_END = re.compile(r"[-_\s]+|(?<=[a-z])(?=[A-Z])")
_SHORT_WORDS = frozenset({"a", "an", "as", "at", "by", "de", "di", "du", "in", "of", "on", "to"})
_INITIALS = frozenset({"atk", "dmg", "str", "dex", "con", "int", "wis", "cha", "wil", "thac0"})


def value_lines(value: str) -> list[str]:
    """Its Markdown and its emphasis hold. Other HTML, macros and attributes are mere text."""

    def plain(found: re.Match[str]) -> str:
        if found["span"] or found["kept"]:
            return f"<{found['kept']}>" if found["kept"] else found[0]
        return "\n" if found["line"] else "" if found["comment"] else entity(found[0])

    return [line.strip() for line in _SIGNS.sub(plain, value).strip().splitlines()]


def one_line(value: str) -> str:
    """For a sentence, an item or a cell."""
    return as_words("<br>".join(filter(None, value_lines(value))))


def as_words(line: str) -> str:
    """So that it opens no heading, list, rule or fence."""
    if not (found := _OPENS_BLOCK.match(line)):
        return line
    at = found.end() - 1 if line[0].isdigit() else 0
    return line[:at] + entity(line[at]) + line[at + 1 :]


def entity(sign: str) -> str:
    return f"&#{ord(sign)};"


def without_markdown(html: str) -> str:
    return re.sub(r"[\\`*_\[\]{}|]", lambda sign: entity(sign[0]), html)


def label_of(key: str) -> str:
    """`hit_dice` and `hitDice` are "Hit dice", and `hp` is "HP". Written-out words stay."""
    if " " in key and "_" not in key:
        return one_line(key[:1].upper() + key[1:])
    words = " ".join(_cased(word) for word in _WORD_END.split(key) if word)
    return one_line(words[:1].upper() + words[1:])


def for_cell(words: str) -> str:
    return re.sub(r"(?<!\\)\|", r"\\|", words)


def row_line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(for_cell, cells))} |"


def table_lines(head: list[str], rows: list[list[str]], rules: Sequence[str] = ()) -> list[str]:
    return [*map(row_line, (head, rules or ["---"] * len(head), *rows))]


def in_place(lead: str, lines: list[str]) -> str:
    """Any number of lines as a block in the place of a fence, which a `^id` below still names."""
    margin = margin_under(lead)
    first = f"{margin.rstrip()}{BREAK}" * (lead == margin) + lead + lines[0]
    rest = [*lines[1:], "", ""]  # At the end of a quote, one blank line would be a table's row.
    return f"{first}\n{JOIN}" + "".join(BREAK + (margin + it).rstrip() for it in rest)


def _cased(word: str) -> str:
    small = word.lower()
    is_short = len(word) < 3 and word.isascii() and small not in _SHORT_WORDS
    return word.upper() if word.isupper() or is_short or small in _INITIALS else small
