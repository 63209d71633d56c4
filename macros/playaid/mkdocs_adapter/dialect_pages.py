"""Hands MkDocs a book that is written in a dialect: its pages, their addresses and their order."""

import posixpath
import re
from collections.abc import Iterator
from html import escape
from typing import Any
from urllib.parse import quote

from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.utils import get_relative_url, nest_paths

from playaid.data.game_tables.from_dice_codes import add_called_tables
from playaid.dialects.gaps import is_emptied
from playaid.dialects.markdown_folder import Line, Shelf
from playaid.dialects.obsidian import Vault
from playaid.dialects.recognition import open_book
from playaid.mkdocs_adapter.defaults import own_fences
from playaid.mkdocs_adapter.icons import icon_extension
from playaid.mkdocs_adapter.mkdocs_internals import is_published, leave_links_to_us, move_file
from playaid.mkdocs_adapter.privacy import Privacy
from playaid.page_reading.notes import Note
from playaid.page_reading.pages import EXCLUDED
from playaid.pages import games_of
from playaid.pages.expressions import NAMES
from playaid.pages.print_links import downloads
from playaid.pages.rendering import place
from playaid.site import Page, Site
from playaid_engine.game.model import Game
from playaid_engine.game.model.book import Book
from playaid_engine.words import _

_HOME = "index.html"
_EMPTIED = "Nothing on this page can be drawn, so the page is left out."
_PLAY_PAGE = "---\nhide: [navigation, toc]\n---\n# {}\n\n{{{{ play() }}}}\n"
_MOVED = '<meta http-equiv="refresh" content="0; url={0}">'
_REDIRECT = (
    f'<!doctype html><meta charset="utf-8"><title>{{1}}</title>{_MOVED}'
    '<link rel="canonical" href="{0}">'
    "<script>location.replace(document.querySelector('link').href + location.hash)</script>"
    '<a href="{0}">{1}</a>\n'
)


