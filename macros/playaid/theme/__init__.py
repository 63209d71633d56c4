"""How Playaid sets up Material for MkDocs wherever a site does not say otherwise."""

from pathlib import Path
from typing import Any

TEMPLATES = Path(__file__).with_name("templates")

FEATURES = ["navigation.instant", "navigation.prune", "navigation.footer"]

MARKDOWN_EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "def_list": {},
    "footnotes": {},
    "md_in_html": {},
    "tables": {},
    "toc": {"permalink": True},
    "pymdownx.details": {},
    "pymdownx.superfences": {},
    "pymdownx.tabbed": {"alternate_style": True},
}


def _palette(media: str, icon: str, name: str, **scheme: str) -> dict[str, Any]:
    toggle = {"icon": f"material/{icon}", "name": name}
    return {"media": media, "primary": "custom", "accent": "custom", "toggle": toggle, **scheme}


SETTINGS: dict[str, Any] = {
    "font": False,
    "favicon": "assets/playaid/die.svg",
    "palette": [
        _palette("(prefers-color-scheme)", "brightness-auto", "Switch to light mode"),
        _palette(
            "(prefers-color-scheme: light)", "brightness-7", "Switch to dark mode", scheme="default"
        ),
        _palette(
            "(prefers-color-scheme: dark)", "brightness-4", "Follow the system", scheme="slate"
        ),
    ],
}

LOGO = "material/dice-5"
