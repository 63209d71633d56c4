"""A page that lists a book's chapters in order, such as `SUMMARY.md` or `_sidebar.md`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from html import unescape
from urllib.parse import unquote

from playaid.page_reading.notes import Note
from playaid.page_reading.text import JOIN, real_lines

SUMMARY = "SUMMARY.md"
SIDEBAR, NAVBAR, COVER = "_sidebar.md", "_navbar.md", "_coverpage.md"
DOCSIFY_SHELL = "index.html"
_LINE = re.compile(
    r"(?P<indent> *)(?:(?P<rule>(?:[-*_] *){3,}$)|(?P<marks>#{1,6}) |(?P<item>[-+*]|[0-9]+[.)]) )?"
    r"(?P<rest>.*)"
)
_LINK = re.compile(
    r"(?<!!)\[(?P<label>(?:\\.|[^\[\]\\]|\[[^\[\]]*+\])*+)\]"
    r"\( *+(?:<(?P<spaced>[^<>]*+)>|(?P<target>(?:[^()]|\([^()]*+\))*+))"
)
_LINKS_TITLE = re.compile(r""" ["'].*""")
_MARKUP = re.compile(r"\\(\W|_)|!\[[^\[\]]*+\]\([^()]*+\)|[*`]|\b_++|(?<!_)_++\b")
_TAG = re.compile(r"<[^<>]*+>|<(?=[A-Za-z/!])")
_DEEPEST = 20


@dataclass
class Listing:
    """One line of such a page, with those that stand under it."""

    title: str
    target: str
    """As its link has it. A part's title and a chapter still to be written have none."""
    line: int
    text: str
    """As it is written."""
    below: list["Listing"] = field(default_factory=list)

    @property
    def path(self) -> str:
        return unquote(re.split("[?#]", self.target.removeprefix("#/"))[0])


def listings(note: Note) -> list[Listing]:
    """A heading opens a part, which ends at the next, at a rule, or at a link outside any list."""
    top: list[Listing] = []
    part, opened = top, list[tuple[int, Listing]]()
    for number, text in real_lines(note.text.split("\n")):
        line = next(_LINE.finditer(text.expandtabs(4)))
        listing, indent = _listing(line["rest"], number), len(line["indent"])
        if line["rule"]:
            part, opened = top, []
        elif line["item"] or (indent and listing.target):
            while opened and (opened[-1][0] >= indent or len(opened) > _DEEPEST):
                opened.pop()
            (opened[-1][1].below if opened else part).append(listing)
            opened.append((indent, listing))
        elif listing.target or line["marks"] or line["rest"].startswith("**"):
            top.append(listing)
            part, opened = top if listing.target and not line["marks"] else listing.below, []
    has_title = note.text.lstrip(f"\n {JOIN}").startswith("# ") and top and not top[0].target
    return top[0].below + top[1:] if has_title and (note.path == SUMMARY or not top[1:]) else top


def flattened(listed: Iterable[Listing]) -> Iterator[Listing]:
    for listing in listed:
        yield listing
        yield from flattened(listing.below)


def is_contents(note: Note) -> bool:
    """Or else it is prose with such a name, as the summary of a campaign is."""
    lines = sum(line.lstrip()[:1] not in ("", "#") for _, line in real_lines(note.text.split("\n")))
    links = sum(it.path.lower().endswith(".md") for it in flattened(listings(note)))
    return links > lines / 3


def _listing(text: str, line: int) -> Listing:
    link = _LINK.search(text)
    target = link and (link["spaced"] or _LINKS_TITLE.sub("", link["target"] or ""))
    words = _MARKUP.sub(lambda it: it[1] or "", link["label"] if link else text)
    title = _TAG.sub("", _TAG.sub("", unescape(words)))
    return Listing(" ".join(title.split()), (target or "").strip(), line, text.strip())
