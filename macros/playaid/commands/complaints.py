"""Makes problems of what MkDocs complains of: a file, a line and, where it is known, the mend."""

import logging
import os
import re
from pathlib import Path

import click

from playaid.data.reader import read
from playaid.data.text import decode
from playaid.problems import Problem, Unreadable
from playaid_engine.errors import suggest

_DOC_FILE = re.compile(r"Doc file '(.+?)' (contains [^']*'(.*?)'.*)", re.S)
_LEFT_OUT = re.compile(r"Excluding '(.+?)' from the site because it conflicts with '(.+?)'")
_NAV_ENTRY = re.compile(r"A reference to '(.+?)' is included in the 'nav'")
_UNKNOWN_KEY = re.compile(r"(Plugin 'playaid')?[^:]*: Unrecognised configuration name: (.+)")
_PAGE_FAILED = re.compile(r"Error (building|reading) page|(File not found|Encoding error)\b")
_QUOTED = re.compile(r"""['"]([^'"]+)['"]""")
_YAML_LINE = re.compile(r"line (\d+), column")
_TRACEBACK = re.compile(r"\n  File .*\n", re.S)
_TYPES = {"str": "text", "int": "a number", "bool": "true or false", "list": "a list"}
_MENDS = {
    "Invalid Plugins configuration": (
        "Write `plugins: [playaid]`, or indent its options further than the word playaid."
    ),
    "plugin is not installed": "Check its spelling, or install it with pip.",
    "'site_name': Required": "Add `site_name: My Game`.",
    "'docs_dir': The path": "Make that folder, and put index.md in it.",
    "Expected type: <class 'str'>": "Put it in quotes.",
    "Expected a list of items": "Put square brackets around it.",
}


class Complaints(logging.Handler):
    """Collects the plugin's problems, and makes problems of MkDocs' own warnings."""

    def __init__(self, config_file: str) -> None:
        super().__init__()
        self.config_file = config_file
        self.docs_dir = Path("docs")
        self.problems: set[Problem] = set()

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.name.endswith(".playaid") and record.levelno < logging.ERROR:
            click.echo(message, err=True)  # Advice, which fails nothing.
        elif isinstance(record.msg, Problem):
            self.problems.add(record.msg)
        elif _PAGE_FAILED.match(message):
            return  # The error itself follows.
        elif not (self.problems and record.funcName == "build"):  # That one only sums up.
            self.problems.add(self.locate(message))

    def locate(self, message: str) -> Problem:
        if link := _DOC_FILE.match(message):
            page = self.docs_dir / link[1]
            mend = self._nearest_file(link[3], page.parent) if "is not found" in message else ""
            return Problem(page.as_posix(), _line_with(page, link[3]), f"This page {link[2]}{mend}")
        if twin := _LEFT_OUT.match(message):
            told = f"This page has the same address as '{twin[2]}'. Rename one."
            return Problem((self.docs_dir / twin[1]).as_posix(), 1, told)
        if "error parsing the configuration" in message:
            return self._unreadable(message)
        if entry := _NAV_ENTRY.match(message):
            told = f"'{entry[1]}' is not in {self.docs_dir.as_posix()}/."
            return self._setting(told + self._nearest_file(entry[1], self.docs_dir), [entry[1]])
        if unknown := _UNKNOWN_KEY.search(message):
            mend = suggest(unknown[2], _settings(of_plugin="'playaid'" in message))
            return self._setting(f"There is no key '{unknown[2]}' here. {mend}", [unknown[2]])
        return self._setting(_plainly(message), _QUOTED.findall(message))

    def _setting(self, message: str, words: list[str]) -> Problem:
        line = max((_line_with(Path(self.config_file), word) for word in words), default=1)
        return Problem(self.config_file, line, message)

    def _unreadable(self, message: str) -> Problem:
        content = Path(self.config_file).read_bytes()
        try:
            read(content.decode(), self.config_file, [])
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            return Problem(self.config_file, line, "Save this file with the encoding UTF-8.")
        except Unreadable as error:
            return Problem(self.config_file, error.line, error.message)
        mark = _YAML_LINE.search(message)
        return Problem(self.config_file, int(mark[1]) if mark else 1, " ".join(message.split()))

    def _nearest_file(self, target: str, start: Path) -> str:
        """One with the same name in another folder, or else with a name much like it."""
        wanted = Path(target.partition("#")[0])
        files = sorted(self.docs_dir.rglob("*.*"))
        paths = [Path(os.path.relpath(file, start)) for file in files]
        namesakes = [path for path in paths if path.name.lower() == wanted.name.lower()]
        if namesakes:
            return f" Did you mean '{namesakes[0].as_posix()}'?"
        beside = [path.as_posix() for path in paths if path.parent == wanted.parent]
        return f" {suggest(wanted.as_posix(), beside)}" if beside else ""


def _settings(*, of_plugin: bool) -> list[str]:
    from mkdocs.config.defaults import MkDocsConfig

    from playaid.plugin import Options

    return [key for key, _ in (Options if of_plugin else MkDocsConfig)._schema]


def _plainly(message: str) -> str:
    mend = next((mend for words, mend in _MENDS.items() if words in message), "")
    message = re.sub(r"(?:a )?<class '(\w+)'>", lambda kind: _TYPES.get(kind[1], kind[1]), message)
    message = " ".join(_TRACEBACK.sub(" ", message).split())
    return f"{message.removesuffix('.')}. {mend}" if mend else message


def _line_with(path: Path, text: str) -> int:
    """Where a link or a setting is written, or else 1."""
    lines = decode(path.read_bytes()).split("\n") if path.is_file() else []
    for wanted in (f"({text})", f"({text} ", f": {text}", text):
        for number, line in enumerate(lines, 1):
            if wanted in line:
                return number
    return 1
