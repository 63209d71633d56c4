"""Takes the settings and the order of a book for Quarto, bookdown or Pandoc."""

import re
from pathlib import Path
from typing import Any

from playaid.commands.new_from_book.original import Original, files_in, text_of
from playaid.page_reading.notes import Note, as_settings, loaded, mapping
from playaid.page_reading.pages import PageReader
from playaid.problems import Problem

_OWN_ENDING = re.compile(r"\.(?:qmd|[Rr]md)(?=$|[#)])")
_RUN = re.compile(r"^```+ ?\{[a-z]|\{\{<", re.M)
_CONDITIONAL = re.compile(r"\.content-(?:hidden|visible)\b|\binclude[=:] *false", re.I)


def take_metadata(book: Original, own: Note) -> None:
    """Pandoc's keys, which fill in what the book has not said otherwise."""
    book.language = book.language or own.word("lang") or own.word("language")
    settings = {
        "site_name": own.word("title"),
        "site_description": own.word("description") or own.word("subtitle"),
        "site_author": ", ".join(own.words("author")),
        "copyright": own.word("rights"),
    }
    book.settings = settings | {key: it for key, it in book.settings.items() if it}


def from_pandoc(file: Path) -> Original:
    """`file` is `_quarto.yml` or `_bookdown.yml`."""
    folder, settings = file.parent, mapping(loaded(text_of(file)))
    book, reader = Original(folder, {}, "github"), PageReader(folder, folder)
    own = settings | mapping(settings.get("book") or settings.get("website"))
    for path, source in files_in(folder).items():
        name = _OWN_ENDING.sub(".md", path)
        if name != path or name not in book.files:  # The other is what was made of it.
            book.files[name] = source
        if name != path and (note := reader.page(path)):
            book.files[name] = _OWN_ENDING.sub(".md", text_of(folder / path)).encode()
            own = note.settings | own if name == "index.md" else own
            _tell_of_code(book, name, note)
    take_metadata(book, as_settings(own))
    listed: set[str] = set()
    chapters = own.get("chapters") or own.get("rmd_files")
    chapters = next(iter(chapters.values()), None) if isinstance(chapters, dict) else chapters
    book.settings["nav"] = _nav(book, [chapters, own.get("appendices")], listed)
    for path in book.pages:  # Neither tool publishes these.
        if path not in listed and (listed or "/_" in f"/{path}"):
            book.exclude(path)
    return book


def _tell_of_code(book: Original, name: str, note: Note) -> None:
    if hiding := _CONDITIONAL.search(note.text):
        book.hold(name, note.text.count("\n", 0, hiding.start()) + 1, "A part of it was hidden")
    elif code := _RUN.search(note.text):
        told = "Code and shortcodes are not run here, so readers see them as you wrote them."
        line = note.text.count("\n", 0, code.start()) + 1
        book.left_behind.append(Problem(f"docs/{name}", line, told))


def _nav(book: Original, chapters: Any, listed: set[str]) -> list[Any]:
    if isinstance(chapters, list):
        return [entry for it in chapters for entry in _nav(book, it, listed)]
    if isinstance(chapters, dict):
        part = as_settings(chapters).word("part")
        own = _nav(book, part or chapters.get("file") or chapters.get("href"), listed)
        below = _nav(book, chapters.get("chapters"), listed)
        return [{part: below}] if part and below and not own else own + below
    path = _OWN_ENDING.sub(".md", str(chapters)).removeprefix("./")
    listed.update([path] * (path in book.files))
    return [path] * (path in book.files)
