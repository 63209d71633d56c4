"""Gives search and print the pages that MkDocs has rendered."""

from collections.abc import Mapping
from urllib.parse import unquote

from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from playaid.print.chapters.nodes import Chapter
from playaid.search.index import Index
from playaid.site import Page


def add_to(index: Index, pages: Mapping[str, Page], files: Files, site_name: str) -> None:
    """Each page's HTML gains the ids of its passages."""
    for rendered in (file.page for file in files.documentation_pages() if file.page):
        if page := pages.get(rendered.file.src_uri):
            part = [site_name, *(section.title for section in rendered.ancestors)][-1]
            rendered.content = index.add(page, str(part), rendered.meta)
            if index.in_folder:  # There a link's preview cannot fetch the page itself.
                page.site.publish(rendered.content, f"pages/{unquote(page.url)}.json")


def chapters(pages: Mapping[str, Page], nav: Navigation) -> list[Chapter]:
    listed = {page.file.src_uri: page for page in nav.pages}
    return [_chapter(pages[uri], page) for uri, page in listed.items() if uri in pages]


def _chapter(page: Page, rendered: MkDocsPage) -> Chapter:
    sections = tuple(str(section.title) for section in reversed(list(rendered.ancestors)))
    role = str(rendered.meta.get("print", "")).lower()
    return Chapter(page, page.title, page.html, sections, role)
