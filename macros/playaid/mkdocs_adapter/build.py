"""One build of a site, from MkDocs's settings to the finished folder."""

import gzip
import os
import posixpath
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import Files

from playaid import memo
from playaid.data.loader import load_site
from playaid.hosting.app import write_app, write_release
from playaid.hosting.destination import Destination
from playaid.markdown_shortcuts import Shortcuts
from playaid.markdown_steps import PlayaidExtension
from playaid.mkdocs_adapter import includes, page_languages, render_cache
from playaid.mkdocs_adapter import material_internals as material
from playaid.mkdocs_adapter.defaults import apply_defaults
from playaid.mkdocs_adapter.edition import Edition
from playaid.mkdocs_adapter.finished_pages import add_to, chapters
from playaid.mkdocs_adapter.long_lists import shorten_navigation
from playaid.mkdocs_adapter.mkdocs_internals import redrawing, server_is_ours, strictness_will_fail
from playaid.mkdocs_adapter.options import Options
from playaid.mkdocs_adapter.privacy import Privacy, summary
from playaid.mkdocs_adapter.theme_shortcuts import take_shortcuts
from playaid.pages.build_errors import failure
from playaid.pages.places import publish_places
from playaid.picture_lookup import find_pictures
from playaid.problems import Problem, folded, tell
from playaid.roll_tables.page_data import publish_tray
from playaid.runtime.bundle import Bundle, folder_bundle, served_bundle
from playaid.runtime.relays import read_relays
from playaid.runtime.strings import site_strings
from playaid.search.index import Index
from playaid.site import ASSETS, Page, Site
from playaid.translations.loading import load_translations
from playaid.translations.templates import template_words

if TYPE_CHECKING:
    from playaid.print.documents.covers import LinkCards
    from playaid.print.printer import Printer

log = get_plugin_logger("playaid")
Target = Literal["web", "preview", "folder", "check"]
_FEW_RUNS: dict[Target, int] = {"preview": 20, "check": 2}


class Purpose(NamedTuple):
    target: Target = "web"
    tells_notes: bool = True
    holds_draft: bool = False
    """The command line publishes the draft itself, once it has heard of no problem."""


