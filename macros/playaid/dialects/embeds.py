"""Puts the text of an embedded note, section or block in the place of its embed."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from textwrap import dedent

from playaid.dialects.markdown_folder import Line
from playaid.dialects.outline import ITEM, TABLE_RULE
from playaid.page_reading.notes import Note
from playaid.page_reading.stat_fences import margin_under
from playaid.page_reading.text import EMBED
from playaid.problems import Problem
from playaid_engine import limits

_MARK = re.compile(f"{EMBED}([0-9]+){EMBED}")
_LEAD = re.compile(r"[ \t>]*(?:(?:[-+*]|[0-9]+[.)])[ \t]+)?")
_NOT_A_SENTENCE = re.compile(r"#+ |>|```|~~~|\[\^")
_CITED = re.compile(r"\[\^([^\[\]\s]+)\]")


@dataclass
class Embed:
    note: Note
    lines: range
    link: str
    """What stands in for it where it cannot be shown."""
    in_cell: bool

    @property
    def part(self) -> tuple[str, range]:
        return self.note.path, self.lines


@dataclass
class Embedder:
    embeds: list[Embed]
    read_part: Callable[[Note, range], list[Line]]
    problems: list[Problem]
    _room: int = 0

    def expanded(self, note: Note, lines: Iterable[Line]) -> Iterator[Line]:
        self._room = limits.EMBEDDED_LINES
        footnotes: list[Line] = []
        yield from self._within([(note.path, note.lines)], lines, footnotes)
        yield from footnotes

    def _within(
        self, above: list[tuple[str, range]], lines: Iterable[Line], footnotes: list[Line]
    ) -> Iterator[Line]:
        for origin, text in lines:
            if EMBED not in text:
                yield origin, text
                continue
            lead = next(_LEAD.finditer(text))[0]
            margin = margin_under(lead)
            words, *rest = _MARK.split(text[len(lead) :])
            for number, after in zip(rest[::2], rest[1::2], strict=True):
                embed = self.embeds[int(number)]
                shown = self._shown(embed, above, origin, footnotes)
                if _is_sentence(shown):
                    words += "".join(line for _, line in shown) + after
                elif embed.in_cell or words.startswith(("#", "[!")):
                    words += embed.link + after
                else:
                    block = [(origin, words), (origin, "")] * bool(words.strip()) + shown
                    yield from [(origin, margin.rstrip())] * (lead == margin)
                    for place, line in [*block, (origin, "")]:
                        yield place, lead + line
                        lead = margin
                    words = after.lstrip()
            yield origin, lead + words

    def _shown(
        self,
        embed: Embed,
        above: list[tuple[str, range]],
        at: tuple[str, int],
        footnotes: list[Line],
    ) -> list[Line]:
        if self._room < 0:
            return []  # That has been told.
        self._room -= len(embed.lines) + 1
        if fault := self._fault(embed, above):
            self.problems.append(Problem(*at, fault))
            self._room = -1
            return [(at, embed.link)]
        lines = self._own_footnotes(
            embed, _trimmed(self.read_part(embed.note, embed.lines)), footnotes
        )
        return _trimmed([*self._within([*above, embed.part], lines, footnotes)])

    def _fault(self, embed: Embed, above: list[tuple[str, range]]) -> str:
        mend = "Make one of them a link, by taking away its `!`."
        if embed.part in above:
            loop = [path for path, _ in [*above[above.index(embed.part) :], embed.part]]
            return f"These embeds form a loop, and never end: {' → '.join(loop)}. {mend}"
        if len(above) > limits.EMBED_DEPTH:
            return f"Embeds may lie {limits.EMBED_DEPTH} deep in one another. {mend}"
        if self._room < 0:
            most = f"{limits.EMBEDDED_LINES:,}"
            return f"A page may embed {most} lines, and {above[0][0]} embeds more. {mend}"
        return ""

    def _own_footnotes(self, embed: Embed, lines: list[Line], footnotes: list[Line]) -> list[Line]:
        """They are renamed, and those that are defined outside the part are fetched."""
        cited = {label for _, text in lines for label in _CITED.findall(text)}
        if not cited:
            return lines
        suffix = re.sub(r"\W+", "-", embed.note.path)
        for origin, text in self.read_part(embed.note, embed.note.lines):
            if (defined := re.match(rf"{_CITED.pattern}:", text)) and defined[1] in cited:
                renamed = f"[^{defined[1]}-{suffix}]:{_MARK.sub('', text[defined.end() :])}"
                footnotes += [(origin, ""), (origin, renamed)]
        kept = [line for line in lines if not re.match(rf"{_CITED.pattern}:", line[1])]
        return [(at, _CITED.sub(lambda it: f"[^{it[1]}-{suffix}]", text)) for at, text in kept]


def _trimmed(lines: list[Line]) -> list[Line]:
    """Without blank lines at its ends, or the indent of an item deep in a list."""
    filled = [index for index, (_, text) in enumerate(lines) if text.strip()]
    lines = lines[filled[0] : filled[-1] + 1] if filled else []
    texts = dedent("\n".join(text.expandtabs(4) for _, text in lines)).split("\n")
    return [(origin, text) for (origin, _), text in zip(lines, texts, strict=False)]


def _is_sentence(lines: list[Line]) -> bool:
    blocks = ITEM, TABLE_RULE, _NOT_A_SENTENCE
    return len(lines) < 2 and not any(it.match(text) for _, text in lines for it in blocks)
