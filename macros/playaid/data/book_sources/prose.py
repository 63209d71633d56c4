"""Markdown as a reader sees it: as bare words to search, and as a text for a game's data."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from html import unescape

from playaid.data.book_sources.pipe_tables import PipeTable, pipe_tables
from playaid.dialects.markdown_folder import LINK, Line
from playaid.page_reading.text import FENCE

Origin = tuple[str, int]
Linker = Callable[[str], str]
"""Gives a link's target as a game's data writes it, or nothing."""

_UNSEEN = re.compile(
    r"(?P<macro>\\?\{\{(?:(?!\{\{).){0,2000}?\}\})|~~[^~\n]+~~|(?<=\s):[a-z_]{3,30}:(?!\S)"
    r"|<(?P<tag>style|script|svg|\w+(?=[^<>]{0,200}(?:\shidden[\s>=]|display: ?none)))"
    r"\b.{0,20000}?</(?P=tag)>",
    re.S,
)
_FENCE = re.compile(FENCE, re.M)
_MARGIN = re.compile(r"[ \t>]*+")
_ITEM = re.compile(r"(?:[-+*]|([0-9]{1,4})[.)])[ \t]+(?:\[[ xX]\] )?")
_TITLE = re.compile(
    r"""#{1,6}[ \t]+(.*[^ \t#])?|\[![\w-]+\][-+]?(.*)|(?:!!!|\?\?\?\+?|===)[^"]*(?:"(.*)")?"""
)
_NO_WORDS = re.compile(r"[-=*_ ]*$|\[[^\[\]]+\]:|\[TOC\]|-+8<-|\*\[[^\[\]]+\]:")
_STAT_HEADING = re.compile(r"\{: *\.pa-stat-heading *\}")
_LABEL = re.compile(r"\*\*|__|\w[\w ]{0,30}:(?: |$)")
_INLINE = re.compile(
    rf"\\(?P<escaped>[^\w\s]|_)|(?<!`)`++(?P<code>[^`]++)`+|{LINK}"
    r"|\[\^[^\[\]]+\]|\[\[(?P<call>[^\[\]]+)\]\]|\[(?P<cited>[^\[\]]+)\]\[[^\[\]]*\]"
    r"|\{(?::[^{}]*| ?[.#][^{}]*)\}|<(?P<address>https?://[^<>\s]+)>"
    r"|</?(?P<tag>[a-zA-Z][\w-]*)(?:\s[^<>]*)?/?>|(?P<entity>&#?\w+;)|(?P<brace>[{}])|=="
)
_IN_A_NUMBER = re.compile(r"(?<=\d)(?:(?:[\xa0\u202f\u2009]|&nbsp;)(?=\d{3}\b)|<sup>(?=\d))")
"""A space that parts thousands, or a raised mark, which must not become one more digit."""
_ANY_INLINE = re.compile(r"[\\`\[{}<&=]")
_TAGS = {"b": "**", "strong": "**", "i": "*", "em": "*"} | dict.fromkeys(
    ("br", "p", "div", "li", "td", "th", "dt", "dd", "summary"), " "
)
_RICH_MARK = re.compile(r"[*_\[\]{}<]")
_MARKS = re.compile(
    r"\\([*_\[\]{}<])|\[((?:[^\[\]\\]|\\.)*)\]\([^\s]*?\)|\*+|(?<!\w)_+|_+(?![^\W_])"
)


@dataclass
class ProseLine:
    """A line as it is shown, which the file may have wrapped."""

    lead: str
    """What comes before it in a text: a blank line, or the mark of an item. Print would join two
    lines that no blank one parts."""
    pieces: list[tuple[Origin, str]] = field(default_factory=list)
    """Each of the file's lines, in the markup of a game's data."""

    @property
    def marked(self) -> str:
        return " ".join(text for _origin, text in self.pieces)

    @property
    def words(self) -> str:
        return " ".join(bare(text) for _origin, text in self.pieces)

    def origin(self, offset: int = 0) -> Origin:
        """That of a place in its `words`."""
        for origin, text in self.pieces:
            if (offset := offset - len(bare(text)) - 1) < 0:
                return origin
        return self.pieces[-1][0]


