"""The rulebook and the one-page reference, from a game's pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from playaid.alphabets import own_letters
from playaid.blocks import Block, Data
from playaid.pages.book_index import other_words, own_headings
from playaid.pages.charts import chart_data, chart_rows
from playaid.pages.move_words import MoveInWords
from playaid.print.chapters.from_html import DocumentContext, HtmlReader, anchor
from playaid.print.chapters.macro_blocks import chart_table, on_paper, only_a_number
from playaid.print.chapters.nodes import Chapter, Node, node, words
from playaid.print.documents.chapter_flow import flow_of
from playaid.site import BookTerm, Site
from playaid_engine.checks.attempt import Attempt
from playaid_engine.game.model import Game
from playaid_engine.words import _

_MOST_CHAPTERS_IN_FULL = 30
"""With more, the contents list only the chapters. The bookmarks still have every heading."""


def chapters_of(game: Game, pages: Sequence[Chapter]) -> list[Chapter]:
    """The play page is no use on paper, unless it asks to be printed or is the only page."""
    own = [each for each in pages if each.page.game is game and each.role != "false"]
    rules = [
        each for each in own if each.role or each.page.url != each.page.site.play_pages.get(game.id)
    ]
    return rules or own


def rulebook(game: Game, chapters: Sequence[Chapter], setting: DocumentContext) -> Data:
    setting = replace(setting, urls={chapter.page.url for chapter in chapters})
    shared = _common([chapter.sections for chapter in chapters])
    made: list[Data] = []
    before: tuple[str, ...] = ()
    for chapter in chapters:
        sections = chapter.sections[shared:]
        title, heading, body = _titled(game, chapter, setting)
        anchors = [anchor(chapter.page.url), *filter(None, [heading.get("anchor")])]
        opens = list(enumerate(sections))[_common([before, sections]) :]
        heads = any(name in (chapter.title, "".join(words(title))) for _, name in opens[-1:])
        place: Data = {"level": len(sections) - heads, "opens": opens[: len(opens) - heads]}
        place["starts"] = heading.get("starts")
        place["at_a_glance"] = chapter.role == "reference"
        made.append(_chapter(title, anchors, body) | place)
        before = sections
    made = made or [_chapter(_("Rules reference"), [anchor("")], _charts(game))]
    has_terms = any(_has_terms(block) for each in made for block in each["body"])
    site = chapters[0].page.site if chapters else Site()
    terms = [*_terms(site.terms.get(game.id, []), chapters, site.language_of(game))]
    return {
        "kind": "rulebook",
        "chapters": made,
        "brief": len(made) > _MOST_CHAPTERS_IN_FULL,
        "index": game.book.index and (has_terms or bool(terms)),
        "terms": terms,
        "own_letters": own_letters(site.language_of(game)),
    }


def _terms(terms: list[BookTerm], chapters: Sequence[Chapter], language: str) -> Iterator[Data]:
    """Those whose passages are printed."""
    pages = {it.page.path: it.page for it in chapters}
    for term in terms:
        if page := pages.get(term.path):
            yield {
                "name": term.name,
                "also": other_words(term),
                "headings": own_headings(term, page.html, language),
                "places": [anchor(page.url, term.link.partition("#")[2]), anchor(page.url)],
            }


def _has_terms(part: Node) -> bool:
    """A book of bare chapters has nothing for an index that its contents lack."""
    if not isinstance(part, dict):
        return isinstance(part, list) and any(map(_has_terms, part))
    is_named = part.get("look") in ("entry", "entries", "move")
    return bool(is_named or part.get("term") or _has_terms(part.get("body", "")))


def _chapter(title: Node, anchors: list[str], body: list[Node]) -> Data:
    """`level` counts the sections that it lies in, and `opens` names those that it begins."""
    running = "".join(words(title))
    place = {"level": 0, "opens": [], "starts": None, "at_a_glance": False}
    blocks = flow_of(body)
    return {"title": title, "running": running, "anchors": anchors, "body": blocks, **place}


def reference(game: Game, chapters: Sequence[Chapter], setting: DocumentContext) -> Data:
    chapter = next((each for each in chapters if each.role == "reference"), None)
    if chapter is not None:
        title, _heading, body = _titled(game, chapter, setting)
        return {"kind": "reference", "title": title, "body": body}
    return {"kind": "reference", "title": _("Rules reference"), "body": _charts(game)}


def _charts(game: Game) -> list[Node]:
    blocks: list[Node] = []
    for attempt in (Attempt(game, key, {}) for key in game.checks):
        blocks.append(node("heading", attempt.name, depth=2))
        if attempt.check.outcomes:
            blocks.append(chart_table(chart_data(chart_rows(attempt))))
        else:
            rolled = _("Roll {dice}.", dice=attempt.dice_text)
            blocks.append(node("paragraph", f"{rolled} {only_a_number()}"))
    for key in (key for key, move in game.moves.items() if not move.needs):
        blocks.append(on_paper(Block("move", MoveInWords(game, key).data()), ""))
    return blocks


def _titled(
    game: Game, chapter: Chapter, setting: DocumentContext
) -> tuple[Node, Data, list[Node]]:
    """A page's title, the heading that it comes from if any, and the rest of the page."""
    body = HtmlReader(chapter.page, chapter.html, setting).nodes()
    headings = (it for it in body if isinstance(it, dict) and it["kind"] == "heading")
    first = next(headings, {})
    if first.get("depth") != 1:
        return chapter.title, {}, body
    repeats_cover = "".join(words(first)) == game.name
    rest = first["notes"] + [it for it in body if it is not first]
    return chapter.title if repeats_cover else first["body"], first, rest


def _common(paths: Sequence[tuple[str, ...]]) -> int:
    """How many sections of the navigation all the paths start with."""
    levels = zip(*paths, strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
