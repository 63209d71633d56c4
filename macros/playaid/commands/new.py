"""`new`: starts a site from the example game, a starter, one of our games or a book."""

import re
import shlex
import shutil
import subprocess
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click
import yaml

from playaid.commands.schema import schema_text
from playaid.data.loader import RESERVED_ID
from playaid.hosting.wheel import add_wheel
from playaid_engine.errors import Refusal
from playaid_engine.play.assembly import SYSTEMS

_PACKAGE = Path(__file__).parents[1]
_EXAMPLE = _PACKAGE / "starter"
_PACKED = _PACKAGE / "games"
_OUR_SITE = _PACKED if _PACKED.is_dir() else _PACKAGE.parents[1]  # Or an editable install.
_WORKFLOW = ".github/workflows/pages.yml"
_ID_LENGTH = 40
_LEFT_BY_TOOLS = {".git", ".venv", ".DS_Store", "Thumbs.db", "desktop.ini"}
_SCHEMAS = {
    "game.yml": "game",
    "characters.yml": "characters",
    "tables.yml": "tables",
    "moves.yml": "moves",
    "adventures/*.yml": "adventure",
    "catalogues/*.yml": "catalogue",
    "scripts/*.yml": "script",
}

BASES = sorted(
    data.name
    for data in _OUR_SITE.glob("site_data/*")
    if (_OUR_SITE / "docs" / data.name / "index.md").is_file()
)
"""Each game that has a book on our site."""


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "base",
    type=click.Choice(BASES, case_sensitive=False),
    help="Start from a copy of this starter or game.",
)
@click.option(
    "--book",
    metavar="PATH",
    type=click.Path(exists=True, path_type=Path),
    help="Start from a copy of this book: a vault, a site, a folder or one file.",
)
def new(folder: Path, base: str | None, book: Path | None) -> None:
    """Start a site in a new or empty folder."""
    if base and book:
        raise Refusal("A site starts from a game or from a book. Leave out --from or --book.")
    if book:
        _around_book(folder, book)
    else:
        _from_game(folder, base)
    click.echo("README.md tells how to publish it.")


def _around_book(folder: Path, path: Path) -> None:
    from playaid.commands.new_from_book.finding import book_at  # These import MkDocs.
    from playaid.commands.new_from_book.report import report

    book = book_at(path)
    with _making(folder):
        book.copy_to(folder)
        _write(folder / "mkdocs.yml", _yaml(book.config(_title(folder))))
        _add_schemas(folder, folder / "site_data")
        _add_publishing(folder)
        _write(folder / ".gitignore", (folder / ".gitignore").read_text("utf-8") + book.ignored)
    report(book, folder)
    _say_made(folder)
    click.echo("Go on writing in docs/, with the same editor. The original is unchanged.")


def _from_game(folder: Path, base: str | None) -> None:
    with _making(folder):
        data = _write_game(folder, base)
        _add_schemas(folder, data)
        _add_publishing(folder)
    _say_made(folder)
    rules = (data / "game.yml").relative_to(folder).as_posix()
    click.echo(f"Its text is in docs/ and its rules are in {rules}.")
    if base in SYSTEMS:
        click.echo("Keep the credit there, and read its terms before you publish.")


@contextmanager
def _making(folder: Path) -> Iterator[None]:
    """A failure leaves the folder as it was."""
    try:
        with ExitStack() as undo:
            is_new = not folder.exists()
            _claim(folder)
            if is_new:
                undo.callback(folder.rmdir)
            undo.callback(_empty, folder)
            yield
            undo.pop_all()
    except OSError as error:
        raise Refusal(f"Cannot write to '{folder}': {error.strerror}. Choose another.") from None


def _empty(folder: Path) -> None:
    for path in folder.iterdir():
        if path.name not in _LEFT_BY_TOOLS:
            (shutil.rmtree if path.is_dir() else Path.unlink)(path)


def _say_made(folder: Path) -> None:
    click.echo(f"Made a site in {folder}. To see it:\n")
    if not folder.samefile("."):
        click.echo(f"  cd {_as_typed(folder)}")
    click.echo("  playaid serve\n")


def _claim(folder: Path) -> None:
    if folder.is_file():
        raise Refusal(f"'{folder}' is a file. Name a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    if any(path.name not in _LEFT_BY_TOOLS for path in folder.iterdir()):
        raise Refusal(f"'{folder}' is not empty. Name a new or empty folder.")


def _write_game(folder: Path, base: str | None) -> Path:
    """The game's pages become the whole site. Returns the folder of its data."""
    title = _title(folder)
    data = folder / "site_data" / (base if base in SYSTEMS else _game_id(title))
    if base:
        _copy(_OUR_SITE / "docs" / base, folder / "docs")
        _copy(_OUR_SITE / "site_data" / base, data)
        pages = _yaml(_book(_read_nav(_OUR_SITE), f"{base}/index.md"))
        _write_config(folder, yaml.safe_load(pages.replace(f" {base}/", " ")))
    else:
        _copy(_EXAMPLE / "docs", folder / "docs")
        _copy(_EXAMPLE / "site_data/example", data)
        _write_config(folder, _read_nav(_EXAMPLE))
    if base not in SYSTEMS:
        _rename(data / "game.yml", title)
    return data


def _book(nav: Any, first: str) -> Any:
    """The innermost section of the navigation that lists that page."""
    for item in nav:
        (inside,) = item.values() if isinstance(item, dict) else (item,)
        if inside == first:
            return nav
        if isinstance(inside, list) and (book := _book(inside, first)):
            return book
    return None


def _rename(game: Path, name: str) -> None:
    line = _yaml({"name": name})
    _write(game, re.sub(r"(?m)^name: .*\n", lambda _: line, game.read_text("utf-8")))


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
        _write(folder / name, (_EXAMPLE / name).read_text("utf-8"))
    _replace(folder / _WORKFLOW, "PLAYAID_WHEEL", shlex.quote(add_wheel(folder)))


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


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1000)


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
