"""Parts one long text into pages, between which its links, footnotes and definitions still work."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from urllib.parse import quote, unquote

from markdown.extensions.toc import slugify_unicode, unique

from playaid.commands.new_from_book.chapter_starts import Manuscript
from playaid.dialects.outline import Anchor, Outline, letters
from playaid.page_reading.text import JOIN, in_prose

HOME = "index.md"
_TAKEN = ("index", "readme", "home", "assets", "print", "404", "con", "prn", "aux", "nul")
"""By the site, or by Windows."""
_LONGEST_NAME = 50
_TO_ANCHOR = (
    r"""(?P<before>\]\(<?|^ {0,3}\[[^\[\]\n]++\]: *+<?|<a\s[^<>]*?href=["'])"""
    r"""(?:\./)?(?:%s)?\#(?P<fragment>[^\s()"'<>]++)"""
    r"""|\[\[(?:%s)?\#(?P<heading>[^\[\]|\\\n]++)(?P<unnamed>(?=\]))?"""
)
_DEFINITION = re.compile(
    r" {0,3}\[(?P<label>(?!//\]|comment\])(?P<footnote>\^)?[^\[\]]++)\]:"
    r"""(?(footnote)|\s*+(?:<[^<>]*+>|\S++)\s*+(?:["'(].*)?$)"""
)
_GOES_ON = re.compile(r"""[\w*"'“(\[]""")
_LABEL = re.compile(r"\[([^\[\]]++)\](?!:)|(?<=\S)\[([^\[\]]++)\]")
_OWN_ID = re.compile(r"""\{[^{}]*#([\w:.-]+)|(?:\s(?:id|name)=["']?|\s(?=\^))([^"'\s>]+)""")


class Chapters:
    """The pages that a text makes. `written` is the text with its comments."""

    def __init__(self, written: str, shown: Manuscript, file_name: str) -> None:
        self._written, self._shown, self._file_name = written, shown, file_name
        self._headings = shown.chapters()
        self._starts = sorted({0, *self._headings})
        self._spans = [range(*it) for it in pairwise([*self._starts, len(shown.lines)])]
        taken = set[str]()
        self._names = [
            _name(self._headings[start], taken) if start in self._headings else HOME
            for start in self._starts
        ]

    def pages(self) -> dict[str, str]:
        """In order. There is no home page if nothing stands above the first chapter."""
        lines = self._linked().split("\n")
        uses = [self._used_in(span) for span in self._spans]
        moved = {at for used in uses for definition in used for at in definition}
        pages = {}
        for name, span, used in zip(self._names, self._spans, uses, strict=True):
            self._raise_headings(lines, span)
            parts = [[at for at in span if at not in moved], *used]
            texts = ("\n".join(lines[at] for at in part).strip("\n") for part in parts)
            pages[name] = "\n\n".join(texts) + "\n"
        return pages

    def _raise_headings(self, lines: list[str], span: range) -> None:
        """A chapter's own becomes its title."""
        own = self._headings.get(span.start)
        if own is None or own.level == 1:
            return
        for heading in self._within(span):
            at = heading.lines[0]
            if heading == own and not self._shown.lines[at].lstrip().startswith("#"):
                lines[at + 1] = re.sub("^-+", lambda rule: "=" * len(rule[0]), lines[at + 1])
            elif heading == own or (heading.level > own.level and not self._shown.is_in_block(at)):
                lines[at] = re.sub(rf"^ {{0,3}}#{{{own.level - 1}}}(?=#)", "", lines[at])

    @cached_property
    def _heading_lines(self) -> list[int]:
        return [heading.lines[0] for heading in self._shown.outline.headings]

    def _within(self, span: range) -> list[Anchor]:
        first, last = (bisect_left(self._heading_lines, at) for at in (span.start, span.stop))
        return self._shown.outline.headings[first:last]

    def _linked(self) -> str:
        def changed(link: re.Match[str], line: int) -> str:
            found = self._place(link["fragment"] or link["heading"])
            if found is None:
                return link[0]
            at, id = found
            page = self._page_of(at)
            name, heading = self._names[page], self._headings.get(self._starts[page])
            if link["heading"]:
                bar = "\\|" if self._shown.outline.holds_row(line - 1) else "|"
                words = f"{bar}{link['heading']}" * (link["unnamed"] is not None)
                return f"[[{name.removesuffix('.md')}#{link['heading']}{words}"
            if page == self._page_of(line - 1) and line - 1 not in self._defining:
                return f"{link['before']}#{id}"
            is_top = heading and heading.lines[0] == at
            return link["before"] + name + ("" if is_top else f"#{id}")

        own = "|".join(map(re.escape, (self._file_name, quote(self._file_name))))
        stem = re.escape(self._file_name.rpartition(".")[0])
        return in_prose(_TO_ANCHOR % (own, stem), changed, self._written)

    def _page_of(self, line: int) -> int:
        return bisect_right(self._starts, line) - 1

    def _place(self, fragment: str) -> tuple[int, str] | None:
        """The line that a link means, and the id that it has in its chapter."""
        shown, lines = self._shown, self._heading_lines
        page = re.fullmatch("p([1-9][0-9]{0,3})", fragment) if shown.is_brew and lines else None
        if page and int(page[1]) <= len(shown.page_starts):
            start, end = [*shown.page_starts, len(shown.lines)][int(page[1]) - 1 :][:2]
            first = bisect_left(lines, start)
            at = lines[first if bisect_left(lines, end) > first else max(first - 1, 0)]
        elif (id := unquote(fragment)) in self._lines_by_id:
            at = self._lines_by_id[id]
        elif letters(id) in self._lines_by_words:
            at = self._lines_by_words[letters(id)]
        else:
            return None
        return at, self._ids_in_chapters.get(at, fragment)

    @cached_property
    def _lines_by_id(self) -> dict[str, int]:
        lines = enumerate(self._shown.lines)
        own = {one or other: at for at, line in lines for one, other in _OWN_ID.findall(line)}
        return own | {heading.id: heading.lines[0] for heading in self._shown.outline.headings}

    @cached_property
    def _lines_by_words(self) -> dict[str, int]:
        return {letters(it.words): it.lines[0] for it in reversed(self._shown.outline.headings)}

    @cached_property
    def _ids_in_chapters(self) -> dict[int, str]:
        """Namesakes are numbered anew in each."""
        lines = self._shown.text.split("\n")
        return {
            span.start + heading.lines[0]: heading.id
            for span in self._spans
            for heading in Outline("\n".join(lines[span.start : span.stop]), False).headings
        }

    @cached_property
    def _definitions(self) -> dict[str, dict[int, range]]:
        """The lines of each footnote, link and picture, by label and then by chapter."""
        lines, found = self._shown.lines, dict[str, dict[int, range]]()
        for at, line in enumerate(lines) if len(self._spans) > 1 else ():
            defined = _DEFINITION.match(line)
            if defined and (defined["footnote"] or not self._shown.is_brew):  # Or it holds in all.
                page = self._page_of(at)
                stop = self._spans[page].stop
                end = _footnotes_end(lines, at, stop) if defined["footnote"] else at + 1
                while end < stop and lines[end].startswith(JOIN):  # A comment goes on.
                    end += 1
                found.setdefault(_key(defined["label"]), {}).setdefault(page, range(at, end))
        return found

    @cached_property
    def _defining(self) -> set[int]:
        return {at for each in self._definitions.values() for it in each.values() for at in it}

    def _used_in(self, span: range) -> list[range]:
        """The definitions that a chapter needs, and that those need. Its own come first."""
        waiting = [*self._labels(at for at in span if at not in self._defining)]
        page, used = self._page_of(span.start), dict[str, range]()
        for label in waiting:
            if label not in used:
                each = self._definitions[label]
                used[label] = each.get(page) or next(iter(each.values()))
                waiting += self._labels(used[label])
        return [*used.values()]

    def _labels(self, lines: Iterable[int]) -> Iterator[str]:
        found = (_LABEL.findall(self._shown.lines[at]) for at in lines)
        keys = (_key(one or other) for pairs in found for one, other in pairs)
        return filter(self._definitions.__contains__, keys)


def _footnotes_end(lines: list[str], first: int, stop: int) -> int:
    """It goes on in the words right under it, and in indented paragraphs."""
    end = first + 1
    for at in range(end, stop):
        line = lines[at]
        is_lazy = at == end and _GOES_ON.match(line) and not _DEFINITION.match(line)
        if (
            is_lazy
            or (at == end and line[:1] == JOIN)
            or (line.startswith(("    ", "\t")) and line.strip())
        ):
            end = at + 1
        elif line.strip():
            break
    return end


def _key(label: str) -> str:
    return " ".join(label.casefold().split())


def _name(heading: Anchor, taken: set[str]) -> str:
    slug = slugify_unicode(heading.words, "-")[:_LONGEST_NAME].strip("-_") or "chapter"
    if (
        slug in _TAKEN or slug.lstrip("0123456789-_") in _TAKEN
    ):  # A home page's name may follow a number.
        taken.add(slug)
    return f"{unique(slug, taken)}.md"
