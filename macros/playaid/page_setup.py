"""Sets up a page from its text: its source, and what its front matter sets."""

from collections.abc import Mapping

from playaid.data.files.front_matter import front_matter
from playaid.data.files.nodes import Node
from playaid.dialects.markdown_folder import Line
from playaid.dialects.stat_blocks import Bestiary
from playaid.page_reading.notes import Note
from playaid.site import Page
from playaid_engine.errors import suggest

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def open_page(page: Page, path: str, content: Note | list[Line], bestiary: Bestiary) -> None:
    """Give a page its source, game and switches. `path` is from the docs folder.

    `content` is the file as it was read, or what its dialect has made of it.
    """
    site, page.path = page.site, path
    if isinstance(content, Note):
        note = bestiary.drawn_copy(content)
        site.notes += note.warnings
        content = [((page.file, number), text) for number, text in note.with_front()]
    page.origins = [origin for origin, _text in content]
    page.source = "\n".join(text for _origin, text in content)
    front = front_matter(page.source, page.file)
    settings = front.settings
    page.macros = _switch(page, settings, "macros", page.macros)
    page.dice = _switch(page, settings, "dice", page.dice)
    page.terms = "terms" not in settings or _SWITCH.get(_word(settings["terms"]), True)
    page.game = site.game_of(path, {key: node.plain() for key, node in settings.items()})
    if page.game:
        site.with_pages.add(page.game.id)
        if "print" in settings and _word(settings["print"]) == "reference":
            site.references.setdefault(page.game.id, page.url)
    # A page without macros may come from another tool, to which these keys mean something else.
    if not page.macros:
        return
    if front.slip:
        page.report(front.slip.line, front.slip.message)
    if "game" in settings and (game := str(settings["game"].plain() or "")) not in site.games:
        page.report(
            settings["game"].line, f"There is no game '{game}'. {suggest(game, site.games)}"
        )
    if (role := settings.get("print")) and _word(role) not in (*_SWITCH, "reference"):
        page.report(role.line, "Write `print: reference`, `print: true` or `print: false`.")


def _switch(page: Page, settings: Mapping[str, Node], key: str, default: bool) -> bool:
    if key not in settings:
        return default
    if (word := _word(settings[key])) not in _SWITCH:
        page.report(settings[key].line, f"Write `{key}: true` or `{key}: false`.")
    return _SWITCH.get(word, default)


def _word(node: Node) -> str:
    return str(node.plain()).lower()
