"""A folder of Markdown as GitHub shows it, translated for MkDocs. Other dialects build on it.

What cannot be carried over is a note, never a problem: the book was sound where it came from.
"""

import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from html import unescape
from typing import Any, ClassVar
from urllib.parse import quote, unquote

from pymdownx.emoji import gemoji, to_alt  # type: ignore[import-untyped]

from playaid.dialects import html_blocks, pandoc, raw_html
from playaid.dialects.gaps import close_gaps
from playaid.dialects.leftovers import LEFT_OUT, left_out
from playaid.dialects.outline import Anchor, Outline
from playaid.dialects.stat_blocks import Bestiary
from playaid.page_reading.notes import Note
from playaid.page_reading.pages import PageReader, is_page
from playaid.page_reading.text import folded, in_code, in_prose, real_lines
from playaid.problems import Problem
from playaid.site import Site

LINK = (
    r"(?<!\\)(?P<bang>!?)\[(?P<label>(?:[^\[\]\n]|\n(?!\n)|\[[^\[\]\n]*+\])*+)\]\([ \t]*+"
    r"""(?P<target><[^<>\n]*+>|(?:[^()\n]|\([^()\n]*+\))*?)"""
    r"""(?P<title> ++(?:"[^"\n]*"|'[^'\n]*'))? *\)"""
)
_DEFINITION = (
    r"^(?P<name> {0,3}\[(?!\^)[^\[\]\n]+\]:[ \t]*)(?P<defined><[^<>\n]*>|\S+)(?= +[\"'(]| *$)"
)
_SETTINGS = r"(?P<settings>\{ ?(?:[:.#]|\w+=)[^{}\n]*+\})?"
"""They go with a link that leads nowhere."""
_BRACES = r"(?<!\\)\{\{(?P<braced>(?:(?!\{\{|\n\n)(?s:.))*?)\}\}"
_ON_ONE_MACHINE = re.compile(r"(?:file|obsidian|app):|[a-z]:[\\/]", re.I)
_ALERTS = {"IMPORTANT": "[!info] Important", "CAUTION": "[!danger] Caution"}
"""GitHub's boxes for which Material has no look by that name."""
_ALERT = rf"^> ?\[!(?P<alert>{'|'.join(_ALERTS)})\] *$"
_SLUG = re.compile(r"[a-z0-9_-]+")
_EMOJI = re.compile(r":[a-z_]+:")
_FIRST_NAME = re.compile(r"\s*(\w*)")

Line = tuple[tuple[str, int], str]
"""The file and line that it came from, and its text."""


@dataclass
class Shelf:
    """The files that a book is read from."""

    site: Site
    reader: PageReader
    paths: list[str]
    """Of its files, published or not, from docs/."""
    macros: Collection[str]
    fences: Collection[str] = ()
    """The kinds of fence that the site has its own way to draw."""
    name: str = ""
    extensions: Collection[str] = ()
    """Those of Markdown that the site has switched on."""


