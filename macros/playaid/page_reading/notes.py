"""One Markdown file: its front matter, and its text without what is for the author alone."""

import json
import posixpath
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from playaid.page_reading.comments import HTML_COMMENT, OBSIDIAN_COMMENT, Comments
from playaid.page_reading.plugin_yaml import LOADER, Scalar, as_written, yaml_mapping
from playaid.page_reading.stat_fences import StatFence, read_stat_fences
from playaid.page_reading.text import JOIN, cleaned, real_lines
from playaid.problems import Problem, Unreadable

PAGE_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
_FRONT = re.compile(r"\s*---[ \t]*\n((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*$", re.M)
_SETTING = re.compile(
    r"""^[ \t]*["']?([\w-]+)["']?[ \t]*:[ \t]*["']?(.*?)["']?(?: +#.*)?[ \t]*$""", re.M
)
_TYPED_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_YES, _NO = ("true", "yes", "y", "on", "1"), ("false", "no", "n", "off", "0")
_WITHHOLDS = {"publish": _NO, "published": _NO, "dg-publish": _NO, "draft": _YES}
SWITCHES = tuple(_WITHHOLDS)
"""The keys of front matter that say whether a page is published."""
_SAYS_NOTHING = re.compile(r"|null|~|[0-9].*")
"""A number or a date is a fact, such as a ship's draft."""
_FAULTY_FRONT = re.compile(
    rf"(?:[\s\u200b\u2060\ufeff]|{HTML_COMMENT}|{OBSIDIAN_COMMENT})*+"
    r"(?:(?:-{3,}(?:yaml)?|\+{3}|[\u2013\u2014]-?)\s*\n|(?=[\w-]+:))((?:[^\n]+\n?|\n+(?=[\w-]+:))+)"
)
"""It has no end, no dashes or the wrong ones, or something unseen stands above it."""
_SWITCH_LINE = re.compile(
    r"""^([ \t]*)["']?([\w-]+)["']?[ \t]*[:=][^\S\n]*["']?(\w+)["']?[ \t]*(?:$|[#,%<{])""", re.M
)
_ADMONITION = re.compile(
    r"^(?P<lead>[ \t>]*+)(?P<fence>`{3,}|~{3,})ad-(?P<kind>[\w-]+)[ \t]*\n"
    r"(?P<inside>(?:[^\n]*\n)*?)[ \t>]*+(?P=fence)[ \t]*$",
    re.M,
)
_ITS_SETTINGS = re.compile(r"(?:(?:title|collapse|icon|color):.*\n)*")


@dataclass
class Note:
    """One Markdown file, as it was read."""

    path: str
    """From docs/."""
    file: str
    """As problems name it."""
    settings: dict[str, Any]
    text: str
    """It has as many lines as the file. `text.py` says how."""
    warnings: list[Problem] = field(default_factory=list)
    front: str = ""
    """The front matter with its dashes, whose lines `text` leaves empty."""
    withheld_by: set[str] = field(default_factory=set)
    """The keys of it that say not to publish."""
    stat_fences: list[StatFence] = field(default_factory=list)
    gaps: set[int] = field(default_factory=set)
    """The lines at which something could not be drawn."""

    @property
    def stem(self) -> str:
        return posixpath.splitext(posixpath.basename(self.path))[0]

    @property
    def lines(self) -> range:
        return range(self.text.count("\n") + 1)

    def refusals(self) -> set[str]:
        """The keys of `settings` that say not to publish."""
        return _refusing((key, word) for key in self.settings for word in self.words(key))

    def unclear(self) -> list[str]:
        """The lines of it that may mean not to publish, such as `draft: ture`."""
        return [
            f"{key}: {word}"
            for key in self.settings
            if key.lower() in _WITHHOLDS and key.lower() != "published"  # That is often a date.
            for word in self.words(key)
            if word.lower() not in (*_YES, *_NO) and not _SAYS_NOTHING.fullmatch(word.lower())
        ]

    def word(self, key: str) -> str:
        value = self.settings.get(key)
        return value.strip() if isinstance(value, str) else ""

    def words(self, key: str) -> list[str]:
        """A list, which may be written as one word."""
        value = self.settings.get(key)
        items = value if isinstance(value, list) else [value]
        return [it for it in items if it and isinstance(it, str)]

    def says(self, key: str) -> bool | None:
        word = self.word(key).lower()
        return word in _YES if word in (*_YES, *_NO) else None

    def for_plugins(self, scalar: Scalar = as_written) -> dict[str, Any]:
        """The front matter as Obsidian's plugins read it. Of a faulty one, its plain keys."""
        with suppress(Unreadable):
            return yaml_mapping("\n".join(self.front.strip().split("\n")[1:-1]), scalar)[0]
        return {key: scalar(self.word(key), False) for key in self.settings if self.word(key)}

    def warn(self, line: int, message: str) -> None:
        self.warnings.append(Problem(self.file, line, message))

    def with_front(self) -> list[tuple[int, str]]:
        """The lines of the whole file, each with its number."""
        front = self.front.split("\n") if self.front else []
        lines = [*real_lines(front + self.text.split("\n")[len(front) :])]
        # MkDocs would take a `Note: …` under an opening comment for front matter.
        return lines if lines and lines[0][0] == 1 else [(1, ""), *lines]

    def for_readers(self) -> str:
        """The text, with blank lines added between its blocks to keep their lines' numbers."""
        lines: list[str] = []
        for number, line in real_lines(self.text.split("\n")):
            if not lines or not lines[-1]:
                lines += [""] * (number - 1 - len(lines))
            lines.append(line)
        return "\n".join(lines)

    def front_matter(self, games: list[str], title: str) -> list[str]:
        """Only what is ours and is well formed: `icon` or `dice` may be meant for another tool."""
        kept: dict[str, Any] = {
            "title": title,
            "description": self.word("description"),
            "macros": self.says("macros"),
            "dice": self.says("dice"),
            "print": "reference" if self.word("print") == "reference" else self.says("print"),
            "game": self.word("game") if self.word("game") in games else None,
            "hide": self.words("hide"),
        }
        kept = {key: it for key, it in kept.items() if it or it is False}
        search = as_settings(self.settings.get("search"))
        if search.says("exclude") or self.says("search_exclude"):
            kept["search"] = {"exclude": True}
        elif re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", search.word("boost")):
            kept["search"] = {"boost": float(search.word("boost"))}
        lines = (f"{key}: {json.dumps(it, ensure_ascii=False)}" for key, it in kept.items())
        return ["---", *lines, "---"] if kept else []


