"""Gathers the files of one game's folder into a single tree of nodes."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from playaid.data.files.nodes import Node
from playaid.data.files.yaml_and_json import read
from playaid.page_reading.decoding import read_text
from playaid.page_reading.pages import PageReader
from playaid.problems import Problem, Unreadable
from playaid_engine.errors import Refusal, suggest

_STRUCTURED = (".yml", ".yaml", ".json")
_SPREADSHEETS = (".csv", ".tsv")
_PARTS = ("characters", "adventures", "tables", "moves", "scripts", "terms")
_DATA = (*_STRUCTURED, *_SPREADSHEETS, ".py", ".toml", ".xls", ".xlsx", ".ods")
_USUAL = ("game.yml", "characters.yml", "tables.yml", "moves.yml", "rules.py")
_DOCUMENTS = (".txt", ".md", ".rtf", ".doc", ".docx", ".odt", ".numbers")
_ABOUT_THE_FILES = re.compile("read.?me|licen[cs]e|copying|credits|notice|notes|todo", re.I)


class Folder:
    """What `site_data/<game>/` holds. A file that cannot be read gives a node without a value."""

    def __init__(
        self, path: Path, reader: PageReader, problems: list[Problem], notes: list[Problem]
    ) -> None:
        self.path, self.root, self._problems, self.notes = path, reader.root, problems, notes
        self.reader = reader
        """That of the site's pages."""
        self.game: Node | None = None
        self.parts: dict[str, dict[str, Node]] = {part: {} for part in _PARTS}
        self.catalogues: list[tuple[str, Node]] = []
        """Each file's name without its ending, and what it holds."""
        self.spreadsheets: set[str] = set()
        """Files whose node holds their whole text."""
        self.unreadable: set[str] = set()
        self.source_files: set[str] = set()
        """Those that a kind's `source` names, which are read for nothing else."""
        self.rules = Node(self.name(path / "rules.py"), 1, None)
        files = [*data_files(path)]
        for file in sorted(files, key=lambda it: (it.parent, it.stem.lower()) != (path, "game")):
            if self.name(file) not in self.source_files:
                self._take(file, file.relative_to(path))
        for file in _files(path, "**/*", _DOCUMENTS):
            if mend := _mend_of_document(file, file.relative_to(path)):
                notes.append(Problem(self.name(file), 1, f"This file is not read. {mend}"))

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def source(self, written: str) -> Node:
        """The file that a kind's `source` names."""
        file = self._source_path(written)
        if "://" in written or not file.is_relative_to(self.root):
            raise Refusal(f"'{written[:80]}' is outside this site. Put a copy beside this file.")
        if file.suffix.lower() not in _STRUCTURED:
            mend = "A spreadsheet goes in catalogues/, and a page under 'table' or 'sections'."
            raise Refusal(f"A source's file is JSON or YAML. {mend}")
        if not os.path.isfile(file):  # noqa: PTH113 (Path's own raises for a name that is too long.)
            names = [it.relative_to(self.path).as_posix() for it in data_files(self.path)]
            told = f"There is no file '{written[:80]}' in {self.name(self.path)}/."
            raise Refusal(f"{told} {suggest(written, names)}")
        return self._read(file)

    def _source_path(self, written: str) -> Path:
        return Path(os.path.normpath(self.path / written))

    def add_all(self, part: str, node: Node) -> None:
        if isinstance(node.value, dict):
            for key, item in node.value.items():
                self._add(part, key, item)
        elif node.value is not None:
            self._problems.append(node.problem(f"Give each of the {part} an id: 'my-id: …'."))

    def _take(self, file: Path, inside: Path) -> None:
        folder, stem, suffix = str(inside.parent).lower(), file.stem.lower(), file.suffix.lower()
        if (folder, stem, suffix) == (".", "rules", ".py"):
            self.rules = self._read(file)
        elif folder == "catalogues" and suffix in (*_STRUCTURED, *_SPREADSHEETS):
            self.catalogues.append((file.stem, self._read(file)))
        elif folder == "tables" and suffix in _SPREADSHEETS:
            self._add(folder, file.stem, self._read(file))
        elif suffix not in _STRUCTURED:
            self._stray(file, inside)
        elif folder in _PARTS:
            self._add(folder, file.stem, self._read(file))
        elif folder == "." and stem in _PARTS:
            node = self._read(file)
            self.add_all(stem, _without_heading(node) if stem == "terms" else node)
        elif (folder, stem) != (".", "game"):
            self._stray(file, inside)
        elif self.game:
            message = f"The game is already described in {self.game.file}. Remove one."
            self._problems.append(Problem(self.name(file), 1, message))
        else:
            self.game = self._read(file)
            paths = map(self._source_path, _source_files(self.game))
            self.source_files = {self.name(it) for it in paths if it.is_relative_to(self.root)}

    def _read(self, file: Path) -> Node:
        name = self.name(file)
        if file.suffix.lower() in _SPREADSHEETS:
            self.spreadsheets.add(name)
        try:
            text = read_text(file, name, self.notes)
            if file.suffix.lower() in _STRUCTURED:
                return read(text, name, self._problems, self.notes)
            return Node(name, 1, text)
        except Unreadable as error:
            self._problems.append(Problem(name, error.line, error.message))
            self.unreadable.add(name)
            return Node(name, 1, None)

    def _add(self, part: str, key: str, node: Node) -> None:
        first = self.parts[part].setdefault(key, node)
        if first is not node:
            message = f"'{key}' is already defined at {first.file}:{first.line}. Rename one."
            self._problems.append(node.problem(message))

    def _stray(self, file: Path, inside: Path) -> None:
        folders = ("adventures", "scripts", "tables", "catalogues")
        places = [*_USUAL, *(f"{folder}/{file.stem}.yml" for folder in folders)]
        if file.suffix.lower() not in _STRUCTURED:
            places += (f"{folder}/{file.stem}.csv" for folder in folders[2:])
        message = f"This file is not read. {suggest(inside.as_posix(), places)}"
        self._problems.append(Problem(self.name(file), 1, message))


