"""Reads YAML as Obsidian's plugins do, for which a link needs no quotes."""

import re
from collections.abc import Callable
from typing import Any

import yaml

from playaid.problems import Unreadable

Scalar = Callable[[str, bool], Any]
"""Makes a value of a scalar's text, and of whether it has quotes."""

_LINK = re.compile(r"!?\[\[[^\[\]\n]++\]\]|!?\[[^\[\]\n]*+\]\([^()\n]*+\)")
_SIGNS, _STAND_INS = "![]#,:", "\ufde0\ufde1\ufde2\ufde3\ufde4\ufde5"
"""So that YAML does not see a link's signs."""
_HIDE, _SHOW = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DEEPEST = 30


def as_written(text: str, is_quoted: bool) -> str:
    return text


def yaml_mapping(text: str, scalar: Scalar = as_written) -> tuple[dict[str, Any], dict[str, int]]:
    """Its values, and the line of each key. Lines count from 0, as does that of `Unreadable`."""
    text = _LINK.sub(lambda link: link[0].translate(_HIDE), text.replace("\xa0", " "))
    try:
        if (node := yaml.compose(text, LOADER)) is None:
            return {}, {}
        if not isinstance(node, yaml.MappingNode):
            raise Unreadable(0, "It has no keys.")
        values = _plain(node, scalar, set())
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        raise Unreadable(mark.line if mark else 0, str(error)) from None
    return values, {key.value.translate(_SHOW): key.start_mark.line for key, _ in node.value}


def _plain(node: yaml.Node, scalar: Scalar, seen: set[int], depth: int = 0) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return scalar(node.value.translate(_SHOW), bool(node.style))
    if id(node) in seen or depth > _DEEPEST:
        raise ValueError("Aliases of lists could make a short text endless.")
    seen.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, scalar, seen, depth + 1) for item in node.value]
    if not all(isinstance(key, yaml.ScalarNode) for key, _ in node.value):
        raise ValueError("A key is words.")
    return {
        key.value.translate(_SHOW): _plain(it, scalar, seen, depth + 1) for key, it in node.value
    }
