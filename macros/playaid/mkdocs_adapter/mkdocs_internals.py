"""Our uses of the inside of MkDocs: what rendering does to a page, and how it words complaints.

A complaint is made a problem here, with a file, a line and, where it is known, the mend.
"""

import logging
import os
import posixpath
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy, deepcopy
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import click
import jinja2
from markdown import Extension
from mkdocs.commands.build import _build_page, _populate_page
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File, Files, InclusionLevel, _default_exclude
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page, _AbsoluteLinksValidationValue
from mkdocs.theme import Theme
from mkdocs.utils import CountHandler
from mkdocs.utils.meta import get_data
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from playaid.data.files.yaml_and_json import read
from playaid.page_reading.decoding import read_text
from playaid.page_reading.pages import PageReader
from playaid.problems import Problem, Unreadable
from playaid_engine.errors import Refusal, suggest

INCLUDES_TEXT = "pymdownx.snippets"
_LINKS_LOG = logging.getLogger(Page.__module__)
_SECONDS_BEFORE_A_THREAD_YIELDS = 0.0005
"""Python's 5 ms would be spent on a build each time that a reply reads a file or a socket."""
redrawing: ContextVar[Any] = ContextVar("redrawing", default=None)
"""The ended build in which this thread is redrawing a page. Its complaints go unheard."""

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


@dataclass
class Rendering:
    """All that `Page.render` set and logged, in a form that a later build's page can take."""

    attributes: dict[str, Any]
    links: dict[str, dict[str, str]]
    """The anchors that the page links to, by the path of their file."""
    logged: list[logging.LogRecord]

    def give_to(self, page: Page, files: Files) -> None:
        vars(page).update(deepcopy(self.attributes))
        page.links_to_anchors = {files.src_uris[path]: to for path, to in self.links.items()}
        for record in self.logged:
            _LINKS_LOG.handle(record)


def replace_render(page: Page, ours: Callable[[Callable[[], Rendering], Files], None]) -> None:
    """No event stands in for rendering. `ours` is given a way to do the real thing."""
    real = page.render
    vars(page)["render"] = lambda config, files: ours(
        lambda: _recorded(page, real, config, files), files
    )


def _recorded(
    page: Page, real: Callable[..., None], config: MkDocsConfig, files: Files
) -> Rendering:
    before = dict(vars(page))
    logged: list[logging.LogRecord] = []

    def hear(record: logging.LogRecord) -> bool:
        logged.extend([] if redrawing.get() else [record])
        return False

    _LINKS_LOG.addFilter(hear)
    try:
        real(config, files)
    finally:
        _LINKS_LOG.removeFilter(hear)
    changed = {key: it for key, it in vars(page).items() if it is not before.get(key)}
    links = changed.pop("links_to_anchors", {})
    return Rendering(changed, {file.src_uri: to for file, to in links.items()}, logged)


class Renderer:
    """As much of a build as rendering reads, in a form that can go to another process."""

    def __init__(self, config: MkDocsConfig, files: Files) -> None:
        listed: list[str | Extension] = [*config.markdown_extensions]
        self._place = next(at for at, it in enumerate(listed) if not isinstance(it, str))
        self._place -= INCLUDES_TEXT in listed[: self._place]
        self._names = [it for it in listed if isinstance(it, str) and it != INCLUDES_TEXT]
        self._settings = {
            "mdx_configs": {it: config.mdx_configs.get(it, {}) for it in self._names},
            "use_directory_urls": config.use_directory_urls,
            "validation": SimpleNamespace(links=SimpleNamespace(**config.validation.links)),
        }
        self._level = _LINKS_LOG.getEffectiveLevel()
        self._files = Files(map(copy, files))
        for file in self._files:
            file.page = None

    def prepared(
        self, path: str, source: str, ours: Iterable[Extension]
    ) -> tuple[str, Callable[[], Rendering]]:
        """A page's Markdown, and a way to render it."""
        _LINKS_LOG.setLevel(self._level)
        extensions = [*self._names[: self._place], *ours, *self._names[self._place :]]
        config: Any = _Settings(self._settings, markdown_extensions=extensions)
        page = Page(None, self._files.src_uris[path], config)
        page.markdown = markdown = get_data(source)[0]
        return markdown, lambda: _recorded(page, page.render, config, self._files)


