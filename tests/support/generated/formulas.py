"""Writes formulas by a grammar. It knows the language from the manual, and not from the review.

A type is `number`, `track`, `switch`, `dice`, `text`, `numbers`, `texts`, `pool`, a key of
`OPTIONS`, or a kind after one of `one:`, `all:` (in play), `entry:` and `entries:`.
"""

import random
import re

OPTIONS = {"mood": ["Calm", "Wild"], "sort": ["Tool", "Curse"]}
ENTRIES = {
    "item": ["axe", "rope", "bag"],
    "creature": ["rat", "ogre"],
    "calling": ["warden", "thief"],
    "crew": ["gang"],
}
_SEVERAL = {"one": "all", "all": "all", "entry": "entries", "entries": "entries"}
_LISTS = {"number": "numbers", "track": "numbers", "text": "texts"}
_ALIKE = {
    "number": ("number", "track", "switch", "dice"),
    "text": ("text", *OPTIONS),
    "numbers": ("numbers", "pool"),
}
_TYPES = ("number", "switch", "text", "numbers", "texts", "dice", "mood")
_TYPES += ("one:item", "all:item", "one:creature", "all:character", "entry:item", "one:table")


class Writer:
    """`slips` is the chance that it writes a part of some other type than is wanted."""

    def __init__(self, seed, slips):
        self.random, self.slips = random.Random(seed), slips
        self.sheets = {}
        """The types of the fields of `character`, `table` and each kind."""

    def chance(self, share):
        return self.random.random() < share

    def slip(self):
        return self.chance(self.slips)

    def one(self, *options):
        return self.random.choice(options)

    def some(self, share, /, **makers):
        """Each key with that chance. A function makes its value."""
        chosen = {key.rstrip("_"): it for key, it in makers.items() if self.chance(share)}
        return {key: it() if callable(it) else it for key, it in chosen.items()}

    def paths(self, names):
        """Each name, and each part one dot further, with its type."""
        found = dict(names)
        for name, type in names.items():
            form, _colon, kind = type.partition(":")
            found |= {f"{name}.max": "number"} if type == "track" else {}
            for key, part in ({"name": "text"} | self.sheets[kind] if kind else {}).items():
                if form in ("entry", "entries"):
                    part = part.replace("one:", "entry:").replace("all:", "entries:")
                if form in ("all", "entries"):
                    of, colon, what = part.partition(":")
                    part = f"{_SEVERAL[of]}:{what}" if colon else _LISTS.get(part, "")
                found |= {f"{name}.{key}": part} if part else {}
        return found

    def name(self, names, *types):
        """The newest names are the likeliest, since they are the move's own."""
        roots = [*names][-6:] if self.chance(0.5) else names
        for each in (roots, names):
            paths = self.paths({it: names[it] for it in each})
            found = [path for path, type in paths.items() if type in types]
            short = [it for it in found if "." not in it]
            if found:
                return self.random.choice(short if short and self.chance(0.5) else found)
        return ""

    def formula(self, type, names, depth=2):
        if self.slip():
            type = self.one(*_TYPES)
        named = self.name(names, *_ALIKE.get(type, [type]))
        if named and (depth <= 0 or self.chance(0.4)):
            return named

        def sub(type, **more):
            text = self.formula(type, names | more, depth - 1)
            return f"({text})" if " " in text and text[0] not in "['" else text

        if depth > 0 and self.chance(0.08) and type != "dice":
            return f"{sub(type)} if {self.condition(names, depth - 1)} else {sub(type)}"
        if ":" in type:
            return self._sheets(type, names, sub if depth > 0 else None) or named or "[]"
        if type in OPTIONS:
            return repr(self.one(*OPTIONS[type]))
        if depth <= 0:
            plain = {"text": "'Fog'", "numbers": "[1, 3]", "texts": "['Fog']", "dice": "'d6'"}
            return plain.get(type, str(self.random.randint(0, 4)))
        ways = {
            "switch": lambda: self.condition(names, depth),
            "text": lambda: self.one("'Fog'", f"pick({sub('number')}, {sub('texts')})"),
            "texts": lambda: f"{sub('texts')} + ['Rain']",
            "numbers": lambda: self._numbers(names, sub),
            "dice": lambda: named or "'d8'",
        }
        return ways.get(type, lambda: self._number(names, sub))()

    def number(self, names, depth=2):
        return self.formula("number", names, depth)

    def bounded(self, names, least, most):
        text = self.number(names, 1)
        return text if self.slip() else f"max({least}, min({most}, {text}))"

    def condition(self, names, depth=1):
        """It reads at least one name."""
        if self.slip():
            test = self.one("==", "<", "in", "not in", "!=")
            return f"({self.formula(self.one(*_TYPES), names, 1)}) {test} " + self.formula(
                self.one(*_TYPES), names, 0
            )
        if depth > 0 and self.chance(0.25):
            one, other = (self.condition(names, depth - 1) for _ in range(2))
            return self.one(f"{one} and {other}", f"{one} or {other}", f"not ({one})")
        paths = self.paths(names)
        type = self.one("switch", "mood", "sort", "texts", "all:item", "one:calling", "one:item")
        if self.chance(0.5) and (found := self.name(names, type)):
            if paths[found] in OPTIONS:
                return f"{found} {self.one('==', '!=')} {self.one(*OPTIONS[type])!r}"
            if type in ("texts", "all:item") and self.chance(0.7):
                item = "'Fog'" if type == "texts" else self.name(names, "one:item") or "'axe'"
                return f"{item} {self.one('in', 'not in')} {found}"
            return found
        subject = self.name(names, "number", "track", "switch")
        test = self.one("<", "<=", ">", ">=", "==", "!=")
        if self.chance(0.1):
            return self.one(f"1 <= {subject} <= 5", f"{subject} in [0, 1, 3]")
        return f"{subject} {test} ({self.number(names, depth)})"

    def words(self, names):
        type = self.one("number", "text", "dice", "texts", "one:item", "all:creature")
        text = self.formula(type, names, 1)
        reads_a_name = not names.keys().isdisjoint(re.findall(r"\w+", text))
        return f"So {{{text if reads_a_name else self.name(names, 'number')}}} it is"

    def dice(self, names):
        count, sides = self.bounded(names, -1, 3), self.bounded(names, 0, 6)
        held = self.name(names, "dice", *["text"] * self.slip())
        ways = [
            "d6",
            "2d4+1",
            f"{{{count}}}d4",
            f"d{{{sides}}}",
            f"d6+{{({self.number(names)})+0}}",
        ]
        return self.one(*ways, *[f"{{{held}}}", f"{{{held}}}+1"] * bool(held))

    def _number(self, names, sub):
        pool, things = self.name(names, "pool"), self.name(names, "all:item", "all:creature")
        ways = [
            lambda: str(self.random.randint(0, 4)),
            lambda: f"{sub('number')} {self.one('+', '-', '+', '*')} {sub('number')}",
            lambda: f"{self.one('-', '+')}{sub('number')}",
            lambda: f"{sub('number')} {self.one('/', '%', '//')} {self._divisor(sub)}",
            lambda: f"{self.one('min', 'max', 'sum')}({sub('numbers')}, {sub('number')})",
            lambda: f"{self.one('sum', 'count', 'highest', 'lowest', 'matches')}({sub('numbers')})",
            lambda: f"abs({sub('number')})",
            lambda: f"pick({sub('number')}, {sub('numbers')})",
            lambda: f"words({sub('text')})",
            lambda: f"count({things or sub('texts')})",
        ]
        of_a_pool = [f"best({pool})", f"worst({pool})", f"rank({pool}, 2)"]
        return self.one(*of_a_pool) if pool and self.chance(0.4) else self.one(*ways)()

    def _divisor(self, sub):
        return sub("number") if self.chance(self.slips * 5) else f"max(1, {sub('number')})"

    def _numbers(self, names, sub):
        things = self.name(names, "all:item")
        ways = [
            lambda: f"[{sub('number')}, {sub('number')}]",
            lambda: f"{sub('numbers')} {self.one('>=', '==', '<')} {sub('number')}",
            lambda: f"{self.one('highest', 'lowest', 'first')}({sub('numbers')}, {sub('number')})",
            lambda: f"without({sub('numbers')}, {sub('numbers')})",
            lambda: f"{sub('numbers')} + {sub('numbers')}",
            lambda: f"each({sub('numbers')}, {sub('number', it='number')})",
            lambda: f"each({things or '[]'}, {sub('number', it='one:item') if things else 1})",
        ]
        return self.one(*ways)()

    def _sheets(self, type, names, sub):
        form, _colon, kind = type.partition(":")
        several = self.name(names, f"{_SEVERAL[form]}:{kind}")
        it = {"it": f"{'one' if form in ('one', 'all') else 'entry'}:{kind}"}
        if not several:
            return ""
        if form in ("one", "entry"):
            return f"pick({sub('number') if sub else 1}, {several})"
        ways = [
            lambda: f"where({several}, {self.condition(names | it, 0)})",
            lambda: f"order({several}, {sub('number', **it)})",
            lambda: f"first({several}, {sub('number')})",
            lambda: f"{several} + {sub(type)}",
        ]
        return self.one(*ways)() if sub else several
