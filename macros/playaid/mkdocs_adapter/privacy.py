"""Keeps from MkDocs what is not published: pages, and the files that nothing published names."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files, InclusionLevel

from playaid.hosting.named_files import HeldFiles, can_name, is_for_the_host, may_be_path
from playaid.mkdocs_adapter import material_internals as material
from playaid.mkdocs_adapter import page_languages
from playaid.mkdocs_adapter.mkdocs_internals import exclusions, is_published
from playaid.mkdocs_adapter.options import Options
from playaid.page_reading.notes import Note
from playaid.page_reading.pages import EXCLUDED, UNMARKED, KeptBack, PageReader, is_page
from playaid.problems import Problem
from playaid.site import Site

_UNNAMED = "Nothing published names it. To publish it all the same, list it in `also_publish`."
_STRAY_ENTRY = (
    "Another plugin keeps this page from the site, but a game or a stat block takes from it. "
    "Add `publish: false` to its front matter."
)
_SECTION_MARK = r"(?:<!--|%%)\s*;*-+8<-+[ \t]+\[[ \t]*(?:start|end)[ \t]*:[\w \t-]+\]\s*(?:-->|%%)"


class Privacy:
    """One build's reader, and what that build has kept back in all its editions."""

    def __init__(self, root: Path, config: MkDocsConfig, options: Options, previews: bool) -> None:
        is_excluded, drafts = exclusions(config), None if previews else config.draft_docs

        def left_out(path: str) -> str:
            if is_excluded(path):
                return EXCLUDED
            return "It is among the `draft_docs`." if drafts and drafts.match_file(path) else ""

        directives = [*material.directives(config), _SECTION_MARK]
        self.reader = PageReader(
            root,
            Path(config.docs_dir),
            options.dialect or "",
            options.also_publish,
            left_out,
            "|".join(directives),
            material.folders_with_shown_drafts(config),
        )
        self._config = config
        self.withheld: dict[str, str] = {}
        """The reason for each file that is never published, by its path from docs/."""
        self._held: dict[str, File] = {}
        """The other files that are no pages, by their path from the site's root."""
        self._copied: set[str] = set()
        """The paths from docs/ of those that any edition has published."""

    def withhold(self, files: Files) -> None:
        """Done before any other plugin sees them."""
        for file in [*filter(self.is_authors, files)]:
            if reason := self.reader.why_kept(file.src_uri):
                self.withheld[file.src_uri] = reason
                if is_published(file):  # Plugins find their settings among the others.
                    files.remove(file)
        material.read_posts_with(self._config, self.reader, self.withheld)

    def is_authors(self, file: File) -> bool:
        """Whether it lies in docs/, and is neither the theme's nor a plugin's."""
        return file.src_dir == self._config.docs_dir and file.abs_src_path is not None

    def note(self, file: File) -> Note:
        """A page that MkDocs is about to render."""
        if not self.is_authors(file):
            return self.reader.generated(file.src_uri, file.content_bytes)
        if note := self.reader.page(file.src_uri):
            return note
        name, reason = self.reader.name(file.src_uri), self.reader.why_kept(file.src_uri)
        raise PluginError(f"Another plugin would publish {name}, which is kept back. {reason}")

    def unpublished(self, published: Iterable[str]) -> set[str]:
        """The paths by which links and `nav` may mean what is withheld, and nothing else."""
        plain = (page_languages.without_language(self._config, path) for path in self.withheld)
        return {*self.withheld, *plain}.difference(published)

    def withheld_by_plugins(self, files: Files) -> set[str]:
        """Such as a blog's posts for a later day. It is known once the navigation is."""
        pages = (it for it in files if it.is_documentation_page() and self.is_authors(it))
        paths = {it.src_uri for it in pages if it.inclusion == InclusionLevel.EXCLUDED}
        self.withheld = dict.fromkeys(paths, "Another plugin keeps it back.") | self.withheld
        return paths

    def report(self, site: Site, files: Files) -> None:
        """What the reader has met, and each entry whose page another plugin has kept back."""
        site.problems += self.reader.problems()
        site.notes += self.reader.warnings()
        for path in {*site.entry_pages, *site.quoted_pages}:
            is_gone = path not in files.src_uris and not page_languages.has_editions(self._config)
            if is_gone or path in self.withheld:
                site.problems.append(Problem(self.reader.name(path), 1, _STRAY_ENTRY))

    def hold(self, files: Files) -> None:
        """Once pages have found their pictures, and before MkDocs would copy them all."""
        for file in filter(self.is_authors, files):
            is_template = file.src_uri in self._config.extra_templates
            if file.inclusion != InclusionLevel.EXCLUDED and not (
                file.is_documentation_page() or is_template
            ):
                file.inclusion = InclusionLevel.EXCLUDED
                self._held[file.dest_uri] = file

    def copy_named(self, site: Site, files: Files) -> None:
        """Done once the pages are written, since only those show all that they name."""
        config = self._config
        held = HeldFiles(self._held, config.site_url or self._own_domain())

        def copy(paths: Iterable[str]) -> list[str]:
            released = held.release(paths)
            for file in (self._held[path] for path in released):
                file.copy_file(dirty=True)  # As in MkDocs, a page with the same address wins.
                self._copied.add(file.src_uri)
            return released

        settings = dict(config.theme), config.extra, config.extra_css, config.extra_javascript
        addresses = [*_paths_in(settings), *(it.lstrip("/") for it in site.links.values())]
        unread = [*config.theme.static_templates, *config.extra_templates]
        unread += (
            it.dest_uri
            for it in files
            if it.dest_uri not in self._held and it.src_dir != str(material.TEMPLATES)
        )
        unread += copy(
            path
            for path, file in self._held.items()
            if is_for_the_host(file.src_uri) or self.reader.is_chosen(file.src_uri)
        )
        unread += copy(held.meant(addresses))
        while unread and held.unnamed:
            written = Path(config.site_dir, path := unread.pop())
            if can_name(path) and written.is_file():
                unread += copy(held.named_in(path, written.read_text("utf-8", "replace")))

    def _own_domain(self) -> str:
        names = self.reader.settings_text("CNAME").split()
        return f"https://{names[0]}/" if names else ""

    def kept_back(self) -> list[KeptBack]:
        """But for hidden files, such as an editor's settings."""
        unnamed = {file.src_uri for file in self._held.values()} - self._copied
        reasons = self.withheld | dict.fromkeys(unnamed, _UNNAMED)
        whole = (
            KeptBack(self.reader.name(path), 1, "page" if is_page(path) else "file", reason)
            for path, reason in reasons.items()
            if "/." not in f"/{path}"
        )
        return sorted([*whole, *self.reader.kept_comments()])


