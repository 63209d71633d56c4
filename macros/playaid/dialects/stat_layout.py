"""Lays out a stat block's values as Markdown, by their shapes and by Fantasy Statblocks' keys.

The words for those keys are the plugin's, so they are English in any book, as in its vault.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from playaid.dialects.drawn_text import as_words, label_of, one_line, table_lines, value_lines
from playaid.dialects.outline import ITEM

NAME, HEADING = "{}\n{{: .pa-name }}", "{}\n{{: .pa-stat-heading }}"
_SETTINGS = re.compile(
    r"layout|columns|column(?:width|height)|forcecolumns|bestiary|render|export"
    r"|marker|id|uuid|slug|mtime|extends|monster|creature|statblock\w*|tags?"
    r"|alias(?:es)?|cssclass(?:es)?|obsidian\w+|notetype|(?:dg)?publish(?:ed)?|dg\w+|permalink"
    r"|draft|created|updated|modified|levelordinal|\w*url"
)
_SWITCHES = ("dice", "player", "hidden", "friendly", "macros", "print")
_PICTURES = ("image", "token", "portrait", "icon")
_PICTURE = re.compile(r"!?\[\[([^\[\]|#]+)[^\[\]]*\]\]|!?\[[^\[\]]*\]\(<?(.+?)>?\)|(.+\.\w.*)")
_WORDS = ("desc", "description", "text", "flavortext", "flavourtext")
_SORTS = ("role", "level", "tier", "rarity", r"rare[0-9]+", r"trait[0-9]+", "alignment")
_REMARKS = {"ac": ("acclass", "acnote"), "hp": ("hitdice", "hpnote")}
_SPELT_OUT = {"ac": "armorclass", "hp": "health", "modifier": "perception", "source": "sourcebook"}
"""The first is for the Initiative Tracker or for a filter, where the second says it in full."""
_LABELS = {
    "skillsaves": "Skills",
    "sourcebook": "Source",
    "nastiertraits": "Nastier specials",
    "spellsnotes": "Notes",
    "abilitymods": "Abilities",
    "fagestats": "Abilities",
}
_UNHEADED = ("traits", "abilitiestop", "abilitiesmid", "abilitiesbot")
_SIX = ["Str", "Dex", "Con", "Int", "Wis", "Cha"]
_NINE = ["Acc", "Com", "Con", "Dex", "Fig", "Int", "Per", "Str", "Wil"]
_SIGNED = ("saves", "skillsaves", "abilitymods", "modifier", "attributes")
_FOR_ROLLERS = ("attackbonus", "damagedice", "damagebonus")
_ACTIONS = {
    "◆": r"`(?:pf2:1|\[one-action\])`|⬻",
    "◆◆": r"`(?:pf2:2|\[two-actions\])`|⬺",
    "◆◆◆": r"`(?:pf2:3|\[three-actions\])`|⬽",
    "◇": r"`(?:pf2:0|\[free-action\])`|⭓",
    "↩\ufe0e": r"`(?:pf2:r|\[reaction\])`|⬲",
}
"""Pathfinder's, which only a vault's own font would draw."""
_TWICE = re.compile(r"\b([0-9]{1,3}d[0-9]{1,3}(?: ?[-+] ?[0-9]{1,4})?) \(\1\)")
_RULE_ABOVE_HEADING = re.compile(r"(?m)^---\n\n(?=.*\n\{: \.pa-stat-heading)")
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_SHORT, _FIGURE = 40, 12


def stat_lines(values: dict[str, Any]) -> list[str]:
    """Nothing, if they say no more than a name."""
    block = _Block(values)
    name, kind = block.take("name") or block.take("title"), block.kind()
    picture = block.picture(name)
    words = [it for key in _WORDS for it in _paragraphs(block.take(key, inline=False))]
    source = block.source()
    parts = filter(None, (kind + picture + words, block.facts(), block.sections() + source))
    if not (body := "\n\n---\n\n".join("\n\n".join(part) for part in parts)):
        return []
    body = _RULE_ABOVE_HEADING.sub("", body)
    text = f"{NAME.format(name)}\n\n{body}" if name else body
    return with_action_signs(_TWICE.sub(r"\1", text)).split("\n")


def with_action_signs(text: str) -> str:
    for sign, written in _ACTIONS.items():
        text = re.sub(written, sign, text)
    return text


def bare(key: str) -> str:
    """A key as it is compared."""
    return re.sub(r"[-_\s]", "", key.lower())


class _Block:
    """The values that are still to be laid out, by their bare keys."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._labels = {bare(key): _LABELS.get(bare(key)) or label_of(key) for key in values}
        given = {bare(key): _tidied(value) for key, value in values.items()}
        self._layout = str(given.get("layout", "")).lower()
        self._labels["modifier"] = "Perception" if "path" in self._layout else "Initiative"
        self._left = {key: it for key, it in given.items() if it and not _is_setting(key, it)}
        for short, full in _SPELT_OUT.items():
            if full in self._left and (short == "source" or _is_entries(self._left[full])):
                self._left.pop(short, None)
        for key, remarks in _REMARKS.items():
            for remark in remarks if isinstance(self._left.get(key), str) else ():
                if words := self.take(remark, inline=False):
                    self._left[key] += f" ({words})"

    def take(self, key: str, inline: bool = True) -> str:
        """The value, if it is text, which is then laid out nowhere else."""
        value: str = self._left.pop(key) if isinstance(self._left.get(key), str) else ""
        return one_line(value) if inline else value

    def kind(self) -> list[str]:
        """Such as "Small beast (rat), level 2"."""
        size, sort, subtype = map(self.take, ("size", "type", "subtype"))
        parts = [" ".join(filter(None, (size, sort, subtype and f"({subtype})")))]
        for key in [key for sort in _SORTS for key in self._left if re.fullmatch(sort, key)]:
            value = self.take(key)
            parts.append(f"{self._labels[key].lower()} {value}" if _is_figure(value) else value)
        line = ", ".join(filter(None, parts))
        return [f"<em>{line[:1].upper()}{line[1:]}</em>"] if line else []

    def picture(self, name: str) -> list[str]:
        keys = (key for key in _PICTURES if _PICTURE.fullmatch(str(self._left.get(key))))
        written = [self.take(key, inline=False) for key in keys]
        found = next(filter(None, map(_PICTURE.fullmatch, written)), None)
        path = found and re.sub(r"[<>{}()\s]", lambda it: f"%{ord(it[0]):02X}", _group(found))
        return [f"![{re.sub(r'[][|]', '', name)}]({path})"] if path else []

    def source(self) -> list[str]:
        """A single word is only an id."""
        label = self._labels.get("sourcebook") or self._labels.get("source", "")
        book, source = self.take("sourcebook"), self.take("source")
        return [_labelled(label, book or source)] if book or " " in source else []

    def facts(self) -> list[str]:
        """In the author's order. Figures that follow one another share a line."""
        facts = [(key, fact) for key in self._left if (fact := self._fact(key))]
        runs = groupby(facts, lambda it: _is_figure(self._left[it[0]]))
        lines = [(" · " if short else "\n\n").join(it for _, it in run) for short, run in runs]
        for key, _ in facts:
            del self._left[key]
        return lines

    def sections(self) -> list[str]:
        """Those that need no heading come first, so that they stand under none."""
        blocks: list[str] = []
        for key in [*filter(self._left.__contains__, _UNHEADED)]:
            blocks += _entries(self._left.pop(key))
        for key in [key for key in self._left if not self._is_preface(key)]:
            preface = self._left.get(key.replace("actions", "description"), "")
            blocks.append(HEADING.format(self._labels[key]))
            blocks += _entries(preface) if preface is not self._left[key] else []
            blocks += _entries(self._left[key])
        return blocks

    def _is_preface(self, key: str) -> bool:
        actions = self._left.get(key.replace("description", "actions"))
        return key.endswith("description") and isinstance(actions, list)

    def _fact(self, key: str) -> str:
        """Nothing, if the value needs a section."""
        value, label = self._left[key], self._labels[key]
        value = _signed(value) if key in _SIGNED else value
        if key.endswith("actions") and not isinstance(value, str):
            return ""
        if isinstance(value, str):
            if self._is_preface(key) or len(_paragraphs(value)) > 1 or ITEM.match(value):
                return ""
            return _labelled(label, "" if value in ("true", "yes") else one_line(value))
        if scores := self._scores(key, value):
            return "\n".join(table_lines([*scores], [[*scores.values()]]))
        if _is_entries(value):
            is_own = key in _SPELT_OUT.values() or bare(_name_of(value[0])) == key
            return "\n\n".join(_entries(value)) if is_own else ""
        parts = [*_phrases(value)]
        are_short = all(len(it) <= _SHORT and not it.endswith(".") for it in parts)
        return _labelled(label, ", ".join(parts)) if are_short else ""

    def _scores(self, key: str, value: Any) -> dict[str, str]:
        """A row of figures under their names. A list has names only in a layout that is known."""
        if key in ("stats", "attributes", "abilities", "scores") and (pairs := _pairs(value)):
            fits = 1 < len(pairs) <= len(_NINE) and all(map(_is_figure, pairs.values()))
            return {label_of(name): one_line(it) for name, it in pairs.items()} if fits else {}
        is_5e = not self._layout or "5e" in self._layout or "cr" in self._left
        names = {
            "stats": _SIX * is_5e,
            "abilitymods": _SIX,
            "fagestats": _NINE,
            "stress": ["Physical stress", "Mental stress"] * ("fate" in self._layout),
        }.get(key, [])
        if len(names) != len(value) or not all(isinstance(it, str) for it in value):
            return {}
        if key == "stats" and all(map(_NUMBER.fullmatch, value)) and min(map(int, value)) > 0:
            value = [it if it[0] == "+" else f"{it} ({int(it) // 2 - 5:+})" for it in value]
        return dict(zip(names, map(one_line, value), strict=True))


