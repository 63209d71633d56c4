"""Macros that print the data format's reference from the model, so that it cannot drift."""

from functools import cache

from playaid.blocks import Block, Data
from playaid.data.schema import Key, reference
from playaid.pages.lookup import entry
from playaid.pages.rendering import macro
from playaid.site import Page
from playaid_engine.game.functions import FUNCTIONS


@macro
def data_keys(page: Page, part: str) -> Block:
    keys = entry("part of the data format", _keys_by_part(), part)
    return Block("keys", {"keys": [*map(_described, keys)]})


@macro
def formula_functions(page: Page) -> Block:
    told = [function.__doc__ or "" for function in FUNCTIONS.values()]
    return Block("functions", {"functions": told})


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
