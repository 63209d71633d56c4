"""Takes every kind of comment out of a page: HTML's, Markdown's, Obsidian's and Liquid's."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain, pairwise

from playaid.page_reading import hidden_parts
from playaid.page_reading.text import anywhere, in_prose
from playaid.problems import Problem, Unreadable


def liquid_tag(name: str, rest: str = "") -> str:
    return rf"\{{%-?\s*{name}\b\s*{rest}\s*-?%\}}"


LIQUID_RAW = rf"{liquid_tag('raw')}(?P<raw>(?s:.*?)){liquid_tag('endraw')}"
HTML_COMMENT = r"<!--(?s:.*?)-->"
OBSIDIAN_COMMENT = r"%%(?s:.*?)%%"
_LIQUID_OPENING = liquid_tag("comment", "[^%]*?")
_INNERMOST = rf"{_LIQUID_OPENING}(?:(?!{_LIQUID_OPENING})(?s:.))*?{liquid_tag('endcomment')}"
_REMARKS = r"\{%-?\s*#(?s:.*?)%\}|\{::comment\}(?s:.*?)\{:/\w*\}"
_DEFINITION = (
    r"^ {0,3}\[(?://|comment)\]: *(?:#|<>) +"
    r"""(?:\((?:(?!\n\n)[^()]|\([^()\n]*\))*+\)|"(?:(?!\n\n)[^"])*+")[ \t]*$"""
)
_UNENDED_HTML = r"<!--(?!(?s:.*?)-->)"
_UNENDED_LIQUID = rf"(?:{_LIQUID_OPENING}|\{{::comment\}}(?!(?s:.*?)\{{:/\w*\}}))"
_LINE_START = r"^[ \t>]*+"
_STRAY_TICKS = r"(?P<stray>(?<=[^\W_]|[.)\]])`++)"
"""An apostrophe, or the end of code that began a line above, must not shield a comment."""
_SIGNS = ("%%", "<!--", "[//]:", "[comment]:", "{%", "{::", *hidden_parts.SIGNS)
_ENDS = {"<!": "-->", "%%": "%%", "{%": "{% endcomment %}", "{:": "{:/}", "::": ":::"}
_ENDS |= {"\\i": "\\fi", "\\b": "\\end{comment}"}
_OPENS, _CLOSES = "\ufdd4", "\ufdd5"
_PERCENT = re.compile(r"(?:(?<=[0-9])|(?<=\b[dDwW]))%%(?!\w)")
_WORDS_FOLLOW = re.compile(r"%%[ \t]*\S")
_UNCLEAR = (
    "A %% here or above has no partner, so it is unclear which words are comments. End the "
    "comment with %%, or put the sign in backticks."
)
_MAY_BE_PERCENT = "This is read as a comment. If a %% here is a percent sign, put it in backticks."


@dataclass(frozen=True)
class _Mark:
    """A `%%` in a page outside a vault, where it may also be mere text, as in `100%%`."""

    page: str
    start: int
    line: int

    @property
    def is_percent(self) -> bool:
        """Whether it follows a number or a die's letter."""
        return bool(_PERCENT.match(self.page, self.start))

    @property
    def begins_line(self) -> bool:
        return not self.page[self.page.rfind("\n", 0, self.start) + 1 : self.start].strip(" \t>")

    @property
    def is_in_sentence(self) -> bool:
        return not self.begins_line and bool(_WORDS_FOLLOW.match(self.page, self.start))


