"""Tables that a game takes from its pages: `weather: {page: travel.md#Weather}`.

Only the pages that are named are read, and none is rendered by MkDocs.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from playaid.data.files.nodes import Node
from playaid.data.game_tables.from_yaml import WrittenTable
from playaid.data.game_tables.keyless_lists import compile_list
from playaid.data.game_tables.lone_files import MarkdownTables, read_markdown
from playaid.data.validation import known_keys
from playaid.dialects.kramdown_tables import with_usual_tables
from playaid.memo import remembered
from playaid.page_reading.pages import PageReader
from playaid.problems import Problem, Unreadable
from playaid.roll_tables.card_keys import Deckbox
from playaid.roll_tables.finder import Spot
from playaid.roll_tables.readings import Found
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.model import Deck


@dataclass
class GamePages:
    """The pages, as one game reads them."""

    reader: PageReader
    ids: Collection[str]
    """Those of the game's tables, which a page may call."""
    decks: Mapping[str, Deck]

    def table(self, name: str, node: Node, problems: list[Problem]) -> WrittenTable | None:
        """`name` serves where neither the node nor the page gives one."""
        parts = known_keys(node, ["name", "page"], problems)
        page, _mark, wanted = str(parts["page"].value).partition("#")
        path = f"{page.strip().removesuffix('.md')}.md"
        file = self.reader.name(path)
        try:
            read = self._read(path, file)
            spot, found = _chosen(read, wanted.strip(), page.strip())
        except Refusal as refusal:
            problems.append(parts["page"].problem(str(refusal)))
            return None
        except Unreadable as error:
            problems.append(Problem(file, error.line, error.message))
            return None
        written = written_at(name, read, spot, found, file, problems)
        if written and "name" in parts:
            written.table = replace(written.table, name=str(parts["name"].value))
        return written

    def _read(self, path: str, file: str) -> MarkdownTables:
        if not (self.reader.docs / path).is_file():
            raise Refusal(f"There is no page '{path}'. {suggest(path, self.reader.page_paths)}")
        if not (note := self.reader.included(self.reader.docs / path)):
            raise Refusal(f"{file} is not published, so a game cannot take a table from it.")
        if self.reader.dialect == "jekyll":
            note = replace(note, warnings=[])  # They are told when the page is rendered.
            note.text = with_usual_tables(note.text, note)
        text, ids, decks = note.for_readers(), self.ids, self.decks
        return remembered(lambda: read_markdown(text, ids, Deckbox(decks)), text, list(ids), decks)


def _chosen(read: MarkdownTables, wanted: str, page: str) -> tuple[Spot, Found | None]:
    """By its name, the heading above it or one of its columns. One that rolls comes first."""
    every = [(spot, it) for spot in read.spots for it in _found_in(spot)]
    if not every:
        raise Refusal(f"{page} has no table. Write one there, or name another page.")
    by_name = [each for each in every if _slug(_name(*each)) == _slug(wanted)]
    by_heading = [each for each in every if _slug(wanted) in map(_slug, each[0].section)]
    by_column = [each for each in every if _slug(wanted) in map(_slug, _columns(*each))]
    matches = (by_name or by_heading or by_column) if wanted else every
    if wanted and len(matches) > 1:
        matches = [each for each in matches if each in by_heading] or matches
        matches = [(s, it) for s, it in matches if it or s.reading.faults] or matches
    if len(matches) == 1:
        return matches[0]
    names = list(dict.fromkeys(filter(None, (_name(*each) for each in matches or every))))
    if not matches:
        headings = [heading for spot, _found in every for heading in spot.section[:1]]
        mend = suggest(wanted, dict.fromkeys(names + headings))
        raise Refusal(f"{page} has no table '{wanted[:40]}'. {mend}")
    if len(names) < len(matches):
        raise Refusal(
            f"That fits {len(matches)} tables of {page}. Give yours a heading of its own."
        )
    raise Refusal(f"{page} has several tables. Name one, as in '{page}#{names[0]}'.")


def _found_in(spot: Spot) -> Sequence[Found | None]:
    """None stands for a table without keys."""
    return spot.reading.found or [None]


def _name(spot: Spot, found: Found | None) -> str:
    return found.table.name if found else next(iter(spot.section), "")


def _columns(spot: Spot, found: Found | None) -> list[str]:
    return found.table.columns if found else next(iter(spot.grid), [])


def _slug(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def written_at(
    name: str,
    read: MarkdownTables,
    spot: Spot,
    found: Found | None,
    file: str,
    problems: list[Problem],
) -> WrittenTable | None:
    if found:
        lines = [read.line(spot, cells[0].row) for cells in found.cells]
        return WrittenTable(found.named(name), file, lines)
    if spot.reading.faults:
        problems += [Problem(file, read.line(spot, row), told) for row, told in spot.reading.faults]
        return None
    lines = [read.line(spot, row) for row in range(len(spot.grid))]
    return compile_list(name, spot.grid, lines, file, problems)
