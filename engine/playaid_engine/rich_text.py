"""An author's text in data: emphasis, links, lists and `{formulas}`, in Markdown's spelling.

It is stricter than Markdown wherever a game's text means something else by the same marks, as in
`2d6*10 or 3d6*5`. What is not markup stays as it was written, line breaks included.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from functools import reduce
from itertools import groupby

from playaid_engine.errors import Refusal
from playaid_engine.game.formula import Formula, formula
from playaid_engine.game.formula_values import Names, Quotable, in_words, layered
from playaid_engine.telling import RichText, Span, Telling, Text, TextBlock

_ITEM = re.compile(r" *(?:[-+*]|([0-9]{1,4})[.)]) +(\S.*)")
WEB = ("http://", "https://", "mailto:")
_WEB = f"(?:{'|'.join(WEB)})"
_ADDRESS = r"(?:[^\s()<>\\]|\([^\s()<>\\]*\))"
_FILE = r"[\w.%][\w./%-]*\.[a-zA-Z]\w{1,4}(?:\#[\w%:.-]*)?"
LINK = re.compile(f"{_WEB}{_ADDRESS}+|/(?!/){_ADDRESS}*|{_FILE}")
"""What a link may lead to. The build turns a file's path into an address that starts with `/`."""
_MARK = r"[*_\[\]{}<]"
CALL_LEVELS = 5
CALL_TEXT = reduce(
    lambda inner, _level: rf"(?:[^\[\]\n]|\[\[{inner}\]\])++", range(1, CALL_LEVELS), r"[^\[\]\n]++"
)
"""What stands between the brackets of a table's call, which may hold other calls."""
_KEPT = rf"\[\[{CALL_TEXT}\]\]|`[^`\n]+`|{_WEB}[^\s*\\]*[^\s*\\_]"
"""Calls of tables, code spans and bare addresses hold no markup."""
_TOKEN = re.compile(
    rf"""\\(?P<escaped>{_MARK})
    | (?P<kept>{_KEPT})
    | \[(?P<label>(?:[^\[\]\\]|\\.)+)\]\((?P<link>{LINK.pattern})\)
    | <(?P<address>{_WEB}{_ADDRESS}+)>
    | \{{(?P<formula>[^{{}}]+)\}}
    | (?P<marks>\*+|_+)""",
    re.VERBOSE,
)
_ANY_MARK = re.compile(f"{_MARK}|\n")
_WORDS_ALONE = re.compile(r"(?:[^\W_]+(?: [^\W_]+)*+)?")
_FIRST_UNSPACED_LETTER = "\u2e80"
"""Chinese, Japanese and Korean put no space around an emphasised word."""

_Fill = Callable[[Formula], Span | None]


def parse(text: str, names: Names | None = None) -> RichText:
    """Formulas over `names` give their values, as plain text. Other braces stay."""
    known = {} if names is None else names  # A scope looks empty until it is first read.
    return _parse(text, lambda found: _value(found, known))


def marked_up(text: str, names: Names | None = None) -> Text:
    """For a panel or a page: the text itself, unless it has markup or several paragraphs."""
    return _least(parse(text, names))


def outline(text: str, known: Container[str]) -> Text:
    """For a chart or a book, where nothing has a value yet: a formula stands for itself."""

    def fill(found: Formula) -> Span | None:
        return _as_words(found) if all(name in known for name in found.names) else None

    return _least(_parse(text, fill))


def of_a_thing(text: str, names: Names) -> Text:
    """A formula that only a move can work out stands for itself."""
    return _least(_parse(text, lambda found: _value(found, names) or _as_words(found)))


def told(text: str, names: Names | None = None) -> Telling:
    """The parts of a telling that hold the text."""
    return as_telling(parse(text, names))


def as_telling(prose: RichText) -> Telling:
    telling = Telling(text=text) if (text := flatten(prose)) else Telling()
    return telling | Telling(prose=prose) if has_markup(prose) else telling


def plain(text: str, names: Names | None = None) -> str:
    return text if _WORDS_ALONE.fullmatch(text) else flatten(parse(text, names))


def formulas(text: str) -> list[Formula]:
    """What stands in braces, reads as a formula and names something, known or not."""
    found: list[Formula] = []
    _parse(text, found.append)
    return found


def escaped(words: str) -> str:
    """A text that reads as exactly these words."""
    if marked_up(words) == words:
        return words
    return re.sub(f"({_KEPT})|{_MARK}", lambda found: found[1] or f"\\{found[0]}", words)


def relink(text: str, change: Callable[[str], str]) -> str:
    """The same text, with each link's target changed."""

    def token(found: re.Match[str]) -> str:
        return f"[{found['label']}]({change(found['link'])})" if found["link"] else found[0]

    return _TOKEN.sub(token, text)


