"""The part of the adapter that fills in whatever a site's mkdocs.yml leaves unsaid."""

import logging
from pathlib import Path
from typing import Any

import material
from material.plugins.search.plugin import SearchPlugin
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.theme import Theme
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from playaid import theme

MATERIAL = Path(material.__file__).with_name("templates")


def apply_defaults(config: MkDocsConfig) -> None:
    chosen = _own_settings(config)
    _set_up_theme(config, chosen)
    _set_up_markdown(config, chosen)
    _keep_search(config)


def _own_settings(config: MkDocsConfig) -> dict[str, Any]:
    """mkdocs.yml as written. The loaded configuration cannot tell a choice from a default."""
    path = Path(config.config_file_path or "")
    if not path.is_file():
        return {}
    with path.open("rb") as file:
        return yaml_load(file, get_yaml_loader(config=config))


def _set_up_theme(config: MkDocsConfig, chosen: dict[str, Any]) -> None:
    if "theme" not in chosen and config.theme.name == "mkdocs":
        config.theme = Theme("material")
    folders = [Path(folder) for folder in config.theme.dirs]
    if MATERIAL not in folders:
        raise PluginError("Playaid needs Material as its 'theme'. Write `theme: material`.")
    config.theme.dirs.insert(folders.index(MATERIAL), str(theme.TEMPLATES))
    own = chosen["theme"] if isinstance(chosen.get("theme"), dict) else {}
    for key, shape, mend in (("icon", dict, "{logo: material/book}"), ("features", list, "[…]")):
        if not isinstance(own.get(key) or shape(), shape):
            raise PluginError(f"In the theme, write '{key}' as `{key}: {mend}`.")
    config.theme.update({key: value for key, value in theme.SETTINGS.items() if key not in own})
    config.theme["icon"] = {"logo": theme.LOGO} | (config.theme["icon"] or {})
    features = dict.fromkeys([*(config.theme["features"] or []), *theme.FEATURES])
    if "navigation.expand" in features:
        del features["navigation.prune"]  # It would leave nothing to expand.
    config.theme["features"] = list(features)


def _set_up_markdown(config: MkDocsConfig, chosen: dict[str, Any]) -> None:
    for name, settings in theme.MARKDOWN_EXTENSIONS.items():
        if name not in config.markdown_extensions:
            config.markdown_extensions.append(name)
        config.mdx_configs[name] = settings | config.mdx_configs.get(name, {})
    validation = chosen.get("validation") or {}
    for kind in ("anchors", "unrecognized_links"):
        if kind not in validation and kind not in (validation.get("links") or {}):
            config.validation.links[kind] = logging.WARNING
    links = logging.getLogger(MkDocsPage.__module__)
    if config.strict and not links.isEnabledFor(logging.WARNING):
        links.setLevel(logging.WARNING)  # Or --quiet would hide broken links from --strict too.


def _keep_search(config: MkDocsConfig) -> None:
    """Naming any plugin in mkdocs.yml turns off the default one, which is search."""
    if not any(name.rpartition("/")[2] == "search" for name in config.plugins):
        search = SearchPlugin()
        search.load_config({}, config.config_file_path)
        config.plugins["material/search"] = search