@dataclass
class Comments:
    """The comments of one file, and what is amiss with them."""

    file: str
    dialect: str = ""
    directives: str = "(?!)"
    """A pattern for the comments that are orders to another plugin, and so stay."""
    lines: list[int] = field(default_factory=list)
    """Where each begins."""
    marks: set[str] = field(default_factory=set)
    """Their first two characters, such as `%%`."""
    warnings: list[Problem] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def removed_from(self, text: str) -> str:
        """The text keeps its lines' numbers. What code shows is no comment."""
        if not any(sign in text for sign in _SIGNS):
            return text
        if "{%" in text or "{::" in text:
            text = self._without_liquid(text)
        is_vault = self.dialect == "obsidian"
        starts = f"{_LINE_START}{_UNENDED_HTML}" + "|%%" * is_vault
        ended = f"{HTML_COMMENT}|{_DEFINITION}" + f"|{OBSIDIAN_COMMENT}" * is_vault
        comments = f"{_STRAY_TICKS}|{ended}|{_unended(starts, _UNENDED_HTML)}"
        text = in_prose(comments, self._hidden, text)
        text = self._without_pairs(text) if "%%" in text and not is_vault else text
        return self._without_parts(text) if any(it in text for it in hidden_parts.SIGNS) else text

    def removed_below(self, line: int, part: str) -> str:
        """For a part of the file that is fenced like code, and yet is shown as prose."""
        own = Comments(self.file, self.dialect, marks=self.marks)
        part = own.removed_from(part)
        self.lines += (at + line for at in own.lines)
        self.warnings += (Problem(it.file, it.line + line, it.message) for it in own.warnings)
        self.problems += (Problem(it.file, it.line + line, it.message) for it in own.problems)
        return part

    def removed_from_html(self, html: str) -> str:
        """For text in which Markdown has set its code aside, so that a backtick shields nothing."""
        return re.sub(HTML_COMMENT, lambda found: self._hidden(found, 1), html)

    def _without_liquid(self, text: str) -> str:
        """They may be nested. Jekyll knows nothing of Markdown, so there they may stand in code."""
        is_jekyll = self.dialect == "jekyll"
        rewrite, spared = anywhere if is_jekyll else in_prose, f"{_STRAY_TICKS}|{LIQUID_RAW}"
        while text != (shorter := rewrite(f"{spared}|{_INNERMOST}", self._hidden, text)):
            text = shorter
        starts = _UNENDED_LIQUID if is_jekyll else f"{_LINE_START}{_UNENDED_LIQUID}"
        comments = f"{spared}|{_REMARKS}|{_unended(starts, _UNENDED_LIQUID)}"
        return in_prose(comments, self._hidden, text)

    def _without_pairs(self, text: str) -> str:
        marks: list[_Mark] = []

        def listed(found: re.Match[str], line: int) -> str:
            if not found["stray"]:
                marks.append(_Mark(found.string, found.start(), line))
            return found[0]

        in_prose(f"{_STRAY_TICKS}|%%", listed, text)
        return self._without(self._between(marks, text), text)

    def _without_parts(self, text: str) -> str:
        parts = hidden_parts.hidden_parts(text)
        for start in (start for start, end in parts if end is None):
            self._doubt_end(text.count("\n", 0, start) + 1, text[start : start + 2], hides=True)
        return self._without([(start, end or len(text)) for start, end in parts], text)

    def _without(self, spans: list[tuple[int, int]], text: str) -> str:
        cuts = pairwise([0, *chain(*spans), len(text)])
        pieces = (text[a:b] + (_OPENS, _CLOSES)[at % 2] for at, (a, b) in enumerate(cuts))
        return anywhere(f"{_OPENS}[^{_CLOSES}]*{_CLOSES}", self._hidden, "".join(pieces)[:-1])

    def _between(self, marks: list[_Mark], text: str) -> list[tuple[int, int]]:
        """Where each comment of those marks starts and ends."""
        try:
            pairs, single = _paired(marks)
        except Unreadable as error:
            self.problems.append(Problem(self.file, error.line, error.message))
            return [(marks[0].start, len(text))]
        self.warnings += (
            Problem(self.file, first.line, _MAY_BE_PERCENT)
            for first, last in pairs
            if first.is_percent or (last.is_percent and text[first.start + 2].isspace())
        )
        spans = [(first.start, last.start + 2) for first, last in pairs]
        if single:
            self._doubt_end(single.line, "%%", hides=single.begins_line)
        return [*spans, (single.start, len(text))] if single and single.begins_line else spans

    def _hidden(self, found: re.Match[str], line: int) -> str:
        """What takes the place of what one of the patterns has found."""
        groups, comment = found.groupdict(), found[0].lstrip(f" \t>{_OPENS}").rstrip(_CLOSES)
        if groups.get("stray") or groups.get("raw") is not None:
            return found[0]
        if groups.get("lone") or groups.get("unended"):
            self._doubt_end(line, comment[:2], hides=not groups["lone"])
        # An empty comment holds no secret, and is the way to part two lists.
        if groups.get("lone") or re.fullmatch(rf"<!--\s*-->|{self.directives}", comment):
            return found[0].strip(_OPENS + _CLOSES)
        self.lines.append(line)
        self.marks.add(comment[:2])
        return ""

    def _doubt_end(self, line: int, mark: str, *, hides: bool) -> None:
        fate = "hides the rest of the page" if hides else "is published as text"
        told = f"This comment has no end, so it {fate}. Add {_ENDS[mark]}, or put it in backticks."
        self.warnings.append(Problem(self.file, line, told))


def _unended(start: str, opening: str) -> str:
    """From such a start, a comment with no end takes the rest. Any other opening is text."""
    return f"(?P<unended>(?:{start})(?s:.*))|(?P<lone>{opening})"


def _paired(marks: list[_Mark]) -> tuple[list[tuple[_Mark, _Mark]], _Mark | None]:
    """The two ends of each comment, and a mark that has no partner.

    Raises `Unreadable` where that could be one of several, since a wrong guess shows a comment.
    """
    pairs, single = _in_order(marks)
    if single is None:
        return pairs, None
    ends = {mark.start for pair in pairs for mark in pair}
    if any(mark.start < single.start and mark.start not in ends for mark in marks):
        raise Unreadable(single.line, _UNCLEAR)  # What looked like a percent sign may open it.
    if all(
        first.line == last.line != single.line and not first.is_percent for first, last in pairs
    ):
        return pairs, single
    on_line = Counter(mark.line for mark in marks if not mark.is_percent)
    openings = [*(first for first, _ in pairs), single]
    strays = [it for it in openings if it.is_in_sentence and on_line[it.line] == 1]
    if len(strays) == 1:
        pairs, left = _in_order([mark for mark in marks if mark is not strays[0]])
        if left is None:
            return pairs, strays[0]
    raise Unreadable(single.line, _UNCLEAR)


def _in_order(marks: list[_Mark]) -> tuple[list[tuple[_Mark, _Mark]], _Mark | None]:
    pairs, first = [], None
    for at, mark in enumerate(marks):
        if first is None:
            first = mark if _opens(mark, marks[at + 1 : at + 3]) else None
        else:
            pairs.append((first, mark))
            first = None
    return pairs, first


def _opens(mark: _Mark, following: list[_Mark]) -> bool:
    """What looks like a percent sign does so only if its line has just one more, which does not."""
    beside = [it.is_percent for it in following if it.line == mark.line]
    return not mark.is_percent or beside == [False]