class Build:
    """All that one build knows. Its methods stand in the order in which the plugin calls them."""

    def __init__(self, config: MkDocsConfig, options: Options, purpose: Purpose) -> None:
        self.config, self._options, self._purpose = config, options, purpose
        self._target, self._release = purpose.target, ""
        self.root = Path(config.config_file_path or "mkdocs.yml").absolute().parent
        self.editions: list[Edition] = []
        self.printers: list[Printer] = []
        self.destination: Destination | None = None
        self._lists = set[str]()
        """The address of the page that has the navigation's long lists whole, if there is one."""
        self._search_to_write: Callable[[], dict[str, str]] = dict
        """Gives the index's files, which a helper may make while the theme draws the pages."""
        self._search_to_serve: dict[str, Callable[[], dict[str, str]]] = {}
        """Likewise in a preview, by each edition's folder."""

    @property
    def edition(self) -> Edition:
        return self.editions[-1]

    @property
    def folder(self) -> Path:
        return Path(self.config.site_dir)

    def write_to_a_draft(self) -> None:
        """MkDocs is about to empty `site_dir`, so it is given another."""
        if self._target in ("web", "folder"):
            config = self.config
            folders: list[Any] = [config.docs_dir, self.root / "site_data", config.theme.custom_dir]
            sources = [Path(folder) for folder in folders if folder]
            self.destination = Destination(Path(config.site_dir), sources)
            config.site_dir = str(self.destination.draft)

    def begin_edition(self, config: MkDocsConfig) -> None:
        self.config, is_first, previews = config, not self.editions, self._target == "preview"
        if is_first:
            self.privacy = Privacy(self.root, config, self._options, previews)
        site = load_site(self.root, self.privacy.reader, page_languages.language_of(config))
        self.editions.append(Edition(site, config, self._options, self.privacy, previews))
        find_pictures(site, self.root)
        site.printing, site.relays = self._options.print, read_relays(self._options.relays)
        site.most_runs = _FEW_RUNS.get(self._target, site.most_runs)
        site.edition = "" if is_first else site.language
        load_translations(site, self.root, page_languages.all_languages(config))
        self._strings, self._bundle = site_strings(site, self.root), Bundle()
        with site.speaking(None):
            apply_defaults(config)
        if self._target == "folder" and "navigation.instant" in config.theme["features"]:
            # From file://, it would keep Material from ever announcing that the page has loaded.
            config.theme["features"].remove("navigation.instant")
        if not is_first:  # The rest is done, and the first edition has written the lone pages.
            config.theme.static_templates -= {"404.html", "not-found.html", *self._lists}
            return
        extensions: list[Any] = config.markdown_extensions
        included = partial(includes.register, self.privacy.reader)
        extensions += PlayaidExtension(self._current, included), Shortcuts()
        if not config.site_url and (address := os.environ.get("PLAYAID_SITE_URL")):
            config.site_url = f"{address.rstrip('/')}/"
        if self._target == "web":
            config.theme.static_templates.add("not-found.html")  # 404.html says why.
        if self._target == "folder":
            config.use_directory_urls = False

    def withhold(self, files: Files) -> None:
        self.privacy.withhold(files)
        includes.guard_macros_plugin(self.config, self.privacy.reader, self._current)

    def prepare_theme(self, env: jinja2.Environment, files: Files) -> None:
        """All pages are rendered by now, so all the data that they publish is known."""
        site, config, self._env = self.edition.site, self.config, env
        self.edition.take_rendered(files)
        env.loader = material.with_originals(config.theme.dirs)
        self._lists = shorten_navigation(env, config.theme, self.edition.nav, files, site.edition)
        if self._publishes:
            self._bundle = self._gathered(files)
        if page_languages.has_editions(config):
            shared = self._release or page_languages.shared_release(self.root, self._bundle.release)
            self._release = self._bundle.release = shared
        page_languages.follow(config, site, None)
        env.auto_reload = False  # Each build has its own, so no file need be looked at twice.
        take_shortcuts(env, files)
        env.bytecode_cache = render_cache.COMPILED_TEMPLATES
        env.globals.update(template_words(site), playaid=self._bundle, playaid_site=site)
        env.globals["playaid_saves_name"] = page_languages.saves_name(config)

    def finish_edition(self) -> None:
        site, site_dir = self.edition.site, Path(self.config.site_dir)
        site.drawn = None
        if self._publishes:
            self._bundle.add_data(site, self._search_to_write())
            self._bundle.write(site_dir)
        self._report()
        if self._publishes and self._options.print:
            self.printers.append(printer := self.printer())
            if self._target != "preview":
                printer.write(site_dir)
        if self._target == "web" and not site.edition:
            self._link_cards().write(site_dir)
        elif self._target == "check" and not all(it.is_icon for it in site.pictures.values()):
            self._link_cards().try_pictures()

    def finish(self) -> None:
        config, site_dir, release = self.config, Path(self.config.site_dir), self._bundle.release
        if (sitemap := site_dir / "sitemap.xml.gz").is_file():  # Its date would differ each time.
            sitemap.write_bytes(gzip.compress(gzip.decompress(sitemap.read_bytes()), mtime=0))
        if self._purpose.tells_notes:
            print(summary(self.privacy.kept_back()), file=sys.stderr)
        # This lists the site's files, so whatever else writes any must come above.
        if self._target == "web":
            games = {path: game for it in self.editions for path, game in it.games().items()}
            write_app(site_dir, release, config.site_name, config.site_description, games)
        elif self._target == "preview":
            write_release(site_dir, release, copy=None)
        if self.destination and not (self._purpose.holds_draft or strictness_will_fail()):
            self.destination.publish()
            self.destination.discard()
            config.site_dir = str(self.destination.folder)
            log.info(f"Moved the finished site to {config.site_dir}")
        memo.end_build()

    def redraw(self, path: str) -> bool:
        """For a preview, once this build has ended. False if only a new build can show the page."""
        file = self.edition.files.get_file_from_path(path)
        if not (file and file.page) or len(self.editions) > 1 or self._target != "preview":
            return False
        token = redrawing.set(self)
        try:
            self.edition.redraw(file, self._env)
        finally:
            redrawing.reset(token)
        return True

    def search_file(self, path: str) -> str | None:
        """A preview makes these only when one is asked for. `path` is from the site's root."""
        for folder, files in self._search_to_serve.items():
            if path.startswith(f"{folder}search"):
                return files().get(path.removeprefix(folder))
        return None

    def explain(self, error: Exception) -> None:
        """What an author's files or settings caused is told with the other problems."""
        for edition in self.editions:
            edition.helpers.stop()
        site = self.edition.site if self.editions else Site()
        pages = self.edition.pages.values() if self.editions else []
        if problem := failure(error, self.root, site.drawn, pages):
            for each in sorted({*site.problems, problem}):
                log.logger.error(each)
            raise Abort("The site cannot be built.") from None

    def notes(self) -> list[Problem]:
        """Every note of every edition."""
        return sorted({note for edition in self.editions for note in edition.site.notes})

    def printer(self) -> "Printer":
        from playaid.print.printer import Printer  # Slow to import, and often not needed.

        edition = self.edition
        return Printer(
            edition.site,
            self.root,
            pages=chapters(edition.pages, edition.nav),
            files={it.dest_uri: Path(it.abs_src_path) for it in edition.files if it.abs_src_path},
            site_url=self.config.site_url or "",
            font_files=[*map(Path, self._options.fonts)],
            warn=log.logger.warning,
        )

    def _link_cards(self) -> "LinkCards":
        from playaid.print.documents.covers import LinkCards  # A preview does without Typst.

        name, description = self.config.site_name, self.config.site_description or ""
        fonts = [*map(Path, self._options.fonts)]
        return LinkCards(self.edition.site, name, description, fonts, log.logger.warning)

    def _current(self) -> Page:
        return self.edition.current

    @property
    def _publishes(self) -> bool:
        """A preview shows what it can of a site with problems."""
        target = self._target
        return target == "preview" or not (target == "check" or self.edition.site.problems)

    def _gathered(self, files: Files) -> Bundle:
        site, pages, in_folder = self.edition.site, self.edition.pages, self._target == "folder"
        add_to(index := Index(site, in_folder=in_folder), pages, files, self.config.site_name)
        if searchable := self.editions[0].wants_search:
            if self._target == "preview" and server_is_ours():
                self._search_to_serve[posixpath.join(ASSETS, site.edition, "")] = cache(index.files)
            elif self._target == "web":
                self._search_to_write = self.edition.helpers.begin(index.files)
            else:
                site.data |= index.files()
        publish_tray(site)
        publish_places(site, pages.values())
        if in_folder:
            return folder_bundle(site, self._strings)
        urls = [*(page.url for page in pages.values()), *self._lists]
        return served_bundle(
            site, self._strings, urls, preview=self._target == "preview", searchable=searchable
        )

    def _report(self) -> None:
        site = self.edition.site
        unread = (note for it in site.sources if self._target != "check" for note in it.notes)
        for note in folded([*site.notes, *unread]) if self._purpose.tells_notes else ():
            tell(note)
        for problem in (problems := sorted(set(site.problems))):
            log.logger.error(problem)
        if problems and self._target != "preview":
            raise PluginError(f"{len(problems)} to mend before the site can be built.")
