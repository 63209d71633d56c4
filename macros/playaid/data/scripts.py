"""Loads a game's scripts, and finds the line of whatever is wrong with one."""

import dataclasses
from collections.abc import Mapping
from pathlib import Path

from playaid.data.files.game_folder import Folder
from playaid.data.files.nodes import Node
from playaid.data.validation import field_types, known_keys, validate
from playaid.game_review.formulas import Place
from playaid.game_review.scripts import ScriptReview, review_script
from playaid.languages import spelling_of
from playaid.memo import remembered
from playaid.problems import Problem, SourceLines
from playaid.site import Site
from playaid_engine.dice.spelling import spelt
from playaid_engine.errors import suggest
from playaid_engine.game.model import Game, Script
from playaid_engine.play.assembly import RULES_FILE


@dataclasses.dataclass
class ScriptShelf:
    """Each game's scripts as they were written, for a command that wants just one."""

    wanted: Path
    """A file that is a script, wherever it lies."""
    scripts: dict[str, dict[str, Node]] = dataclasses.field(default_factory=dict)
    rules: dict[str, Node] = dataclasses.field(default_factory=dict)
    problems: list[Problem] = dataclasses.field(default_factory=list)
    """Those that came of reading their files."""

    def take(self, game: str, folder: Folder, problems: list[Problem]) -> None:
        self.scripts[game], self.rules[game] = folder.parts["scripts"], folder.rules
        folder.parts["scripts"] = {}
        for problem in list(problems):
            file = folder.root / problem.file
            top = Path(file.relative_to(folder.path).parts[0])
            if top.stem.lower() == "scripts" or file.resolve() == self.wanted.resolve():
                problems.remove(problem)
                self.problems.append(problem)


def with_scripts(
    game: Game, folder: Folder, problems: list[Problem], site: Site, *, tries: bool
) -> Game:
    """If it `tries` them, each is reviewed and run. One that fails leaves its game playable."""
    written = folder.parts["scripts"]
    readable = {key: it for key, it in written.items() if it.file not in folder.unreadable}
    loaded = {key: it for key in readable if (it := load_script(readable[key], written, problems))}
    lines = {key: script_lines(node, folder.rules) for key, (_it, node) in loaded.items()}
    site.script_lines[game.id] = lines
    with spelt(spelling_of(site.language, game)):
        for key, (script, _node) in loaded.items() if tries else ():
            found = _reviewed(game, str(folder.rules.value or ""), script)
            for each, known in (found.faults, site.problems), (found.doubts, site.notes):
                known += sorted({lines[key].problem(*it) for it in each}.difference(known))
    return dataclasses.replace(game, scripts={key: it for key, (it, _node) in loaded.items()})


def script_lines(script: Node, rules: Node) -> SourceLines:
    """A fault may also lie in the game's `rules.py`."""
    numbers = range(1, str(rules.value).count("\n") + 2) if rules.value else ()
    in_rules: dict[Place, tuple[str, int]] = {
        (RULES_FILE, line): (rules.file, line) for line in numbers
    }
    return SourceLines({**script.lines().of, **in_rules})


def load_script(
    node: Node, others: Mapping[str, Node], problems: list[Problem]
) -> tuple[Script, Node] | None:
    """With the keys that it takes from the one of the `others` that it is `like`."""
    if not isinstance(node.value, dict):
        problems.append(node.problem("A script is a mapping, with 'cast:' and 'steps:' in it."))
        return None
    found: list[Problem] = []
    entries = known_keys(node, field_types(Script), found)
    like, seen = entries.get("like"), [node]
    while like is not None and isinstance(key := like.value, str):
        if key not in others:
            found.append(like.problem(f"There is no script '{key}'. {suggest(key, others)}"))
            break
        if any(it is others[key] for it in seen):
            found.append(like.problem("These scripts are like each other. Remove one 'like'."))
            break
        if not isinstance(others[key].value, dict):
            found.append(like.problem(f"The script '{key}' cannot be read. Mend it first."))
            break
        seen.append(others[key])
        theirs = known_keys(others[key], field_types(Script), found)
        like = theirs.get("like")
        entries = {k: it for k, it in theirs.items() if k != "name"} | entries
    for key, member in entries["cast"].entries.items() if "cast" in entries else ():
        if isinstance(who := member.value, str):
            way = "entry" if "/" in who else "character"
            problems.append(member.problem(f"Say what it is: `{key}: {{{way}: {who[:40]}}}`."))
            return None
    _join_makers(entries.get("steps"))
    script = validate(Script, whole := Node(node.file, node.line, entries), found)
    problems += found
    return (script, whole) if script and not found else None


def _join_makers(steps: Node | None) -> None:
    """`by: [one, other]` stands for the formula `one + other`."""
    for step in steps.value if steps and isinstance(steps.value, list) else ():
        by = step.entries.get("by")
        if by and isinstance(by.value, list) and all(isinstance(it.value, str) for it in by.value):
            by.value = " + ".join(by.plain())
        _join_makers(step.entries.get("repeat"))


def _reviewed(game: Game, source: str, script: Script) -> ScriptReview:
    return remembered(lambda: review_script(game, source, script), game, source, script)
