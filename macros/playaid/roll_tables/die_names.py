"""The ways in which a table's die is named: `d6`, `Roll (1d8)`, `d6+Terrain`, "Roll 2d6:"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from playaid.languages import phrases
from playaid.roll_tables.ranges import spelled, totals
from playaid_engine.dice import find_dice
from playaid_engine.dice.spelling import FOREIGN_LETTERS, Spelling, spelling_in_use
from playaid_engine.errors import Refusal

_SHORT = 60
_FILLER = rf"(?:\b(?:{phrases('roll', 'throw')}|results?|totals?|an?|on|for)\b|[-–\s():,.`*])*"
_AROUND_LABEL = re.compile(f"^{_FILLER}|{_FILLER}$", re.IGNORECASE)
_ROLL = re.compile(f"{phrases('roll')}:?|dice:.*|d|🎲", re.IGNORECASE)
_MODIFIER = re.compile(r" ?([+±−] ?[^():,.]{0,30})")
_SIGN_IN_WORDS = re.compile(rf",? (?:(?P<minus>{phrases('minus')})|{phrases('plus')}) (?=\w)", re.I)
_AMOUNT = re.compile(
    rf" ?(?:{phrases('your')} )?(?P<name>[^\W\d]+(?: [A-ZÀ-Þ][^\W\d]*){{0,2}}) ?(?:[.:)]|$)"
)
_OR = re.compile(rf" ?/ ?|,? {phrases('or')} (?:{phrases('article')} )?|, ", re.I)
_CHOICE_IN_BRACKETS = re.compile(r"\(((?:\d*[^\W\d]\d+ ?/ ?)+\d*[^\W\d]\d+)\)")
"""The notation would take it for a division."""
_ADDING = re.compile(rf"[^.]{{0,40}}?\b{phrases('add')}\b", re.IGNORECASE)
_ORDER_TO_ROLL = re.compile(
    rf"\b{phrases('throw')}:? (?:{phrases('article')} )?\(?$", re.IGNORECASE
)
_KEEPING = re.compile(
    rf"[^.:]{{0,20}}?\b(?:(?P<keep>{phrases('keep')})|{phrases('drop')})\b[^.:\d]{{0,16}}?"
    rf"\b(?:(?P<highest>{phrases('highest')})|{phrases('lowest')})\b(?P<more> (?:two|three|\d))?",
    re.IGNORECASE,
)
_OPENS_WITH_ORDER = re.compile(rf"(?:^|[.!?] ){phrases('throw')}\b[^.!?]*[.!?]?$", re.IGNORECASE)
_EACH_COLUMN = re.compile(rf"\b{phrases('each_column')}\b", re.IGNORECASE)
_LOOKS_UP = re.compile(
    rf"\b{phrases('look_up')}\b(?!(?: \S+){{0,2}} {phrases('table')}\b)", re.IGNORECASE
)
_DEPENDS = re.compile(rf"\b{phrases('depends_on')}\b", re.IGNORECASE)
_OF_CHANCE = re.compile(rf"\b{phrases('roll', 'throw', 'random')}\b", re.IGNORECASE)
_BARE_FOREIGN = re.compile(rf"(?i)(?<!\w)[{FOREIGN_LETTERS}](?=[0-9%])")


class NamedDie(NamedTuple):
    die: str
    modifier: str = ""
    """What is added, as written: `+Terrain`, `−Wounds`, or only `+`."""
    label: str = ""
    """A heading's other words."""
    ordered: bool = True
    """It is given as the die to roll, not mentioned in passing."""
    keeps: bool = False
    """The words after it say which dice count, and `die` does as they say."""
    choices: tuple[str, ...] = ()
    """The dice of `d4 or d6`. `die` is the one with the most totals."""
    by_column: bool = False
    """Several of it are named, one for each column."""

    def for_each_of(self, columns: int) -> "NamedDie | None":
        """`d4`, if this is 2d4 and there are two columns."""
        pool = re.fullmatch(rf"{columns}(d\d+)", self.die)
        return self._replace(die=pool[1], by_column=True) if pool and not self.choices else None


class Above(NamedTuple):
    """The heading and the paragraph just above a table."""

    heading: str = ""
    text: str = ""
    outer: tuple[str, ...] = ()
    """The headings of the sections that hold it, such as `Gear (d20)` over `Armour`."""
    is_called: bool = False
    """A game or a dice code names the table as one to roll on, whatever these words say."""

    def dice(self) -> list[NamedDie]:
        return dice_in_prose(self.text) + dice_in_prose(self.heading)

    def keeping(self) -> NamedDie | None:
        """From a last sentence such as "Roll 2d6 and keep the lowest", with no "if" before it."""
        order = _OPENS_WITH_ORDER.search(self.text[-200:])
        dice = dice_in_prose(order[0]) if order else []
        return dice[0] if len(dice) == 1 and dice[0].keeps else None

    def asks_each_column(self) -> bool:
        return bool(_EACH_COLUMN.search(f"{self.heading} {self.text}"))

    def asks_to_look_up(self, columns: int) -> bool:
        """Whether the reader comes with the key. Several columns may be what it depends on."""
        words = f"{self.heading}. {self.text}"
        lead = re.split(r"(?<=[.!?]) ", words.strip())[-2:]
        asks = any(_LOOKS_UP.search(it) or (columns == 1 and _DEPENDS.search(it)) for it in lead)
        return asks and not (self.is_called or _OF_CHANCE.search(words) or self.dice())


