"""Reads YAML and JSON into nodes, and catches the slips that YAML would pass in silence."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from playaid.data.files.lost_words import lost_line, lost_words
from playaid.data.files.nodes import Node
from playaid.data.files.run_on_lines import merged_items
from playaid.problems import Problem, Unreadable
from playaid_engine import limits

_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ESCAPE = re.compile(r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_LOST_VALUE = re.compile(r" +(#\w+)")
_LOST_NUMBER = re.compile(r" +(#\d+)")
_PASTED_SPACES = re.compile("^[ \xa0]+|(?<=:)\xa0", re.MULTILINE)
_SLASH_COMMENT = re.compile("^ *//.*", re.MULTILINE)
_ENDS_IN_NUMBER = re.compile(r"(?<![\d.])[1-9]\d{0,2}$")
# `[100,200,300]` is three numbers, but `[1,000]` and `[1,500 crowns]` are one item each.
_THOUSANDS = re.compile(r",(?=0\d\d(?!\d)|\d{3} ?[^\W\d])(?:[^,\]}]|,\d{3})*")
_COLON = re.compile(r"\s*:")
_CLOSING_BRACE = re.compile(r"\s*}")
_COMMENT = re.compile(r" #(?!\w)")
_ITEM_END = re.compile(r"[,\]}]")
_REST = re.compile(".*")
_TAG = re.compile("tag:yaml.org,2002:(?:str|int|float|bool|null|timestamp|seq|map|set|omap|merge)")
_LONGEST_QUOTED = 100


def read(text: str, file: str, problems: list[Problem], notes: list[Problem] | None = None) -> Node:
    """The file's one document. Raises `Unreadable` where reading cannot go on."""
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Unreadable(line, f"Remove the control character U+{ord(control[0]):04X}.")
    # YAML would count these as line ends, which editors do not.
    text = re.sub("[\u2028\u2029]", " ", text)
    text = _PASTED_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    if file.lower().endswith(".json"):
        text = _json_as_yaml(text)
    lines = text.split("\n")
    notes = [] if notes is None else notes
    try:
        return _Reader(yaml.parse(text, _PARSER), lines, file, problems, notes).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, lines) from None


def _json_as_yaml(text: str) -> str:
    """JSON is YAML, but for tabs, editors' comments and the escapes in which it writes emoji."""
    joined = _ESCAPE.sub(lambda m: m[0] if m[0] == "\\\\" else json.loads(f'"{m[0]}"'), text)
    return _SLASH_COMMENT.sub("", joined.replace("\t", " "))