def summary(kept: Sequence[KeptBack]) -> str:
    """The line that each build prints."""
    if not kept:
        return "Kept back nothing."
    counts = Counter(each.kind for each in kept)
    parts = [
        f"{n:,} {kind}{'s' * (n > 1)}"
        for kind in ("page", "comment", "file")
        if (n := counts[kind])
    ]
    line = f"Kept back {re.sub(', (?=[^,]*$)', ' and ', ', '.join(parts))}."
    line += " `playaid check --kept-back` lists them."
    if any(each.reason == UNMARKED for each in kept):
        line += ' This vault marks the notes to publish: for all, set `also_publish: ["*.md"]`.'
    return line


def without_entries(nav: Any, paths: set[str]) -> Any:
    """`nav` of mkdocs.yml without those pages, and without the sections that had no others."""
    if isinstance(nav, dict):
        return {
            title: left
            for title, it in nav.items()
            if (left := without_entries(it, paths)) or not it
        }
    if isinstance(nav, list):
        return [left for it in nav if (left := without_entries(it, paths)) or not it]
    is_withheld = isinstance(nav, str) and posixpath.normpath(nav).lstrip("/") in paths
    return None if is_withheld else nav


def _paths_in(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _paths_in(item)
    elif isinstance(value, str) and may_be_path(value):
        yield value
