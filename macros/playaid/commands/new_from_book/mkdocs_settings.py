"""Reads another site's mkdocs.yml without running any of it."""

from pathlib import Path
from typing import Any

import yaml

from playaid.page_reading.decoding import read_text
from playaid.page_reading.notes import mapping
from playaid.problems import Unreadable
from playaid_engine.errors import Refusal

_MOST_PARENTS = 10


class _Loader(yaml.SafeLoader):
    def tagged(self, node: yaml.Node) -> Any:
        """`!ENV` gives its default. Any other tag, as `!!python/name`, gives nothing of use."""
        if node.tag == "!ENV" and isinstance(node, yaml.SequenceNode) and len(node.value) > 1:
            return self.construct_object(node.value[-1], deep=True)
        return object()


_Loader.add_constructor(None, _Loader.tagged)


def settings_of(file: Path, parents: int = 0) -> dict[str, Any]:
    """With those that it inherits."""
    try:
        settings = yaml.load(read_text(file, file.name, []), _Loader)
    except (yaml.YAMLError, Unreadable, RecursionError, ValueError) as error:
        raise Refusal(f"{file} cannot be read: {' '.join(str(error).split())}") from None
    parent = mapping(settings).get("INHERIT")
    if not isinstance(parent, str) or parents == _MOST_PARENTS:
        return mapping(settings)
    return _merged(settings_of(file.parent / parent, parents + 1), settings)


def _merged(parent: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    inner = (key for key, it in own.items() if isinstance(it, dict) and mapping(parent.get(key)))
    return parent | own | {key: _merged(parent[key], own[key]) for key in inner}


def by_name(listed: Any) -> dict[str, dict[str, Any]]:
    """The options of each plugin or extension, whichever way they are written."""
    items = listed if isinstance(listed, list) else [listed]
    named = ({it: {}} if isinstance(it, str) else mapping(it) for it in items)
    return {str(name): mapping(options) for each in named for name, options in each.items()}


def is_plain(value: Any) -> bool:
    """Whether it is a text, a number or a switch, or a list of those."""
    items = value if isinstance(value, list) else [value]
    return all(isinstance(it, str | int | float) for it in items)


def texts(value: Any) -> list[str]:
    return [it for it in (value if isinstance(value, list) else [value]) if isinstance(it, str)]
