"""Single lines of `mkdocs.yml`, which may hold tags that only MkDocs can load."""

import re
from contextlib import suppress
from pathlib import Path

from playaid.page_reading.decoding import read_text
from playaid.problems import Unreadable

_DOCS_DIR = re.compile(r"""^docs_dir: *["']?([^"'#\n]+)""", re.MULTILINE)
_DIALECT = re.compile(r"""^[^#\n]*\bdialect: *["']?(\w+)""", re.MULTILINE)
_LANGUAGE = re.compile(
    r"""^theme:(?:.*[{,] *|.*\n(?:(?:[ #].*)?\n)*? +)language: *["']?([\w-]+)""", re.MULTILINE
)


def docs_folder(root: Path) -> Path:
    return root / (_setting(root, _DOCS_DIR) or "docs")


def site_language(root: Path) -> str:
    return _setting(root, _LANGUAGE) or "en"


def site_dialect(root: Path) -> str:
    return _setting(root, _DIALECT)


def _setting(root: Path, line: re.Pattern[str]) -> str:
    for file in root.glob("mkdocs.y*ml"):
        with suppress(Unreadable):
            if found := line.search(read_text(file, file.name, [])):
                return found[1].strip()
    return ""
