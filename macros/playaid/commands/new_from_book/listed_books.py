"""Takes an mdBook, a GitBook or a Docsify site."""

import posixpath
import re
import tomllib
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from playaid.commands.new_from_book.original import (
    Original,
    files_in,
    inner_folder,
    is_file_in,
    is_hidden,
    text_of,
)
from playaid.dialects.docsify import settings_in
from playaid.dialects.mdbook import MdBook
from playaid.page_reading.contents import DOCSIFY_SHELL, SIDEBAR, SUMMARY, is_contents
from playaid.page_reading.jekyll_config import has_config
from playaid.page_reading.notes import as_settings, loaded, mapping
from playaid.page_reading.pages import PageReader
from playaid.problems import Problem, line_with
from playaid_engine.errors import Refusal

_KNOWN_PREPROCESSORS = ("links", "index", "admonish", "alerts")
_TAKEN_IN = "_included"
_STOCK_WORDS = ("Description", "Document")
"""What `docsify init` writes."""


def from_mdbook(file: Path) -> Original:
    text = text_of(file)
    try:
        settings = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{file} cannot be read: {error}. Mend it.") from None
    own = as_settings(settings.get("book"))
    folder = inner_folder(file, own.word("src") or "src")
    book = Original(folder, files_in(folder, file.parent), "mdbook", language=own.word("language"))
    book.settings = {
        "site_name": own.word("title"),
        "site_description": own.word("description"),
        "site_author": ", ".join(own.words("authors")),
    }
    for name in mapping(settings.get("preprocessor")):
        if name not in _KNOWN_PREPROCESSORS:
            told = f"The preprocessor '{name}' is not run, so its marks stay as you wrote them."
            book.left_behind.append(Problem(file.name, line_with(text, f".{name}"), told))
    for path in book.pages:
        _bring_includes(book, path, file.parent)
    return book


def _bring_includes(book: Original, path: str, root: Path) -> None:
    """Those from beside `src`, as a README often is, move into docs/."""
    source = book.files[path]
    assert isinstance(source, Path)

    def moved(order: re.Match[str]) -> str:
        name = order["file"].strip()
        file = source.parent / name
        if not is_file_in(root, file) or is_file_in(book.folder, file) or is_hidden(name):
            return order[0]
        copy = f"{_TAKEN_IN}/{file.resolve().relative_to(root.resolve()).as_posix()}"
        book.files[copy] = file
        return order[0].replace(name, posixpath.relpath(copy, posixpath.dirname(path) or "."), 1)

    text = text_of(source)
    if (changed := MdBook.INCLUDE.sub(moved, text)) != text:
        book.files[path] = changed.encode()


def is_gitbook(folder: Path) -> bool:
    if any((folder / name).exists() for name in (".gitbook.yaml", ".gitbook.yml", ".gitbook")):
        return True
    if has_config(folder):  # What Jekyll excludes must stay so.
        return False
    summary = (folder / SUMMARY).is_file() and PageReader(folder, folder).page(SUMMARY)
    return bool(summary and is_contents(summary)) or "root" in _book_json(folder)


def from_gitbook(root: Path) -> Original:
    file = next(filter(Path.is_file, (root / ".gitbook.yaml", root / ".gitbook.yml")), None)
    own = as_settings(_book_json(root) | mapping(file and loaded(text_of(file))))
    folder = inner_folder(file or root / "book.json", own.word("root"))
    book = Original(folder, files_in(folder), "gitbook", language=own.word("language"))
    book.settings = {"site_name": own.word("title"), "site_description": own.word("description")}
    _rename(book, as_settings(own.settings.get("structure")).word("summary"), SUMMARY)
    if SUMMARY not in book.files:  # GitBook then takes every page.
        book.files[SUMMARY] = "".join(f"* [](<{path}>)\n" for path in book.pages).encode()
    if any(path.startswith(".gitbook/") for path in book.files):
        book.excluded.append("!/.gitbook/")
    return book


def _book_json(folder: Path) -> dict[str, object]:
    return mapping(loaded(text_of(folder / "book.json").replace("\t", " ")))


def is_docsify(folder: Path) -> bool:
    return "$docsify" in text_of(folder / DOCSIFY_SHELL) or (folder / SIDEBAR).is_file()


def from_docsify(root: Path) -> Original:
    shell = text_of(root / DOCSIFY_SHELL)
    own, page = settings_in(shell), LexborHTMLParser(shell)
    base = own.get("basePath", "").strip("/")
    folder = inner_folder(root / DOCSIFY_SHELL, base if (root / base).is_dir() else "")
    book = Original(folder, files_in(folder), "docsify")
    if shell:
        book.files[DOCSIFY_SHELL] = root / DOCSIFY_SHELL  # Each build reads its settings.
        book.excluded.append(f"/{DOCSIFY_SHELL}")
    _rename(book, own.get("loadSidebar", ""), SIDEBAR)

    def said(selector: str, key: str = "") -> str:
        found = page.css_first(selector)
        words = (found.attributes.get(key) if key else found.text()) if found else ""
        return "" if words in _STOCK_WORDS else " ".join((words or "").split())

    name, title = LexborHTMLParser(own.get("name", "")).text().strip(), said("title")
    book.language = said("html", "lang")
    book.settings = {
        "site_name": name if name and name in title else title or name,  # A name may be "Menu".
        "site_description": said("meta[name=description]", "content"),
    }
    return book


def _rename(book: Original, own: str, usual: str) -> None:
    if (path := posixpath.normpath(own).lstrip("/")) in book.files:
        book.files[usual] = book.files.pop(path)
