"""Tells what kind of book a path holds."""

from pathlib import Path

from playaid.commands.new_from_book.folders import from_folder, keep_vaults_filters
from playaid.commands.new_from_book.original import Original
from playaid.dialects.recognition import dialect_of
from playaid_engine.errors import Refusal


def book_at(path: Path) -> Original:
    book = _from_file(path) if path.is_file() else from_folder(path)
    if not book.pages:
        raise Refusal(f"'{path}' has no Markdown pages. Name the folder of the .md files.")
    return book


def _from_file(file: Path) -> Original:
    book = Original(file.parent, {file.stem + file.suffix.lower(): file})
    book.dialect = dialect_of(book.reader())
    keep_vaults_filters(book)
    return book
