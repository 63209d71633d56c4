"""Loads every game under `site_data/`, and collects the problems of all their files."""

import dataclasses
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from playaid.data.book_options import book_files, book_problems
from playaid.data.book_sources.book_pages import BookPages
from playaid.data.book_sources.passages import fill_in_passages
from playaid.data.book_sources.sources import GameSources
from playaid.data.card_options import card_mentions, card_problems
from playaid.data.catalogues.brought_parts import hoist
from playaid.data.catalogues.from_pages import EntryPage, entry_pages
from playaid.data.catalogues.gathering import gather, mentions
from playaid.data.files.game_folder import Folder, data_files
from playaid.data.files.mkdocs_settings import docs_folder, site_dialect, site_language
from playaid.data.files.nodes import Node
from playaid.data.game_tables.gathering import load_decks, load_tables, with_stock_decks
from playaid.data.likenesses import with_likenesses
from playaid.data.scripts import ScriptShelf, with_scripts
from playaid.data.terms import BuildsKeys, load_terms
from playaid.data.upgrades import upgraded
from playaid.data.validation import field_types, known_keys, validate
from playaid.game_review.formulas import Place
from playaid.game_review.game import review
from playaid.game_review.likely_slips import likely_slips
from playaid.game_review.rules_source import slips
from playaid.game_review.spellings import spelling_slips
from playaid.languages import spelling_of
from playaid.memo import remembered
from playaid.page_reading.pages import PageReader
from playaid.pictures import Mention
from playaid.problems import Problem
from playaid.site import Site
from playaid_engine.dice.spelling import spelt
from playaid_engine.game.model import FORMAT, Adventure, Game

_STRINGS = ("strings.yml", "strings.yaml", "strings.json")
RESERVED_ID = "rolls"
"""Saved rolls are kept under this name, beside each game's saves under its id."""
_PagesOf = Callable[[str], list[EntryPage]]
_SLUG = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*")


def load_site(
    root: Path,
    reader: PageReader | None = None,
    lang: str = "",
    only: str = "",
    tries: bool = True,
    shelf: ScriptShelf | None = None,
) -> Site:
    """A quick command asks for `only` one game's folder, and a review that `tries` nothing.

    With a `shelf`, scripts are left there as written, and no fault of theirs is their game's.
    """
    reader = reader or PageReader(root, docs_folder(root), site_dialect(root))
    site = Site(dialect=reader.dialect, language=lang or site_language(root))
    data = root / "site_data"
    for file in data_files(data, "*"):
        if file != strings_file(root):
            name = f"site_data/{file.name}"
            mend = f"Move it to a game's folder: site_data/my-game/{file.name}"
            site.problems.append(Problem(name, 1, f"This file is not read. {mend}"))
    folders = [it for it in sorted(data.glob("[!._]*")) if it.is_dir() and any(data_files(it))]
    for file in sorted(data.glob("[!._]*/game.*.txt")):
        if file.parent not in folders:
            name, mend = file.relative_to(root).as_posix(), f"Name it just {file.stem}."
            site.notes.append(Problem(name, 1, f"This file is not read. {mend}"))
    folders = list(_in_language(folders, site.language))
    pages = cache(lambda: list(entry_pages(reader)))

    def pages_of(game: str) -> list[EntryPage]:
        return [page for page in pages() if len(folders) == 1 or page.game == game]

    book = BookPages(reader)
    for path in folders:
        if only in ("", path.stem):
            _load_game(site, path, book, pages_of, tries, shelf)
    site.quoted_pages, site.passages = book.taken, book.passages
    return site


def _in_language(folders: list[Path], language: str) -> Iterator[Path]:
    """On a German site or in a German edition, `my-game.de` takes the place of `my-game`."""
    for path in folders:
        if not (path.suffix and path.with_suffix("") in folders):
            translated = path.with_name(f"{path.name}.{language}")
            yield translated if translated in folders else path


def strings_file(root: Path) -> Path | None:
    """The site's own words for the widgets: the one data file that belongs to no game."""
    files = data_files(root / "site_data", "*")
    return next((file for file in files if file.name.lower() in _STRINGS), None)


