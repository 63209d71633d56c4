"""`serve`, `build` and `check`: MkDocs, run strictly, with its warnings given a file and a line."""

import dataclasses
import json
import logging
import os
import sys
import tempfile
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, cast

import click

from playaid.data.loader import load_site
from playaid.hosting.zip_file import zip_site
from playaid.mkdocs_adapter.build import Build, Purpose, Target
from playaid.mkdocs_adapter.mkdocs_internals import Complaints, listening, refusal_behind
from playaid.mkdocs_adapter.options import Options
from playaid.problems import Problem, as_note
from playaid_engine.errors import Refusal

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig

    from playaid.plugin import PlayaidPlugin
    from playaid.print.printer import Printer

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
    heard = _complaints()
    if _configured(heard, None) is None:
        _fail(sorted(heard.problems))
    with listening(logging.StreamHandler(), logging.INFO):
        try:
            run(heard.config_file, dev_addr=address, open_in_browser=open_browser)
        except OSError as error:
            raise Refusal(f"{error.strerror}. Try another address: -a localhost:8001") from error


@click.command()
@click.option("-d", "--site-dir", type=click.Path(file_okay=False), help="Where to put the site.")
@click.option("--offline", is_flag=True, help="Make a zip that works with no server.")
def build(site_dir: str | None, offline: bool) -> None:
    """Build the site. Any problem fails the build."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = site_dir or (scratch if offline else None)
        made, problems = _run("folder" if offline else "web", folder)
        if made is None or problems:
            _fail(problems)
        destination = made.destination
        assert destination
        built = destination.folder
        if offline:
            built = zip_site(destination.draft, made.config.site_name, Path.cwd())
        if site_dir or not offline:
            destination.publish()
        destination.discard()
    click.echo(f"Built {built}")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON.")
@click.option(
    "--kept-back", is_flag=True, help="List the pages, comments and files that readers do not get."
)
@click.option("--notes", is_flag=True, help="List every note, however many are alike.")
def check(as_json: bool, kept_back: bool, notes: bool) -> None:
    """Report every problem in the site's pages and data."""
    made, problems = checked(tells_notes=not notes)
    lists: dict[str, Sequence[Any]] = {"problems": problems}
    if made and (sources := made.editions[0].site.sources):
        lists["sources"] = sources
    if notes:
        lists["notes"] = made.notes() if made else []
    if kept_back:
        lists["kept_back"] = made.privacy.kept_back() if made else []
    if as_json:
        click.echo(json.dumps({key: [*map(dataclasses.asdict, it)] for key, it in lists.items()}))
        raise SystemExit(1 if problems else 0)
    told = map(as_note, lists.get("notes", ()))
    for each in (*lists.get("sources", ()), *told, *lists.get("kept_back", ())):
        click.echo(each)
    if problems:
        _fail(problems)
    click.echo("No problems.")


def printer_here() -> "Printer":
    """That of the site in this folder, which must have no problems."""
    made, problems = checked()
    if made is None or problems:
        _fail(problems)
    return dataclasses.replace(made.printer(), warn=lambda warning: click.echo(warning, err=True))


def checked(tells_notes: bool = False) -> tuple[Build | None, list[Problem]]:
    """The site in this folder, as `check` builds it."""
    with tempfile.TemporaryDirectory() as scratch:
        return _run("check", scratch, tells_notes)


def _fail(problems: list[Problem]) -> NoReturn:
    for problem in problems:
        click.echo(problem, err=True)
    raise Refusal(f"{len(problems)} problem{'s' * (len(problems) > 1)} to mend.")


def _complaints() -> Complaints:
    return Complaints(_config_file(), Options)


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

    with listening(heard, logging.WARNING):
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
    target: Target, site_dir: str | None, tells_notes: bool = True
) -> tuple[Build | None, list[Problem]]:
    """There is no build where the settings have stopped it."""
    from mkdocs.commands.build import build as run
    from mkdocs.exceptions import MkDocsException

    heard = _complaints()
    config = _configured(heard, str(Path(site_dir).absolute()) if site_dir else None)
    if config is None:
        return None, sorted(heard.problems)
    plugin = cast("PlayaidPlugin", config.plugins["playaid"])
    # What a rules.py prints must not end up among the JSON.
    with listening(heard, logging.WARNING), redirect_stdout(sys.stderr):
        try:
            config.plugins.on_startup(command="build", dirty=False)
            plugin.purpose = Purpose(target, tells_notes, holds_draft=True)
            try:
                run(config)
            finally:
                config.plugins.on_shutdown()
        except MkDocsException as error:
            if refusal := refusal_behind(error):
                raise refusal from None
            if not heard.problems:
                heard.problems.add(heard.locate(error.message))
    made = getattr(plugin, "build", None)
    return made if made and made.editions else None, sorted(heard.problems)
