"""Takes a vault, a Jekyll site, or a mere folder of Markdown."""

import json
from dataclasses import asdict
from pathlib import Path

from playaid.commands.new_from_book.original import Original, files_in, settings_in, text_of
from playaid.commands.new_from_book.pandoc_books import take_metadata
from playaid.dialects.recognition import dialect_of
from playaid.page_reading.jekyll_config import JekyllConfig, has_config
from playaid.page_reading.vault_config import PUBLISH_FILE, publish_file, publish_filters
from playaid.problems import Unreadable
from playaid_engine.errors import Refusal

_TEMPLATES = (
    (".obsidian/templates.json", "folder"),
    (".obsidian/plugins/templater-obsidian/data.json", "templates_folder"),
)
# Its plugins' settings may hold keys, and its workspace names every note.
_NOT_FOR_GIT = (
    f"/docs/.obsidian/*\n!/docs/.obsidian/app.json\n!/docs/{PUBLISH_FILE}\n/docs/.trash/\n"
)


def from_folder(folder: Path) -> Original:
    if not (folder / ".obsidian").is_dir() and has_config(folder / "docs"):
        folder = folder / "docs"  # As GitHub Pages has it.
    book = Original(folder, files_in(folder))
    book.dialect = dialect_of(book.reader())
    own = JekyllConfig(lambda name: text_of(folder / name).replace("\t", " ")).settings
    book.language = own.word("lang") or own.word("locale")
    book.settings = {
        "site_name": own.word("title"),
        "site_description": own.word("description"),
        "copyright": own.word("footer_content"),  # Often the licence.
    }
    for name in ("metadata.yaml", "metadata.yml"):
        take_metadata(book, settings_in(folder / name, may_be_faulty=True))
    return book


def keep_vaults_filters(book: Original) -> None:
    """Its templates are no pages, and a part of one still goes by Obsidian Publish's filters."""
    if book.dialect == "obsidian" or any(path.startswith(".obsidian/") for path in book.files):
        book.ignored = _NOT_FOR_GIT
    templates = {
        settings_in(book.folder / file, may_be_faulty=True).word(key).strip("/")
        for file, key in _TEMPLATES
        if file in book.files
    }
    book.excluded += (f"/{it}/" for it in sorted(templates) if it)
    if PUBLISH_FILE not in book.files and (original := publish_file(book.folder)):
        try:
            book.files[PUBLISH_FILE] = json.dumps(asdict(publish_filters(book.folder))).encode()
        except Unreadable as error:
            raise Refusal(f"{original}: {error.message}") from None
