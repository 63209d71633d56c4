"""`serve`, `build` and `check`: MkDocs, run strictly, with its warnings given a file and a line."""

import dataclasses
import json
import logging
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from playaid.commands.complaints import Complaints
from playaid.data.loader import load_site
from playaid.problems import Problem
from playaid.site import ASSETS
from playaid_engine.errors import Refusal

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig

# Material's notice about MkDocs 2 does not concern a site whose MkDocs is held below it.
os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")


@click.command()
@click.option("-a", "--address", metavar="HOST:PORT", help="Where to listen.  [localhost:8000]")
@click.option("-o", "--open", "open_browser", is_flag=True, help="Open the site in a browser.")
def serve(address: str | None, open_browser: bool) -> None:
    """Preview the site, and rebuild it whenever a file changes."""
    from mkdocs.commands.serve import serve as run

    if address and not address.rpartition(":")[0]:
        address = f"localhost:{address.lstrip(':')}"
    heard = Complaints(_config_file())
    if _configured(heard, None) is None:
        _fail(sorted(heard.problems))
    with _listening(logging.StreamHandler(), logging.INFO):
        try:
            run(heard.config_file, dev_addr=address, open_in_browser=open_browser)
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
    site = next((up for up in Path.cwd().parents if (up / "mkdocs.yml").is_file()), None)
    mend = f"Go to {site}." if site else "Go to a site's folder, or run `playaid new DIR`."
    raise Refusal(f"There is no mkdocs.yml here. {mend}")


def _configured(heard: Complaints, site_dir: str | None) -> "MkDocsConfig | None":
    """Where mkdocs.yml stops the build, the games' problems are still told with its own."""
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    with _listening(heard, logging.WARNING):
        try:
            config = load_config(heard.config_file, site_dir=site_dir, strict=False)
            if "playaid" not in config.plugins:
                raise MkDocsException("Add playaid to the site's 'plugins': `plugins: [playaid]`.")
        except MkDocsException as error:
            heard.problems = heard.problems or {heard.locate(error.message)}
            with redirect_stdout(sys.stderr):
                heard.problems.update(load_site(Path.cwd()).problems)
            return None
    heard.docs_dir = Path(os.path.relpath(config.docs_dir))
    return config


def _run(
    target: Literal["web", "folder", "check"], site_dir: str | None
) -> "tuple[MkDocsConfig | None, list[Problem]]":
    from mkdocs.commands.build import build as run
    from mkdocs.exceptions import MkDocsException

    heard = Complaints(_config_file())
    config = _configured(heard, str(Path(site_dir).absolute()) if site_dir else None)
    if config is None:
        return None, sorted(heard.problems)
    # What a rules.py prints must not end up among the JSON.
    with _listening(heard, logging.WARNING), redirect_stdout(sys.stderr):
        try:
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
