"""Macros that print the data format's reference from the model, so that it cannot drift."""

import re
from functools import cache

from markupsafe import Markup, escape

from playaid.data.schema import Key, reference
from playaid.pages.lookup import entry
from playaid.pages.rendering import Block, macro, render
from playaid.site import Page
from playaid_engine.functions import FUNCTIONS


@macro
def data_keys(page: Page, part: str) -> Block:
    keys = entry("part of the data format", _keys_by_part(), part)
    return Block(render("keys", keys=keys, with_code=_with_code))


@macro
def formula_functions(page: Page) -> Block:
    told = [_with_code(function.__doc__ or "") for function in FUNCTIONS.values()]
    return Block(render("functions", functions=told))


@cache
def _keys_by_part() -> dict[str, list[Key]]:
    parts: dict[str, list[Key]] = {}
    for key in reference():
        parts.setdefault(key.owner, []).append(key)
    return parts


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`(.+?)`", r"<code>\1</code>", str(escape(text))))
