"""The dialects by name, and how to tell which one a book is written in."""

import re

from playaid.dialects.docsify import DocsifySite
from playaid.dialects.gitbook import GitBook
from playaid.dialects.homebrewery import Brew
from playaid.dialects.markdown_folder import MarkdownFolder, Shelf
from playaid.dialects.mdbook import MdBook
from playaid.dialects.mkdocs_site import MkDocsSite
from playaid.dialects.obsidian import Vault
from playaid.page_reading.jekyll_config import has_config
from playaid.page_reading.pages import PageReader
from playaid.page_reading.text import in_code
from playaid.page_reading.vault_config import is_marked

_BOOKS: dict[str, type[MarkdownFolder]] = {
    "github": MarkdownFolder,
    "obsidian": Vault,
    "homebrewery": Brew,
    "mkdocs": MkDocsSite,
    "mdbook": MdBook,
    "gitbook": GitBook,
    "docsify": DocsifySite,
}
DIALECTS = (*_BOOKS, "jekyll")
_SIGNS = {
    "homebrewery": re.compile(
        r"^```metadata$|^\\(?:page|column)(?: *\{.*)? *$|^\\pagebreakNum *$"
        r"|^ *\{\{(?:note|descriptive|monster|wide|classTable|pageNumber|frontCover)\b"
        r"|^<div class=.(?:descriptive|classTable|pageNumber)|^_{3,} *\n> ?## ",
        re.M,
    ),
    "obsidian": re.compile(r"\[\[[^\[\]\n]+\]\]|%%|`dice:|^> ?\[![a-z]", re.M),
    "jekyll": re.compile(r"\{%|\{\{ *(?:site|page)\.|\{: ?[.#t]|^(?:layout|nav_order):", re.M),
}


def open_book(dialect: str, shelf: Shelf) -> MarkdownFolder:
    if dialect == "jekyll":
        from playaid.dialects.jekyll import JekyllSite  # Liquid is slow to import.

        return JekyllSite(shelf)
    return _BOOKS[dialect](shelf)


def dialect_of(reader: PageReader) -> str:
    """By the tool's own settings, or else by what more of the pages use."""
    if is_vault(reader):
        return "obsidian"
    folder, notes = reader.docs, [*reader.pages()]
    texts = [
        "\n".join([note.front, *reader.comments_of(note).marks, in_code(_sign, note.text)])
        for note in notes
    ]
    users = {name: sum(bool(sign.search(it)) for it in texts) for name, sign in _SIGNS.items()}
    if has_config(folder) and users["jekyll"] >= users["obsidian"]:
        return "jekyll"
    likeliest = max(users, key=lambda name: users[name])
    return likeliest if users[likeliest] else "github"


def is_vault(reader: PageReader) -> bool:
    """Whether Obsidian's settings are at hand, or a note is marked for publishing."""
    folder = reader.docs
    if any((up / ".obsidian").is_dir() for up in (folder, *folder.resolve().parents)):
        return True
    return not has_config(folder) and any(map(is_marked, reader.pages()))


def _sign(code: re.Match[str], line: int) -> str:
    return next((it for it in ("`dice:", "```metadata") if code[0].startswith(it)), "")
