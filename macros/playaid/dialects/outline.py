"""The places in a note that a link may lead to: its headings, and the blocks that have an id."""

import re
from collections import Counter
from dataclasses import dataclass
from html import unescape
from urllib.parse import unquote

from playaid.page_reading.text import BREAK, JOIN, SPAN, unfenced

_HEADING = re.compile(
    rf"(?:^|(?<={BREAK}))(?P<lead> {{0,3}}|(?: {{0,3}}>)+ ?)(?P<marks>#{{1,6}})[ \t]+"
    rf"(?P<words>[^\s{BREAK}][^{BREAK}]*)"
)
_UNDERLINE = re.compile(r"(?:=+|-{2,})[ \t]*")
_ATTRIBUTES = re.compile(r" ?\{ ?(?:[:#.]|-(?=[ }]))[^{}]*\}$")
_OWN_ID = re.compile(r"""\{:?(?:[^{}\n]* )?#([\w:.-]+)[^{}\n]*\}|\s(?:id|name)=["']?([^"'\s>]+)""")
_MARKUP = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?|\]\([^()]*\)|<[^<>]*>|\b_+|_+\b")
_BLOCK_ID = re.compile(r"(?:^[ \t>]*|[ \t\xa0]|(?<=\]\]))\^([A-Za-z0-9-]+)[ \t]*$")
ITEM = re.compile(r"[ \t>]*(?:[-+*]|[0-9]+[.)])[ \t]")
TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:> \t]+$")


@dataclass(frozen=True)
class Anchor:
    id: str
    lines: range
    """From 0. A heading has those of its whole section."""
    words: str = ""
    level: int = 0


