"""An Obsidian vault: wiki links, embeds, callouts and the Dice Roller plugin's codes."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property, partial
from html import escape
from typing import Any
from urllib.parse import unquote

from playaid.dialects import dice_codes, obsidian_text
from playaid.dialects.dataview.index import NoteIndex
from playaid.dialects.drawn_text import for_cell
from playaid.dialects.embeds import Embed, Embedder
from playaid.dialects.encounters import with_encounters
from playaid.dialects.leftovers import left_out, quoted
from playaid.dialects.markdown_folder import Line, MarkdownFolder, Shelf
from playaid.dialects.outline import ITEM, Anchor
from playaid.dialects.raw_html import ELSEWHERE
from playaid.page_reading.notes import Note
from playaid.page_reading.pages import DRAWING
from playaid.page_reading.text import EMBED, folded, in_code, in_prose, real_lines
from playaid_engine.roll_tables.calls import read_call

_WIKI_LINK = (
    r"(?<!\\)(?!(?<=\[)\[\[\[)"  # Four brackets open a call within a call.
    r"(?P<bang>!?)\[\[(?P<inside>(?:[^\[\]\n]|\[[^\[\]\n]*+\])++)\]\]"
)
_SIZE = re.compile(r"([0-9]{1,4})(?:x[0-9]{1,4})?")
_SIDES = {"left": "pa-left", "right": "pa-right", "center": "pa-centre", "ctr": "pa-centre"}
_FOR_THEMES = re.compile(
    rf"{'|'.join(_SIDES)}|cover|circle|round|banner|portrait|profile|token|symbol|border|clear"
    r"|[hw](?:[ms]?-)?(?:micro|tiny|small|sm|med|tall|tl|full)|p\+\w+"
)
"""The words with which a picture's label asks the usual themes for a look."""
_HAS_QUERY = re.compile(r"(?i)`(?: *=|`` *dataview\s)|~~~ *dataview\s")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp")
_PLAYERS = {
    **dict.fromkeys((".mp3", ".wav", ".m4a", ".ogg", ".flac"), "audio"),
    **dict.fromkeys((".mp4", ".webm", ".ogv", ".mov"), "video"),
}
_VIDEO_PAGE = re.compile(
    r"https?://(?:www\.|m\.|player\.)?(?:youtube\.com|youtu\.be|vimeo\.com|twitter\.com|x\.com)/"
)
_BARE_DIE = r"^(?P<cell>[ \t>]*+\|[ \t]*+)dice:[ \t]*+"


