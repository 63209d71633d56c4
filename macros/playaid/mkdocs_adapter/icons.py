"""Draws Material's icons, such as `:material-sword:`, and leaves each emoji a letter."""

import re
from collections.abc import Iterable
from typing import Any

_ICON = re.compile(r":(?:material|fontawesome|octicons|simple)-[\w-]+:")


def icon_extension(texts: Iterable[str]) -> dict[str, dict[str, Any]]:
    """Nothing unless a text has an icon, since listing them all is slow."""
    if not any(map(_ICON.search, texts)):
        return {}
    from material.extensions.emoji import to_svg, twemoji

    def drawn(index: str, name: str, alias: str, code: str | None, alt: str, *rest: Any) -> Any:
        return alt if code else to_svg(index, name, alias, code, alt, *rest)

    return {"pymdownx.emoji": {"emoji_index": twemoji, "emoji_generator": drawn}}