class Outline:
    def __init__(self, text: str, block_ids: bool) -> None:
        self._lines = unfenced(text)
        self._ids = {mine or html for mine, html in _OWN_ID.findall(text)}
        self.blocks: dict[str, Anchor] = {}
        self._marked: list[int] = []
        self._underlined: set[int] = set()
        if block_ids and "^" in text:
            self._find_blocks()
        self.headings = self._find_headings()
        self._ids.update(place.id for place in self.headings)

    def place(self, fragment: str) -> Anchor | None:
        """By `^block`, `an-id`, `A heading` or `A heading#One under it`."""
        *above, last = unquote(fragment).strip().split("#")
        if last.startswith("^"):
            return self.blocks.get(last[1:].lower())
        within = self.place("#".join(above)) if above else None
        headings = [it for it in self.headings if not within or it.lines[0] in within.lines[1:]]
        alike = (it for it in headings if letters(it.words) == letters(last))
        exact = (it for it in headings if last in (it.id, it.words))
        other = Anchor(last, range(0)) if last in self._ids else None
        return next(exact, None) or other or next(alike, None)

    def holds_row(self, index: int) -> bool:
        """Whether that line belongs to a table."""
        lines, start = self._lines, index + 1
        while "|" in lines[index] and start > 0 and not _is_blank(lines[start - 1]):
            if any(map(TABLE_RULE.match, lines[start : start + 1])) or lines[start - 1][:1] == "|":
                return True
            start -= 1
        return False

    def with_ids(self, text: str, anchored: bool, lowered: bool = False) -> list[str]:
        """`text` has the same lines. In another page's embed, its places are not `anchored`.

        Headings are `lowered` by a level to make room for a title.
        """
        lines = text.split("\n")
        for index in self._marked:
            lines[index] = _BLOCK_ID.sub("", lines[index]) or JOIN
        for place in self.blocks.values() if anchored else ():
            first = place.lines[0]
            if self._lines[first] == "~":
                lines[first] = f'<span id="{place.id}"></span>{BREAK}{BREAK}{lines[first]}'
            else:
                words = lines[first].rstrip(" \t|")
                lines[first] = f'{words}<span id="{place.id}"></span>{lines[first][len(words) :]}'
        for place in self.headings:
            first = place.lines[0]
            if first in self._underlined:
                lines[first : first + 2] = f"{'#' * place.level} {lines[first]}", JOIN
            # An embed must not bring a second title.
            level = min(place.level + lowered, 6) if anchored else max(place.level, 2)
            if heading := _HEADING.search(lines[first]):
                words = _with_id(_unclosed(heading["words"]), place.id if anchored else "")
                new = f"{heading['lead'].lstrip()}{'#' * level} {words}"
                lines[first] = lines[first].replace(heading[0], new, 1)
        return lines

    def _find_blocks(self) -> None:
        lines = self._lines
        for index, line in enumerate(lines):
            if "^" not in line or not (found := _BLOCK_ID.search(line)):
                continue
            self._marked.append(index)
            lines[index] = line[: found.start()] or JOIN
            start = last = index
            while last and (_is_blank(lines[last]) or lines[last] == JOIN):
                start = last = last - 1
            if last == index and ITEM.match(line):
                while last + 1 < len(lines) and _indent(lines[last + 1]) > _indent(line):
                    last += 1
            else:
                start = self._block_start(last)
            name = found[1].lower()
            self.blocks[name] = Anchor(f"block-{name}", range(start, last + 1))

    def _block_start(self, last: int) -> int:
        lines, start = self._lines, last
        earliest = self._marked[-2] + 1 if len(self._marked) > 1 else 0
        earliest = 0 if lines[last].startswith(">") or ITEM.match(lines[last]) else earliest
        while (
            start > earliest and lines[start - 1].strip() and not re.match("#+ ", lines[start - 1])
        ):
            if any(map(TABLE_RULE.match, lines[start + 1 : start + 2])) and lines[start][0] != ">":
                break
            start -= 1
        return next((at for at in range(start, last) if lines[at] != JOIN), last)

    def _find_headings(self) -> list[Anchor]:
        lines, taken = self._lines, Counter[str]()
        found: list[tuple[int, int, str]] = []
        for index, line in enumerate(lines):
            if "#" in line and (heading := _HEADING.search(line)):
                found.append((index, len(heading["marks"]), _unclosed(heading["words"])))
            elif index and _UNDERLINE.fullmatch(line) and self._is_title(index - 1):
                self._underlined.add(index - 1)
                found.append((index - 1, 1 if line[0] == "=" else 2, lines[index - 1].strip()))
        places: list[Anchor] = []
        ends = dict.fromkeys(range(1, 7), len(lines))
        sections = {}
        for index, level, _ in reversed(found):
            sections[index] = range(index, ends[level])
            ends |= dict.fromkeys(range(level, 7), index)
        for index, level, written in found:
            words = unescape(_MARKUP.sub("", _ATTRIBUTES.sub("", written)))
            slug = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-") or "section"
            own = _OWN_ID.search("".join(_ATTRIBUTES.findall(written)))
            id = own[1] if own and own[1] else f"{slug}-{taken[slug]}" if taken[slug] else slug
            taken[slug] += 1
            places.append(Anchor(id, sections[index], re.sub(r"[*`\[\]]|==", "", words), level))
        return places

    def _is_title(self, index: int) -> bool:
        line, above = self._lines[index], self._lines[index - 1] if index else ""
        begins_text = re.match(r"[\w*\[\"'“]", line) and not ITEM.match(line) and "|" not in line
        return bool(begins_text) and above.strip() in ("", JOIN)


def _with_id(words: str, id: str) -> str:
    attributes = "".join(_ATTRIBUTES.findall(words))
    if id and not attributes and "{{" not in words:  # Or its braces would begin the settings.
        words = re.sub(rf"{SPAN}|(?<= )\{{", lambda it: it[0] if it["span"] else "&#123;", words)
    if not id or "#" in attributes:
        return words
    return f"{words[:-1]} #{id} }}" if attributes else f"{words} {{: #{id} }}"


def _unclosed(words: str) -> str:
    return re.sub(r"[ \t]#+$", "", words.rstrip()).rstrip()


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold()) or text


def _is_blank(line: str) -> bool:
    return not line.strip(" \t>")


def _indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip()) if line.strip() else 0