def _is_setting(key: str, value: Any) -> bool:
    """`dice: true` is the plugin's, and `dice: 2d6` the creature's."""
    return value in ("true", "false") if key in _SWITCHES else bool(_SETTINGS.fullmatch(key))


def _tidied(value: Any) -> Any:
    """Without what is blank."""
    match value:
        case list():
            return [*filter(None, map(_tidied, value))]
        case dict():
            return {key: tidy for key, it in value.items() if (tidy := _tidied(it))}
    words = value.strip().rstrip(";,").strip()
    return "" if words in ("null", "~") else words


def _signed(value: Any) -> Any:
    if isinstance(value, str):
        return f"{int(value):+}" if _NUMBER.fullmatch(value) else value
    if isinstance(value, dict):
        return {key: _signed(it) for key, it in value.items()}
    return [*map(_signed, value)]


def _is_figure(value: Any) -> bool:
    """Short, and beginning as a number or dice do."""
    return isinstance(value, str) and len(value) <= _FIGURE and bool(re.match(r"[-+d]?\d", value))


def _is_entries(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(it, list) or _is_entry(it) for it in value)


def _is_entry(value: Any) -> bool:
    return isinstance(value, dict) and any(bare(key) in ("name", *_WORDS) for key in value)


def _name_of(entry: Any) -> str:
    names = (it for key, it in entry.items() if bare(key) == "name") if _is_entry(entry) else ()
    return ", ".join(_phrases([*names]))


