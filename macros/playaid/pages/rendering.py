"""The templates behind the macros."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup


@dataclass(frozen=True)
class Block:
    """What a macro gives when it is more than words in a sentence."""

    html: Markup
    anchor: str = ""


@cache
def _template(name: str) -> jinja2.Template:
    return _environment().get_template(f"{name}.html")


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("playaid.pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def render(template: str, /, **values: Any) -> Markup:
    return Markup(_template(template).render(values))


Macro = Callable[..., Block | str]
MACROS: dict[str, Macro] = {}


def macro(function: Macro) -> Macro:
    """Offer a function to authors. It takes the `Page` first, which they leave out."""
    MACROS[function.__name__] = function
    return function
