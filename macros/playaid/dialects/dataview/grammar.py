"""Parses Dataview's query language. Importing this is slow, so only a vault with a query does."""

import re
from collections.abc import Callable
from functools import lru_cache, reduce
from typing import Any

import pyparsing as pp

from playaid.dialects.dataview.values import LINK, NUMBER, NotUnderstood, number_of

Tree = tuple[Any, ...]
"""Its kind, such as "call" or "+", and then its parts."""

_KEYWORDS = "from|where|limit|group|flatten|sort"
_TIME = r"[0-9][\w :.,-]*|now|today|tomorrow|yesterday|[se]o[wmy]|(?:start|end)-of-\w+"
_CONSTANTS = {"true": True, "false": False, "null": None}


def _as(build: Callable[..., Tree], element: pp.ParserElement) -> pp.ParserElement:
    return pp.And([element]).set_parse_action(lambda found: [build(*found)])


def _word(pattern: str) -> pp.ParserElement:
    return pp.Regex(rf"(?:{pattern})(?![\w-])", re.I).set_parse_action(lambda it: it[0].lower())


def _between(opening: str, inside: pp.ParserElement, closing: str) -> pp.ParserElement:
    return pp.Suppress(opening) + inside + pp.Suppress(closing)


def _several(item: pp.ParserElement) -> pp.ParserElement:
    return _as(lambda *items: items, pp.Opt(pp.DelimitedList(item)))


def _chain(operand: pp.ParserElement, sign: pp.ParserElement) -> pp.ParserElement:
    def from_the_left(first: Tree, *rest: Any) -> Tree:
        pairs = zip(rest[::2], rest[1::2], strict=True)
        return reduce(lambda left, pair: (pair[0], left, pair[1]), pairs, first)

    return _as(from_the_left, operand + pp.ZeroOrMore(sign + operand))


_NAME = pp.Regex(r"[^\W\d_][\w-]*")
_STRING = pp.Regex(r'"(?:[^"\\]|\\.)*+"').set_parse_action(
    lambda found: [re.sub(r'\\(["\\])', r"\1", found[0][1:-1])]
)
_LINK = _as(lambda written: ("link", written), pp.Regex(LINK))
_LOGIC = _word("and|or") | pp.one_of("& |").set_parse_action(
    lambda found: {"&": "and", "|": "or"}[found[0]]
)
"""They bind alike, from the left, as in Dataview."""


def _expression() -> pp.ParserElement:
    whole = pp.Forward()
    postfixed = pp.Forward()
    arguments = _between("(", _several(whole), ")")
    names = _between("(", _several(_NAME), ")") + pp.Suppress("=>")
    time = _word("date|dur") + _between("(", pp.Regex(_TIME), ")")
    atom = (
        _as(lambda digits: ("value", number_of(digits)), pp.Regex(NUMBER))
        | _as(lambda text: ("value", text), _STRING)
        | _as(lambda word: ("value", _CONSTANTS[word]), _word("|".join(_CONSTANTS)))
        | _LINK
        | _as(lambda items: ("call", "list", items), _between("[", _several(whole), "]"))
        | _as(lambda *parts: ("lambda", *parts), names + whole)
        | _between("(", whole, ")")
        | _as(lambda inner: ("not", inner), pp.Suppress("!") + postfixed)
        | _as(lambda name, text: ("call", name, (("value", text),)), time)
        | ~_word(_KEYWORDS)
        + _as(
            lambda name, given=None: ("name", name) if given is None else ("call", name, given),
            _NAME + pp.Opt(pp.FollowedBy(pp.Literal("(").leave_whitespace()) + arguments),
        )
    )
    key = _as(lambda name: ("value", name), pp.Suppress(".") + _NAME) | _between("[", whole, "]")
    postfixed <<= _as(
        lambda *parts: reduce(lambda owner, part: ("key", owner, part), parts),
        atom + pp.ZeroOrMore(key),
    )
    chain: pp.ParserElement = postfixed
    for sign in (pp.one_of("* / %"), pp.one_of("+ -"), pp.one_of(">= <= != > < ="), _LOGIC):
        chain = _chain(chain, sign)
    whole <<= chain
    return whole


def _source() -> pp.ParserElement:
    whole = pp.Forward()
    atom = pp.Forward()
    atom <<= (
        _as(lambda tag: ("tag", tag), pp.Regex(r"""#[^\s!-,.:-@\[-^`{-~]+"""))
        | _as(lambda path: ("folder", path), _STRING)
        | _LINK
        | _as(lambda _, link: ("outgoing", link[1]), _word("outgoing") + _between("(", _LINK, ")"))
        | _as(lambda _, inner: ("not", inner), pp.one_of("- !") + atom)
        | _between("(", whole, ")")
    )
    whole <<= _chain(atom, _LOGIC)
    return whole


def _query(expression: pp.ParserElement) -> pp.ParserElement:
    """Its kind, whether it shows ids, its columns, its source and its steps."""
    title = pp.Opt(_word("as").suppress() + (_NAME | _STRING), None)
    named = _as(lambda *pair: pair, expression + title)
    way = pp.Opt(_word("ascending|descending|asc|desc"), "asc")
    order = _as(lambda by, way: (by, way.startswith("desc")), expression + way)
    step = _as(
        lambda *parts: parts,
        _word("where|limit") + expression
        | _word("sort") + _several(order)
        | (_word("flatten") | _word("group") + _word("by").suppress()) + named,
    )
    head = _word("list|table") + pp.Opt(_word(r"without\s+id"), "") + _several(named)
    source = pp.Opt(_word("from").suppress() + _source(), ("folder", ""))
    return _as(
        lambda kind, without, columns, source, *steps: (kind, not without, columns, source, steps),
        head + source + pp.ZeroOrMore(step),
    )


_EXPRESSION = _expression()
_QUERY = _query(_EXPRESSION)


def parse_expression(text: str) -> Tree:
    return _parsed(text, False)


def parse_query(text: str) -> Tree:
    return _parsed(re.sub(r'("(?:[^"\\\n]|\\.)*+")|//.*', r"\1", text), True)


@lru_cache(maxsize=1024)
def _parsed(text: str, is_query: bool) -> Tree:
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    try:
        tree: Tree = (_QUERY if is_query else _EXPRESSION).parse_string(text, parse_all=True)[0]
    except pp.ParseBaseException as error:
        raise NotUnderstood(" ".join(error.pstr[error.loc :].split()[:4]) or text) from None
    return tree
