"""The widgets' words, which a site may reword or translate."""

import json
import re
from pathlib import Path

from playaid.data.loader import strings_file
from playaid.data.nodes import Node
from playaid.data.reader import read
from playaid.data.text import read_text
from playaid.data.validation import known_keys
from playaid.problems import Problem, Unreadable
from playaid.runtime.modules import web_text
from playaid_engine.errors import suggest

_BLANK = re.compile(r"\{(\w+)\}")


def load_strings(root: Path, problems: list[Problem]) -> dict[str, str]:
    strings: dict[str, str] = json.loads(web_text("strings.json"))
    for key, node in known_keys(_rewordings(root, problems), strings, problems).items():
        if not isinstance(node.value, str):
            problems.append(node.not_text())
        elif fault := _unknown_blank(key, node.value, strings[key]):
            problems.append(node.problem(fault))
        else:
            strings[key] = node.value
    return strings


def _rewordings(root: Path, problems: list[Problem]) -> Node:
    path = strings_file(root)
    if path is None:
        return Node("", 1, None)
    file = path.relative_to(root).as_posix()
    try:
        node = read(read_text(path), file, problems)
    except Unreadable as error:
        problems.append(Problem(file, error.line, error.message))
        return Node(file, 1, None)
    if not isinstance(node.value, dict | None):
        problems.append(node.problem("Write one `key: text` on each line."))
    return node


def _unknown_blank(key: str, text: str, original: str) -> str:
    blanks = _BLANK.findall(original)
    for blank in _BLANK.findall(text):
        if blank not in blanks:
            return f"'{key}' has nothing to put in {{{blank}}}. {suggest(blank, blanks)}"
    return ""