class Vault(MarkdownFolder):
    HAS_BLOCK_IDS = True
    DRAWN_FENCES = obsidian_text.PLUGINS_FENCES
    HOMES = (*MarkdownFolder.HOMES, "welcome", "start here", "start")

    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self._calls: dict[dice_codes.BlockRoll, set[str]] = defaultdict(set)
        self._refused: dict[dice_codes.BlockRoll, str] = {}
        self._embeds: list[Embed] = []
        self._embedder = Embedder(self._embeds, self._part, shelf.site.problems)
        self._table_ids = {id for game in shelf.site.games.values() for id in game.tables}
        self._tell_left_out(DRAWING, "This canvas, base or drawing")

    def extensions(self) -> dict[str, dict[str, Any]]:
        settings = self.shelf.reader.settings_text(".obsidian/app.json")
        is_strict = re.search(r'"strictLineBreaks":\s*true', settings)
        own = ["pymdownx.mark", "playaid.dialects.untitled_boxes:UntitledBoxes"]
        return self.EXTENSIONS | {name: {} for name in own + ["nl2br"] * (not is_strict)}

    def find(self, target: str, note: Note) -> str | None:
        """By its path, the end of its path or an alias. Of several, the nearest."""
        if path := super().find(target, note) or self._file(target):
            return path
        ending = folded(f"/{target}".removesuffix(".md"))
        named = self._by_name.get(posixpath.basename(ending), [])
        fitting = [it for it in named if folded(f"/{it}".removesuffix(".md")).endswith(ending)]
        folder = f"{posixpath.dirname(note.path)}/"
        fitting.sort(key=lambda path: (not path.startswith(folder), path.count("/")))
        return next(iter(fitting), None) or self._by_alias.get(folded(target))

    def calls(self) -> dict[dice_codes.BlockRoll, set[str]]:
        """What `dice:` codes roll on, and the notes that each stands in."""
        for note in self.notes.values():
            self._translation(note)
        return dict(self._calls)

    def called_text(self, call: dice_codes.BlockRoll) -> tuple[str, str]:
        """What leads from its heading to the block, and may name its die. Then the block."""
        note, outline = self.notes[call.path], self.outlines[call.path]
        block = outline.blocks[call.block].lines
        above = [it.lines[0] for it in outline.headings if it.lines[0] < block.start]

        def text(lines: range) -> str:
            expanded = self._embedder.expanded(note, self._part(note, lines))
            return "\n".join(line for _origin, line in expanded)

        return text(range(above[-1] if above else 0, block.start)), text(block)

    def refuse(self, call: dice_codes.BlockRoll, reason: str) -> None:
        """Its codes become links to the table."""
        self._refused[call] = reason
        for path in self._calls.pop(call):
            self._translations.pop(path, None)

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        named = defaultdict(list)
        for path in self._by_path.values():
            named[folded(posixpath.basename(path).removesuffix(".md"))].append(path)
        return named

    @cached_property
    def _by_alias(self) -> dict[str, str]:
        return {
            folded(name.strip()): path
            for path, note in self.notes.items()
            for alias in note.words("aliases") + note.words("alias")
            for name in (alias, *alias.split(","))
        }

    def _title_heading(self, path: str) -> Anchor | None:
        """Obsidian shows a note's name above it, so there `#` often marks a mere section."""
        heading = super()._title_heading(path)
        if heading and self.notes[path].text.split("\n")[heading.lines[0]].lstrip()[0] == ">":
            return None  # It is a box's.
        is_alone = sum(it.level == 1 for it in self.outlines[path].headings) == 1
        if heading and is_alone and self._openings[heading.words] == 1:
            return heading
        return heading if heading and folded(heading.words) in folded(self._name(path)) else None

    def _name(self, path: str) -> str:
        """`Bog-Rat` is "Bog Rat" if its stat block or an alias says so."""
        note, name = self.notes[path], super()._name(path)
        others = [*(str(it.values.get("name")) for it in note.stat_fences), *note.words("aliases")]
        spaced = folded(re.sub("[-_]", " ", note.stem))
        alike = (it for it in others if folded(it) == spaced != folded(note.stem))
        return next(alike, name)

    @cached_property
    def _openings(self) -> Counter[str]:
        return Counter(
            it.words for outline in self.outlines.values() for it in outline.headings[:1]
        )

    def _prepared(self, note: Note) -> str:
        if _HAS_QUERY.search(note.text):
            from playaid.dialects.dataview.drawing import with_answers  # Slow to import.

            with self.shelf.site.speaking(None):
                note.text = with_answers(note, self._index)
        note.text = with_encounters(note)
        note.text = obsidian_text.without_plugins(note)
        if "![[" in note.text:
            note.text = in_prose(_WIKI_LINK, partial(self._unless_missing, note), note.text)
        if re.search(r"\|[ \t]*dice:", note.text):
            note.text = in_prose(_BARE_DIE, lambda found, _: found["cell"], note.text)
        return super()._prepared(note)

    @cached_property
    def _index(self) -> NoteIndex:
        """Of the notes as they were read, before any was translated."""
        reader = self.shelf.reader
        notes = filter(None, map(reader.page, self.notes))
        return NoteIndex(notes, self.find, self.withheld, reader.page_paths)

    def _unless_missing(self, note: Note, found: re.Match[str], line: int) -> str:
        """An embed that shows nothing goes early, so that its heading or box can go with it."""
        target = re.split(r"\\?\|", found["inside"])[0]
        path = self._target(note, target)[0]
        is_missing = found["bang"] and (path is None or path in self.withheld)
        return self._missing(note, path, target, line) if is_missing else found[0]

    def _missing(self, note: Note, path: str | None, target: str, line: int) -> str:
        reason = "is not published" if path in self.withheld else "is not in the book"
        note.warn(line, f"'{target[:80]}' {reason}, so nothing is embedded here.")
        note.gaps.add(line)
        return ""

    def _other_braces(self, note: Note, written: str, line: int) -> str:
        return left_out(note, line, f"The template's {quoted(written)}")

    def _body(self, note: Note) -> Iterator[Line]:
        return self._embedder.expanded(note, super()._body(note))

    def _part(self, note: Note, lines: range) -> list[Line]:
        whole = self.outlines[note.path].with_ids(self._translation(note), anchored=False)
        part = real_lines(whole[lines.start : lines.stop], lines.start + 1)
        return [((note.file, number), text) for number, text in part]

    def _translated(self, note: Note) -> str:
        text = super()._translated(note)
        if "[[" in text:
            text = in_prose(_WIKI_LINK, lambda it, line: self._wiki_link(note, it, line), text)
        if "`dice" in text:
            text = in_code(lambda it, line: self._dice_code(note, it, line), text)
        return text

    def _link(self, note: Note, found: re.Match[str], line: int) -> str:
        target, label = found["target"].strip("<>"), found["label"]
        if label.startswith("[") and label.endswith("]") and "](" not in label:
            return found[0]  # A wiki link, with a remark in brackets straight after it.
        if not found["bang"]:
            return super()._link(note, found, line)
        if _VIDEO_PAGE.match(target):
            return f"[{label or target}]({target})"
        if ELSEWHERE.match(target):
            return _picture(target.replace(" ", "%20"), label, "")
        return self._embed(note, unquote(target), label, line)

    def _wiki_link(self, note: Note, found: re.Match[str], line: int) -> str:
        target, label = [*re.split(r"\\?\|", found["inside"], maxsplit=1), ""][:2]
        if found["bang"]:
            return self._embed(note, target, label, line)
        path, fragment = self._target(note, target)
        call = read_call(found["inside"], self._table_ids)
        if call.table in self._table_ids and not re.match(r"(?:md|pdf)\b", call.column):
            before = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
            is_item = ITEM.match(before) and before.lstrip(" \t>")[0].isdigit()
            if path is None or is_item or self.outlines[note.path].holds_row(line - 1):
                return found[0]
        return self._linked(note, path, fragment, label or _words(target), line, target)

    def _target(self, note: Note, target: str) -> tuple[str | None, str]:
        name, fragment = next(re.finditer(r"([^#^]*)#?(.*)", target)).groups()
        return self.find(name.strip(), note) if name.strip() else note.path, fragment

    def _linked(
        self, note: Note, path: str | None, fragment: str, label: str, line: int, written: str
    ) -> str:
        address = self._leading_to(path, fragment, note, line, written)
        label = for_cell(label.strip())
        return f"[{label}]({address})" if address else label

    def _embed(self, note: Note, target: str, label: str, line: int) -> str:
        path, fragment = self._target(note, target)
        place = self.outlines[path].place(fragment) if fragment and path in self.notes else None
        if path is None or path in self.withheld or (fragment and path in self.notes and not place):
            return self._missing(note, path, target, line)
        link = self._linked(note, path, fragment, label or _words(target), line, target)
        if path in self.notes:
            shown = self.notes[path]
            in_cell = self.outlines[note.path].holds_row(line - 1)
            self._embeds.append(Embed(shown, place.lines if place else shown.lines, link, in_cell))
            return f"{EMBED}{len(self._embeds) - 1}{EMBED}"
        address = self._leading_to(path, "", note, line, target) or ""
        stem, suffix = posixpath.splitext(posixpath.basename(path))
        if tag := _PLAYERS.get(suffix.lower()):
            return f'<{tag} class="screen-only" controls src="{escape(address)}"></{tag}>'
        label += f"|{fragment}" * bool(_FOR_THEMES.fullmatch(fragment))
        return _picture(address, label, stem) if suffix.lower() in _PICTURES else link

    def _dice_code(self, note: Note, found: re.Match[str], line: int) -> str:
        if not (code := dice_codes.read_code(found["span"] or "")):
            return found[0]
        if code.dice:
            return code.dice
        if not code.target:
            note.warn(line, f"Playaid cannot roll {quoted(found['span'])}, so it is only text.")
            return code.as_text
        path, fragment = self._target(note, code.target)
        block = fragment[1:].lower() if fragment.startswith("^") else ""
        if path in self.notes and (block in self.outlines[path].blocks or not block):
            call = dice_codes.BlockRoll(path, block, code.column, code.rows)
            reason = self._refused.get(call, "" if block else "It names no table by its ^id.")
            if not reason:
                self._calls[call].add(note.path)
                return call.written
            note.warn(line, f"{quoted(found['span'])} is a link, and does not roll. {reason}")
        return self._linked(note, path, fragment, _words(code.target), line, code.target)


def _words(target: str) -> str:
    """What a link shows when its author gave it no words."""
    name, *headings = target.partition("^")[0].split("#")
    parts = posixpath.basename(name).removesuffix(".md"), *headings
    return " › ".join(filter(None, map(str.strip, parts))) or target.lstrip("#^")


def _picture(address: str, label: str, name: str) -> str:
    """The label may also give a width and a side, as in `A map|300|center`."""
    alt, attributes = [], []
    for part in filter(None, map(str.strip, re.split(r"\\?\|", label))):
        if size := _SIZE.fullmatch(part):
            attributes.append(f'width="{size[1]}"')
        elif all(map(_FOR_THEMES.fullmatch, words := part.split())):
            attributes += (f".{_SIDES[word]}" for word in words if word in _SIDES)
        else:
            alt.append(part)
    picture = f"![{' '.join(alt) or name}]({address})"
    return f"{picture}{{: {' '.join(attributes)} }}" if attributes else picture