class _Settings(dict[str, Any]):
    __getattr__ = dict.get


class _WithoutHiddenFolders(jinja2.FileSystemLoader):
    def list_templates(self) -> list[str]:
        found = set[str]()
        for top in self.searchpath:
            for folder, below, names in os.walk(top):
                below[:] = [name for name in below if not name.startswith(".")]
                found.update(Path(folder, name).relative_to(top).as_posix() for name in names)
        return sorted(found)


def pass_over_hidden_folders(theme: Theme) -> None:
    """MkDocs publishes nothing from them, but looks at each file, and Material has 14,000 icons."""
    real = theme.get_env

    def get_env() -> jinja2.Environment:
        environment = real()
        environment.loader = _WithoutHiddenFolders(theme.dirs)
        return environment

    vars(theme)["get_env"] = get_env


def render_again(page: Page, source: str, config: MkDocsConfig, files: Files) -> None:
    vars(page).pop("render", None)
    page.markdown = get_data(source)[0]  # A blog's post reads itself only once.
    _populate_page(page, config, files)


def draw_again(
    page: Page, config: MkDocsConfig, files: Files, nav: Navigation, env: jinja2.Environment
) -> None:
    pages = files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
    _build_page(page, config, pages, nav, env, excluded=not is_published(page.file))


def server_is_ours() -> bool:
    """Under `--no-livereload`, MkDocs gives no plugin its server."""
    command = click.get_current_context(silent=True)
    return not command or bool(command.params.get("livereload", True))


class Server:
    """MkDocs's server, with a preview of ours in place of its own watching and rebuilding."""

    def __init__(self, server: LiveReloadServer) -> None:
        self._server, self.mount_path = server, server.mount_path
        self.app: Any = server.get_app()
        self.lock, self.watched = server._epoch_cond, server._watched_paths
        server.error_handler = self._error_page

    def hand_to(self, app: Any, watch: Callable[[], None], run: Callable[[], None]) -> None:
        self._server.set_app(app)
        vars(self._server.observer)["start"] = watch
        vars(self._server)["_build_loop"] = run
        sys.setswitchinterval(_SECONDS_BEFORE_A_THREAD_YIELDS)
        for handler in logging.getLogger("mkdocs").handlers:
            handler.addFilter(lambda _: redrawing.get() is None)

    def build(self) -> None:
        self._server.builder()

    def serve_from(self, folder: Path) -> None:
        self._server.root = str(folder)

    def has(self, address: str) -> bool:
        path = address.removeprefix(self.mount_path) + "index.html" * address.endswith("/")
        file = Path(self._server.root, posixpath.normpath(f"/{path}").lstrip("/"))
        return os.path.isfile(file)  # noqa: PTH113 - `Path` refuses a name that is too long.

    def reload_browsers(self) -> None:
        self._server._visible_epoch = self._server._wanted_epoch = self._server._wanted_epoch + 1
        self.lock.notify_all()

    def _error_page(self, code: int) -> bytes | None:
        page = Path(self._server.root, f"{code}.html")
        return page.read_bytes() if page.is_file() else None


def own_settings(config: MkDocsConfig) -> dict[str, Any]:
    """mkdocs.yml as written. The loaded configuration cannot tell a choice from a default."""
    path = Path(config.config_file_path or "")
    if not path.is_file():
        return {}
    with path.open("rb") as file:
        return yaml_load(file, get_yaml_loader(config=config))


@contextmanager
def listening(handler: logging.Handler, level: int) -> Iterator[None]:
    logger = logging.getLogger("mkdocs")
    logger.setLevel(level)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def exclusions(config: MkDocsConfig) -> Callable[[str], bool]:
    """Whether MkDocs leaves out a path, which is needed before it has listed any file."""
    spec = _default_exclude + config.exclude_docs if config.exclude_docs else _default_exclude
    return spec.match_file


