"""An mdBook."""

import re

from playaid.dialects.leftovers import left_out, quoted
from playaid.dialects.listed_book import ListedBook, numbered, trimmed
from playaid.dialects.markdown_folder import Line
from playaid.page_reading.notes import Note
from playaid.page_reading.pages import MDBOOK_ANCHOR
from playaid.page_reading.text import JOIN, anywhere, in_code

_ANCHOR = re.compile(r"ANCHOR(?P<ends>_END)?:\s*(?P<name>[\w-]+)")
_ADMONISH = re.compile(r"admonish\b *(?P<kind>\w+\b(?!=))?(?:.*?\"(?P<title>[^\"]*)\")?")
_SPAN = re.compile(r"(?P<first>[0-9]{0,9})(?P<colon>:?)(?P<last>[0-9]{0,9})")


class MdBook(ListedBook):
    INCLUDE = re.compile(
        r"(?<!\\)\{\{ *#(?:rustdoc_)?include +(?P<file>[^:{}\n]++)(?::(?P<part>[^{}\n]*+))?\}\}"
    )
    INCLUDES_IN_CODE = True

    def _part(self, order: re.Match[str], other: Note) -> list[Line]:
        lines, part = numbered(other), (order["part"] or "").strip()
        if span := _SPAN.fullmatch(part):
            last = span["last"] if span["colon"] else span["first"]
            return trimmed(lines[max(int(span["first"] or 1), 1) - 1 : int(last or len(lines))])
        taken, is_inside = [], False
        for origin, text in lines:
            if anchor := _ANCHOR.search(text):
                is_inside = not anchor["ends"] if anchor["name"] == part else is_inside
            taken += [(origin, JOIN if anchor else text)] * is_inside
        return trimmed(taken)

    def _prepared(self, note: Note) -> str:
        note.text = anywhere(MDBOOK_ANCHOR, lambda found, line: "", note.text)
        while "admonish" in note.text and note.text != (boxed := in_code(_as_box, note.text)):
            # What was code to the reader is prose, and may have comments.
            note.text = self.shelf.reader.comments(note.file).removed_from(boxed)
        return super()._prepared(note)

    def _other_braces(self, note: Note, written: str, line: int) -> str:
        if re.match(r"\{\{ *#title ", written):  # It is only for the browser's tab.
            return ""
        if re.match(r"\{\{ *#", written):
            return left_out(note, line, quoted(written))
        return super()._other_braces(note, written, line)


def _as_box(code: re.Match[str], line: int) -> str:
    """A fence of mdbook-admonish."""
    if not (box := _ADMONISH.match((code["info"] or "").strip())):
        return code[0]
    lead = code["lead"]
    inside = re.sub(f"(?m)^(?!{JOIN}|\\Z)(?:{re.escape(lead)})?", f"{lead}> ", code["listing"])
    return f"{lead}> [!{box['kind'] or 'note'}] {box['title'] or ''}\n{inside}{lead} "
