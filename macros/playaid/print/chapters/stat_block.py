"""Turns a stat block that a book writes out in its own text into nodes."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from playaid.print.chapters.html_tree import classes, contents
from playaid.print.chapters.nodes import Node, node, words

_LONGEST_FIGURE = 16


def stat_block(element: Element, convert: Callable[[Element], Node]) -> Node:
    """Only its name is a heading of the book, so that the contents list no "Actions"."""

    def part(child: Element) -> Node:
        made = convert(child)
        match made:
            case dict({"kind": "heading"}) as heading if child is not element[0]:
                return [heading | {"kind": "stat-heading"}, heading["notes"]]
            case dict({"kind": "paragraph"}) as line if "pa-stat-heading" in classes(child):
                return line | {"kind": "stat-heading"}
            case dict({"kind": "paragraph"}) as line if "pa-name" in classes(child):
                return line | {"kind": "stat-name"}
            case {"kind": "rule"}:
                return node("stat-rule")
            case [{"kind": "table", "head": head, "body": row}] if _are_figures(head, row):
                pairs = zip(head, row, strict=True)
                return node("stat-figures", [it | {"label": name["body"]} for name, it in pairs])
        return made

    return node("stat-block", [it if isinstance(it, str) else part(it) for it in contents(element)])


def _are_figures(head: list[Node], cells: list[Node]) -> bool:
    """One row of short values, each under its label."""
    are_short = all(len("".join(words(it))) <= _LONGEST_FIGURE for it in (*head, *cells))
    return len(head) == len(cells) > 1 and are_short
