"""The MkDocs plugin: it hands each of MkDocs's events to the `Build` that is under way."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from playaid.mkdocs_adapter import macros_plugin
from playaid.mkdocs_adapter.build import Build, Purpose
from playaid.mkdocs_adapter.mkdocs_internals import Server, redrawing
from playaid.mkdocs_adapter.options import Options
from playaid.mkdocs_adapter.page_languages import is_further_edition
from playaid.mkdocs_adapter.preview import Preview
from playaid.mkdocs_adapter.watching import Watcher
from playaid_engine.errors import Refusal


@contextmanager
def _told() -> Iterator[None]:
    """MkDocs prints its own kind of error as a message, and any other as a traceback."""
    try:
        yield
    except Refusal as refusal:
        raise PluginError(str(refusal)) from refusal


class PlayaidPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    purpose = Purpose()
    server: LiveReloadServer | None = None
    preview: Preview | None = None

    @property
    def build(self) -> Build:
        return cast(Build, redrawing.get() or self._build)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.purpose = Purpose("preview" if command == "serve" else "web")
        self._started = time.time_ns()

    @event_priority(-100)
    def on_serve(self, server: LiveReloadServer, *, config: MkDocsConfig, **_: Any) -> None:
        self.server, ours = server, Server(server)
        self._watch(config)
        self.preview = preview = Preview(ours, self.build)
        watcher = Watcher(ours.watched, preview.notice)
        ours.hand_to(preview, lambda: watcher.start(self._started), preview.run)

    def _watch(self, config: MkDocsConfig) -> None:
        """Done at each build, since mkdocs.yml may name other folders by then."""
        own = config.docs_dir, self.build.root / "site_data", config.theme.custom_dir
        for path in (*own, *config.watch):
            if self.server and path:
                self.server.watch(str(path))

    def _go_on(self) -> None:
        if self.preview:
            self.preview.check(self.build)

    @event_priority(200)  # Before any other plugin takes note of `site_dir`.
    @_told()
    def _begin(self, config: MkDocsConfig) -> None:
        if not is_further_edition(config):
            config.site_dir = str(self.preview.draft) if self.preview else config.site_dir
            self._build = Build(config, self.config, self.purpose)
            self.build.write_to_a_draft()

    @_told()
    def _begin_edition(self, config: MkDocsConfig) -> None:
        self._watch(config)
        self.build.begin_edition(config)

    on_config = CombinedEvent(_begin, _begin_edition)

    @event_priority(200)
    def _withhold(self, files: Files, /, **_: Any) -> None:
        if self.preview:
            self.build.privacy.reader.go_on = partial(self.preview.check, self.build)
        self.build.withhold(files)

    @event_priority(-110)
    def _open_pages(self, files: Files, /, **_: Any) -> None:
        self.build.edition.open_pages(files)

    on_files = CombinedEvent(_withhold, _open_pages)

    @event_priority(-110)
    def on_nav(self, nav: Navigation, *, files: Files, **_: Any) -> None:
        self.build.edition.take_navigation(nav, files)
        if self.preview:
            self.preview.take_files(self.build)

    @event_priority(-100)
    def on_pre_page(self, page: Page, **_: Any) -> None:
        self._go_on()
        self.build.edition.turn_to(page)

    def on_page_read_source(self, **_: Any) -> str:
        return self.build.edition.current.source

    @event_priority(40)
    def _hide_macros(self, markdown: str, *, config: MkDocsConfig, **_: Any) -> str:
        other = config.plugins.get("macros") if self.build.edition.current.macros else None
        return macros_plugin.hide_macros(markdown, other) if other else markdown

    @event_priority(-40)
    def _show_macros(self, markdown: str, **_: Any) -> str:
        return macros_plugin.show_macros(markdown)

    on_page_markdown = CombinedEvent(_hide_macros, _show_macros)

    def on_page_content(self, html: str, *, page: Page, **_: Any) -> str:
        return self.build.edition.finished(html, page)

    @_told()
    def on_env(self, env: jinja2.Environment, *, files: Files, **_: Any) -> None:
        self.build.prepare_theme(env, files)

    def on_page_context(self, context: Any, *, page: Page, **_: Any) -> None:
        self._go_on()
        context["frame"] = self.build.edition.frame_of(page)

    def on_build_error(self, *, error: Exception) -> None:
        self.build.explain(error)

    @event_priority(200)
    def _copy_named(self, **_: Any) -> None:
        self.build.privacy.copy_named(self.build.edition.site, self.build.edition.files)

    @event_priority(-90)  # Before mkdocs-static-i18n builds the further editions.
    @_told()
    def _finish_edition(self, **_: Any) -> None:
        self.build.finish_edition()

    @event_priority(-200)
    @_told()
    def _finish(self, *, config: MkDocsConfig) -> None:
        if not is_further_edition(config):
            self.build.finish()
            if self.preview:
                self.preview.show(self.build)

    on_post_build = CombinedEvent(_copy_named, _finish_edition, _finish)