def _load_game(
    site: Site,
    path: Path,
    book: BookPages,
    pages_of: _PagesOf,
    tries: bool,
    shelf: ScriptShelf | None,
) -> None:
    problems: list[Problem] = []
    folder = Folder(path, book.reader, problems, site.notes)
    node = folder.game or Node(folder.name(path / "game.yml"), 1, None)
    if newer := _newer_format(node):
        # Whatever else looks wrong may be right in that format.
        site.problems.append(newer)
        site.broken.add(path.name)
        return
    parts = (it for part in ("moves", "adventures") for it in folder.parts[part].values())
    listed = (it for _stem, file in folder.catalogues for it in file.entries.values())
    for each in (node, *parts, *listed):
        fill_in_passages(each, book, problems)
    entries = known_keys(node, field_types(Game) | field_types(BuildsKeys), problems)
    sources = GameSources(entries.get("kinds"), book, site.language, problems)
    for part in folder.parts.keys() & entries.keys():
        folder.add_all(part, entries.pop(part))
    moves = sorted(_readable(folder, "moves").items(), key=lambda it: it[1].file != node.file)
    entries["moves"] = Node(node.file, node.line, dict(moves))
    del folder.parts["moves"]
    usual_id = path.name.removesuffix(f".{site.language}")
    named = entries.setdefault("id", Node(node.file, 1, usual_id))
    game_id = named.value if isinstance(named.value, str) else path.name
    if shelf:
        shelf.take(game_id, folder, problems)
    problems += _check_id(game_id, named, site)
    terms = [*load_terms(_readable(folder, "terms"), game_id, book, problems)]

    game = None
    if isinstance(node.value, dict):
        game = validate(Game, node := Node(node.file, node.line, entries), problems)
    elif node.file not in folder.unreadable:
        problems.append(node.problem("A game needs this file, with at least 'name: My Game'."))
    pages = pages_of(game_id) if game and game.kinds else []
    game = game and _with_sound_spelling(game, node, problems)
    with spelt(spelling_of(site.language, game)):
        game = game and _with_entries(game, node, folder, pages, sources, problems)
        site.sources += sources.reports()
        game = _complete(game, node, folder, problems, tries)
    if game:
        game = with_scripts(game, folder, problems, site, tries=tries and not problems)
        problems += [*book_problems(game.book, node), *card_problems(game, node)]
        site.book_files[game_id] = book_files(game, node, path, folder.root, problems)

    site.problems += sorted(set(problems))
    if game is None or problems:
        site.broken.add(game_id)
        return
    site.games[game_id], site.terms[game_id] = game, terms
    for key, written in (("emblem", game.emblem), ("cover", game.cover)):
        if written:
            site.mentions.append(Mention(game_id, written, path, node.file, entries[key].line))
    site.mentions += [*mentions(game, node, path), *card_mentions(game, node, path)]
    site.entry_pages |= {page.path: (game_id, page.kind_in(game), page.id) for page in pages}
    for file, place in sources.places(game_id):
        site.entry_places.setdefault(file, []).append(place)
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


def _with_sound_spelling(game: Game, node: Node, problems: list[Problem]) -> Game:
    slips = list(spelling_slips(game))
    problems += (node.nearest(location).problem(message) for location, message in slips)
    return dataclasses.replace(game, spellings={}) if slips else game


def _with_entries(
    game: Game,
    node: Node,
    folder: Folder,
    pages: list[EntryPage],
    sources: GameSources,
    problems: list[Problem],
) -> Game | None:
    """None where some were lost, since the review would then miss them all over the game."""
    found: list[Problem] = []
    game = hoist(game, node, gather(game, node, folder, pages, sources, found), found)
    problems += found
    files = {file.file for _stem, file in folder.catalogues} | folder.source_files
    is_lost = not files.isdisjoint(folder.unreadable)
    return game if sources.is_sound and not (found or is_lost) else None


def _complete(
    game: Game | None, node: Node, folder: Folder, problems: list[Problem], tries: bool
) -> Game | None:
    """`game` with its parts, reviewed. The parts are checked even where there is no game."""
    decks = load_decks(known_keys(node, ["decks"], []).get("decks"), problems)
    tables = load_tables(folder, decks, problems)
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
    game = dataclasses.replace(game, tables=tables, decks=with_stock_decks(decks, tables))
    game = dataclasses.replace(game, adventures=adventures, characters=plain)
    game = with_likenesses(upgraded(game))

    parts = folder.parts | {"characters": characters}

    def placed(location: Place, message: str) -> Problem:
        match location:
            case (str(part), str(key), *rest) if key in parts.get(part, ()):
                return parts[part][key].nearest(rest).problem(message)
        return node.nearest(location).problem(message)

    in_rules = dict(slips(source, game))
    for place, message in remembered(lambda: [*review(game, source, tries)], game, source, tries):
        match place:
            case ("rules.py", int(line)):
                in_rules.setdefault(line, message)
            case _:
                problems.append(placed(place, message))
    problems += (Problem(folder.rules.file, *slip) for slip in in_rules.items())
    if tries and not problems:
        folder.notes += (placed(*it) for it in remembered(lambda: [*likely_slips(game)], game))
    return game


def _readable(folder: Folder, part: str) -> dict[str, Node]:
    nodes = folder.parts[part]
    return {key: node for key, node in nodes.items() if node.file not in folder.unreadable}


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
