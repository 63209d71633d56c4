"""Spares Jinja work that it would repeat for every page. The HTML is the same without this."""

import posixpath
from collections import ChainMap
from typing import Any

import jinja2
from jinja2.runtime import Context, Macro
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Section
from mkdocs.structure.pages import Page

from playaid.mkdocs_adapter.material_internals import TEMPLATES

_ENTRY = str(TEMPLATES / "partials" / "nav-item.html"), "render"
"""The file and the macro in which Material draws an entry of the navigation."""


def take_shortcuts(env: jinja2.Environment, files: Files) -> None:
    """A page or a closed folder in the navigation is drawn once for each way to it."""
    folders = {it.url[: at + 1] for it in files for at, c in enumerate(it.url[:-1]) if c == "/"}
    drawn: dict[object, str] = {}

    def key_of(page: Page | None, entry: Any, *place: Any) -> object:
        """`place` is an entry's path, level and folder."""
        if not page or type(entry) not in (Page, Section) or entry.active or entry == page:
            return None
        is_leaf = page.url.endswith("/") and page.url not in folders
        start = posixpath.dirname(page.url[:-1] if is_leaf else page.url)
        return id(entry), entry.title, start, is_leaf, any(it and it.active for it in place[2:])

    class Quicker(Context):
        def call(self, called: Any, /, *args: Any, **named: Any) -> Any:
            if type(called) is not Macro:
                return super().call(called, *args, **named)
            named.pop("_loop_vars", None)
            named.pop("_block_vars", None)
            is_entry = (called._func.__code__.co_filename, called.name) == _ENTRY
            if not (key := is_entry and args and key_of(self.get("page"), *args)):
                return called(self.eval_ctx, *args, **named)
            if (html := drawn.get(key)) is None:
                html = called(self.eval_ctx, *args, **named)
                if not args[0].children or "md-nav__item--pruned" in html.partition(">")[0]:
                    drawn[key] = html
            return html

    env.context_class = Quicker
    # Each include copies the globals, which is slow for Jinja's own chain of mappings.
    vars(env)["make_globals"] = lambda own: ChainMap(own, env.globals) if own else env.globals
