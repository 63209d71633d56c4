"""Gathers the files of one game's folder into a single tree of nodes."""

from collections.abc import Iterator
from pathlib import Path

from playaid.data.nodes import Node
from playaid.data.reader import read
from playaid.data.text import read_text
from playaid.problems import Problem, Unreadable
from playaid_engine.errors import suggest

_STRUCTURED = (".yml", ".yaml", ".json")
_SPREADSHEETS = (".csv", ".tsv")
_PARTS = ("characters", "adventures", "tables")
_DATA = (*_STRUCTURED, *_SPREADSHEETS, ".py", ".toml", ".xls", ".xlsx", ".ods")
_USUAL = ("game.yml", "characters.yml", "tables.yml", "rules.py")


class Folder:
    """What `site_data/<game>/` holds. A file that cannot be read gives a node without a value."""

    def __init__(self, path: Path, root: Path, problems: list[Problem]) -> None:
        self._root, self._problems = root, problems
        self.game: Node | None = None
        self.parts: dict[str, dict[str, Node]] = {part: {} for part in _PARTS}
        self.spreadsheets: set[str] = set()
        """Files whose node holds their whole text."""
        self.unreadable: set[str] = set()
        self.rules = Node(self.name(path / "rules.py"), 1, None)
        for file in data_files(path):
            self._take(file, file.relative_to(path))

    def name(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix()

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
        elif folder == "tables" and suffix in _SPREADSHEETS:
            self.spreadsheets.add(self.name(file))
            self._add(folder, file.stem, self._read(file))
        elif suffix not in _STRUCTURED:
            self._stray(file, inside)
        elif folder in _PARTS:
            self._add(folder, file.stem, self._read(file))
        elif folder == "." and stem in _PARTS:
            self.add_all(stem, self._read(file))
        elif (folder, stem) != (".", "game"):
            self._stray(file, inside)
        elif self.game:
            message = f"The game is already described in {self.game.file}. Remove one."
            self._problems.append(Problem(self.name(file), 1, message))
        else:
            self.game = self._read(file)

    def _read(self, file: Path) -> Node:
        name = self.name(file)
        try:
            text = read_text(file)
            if file.suffix.lower() in _STRUCTURED:
                return read(text, name, self._problems)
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
        places = [*_USUAL, f"adventures/{file.stem}.yml", f"tables/{file.stem}.yml"]
        if file.suffix.lower() not in _STRUCTURED:
            places.append(f"tables/{file.stem}.csv")
        message = f"This file is not read. {suggest(inside.as_posix(), places)}"
        self._problems.append(Problem(self.name(file), 1, message))


def data_files(folder: Path, pattern: str = "**/*") -> Iterator[Path]:
    """Files that look like data. Editors' hidden files and drafts that begin with `_` do not."""
    for path in sorted(folder.glob(pattern)):
        hidden = any(part[0] in "._~" for part in path.relative_to(folder).parts)
        if path.suffix.lower() in _DATA and not hidden and not path.is_dir():
            yield path