def read_note(path: str, source: str, comments: Comments) -> Note:
    """`comments` are those of its file, and gain what is found."""
    note = Note(path, comments.file, {}, cleaned(source))
    front = _FRONT.match(note.text)
    if front and _is_settings(front[1]):
        # A slip in it, or a comment that runs over the line, must not publish the page.
        note.withheld_by = _refusing_lines(front[1], nested=loaded(front[1]) is None)
        _read_front(note, front, comments)
    elif faulty := _FAULTY_FRONT.match(note.text):
        note.withheld_by = _refusing_lines(faulty[1], nested=True)
    note.withheld_by |= note.refusals()
    while comments.dialect == "obsidian" and "ad-" in note.text and _ADMONITION.search(note.text):
        note.text = _ADMONITION.sub(_as_callout, note.text)
    note.text, note.stat_fences = read_stat_fences(comments.removed_from(note.text), comments)
    return note


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_settings(value: Any) -> Note:
    """Another tool's settings, to be read like a page's front matter."""
    return Note("", "", mapping(value), "")


def loaded(text: str, typed: bool = False) -> Any:
    """YAML, or None if it cannot be read. Unless it is `typed`, every scalar is text."""
    with suppress(yaml.YAMLError, RecursionError, ValueError):
        loader = _TYPED_LOADER if typed else LOADER
        return yaml.load(text.replace("\N{NO-BREAK SPACE}", " "), loader) or {}
    return None


def _is_settings(block: str) -> bool:
    """Or else it is text between two rules."""
    block = re.sub(f"{HTML_COMMENT}|{OBSIDIAN_COMMENT}", "", block)
    return bool(_SETTING.match(block.lstrip())) or isinstance(loaded(block), dict)


def _read_front(note: Note, front: re.Match[str], comments: Comments) -> None:
    opening, closing = front.string[: front.start(1)], front.string[front.end(1) : front.end()]
    lines = dict(real_lines(comments.removed_from(opening + front[1]).split("\n")))
    numbers = range(opening.count("\n") + 1, front[0].count("\n") + 1)
    block = "".join(f"{lines.get(number, '')}\n" for number in numbers)
    note.front = opening + block + closing
    note.text = JOIN + f"\n{JOIN}" * front[0].count("\n") + note.text[front.end() :]
    if isinstance(settings := loaded(block), dict):
        note.settings = settings
    else:
        note.settings = dict(_SETTING.findall(block))
        if comments.dialect:  # Without one, the slip itself is told.
            note.warn(1, "This front matter is not YAML, so only its `key: value` lines are read.")


def _refusing_lines(block: str, *, nested: bool) -> set[str]:
    found = _SWITCH_LINE.findall(block)
    return _refusing((key, word) for indent, key, word in found if nested or not indent)


def _refusing(settings: Iterable[tuple[str, str]]) -> set[str]:
    words = ((key.lower(), word.strip().lower()) for key, word in settings)
    return {key for key, word in words if word in _WITHHOLDS.get(key, ())}


def _as_callout(box: re.Match[str]) -> str:
    """The Admonition plugin's fence holds prose, and so perhaps comments."""
    lead = box["lead"]
    margin = f"{lead.rstrip()}[ \t]?" if ">" in lead else lead
    inside = re.sub(f"(?m)^{margin}", "", box["inside"])
    head = next(_ITS_SETTINGS.finditer(inside))[0]
    settings = dict(_SETTING.findall(head))
    fold = {"open": "+", "none": "", None: ""}.get(settings.get("collapse"), "-")
    body = (f"{lead}> {line}" for line in inside[len(head) :].split("\n")[:-1])
    first = f"{lead}> [!{box['kind']}]{fold} {settings.get('title', '')}"
    return "\n".join([first, *[JOIN] * head.count("\n"), *body, lead.rstrip()])