def _without_heading(terms: Node) -> Node:
    """Terms that were moved out of game.yml may still stand under their `terms:`."""
    inner = terms.entries["terms"].entries if [*terms.entries] == ["terms"] else {}
    return terms.entries["terms"] if inner and "page" not in inner else terms


def _source_files(game: Node) -> Iterator[str]:
    def under(nodes: Iterable[Node], key: str) -> list[Node]:
        found = (it for node in nodes for k, it in node.entries.items() if k.casefold() == key)
        return [
            it for node in found for it in (node.value if isinstance(node.value, list) else [node])
        ]

    kinds = (kind for each in under([game], "kinds") for kind in each.entries.values())
    return (str(file.value) for file in under(under(kinds, "source"), "file"))


def _mend_of_document(file: Path, inside: Path) -> str:
    """Nothing for one that is not meant as data, or that stands beside the data made from it."""
    folder, stem = str(inside.parent).lower(), file.stem.lower()
    if _ABOUT_THE_FILES.match(stem) or any(
        file.stem in (data.stem, data.name) for data in data_files(file.parent, "*")
    ):
        return ""
    if Path(stem).suffix in (*_STRUCTURED, *_SPREADSHEETS, ".py"):
        return f"Its name ends in {file.suffix}. Save it as plain text, named just {file.stem}."
    if folder not in (*_PARTS, "catalogues") and (folder != "." or f"{stem}.yml" not in _USUAL):
        return ""
    also = f" or {file.stem}.csv" if folder in ("tables", "catalogues") else ""
    return f"Write it as {file.stem}.yml{also}. If it is not data, begin its name with _."


def data_files(folder: Path, pattern: str = "**/*") -> Iterator[Path]:
    """Files that look like data."""
    return _files(folder, pattern, _DATA)


def _files(folder: Path, pattern: str, endings: tuple[str, ...]) -> Iterator[Path]:
    """Without editors' hidden files, and drafts that begin with `_`."""
    for path in sorted(folder.glob(pattern)):
        hidden = any(part[0] in "._~" for part in path.relative_to(folder).parts)
        if path.suffix.lower() in endings and not hidden and not path.is_dir():
            yield path
