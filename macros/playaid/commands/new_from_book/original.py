"""A book where its author keeps it, and what a site around it is made of."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from playaid.commands.new_from_book.language import guessed_language, spoken
from playaid.page_reading.decoding import read_text
from playaid.page_reading.notes import PAGE_SUFFIXES, Note, as_settings, loaded
from playaid.page_reading.pages import PageReader, is_page
from playaid.problems import Problem, Unreadable
from playaid_engine.errors import Refusal

_MADE_BY_TOOLS = ("_site", "_book", "node_modules", "__pycache__")
_HIDDEN_BUT_NEEDED = (".obsidian", ".gitbook")


@dataclass
class Original:
    """The book to be copied. Each tool's module fills one in."""

    folder: Path
    """That of its pages, which becomes docs/."""
    files: dict[str, Path | bytes]
    """What each file is a copy of, or its content, by its path from docs/."""
    dialect: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    """For mkdocs.yml. Empty ones are left out."""
    language: str = ""
    """As the book declares it."""
    excluded: list[str] = field(default_factory=list)
    """Lines for `exclude_docs`."""
    ignored: str = ""
    """Lines for .gitignore."""
    left_behind: list[Problem] = field(default_factory=list)

    def reader(self) -> PageReader:
        """Of the pages that are copied as they are, and no others."""
        reader = PageReader(self.folder, self.folder, self.dialect)
        reader.page_paths = [path for path in self.pages if (self.folder / path).is_file()]
        return reader

    @property
    def pages(self) -> list[str]:
        return [path for path in self.files if is_page(path) and not path.startswith(".")]

    @cached_property
    def guessed_language(self) -> str:
        """Most tools write English into a new book's settings, so that is no sign."""
        if spoken(self.language) not in ("", "en"):
            return ""
        return guessed_language(_content(self.files[path]) for path in self.pages)

    def exclude(self, path: str) -> None:
        """A file, a folder, or with no path everything."""
        self.excluded.append("/" + (re.sub(r"[\[\]*?\\]", r"\\\g<0>", path) or "*"))

    def hold(self, path: str, line: int, reason: str) -> None:
        """Excludes a page or a folder that may have a secret, and says so."""
        self.exclude(path)
        told = f"{reason}, so it is in `exclude_docs`. To publish it, take it out there."
        self.left_behind.append(Problem(f"docs/{path}", line, told))

    def exclude_drafts(self, name: str) -> None:
        """Each folder with a file of that name, whose keys hold for all its pages, that says so."""
        for file in sorted(self.folder.rglob(name)):
            if settings_in(file).refusals():
                self.exclude(file.relative_to(self.folder).as_posix().removesuffix(name))

    def hold_ignored(self) -> None:
        """Such a site is built from its repository, so readers never got what Git ignores."""
        folder = self.folder.resolve()
        top = next((up for up in (folder, *folder.parents) if (up / ".git").exists()), folder)
        above = (up / ".gitignore" for up in folder.parents if up.is_relative_to(top))
        pages = self.pages
        for file in [*above, *sorted(folder.rglob(".gitignore"))]:
            with suppress(ValueError):
                ignores = GitIgnoreSpec.from_lines(text_of(file).splitlines()).match_file
                paths = {it: os.path.relpath(folder / it, file.parent) for it in pages}
                found = [
                    it for it in pages if not paths[it].startswith("..") and ignores(paths[it])
                ]
                for path in found if found != pages else ():  # Or a script makes them all.
                    self.hold(path, 1, "Git ignores this page")

    def copy_to(self, site: Path) -> None:
        for path, source in self.files.items():
            copy = Path(os.path.normpath(site / "docs" / path))
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(_content(source))

    def config(self, name: str) -> dict[str, Any]:
        """`name` serves where the book gives none."""
        config: dict[str, Any] = {"site_name": name} | {
            key: it for key, it in self.settings.items() if it or it is False
        }
        theme = config.pop("theme", {})
        if (language := self.guessed_language or spoken(self.language)) not in ("", "en"):
            theme = {"language": language} | theme
        rest = {
            "theme": theme and {"name": "material"} | theme,
            "plugins": [{"playaid": {"dialect": self.dialect}}],
            "exclude_docs": "\n".join([*self.excluded, *self._doubles()]),
            "nav": config.pop("nav", None),
        }
        return config | {key: it for key, it in rest.items() if it}

    def _doubles(self) -> list[str]:
        """Each README to which MkDocs would give the address of the page beside it."""
        stems = {path.rpartition(".")[0] for path in self.pages}
        readmes = (path for path in self.pages if f"/{path}".endswith("/README.md"))
        return [f"/{it}" for it in readmes if it.removesuffix("README.md") + "index" in stems]


def _content(source: Path | bytes) -> bytes:
    try:
        return source.read_bytes() if isinstance(source, Path) else source
    except OSError as error:
        raise Refusal(f"'{source!s}' cannot be read: {error.strerror}.") from None


def files_in(folder: Path, root: Path | None = None) -> dict[str, Path | bytes]:
    """A page may be a link to another in the book's `root`, as a home page is to its README.

    MkDocs takes `.MD` for no page, so that is copied as `.md`.
    """
    files: dict[str, Path | bytes] = {}
    for file in _walked(folder):
        is_linked_page = root and is_file_in(root, file) and is_page(file.resolve().name)
        if not (is_file_in(folder, file) or is_linked_page):
            continue
        suffix = file.suffix.lower() if file.suffix.lower() in PAGE_SUFFIXES else file.suffix
        files[file.relative_to(folder).with_suffix(suffix).as_posix()] = file
    return files


def is_file_in(folder: Path, file: Path) -> bool:
    """A link to a file outside the book is not followed, or the site might publish that."""
    with suppress(OSError, ValueError):
        return file.is_file() and file.resolve().is_relative_to(folder.resolve())
    return False


def inner_folder(settings: Path, name: str) -> Path:
    """The folder of pages that a tool's settings name. It must lie beside them."""
    folder = settings.parent / name
    if not (folder.is_dir() and folder.resolve().is_relative_to(settings.parent.resolve())):
        raise Refusal(
            f"{settings} says that the pages are in '{name}', which is no folder beside it. "
            "Name the folder of the pages."
        )
    return folder


def is_hidden(path: str) -> bool:
    return any(name.startswith(".") and name not in (".", "..") for name in path.split("/"))


def text_of(file: Path) -> str:
    """That of a tool's settings, or nothing if there are none that can be read."""
    with suppress(Unreadable):
        return read_text(file, file.name, [])
    return ""


def settings_in(file: Path, may_be_faulty: bool = False) -> Note:
    """A tool's YAML or JSON, if there is any. It may say what is private, so a slip is refused."""
    settings = loaded(text_of(file).replace("\t", " ").rstrip().removesuffix("---"))
    if settings is None and not may_be_faulty:
        raise Refusal(f"{file} cannot be read as YAML. Mend it.")
    return as_settings(settings)


def _walked(book: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(book):
        folders[:] = sorted(filter(_is_kept, folders))
        yield from (Path(folder, name) for name in sorted(filter(_is_kept, names)))


def _is_kept(name: str) -> bool:
    return name in _HIDDEN_BUT_NEEDED or not (name.startswith(".") or name in _MADE_BY_TOOLS)
