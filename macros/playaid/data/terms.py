"""A game's `terms`. Only the build reads them, so they are no part of the engine's `Game`."""

import posixpath
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import unquote

from playaid.data.book_sources.book_pages import BookPages
from playaid.data.files.nodes import Node
from playaid.data.validation import validate
from playaid.problems import Problem
from playaid.site import BookTerm, Site
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.model import Data


@dataclass(frozen=True, kw_only=True)
class Term(Data):
    """A rule's word, and the passage that explains it. The passage alone will do."""

    page: str
    """The passage, as `danger.md#getting-hurt`: a page in the game's folder of docs/, or in docs/
    itself, and a heading or its id."""
    also: list[str] = field(default_factory=list)
    """Other words for it, which search and the index know. They are never linked."""
    unless: list[str] = field(default_factory=list)
    """Phrases in which the word means something else, such as `City Guard`."""
    linked: bool = True
    """Whether its mentions lead to it. Write `no` for a word as common as `turn`."""


@dataclass(frozen=True, kw_only=True)
class BuildsKeys(Data):
    """The keys of `game.yml` beside those of `Game`."""

    terms: dict[str, Term] = field(default_factory=dict)
    """The words of its rules, for links, search and the index. One with a capital letter is
    linked only where the book gives it that capital."""


def load_terms(
    nodes: Mapping[str, Node], game_id: str, book: BookPages, problems: list[Problem]
) -> Iterator[BookTerm]:
    """They have no addresses yet."""
    owners: dict[str, str] = {}
    for name, node in nodes.items():
        node = Node(node.file, node.line, {"page": node}) if isinstance(node.value, str) else node
        if not (isinstance(node.value, dict) and any(map(str.isalnum, name))):
            mend = "Write a word and the passage that explains it: `Guard: rules.md#guard`."
            problems.append(node.problem(f"'{name[:40]}' is not a whole term. {mend}"))
            continue
        for part in (it for key, it in node.entries.items() if key.lower() in ("also", "unless")):
            if isinstance(part.value, str):
                part.value = [Node(part.file, part.line, it) for it in part.value.split(",")]
        if not (term := validate(Term, node, problems)):
            continue
        for word in (name, *term.also):
            if (owner := owners.setdefault(_tidy(word).casefold(), name)) != name:
                first = nodes[owner]
                where = "on line " if first.file == node.file else f"at {first.file}:"
                told = f"'{word[:40]}' already leads to '{owner[:40]}', {where}{first.line}"
                problems.append(node.problem(f"{told}. Give the word to only one of them."))
        also, unless = (tuple(filter(None, map(_tidy, it))) for it in (term.also, term.unless))
        link, line = _link(term.page, game_id, book), node.below("page").line
        yield BookTerm(_tidy(name), also, "", link, unless, term.linked, node.file, line)


def _tidy(words: str) -> str:
    return " ".join(words.split())


def _link(written: str, game_id: str, book: BookPages) -> str:
    """From docs/, and with an id in place of a heading's words."""
    path, _, anchor = (part.strip() for part in unquote(written).partition("#"))
    own = f"{game_id}/{path}"
    path = posixpath.normpath(own if book.has(own) else path.lstrip("/"))
    if anchor != anchor.lower() or " " in anchor:
        with suppress(Refusal):  # `misplaced_terms` tells of it.
            anchor = book.section(f"{path}#{anchor}")[1].id
    return f"{path}#{anchor}" if anchor else path


def place_terms(site: Site) -> None:
    """Gives each its address. One that leads nowhere is reported, and left out."""
    for id, terms in site.terms.items():
        placed = [it._replace(address=site.address(it.link)) for it in terms]
        site.terms[id] = [it for it in placed if it.address and it.path not in site.unpublished]
        for term in placed:
            if term.path in site.unpublished:
                message = f"'{term.path}' is not published. Publish it, or take away the term."
            elif not term.address and term.path in (".", id):
                message = "Name the page before the heading, as in `rules.md#guard`."
            elif not term.address:
                pages = (it.removeprefix(f"{id}/") for it in site.addresses if it.endswith(".md"))
                message = f"There is no page '{term.path[:80]}'. {suggest(term.path, pages)}"
            else:
                continue
            site.problems.append(Problem(term.file, term.line, message.strip()))