class DialectPages:
    def __init__(self, site: Site, privacy: Privacy, config: MkDocsConfig, files: Files) -> None:
        self._site, self._config, self._files = site, config, files
        if not (site.games or site.broken):  # So that it has a cover and a PDF like any game's.
            tagline = config.site_description or ""
            credit = Markup(config.copyright or "").striptags()
            layout = Book(columns=2 if site.dialect == "homebrewery" else 1)  # As it was written.
            site.games["book"] = Game(
                id="book", name=config.site_name, tagline=tagline, credit=credit, book=layout
            )
        paths = [file.src_uri for file in filter(is_published, files) if privacy.is_authors(file)]
        paths += (path for path, reason in privacy.withheld.items() if reason != EXCLUDED)
        drawn, extensions = own_fences(config), config.markdown_extensions
        shelf = Shelf(site, privacy.reader, paths, NAMES, drawn, config.site_name, extensions)
        self._book = book = open_book(site.dialect, shelf)
        if isinstance(book, Vault):
            add_called_tables(book, site)
        self.pages: dict[str, list[Line]] = {path: book.lines(path) for path in book.notes}
        self._drop_emptied(privacy)
        self._give_addresses()
        if not config.nav and (nav := book.navigation()):
            config.nav = nav
            self._open_sections_with_their_pages(nav)
        self._give_home()
        self._add_redirects()
        config.nav = config.nav or nest_paths(self._in_order())  # type: ignore[no-untyped-call]
        self._give_play_page()
        site.notes += (warning for note in book.notes.values() for warning in note.warnings)
        texts = (note.text for note in book.notes.values() if site.dialect == "mkdocs")
        for name, settings in (book.extensions() | icon_extension(texts)).items():
            if name not in config.markdown_extensions:
                config.markdown_extensions.append(name)
            config.mdx_configs[name] = settings | config.mdx_configs.get(name, {})
        leave_links_to_us(config)

    def renew(self, note: Note) -> None:
        self._book.renew(note)
        self.pages[note.path] = self._book.lines(note.path)

    def finished(self, html: str, page: Page) -> str:
        """The home page offers the PDF, unless the author has chosen a place for that."""
        if page.path in self.pages and (target := self._book.moved_to(page.path)):
            url = self._site.addresses.get(target)
            html = _MOVED.format(escape(target if url is None else page.link(url))) + html
        if page.game and page.url in ("", _HOME):
            texts = (note.text for note in self._book.notes.values())
            if not any("downloads(" in text for text in texts):
                html += place(downloads(page), page)  # type: ignore[arg-type]
        return html

    def _drop_emptied(self, privacy: Privacy) -> None:
        for file in [it for it in self._files if it.src_uri in self.pages]:
            note = self._book.notes[file.src_uri]
            lines = [text for _origin, text in self.pages[note.path]]
            if is_emptied(note, lines) and note.path not in self._site.entry_pages:
                note.warn(1, _EMPTIED)
                privacy.withheld[note.path] = _EMPTIED
                self._site.quoted_pages.discard(note.path)
                self._files.remove(file)
                del self.pages[note.path]

    def _give_addresses(self) -> None:
        for file in self._files:
            if file.src_uri.startswith(".gitbook/"):  # Hosts serve no hidden folder.
                move_file(file, file.dest_uri[1:])
        permalinks = self._book.permalinks
        pages = [file for file in self._files if file.src_uri in self.pages]
        taken = {
            it.dest_uri.casefold(): it.src_uri for it in self._files if it.src_uri not in self.pages
        }
        for file in sorted(pages, key=lambda file: file.src_uri not in permalinks):
            wanted = address = permalinks.get(file.src_uri, file.dest_uri)
            while address.casefold() in taken:
                address = posixpath.join(
                    address.removesuffix(_HOME).removesuffix(".html"), "2", _HOME
                )
            if address != wanted:
                told = f"'{taken[wanted.casefold()]}' has this page's address, so it gets another."
                self._book.notes[file.src_uri].warn(1, told)
            taken[address.casefold()] = file.src_uri
            move_file(file, address)

    def _open_sections_with_their_pages(self, nav: list[Any]) -> None:
        """Or a chapter with others under it would be listed twice. Material goes by the name."""
        openers = {*_openers(nav)}
        for file in self._files.documentation_pages():
            if file.dest_uri != _HOME:
                file.name = "index" if file.src_uri in openers else "page"
        self._config.theme["features"] = [*self._config.theme["features"], "navigation.indexes"]

    def _give_home(self) -> None:
        """A book without a first page gets a list of its pages."""
        if any(file.dest_uri == _HOME for file in self._files.documentation_pages()):
            return
        if self._files.get_file_from_path(_HOME):
            return
        lines = [
            "---",
            "print: false",
            "search: {exclude: true}",
            "---",
            f"# {self._config.site_name}",
            "",
        ]
        content = "\n".join([*lines, *self._contents()])
        name = "index.md" if "index.md" not in self.pages else "playaid-contents.md"
        home = File.generated(self._config, name, content=content)
        move_file(home, _HOME)
        self._files.append(home)

    def _give_play_page(self) -> None:
        """So that its entries have somewhere to go. The header leads to it."""
        site, texts = self._site, (note.text for note in self._book.notes.values())
        game = site.game_of("", {}) if site.sources else None
        if not game or any(games_of("play", it, game) for it in texts):
            return
        with site.speaking(game):
            content = _PLAY_PAGE.format(_("Play"))
        page = File.generated(
            self._config, "playaid-play.md", content=content, inclusion=InclusionLevel.NOT_IN_NAV
        )
        if not any(file.dest_uri.casefold() == "play/index.html" for file in self._files):
            move_file(page, "play/index.html" if page.use_directory_urls else page.dest_uri)
        self._files.append(page)

    def _contents(self) -> Iterator[str]:
        folder = ""
        for path in filter(
            self.pages.__contains__, [*_listed(self._config.nav)] or self._in_order()
        ):
            if folder != (folder := posixpath.dirname(path)):
                yield from ("", f"## {folder.replace('/', ' › ')}", "")
            yield f"- [{escape(self._book.title(path), quote=False)}](/{quote(path)})"

    def _add_redirects(self) -> None:
        taken = {file.dest_uri.casefold() for file in self._files}
        for former, path in self._book.redirects().items():
            if former.casefold() not in taken and (file := self._files.get_file_from_path(path)):
                url = get_relative_url(file.url, quote(former))
                content = _REDIRECT.format(escape(url), escape(self._book.title(path)))
                self._files.append(File.generated(self._config, former, content=content))

    def _in_order(self) -> list[str]:
        """As an editor lists them: chapter 2 before chapter 10, and a folder's own page first."""

        def rank(file: File) -> tuple[object, ...]:
            *folders, name = file.src_uri.split("/")
            opens = file.name == "index" or [file.name] == folders[-1:]
            return [*map(natural, folders)], not opens, natural(posixpath.splitext(name)[0])

        pages = self._files.documentation_pages()
        listed = (file for file in pages if file.inclusion != InclusionLevel.NOT_IN_NAV)
        return [file.src_uri for file in sorted(listed, key=rank)]


def _openers(nav: list[Any]) -> Iterator[str]:
    """The pages that stand first in a section with the same title."""
    for title, inside in (pair for entry in nav for pair in entry.items()):
        if isinstance(inside, list):
            yield from (it[title] for it in inside[:1] if isinstance(it.get(title), str))
            yield from _openers(inside)


def _listed(nav: object) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, list | dict):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from _listed(item)


def natural(name: str) -> str:
    """A key that sorts 2 before 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())
