"""Loads every game under `site_data/`, and collects the problems of all their files."""

import dataclasses
import re
from collections.abc import Iterator
from pathlib import Path

from playaid.data.folder import Folder, data_files
from playaid.data.nodes import Node
from playaid.data.script import slips
from playaid.data.validation import field_types, known_keys, validate
from playaid.problems import Problem
from playaid.site import Site
from playaid.tables.calls import check_calls
from playaid.tables.spreadsheet import compile_sheet
from playaid.tables.written import compile_table
from playaid_engine.fields import titled
from playaid_engine.model import FORMAT, Adventure, Game, Row, Table
from playaid_engine.review import review

_STRINGS = ("strings.yml", "strings.yaml", "strings.json")
RESERVED_ID = "rolls"
"""Saved rolls are kept under this name, beside each game's saves under its id."""
_SLUG = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*")


def load_site(root: Path) -> Site:
    site, data = Site(), root / "site_data"
    for file in data_files(data, "*"):
        if file != strings_file(root):
            mend = f"Move it to a game's folder: site_data/my-game/{file.name}"
            site.problems.append(
                Problem(f"site_data/{file.name}", 1, f"This file is not read. {mend}")
            )
    for path in sorted(data.glob("[!._]*")):
        if path.is_dir() and any(data_files(path)):
            _load_game(site, path, root)
    return site


def strings_file(root: Path) -> Path | None:
    """The site's own words for the widgets: the one data file that belongs to no game."""
    files = data_files(root / "site_data", "*")
    return next((file for file in files if file.name.lower() in _STRINGS), None)


def _load_game(site: Site, path: Path, root: Path) -> None:
    problems: list[Problem] = []
    folder = Folder(path, root, problems)
    node = folder.game or Node(folder.name(path / "game.yml"), 1, None)
    if newer := _newer_format(node):
        # Whatever else looks wrong may be right in that format.
        site.problems.append(newer)
        site.broken.add(path.name)
        return
    entries = known_keys(node, field_types(Game), problems)
    for part in folder.parts.keys() & entries.keys():
        folder.add_all(part, entries.pop(part))
    named = entries.setdefault("id", Node(node.file, 1, path.name))
    game_id = named.value if isinstance(named.value, str) else path.name
    problems += _check_id(game_id, named, site)

    game = None
    if isinstance(node.value, dict):
        game = validate(Game, node := Node(node.file, node.line, entries), problems)
    elif node.file not in folder.unreadable:
        problems.append(node.problem("A game needs this file, with at least 'name: My Game'."))
    game = _complete(game, node, folder, problems)

    site.problems += sorted(set(problems))
    if game is None or problems:
        site.broken.add(game_id)
        return
    site.games[game_id] = game
    if isinstance(folder.rules.value, str):
        site.rules[game_id] = folder.rules.value


def _newer_format(game: Node) -> Problem | None:
    node = known_keys(game, ["format"], []).get("format")
    if node and re.fullmatch(r"\d{1,9}", text := str(node.value)) and int(text) > FORMAT:
        return node.problem(
            f"This game is in format {text}, and this Playaid reads up to format {FORMAT}. "
            "Upgrade Playaid."
        )
    return None


def _check_id(game_id: str, node: Node, site: Site) -> Iterator[Problem]:
    if not _SLUG.fullmatch(game_id):
        slug = "-".join(re.findall("[a-z0-9]+", game_id.lower())) or "my-game"
        rule = "A game's id takes small letters, digits and hyphens"
        yield node.problem(f"{rule}, so '{game_id[:40]}' will not do. Write 'id: {slug[:40]}'.")
    elif game_id == RESERVED_ID:
        yield node.problem(f"Saves keep the id '{game_id}' for themselves. Write 'id: my-game'.")
    elif game_id in site.games or game_id in site.broken:
        yield node.problem(f"Another game has the id '{game_id}'. Give this one its own.")


def _complete(
    game: Game | None, node: Node, folder: Folder, problems: list[Problem]
) -> Game | None:
    """`game` with its parts, reviewed. The parts are checked even where there is no game."""
    tables = _tables(folder, problems)
    adventures = {
        key: adventure
        for key, item in _readable(folder, "adventures").items()
        if (adventure := validate(Adventure, item, problems))
    }
    characters = _characters(folder, game, problems)
    source = str(folder.rules.value or "")
    if game is None:
        problems += (Problem(folder.rules.file, *slip) for slip in slips(source, None))
        return None
    plain = {key: item.plain() for key, item in characters.items()}
    game = dataclasses.replace(game, tables=tables, adventures=adventures, characters=plain)

    parts = folder.parts | {"characters": characters}
    in_rules = dict(slips(source, game))
    for location, message in review(game, source):
        match location:
            case ("rules.py", int(line)):
                in_rules.setdefault(line, message)
            case (str(part), str(key), *rest) if key in parts.get(part, ()):
                problems.append(parts[part][key].nearest(rest).problem(message))
            case _:
                problems.append(node.nearest(location).problem(message))
    problems += (Problem(folder.rules.file, *slip) for slip in in_rules.items())
    return game


def _readable(folder: Folder, part: str) -> dict[str, Node]:
    nodes = folder.parts[part]
    return {key: node for key, node in nodes.items() if node.file not in folder.unreadable}


def _tables(folder: Folder, problems: list[Problem]) -> dict[str, Table]:
    loaded = {}
    for key, node in _readable(folder, "tables").items():
        compiled = compile_sheet if node.file in folder.spreadsheets else compile_table
        if written := compiled(titled(key), node, problems):
            loaded[key] = written
    if bad_calls := list(check_calls(loaded, folder.parts["tables"])):
        problems += bad_calls
        loaded = {}
    # A table that failed keeps its place, so that a field which names it is not also reported.
    failed = Table(name="", die="d1", columns=[], rows=[Row(min=1, max=1, cells=["1"])])
    return {key: loaded[key].table if key in loaded else failed for key in folder.parts["tables"]}


def _characters(folder: Folder, game: Game | None, problems: list[Problem]) -> dict[str, Node]:
    """Pre-gens with their keys as the sheet spells them. The review checks their values."""
    spelling = {key.casefold(): key for key in game.sheet} if game else {}
    characters = {}
    for key, node in _readable(folder, "characters").items():
        if isinstance(node.value, dict):
            keys = [spelling.get(written.casefold(), written) for written in node.value]
            characters[key] = Node(node.file, node.line, known_keys(node, keys, problems))
        else:
            mend = "with a 'key: value' of the sheet on each line below it"
            problems.append(node.problem(f"The character '{key}' takes a mapping, {mend}."))
    return characters