def without_die(heading: str) -> str:
    """A heading without its die."""
    named = die_in_heading(heading)
    return named.label if named else heading


def says_roll(heading: str) -> bool:
    return bool(_ROLL.fullmatch(heading))


def die_in_heading(heading: str) -> NamedDie | None:
    return _die_in_heading(heading, spelling_in_use())


@lru_cache(maxsize=1024)
def _die_in_heading(heading: str, _spelling: Spelling) -> NamedDie | None:
    heading = re.sub(r"\b1?[dD]00\b", "d100", _BARE_FOREIGN.sub("d", heading))
    found = _mentions(heading) if len(heading) <= _SHORT else []
    if len(found) != 1:
        return None
    named, start, end = found[0]
    if modifier := _MODIFIER.match(heading, end):
        named, end = named._replace(modifier=modifier[1].strip()), modifier.end()
    elif sign := _SIGN_IN_WORDS.match(heading, end):
        named = named._replace(modifier=_modifier(heading, sign.end(), bool(sign["minus"])))
        end = len(heading)
    label = " ".join(_AROUND_LABEL.sub("", side) for side in (heading[:start], heading[end:]))
    return named._replace(label=label.strip())


def dice_in_prose(text: str) -> list[NamedDie]:
    """The dice in the text above a table, the nearest first."""
    every = []
    is_title = len(text) <= _SHORT and not text.endswith(".")
    for named, start, end in _mentions(text):
        ordered = bool(_ORDER_TO_ROLL.search(text, max(start - 30, 0), start))
        leads_in = text.endswith(":") and len(text) - end <= _SHORT and "." not in text[end:]
        if written := _MODIFIER.match(text, end):
            modifier = _modifier(text, written.start(1) + 1, written[1][0] == "−")
        elif (ordered or is_title or leads_in) and (sign := _SIGN_IN_WORDS.match(text, end)):
            modifier = _modifier(text, sign.end(), bool(sign["minus"]))
        else:
            modifier = "+" * bool(ordered and _ADDING.match(text, end))
        ordered = ordered or is_title or (leads_in and bool(modifier))
        named = named._replace(modifier=modifier, ordered=ordered)
        kept = "" if named.choices else _kept(named.die, _KEEPING.match(text, end))
        every += [named._replace(die=die, choices=()) for die in named.choices]
        every.append(named._replace(die=kept or named.die, keeps=bool(kept)))
    return list(dict.fromkeys(reversed(every)))


def choice_in(written: str) -> NamedDie | None:
    """For `d4/d6` or `d4 or d6`, and for nothing else."""
    named = die_in_heading(written)
    return named if named and named.choices and not named.label else None


def _modifier(text: str, start: int, is_minus: bool) -> str:
    """`−Wounds` for "your Wounds:". Without a plain name it is `+`, and the reader signs it."""
    amount = _AMOUNT.match(text, start)
    return f"{'−' if is_minus else '+'}{amount['name']}" if amount else "+"


def _mentions(text: str) -> list[tuple[NamedDie, int, int]]:
    """Each die, or each choice of dice, with its start and end."""
    runs: list[list[tuple[str, int, int]]] = []
    for die, start, end in _dice(text):
        if runs and _OR.fullmatch(text, runs[-1][-1][2], start):
            runs[-1].append((die, start, end))
        else:
            runs.append([(die, start, end)])
    mentions = []
    for run in runs:
        dice = tuple(dict.fromkeys(die for die, _, _ in run))
        if len(dice) == len(run) > 1 and text[run[-2][2] : run[-1][1]] != ", ":
            widest = max(dice, key=lambda die: len(totals(die)))
            mentions.append((NamedDie(widest, choices=dice), run[0][1], run[-1][2]))
        else:
            mentions += [(NamedDie(die), start, end) for die, start, end in run]
    return mentions


def _kept(die: str, words: re.Match[str] | None) -> str:
    """`2d6kl1` for "2d6 and keep the lowest", and `2d6kh1` for "d6 twice and take the higher"."""
    pool = re.fullmatch(r"(\d*)(d\d+)", die)
    if not (words and pool) or words["more"]:
        return ""
    rule = ("k" if words["keep"] else "d") + ("h" if words["highest"] else "l")
    return f"{pool[1] or 2}{pool[2]}{rule}1"


def _dice(text: str) -> Iterator[tuple[str, int, int]]:
    for start, end in find_dice(_CHOICE_IN_BRACKETS.sub(r" \1 ", text)):
        die = spelled(text[start:end])
        try:
            totals(die)
        except Refusal:
            continue
        yield die, start, end
