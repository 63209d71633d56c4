"""Finds the script that `play` is given, and its game."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from playaid.data.files.nodes import Node
from playaid.data.files.yaml_and_json import read
from playaid.data.loader import load_site
from playaid.data.scripts import ScriptShelf, load_script, script_lines
from playaid.languages import spelling_of
from playaid.page_reading.decoding import read_text
from playaid.problems import Problem, SourceLines, Unreadable, tell
from playaid.site import Site
from playaid_engine.dice.spelling import Spelling
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.model import Game, Script


class FoundScript(NamedTuple):
    game: Game
    source: str
    """The game's `rules.py`."""
    script: Script
    lines: SourceLines
    spelling: Spelling


class ScriptProblems(Exception):
    def __init__(self, problems: Iterable[Problem]) -> None:
        super().__init__("\n".join(map(str, sorted(set(problems)))))


def find_script(written: str, named_game: str) -> FoundScript:
    """`written` is a file, or else the key of one of a game's scripts."""
    file = Path(written)
    is_a_file = file.exists() and not file.is_dir()
    root, folder = _site_around(file) if is_a_file else (Path.cwd(), "")
    shelf = ScriptShelf(file)
    site = load_site(root, only=named_game or folder, tries=False, shelf=shelf)
    if named_game and named_game not in (*site.games, *site.broken):  # Its folder has another name.
        site = load_site(root, tries=False, shelf=shelf)
    id = _game_id(site, shelf, named_game, "" if is_a_file else written)
    if id in site.broken:
        raise Refusal("\n".join(["The game's data has problems:", *map(str, site.problems)]))
    problems: list[Problem] = []
    others = shelf.scripts[id]
    node = _read(file, problems) if is_a_file else others[written]
    problems += (it for it in shelf.problems if it.file == node.file and not is_a_file)
    loaded = None if problems else load_script(node, others, problems)
    if loaded:
        borrowed = {it.file for it in loaded[1].entries.values()} - {node.file}
        problems += (it for it in shelf.problems if it.file in borrowed)
    if problems or not loaded:
        raise ScriptProblems(problems)
    game, lines = site.games[id], script_lines(loaded[1], shelf.rules[id])
    spelling = spelling_of(site.language, game)
    return FoundScript(game, site.rules.get(id, ""), loaded[0], lines, spelling)


def _site_around(file: Path) -> tuple[Path, str]:
    """The site's folder, and that of the game which holds the file, if one does."""
    around = file.resolve().parents
    for folder in around:
        if folder.parent.name == "site_data":
            return folder.parent.parent, folder.stem
    here = Path.cwd()
    return next((it for it in (here, *around) if (it / "site_data").is_dir()), here), ""


def _game_id(site: Site, shelf: ScriptShelf, named: str, key: str) -> str:
    ids = sorted([*site.games, *site.broken])
    if not ids:
        raise Refusal("This folder has no games in site_data. Go to your site's folder.")
    if named and named not in ids:
        raise Refusal(f"There is no game '{named}'. {suggest(named, ids)}")
    ids = [named] if named in ids else ids
    if key and not site.broken.difference(shelf.scripts).intersection(ids):
        known = dict.fromkeys(it for id in ids for it in shelf.scripts[id])
        if key not in known:
            mend = f" {suggest(Path(key).stem, known)}" if known else ""
            raise Refusal(f"There is no file '{key}', and no script has that key.{mend}")
        ids = [id for id in ids if key in shelf.scripts[id]]
    if ids[1:]:
        raise Refusal(f"Say which game it is for, with --game: {', '.join(ids)}.")
    return ids[0]


def _read(file: Path, problems: list[Problem]) -> Node:
    name, notes = file.as_posix(), list[Problem]()
    try:
        node = read(read_text(file, name, notes), name, problems, notes)
    except Unreadable as error:
        raise ScriptProblems([Problem(name, error.line, error.message)]) from None
    for note in notes:
        tell(note)
    return node
