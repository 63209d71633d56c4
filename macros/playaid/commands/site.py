"""`serve`, `build` and `check`: MkDocs, run strictly, with its warnings given a file and a line."""

import dataclasses
import json
import logging
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from playaid.problems import Problem
from playaid.site import ASSETS
from playaid_engine.errors import Refusal

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig

# Material's notice about MkDocs 2 does not concern a site whose MkDocs is held below it.
os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")

_DOC_FILE = re.compile(r"Doc file '(.+?)' (contains [^']*'(.*?)'.*)", re.S)
_QUOTED = re.compile(r"'([^']+)'")
_YAML_LINE = re.compile(r"line (\d+), column")


@click.command()
@click.option("-a", "--address", metavar="HOST:PORT", help="Where to listen.  [localhost:8000]")
@click.option("-o", "--open", "open_browser", is_flag=True, help="Open the site in a browser.")
def serve(address: str | None, open_browser: bool) -> None:
    """Preview the site, and rebuild it whenever a file changes."""
    from mkdocs.commands.serve import serve as run

    config_file = _config_file()
    with _listening(logging.StreamHandler(), logging.INFO):
        try:
            run(config_file, dev_addr=address, open_in_browser=open_browser)
        except OSError as error:
            raise Refusal(f"{error.strerror}. Try another address: -a localhost:8001") from error


@click.command()
@click.option("-d", "--site-dir", type=click.Path(file_okay=False), help="Where to put the site.")
@click.option("--offline", is_flag=True, help="Make a zip that works with no server.")
def build(site_dir: str | None, offline: bool) -> None:
    """Build the site. Any problem fails the build."""
    if site_dir and any(Path(site_dir).glob("[!.]*")) and not Path(site_dir, ASSETS).is_dir():
        raise Refusal(f"Building would empty {site_dir}, which is not a built site. Name another.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = site_dir or (scratch if offline else None)
        config, problems = _run("folder" if offline else "web", folder)
        if config is None or problems:
            _fail(problems)
            return
        built = Path(config.site_dir)
        if offline:
            from playaid.hosting.folder import zip_site

            built = zip_site(built, config.site_name, Path.cwd())
    click.echo(f"Built {built}")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON.")
def check(as_json: bool) -> None:
    """Report every problem in the site's pages and data."""
    with tempfile.TemporaryDirectory() as scratch:
        _, problems = _run("check", scratch)
    if as_json:
        click.echo(json.dumps({"problems": [dataclasses.asdict(each) for each in problems]}))
        raise SystemExit(1 if problems else 0)
    if problems:
        _fail(problems)
    click.echo("No problems.")


def _fail(problems: list[Problem]) -> None:
    for problem in problems:
        click.echo(problem, err=True)
    raise Refusal(f"{len(problems)} problem{'s' * (len(problems) > 1)} to mend.")


def _config_file() -> str:
    for name in ("mkdocs.yml", "mkdocs.yaml"):
        if Path(name).is_file():
            return name
    raise Refusal("There is no mkdocs.yml here. Go to a site's folder, or run `playaid new DIR`.")


def _run(
    target: Literal["web", "folder", "check"], site_dir: str | None
) -> "tuple[MkDocsConfig | None, list[Problem]]":
    from mkdocs.commands.build import build as run
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    heard = _Complaints(_config_file())
    config = None
    with _listening(heard, logging.WARNING):
        try:
            folder = str(Path(site_dir).absolute()) if site_dir else None
            config = load_config(heard.config_file, site_dir=folder, strict=False)
            heard.docs_dir = Path(os.path.relpath(config.docs_dir))
            if "playaid" not in config.plugins:
                raise MkDocsException("Add playaid to the site's 'plugins': `plugins: [playaid]`.")
            config.plugins.on_startup(command="build", dirty=False)
            config.plugins["playaid"].target = target  # type: ignore[attr-defined]
            try:
                run(config)
            finally:
                config.plugins.on_shutdown()
        except MkDocsException as error:
            if isinstance(cause := error.__context__ and error.__context__.__cause__, Refusal):
                raise cause from None
            if not heard.problems:
                heard.problems.add(heard.locate(error.message))
    return config, sorted(heard.problems)


@contextmanager
def _listening(handler: logging.Handler, level: int) -> Iterator[None]:
    logger = logging.getLogger("mkdocs")
    logger.setLevel(level)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


class _Complaints(logging.Handler):
    """Collects the plugin's problems, and makes problems of MkDocs' own warnings."""

    def __init__(self, config_file: str) -> None:
        super().__init__()
        self.config_file = config_file
        self.docs_dir = Path("docs")
        self.problems: set[Problem] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if record.name.endswith(".playaid") and record.levelno < logging.ERROR:
            click.echo(record.getMessage(), err=True)  # Advice, which fails nothing.
        elif isinstance(record.msg, Problem):
            self.problems.add(record.msg)
        elif not (self.problems and record.funcName == "build"):  # That one only sums up.
            self.problems.add(self.locate(record.getMessage()))

    def locate(self, message: str) -> Problem:
        if link := _DOC_FILE.match(message):
            path = self.docs_dir / link[1]
            return Problem(path.as_posix(), _line_with(path, link[3]), f"This page {link[2]}")
        if mark := _YAML_LINE.search(message):
            return Problem(self.config_file, int(mark[1]), " ".join(message.split()))
        quoted = _QUOTED.findall(message)
        line = max((_line_with(Path(self.config_file), word) for word in quoted), default=1)
        return Problem(self.config_file, line, message)


def _line_with(path: Path, text: str) -> int:
    """Where a link or a setting is written, or else 1."""
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n") if path.is_file() else []
    for wanted in (f"({text})", f"({text} ", f": {text}", text):
        for number, line in enumerate(lines, 1):
            if wanted in line:
                return number
    return 1
