"""The widgets' words, which a site may reword or translate."""

import json
import re
from pathlib import Path

import yaml

from playaid.data.text import read_text
from playaid.problems import Problem, Unreadable
from playaid.runtime.modules import web_text
from playaid_engine.errors import suggest

OVERRIDES = "site_data/strings.yml"
_BLANK = re.compile(r"\{(\w+)\}")


def load_strings(root: Path, problems: list[Problem]) -> dict[str, str]:
    strings: dict[str, str] = json.loads(web_text("strings.json"))
    # The games' loader takes any file outside a game's folder for a stray.
    problems[:] = [problem for problem in problems if problem.file != OVERRIDES]
    try:
        entries = _entries(root / OVERRIDES)
    except Unreadable as error:
        problems.append(Problem(OVERRIDES, error.line, error.message))
        return strings
    reworded: dict[str, str] = {}
    for key, text in entries:
        if fault := _fault(str(key.value), text, strings, reworded):
            problems.append(Problem(OVERRIDES, key.start_mark.line + 1, fault))
        else:
            reworded[key.value] = text.value
    return strings | reworded


def _entries(path: Path) -> list[tuple[yaml.Node, yaml.Node]]:
    if not path.is_file():
        return []
    try:
        node = yaml.compose(read_text(path), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        message = "This is not valid YAML. Put the text in quotes if it holds a colon or braces."
        raise Unreadable(mark.line + 1 if mark else 1, message) from error
    if node is None:
        return []
    if not isinstance(node, yaml.MappingNode):
        raise Unreadable(1, "Write one `key: text` on each line.")
    return list(node.value)


def _fault(key: str, text: yaml.Node, strings: dict[str, str], reworded: dict[str, str]) -> str:
    if key not in strings:
        return f"There is no string '{key}'. {suggest(key, strings)}"
    if key in reworded:
        return f"'{key}' is given twice. Remove one."
    if not isinstance(text, yaml.ScalarNode):
        return f"'{key}' must be text. Put it in quotes."
    blanks = _BLANK.findall(strings[key])
    for blank in _BLANK.findall(text.value):
        if blank not in blanks:
            return f"'{key}' has nothing to put in {{{blank}}}. {suggest(blank, blanks)}"
    return ""
