"""A source's `read`: patterns such as `{hp} HP`, which find values in an entry's words."""

import re
from collections.abc import Mapping, Sequence
from string import Formatter

from playaid.data.entry_spelling import slug
from playaid_engine.errors import Refusal, suggest
from playaid_engine.game.fields import Typed

_LETTER = r"[^\W\d_\u2e80-\U0010ffff]"
"""One of a script that parts its words with spaces."""
_SIGN = rf"(?:{_LETTER}|[\d½¼¾])"
_ATOM = rf"(?:{_SIGN}{{0,12}}[\d½¼¾]|\d{{0,3}}d%)"
_JOINT = r"[.,:'^]|\s?[-+−–—*×x/]\s?|\s(?:or|to|oder|bis|ou|à|o)\s|\s(?=\d{3}\b|[½¼¾]|\d/\d|d\d)"
_FIGURE = (
    rf"(?:[~≈<>]|(?<!{_SIGN})[-+−–.]|{_LETTER}{{1,12}} [+×*] )?(?<!\d)"
    rf"{_ATOM}(?:(?:{_JOINT}){_ATOM}){{0,8}}(?!\d)"
)
"""All that belongs to a number, so that a part of `3-5` or `1.5` is never taken for the whole."""
_UNIT = rf"(?:(?: ?[+×*] ?)?{_SIGN}|[%+!]){{0,12}}+"
_ANY_WORD = rf"(?<!{_LETTER})[^\s,;:]{{1,30}}(?!{_LETTER})"
_GAP = r"[\s:]{0,4}"
_DENIALS = ("not", "non", "no", "nicht", "pas")


class ReadPattern:
    def __init__(self, written: str, fields: Mapping[str, Typed], known: Mapping[str, str]) -> None:
        """`known` has the fields' keys by their spellings."""
        self.written = written
        try:
            parts = [(words, name) for words, name, *_ in Formatter().parse(written)]
        except ValueError:
            raise Refusal(f"A brace in '{written[:40]}' lacks its partner.") from None
        names = [name for _words, name in parts if name is not None]
        if not names:
            key = next(iter(fields), "hp")
            raise Refusal(f'A pattern names a field in braces, as in "{{{key}}} {written[:20]}".')
        for name in names:
            if slug(name) not in known or known[slug(name)] not in fields:
                raise Refusal(f"This kind has no field '{name[:40]}'. {suggest(name, fields)}")
        self._fields = [fields[known[slug(name)]] for name in names]
        self.keys = [it.key for it in self._fields]
        self.numbers = [it.key for it in self._fields if it.numeric]
        self._sure, self._loose = (self._compiled(parts, loose) for loose in (False, True))

    def matches(self, words: str) -> list[tuple[re.Match[str], bool]]:
        """Each with whether it is sure. One that is not has a word where a number should be."""
        if not all(word in words.lower() for word in self._needed):
            return []
        sure = [(it, True) for it in self._sure.finditer(words)]
        return sure or [(it, False) for it in self._loose.finditer(words)]

    def _compiled(self, parts: Sequence[tuple[str, str | None]], loose: bool) -> re.Pattern[str]:
        tokens: list[str | Typed] = []
        fields = iter(self._fields)
        for words, name in parts:
            tokens += re.findall(r"[^\W_]+|[^\s*_:]", words)
            tokens += [next(fields)] if name else []
        self._needed = [it.lower() for it in tokens if isinstance(it, str)]
        if not self._needed and not all(map(_choices, self._fields)):
            told = f"'{self.written[:40]}' would fit anything."
            raise Refusal(f'{told} Add a word that stands beside it, as in "{{hp}} HP".')
        last = len(tokens) - 1
        pieces = [
            re.escape(it)
            if isinstance(it, str)
            else f"({_value(it, at == 0, at == last, loose and bool(self._needed))})"
            for at, it in enumerate(tokens)
        ]
        opens = rf"(?<!{_LETTER if isinstance(tokens[0], str) else _SIGN})"
        ends_in_a_sign = isinstance(tokens[-1], str) and not tokens[-1].isalnum()
        opens = "" if isinstance(tokens[0], str) and not tokens[0].isalnum() else opens
        closes = "" if ends_in_a_sign else f"(?!{_LETTER})"
        return re.compile(opens + _GAP.join(pieces) + closes, re.IGNORECASE)


def _value(field: Typed, is_first: bool, is_last: bool, loose: bool) -> str:
    if field.numeric or field.field.type == "dice":
        return _FIGURE + _UNIT * is_last + f"|{_ANY_WORD}" * loose
    if choices := _choices(field):
        known = "|".join(map(re.escape, sorted(choices, key=len, reverse=True)))
        undenied = "".join(rf"(?<!\b{word}[ -])" for word in _DENIALS)
        return f"{undenied}(?:{known})" + f"|{_ANY_WORD}" * loose
    return r"\S.*" if is_last else r"[^\s,;.:()][^,;.:()]{0,200}?" if is_first else r"\S.{0,400}?"


def _choices(field: Typed) -> list[str]:
    """The words that a value is, where there are only a few."""
    if field.field.type == "switch":
        return [field.label, field.key]
    is_one = field.field.type == "choice"
    return [*field.options, *field.options.values()] if is_one else []
