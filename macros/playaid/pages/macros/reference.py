"""Macros that print the manual's reference from the code, so that it cannot drift."""

import inspect
import re
from functools import cache

from playaid.blocks import Block, Data
from playaid.data.schema import Key, reference
from playaid.pages.lookup import entry
from playaid.pages.rendering import macro
from playaid.site import Page
from playaid_engine import limits as engine_limits
from playaid_engine.game.formula_functions import FUNCTIONS
from playaid_engine.play.data_moves.names import READS, Step


@macro
def data_keys(page: Page, part: str) -> Block:
    keys = entry("part of the data format", _keys_by_part(), part)
    return Block("keys", {"keys": [*map(_described, keys)]})


@macro
def formula_functions(page: Page) -> Block:
    told = [function.__doc__ or "" for function in FUNCTIONS.values()]
    return Block("functions", {"functions": told})


@macro
def formula_names(page: Page) -> Block:
    told = [f"{step.value}: {', '.join(it.value for it in READS[step])}." for step in Step]
    return Block("functions", {"functions": told})


@macro
def limits(page: Page) -> Block:
    told = re.findall(r'^(\w+) = .*\n"""([^"]+)\."""', inspect.getsource(engine_limits), re.M)
    rows = [[limit(page, name), " ".join(words.split())] for name, words in told]
    chart = {"headings": ["At most", "What"], "rows": rows, "naming": 0, "caption": ""}
    return Block("chart", chart | {"tones": [""] * len(rows)})


@macro
def limit(page: Page, name: str) -> str:
    numbers = {key: value for key, value in vars(engine_limits).items() if key.isupper()}
    return f"{entry('limit', numbers, name):,}"


@cache
def _keys_by_part() -> dict[str, list[Key]]:
    parts: dict[str, list[Key]] = {}
    for key in reference():
        parts.setdefault(key.owner, []).append(key)
    return parts


def _described(key: Key) -> Data:
    required = key.default == "required"
    facts = key.type + (f" · default `{key.default}`" if key.default and not required else "")
    return {"key": key.key, "facts": facts, "required": required, "description": key.description}
