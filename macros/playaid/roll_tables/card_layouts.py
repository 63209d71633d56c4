"""Finds which cells of a grid name cards, and which results go with them."""

import re
from collections.abc import Sequence

from playaid.roll_tables.card_keys import BOTH, Deckbox, in_english
from playaid.roll_tables.ranges import KeyedRow
from playaid.roll_tables.readings import Draft
from playaid.roll_tables.sections import Cell, Line, filled

_SAYS_CARDS = re.compile(r".*\b(?:cards?|draw|suits?|tarot|arcana)\b.*", re.IGNORECASE)
_ANY_TABLE_MAY_HAVE = re.compile(r"(?:(?![♥♦♣♠])[\d\W]| to | or )*|red|black", re.IGNORECASE)


def card_layout(grid: Sequence[Sequence[str]], decks: Deckbox) -> tuple[Line, Draft] | None:
    """The header and the draft, if the grid's keys look like cards."""
    lines = [
        line
        for line in filled(grid)
        if any(cell.text for cell in line[1:]) or decks.reads(line[0].text)
    ]
    if not lines or len(lines[0]) < 2:
        return None
    lines = _keys_first(lines, decks)
    headless = decks.reads(lines[0][0].text)
    header = [cell._replace(text="") for cell in lines[0]] if headless else lines[0]
    body = lines if headless else lines[1:]
    if not _are_keys([line[0] for line in body], decks):
        return None
    if len(header) > 2 and _are_keys(header[1:], decks):
        draft = _crossed(header, body)
    else:
        draft = _listed(header, body, decks)
    keys = (part for entry in draft.entries for part in entry.key.split(BOTH))
    unmistakable = any(
        decks.reads(key) and not _ANY_TABLE_MAY_HAVE.fullmatch(in_english(key)) for key in keys
    )
    meant = unmistakable or _SAYS_CARDS.fullmatch(header[0].text)
    return (header, draft) if meant and draft.entries else None


def heads_cards(heading: str) -> bool:
    """Whether mistakes under this heading are surely those of a table to draw for."""
    return heading.lower() in ("", "rank", "value") or bool(_SAYS_CARDS.fullmatch(heading))


def _keys_first(lines: list[Line], decks: Deckbox) -> list[Line]:
    """A column that is headed `Card` may stand anywhere."""
    headed = (at for at, cell in enumerate(lines[0]) if _SAYS_CARDS.fullmatch(cell.text))
    keyed = (at for at in (0, *headed) if _are_keys([line[at] for line in lines[1:]], decks))
    at = next(keyed, 0)
    return [[line[at], *line[:at], *line[at + 1 :]] for line in lines] if at else lines


def _are_keys(cells: Sequence[Cell], decks: Deckbox) -> bool:
    """The first few decide, so that a long table of something else costs nothing."""
    texts = [cell.text for cell in cells if cell.text][:6]
    return 2 * sum(map(decks.reads, texts)) > len(texts)


def _crossed(header: Line, body: list[Line]) -> Draft:
    """Ranks down the side and suits along the top, or the other way round."""
    draft = Draft(header[0].text, [""])
    for column, top in enumerate(header[1:], 1):
        for line in body:
            if (cell := line[column]).text:
                key = BOTH.join([line[0].text, top.text])
                # A joker has no suit, so its one result stands under any of them.
                if "joker" in in_english(line[0].text) and sum(bool(it.text) for it in line) == 2:
                    key = line[0].text
                draft.entries.append(KeyedRow(cell.row, key, [cell.text]))
                draft.cells.append([cell])
    return draft


def _listed(header: Line, body: list[Line], decks: Deckbox) -> Draft:
    """Keys in one column, or in one for suits and one for ranks. Blocks may stand side by side."""
    headings = [cell.text for cell in header]
    width = headings.index(headings[0], 1) if headings[0] and headings[0] in headings[1:] else 0
    width = width if width > 1 and len(header) % width == 0 else len(header)
    keyed = 2 if width > 2 and _narrows(body, decks) else 1
    draft = Draft(headings[0], headings[keyed:width])
    for start in range(0, len(header), width):
        above = ""
        for cells in (line[start : start + width] for line in body):
            if any(cell.text for cell in cells):
                keys = [cell.text for cell in cells[:keyed]]
                # Of two keys, the first is often written once for all the rows under it.
                above = keys[0] = keys[0] or (above if keyed == 2 else "")
                results = [cell.text for cell in cells[keyed:]]
                draft.entries.append(KeyedRow(cells[0].row, BOTH.join(filter(None, keys)), results))
                draft.cells.append(cells)
    return draft


def _narrows(body: list[Line], decks: Deckbox) -> bool:
    """Whether the second column is needed to tell the rows apart, and is not a card's value."""
    firsts = [line[0].text for line in body]
    return 2 * len(set(firsts)) <= len(firsts) + 2 and _are_keys([line[1] for line in body], decks)
