"""A Docsify site."""

import posixpath
import re
from functools import cached_property

from playaid.dialects.listed_book import ListedBook, numbered, trimmed
from playaid.dialects.markdown_folder import LINK, Line
from playaid.page_reading.contents import (
    COVER,
    DOCSIFY_SHELL,
    NAVBAR,
    SIDEBAR,
    Listing,
    flattened,
)
from playaid.page_reading.notes import Note
from playaid.page_reading.pages import is_page
from playaid.page_reading.text import in_prose
from playaid.problems import Problem

_BOXES = {"?": "tip", "!": "warning"}
_BOX = r"^(?P<sign>[?!])>[ \t]*"
_ALERT_OPTIONS = r"(?<=> )\[!(?P<alert>\w+)\|(?P<options>[^\[\]\n]*+)\]"
"""Of the plugin flexible-alerts."""
_IN_HEADINGS = r"\{docsify-ignore(?:-all)?\}|(?<= ):id=(?P<id>[\w-]+) *$"
_BACKDROP = re.compile(r"!\[(?:color)?\]\([^()]*\) *")
_SIZE = re.compile(r":size=([0-9]+%?)")
_REMARK = re.compile(r"^[ \t]*//.*|/\*(?s:.*?)\*/|<!--(?s:.*?)-->", re.M)


class DocsifySite(ListedBook):
    INCLUDE = re.compile(
        r"`[^`]*+`|\[[^\[\]]*+\]\((?!\w+://)(?P<file>[^()\s]+\.(?:md|markdown))"
        r""" ++["']:include\b[^()]*+\)"""
    )

    def find(self, target: str, note: Note) -> str | None:
        """A link starts at the root, and a picture at its page. Either is tried for both."""
        beside, from_root = super().find(target, note), self._file(f"/{target}")
        starts_at_root = from_root and is_page(from_root) and "relativePath" not in self._settings
        return from_root if starts_at_root else beside or from_root

    def _homes(self) -> list[str]:
        return [self._home]

    @cached_property
    def _home(self) -> str:
        return posixpath.normpath(self._settings.get("homepage", "README.md")).lstrip("/")

    @cached_property
    def _settings(self) -> dict[str, str]:
        return settings_in(self.shelf.reader.settings_text(DOCSIFY_SHELL))

    @cached_property
    def _listings(self) -> list[Listing]:
        """A folder's own sidebar adds to that folder's first page, and the navbar to the end."""
        top = self._listed_in(SIDEBAR)
        for path in sorted(self.withheld):
            if path.endswith(f"/{SIDEBAR}") and self._first_page(posixpath.dirname(path)):
                folder = path.removesuffix(SIDEBAR)
                known = {it.target for it in flattened(top) if it.target}
                inside = (it for it in flattened(top) if it.target.startswith(folder))
                first = next(inside, None)
                (first.below if first else top).extend(_without(known, self._listed_in(path)))
        return top and top + self._listed_in(NAVBAR)

    def _page_lines(self, note: Note, warnings: list[Problem]) -> list[Line]:
        """The cover stands at the top of the home page, without its backdrop."""
        lines = super()._page_lines(note, warnings)
        has_cover = note.path == self._home and "coverpage" in self._settings
        cover = self._file_to_include(COVER) if has_cover else None
        above = [it for it in numbered(cover) if not _BACKDROP.fullmatch(it[1])] if cover else []
        gap = [((note.file, 1), text) for text in ("", "---", "")]
        return [*trimmed(above), *gap, *trimmed(lines)] if above else lines

    def _prepared(self, note: Note) -> str:
        def changed(found: re.Match[str], line: int) -> str:
            if found["sign"]:
                return f"> [!{_BOXES[found['sign']]}]\n> "
            if found["alert"]:
                return f"[!{found['alert']}] " + "".join(
                    re.findall(r"label:([^|]*)", found["options"])
                )
            if found["label"] is not None:
                return _without_options(found)
            return f"{{: #{found['id']} }}" if found["id"] else ""

        note.text = in_prose(f"{_BOX}|{_ALERT_OPTIONS}|{_IN_HEADINGS}|{LINK}", changed, note.text)
        return super()._prepared(note)

    def _address(self, note: Note, target: str, line: int) -> str | None:
        if not re.match(r"\w+:|//", target):
            target = re.sub(r"^/?#/", "/", target).replace("?id=_", "#").replace("?id=", "#")
        return super()._address(note, target, line)


def settings_in(shell: str) -> dict[str, str]:
    """The texts and the switches that are on in index.html's script, which is not run."""
    script = _REMARK.sub("", shell).partition("$docsify")[2]
    found = re.findall(
        r"""\b(\w+)["']? *: *(?:(true)\b|(["'`])((?:\\.|(?!\3)[^\\\n])*+)\3)""", script
    )
    return {key: on or re.sub(r"\\(.)", r"\1", text) for key, on, _, text in reversed(found)}


def _without(known: set[str], listed: list[Listing]) -> list[Listing]:
    for listing in flattened(listed):
        listing.target = "" if listing.target in known else listing.target
    return listed


def _without_options(link: re.Match[str]) -> str:
    """Docsify takes a link's title for options, of which a picture's width is kept."""
    label = re.sub(LINK, _without_options, link["label"])
    title = link["title"] or ""
    if not title.strip()[1:].startswith(":"):
        return f"{link['bang']}[{label}]({link['target']}{title})"
    size = _SIZE.search(title) if link["bang"] else None
    width = f'{{: width="{size[1]}" }}' if size else ""
    return f"{link['bang']}[{label}]({link['target']}){width}"
