"""The rulebook and the one-page reference, from a game's pages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from playaid.print.nodes import Chapter, Data, Node, node, words
from playaid.print.prose import Prose, Setting, anchor
from playaid.print.sheets import charts
from playaid_engine.model import Game

_CHARTS = "Rules reference"
_MOST_CHAPTERS_IN_FULL = 30
"""With more, the contents list only the chapters. The bookmarks still have every heading."""


def chapters_of(game: Game, pages: Sequence[Chapter]) -> list[Chapter]:
    """The play page is no use on paper, unless it asks to be printed or is the only page."""
    own = [each for each in pages if each.page.game is game and each.role != "false"]
    rules = [
        each for each in own if each.role or each.page.url != each.page.site.play_pages.get(game.id)
    ]
    return rules or own


def book(game: Game, chapters: Sequence[Chapter], setting: Setting) -> Data:
    setting = replace(setting, urls={chapter.page.url for chapter in chapters})
    shared = _common([chapter.sections for chapter in chapters])
    made = []
    before: tuple[str, ...] = ()
    for chapter in chapters:
        sections = chapter.sections[shared:]
        title, title_anchor, body = _titled(game, chapter, setting)
        anchors = [anchor(chapter.page.url), *title_anchor]
        opens = list(enumerate(sections))[_common([before, sections]) :]
        made.append(_chapter(title, anchors, body) | {"level": len(sections), "opens": opens})
        before = sections
    made = made or [_chapter(_CHARTS, [anchor("")], _charts(game))]
    return {"kind": "book", "chapters": made, "brief": len(made) > _MOST_CHAPTERS_IN_FULL}


def _chapter(title: Node, anchors: list[str], body: list[Node]) -> Data:
    """`level` counts the sections that it lies in, and `opens` names those that it begins."""
    running = "".join(words(title))
    place = {"level": 0, "opens": []}
    return {"title": title, "running": running, "anchors": anchors, "body": body, **place}


def reference(game: Game, chapters: Sequence[Chapter], setting: Setting) -> Data:
    chapter = next((each for each in chapters if each.role == "reference"), None)
    if chapter is not None:
        title, _, body = _titled(game, chapter, setting)
        return {"kind": "reference", "title": title, "body": body}
    return {"kind": "reference", "title": _CHARTS, "body": _charts(game)}


def _charts(game: Game) -> list[Node]:
    return [
        block
        for chart in charts(game)
        for block in (node("heading", chart["name"], depth=2), chart["table"])
    ]


def _titled(game: Game, chapter: Chapter, setting: Setting) -> tuple[Node, list[str], list[Node]]:
    """A page's title, any anchor that the title has, and the rest of the page."""
    body = Prose(chapter.page, chapter.html, setting).nodes()
    first = body[0] if body else None
    if not (isinstance(first, dict) and first.get("depth") == 1):
        return chapter.title, [], body
    repeats_cover = "".join(words(first)) == game.name
    anchors = [first["anchor"]] if "anchor" in first else []
    return chapter.title if repeats_cover else first["body"], anchors, first["notes"] + body[1:]


def _common(paths: Sequence[tuple[str, ...]]) -> int:
    """How many sections of the navigation all the paths start with."""
    levels = zip(*paths, strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
