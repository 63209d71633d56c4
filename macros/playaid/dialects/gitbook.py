"""A GitBook, as its editor writes it to a repository."""

import posixpath
import re
from collections.abc import Iterator
from html import escape, unescape
from typing import Any
from urllib.parse import unquote

from playaid.dialects.drawn_text import without_markdown
from playaid.dialects.gitbook_tables import TABLE, plain_table
from playaid.dialects.leftovers import hole, left_out, quoted
from playaid.dialects.listed_book import ListedBook
from playaid.dialects.markdown_folder import Line
from playaid.page_reading.notes import Note
from playaid.page_reading.text import JOIN, in_prose

_TAG = r"(?<!\\)\{%-? *(?P<ends>end)?(?P<name>[a-z][\w-]*+)(?P<settings>[^\n{}]*?)-?%\}"
_SETTING = re.compile(r'(\w+)="([^"]*)"')
_BOXES = ("info", "success", "warning", "danger")
_ONLY_LAYOUT = {"tabs", "content-ref", "code", "raw", "stepper", "step", "columns", "column"}
_BY_FILE_NAME = (
    r"""\[(?P<label>[^\[\]\n]++)\]\((?P<target>[^()\s]++)(?P<mention> "mention")?\)"""
    r"""|<a href="(?P<href>[^"<>]++)">(?P<words>[^<>]++)</a>"""
)
_COLOURED = r'<mark style="color:(?P<colour>[^"<>]*+)">'


class GitBook(ListedBook):
    INCLUDE = re.compile(r"""`[^`]*+`|\{% *include +["'](?P<file>[^"'{}]++)["'] *%\}""")

    def extensions(self) -> dict[str, dict[str, Any]]:
        return super().extensions() | {
            "pymdownx.blocks.admonition": {"types": [*_BOXES]},
            "pymdownx.blocks.tab": {"alternate_style": True},
        }

    def find(self, target: str, note: Note) -> str | None:
        """An included file names a picture from its own folder, and not from the page's."""
        _, is_asset, name = target.replace("\\", "").rpartition("assets/")
        found = super().find(target.replace("\\", ""), note)
        return found or (self._file(f".gitbook/assets/{name}") if is_asset else None)

    def _prepared(self, note: Note) -> str:
        opened: list[str] = []

        def tag(found: re.Match[str], line: int) -> str:
            name = found["name"]
            settings = {key: unescape(it) for key, it in _SETTING.findall(found["settings"])}
            if name in ("hint", "tab"):
                return _fence(name, settings, opened, ends=bool(found["ends"]))
            if name in _ONLY_LAYOUT or found["ends"]:
                return "\n" * (name != "raw")
            if address := settings.get({"embed": "url", "file": "src"}.get(name, "")):
                words = address if name == "embed" else posixpath.basename(address)
                return f"\n[{_as_text(words)}](<{address.strip('<>')}>)\n"
            return left_out(note, line, quoted(found[0]))

        text = in_prose(_TAG, tag, note.text) if "{%" in note.text else note.text
        text = in_prose(
            TABLE, lambda found, _: plain_table(found[0].replace(f"\n{JOIN}", "")), text
        )
        note.text = in_prose(_COLOURED, _unmarked, text)
        return super()._prepared(note)

    def _translated(self, note: Note) -> str:
        """The editor writes a file's name where readers see that page's title."""

        def titled(found: re.Match[str], line: int) -> str:
            target, words = found["target"] or found["href"], found["label"] or found["words"]
            name, _, fragment = unquote(target).partition("#")
            is_name = words.replace("\\", "") in (posixpath.basename(name.rstrip("/")), name)
            path = self.find(name, note) if name else note.path
            is_private = path in self.withheld or self._is_kept_back(name, note)
            if not (is_name or found["mention"]) or not (is_private or path in self.notes):
                return found[0]
            if is_private or path is None:
                note.warn(line, f"'{name[:80]}' is not published, so this link is left out.")
                return hole(found)
            place = self.outlines[path].place(fragment) if fragment else None
            title = _as_text((place and place.words) or self.title(path))
            return f"[{title}]({target})" if found["target"] else f'<a href="{target}">{title}</a>'

        note.text = in_prose(_BY_FILE_NAME, titled, note.text)
        return super()._translated(note)

    def _body(self, note: Note) -> Iterator[Line]:
        """A page's description stands under its title."""
        heading, description = self._title_heading(note.path), note.word("description")
        lead = ["", f"*{_as_text(description)}*", ""] if description else []
        for origin, text in super()._body(note):
            if lead and (heading is None or origin[1] > heading.lines[0] + 1):
                yield from (((note.file, 1), it) for it in lead)
                lead = []
            yield origin, text
        yield from (((note.file, 1), it) for it in lead)

    def _homes(self) -> list[str]:
        return ["README.md", *super()._homes()]


def _fence(name: str, settings: dict[str, str], opened: list[str], *, ends: bool) -> str:
    """That of a block of pymdown-extensions, which differs in length from those around it."""
    if ends:
        return f"\n{opened.pop()}\n" if opened else ""
    opened.append("/" * (3 + min(len(opened), 20)))
    style = settings.get("style")
    kind = style if style in _BOXES else "info"
    title = _as_text(settings.get("title", "")) or "…"
    return f"\n{opened[-1]} {f'tab | {title}' if name == 'tab' else kind}\n"


def _unmarked(found: re.Match[str], line: int) -> str:
    """GitBook colours the letters alone."""
    return f'<mark style="background:none;color:{found["colour"]}">'


def _as_text(words: str) -> str:
    return without_markdown(escape(" ".join(words.split()), quote=False))