@dataclass
class _Reader:
    """Makes nodes of the parser's events, so that limits are met before the work is done."""

    _events: Iterator[Any]
    _lines: list[str]
    _file: str
    _problems: list[Problem]
    _notes: list[Problem]
    _anchors: dict[str, tuple[Node, int, int, int]] = field(default_factory=dict)
    _unused: list[tuple[str, Problem]] = field(default_factory=list)
    """Anchors that may be the first word of a text."""
    _values = _letters = _deepest = 0

    def document(self) -> Node:
        root = None
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self._node(event, 0)
            if root is not None and node.value is not None:
                raise Unreadable(node.line, "A file holds one document. Remove the '---' above.")
            root = root or node
        self._notes += (note for _name, note in self._unused)
        return root or Node(self._file, 1, None)

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line, depth)
        values, letters, deepest = self._values, self._letters, self._deepest
        self._deepest = 0
        self._spend(line, 1, len(getattr(event, "value", "")), depth)
        node = Node(self._file, line, None)
        if event.tag and not _TAG.fullmatch(event.tag):
            self._problems.append(node.problem("Text that begins with '!' needs quotes."))
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.wrapped = self._scalar(event), self._wrapped(event)
            if event.anchor and not event.style:
                self._unused.append(
                    (event.anchor, node.problem(_unused(event.anchor, event.value)))
                )
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = [self._node(item, depth + 1) for item in self._members()]
            self._notes += () if event.flow_style else merged_items(node.value)
        else:
            node.value = self._mapping(event.flow_style, depth + 1)
        if event.anchor:
            cost = self._values - values, self._letters - letters, self._deepest - depth
            self._anchors[event.anchor] = node, *cost
        self._deepest = max(deepest, self._deepest)
        return node

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, name: str, line: int, depth: int) -> Node:
        if name not in self._anchors:
            message = f"No &{name} stands above. Text that begins with '*' needs quotes."
            raise Unreadable(line, message)
        self._unused = [it for it in self._unused if it[0] != name]
        node, values, letters, height = self._anchors[name]
        self._spend(line, values, letters, depth + height)
        return Node(self._file, line, node.value)

    def _spend(self, line: int, values: int, letters: int, depth: int) -> None:
        self._values += values
        self._letters += letters
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise Unreadable(line, f"Lists and mappings may be nested {limits.NESTING} deep.")
        if self._values > limits.YAML_VALUES or self._letters > limits.DATA_FILE_BYTES:
            raise Unreadable(
                line,
                f"With its aliases expanded, a file may hold {limits.YAML_VALUES:,} values and "
                f"{limits.DATA_FILE_BYTES:,} characters. Split it, or use fewer aliases.",
            )

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        if event.style:
            return text
        if lost := self._after(event, _LOST_NUMBER if text else _LOST_VALUE):
            cut_off = _COMMENT.split(lost.string[lost.start() :])[0]
            if self._is_in_brackets(event):
                cut_off = _ITEM_END.split(cut_off)[0]
            whole = _quoted(text + cut_off)
            message = f"YAML reads '{lost[1]}' as a comment. Put the value in quotes: {whole}"
            self._problems.append(Problem(self._file, event.end_mark.line + 1, message))
        elif _ENDS_IN_NUMBER.search(text) and (rest := self._after(event, _THOUSANDS)):
            whole = _quoted(text + rest[0])
            message = f"This comma ends an item of the list. Put the item in quotes: {whole}"
            self._problems.append(Problem(self._file, event.end_mark.line + 1, message))
        elif words := self._lost(event):
            message = (
                f"YAML leaves out '{words.strip()[:40]}' as a comment. If it is one, begin it with "
                f"two spaces and a #. If not, put the text in quotes: {_quoted(text + words)}"
            )
            self._notes.append(Problem(self._file, event.end_mark.line + 1, message))
        return None if text in _NULLS else text

    def _lost(self, event: Any) -> str:
        rest, below = self._after(event, _REST), event.end_mark.line + 1
        if rest and rest[0].strip():
            words = lost_words(event.value, rest[0])
            return _ITEM_END.split(words)[0] if words and self._is_in_brackets(event) else words
        if not event.value or below >= len(self._lines):
            return ""
        return lost_line(self._lines[event.start_mark.line], self._lines[below])

    def _wrapped(self, event: Any) -> dict[int, str]:
        start, end = event.start_mark, event.end_mark
        if event.style or start.line == end.line:
            return {}
        lines = self._lines[start.line : end.line + 1]
        lines[0], lines[-1] = lines[0][start.column :], lines[-1][: end.column]
        return {n: line.strip() for n, line in enumerate(lines, start.line + 1) if line.strip()}

    def _is_in_brackets(self, event: Any) -> bool:
        before = self._lines[event.start_mark.line][: event.start_mark.column]
        return sum(map(before.count, "[{")) > sum(map(before.count, "]}"))

    def _mapping(self, in_braces: bool, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for place, event in enumerate(self._members()):
            key, node = self._node(event, depth), self._node(next(self._events), depth)
            node.line = key.line
            name = getattr(event, "value", key.value)
            if not isinstance(name, str):
                self._problems.append(key.not_text())
            elif in_braces and node.value is None and not self._after(event, _COLON):
                is_alone = place == 0 and bool(self._after(event, _CLOSING_BRACE))
                self._problems.append(key.problem(_without_value(name, is_alone)))
            elif name == "<<":
                merged = self._merged(node) | merged
            elif name in entries:
                message = f"'{name[:40]}' is already on line {entries[name].line}. Remove one."
                self._problems.append(key.problem(message))
            else:
                entries[name] = node
        return merged | entries

    def _merged(self, node: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if isinstance(source.value, dict):
                merged |= {key: item for key, item in source.value.items() if key not in merged}
            else:
                self._problems.append(node.problem("'<<' takes the alias of a mapping: <<: *name"))
        return merged

    def _after(self, event: Any, pattern: re.Pattern[str]) -> re.Match[str] | None:
        mark = event.end_mark
        return pattern.match(self._lines[min(mark.line, len(self._lines) - 1)], mark.column)


def _without_value(key: str, is_alone: bool) -> str:
    if not is_alone:
        return f"A comma cuts off '{key[:40]}'. In braces, put such text in quotes."
    return (
        "YAML reads braces as a mapping, whose keys need a colon and a space. "
        f"If this is text, put it in quotes: {_quoted('{' + key + '}')}"
    )


def _unused(anchor: str, text: str) -> str:
    return (
        f"YAML leaves out '&{anchor[:40]}' as an anchor, which no alias uses. Remove it, "
        f"or put the text in quotes: {_quoted(f'&{anchor} {text}')}"
    )


def _quoted(text: str) -> str:
    """As it should be typed. A long text keeps both ends, which is where the quotes go."""
    text = text.strip()
    needs_single = '"' in text or "\\" in text
    if len(text) > _LONGEST_QUOTED:
        text = f"{text[:30]} … {text[-30:]}"
    return "'" + text.replace("'", "''") + "'" if needs_single else f'"{text}"'


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Unreadable:
    said = f"{error.context} {error.problem}"
    # What was left open is only missed further on, so the place to mend is where it began.
    left_open = re.search("quoted scalar|simple key|flow (seq|map)", said)
    mark = (error.context_mark if left_open else None) or error.problem_mark
    number = min(mark.line, len(lines) - 1) if mark else 0
    return Unreadable(number + 1, f"This cannot be read: {_mend(said, lines[number])}")


def _mend(said: str, line: str) -> str:
    indent = line[: len(line) - len(line.lstrip())]
    value = line.partition(": ")[2].strip() or line.lstrip("- ")
    if "\t" in indent or (line.lstrip().startswith("-\t")):
        return "it is indented with a tab. Use spaces."
    if line.startswith("```"):
        return "remove the ``` lines, which belong to Markdown."
    if "nesting" in said:
        return f"lists and mappings may be nested {limits.NESTING} deep."
    if "escape" in said or "hex" in said:
        return "in double quotes, a backslash starts an escape. Double it, or use single quotes."
    if "quoted scalar" in said:
        return "a quote that opens here is never closed."
    if value.startswith("[["):
        return "text that begins with [[a-call]] needs quotes around all of it."
    if re.search("flow (seq|map)", said):
        return "a bracket here lacks a comma or its end. Put text with any of ,:?[]{} in quotes."
    if "simple key" in said:
        return "a key needs a colon and a space after it."
    if "mapping values" in said:
        return "put text that holds a colon in quotes, and line keys up with their neighbours."
    if value.startswith(tuple("\"'[{*&!|>%@`")):
        return f"text that begins with {value[0]} needs quotes around all of it."
    return "line it up with its neighbours, or look for a missing colon, dash or quote."
