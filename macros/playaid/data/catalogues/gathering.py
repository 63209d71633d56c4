"""Gathers each kind's entries: from its sources, `game.yml`, `catalogues/` and front matter."""

import posixpath
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from os.path import relpath
from pathlib import Path

from playaid.data.book_sources.sources import GameSources
from playaid.data.catalogues.from_csv import sheet_entries
from playaid.data.catalogues.from_pages import EntryPage
from playaid.data.entry_spelling import BROUGHT, kind_named, slug, spellings
from playaid.data.files.game_folder import Folder
from playaid.data.files.nodes import Node
from playaid.game_review.kinds import OWN_KEYS
from playaid.page_reading.pages import PageReader, is_page
from playaid.pictures import Mention
from playaid.problems import Problem
from playaid_engine.errors import suggest
from playaid_engine.game.catalogue import fields_of, name_of
from playaid_engine.game.model import Field, Game


def gather(
    game: Game,
    node: Node,
    folder: Folder,
    pages: Iterable[EntryPage],
    sources: GameSources,
    problems: list[Problem],
) -> dict[str, dict[str, Node]]:
    """By kind and id, with keys as the kind spells them. Empty values are left out."""
    found: dict[str, dict[str, Node]] = {kind: {} for kind in game.kinds}
    known = {kind: spellings(fields_of(game, kind), (*OWN_KEYS, *BROUGHT)) for kind in game.kinds}
    for kind, id, entry in sources.entries(game, folder, problems):
        found[kind][id] = _seen_from(folder, entry)
    firsts: dict[tuple[str, str], Node] = {}
    for kind, id, written in _written(game, node, folder, pages, problems):
        if (first := firsts.setdefault((kind, id), written)) is not written:
            message = f"The {kind} '{id}' is already at {first.file}:{first.line}."
            problems.append(written.problem(f"{message} Give this one another id."))
        elif isinstance(written.value, dict | None):
            entry = _respelt(written, known[kind], problems)
            problems += _missing_page(entry, folder.reader)
            found[kind][id] = sources.joined(game, kind, id, entry, problems)
        else:
            mend = "with a 'key: value' on each line below it"
            problems.append(written.problem(f"The {kind} '{id[:40]}' takes a mapping, {mend}."))
    _name_by_id(game, found)
    sources.settle_things(game, found)
    return found


def mentions(game: Game, node: Node, folder: Path) -> Iterator[Mention]:
    """The entries' icons and pictures. `node` is the game's, with all its entries in place."""
    for kind, each in game.kinds.items():
        for id, entry in (each.entries or {}).items():
            for key in ("icon", "picture"):
                if key in entry:
                    at = node.nearest(("kinds", kind, "entries", id, key))
                    yield Mention(game.id, entry[key], folder, at.file, at.line)


def _written(
    game: Game, node: Node, folder: Folder, pages: Iterable[EntryPage], problems: list[Problem]
) -> Iterator[tuple[str, str, Node]]:
    def kind_of(words: str, at: Node) -> str:
        if not (kind := kind_named(game, words)):
            mend = suggest(words, game.kinds) if game.kinds else "Describe it under 'kinds'."
            problems.append(at.problem(f"There is no kind '{words[:40]}'. {mend}"))
        return kind

    for kind, each in game.kinds.items():
        for id in each.entries or ():
            yield kind, id, node.nearest(("kinds", kind, "entries", id))
    for stem, file in folder.catalogues:
        if kind := kind_of(stem, file):
            listed = _in_file(file, folder, fields_of(game, kind), problems)
            yield from ((kind, id, entry) for id, entry in listed)
    for page in pages:
        if kind := kind_of(str(page.kind.plain() or ""), page.kind):
            problems += page.slips
            folder.notes += page.notes
            yield kind, page.id, _seen_from(folder, page.entry(fields_of(game, kind)))


def _in_file(
    file: Node, folder: Folder, fields: Mapping[str, Field], problems: list[Problem]
) -> Iterable[tuple[str, Node]]:
    if file.value is not None and file.file in folder.spreadsheets:
        return sheet_entries(file, fields, problems, folder.notes)
    if not isinstance(file.value, dict | None):
        problems.append(file.problem("Give each of the entries an id: 'my-id: {name: …}'."))
    return file.entries.items()


def _seen_from(folder: Folder, entry: Node) -> Node:
    """A page's pictures are written from the page, and all others from the game's folder."""
    for key in ("icon", "picture"):
        if (it := entry.entries.get(key)) and isinstance(it.value, str) and "." in it.value:
            way = Path(relpath((folder.root / entry.file).parent, folder.path)).as_posix()
            path = it.value if "://" in it.value else posixpath.normpath(f"{way}/{it.value}")
            entry.entries[key] = Node(it.file, it.line, path)
    return entry


def _respelt(entry: Node, known: Mapping[str, str], problems: list[Problem]) -> Node:
    """An unknown key stays, for the review to tell."""
    values: dict[str, Node] = {}
    for written, item in entry.entries.items():
        key = known.get(slug(written) or written, written)
        if key in values:
            problems.append(item.problem(f"'{key}' is already on line {values[key].line}."))
        elif item.value is not None:
            values[key] = item
    return Node(entry.file, entry.line, values)


def _name_by_id(game: Game, found: Mapping[str, Mapping[str, Node]]) -> None:
    """Where one entry holds another. The engine finds a name only by going through them all."""
    ids: dict[str, dict[str, str]] = {}
    for kind, entries in found.items():
        names = {id: name_of(id, entry.plain()) for id, entry in reversed([*entries.items()])}
        ids[kind] = {name.casefold(): id for id, name in names.items()}

    def by_id(node: Node, kind: str) -> Node:
        if isinstance(node.value, list):
            return replace(node, value=[by_id(item, kind) for item in node.value])
        if isinstance(node.value, str) and node.value not in found[kind]:
            return replace(node, value=ids[kind].get(node.value.casefold(), node.value))
        return node

    for kind, entries in found.items():
        held = {key: field.of for key, field in fields_of(game, kind).items() if field.of in found}
        for values in (entry.entries for entry in entries.values()):
            values |= {key: by_id(values[key], of) for key, of in held.items() if key in values}


def _missing_page(entry: Node, reader: PageReader) -> Iterator[Problem]:
    page = entry.entries.get("page")
    if page and isinstance(page.value, str):
        path = page.value.partition("#")[0]
        if not (is_page(path) and (reader.docs / path).is_file()):
            mend = suggest(path, reader.page_paths)
            yield page.problem(f"docs/ has no page '{path[:80]}'. {mend}")
        elif reason := reader.why_kept(path):
            told = f"'{path[:80]}' is not published, so no entry can lead there."
            yield page.problem(f"{told} {reason}")
