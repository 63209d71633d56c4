"""`new`: starts a site from the example game, or from a copy of one of ours."""

import re
import shlex
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path
from typing import Any

import click
import yaml

from playaid.commands.schema import schema_text
from playaid.data.loader import RESERVED_ID
from playaid.hosting.requirement import requirement
from playaid_engine.errors import Refusal
from playaid_engine.play.assembly import SYSTEMS

_PACKAGE = Path(__file__).parents[1]
_STARTER = _PACKAGE / "starter"
_WORKFLOW = ".github/workflows/pages.yml"
_ID_LENGTH = 40
_LEFT_BY_TOOLS = {".git", ".venv", ".DS_Store", "Thumbs.db", "desktop.ini"}
_SCHEMAS = {
    "game.yml": "game",
    "characters.yml": "characters",
    "tables.yml": "tables",
    "adventures/*.yml": "adventure",
}


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "base",
    type=click.Choice(SYSTEMS, case_sensitive=False),
    help="Start from a copy of this game.",
)
def new(folder: Path, base: str | None) -> None:
    """Start a site in a new or empty folder."""
    try:
        _claim(folder)
        data = _write_hack(folder, base) if base else _write_example(folder)
        _add_schemas(folder, data)
        _add_publishing(folder)
    except OSError as error:
        raise Refusal(f"Cannot write to '{folder}': {error.strerror}. Choose another.") from None
    click.echo(f"Made a site in {folder}. To see it:\n")
    if not folder.samefile("."):
        click.echo(f"  cd {_as_typed(folder)}")
    click.echo("  playaid serve\n")
    rules = (data / "game.yml").relative_to(folder).as_posix()
    click.echo(f"Its text is in docs/ and its rules are in {rules}.")
    if base:
        click.echo("Keep the credit there, and read its terms before you publish.")
    click.echo("README.md tells how to publish it.")


def _claim(folder: Path) -> None:
    if folder.is_file():
        raise Refusal(f"'{folder}' is a file. Name a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    if any(path.name not in _LEFT_BY_TOOLS for path in folder.iterdir()):
        raise Refusal(f"'{folder}' is not empty. Name a new or empty folder.")


def _write_example(folder: Path) -> Path:
    title = _title(folder)
    data = folder / "site_data" / _game_id(title)
    _copy(_STARTER / "docs", folder / "docs")
    _copy(_STARTER / "site_data/example", data)
    _replace(data / "game.yml", "name: Example\n", _yaml({"name": title}))
    _write_config(folder, _read_nav(_STARTER))
    return data


def _write_hack(folder: Path, base: str) -> Path:
    """The game's pages become the whole site, in the order that they have in ours."""
    games = _PACKAGE / "games"
    if not games.is_dir():  # An editable install.
        games = _PACKAGE.parents[1]
    data = folder / "site_data" / base
    _copy(games / "docs" / base, folder / "docs")
    _copy(games / "site_data" / base, data)
    sections = (_yaml(pages) for section in _read_nav(games) for pages in section.values())
    pages = next(text for text in sections if f" {base}/index.md" in text)
    _write_config(folder, yaml.safe_load(pages.replace(f" {base}/", " ")))
    return data


def _read_nav(site: Path) -> Any:
    return yaml.load((site / "mkdocs.yml").read_bytes(), yaml.BaseLoader)["nav"]


def _write_config(folder: Path, nav: Any) -> None:
    config = {"site_name": _title(folder), "plugins": ["playaid"], "nav": nav}
    _write(folder / "mkdocs.yml", _yaml(config))


def _add_schemas(folder: Path, data: Path) -> None:
    for pattern, kind in _SCHEMAS.items():
        schema = f".schema/{kind}.json"
        _write(folder / schema, f"{schema_text(kind)}\n")
        for file in data.glob(pattern):
            up = "../" * len(file.parent.relative_to(folder).parts)
            _write(file, f"# yaml-language-server: $schema={up}{schema}\n{file.read_text('utf-8')}")


def _add_publishing(folder: Path) -> None:
    for name in ("README.md", ".gitignore", _WORKFLOW):
        _write(folder / name, (_STARTER / name).read_text("utf-8"))
    _replace(folder / _WORKFLOW, "install PLAYAID", f"install {shlex.quote(requirement(folder))}")


def _title(folder: Path) -> str:
    words = re.split(r"[\s_-]+", "".join(filter(str.isprintable, folder.resolve().name)))
    return " ".join(word[0].upper() + word[1:] for word in words if word) or "My Game"


def _game_id(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    id = "-".join(re.findall("[a-z0-9]+", plain.lower()[:_ID_LENGTH]))
    return id if id and id != RESERVED_ID else "my-game"


def _as_typed(folder: Path) -> str:
    path = f"./{folder}" if str(folder).startswith("-") else str(folder)
    return subprocess.list2cmdline([path]) if sys.platform == "win32" else shlex.quote(path)


def _yaml(value: Any) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=1000)


def _copy(source: Path, target: Path) -> None:
    """Without permissions, since an installed Playaid may be read-only."""
    for file in filter(Path.is_file, source.rglob("*")):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _replace(file: Path, old: str, text: str) -> None:
    _write(file, file.read_text("utf-8").replace(old, text))


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8", newline="\n")
