"""A preview's cache of rendered pages and compiled templates."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from os import PathLike
from pkgutil import iter_modules

import jinja2
import markdown.extensions
from markdown import Extension
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as MkDocsPage

from playaid.blocks import Block
from playaid.memo import remembered
from playaid.mkdocs_adapter.mkdocs_internals import INCLUDES_TEXT, Rendering, replace_render
from playaid.pages.remembered_runs import last_remembered
from playaid.runtime.cache import digest
from playaid.site import Page, Site

# Extensions from these packages read nothing but the page, save for those that include files.
_KNOWN = ("markdown", "pymdownx", "material", "playaid")
_MARKDOWNS_OWN = {module.name for module in iter_modules(markdown.extensions.__path__)}
_INCLUDES_PICTURES = "pymdownx.b64"
INCLUDE_MARK = "-8<-"


class _Shelf(dict[str, bytes]):
    """The least cache that Jinja accepts. Jinja itself notices when a template has changed."""

    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        self[key] = value


COMPILED_TEMPLATES = jinja2.MemcachedBytecodeCache(_Shelf())  # type: ignore[arg-type]


@dataclass
class Rendered:
    """All that comes of rendering a page, in a form that another build or process can take."""

    rendering: Rendering
    blocks: list[Block]
    added: Site
    """What the page adds to its site."""

    @classmethod
    def of(cls, page: Page, record: Callable[[], Rendering]) -> "Rendered":
        site, page.site = page.site, (own := _blank(page.site))
        try:
            rendering = record()
        finally:
            page.site = site
        added = Site(data=own.data, problems=own.problems, notes=own.notes)
        return cls(rendering, page.blocks, added)

    def give_to(self, page: Page, host: MkDocsPage, files: Files) -> None:
        self.rendering.give_to(host, files)
        page.blocks = [*self.blocks]
        page.site.data |= self.added.data
        page.site.problems += self.added.problems
        page.site.notes += self.added.notes


def reads_only_pages(config: MkDocsConfig) -> bool:
    """Whether Markdown is known to read no other file for a page without `INCLUDE_MARK`."""
    return not config.mdx_configs.get(INCLUDES_TEXT, {}).get("auto_append") and all(
        name.partition(".")[0] in _KNOWN and name != _INCLUDES_PICTURES
        for name in _extensions(config)
    )


def surroundings(site: Site, config: MkDocsConfig, files: Files) -> str | None:
    """A name for all that a page's HTML depends on beside the page, or None if that is unknown."""
    if not reads_only_pages(config):
        return None
    extensions = list(_extensions(config))
    addresses = [(file.src_uri, file.url, file.inclusion) for file in files]
    settings = json.dumps(config.mdx_configs, default=_described, skipkeys=True)
    known = _blank(site), last_remembered(site)
    return digest(repr((known, extensions, settings, addresses, config.validation)))


def remember_rendering(page: Page, host: MkDocsPage, around: str) -> None:
    """`host` is MkDocs's object for the same page, and `around` is from `surroundings`."""

    def render(record: Callable[[], Rendering], files: Files) -> None:
        if INCLUDE_MARK in (host.markdown or ""):
            rendered = Rendered.of(page, record)
        else:
            game = page.game and page.game.id
            inputs = host.markdown, replace(page, site=Site(), game=None), game, around
            rendered = remembered(lambda: Rendered.of(page, record), *inputs)
        rendered.give_to(page, host, files)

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
