"""The blocks that macros and Markdown extensions make, known by their class."""

from collections.abc import Callable
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from playaid.print.nodes import Data, Node, node
from playaid.print.tree import classes, plain_text, with_class

if TYPE_CHECKING:
    from playaid.print.prose import Prose

_OWN_LOOKS = ("example", "sidebar", "option", "ruling", "addition")


def aside(prose: "Prose", element: Element) -> Node:
    """An admonition, or `<details>`, which paper shows open."""
    title = next((e for e in element if e.tag == "summary" or _is(e, "admonition-title")), None)
    return node(
        "aside",
        prose.inside(element, but=title),
        title=[] if title is None else prose.inside(title),
        look=next((name for name in classes(element) if name in _OWN_LOOKS), "note"),
    )


def _tabs(prose: "Prose", element: Element) -> Node:
    """One after another. The labels have a block to themselves, or else precede each tab."""
    parts = [
        part
        for child in element
        for part in (child if _is(child, "tabbed-labels") or _holds_tabs(child) else [child])
        if part.tag != "input"
    ]
    labels = (prose.inside(part) for part in parts if part.tag == "label")
    return [
        node("aside", prose.inside(part), title=next(labels, []), look="note")
        for part in parts
        if part.tag != "label"
    ]


def _holds_tabs(element: Element) -> bool:
    return _is(element, "tabbed-content") and any(_is(child, "tabbed-block") for child in element)


def _example(prose: "Prose", element: Element) -> Node:
    return node(
        "throw",
        _text(element, "pa-outcome"),
        dice=[_die(die) for die in with_class(element, "pa-die")],
        detail=_text(element, "pa-detail"),
    )


def _die(element: Element) -> Data:
    return {
        "die": element.get("data-die", ""),
        "face": element.get("data-face", ""),
        "dropped": _is(element, "pa-dropped"),
    }


def _obstacle(prose: "Prose", element: Element) -> Data:
    gear = [plain_text(line) for line in element if line.tag == "p" and not classes(line)]
    return node(
        "obstacle",
        _text(element, "pa-note"),
        name=_text(element, "pa-name"),
        remark=_text(element, "pa-number"),
        traits=_text(element, "pa-traits"),
        gear=" ".join(gear),
        conditions=[plain_text(item) for item in element.iter("li")],
    )


def _obstacles(prose: "Prose", element: Element) -> Node:
    return node("cards", [_obstacle(prose, card) for card in with_class(element, "pa-obstacle")])


def _pregen(prose: "Prose", element: Element) -> Node:
    groups = [
        [
            {"label": plain_text(label), "text": plain_text(value)}
            for label, value in zip(group.iter("dt"), group.iter("dd"), strict=False)
        ]
        for group in element.iter("dl")
    ]
    name = _text(element, "pa-name")
    return node("pregen", "" if name == prose.last_heading else name, groups=groups)


def _styled(kind: str) -> Callable[["Prose", Element], Node]:
    return lambda prose, element: node(kind, prose.inside(element))


def _is(element: Element, name: str) -> bool:
    return name in classes(element)


def _text(element: Element, name: str) -> str:
    return " ".join(map(plain_text, with_class(element, name)))


BY_CLASS: dict[str, Callable[["Prose", Element], Node]] = {
    "admonition": aside,
    "tabbed-set": _tabs,
    "pa-example": _example,
    "pa-obstacle": _obstacle,
    "pa-obstacles": _obstacles,
    "pa-pregen": _pregen,
    "pa-caption": _styled("caption"),
    "pa-scene": lambda prose, element: node("aside", prose.inside(element), title=[], look="scene"),
    "pa-traits": _styled("traits"),
}
