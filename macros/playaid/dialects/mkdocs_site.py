"""A site that was written for MkDocs itself, whose mkdocs.yml names its extensions."""

import posixpath
import re
from collections import Counter
from functools import cached_property
from typing import Any, ClassVar

from markdown.extensions.toc import slugify, unique

from playaid.dialects.markdown_folder import MarkdownFolder
from playaid.dialects.outline import Outline
from playaid.dialects.raw_html import ELSEWHERE
from playaid.page_reading.notes import Note
from playaid.page_reading.text import JOIN, in_prose

_BARE_FRONT = re.compile(r"(?:[A-Za-z0-9_-]+:.*\n)+(?=\n)")
_UNSPACED_HEADING = r"^#{1,6}+(?=[^\s#])"


class MkDocsSite(MarkdownFolder):
    EXTENSIONS: ClassVar[dict[str, dict[str, Any]]] = {"pymdownx.quotes": {"callouts": True}}
    DRAWN_FENCES = ("mermaid",)
    HOMES = ("index", "readme")

    def find(self, target: str, note: Note) -> str | None:
        """By its file, by its address, or as the autolinks plugin does, by its name alone."""
        if ELSEWHERE.match(target):
            return None
        folder = posixpath.splitext(note.path)[0].removesuffix("index").removesuffix("README")
        below_sub_path = target[1:].partition("/")[2] if target.startswith("/") else ""
        return (
            self._file(posixpath.join(posixpath.dirname(note.path), target))
            or self._file(posixpath.join(folder, target))
            or (self._file(below_sub_path) if below_sub_path else None)
            or self._by_name.get(target)
        )

    @cached_property
    def _by_name(self) -> dict[str, str]:
        names = {path: posixpath.basename(path) for path in self.shelf.paths}
        counts = Counter(names.values())
        return {name: path for path, name in names.items() if counts[name] == 1}

    def _own_copy(self, note: Note) -> Note:
        """MkDocs also takes `key: value` lines at the very top for front matter."""
        copy = super()._own_copy(note)
        if bare := _BARE_FRONT.match(copy.text):
            pairs = (line.partition(":") for line in bare[0].splitlines())
            copy.settings = {key.lower(): value for key, _, value in pairs}
            copy.text = f"{JOIN}\n" * bare[0].count("\n") + copy.text[bare.end() :]
        return copy

    def _prepared(self, note: Note) -> str:
        """Each heading keeps the anchor that MkDocs gave it."""
        text = super()._prepared(note)
        if "pymdownx.saneheaders" not in self.shelf.extensions:
            text = in_prose(_UNSPACED_HEADING, lambda marks, _: f"{marks[0]} ", text)
        lines, taken = text.split("\n"), set[str]()
        for heading in Outline(text, block_ids=False).headings:
            line = re.sub(r"[ \t]#+$", "", lines[heading.lines[0]].rstrip())
            if not line.endswith("}"):
                id = unique(slugify(re.sub(r":[a-z][\w-]+:", "", heading.words), "-"), taken)
                lines[heading.lines[0]] = f"{line} {{: #{id} }}"
        return "\n".join(lines)