def links(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each link's target."""
    for found in _TOKEN.finditer(text):
        if found["link"] or found["address"]:
            yield found.span("link" if found["link"] else "address")


def has_markup(prose: RichText) -> bool:
    return any("items" in part or any(len(span) > 1 for span in part["spans"]) for part in prose)


def flatten(text: Text) -> str:
    if isinstance(text, str):
        return text
    return "".join(
        f"\n{listed([*map(words, part['items'])], part.get('start'))}"
        if "items" in part
        else f"\n\n{words(part.get('spans', []))}"
        for part in text
    ).lstrip("\n")


def listed(items: list[str], start: int | None) -> str:
    marks = ("- " if start is None else f"{start + place}. " for place in range(len(items)))
    return "\n".join(
        mark + item.replace("\n", "\n" + " " * len(mark))
        for mark, item in zip(marks, items, strict=True)
    )


def words(spans: Iterable[Span]) -> str:
    return "".join(span["text"] for span in spans)


def merged(spans: Iterable[Span]) -> list[Span]:
    """As few spans as say the same."""
    alike = groupby((span for span in spans if span["text"]), _look)
    return [look | {"text": words(run)} for look, run in alike]


def _look(span: Span) -> Span:
    return span | {"text": ""}


def _least(prose: RichText) -> Text:
    return prose if len(prose) > 1 or has_markup(prose) else flatten(prose)


def _as_words(found: Formula) -> Span:
    return Span(text=found.text.strip().replace("_", " "), emphasis=True)


def _value(found: Formula, names: Names) -> Span | None:
    try:
        for name in found.names:
            names[name]  # Not `in`, which misses a value that is worked out when first read.
        value = found(names)
    except (KeyError, Refusal):  # A text never stops a roll. The build reports its formulas.
        return None
    if isinstance(value, Quotable):
        value = flatten(of_a_thing(value.written, layered(value.names, names)))
    return Span(text=in_words(value))


def _parse(text: str, fill: _Fill) -> RichText:
    if not _ANY_MARK.search(text):  # Most of a table's thousands of cells.
        return [TextBlock(spans=[Span(text=text)])] if text.strip() else []
    prose: RichText = []
    for start, lines in _passages(text.strip("\n")):
        spans = [_spans(line, fill) for line in lines]
        if start is None:
            prose.append(TextBlock(spans=spans[0]))
        elif start:
            prose.append(TextBlock(items=spans, start=int(start)))
        else:
            prose.append(TextBlock(items=spans))
    return prose


def _passages(text: str) -> list[tuple[str | None, list[str]]]:
    """Each has its first number ("" for bullets, None for a paragraph), and its texts."""
    passages: list[tuple[str | None, list[str]]] = []
    parted = True
    may_list = "\n" in text  # A single line such as "1. Run" is a sentence.
    for line in text.split("\n"):
        start, texts = passages[-1] if passages else (None, [])
        item = _ITEM.fullmatch(line) if may_list else None
        if not line.strip():
            parted = True
            continue
        if item:
            number = item[1] or ""
            if start is not None and number in (start, start and str(int(start) + len(texts))):
                texts.append(item[2])
            else:
                passages.append((number, [item[2]]))
        elif start is not None and (line.startswith("  ") or not parted):
            texts[-1] += "\n" + line.lstrip()
        elif parted:
            passages.append((None, [line]))
        else:
            texts[-1] += "\n" + line
        parted = False
    return passages


def _spans(text: str, fill: _Fill) -> list[Span]:
    spans: list[Span] = []
    opened: list[int] = []
    for piece in _pieces(text, fill):
        if isinstance(piece, re.Match):
            left = _close(piece[0], spans, opened) if _closes(piece) else piece[0]
            if left and _opens(piece):
                opened.append(len(spans))
            spans.append(Span(text=left))
        else:
            spans.append(piece)
    return merged(spans)


def _pieces(text: str, fill: _Fill) -> Iterator[Span | re.Match[str]]:
    """Finished spans, and the runs of `*` and `_` between them."""
    done = 0
    for found in _TOKEN.finditer(text):
        yield Span(text=text[done : found.start()])
        done = found.end()
        if found["marks"]:
            yield found
        elif found["link"]:
            yield from (span | {"link": found["link"]} for span in _spans(found["label"], fill))
        elif found["address"]:
            yield Span(text=found["address"].removeprefix("mailto:"), link=found["address"])
        elif found["formula"]:
            yield _filled(found["formula"], fill) or Span(text=found[0])
        else:
            yield Span(text=found["escaped"] or found["kept"])
    yield Span(text=text[done:])


def _filled(text: str, fill: _Fill) -> Span | None:
    try:
        found = formula(text)
    except Refusal:
        return None
    return fill(found) if found.names else None


def _close(marks: str, spans: list[Span], opened: list[int]) -> str:
    """Pairs the marks with those that are open, nearest first. Returns what is left of them."""
    while marks and opened:
        places = (at for at in reversed(opened) if spans[at]["text"].startswith(marks[0]))
        if (place := next(places, None)) is None:
            break
        opener = spans[place]
        used = min(len(marks), len(opener["text"]), 2)
        for span in spans[place + 1 :]:
            span["strong" if used == 2 else "emphasis"] = True
        opener["text"], marks = opener["text"][used:], marks[used:]
        del opened[opened.index(place) + bool(opener["text"]) :]
    return marks


def _opens(marks: re.Match[str]) -> bool:
    before, after = _letters_around(marks)
    if _in_word(before) or before in ")]}%" or after.isspace():
        return False
    return marks[0][0] == "*" or (len(marks[0]) <= 3 and (after.isalnum() or after in "*[{"))


def _closes(marks: re.Match[str]) -> bool:
    before, after = _letters_around(marks)
    return not (before.isspace() or before in "([" or _in_word(after))


def _letters_around(marks: re.Match[str]) -> tuple[str, str]:
    start, end = marks.span()
    return marks.string[start - 1 : start] or " ", marks.string[end : end + 1] or " "


def _in_word(letter: str) -> bool:
    return letter.isalnum() and letter < _FIRST_UNSPACED_LETTER