def is_published(file: File) -> bool:
    """Neither excluded nor a draft."""
    return file.inclusion not in (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)


def move_file(file: File, destination: str) -> None:
    """What MkDocs has worked out from the old place is forgotten."""
    file.dest_uri = destination
    if destination == "index.html":
        file.name = "index"
    for derived in ("url", "abs_dest_path"):
        vars(file).pop(derived, None)


def leave_links_to_us(config: MkDocsConfig) -> None:
    """A dialect starts each link at docs/, and has told of those that lead nowhere."""
    links = config.validation.links
    links["absolute_links"] = _AbsoluteLinksValidationValue.RELATIVE_TO_DOCS
    links.update(dict.fromkeys(("not_found", "anchors", "unrecognized_links"), logging.DEBUG))


def hear_broken_links() -> None:
    """Or --quiet would hide them from --strict too."""
    if not _LINKS_LOG.isEnabledFor(logging.WARNING):
        _LINKS_LOG.setLevel(logging.WARNING)


def strictness_will_fail() -> bool:
    """Under --strict, MkDocs looks at its count of warnings only after the last event."""
    handlers = logging.getLogger(Page.__module__.partition(".")[0]).handlers
    return any(isinstance(each, CountHandler) and each.get_counts() for each in handlers)


def refusal_behind(abort: Exception) -> Refusal | None:
    """MkDocs raises its own error while it handles the plugin's."""
    cause = abort.__context__ and abort.__context__.__cause__
    return cause if isinstance(cause, Refusal) else None


class Complaints(logging.Handler):
    """Collects the plugin's problems, and makes problems of MkDocs' own warnings."""

    def __init__(self, config_file: str, options: type[Config]) -> None:
        """`options` are the plugin's."""
        super().__init__()
        self._options = options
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
            note = PageReader(Path(), self.docs_dir).page(link[1])
            line = _line_with(note.with_front() if note else [], link[3])
            return Problem(page.as_posix(), line, f"This page {link[2]}{mend}")
        if twin := _LEFT_OUT.match(message):
            told = f"This page has the same address as '{twin[2]}'. Rename one."
            return Problem((self.docs_dir / twin[1]).as_posix(), 1, told)
        if "error parsing the configuration" in message:
            return self._unreadable(message)
        if entry := _NAV_ENTRY.match(message):
            told = f"'{entry[1]}' is not in {self.docs_dir.as_posix()}/."
            return self._setting(told + self._nearest_file(entry[1], self.docs_dir), [entry[1]])
        if unknown := _UNKNOWN_KEY.search(message):
            settings = self._options if "'playaid'" in message else MkDocsConfig
            mend = suggest(unknown[2], [key for key, _ in settings._schema])
            return self._setting(f"There is no key '{unknown[2]}' here. {mend}", [unknown[2]])
        return self._setting(_plainly(message), _QUOTED.findall(message))

    def _setting(self, message: str, words: list[str]) -> Problem:
        lines = (
            [*enumerate(read_text(Path(self.config_file), "", []).split("\n"), 1)] if words else []
        )
        line = max((_line_with(lines, word) for word in words), default=1)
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


def _plainly(message: str) -> str:
    mend = next((mend for words, mend in _MENDS.items() if words in message), "")
    message = re.sub(r"(?:a )?<class '(\w+)'>", lambda kind: _TYPES.get(kind[1], kind[1]), message)
    message = " ".join(_TRACEBACK.sub(" ", message).split())
    return f"{message.removesuffix('.')}. {mend}" if mend else message


def _line_with(lines: list[tuple[int, str]], text: str) -> int:
    """Where a link or a setting is written, or else 1."""
    for wanted in (f"({text})", f"({text} ", f": {text}", text):
        for number, line in lines:
            if wanted in line:
                return number
    return 1
