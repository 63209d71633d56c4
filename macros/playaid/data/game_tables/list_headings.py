"""Doubts the first row of a CSV list, which only its looks tell from the rows under it."""

import re
from statistics import median

from playaid.data.game_tables.keyless_lists import FIGURE
from playaid.languages import phrases
from playaid_engine.game.model import Table

_USUAL = re.compile(rf"{phrases('result', 'column')}s?", re.IGNORECASE)
_DIGIT = re.compile(r"\d")


def doubt_of_headings(table: Table) -> str:
    """Nothing, if any of them is surely a heading."""
    if table.weighted or not table.columns:
        return ""
    is_alone = len(table.columns) == 1
    if not is_alone and all(_names_a_column(it, table.name) for it in table.rows[0].cells):
        return "The row under these headings looks like headings too, but is rolled. Keep one."
    for place, heading in enumerate(table.columns):
        cells = [row.cells[place] for row in table.rows if row.cells[place]]
        if _names_a_column(heading, table.name) or (not is_alone and _stands_out(heading, cells)):
            return ""
    first = ", ".join(filter(None, table.columns))[:40]
    told = f"'{first}' is taken for the heading{'s' * (not is_alone)}, and is never rolled."
    if is_alone:
        return f"{told} If it is a row, write '{table.name}' above it."
    return f"{told} If it is a row, write headings above it. If not, make one '{table.name}'."


def _names_a_column(heading: str, name: str) -> bool:
    """`Name`, `Guest names` and `Tavern name` do, but `A bad omen` in `omens` does not."""
    own = {word.removesuffix("s") for word in name.casefold().split()}
    words = [word.removesuffix("s") for word in heading.casefold().partition("(")[0].split()]
    if not words or _USUAL.fullmatch(heading):
        return bool(words)
    return words[1:] == ["name"] or all(word in own or _USUAL.fullmatch(word) for word in words)


def _stands_out(heading: str, cells: list[str]) -> bool:
    """A word or two, above numbers or sentences."""
    if not (heading and cells) or _DIGIT.search(heading) or len(heading.split()) > 2:
        return False
    is_a_word = any(map(str.isalpha, heading))
    are_long = median(len(cell.split()) for cell in cells) > 2 + 2 * len(heading.split())
    are_figures = 2 * sum(bool(FIGURE.fullmatch(cell)) for cell in cells) >= len(cells)
    return is_a_word and (are_long or are_figures or all(map(_DIGIT.search, cells)))
