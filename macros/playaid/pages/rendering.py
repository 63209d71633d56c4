"""The macros on offer, and the templates that draw their blocks."""

import re
from collections.abc import Callable
from functools import cache, partial

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup, escape

from playaid.blocks import Block, Data, marked
from playaid.pages.add_buttons import add_button
from playaid.roll_tables.page_data import publish_dice
from playaid.site import ASSETS, Page
from playaid.translations.templates import WORDS
from playaid_engine.dice import find_dice
from playaid_engine.rich_text import WEB
from playaid_engine.telling import Text

Macro = Callable[..., Block | str]
MACROS: dict[str, Macro] = {}
_TITLE = re.compile(r"(?:\s*<h1\b.*?</h1>)?", re.S)
_DICE = Markup('{}<playaid-dice data-source="{}">{}</playaid-dice>')


def macro(function: Macro) -> Macro:
    """Offer a function to authors. It takes the `Page` first, which they leave out."""
    MACROS[function.__name__] = function
    return function


def place(block: Block, page: Page) -> str:
    """The block's HTML. The page keeps the block itself, for print."""
    page.blocks.append(block)
    return marked(len(page.blocks) - 1, draw(block.kind, block.data, page))


def place_under_title(html: str, block: Block, page: Page) -> str:
    return under_title(html, f"<div>{place(block, page)}</div>")


def under_title(html: str, addition: str) -> str:
    return _TITLE.sub(lambda title: f"{title[0]}{addition}", html, count=1)


def draw(kind: str, data: Data, page: Page) -> Markup:
    return Markup(_template(kind).render(data, on_page=page))


@jinja2.pass_context
def _draw_inside(context: Context, kind: str, data: Data) -> Markup:
    return draw(kind, data, context["on_page"])


@jinja2.pass_context
def _rich_text(context: Context, text: Text, dice: bool = False) -> Markup:
    """Draws what `marked_up` or `outline` gave, perhaps with its `dice` to tap."""
    page: Page = context["on_page"]
    shown = partial(_with_dice, page) if dice and page.dice else escape
    if isinstance(text, str):
        return shown(text)
    return draw("rich_text", {"passages": text, "shown": shown}, page)


def _with_dice(page: Page, words: str) -> Markup:
    html, done = Markup(), 0
    for start, end in find_dice(words):
        source = publish_dice(page.site, words[start:end], page.game)
        html += _DICE.format(words[done:start], source, words[start:end])
        done = end
    return html + words[done:]


@jinja2.pass_context
def _address(context: Context, link: str) -> str:
    if not link.startswith("/"):
        return link if link.startswith(WEB) else ""
    page: Page = context["on_page"]
    path, mark, anchor = link[1:].partition("#")
    return page.link(path) + mark + anchor


@jinja2.pass_context
def _picture_of(context: Context, game: str, written: str) -> Data | None:
    return picture_data(context["on_page"], game, written)


@jinja2.pass_context
def _add_button(context: Context, game: str, kind: str, id: str) -> Markup:
    page: Page = context["on_page"]
    return add_button(page, page.site.games[game], kind, id)


def picture_data(page: Page, game: str, written: str) -> Data | None:
    """What `picture.html` draws."""
    if (picture := page.site.pictures.get((game, written))) is None:
        return None
    svg = picture.content.decode() if picture.is_icon else ""
    return {"svg": svg, "url": page.link(f"{ASSETS}/{picture.path}")}


@cache
def _template(kind: str) -> jinja2.Template:
    return _environment().get_template(f"{kind}.html")


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("playaid.pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(WORDS, draw=_draw_inside, picture_of=_picture_of)
    environment.globals.update(add_button=_add_button)
    environment.filters.update(with_code=_with_code, rich_text=_rich_text, address=_address)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _with_code(text: str) -> Markup:
    return Markup(re.sub("`(.+?)`", r"<code>\1</code>", str(escape(text))))
