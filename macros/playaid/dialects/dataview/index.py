"""What Dataview knows of each published note: its fields, its tags and its links."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from playaid.dialects import obsidian_text
from playaid.dialects.dataview.values import LINK, NUMBER, NoteLink, number_of, time_of
from playaid.dialects.markdown_folder import LINK as MARKDOWN_LINK
from playaid.page_reading.notes import Note
from playaid.page_reading.text import folded, found_in_prose, real_lines, unfenced

Fields = dict[str, Any]
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_ITEM = rf'{LINK}|"[^"\n]*"|{NUMBER}|true|false'
_ITEMS = re.compile(rf"(?:(?:{_ITEM})(?: *, *|$))++")
_ANY_LINK = rf"\[\[(?P<inside>[^\[\]\n]+)\]\]|{MARKDOWN_LINK}"
_PRIVATE = object()


class NoteIndex:
    """A link to a note that is not published is no value here, so no query can show its name."""

    def __init__(
        self,
        notes: Iterable[Note],
        find: Callable[[str, Note], str | None],
        withheld: Collection[str],
        all_pages: Iterable[str],
    ) -> None:
        self.notes = {note.path: note for note in notes}
        self._find, self._withheld = find, withheld
        self._kept_names = {folded(_stem(it)) for it in all_pages if it not in self.notes}
        self._fields: dict[str, Fields] = {}

    def fields(self, path: str) -> Fields:
        if path not in self._fields:
            self._fields[path] = self._read(self.notes[path])
        return self._fields[path]

    def link(self, written: str, note: Note) -> NoteLink:
        """From what stands between the brackets."""
        place, words = [*re.split(r"\\?\|", written, maxsplit=1), ""][:2]
        name, _, part = (it.strip() for it in place.partition("#"))
        path = self._find(name, note) if name else note.path
        return NoteLink(path or name, part, words or ("" if part else _stem(name)))

    def is_private(self, link: NoteLink) -> bool:
        """A note in `exclude_docs` is not found, and so is known by its name."""
        is_named = link.target not in self.notes and folded(_stem(link.target)) in self._kept_names
        return is_named or link.target in self._withheld

    @cached_property
    def by_tag(self) -> dict[str, set[str]]:
        return _inverted(
            {path: map(folded, self.fields(path)["file"]["tags"]) for path in self.notes}
        )

    @cached_property
    def by_folder(self) -> dict[str, set[str]]:
        """Each note is in all the folders above it."""
        return _inverted({path: ["", *_levels(path)[:-1]] for path in self.notes})

    @cached_property
    def links_from(self) -> dict[str, list[str]]:
        return {path: self._targets(note) for path, note in self.notes.items()}

    @cached_property
    def links_to(self) -> dict[str, set[str]]:
        return _inverted(self.links_from)

    def _targets(self, note: Note) -> list[str]:
        found = found_in_prose(_ANY_LINK, note.front + note.text)
        written = (it["inside"] or unquote((it["target"] or "").strip("<>")) for it in found)
        links = (self.link(it, note) for it in written if it and "://" not in it)
        return [*dict.fromkeys(it.target for it in links if not self.is_private(it))]

    def _read(self, note: Note) -> Fields:
        front = self._front(note)
        given = defaultdict(list, {key: [value] for key, value in front.items()})
        for _, line in real_lines(unfenced(note.text)) if "::" in note.text else ():
            for key, text in obsidian_text.fields_in(line):
                if (value := self._inline(text.strip(), note)) is not _PRIVATE:
                    given[key].append(value)
        for key in [*given]:
            given.setdefault(re.sub(r"[^\w-]", "", "-".join(key.lower().split())), given[key])
        fields = {key: values[0] if len(values) == 1 else values for key, values in given.items()}
        listed = (it for key in ("tags", "tag") for it in note.words(key))
        tags = [f"#{tag}" for words in listed for tag in re.findall(r"[^#,\s]+", words)]
        tags = [*dict.fromkeys(tags + obsidian_text.tags_in(note.text))]
        aliases = note.words("aliases") + note.words("alias")
        aliases = aliases[0].split(",") if note.word("aliases") or note.word("alias") else aliases
        fields["file"] = {
            "name": note.stem,
            "path": note.path,
            "folder": posixpath.dirname(note.path),
            "ext": posixpath.splitext(note.path)[1][1:],
            "link": link_to(note.path),
            "aliases": [it.strip() for it in aliases],
            "etags": tags,
            "tags": [*dict.fromkeys(level for tag in tags for level in _levels(tag))],
            "frontmatter": front,
        }
        return fields

    def _front(self, note: Note) -> Fields:
        """Only what has no quotes may be a number or a switch."""

        def scalar(text: str, is_quoted: bool) -> Any:
            if not is_quoted and text.lower() in _CONSTANTS:
                return _CONSTANTS[text.lower()]
            if not is_quoted and re.fullmatch(rf"\+?{NUMBER}", text):
                return number_of(text)
            return self._from_text(text, note)

        return dict(_without_private(note.for_plugins(scalar)))

    def _inline(self, text: str, note: Note) -> Any:
        """It is a list only if each item is a link, a number, a switch or in quotes."""
        if not _ITEMS.fullmatch(text):
            return self._from_text(text, note) if text else None
        items = [self._item(found[0], note) for found in re.finditer(_ITEM, text)]
        return items[0] if len(items) == 1 else _without_private(items)

    def _item(self, text: str, note: Note) -> Any:
        if re.fullmatch(NUMBER, text):
            return number_of(text)
        return text[1:-1] if text[0] == '"' else _CONSTANTS.get(text, self._from_text(text, note))

    def _from_text(self, text: str, note: Note) -> Any:
        if not (found := re.fullmatch(LINK, text)):
            return time_of(text) or re.sub(LINK, lambda it: self._unless_private(it, note), text)
        link = self.link(found[2], note)
        return _PRIVATE if self.is_private(link) else replace(link, is_embed=bool(found[1]))

    def _unless_private(self, found: re.Match[str], note: Note) -> str:
        return "…" if self.is_private(self.link(found[2], note)) else found[0]


def link_to(path: str) -> NoteLink:
    return NoteLink(path, words=_stem(path))


def _stem(path: str) -> str:
    return posixpath.basename(path).removesuffix(".md")


def _levels(path: str) -> list[str]:
    return [*accumulate(path.split("/"), "{}/{}".format)]


def _inverted(keys: dict[str, Any]) -> dict[str, set[str]]:
    paths = defaultdict(set)
    for path, own in keys.items():
        for key in own:
            paths[key].add(path)
    return dict(paths)


def _without_private(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_private(it) for key, it in value.items() if it is not _PRIVATE}
    if isinstance(value, list):
        return [_without_private(it) for it in value if it is not _PRIVATE]
    return value
