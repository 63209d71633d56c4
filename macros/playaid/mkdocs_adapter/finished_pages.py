"""Gives search and print the pages that MkDocs has rendered."""

from collections.abc import Mapping
from urllib.parse import unquote

from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from playaid.print.chapters.nodes import Chapter
from playaid.search.index import Index
from playaid.site import Page


def with_hosts(pages: Mapping[str, Page], files: Files) -> list[tuple[Page, MkDocsPage]]:
    """Each page with MkDocs's object for it."""
    listed = files.documentation_pages()
    return [(pages[it.src_uri], it.page) for it in listed if it.page and it.src_uri in pages]


def add_to(index: Index, pages: Mapping[str, Page], files: Files, site_name: str) -> None:
    """Each page's HTML gains the ids of its passages."""
    for page, host in with_hosts(pages, files):
        part = [site_name, *(section.title for section in host.ancestors)][-1]
        host.content = index.add(page, str(part), host.meta)
        if index.in_folder:  # There a link's preview cannot fetch the page itself.
            page.site.publish(host.content, f"pages/{unquote(page.url)}.json")


def chapters(pages: Mapping[str, Page], nav: Navigation) -> list[Chapter]:
    listed = {page.file.src_uri: page for page in nav.pages}
    return [_chapter(pages[uri], page) for uri, page in listed.items() if uri in pages]


def _chapter(page: Page, rendered: MkDocsPage) -> Chapter:
    sections = tuple(str(section.title) for section in reversed(list(rendered.ancestors)))
    role = str(rendered.meta.get("print", "")).lower()
    return Chapter(page, page.title, page.html, sections, role)
