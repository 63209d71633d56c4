"""A preview's cache of rendered pages and compiled templates."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from os import PathLike
from pkgutil import iter_modules

import jinja2
import markdown.extensions
from markdown import Extension
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MkDocsPage

from playaid.memo import remembered
from playaid.mkdocs_adapter.mkdocs_internals import Rendering, replace_render
from playaid.pages.remembered_runs import last_remembered
from playaid.runtime.cache import digest
from playaid.site import Page, Site

# Extensions from these packages read nothing but the page, save for those that include files.
_KNOWN = ("markdown", "pymdownx", "material", "playaid")
_MARKDOWNS_OWN = {module.name for module in iter_modules(markdown.extensions.__path__)}
_INCLUDES_PICTURES = "pymdownx.b64"
_INCLUDES_TEXT, _ITS_MARK = "pymdownx.snippets", "-8<-"


class _Shelf(dict[str, bytes]):
    """The least cache that Jinja accepts. Jinja itself notices when a template has changed."""

    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        self[key] = value


COMPILED_TEMPLATES = jinja2.MemcachedBytecodeCache(_Shelf())  # type: ignore[arg-type]


def surroundings(site: Site, config: MkDocsConfig, files: Files) -> str | None:
    """A name for all that a page's HTML depends on beside the page, or None if that is unknown."""
    extensions = list(_extensions(config))
    if any(
        name.partition(".")[0] not in _KNOWN or name == _INCLUDES_PICTURES for name in extensions
    ):
        return None
    if config.mdx_configs.get(_INCLUDES_TEXT, {}).get("auto_append"):
        return None
    addresses = [(file.src_uri, file.url, file.inclusion) for file in files]
    settings = json.dumps(config.mdx_configs, default=_described, skipkeys=True)
    known = _blank(site), last_remembered(site)
    return digest(repr((known, extensions, settings, addresses, config.validation)))


def remember_rendering(page: Page, host: MkDocsPage, around: str) -> None:
    """`host` is MkDocs's object for the same page, and `around` is from `surroundings`."""

    def render(record: Callable[[], Rendering], files: Files) -> None:
        def afresh() -> tuple[Rendering, Page]:
            site, page.site = page.site, _blank(page.site)
            try:
                return record(), replace(page)
            finally:
                page.site = site

        if _ITS_MARK in (host.markdown or ""):
            rendering, made = afresh()
        else:
            game = page.game and page.game.id
            inputs = host.markdown, replace(page, site=Site(), game=None), game, around
            rendering, made = remembered(afresh, *inputs)
        rendering.give_to(host, files)
        page.blocks = [*made.blocks]
        page.site.data |= made.site.data
        page.site.problems += made.site.problems
        page.site.notes += made.site.notes

    replace_render(host, render)


def _blank(site: Site) -> Site:
    """Without what pages add to it."""
    return replace(site, data={}, problems=[], notes=[], sources=[], quoted_pages=set())


def _described(setting: object) -> str:
    """A `!relative` folder is a new object in each build, and matters only to what includes."""
    return "" if isinstance(setting, PathLike) else repr(setting)


def _extensions(config: MkDocsConfig) -> Iterator[str]:
    """The modules that take part in rendering."""
    extensions: list[str | Extension] = [*config.markdown_extensions]
    for extension in extensions:
        if isinstance(extension, Extension):
            yield type(extension).__module__
        else:
            yield f"markdown.{extension}" if extension in _MARKDOWNS_OWN else extension
    for fence in config.mdx_configs.get("pymdownx.superfences", {}).get("custom_fences", []):
        yield getattr(fence.get("format"), "__module__", "pymdownx")
