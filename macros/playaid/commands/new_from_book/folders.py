"""Takes a vault, a Jekyll site, or a mere folder of Markdown."""

import json
from dataclasses import asdict
from pathlib import Path

from playaid.commands.new_from_book.original import Original, files_in, text_of
from playaid.commands.new_from_book.pandoc_books import take_metadata
from playaid.dialects.recognition import dialect_of
from playaid.page_reading.jekyll_config import JekyllConfig, has_config
from playaid.page_reading.notes import as_settings, loaded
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
    own = JekyllConfig(lambda name: _settings(folder / name)).settings
    book.language = own.word("lang") or own.word("locale")
    book.settings = {
        "site_name": own.word("title"),
        "site_description": own.word("description"),
        "copyright": own.word("footer_content"),  # Often the licence.
    }
    for name in ("metadata.yaml", "metadata.yml"):
        take_metadata(
            book, as_settings(loaded(_settings(folder / name).rstrip().removesuffix("---")))
        )
    settings = {key: loaded(_settings(folder / file)) for file, key in _TEMPLATES}
    templates = {as_settings(it).word(key).strip("/") for key, it in settings.items()}
    book.excluded = [f"/{it}/" for it in sorted(templates) if it]
    return book


def keep_vaults_filters(book: Original) -> None:
    """A part of a vault still goes by what the vault's Obsidian Publish excludes."""
    book.ignored = _NOT_FOR_GIT if book.dialect == "obsidian" else ""
    if PUBLISH_FILE not in book.files and (original := publish_file(book.folder)):
        try:
            book.files[PUBLISH_FILE] = json.dumps(asdict(publish_filters(book.folder))).encode()
        except Unreadable as error:
            raise Refusal(f"{original}: {error.message}") from None


def _settings(file: Path) -> str:
    return text_of(file).replace("\t", " ")