def read_prose(lines: list[Line], link: Linker) -> list[ProseLine]:
    """A table's row is one line, with each cell under its heading."""
    lines = _without_unseen(lines)
    tables = {table.lines.start: table for table in pipe_tables(lines)}
    prose: list[ProseLine] = []
    lead, skipped = "\n\n", range(0)
    for index, (origin, written) in enumerate(lines):
        text = written[_MARGIN.match(written).end() :].rstrip()  # type: ignore[union-attr]
        if table := tables.get(index):
            prose += _rows(table, link)
            lead, skipped = "\n\n", table.lines
        if index in skipped:
            continue
        if _STAT_HEADING.fullmatch(text) and prose:
            prose[-1].pieces = [(prose[-1].origin(), f"**{_escaped(prose[-1].words)}**")]
        elif _NO_WORDS.match(text):
            lead = "\n\n"
        elif title := _TITLE.match(text):
            if words := bare(inline(title[title.lastindex or 0] * bool(title.lastindex), link)):
                prose.append(ProseLine("\n\n", [(origin, f"**{_escaped(words)}**")]))
            lead = "\n\n"
        else:
            if item := _ITEM.match(text):
                lead, text = f"\n{item[1]}. " if item[1] else "\n- ", text[item.end() :]
            elif text.startswith(": "):  # A definition stays with its term.
                lead, text = "", text[1:]
            elif not lead and _LABEL.match(text):
                lead = "\n\n"
            if not (marked := inline(text.removesuffix("\\"), link)):
                lead = "\n\n"
                continue
            if lead or not prose:
                prose.append(ProseLine(lead))
            prose[-1].pieces.append((origin, marked))
            lead = "\n\n" * written.endswith(("  ", "\\", "<br>", "<br/>", "<br />"))
    return prose


def as_text(prose: Iterable[ProseLine]) -> str:
    return "".join(line.lead + line.marked for line in prose).strip()


def inline(text: str, link: Linker) -> str:
    """One line, with only its emphasis and its links left as markup."""

    def changed(found: re.Match[str]) -> str:
        if found["label"] is not None:
            label = "" if found["bang"] else _INLINE.sub(changed, found["label"])
            target = label and link(found["target"].strip("<>"))
            return f"[{label}]({target})" if target else label
        if found["tag"]:
            return _TAGS.get(found["tag"].lower(), "")
        if found["call"]:
            return _escaped(_called(found["call"]))
        words = found["escaped"] or found["code"] or found["address"] or found["brace"]
        return found["cited"] or _escaped(words or unescape(found["entity"] or ""))

    text = _IN_A_NUMBER.sub(lambda found: "^" * (found[0] == "<sup>"), text)
    return " ".join((_INLINE.sub(changed, text) if _ANY_INLINE.search(text) else text).split())


def row_line(cells: Iterable[tuple[str, str]], link: Linker) -> str:
    """Each cell's Markdown comes with the words of its heading."""
    filled = ((heading, words) for heading, cell in cells if (words := inline(cell, link)))
    return " · ".join(f"**{_escaped(above)}** {it}" if above else it for above, it in filled)


def bare(marked: str) -> str:
    """The words of what `inline` gave."""
    if not _RICH_MARK.search(marked):
        return marked
    return _MARKS.sub(_unmarked, marked).strip()


def _called(inside: str) -> str:
    """The words for a wiki link in front matter, or for a table's id."""
    name = re.split("[|/]", inside)[-1]
    return re.sub("[-_]", " ", name) if name.islower() else name


def _unmarked(found: re.Match[str]) -> str:
    start, end = found.span()
    before, after = found.string[start - 1 : start], found.string[end : end + 1]
    if found[0] == "*" and ((before.isdigit() and after.isdigit()) or before == after == " "):
        return "*"  # It multiplies.
    return found[1] or bare(found[2] or "")


def _escaped(words: str) -> str:
    return _RICH_MARK.sub(r"\\\g<0>", words)


def _without_unseen(lines: list[Line]) -> list[Line]:
    """Macros, emoji and what is hidden or struck out go. Of code, each line's words stay."""

    def opened(code: re.Match[str]) -> str:
        listing = code["listing"].split("\n")[:-1]
        kept = (re.sub(r"[^\w\s]", r"\\\g<0>", it.lstrip(" \t>")) + "  " for it in listing)
        return "\n".join(["", *kept, ""])

    text = whole = "\n".join(text for _origin, text in lines)
    if "```" in text or "~~~" in text:
        text = _FENCE.sub(opened, text)
    text = _UNSEEN.sub(_gap, text)
    if text == whole:
        return lines
    return [(origin, new) for (origin, _old), new in zip(lines, text.split("\n"), strict=True)]


def _gap(unseen: re.Match[str]) -> str:
    """A sentence shows where a macro stood."""
    text, (start, end) = unseen.string, unseen.span()
    beside = text[max(start - 2, 0) : start].split("\n")[-1] + text[end : end + 2].split("\n")[0]
    is_in_a_sentence = unseen["macro"] and beside.strip("> ")
    return "…" * bool(is_in_a_sentence) + "\n" * unseen[0].count("\n")


def _rows(table: PipeTable, link: Linker) -> Iterator[ProseLine]:
    headings = [bare(inline(it, link)) for it in table.headings]
    for origin, cells in table.rows:
        if line := row_line(zip(headings, cells, strict=True), link):
            yield ProseLine("\n\n", [(origin, line)])
