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
    settings_in,
    text_of,
)
from playaid.dialects import docsify
from playaid.dialects.mdbook import MdBook
from playaid.page_reading.contents import DOCSIFY_SHELL, SIDEBAR, SUMMARY, is_contents
from playaid.page_reading.jekyll_config import has_config
from playaid.page_reading.notes import as_settings, mapping
from playaid.page_reading.pages import PageReader
from playaid.page_reading.text import folded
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
    if any((folder / name).exists() for name in (".gitbook.yaml", ".gitbook")):
        return True
    if has_config(folder):  # What Jekyll excludes must stay so.
        return False
    summary = (folder / SUMMARY).is_file() and PageReader(folder, folder).page(SUMMARY)
    return bool(summary and is_contents(summary)) or "root" in _book_json(folder)


def from_gitbook(root: Path) -> Original:
    file = root / ".gitbook.yaml"
    own = as_settings(_book_json(root) | settings_in(file).settings)
    folder = inner_folder(file if file.is_file() else root / "book.json", own.word("root"))
    book = Original(folder, files_in(folder, root), "gitbook", language=own.word("language"))
    book.settings = {"site_name": own.word("title"), "site_description": own.word("description")}
    _rename(book, as_settings(own.settings.get("structure")).word("summary"), SUMMARY)
    if not (SUMMARY in book.files or (folder / SUMMARY).is_symlink()):  # Then all are taken.
        book.files[SUMMARY] = "".join(f"* [](<{path}>)\n" for path in book.pages).encode()
    if any(path.startswith(".gitbook/") for path in book.files):
        book.excluded.append("!/.gitbook/")
    return book


def _book_json(folder: Path) -> dict[str, object]:
    return settings_in(folder / "book.json", may_be_faulty=True).settings


def is_docsify(folder: Path) -> bool:
    has_sidebar = (folder / SIDEBAR).is_file() and not has_config(folder)
    return has_sidebar or "$docsify" in text_of(folder / DOCSIFY_SHELL)


def from_docsify(root: Path) -> Original:
    shell = text_of(root / DOCSIFY_SHELL)
    own, page = docsify.settings_in(shell), LexborHTMLParser(shell)
    base = own.get("basePath", "").strip("/")
    folder = inner_folder(root / DOCSIFY_SHELL, base if (root / base).is_dir() else "")
    book = Original(folder, files_in(folder), "docsify")
    if is_file_in(root, root / DOCSIFY_SHELL):
        book.files[DOCSIFY_SHELL] = root / DOCSIFY_SHELL  # Each build reads its settings.
        book.excluded.append(f"/{DOCSIFY_SHELL}")
    _rename(book, own.get("loadSidebar", ""), SIDEBAR)
    book.hold_ignored()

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
    """A Mac and Windows find the file in any case."""
    paths = {folded(path): path for path in book.files}
    if path := paths.get(folded(posixpath.normpath(own or usual).lstrip("/"))):
        book.files[usual] = book.files.pop(path)