def _pairs(value: Any) -> dict[str, Any]:
    """A mapping, which may be written as a list of them."""
    items = value if isinstance(value, list) else [value]
    are_pairs = all(isinstance(it, dict) and not _is_entry(it) for it in items)
    return {key: it for item in items for key, it in item.items()} if are_pairs else {}


def _phrases(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield one_line(value)
    elif isinstance(value, list):
        yield from (phrase for item in value for phrase in _phrases(item))
    else:
        for key, item in value.items():
            words = ", ".join(_phrases(item))
            yield words if bare(key) in ("name", *_WORDS) else f"{label_of(key)} {words}"


def _entries(value: Any) -> list[str]:
    """A paragraph or more for each."""
    if isinstance(value, str):
        return _paragraphs(value)
    blocks: list[str] = []
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, str):
            blocks += _paragraphs(item)
        elif isinstance(item, list):
            blocks += _entry(", ".join(_phrases(item[0])), _entries(item[1:]))
        elif _is_entry(item):
            blocks += _named_entry(item)
        else:
            for key, it in item.items():
                blocks += _entry(label_of(key), _entries(it))
    return blocks


def _named_entry(entry: dict[str, Any]) -> list[str]:
    name = _name_of(entry)
    words = [it for key, value in entry.items() if bare(key) in _WORDS for it in _entries(value)]
    skipped = ("name", "id", *_WORDS, *_FOR_ROLLERS * bool(words))
    rest = {key: it for key, it in entry.items() if bare(key) not in skipped}
    if words and re.match(rf"{re.escape(name)}:? [-+0-9]", words[0]):  # "Perception +4"
        words[0] = words[0][len(name) + 1 :].lstrip()
    details = ", ".join(_phrases({key: it for key, it in rest.items() if not _is_entries(it)}))
    below = [it for value in rest.values() if _is_entries(value) for it in _entries(value)]
    if details and words and _runs_in(words[0]):
        words[0] = f"({details}) {words[0]}"
    elif details:
        words.insert(0, details)
    items = "\n".join(it if ITEM.match(it) else f"- {it}" for it in below)
    return _entry(name, words) + [items] * bool(items)


def _entry(name: str, blocks: list[str]) -> list[str]:
    if not name:
        return blocks
    if blocks and _runs_in(blocks[0]):
        return [_labelled(name, blocks[0]), *blocks[1:]]
    return [_labelled(name, ""), *blocks]


def _runs_in(block: str) -> bool:
    """Whether it is a paragraph, and no list or table."""
    return not (ITEM.match(block) or block.startswith("|"))


def _labelled(label: str, words: str) -> str:
    return f"**{re.sub(r'[*]{2}|__', '', label).strip()}** {words}".strip()


def _paragraphs(text: str) -> list[str]:
    """One for each line. Lists and tables stay whole."""
    blocks: list[str] = []
    lines = filter(None, value_lines(text))
    for sort, run in groupby(lines, lambda line: (bool(ITEM.match(line)), line[0] == "|")):
        rows = [*run]
        blocks += ["\n".join(rows)] if any(sort) else map(as_words, rows)
    return blocks


def _group(found: re.Match[str]) -> str:
    return next(filter(None, found.groups())).strip()
