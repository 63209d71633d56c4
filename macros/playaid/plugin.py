"""The adapter between MkDocs and everything else."""

import gzip
import os
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import jinja2
from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from playaid.data.loader import load_site
from playaid.defaults import MATERIAL, apply_defaults
from playaid.hosting.app import write_app, write_release
from playaid.hosting.folder import script_search_index
from playaid.pages import play_games, with_credit
from playaid.pages.colours import accents
from playaid.pages.extension import MacroExtension
from playaid.pages.failures import failure
from playaid.pages.front_matter import review_front_matter
from playaid.print.nodes import Chapter
from playaid.print.preview import with_pdfs
from playaid.runtime.bundle import Bundle, folder_bundle, served_bundle
from playaid.runtime.strings import load_strings
from playaid.site import Page
from playaid.sources import open_page
from playaid.tables.extension import RollableExtension
from playaid_engine.errors import Refusal

if TYPE_CHECKING:
    from playaid.print.printer import Printer

log = get_plugin_logger("playaid")


class Options(Config):  # type: ignore[no-untyped-call]
    macros = option.Type(bool, default=True)
    macros_except = option.ListOfItems(option.Type(str), default=[])
    """Globs, from docs/, of the pages that have no macros."""
    dice = option.Type(bool, default=True)
    print = option.Type(bool, default=True)
    fonts = option.ListOfItems(option.File(exists=True), default=[])


class PlayaidPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    target: Literal["web", "preview", "folder", "check"] = "web"
    """What the build is for. The command line sets the last two."""
    printer: "Printer | None" = None
    server: LiveReloadServer | None = None
    themed: Page | None = None
    """The page that the theme is drawing."""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.target = "preview" if command == "serve" else "web"

    def on_config(self, config: MkDocsConfig) -> None:
        self.root = Path(config.config_file_path or "mkdocs.yml").absolute().parent
        self._watch(config)
        self.site = load_site(self.root)
        self.site.printing = self.config.print
        self.strings = load_strings(self.root, self.site.problems)
        self.pages: dict[str, Page] = {}
        self.current = Page(self.site, macros=False, dice=False)
        self.bundle, self.themed = Bundle(), None

        apply_defaults(config)
        extensions: list[Any] = config.markdown_extensions
        extensions += [
            MacroExtension(lambda: self.current),
            RollableExtension(lambda: self.current),
        ]
        if not config.site_url and (address := os.environ.get("PLAYAID_SITE_URL")):
            config.site_url = f"{address.rstrip('/')}/"
        if self.target == "folder":
            config.use_directory_urls = False
            # From file://, it would keep Material from ever announcing that the page has loaded.
            config.theme["features"].remove("navigation.instant")

    @event_priority(-100)
    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        """Read every page first: any of them may link to a play page."""
        for file in files.documentation_pages():
            page = self.pages[file.src_uri] = self._open(file)
            for game in play_games(page.source, page.game) if page.macros else []:
                self.site.play_pages.setdefault(game, page.url)

    @event_priority(-100)
    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> None:
        self.nav, self.files = nav, files

    def on_page_read_source(self, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        self.current = self.pages.get(page.file.src_uri) or self._open(page.file)
        return self.current.source

    def on_page_content(
        self, html: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        review_front_matter(self.current, page.meta)
        if self.current.game:
            page.meta["playaid_accents"] = accents(self.current.game.accent)
        return with_credit(html, self.current)

    def on_page_context(self, context: Any, *, page: MkDocsPage, **_: Any) -> None:
        self.themed = self.pages.get(page.file.src_uri)

    def on_build_error(self, *, error: Exception) -> None:
        """What an author's files or settings caused is told with the other problems."""
        if problem := failure(error, self.root, self.themed, self.pages.values()):
            for each in sorted({*self.site.problems, problem}):
                log.logger.error(each)
            raise Abort("The site cannot be built.") from None

    def on_env(self, env: jinja2.Environment, *, config: MkDocsConfig, files: Files) -> None:
        """All pages are rendered by now, so all the data that they publish is known."""
        original = jinja2.PrefixLoader({"material": jinja2.FileSystemLoader(MATERIAL)})
        env.loader = jinja2.ChoiceLoader([jinja2.FileSystemLoader(config.theme.dirs), original])
        if self._publishes:
            try:
                self.bundle = self._gather()
            except Refusal as refusal:
                raise PluginError(str(refusal)) from refusal
        env.globals["playaid"] = self.bundle

    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site_dir = Path(config.site_dir)
        if self._publishes:
            self.bundle.write(site_dir)
            _undate(site_dir / "sitemap.xml.gz")
        self._report()
        self.printer = self._printer(config) if self._publishes and self.config.print else None
        if self.printer and self.target != "preview":
            try:
                self.printer.write(site_dir)
            except Refusal as refusal:
                raise PluginError(str(refusal)) from refusal
        # This lists the site's files, so whatever else writes any must come above.
        if self.target == "web":
            write_app(site_dir, self.bundle.release, config.site_name, config.site_description)
        elif self.target == "preview":
            write_release(site_dir, self.bundle.release, copy=None)
        elif self.target == "folder":
            script_search_index(site_dir)

    def on_serve(
        self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        self.server = server
        self._watch(config)
        server.set_app(with_pdfs(server.serve_request, lambda: self.printer))

    def _watch(self, config: MkDocsConfig) -> None:
        """Done at each build, since `site_data` may be made after the preview has begun."""
        for folder in (self.root / "site_data", config.theme.custom_dir):
            if self.server and folder and Path(folder).is_dir():
                self.server.watch(str(folder))

    @property
    def _publishes(self) -> bool:
        """A preview shows what it can of a site with problems."""
        return self.target == "preview" or not (self.target == "check" or self.site.problems)

    def _open(self, file: File) -> Page:
        path = Path(file.abs_src_path or file.src_uri)
        excepted = any(fnmatchcase(file.src_uri, glob) for glob in self.config.macros_except)
        page = Page(
            self.site,
            file=(
                path.relative_to(self.root) if path.is_relative_to(self.root) else path
            ).as_posix(),
            url="" if file.url in (".", "./") else file.url,
            macros=self.config.macros and not excepted,
            dice=self.config.dice,
        )
        open_page(page, file.src_uri, file.content_bytes)
        return page

    def _gather(self) -> Bundle:
        if self.target == "folder":
            return folder_bundle(self.site, self.strings)
        urls = [page.url for page in self.pages.values()]
        return served_bundle(self.site, self.strings, urls, preview=self.target == "preview")

    def _printer(self, config: MkDocsConfig) -> "Printer":
        from playaid.print.printer import Printer  # Slow to import, and often not needed.

        return Printer(
            self.site,
            self.root,
            pages=[
                _chapter(self.pages[uri], page)
                for uri, page in {page.file.src_uri: page for page in self.nav.pages}.items()
                if uri in self.pages
            ],
            files={it.dest_uri: Path(it.abs_src_path) for it in self.files if it.abs_src_path},
            site_url=config.site_url or "",
            language=str(config.theme.get("language", "en")),
            font_files=[Path(file) for file in self.config.fonts],
            warn=log.logger.warning,
        )

    def _report(self) -> None:
        problems = sorted(set(self.site.problems))
        for problem in problems:
            log.logger.error(problem)
        if problems and self.target != "preview":
            raise PluginError(f"{len(problems)} to mend before the site can be built.")


def _chapter(page: Page, rendered: MkDocsPage) -> Chapter:
    sections = tuple(str(section.title) for section in reversed(list(rendered.ancestors)))
    role = str(rendered.meta.get("print", "")).lower()
    return Chapter(page, str(rendered.title), rendered.content or "", sections, role)


def _undate(archive: Path) -> None:
    if archive.is_file():
        archive.write_bytes(gzip.compress(gzip.decompress(archive.read_bytes()), mtime=0))