class MarkdownFolder:
    """A book's pages, read as GitHub reads them."""

    HAS_BLOCK_IDS = False
    EXTENSIONS: ClassVar[dict[str, dict[str, Any]]] = {
        "pymdownx.quotes": {"callouts": True},
        "pymdownx.saneheaders": {},
        "pymdownx.tasklist": {"custom_checkbox": True},
        "pymdownx.tilde": {"subscript": False},
        "pymdownx.magiclink": {},
        "playaid.dialects.escapes:Escapes": {},
    }
    DRAWN_FENCES: ClassVar[Collection[str]] = ("mermaid", "geojson", "topojson", "stl", "math")
    """The other tool draws these, so their text was never meant for readers."""
    HOMES: ClassVar[tuple[str, ...]] = ("index", "readme", "home")
    """What the first page may be called."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.withheld = {path for path in shelf.paths if shelf.reader.why_kept(path)}
        published = filter(None, map(shelf.reader.page, filter(is_page, shelf.paths)))
        self.notes = {note.path: self._own_copy(note) for note in published}
        by_path = sorted(shelf.paths, key=lambda path: path not in self.withheld)
        self._by_path = {folded(path): path for path in by_path}
        self._bestiary = Bestiary(self.notes.values, shelf.fences)
        for note in self.notes.values():
            self._prepare(note)
        self.outlines = {
            path: Outline(note.text, self.HAS_BLOCK_IDS) for path, note in self.notes.items()
        }
        self._translations: dict[str, str] = {}

    def renew(self, note: Note) -> None:
        """Takes up a page's new text. What other pages have made of the old one stays."""
        self.notes[note.path] = note = self._own_copy(note)
        self._prepare(note)
        self.outlines[note.path] = Outline(note.text, self.HAS_BLOCK_IDS)
        self._translations.pop(note.path, None)

    def _prepare(self, note: Note) -> None:
        note.text = self._bestiary.drawn(note)
        note.text = self._without_drawings(note)
        note.text = self._prepared(note)
        note.text = self._with_pandoc(note)
        close_gaps(note)

    def extensions(self) -> dict[str, dict[str, Any]]:
        emoji = {"emoji_index": gemoji, "emoji_generator": to_alt}
        has_emoji = any(_EMOJI.search(note.text) for note in self.notes.values())
        return self.EXTENSIONS | ({"pymdownx.emoji": emoji} if has_emoji else {})

    @cached_property
    def permalinks(self) -> dict[str, str]:
        """The file that a page is written to, where that is not MkDocs's choice."""
        places = {path: page_file(link) for path in self.notes if (link := self._permalink(path))}
        if "index.html" not in places.values():
            tops = {
                re.sub(r"^[\W\d_]+", "", note.stem.lower()): path
                for path, note in sorted(self.notes.items(), key=lambda it: -len(it[0]))
                if "/" not in path
            }
            homes = [tops[name] for name in self.HOMES if name in tops and tops[name] not in places]
            places |= dict.fromkeys(homes[:1], "index.html")
        return places

    def redirects(self) -> dict[str, str]:
        """For each file of a page's former address, the page's path."""
        return {}

    def moved_to(self, path: str) -> str | None:
        """The path or the address that a page only sends its readers on to."""
        return None

    def navigation(self) -> list[Any] | None:
        """As `nav` in mkdocs.yml, or None to follow the folders."""
        return None

    def title(self, path: str) -> str:
        heading = self._title_heading(path)
        return self.notes[path].word("title") or (heading.words if heading else self._name(path))

    def lines(self, path: str) -> list[Line]:
        """The page, in Playaid's own Markdown."""
        note = self.notes[path]
        title = note.word("title") if self._title_heading(path) else self.title(path)
        front = note.front_matter([*self.shelf.site.games], title)
        return [((note.file, 1), line) for line in (*front, "")] + [*self._body(note)]

    def find(self, target: str, note: Note) -> str | None:
        """The path of the file that a link in `note` means."""
        path = posixpath.join(posixpath.dirname(note.path), target)
        return self._file(path) or (self._first_page(path) if target.endswith("/") else None)

    def _first_page(self, folder: str) -> str | None:
        """It stands in for GitHub's list of a folder's files."""
        folder = posixpath.normpath(folder).strip("/")
        return min((path for path in self.notes if path.startswith(f"{folder}/")), default=None)

    def _own_copy(self, note: Note) -> Note:
        return replace(note, warnings=[], gaps=set())

    def _tell_left_out(self, reason: str, what: str) -> None:
        """Notes each file that the reader keeps back for that reason."""
        reader = self.shelf.reader
        self.shelf.site.notes += (
            Problem(reader.name(path), 1, LEFT_OUT.format(what))
            for path in self.withheld
            if reader.why_kept(path) == reason
        )

    def _title_heading(self, path: str) -> Anchor | None:
        return next((it for it in self.outlines[path].headings[:1] if it.level == 1), None)

    def _name(self, path: str) -> str:
        """For a page that has no title of its own."""
        *folders, name = posixpath.splitext(path)[0].split("/")
        if name.lower() in ("index", "readme"):
            name = folders[-1] if folders else self.shelf.name
        # A file is called `night-rounds` only for the sake of its address.
        return re.sub("[-_]", " ", name).capitalize() if _SLUG.fullmatch(name) else name

    def _permalink(self, path: str) -> str:
        return self.notes[path].word("permalink")

    def _without_drawings(self, note: Note) -> str:
        def fence(found: re.Match[str], line: int) -> str:
            kind = (found["info"] or "").strip().lower()
            if kind not in self.DRAWN_FENCES or kind in self.shelf.fences:
                return found[0]
            left_out(note, line, f"This {kind} block")
            return f"{found['lead']} "  # It still parts what is above from what is below.

        return in_code(fence, note.text) if "```" in note.text or "~~~" in note.text else note.text

    def _prepared(self, note: Note) -> str:
        """What can be translated without a look at other notes."""

        def braces(found: re.Match[str], line: int) -> str:
            if self._is_macro(found["braced"]):
                return found[0]
            return self._other_braces(note, found[0], line)

        text = note.text
        if any(f"[!{name}]" in text for name in _ALERTS):
            text = in_prose(_ALERT, lambda found, _: f"> {_ALERTS[found['alert']]}", text)
        return in_prose(_BRACES, braces, text) if "{{" in text else text

    def _with_pandoc(self, note: Note) -> str:
        return pandoc.translated(note)

    def _other_braces(self, note: Note, written: str, line: int) -> str:
        return f"\\{written}"

    def _is_macro(self, braced: str) -> bool:
        return next(_FIRST_NAME.finditer(braced))[1] in self.shelf.macros

    def _body(self, note: Note) -> Iterator[Line]:
        outline = self.outlines[note.path]
        has_top_level = any(it.level == 1 for it in outline.headings)
        lowered = has_top_level and not self._title_heading(note.path)
        lines = outline.with_ids(self._translation(note), True, lowered)
        return (((note.file, number), text) for number, text in real_lines(lines))

    def _translation(self, note: Note) -> str:
        if note.path not in self._translations:
            text = pandoc.with_footnotes(self._translated(note))
            self._translations[note.path] = html_blocks.opened(text)
        return self._translations[note.path]

    def _translated(self, note: Note) -> str:
        """Each link leads from the root of docs/, so that it holds in any page that embeds it."""

        def changed(found: re.Match[str], line: int) -> str:
            if found["label"] is not None:
                link = self._link(note, found, line)
                return link + (found["settings"] or "") * link.endswith(")")
            if found["defined"]:
                target = found["defined"].strip("<>")
                return found["name"] + (self._address(note, target, line) or "<>")
            return raw_html.with_paths(
                found[0], lambda it: self._address(note, unescape(it), line) or ""
            )

        if not any(sign in note.text for sign in ("](", "]:", "<")):
            return note.text
        return in_prose(f"{LINK}{_SETTINGS}|{_DEFINITION}|{raw_html.TAG}", changed, note.text)

    def _link(self, note: Note, found: re.Match[str], line: int) -> str:
        label = re.sub(LINK, lambda inner: self._link(note, inner, line), found["label"])
        address = self._address(note, found["target"].strip("<>"), line)
        return f"{found['bang']}[{label}]({address}{found['title'] or ''})" if address else label

    def _address(self, note: Note, target: str, line: int) -> str | None:
        """None, and a note, if it leads nowhere."""
        name, _, fragment = target.strip().partition("#")
        if _ON_ONE_MACHINE.match(name):
            note.warn(line, f"'{target[:80]}' opens only on your machine, so it is left out.")
            return None
        path = self.find(unquote(name.partition("?")[0]), note) if name else note.path
        if raw_html.ELSEWHERE.match(name) and not path:
            return target.replace(" ", "%20")
        return self._leading_to(path, fragment, note, line, target)

    def _leading_to(
        self, path: str | None, fragment: str, note: Note, line: int, written: str
    ) -> str | None:
        if path is None or path in self.withheld:
            reason = "is not published" if path else "is not in the book"
            note.warn(line, raw_html.only_words(written, reason))
            return None
        if fragment and path in self.notes:
            place = self.outlines[path].place(fragment)
            if place is None and "{{" not in self.notes[path].text:  # Macros make anchors too.
                told = f"'{path}' has no '{fragment[:80]}', so this link leads to its top."
                note.warn(line, told)
                return f"/{quote(path)}"
            fragment = place.id if place else fragment
        return f"/{quote(path)}{'#' * bool(fragment)}{fragment.replace(' ', '%20')}"

    def _file(self, path: str) -> str | None:
        """Whatever its case, and with or without a page's ending."""
        path = posixpath.normpath(path).strip("/").removeprefix("./")
        stem = path.removesuffix(".html")
        folder = "" if path in ("", ".") else f"{path}/"
        guesses = path, f"{stem}.md", f"{stem}.markdown", f"{folder}index.md", f"{folder}README.md"
        found = filter(None, (self._by_path.get(folded(guess)) for guess in guesses))
        return min(found, key=self.withheld.__contains__, default=None)


def page_file(address: str) -> str:
    """`/rules/` is served from `rules/index.html`."""
    path = posixpath.normpath(f"/{unquote(address).strip('/')}")[1:]
    return path if path.endswith((".html", ".htm")) else posixpath.join(path, "index.html")
