"""Takes a book that is one file, as Google Docs and the Homebrewery export it."""

import re
from pathlib import Path

from playaid.commands.new_from_book import google_docs
from playaid.commands.new_from_book.chapter_starts import Manuscript
from playaid.commands.new_from_book.chapters import HOME, Chapters
from playaid.commands.new_from_book.original import Original
from playaid.commands.new_from_book.pandoc_books import take_metadata
from playaid.commands.new_from_book.pictures import with_pictures_as_files
from playaid.dialects.recognition import dialect_of
from playaid.page_reading.decoding import decode
from playaid.page_reading.notes import PAGE_SUFFIXES, Note, as_settings, loaded, mapping
from playaid.page_reading.pages import PageReader
from playaid.page_reading.text import JOIN, cleaned
from playaid.problems import Unreadable
from playaid_engine.errors import Refusal

_METADATA = re.compile(rf"[\s{JOIN}]*+```metadata *\n((?:.*\n)*?)```")
_FOR_EVERY_PAGE = re.compile(r"^(?:dice|macros|print|publish|dg-publish) *:.*\n", re.M | re.I)


def from_file(file: Path) -> Original:
    if file.suffix.lower() not in (*PAGE_SUFFIXES, ".txt"):
        raise Refusal(f"'{file}' is not Markdown. Export it as a .md file, and name that.")
    book, name = Original(file.parent, {}), f"{file.stem}.md"
    try:
        written = cleaned(decode(file.read_bytes(), file.name, book.left_behind))
    except (OSError, Unreadable):
        raise Refusal(f"'{file}' cannot be read as text. Export it as Markdown.") from None
    if not written.strip():
        raise Refusal(f"'{file}' is empty. Export it again.")
    written = with_pictures_as_files(book, written)
    book.dialect = dialect_of(_reader(book, name, written))
    if book.dialect != "homebrewery" and google_docs.is_export(written):
        written = google_docs.tidied(written)
    reader = _reader(book, name, written)
    note = reader.page(name)
    if note is None or reader.problems():  # No part of it may come loose from what hides it.
        book.files[name] = written.encode()
        return book
    shown = Manuscript(note.text, is_brew=book.dialect == "homebrewery")
    pages = Chapters(written, shown, file.name).pages()
    shared = "".join(_FOR_EVERY_PAGE.findall(note.front))
    front_matter = "\n".join(written.split("\n")[: len(note.front.splitlines())]).lstrip("\n")
    for path, text in pages.items():
        text = text if path == HOME else text.removeprefix(front_matter).lstrip("\n")
        front = f"---\n{shared}---\n\n" if shared and path != HOME else ""
        book.files[path] = (front + text).encode()
    _take_settings(book, note, shown)
    book.settings["nav"] = [*pages] if len(pages) > 1 else []
    return book


def _reader(book: Original, name: str, text: str) -> PageReader:
    reader = PageReader(book.folder, book.folder, book.dialect)
    reader.supply(name, text.encode())
    reader.page_paths = [name]
    return reader


def _take_settings(book: Original, note: Note, shown: Manuscript) -> None:
    metadata = _METADATA.match(note.text)
    take_metadata(book, as_settings(note.settings | mapping(metadata and loaded(metadata[1]))))
    if shown.title and not book.settings["site_name"]:
        book.settings["site_name"] = shown.title.words
