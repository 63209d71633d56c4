"""A chapter as a row of blocks, which is what a book's pages and columns are filled with."""

import re
from collections.abc import Iterator
from itertools import groupby

from playaid.blocks import Data
from playaid.print.chapters.nodes import Node, node, words

_BLOCKS = {
    *("aside", "block", "bulleted", "caption", "centred", "definition", "heading", "hint"),
    *("legend", "listing", "numbered", "paragraph", "quote", "rule", "table", "term", "traits"),
    *("figures", "story", "stat-block"),
}
_FIRST_WORDS = re.compile(r"[^\W\d](?:\S{0,14} ){0,2}\S{1,14}(?= )")
_GROUPS, _PLACINGS = ("run", "paragraph"), ("starts", "wide")
_SHORT, _LONG = 160, 400
"""Characters in a paragraph."""


def flow_of(body: Node) -> list[Data]:
    blocks = [*map(_centred, _without_empty(_blocks_of(body)))]
    kinds = [None, *(each["kind"] for each in blocks), None]
    return _with_lead([*map(_weighed, kinds, blocks, kinds[2:])])


def _blocks_of(body: Node) -> list[Data]:
    """Whatever only groups others gives way to them, and loose words get a paragraph."""
    made: list[Data] = []
    for are_blocks, run in groupby(_ungrouped(body), _is_block):
        parts = list(run)
        if are_blocks:
            made += [each for each in parts if isinstance(each, dict)]
        else:
            made.append(node("paragraph", parts))
    return made


def _without_empty(blocks: list[Data]) -> Iterator[Data]:
    """An empty one may stand for a break or an anchor, which then goes to the next."""
    empty: Data = {}
    for block in blocks:
        block = _after(empty, block)
        empty = block if block["kind"] in _GROUPS and not _parts(block) else {}
        if not empty:
            yield block
    if _anchors(empty):
        yield node("run", anchors=_anchors(empty))


def _centred(block: Data) -> Data:
    match _parts(block) if block["kind"] in _GROUPS else [block]:
        case [{"kind": "picture"}]:
            return node("centred", block) | {key: block[key] for key in _PLACINGS if key in block}
    return block


def _weighed(before: str | None, block: Data, after: str | None) -> Data:
    """A paragraph is `tied` to a block that it only leads to. A `long` one may be cut."""
    if block["kind"] != "paragraph":
        return block
    text = "".join(words(block)).strip()
    leads = (before == "heading" or text.endswith(":")) and 0 < len(text) <= _SHORT
    if leads and after not in (None, "paragraph", "heading"):
        return block | {"tied": True}
    return block | {"long": True} if len(text) > _LONG else block


def _with_lead(blocks: list[Data]) -> list[Data]:
    """The first words of a chapter are set in small capitals."""
    match blocks:
        case [{"kind": "paragraph", "body": [str(text), *rest]} as first, *others]:
            if lead := _FIRST_WORDS.match(text):
                body = [node("lead", lead[0]), text[lead.end() :], *rest]
                return [first | {"body": body}, *others]
    return blocks


def _parts(block: Data) -> list[Node]:
    return [each for each in _ungrouped(block["body"]) if each not in ("", " ")]


def _is_block(each: Node) -> bool:
    return isinstance(each, dict) and (each["kind"] in _BLOCKS or bool(each.keys() & _PLACINGS))


def _ungrouped(body: Node) -> Iterator[Node]:
    if isinstance(body, list):
        for each in body:
            yield from _ungrouped(each)
    elif isinstance(body, dict) and body["kind"] in _GROUPS:
        inner = list(_ungrouped(body["body"]))
        yield from _inheriting(body, _blocks_of(inner)) if any(map(_is_block, inner)) else [body]
    else:
        yield body


def _inheriting(group: Data, blocks: list[Data]) -> list[Data]:
    wide = {"wide": True} if "wide" in group else {}
    return [each | wide for each in (_after(group, blocks[0]), *blocks[1:])]


def _after(earlier: Data, block: Data) -> Data:
    """The block, which takes over the break and the anchors of the other."""
    taken = {key: earlier[key] for key in ("starts",) if key in earlier}
    if anchors := _anchors(earlier):
        taken["anchors"] = anchors + block.get("anchors", [])
    return block | taken


def _anchors(block: Data) -> list[str]:
    return [*block.get("anchors", ()), *([block["anchor"]] if "anchor" in block else ())]
