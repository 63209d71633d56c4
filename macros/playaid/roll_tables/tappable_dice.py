"""Wraps the dice in a page's running text, so that they can be tapped."""

import html
import re
from collections.abc import Callable, Container, Iterator
from itertools import accumulate, pairwise
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import ETX, HTML_PLACEHOLDER_RE, STX, AtomicString

from playaid.roll_tables.finder import HEADINGS, is_switched_off
from playaid_engine.dice import find_dice, may_hold_dice
from playaid_engine.dice.spelling import Spelling, spelt
from playaid_engine.roll_tables.calls import CALL

_LEFT_ALONE = HEADINGS | {
    *("a", "button", "code", "kbd", "label", "pre", "samp", "script", "style", "summary"),
    *("svg", "textarea", "th", "playaid-dice"),
}
_RAW_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)([^<>]*)(?<!/)>")
_SWITCHED_OFF = re.compile(r"""class\s*=\s*(?:["'](?:[^"']*\s)?)?no-dice(?![\w-])""")
_VOID = ("br", "hr", "img", "input", "wbr")
_ESCAPED_SIGN = re.compile(f"{STX}(42|43|45){ETX}")
_SIGN_ENTITIES = ("&times;", "&minus;", "&ndash;", "&nbsp;", "&thinsp;")
_NOT_PROSE = re.compile(
    CALL.pattern + r"|\[\[[^\[\]]*\]\]|\{%[^{}]*%\}|\{\{[^{}]*\}\}|https?://\S+"
)
_EMPHASIS = ("strong", "em", "mark")
_NEAR = 60


class TimesSign(InlineProcessor):
    """Keeps the stars of `2d6*10 … 3d6*5` from being read as emphasis."""

    def __init__(self, wanted: Callable[[], bool], spelling: Spelling) -> None:
        super().__init__(r"\*(?<=[0-9%F)]\*)(?=[0-9(]|[^\W\d][0-9])")
        self._wanted, self._spelling = wanted, spelling

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str | None, int | None, int | None]:
        star = min(m.start(), _NEAR)
        with spelt(self._spelling):
            near = list(find_dice(data[m.start() - star : m.end() + _NEAR]))
        if self._wanted() and any(start < star < end for start, end in near):
            return f"{STX}{ord('*')}{ETX}", m.start(), m.end()
        return None, None, None


class DiceWrapper:
    def __init__(self, md: Markdown, publish: Callable[[str], str], headers: Container[Element]):
        self._md, self._publish, self._headers = md, publish, headers
        self._open: list[str] = []
        """The raw HTML tags that are open, from the outermost one that is left alone."""

    def wrap(self, element: Element, before: str = "", after: str = "") -> None:
        """`before` and `after` are the words on either side of an emphasis."""
        if element.tag in _LEFT_ALONE or is_switched_off(element) or element in self._headers:
            return
        if not len(element):
            element.text, element[:] = self._split(element.text, before, after)
            return
        if not (self._open or _is_worth_splitting("\n".join(element.itertext()))):
            return
        around = _surroundings(element, before, after)
        element.text, children = self._split(element.text, *next(around))
        for child in element:
            sides = next(around)
            self.wrap(child, *(sides if child.tag in _EMPHASIS else ()))
            if self._open and self._md.is_block_level(child.tag):
                self._open.clear()
            child.tail, following = self._split(child.tail, *next(around))
            children += [child, *following]
        if len(children) > len(element):
            element[:] = children

    def _split(self, text: str | None, before: str, after: str) -> tuple[str | None, list[Element]]:
        """The text before the first dice, and the dice, each with the text after it as its tail."""
        if not text or isinstance(text, AtomicString) or not _is_worth_splitting(text):
            return text, []
        text = self._with_signs(text)
        masked = self._masked(text)
        spans = list(find_dice(masked))
        if spans and (before.strip() or after.strip()):
            spans = _whole(spans, self._with_signs(before), masked, self._with_signs(after))
        if not spans:
            return text, []
        wrapped = []
        for (start, end), (until, _) in zip(spans, [*spans[1:], (len(text), 0)], strict=True):
            dice = Element("playaid-dice", {"data-source": self._publish(text[start:end])})
            dice.text, dice.tail = AtomicString(text[start:end]), text[end:until]
            wrapped.append(dice)
        return text[: spans[0][0]], wrapped

    def _with_signs(self, text: str) -> str:
        text = _ESCAPED_SIGN.sub(lambda sign: chr(int(sign[1])), text)
        return HTML_PLACEHOLDER_RE.sub(self._sign, text)

    def _raw(self, index: str) -> str:
        raw = self._md.htmlStash.rawHtmlBlocks[int(index)]
        return raw if isinstance(raw, str) else ""

    def _sign(self, placeholder: re.Match[str]) -> str:
        """An entity may be part of the dice, as in `3d6&times;10`."""
        raw = self._raw(placeholder[1])
        return html.unescape(raw) if raw in _SIGN_ENTITIES else placeholder[0]

    def _masked(self, text: str) -> str:
        """`text`, with blanks of the same length in place of whatever is left alone."""
        parts, done = [], 0
        for placeholder in HTML_PLACEHOLDER_RE.finditer(text):
            part = text[done : placeholder.start()]
            parts += ["\n" * len(part) if self._open else part, "\n" * len(placeholder[0])]
            self._follow(self._raw(placeholder[1]))
            done = placeholder.end()
        parts.append("\n" * (len(text) - done) if self._open else text[done:])
        return _NOT_PROSE.sub(lambda found: "\n" * len(found[0]), "".join(parts))

    def _follow(self, raw: str) -> None:
        """Inline HTML is not in the tree: each of its tags is a placeholder in the text."""
        tag = _RAW_TAG.fullmatch(raw)
        if tag is None or (name := tag[2].lower()) in _VOID:
            return
        if not tag[1] and (self._open or name in _LEFT_ALONE or _SWITCHED_OFF.search(tag[3])):
            self._open.append(name)
        elif tag[1] and name in self._open:
            while self._open.pop() != name:
                pass


def _is_worth_splitting(text: str) -> bool:
    """Whether it may have dice, or has raw HTML, which may switch them off."""
    return STX in text or may_hold_dice(text)


def _surroundings(element: Element, before: str, after: str) -> Iterator[tuple[str, str]]:
    """What is read on both sides of its text, and then of each child and of that child's tail."""
    parts = [before, element.text or ""]
    for child in element:
        parts += ["".join(child.itertext()) if child.tag in _EMPHASIS else "\n", child.tail or ""]
    whole = "".join(parts) + after
    for start, end in pairwise(accumulate(map(len, parts))):
        yield whole[max(start - _NEAR, 0) : start], whole[end : end + _NEAR]


def _whole(
    spans: list[tuple[int, int]], before: str, text: str, after: str
) -> list[tuple[int, int]]:
    """A button on the bold part of `**2d6**+3` would roll less than was written."""
    sums = [
        (low - len(before), high - len(before)) for low, high in find_dice(before + text + after)
    ]
    split = [(low, high) for low, high in sums if low < 0 or high > len(text)]
    return [it for it in spans if not any(low < it[1] and it[0] < high for low, high in split)]
