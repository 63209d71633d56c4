"""A brew from the Homebrewery, in its V3 or its legacy markup."""

import re
from bisect import bisect_left
from functools import cached_property
from typing import Any, ClassVar

from playaid.dialects import brew_blocks, brew_lines, brew_marks, spanned_tables
from playaid.dialects.markdown_folder import MarkdownFolder
from playaid.dialects.numbered_lines import numbered, packed
from playaid.page_reading.notes import Note
from playaid.page_reading.text import in_code


class Brew(MarkdownFolder):
    DRAWN_FENCES = ("css",)
    EXTENSIONS: ClassVar[dict[str, dict[str, Any]]] = {
        **MarkdownFolder.EXTENSIONS,
        "playaid.dialects.spanned_tables:Spans": {},
    }

    def _prepared(self, note: Note) -> str:
        lines = numbered(in_code(_fence, note.text))
        lines = brew_marks.without_styles(note, lines)
        lines = brew_marks.with_variables(note, lines, self._variables)
        lines = brew_lines.quotes_as_blocks(lines)
        lines = brew_marks.with_pictures(note, lines)
        lines = brew_blocks.with_boxes(note, lines, self.shelf.macros)
        lines = brew_marks.without_marks(note, lines)
        lines = spanned_tables.with_spans(brew_lines.with_definitions(lines))
        return packed(brew_lines.without_breaks(lines), note.text)

    def _with_pandoc(self, note: Note) -> str:
        """Here `:::` is a gap, and `\\pagebreak` only where a sheet was full."""
        return note.text

    @cached_property
    def _variables(self) -> dict[str, str]:
        """They hold for the whole brew, which may be in chapters now."""
        texts = (self._as_written(path) for path in self.notes)
        return dict(pair for text in texts for pair in brew_marks.variables_of(text))

    def _as_written(self, path: str) -> str:
        page = self.shelf.reader.page(path)
        return page.text if page else ""

    def _leading_to(
        self, path: str | None, fragment: str, note: Note, line: int, written: str
    ) -> str | None:
        if path in self.notes and (page := re.fullmatch(r"p([0-9]{1,4})", fragment)):
            fragment = self._heading_of(path, int(page[1])) or fragment
        return super()._leading_to(path, fragment, note, line, written)

    def _heading_of(self, path: str, page: int) -> str | None:
        """The id of the first heading on that page of the brew, or else of the last before it."""
        starts, headings = self._page_starts[path], self.outlines[path].headings
        if not (headings and 0 < page < len(starts)):
            return None
        at = bisect_left(headings, starts[page - 1], key=lambda it: it.lines[0])
        is_on_it = at < len(headings) and headings[at].lines[0] < starts[page]
        return headings[at if is_on_it else max(at - 1, 0)].id

    @cached_property
    def _page_starts(self) -> dict[str, list[int]]:
        """For each file the lines at which its pages begin, and then its end."""
        texts = {path: self._as_written(path).split("\n") for path in self.notes}
        is_break = re.compile(brew_blocks.PAGE_BREAK).match
        return {
            path: [0, *(at for at, line in enumerate(lines) if is_break(line)), len(lines)]
            for path, lines in texts.items()
        }


def _fence(found: re.Match[str], line: int) -> str:
    """An empty one is the legacy way to end a column."""
    if not found["fence"]:
        return found[0]
    if found["info"].strip() == "metadata":
        return " "
    return found[0] if (found["info"] + found["listing"]).strip() else "\\column"
