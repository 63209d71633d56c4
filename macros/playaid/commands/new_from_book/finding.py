"""Tells what kind of book a path holds."""

import re
from collections.abc import Callable
from pathlib import Path

from playaid.commands.new_from_book import listed_books
from playaid.commands.new_from_book.folders import from_folder, keep_vaults_filters
from playaid.commands.new_from_book.mkdocs_site import from_mkdocs
from playaid.commands.new_from_book.one_file import from_file
from playaid.commands.new_from_book.original import Original, text_of
from playaid.commands.new_from_book.pandoc_books import from_pandoc
from playaid.dialects.recognition import is_vault
from playaid.page_reading.contents import DOCSIFY_SHELL, SIDEBAR, SUMMARY
from playaid.page_reading.pages import PageReader
from playaid_engine.errors import Refusal

_BY_SETTINGS: dict[str, Callable[[Path], Original]] = {
    "mkdocs.yml": from_mkdocs,
    "mkdocs.yaml": from_mkdocs,
    "book.toml": listed_books.from_mdbook,
    "_quarto.yml": from_pandoc,
    "_bookdown.yml": from_pandoc,
}
_WITH_A_FOLDER = {"mkdocs.yml": "docs", "mkdocs.yaml": "docs", "book.toml": "src"}
"""Where the pages are unless those settings say otherwise."""
_STAND_FOR_THEIR_SITE = (SUMMARY, SIDEBAR, DOCSIFY_SHELL, ".gitbook.yaml", "book.json")
_LEVELS_UP = 3


def book_at(path: Path) -> Original:
    """`path` is a book's root, the folder of its pages, its settings, or its one file."""
    book = _found(path)
    if not book.pages:
        raise Refusal(f"'{path}' has no Markdown pages. Name the folder of the .md files.")
    keep_vaults_filters(book)
    return book


def _found(path: Path) -> Original:
    if not path.is_file():
        return _site(path) or _folder(path)
    if path.name in _BY_SETTINGS:
        return _BY_SETTINGS[path.name](path)
    return (path.name in _STAND_FOR_THEIR_SITE and _site(path.parent)) or from_file(path)


def _site(path: Path) -> Original | None:
    for name, take in _BY_SETTINGS.items():
        if (path / name).is_file():
            return take(path / name)
    if book := _around(path.resolve()):
        return book
    for folder in (path, path / "docs"):
        if listed_books.is_docsify(folder) and not is_vault(PageReader(folder, folder)):
            return listed_books.from_docsify(folder)
        if listed_books.is_gitbook(folder) and not is_vault(PageReader(folder, folder)):
            return listed_books.from_gitbook(folder)
    return None


def _folder(path: Path) -> Original:
    book = from_folder(path)
    for inner, _, name in (it.rpartition("/") for it in book.files):
        if name in _BY_SETTINGS and inner:
            told = "This folder is a site whose settings only count if `--book` names it"
            book.hold(f"{inner}/", 1, told)
    return book


def _around(folder: Path) -> Original | None:
    """The site whose pages are just this folder."""
    for file in (up / name for up in folder.parents[:_LEVELS_UP] for name in _WITH_A_FOLDER):
        words = re.findall(r"(?m)^\s*(?:docs_dir *:|src *=) *['\"]?([^'\"#\n]+)", text_of(file))
        usual = _WITH_A_FOLDER[file.name]
        if file.is_file() and (file.parent / [*words, usual][0].strip()).resolve() == folder:
            return _BY_SETTINGS[file.name](file)
    return None
