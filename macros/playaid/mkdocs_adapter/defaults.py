"""Fills in whatever a site's mkdocs.yml leaves unsaid."""

import logging
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.theme import Theme
from mkdocs.utils import get_theme_names

from playaid import theme
from playaid.mkdocs_adapter import material_internals as material
from playaid.mkdocs_adapter.mkdocs_internals import (
    hear_broken_links,
    own_settings,
    pass_over_hidden_folders,
)
from playaid.translations.templates import spoken_throughout


def apply_defaults(config: MkDocsConfig) -> None:
    chosen = own_settings(config)
    _set_up_theme(config, chosen)
    _set_up_markdown(config, chosen)


def own_fences(config: MkDocsConfig) -> list[str]:
    """The kinds of fence that the site has its own way to draw."""
    fences = config.mdx_configs["pymdownx.superfences"].get("custom_fences", [])
    return [fence.get("name") for fence in fences]


def _set_up_theme(config: MkDocsConfig, chosen: dict[str, Any]) -> None:
    if "theme" not in chosen and config.theme.name == "mkdocs":
        config.theme = Theme("materialx" if "materialx" in get_theme_names() else "material")
    folders = [Path(folder) for folder in config.theme.dirs]
    if material.TEMPLATES not in folders:
        raise PluginError("Playaid needs Material as its 'theme'. Write `theme: material`.")
    config.theme.dirs.insert(folders.index(material.TEMPLATES), str(theme.TEMPLATES))
    pass_over_hidden_folders(config.theme)
    own = chosen["theme"] if isinstance(chosen.get("theme"), dict) else {}
    for key, shape, mend in (("icon", dict, "{logo: material/book}"), ("features", list, "[…]")):
        if not isinstance(own.get(key) or shape(), shape):
            raise PluginError(f"In the theme, write '{key}' as `{key}: {mend}`.")
    settings = spoken_throughout(theme.SETTINGS)
    config.theme.update({key: value for key, value in settings.items() if key not in own})
    config.theme["icon"] = {"logo": theme.LOGO} | (config.theme["icon"] or {})
    features = dict.fromkeys([*(config.theme["features"] or []), *theme.FEATURES])
    if "navigation.expand" in features:
        del features["navigation.prune"]  # It would leave nothing to expand.
    if "i18n" in config.plugins:
        del features["navigation.instant"]  # The links to a page's translations would go stale.
    config.theme["features"] = list(features)


def _set_up_markdown(config: MkDocsConfig, chosen: dict[str, Any]) -> None:
    for name, settings in theme.MARKDOWN_EXTENSIONS.items():
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
        config.mdx_configs[name] = spoken_throughout(settings | config.mdx_configs.get(name, {}))
    validation = chosen.get("validation") or {}
    for kind in ("anchors", "unrecognized_links"):
        if kind not in validation and kind not in (validation.get("links") or {}):
            config.validation.links[kind] = logging.WARNING
    if config.strict:
        hear_broken_links()
