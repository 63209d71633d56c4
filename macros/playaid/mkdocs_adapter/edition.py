"""The pages of a build in one language, from their files to their HTML."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from playaid.data.links import broken_links, misplaced_terms, resolve_links
from playaid.dialects.stat_blocks import Bestiary
from playaid.mkdocs_adapter import material_internals as material
from playaid.mkdocs_adapter import page_languages, render_cache
from playaid.mkdocs_adapter.defaults import own_fences
from playaid.mkdocs_adapter.dialect_pages import DialectPages
from playaid.mkdocs_adapter.finished_pages import with_hosts
from playaid.mkdocs_adapter.mkdocs_internals import draw_again, is_published, render_again
from playaid.mkdocs_adapter.options import Options
from playaid.mkdocs_adapter.page_frame import find_title_pages, frame
from playaid.mkdocs_adapter.privacy import Privacy, without_entries
from playaid.mkdocs_adapter.render_helpers import Helpers
from playaid.page_setup import open_page
from playaid.pages import note_addresses, with_credit
from playaid.pages.book_index import with_index
from playaid.pages.colours import accents
from playaid.pages.macros.catalogues import with_stat_block
from playaid.pages.marked_entries import with_entries_marked
from playaid.pages.print_links import with_print_links
from playaid.pages.term_links import with_terms_linked
from playaid.runtime.bundle import Bundle
from playaid.search.index import Index
from playaid.site import Page, Site
from playaid_engine.game.model import Game


class Edition:
    """The site in one language. Only with mkdocs-static-i18n does a build have several."""

    def __init__(
        self, site: Site, config: MkDocsConfig, options: Options, privacy: Privacy, previews: bool
    ) -> None:
        self.site, self._config, self._options = site, config, options
        self._privacy, self._previews = privacy, previews
        self.pages: dict[str, Page] = {}
        self.translated: DialectPages | None = None
        self.helpers = Helpers()
        self.current = Page(site, macros=False, dice=False)
        """The page that Markdown is rendering."""

    def open_pages(self, files: Files) -> None:
        """Read every page first: any of them may link to a play page."""
        site, config = self.site, self._config
        self._bestiary = Bestiary(self._privacy.reader.pages, own_fences(config), site.quoted_pages)
        self.translated = DialectPages(site, self._privacy, config, files) if site.dialect else None
        site.addresses = {
            path: _address(file)
            for file in filter(is_published, files)
            for path in (file.src_uri, page_languages.path_of(file))
        }
        site.unpublished = self._privacy.unpublished(site.addresses)
        self._whole_nav = config.nav  # Another edition may publish other pages.
        config.nav = without_entries(config.nav, site.unpublished)
        resolve_links(site)
        self.wants_search = material.retire_search(config, files)
        for file in files.documentation_pages():
            page = self.pages[file.src_uri] = self._open(file)
            if page.macros:
                note_addresses(page)

    def take_navigation(self, nav: Navigation, files: Files) -> None:
        self.nav, self.files, self._config.nav = nav, files, self._whole_nav
        self.site.unpublished |= self._privacy.withheld_by_plugins(files)
        self.published = {it.src_uri for it in files if it.inclusion != InclusionLevel.EXCLUDED}
        find_title_pages(self.site, self.pages, nav)
        self._around = self._previews and render_cache.surroundings(self.site, self._config, files)
        if not self._previews:
            self.helpers.start(self.pages, self._config, files)

    def turn_to(self, page: MkDocsPage) -> None:
        self.current = self.pages.get(page.file.src_uri) or self._open(page.file)
        page_languages.follow(self._config, self.site, self.current.game)
        if self._around:
            render_cache.remember_rendering(self.current, page, self._around)
        self.helpers.take_page(self.current, page)

    def finished(self, html: str, page: MkDocsPage) -> str:
        """The current page's HTML, with its stat block, its links to PDFs and its credit."""
        if self.current.game:
            page.meta["playaid_accents"] = accents(self.current.game.accent)
        with self.current.speaking():
            if self.current.path in self.site.entry_pages:
                page.meta.pop("icon", None)  # It is the entry's. Material would seek its own.
                html = with_stat_block(html, self.current)
            if self.current.file in self.site.entry_places:
                html = with_entries_marked(html, self.current)
            html = with_print_links(html, self.current)
            html = self.translated.finished(html, self.current) if self.translated else html
        html = with_terms_linked(html, self.current)
        return with_credit(html, self.current, self._config.copyright or "")

    def take_rendered(self, files: Files) -> None:
        self.helpers.stop()
        pairs = with_hosts(self.pages, files)
        for page, host in pairs:
            page.html, page.title = host.content or "", str(host.title)
        for page, host in pairs:
            page.html = host.content = with_index(page, self.pages.values())
        html = {file.src_uri: file.page.content or "" for file in files if file.page}
        self.site.problems += broken_links(self.site, self._privacy.reader, html)
        by_path = {page.path: page.html for page in self.pages.values()}
        self.site.problems += misplaced_terms(self.site, by_path)
        self._privacy.report(self.site, files)
        self._privacy.hold(files)

    def frame_of(self, page: MkDocsPage) -> dict[str, Any] | None:
        self.site.drawn = drawn = self.pages.get(page.file.src_uri)
        page_languages.follow(self._config, self.site, drawn.game if drawn else None)
        return frame(drawn, page, self._config) if drawn else None

    def redraw(self, file: File, env: jinja2.Environment) -> None:
        """Writes a page that was reread, among the others as they were when this build ended."""
        assert file.page
        self._around, known = None, {*self.site.data}
        if self.translated:
            self.translated.renew(self._privacy.note(file))
        page = self.pages[file.src_uri] = self._open(file)
        self.site.drawn = None
        render_again(file.page, page.source, self._config, self.files)
        page.html, page.title = file.page.content or "", str(file.page.title)
        page.html = with_index(page, self.pages.values())
        file.page.content = Index(self.site).add(page, "", file.page.meta)  # Adds ids.
        data = {path: text.encode() for path, text in self.site.data.items() if path not in known}
        Bundle(data).write(Path(self._config.site_dir))
        draw_again(file.page, self._config, self.files, self.nav, env)

    def games(self) -> dict[str, Game]:
        """The game of each page that has one, by the page's file in the built site."""
        pages = ((file.dest_uri, self.pages.get(file.src_uri)) for file in self.files)
        return {path: page.game for path, page in pages if page and page.game}

    def _open(self, file: File) -> Page:
        path, root = Path(file.abs_src_path or file.src_uri), self._privacy.reader.root
        excepted = any(fnmatchcase(file.src_uri, glob) for glob in self._options.macros_except)
        page = Page(
            self.site,
            file=(path.relative_to(root) if path.is_relative_to(root) else path).as_posix(),
            url=_address(file),
            macros=self._options.macros and not excepted,
            dice=self._options.dice,
        )
        lines = self.translated and self.translated.pages.get(file.src_uri)
        content = lines or self._privacy.note(file)
        open_page(page, page_languages.path_of(file), content, self._bestiary)
        return page


def _address(file: File) -> str:
    return "" if file.url in (".", "./") else file.url
