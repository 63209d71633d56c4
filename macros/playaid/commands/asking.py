"""Reads the WHAT of `roll` and `odds`: a dice expression, or a check of the site here."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import click

from playaid_engine.checks import Attempt
from playaid_engine.dice import find_dice
from playaid_engine.errors import Refusal
from playaid_engine.lab import find_attempt

# An expression may start with a minus sign, which is then no option.
SETTINGS = {"ignore_unknown_options": True}
what_argument = click.argument("what", nargs=-1, required=True)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def named_check(words: Sequence[str]) -> Attempt | None:
    for word in words:
        if re.match(r"--[a-z]", word):
            raise click.NoSuchOption(word)
    name = words[0]
    if not re.fullmatch(r"[\w-]+(/[a-zA-Z][\w-]*)?", name) or not name[0].isalpha():
        return None
    if "/" not in name and any(start == 0 for start, _ in find_dice(name)):
        return None
    from playaid.data.loader import load_site  # Plain dice should not wait for pydantic.

    site = load_site(Path.cwd())
    if name.partition("/")[0] in site.broken or (site.broken and "/" not in name):
        raise Refusal("\n".join(["The game's data has problems:", *map(str, site.problems)]))
    if not site.games and "/" in name and not next(find_dice(name), None):
        raise Refusal(f"'{name}' names a check, but this folder has no games in site_data.")
    return find_attempt(words, site.games)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))
