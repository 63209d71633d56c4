"""Macros about catalogues and moves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from playaid.blocks import Block, Data
from playaid.entry_places import anchor_of
from playaid.game_review.formula_types.inference import type_of
from playaid.game_review.formula_types.sheet_types import SheetTypes
from playaid.pages import lookup
from playaid.pages.entry_briefs import publish_some_briefs
from playaid.pages.move_words import MoveInWords
from playaid.pages.rendering import macro, place_under_title
from playaid.pages.stat_blocks import StatBlocks
from playaid.site import Page
from playaid_engine import dice as notation
from playaid_engine import rich_text
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game import catalogue as kinds
from playaid_engine.game import fields
from playaid_engine.game.formula import holds
from playaid_engine.game.model import Game
from playaid_engine.play.state.holders import Holder
from playaid_engine.words import _

_USUAL_COLUMNS = 6
_LONG = 8


@macro
def entry(page: Page, id: str) -> Block:
    if "/" not in id:
        games = page.site.games.values()
        has_it = (kind for game in games for kind in game.kinds if id in kinds.entries(game, kind))
        example = f"{next(has_it, 'creature')}/{id}"
        raise Refusal(f'Name an entry as kind/id, as in entry("{example}").')
    named, _slash, key = id.rpartition("/")
    game, kind = _kind(page, named)
    lookup.entry(kind, kinds.entries(game, kind), key)
    return _stat_block(page, game, kind, key)


@macro
def entries(page: Page, kind: str, where: str = "") -> Block:
    game, kind = _kind(page, kind)
    blocks = StatBlocks(page.site, game)
    each = [
        blocks.data(kind, it.entry) | {"anchor": anchor_of(kind, it.entry)}
        for it in _chosen(blocks, game, kind, where)
    ]
    return Block("entries", {"entries": each})


@macro
def catalogue(page: Page, kind: str, columns: Sequence[str] = (), where: str = "") -> Block:
    game, kind = _kind(page, kind)
    blocks, typed = StatBlocks(page.site, game), fields.typed_all(kinds.fields_of(game, kind))
    labels = {key: each.label for key, each in typed.items()} | {"text": _("Description")}
    for key in columns:
        lookup.entry("column", labels | {"name": ""}, key)
    chosen = [(it, blocks.values(it)) for it in _chosen(blocks, game, kind, where)]
    brief = (key for key, each in typed.items() if each.paper not in ("note", "list"))
    used = [key for key in brief if any(key in values for _it, values in chosen)]
    keys = [key for key in columns or used[:_USUAL_COLUMNS] or ["text"] if key != "name"]
    rows = [
        {
            "id": it.entry,
            "anchor": anchor_of(kind, it.entry),
            "name": it.name,
            "link": _address(page, game, kind, it),
            "cells": [_cell(blocks, it, key, values.get(key)) for key in keys],
        }
        for it, values in chosen
    ]
    headings = [game.kinds[kind].name or fields.titled(kind), *(labels[key] for key in keys)]
    is_long = len(rows) > _LONG
    shown = [str(row["id"]) for row in rows if is_long and row["link"]]
    briefs = publish_some_briefs(page.site, blocks, kind, shown) if shown else None
    data = {"headings": headings, "rows": rows, "long": is_long, "briefs": briefs}
    return Block("catalogue", data | {"game": game.id, "kind": kind}, f"catalogue-{kind}")


@macro
def move(page: Page, id: str, roll: bool = True, effects: bool = True) -> Block:
    """`id` is `key` or `kind/id/key`, either of which may follow a game's id."""
    first, _slash, rest = id.partition("/")
    names_game = id.count("/") % 2
    game = lookup.game_named(page, first if names_game else "")
    key = _move_key(game, rest if names_game else id)
    kind, _slash, bringer = game.moves[key].needs.partition("/")
    holder = StatBlocks(page.site, game).holder(kind, bringer) if bringer else None
    words = MoveInWords(game, key, holder)
    data = words.data(effects=effects)
    if (page.file, rich_text.plain(game.moves[key].text)) in page.site.passages:
        data["text"] = ""
    data["roller"] = words.roller(page.site, effects=effects) if roll else None
    return Block("move", data, f"move-{key.replace('/', '-')}")


def with_stat_block(html: str, page: Page) -> str:
    """A page that is an entry shows it under its heading, unless it has put it elsewhere."""
    game, kind, id = page.site.entry_pages.get(page.path, ("", "", ""))
    if not game or any(block.anchor == anchor_of(kind, id) for block in page.blocks):
        return html
    return place_under_title(html, _stat_block(page, page.site.games[game], kind, id), page)


def _stat_block(page: Page, game: Game, kind: str, id: str) -> Block:
    return Block("entry", StatBlocks(page.site, game).data(kind, id), anchor_of(kind, id))


def _kind(page: Page, name: str) -> tuple[Game, str]:
    game, kind = lookup.game_and_key(page, name)
    lookup.entry("kind", game.kinds, kind)
    return game, kind


def _chosen(blocks: StatBlocks, game: Game, kind: str, where: str) -> Iterator[Holder]:
    if where:
        type_of(where, SheetTypes(game).known(kind))
    every = (blocks.holder(kind, id) for id in kinds.entries(game, kind))
    return (it for it in every if holds(where, it.names()))


def _address(page: Page, game: Game, kind: str, it: Holder) -> str:
    """Its own page or else its stat block, on this page rather than on another."""
    if own := kinds.entries(game, kind)[it.entry].get("page"):
        return page.site.address(own)
    shown = page.site.stat_blocks
    urls = [url for url, _where in shown.get(f"{game.id}/{kind}/{it.entry}", ())]
    for url, where in shown.get(f"{game.id}/{kind}", ()):
        with suppress(Refusal, KeyError):  # That macro tells its own faults.
            urls += [url] * holds(where, it.names())
    if not urls:
        return ""
    return f"/{page.url if page.url in urls else urls[0]}#{anchor_of(kind, it.entry)}"


def _cell(blocks: StatBlocks, it: Holder, key: str, value: Data | None) -> Data:
    if key == "text":
        return {"text": blocks.text(it), "number": None}
    if value is None:
        return {"text": "", "number": 0 if it.field(key).numeric else None}
    if it.fields[key].of:  # Their own values would swamp the row.
        return {"text": ", ".join(thing.name for thing in it.things(key)), "number": None}
    return {"text": value["text"], "number": _number(it.field(key), it[key])}


def _number(typed: fields.Typed, value: Any) -> float | None:
    """What a cell is sorted by: a track by its maximum, and dice by their mean."""
    if typed.field.type == "dice":
        return _mean(value)
    number = value["max"] if typed.paper == "track" else typed.for_formulas(value)
    return int(number) if isinstance(number, int) else None


@lru_cache(maxsize=1024)
def _mean(dice: str) -> float | None:
    with suppress(Refusal):
        return round(float(notation.odds(dice).mean), 3)
    return None


def _move_key(game: Game, word: str) -> str:
    if word in game.moves:
        return word
    brought = [key for key, it in game.moves.items() if key == f"{it.needs}/{word}"]
    if len(brought) > 1:
        raise Refusal(f"Several entries have a move '{word}'. Name one, such as '{brought[0]}'.")
    if not brought:
        words = dict.fromkeys(key.rpartition("/")[2] for key in game.moves)
        raise Refusal(f"There is no move '{word}'. {suggest(word, words)}")
    return brought[0]
