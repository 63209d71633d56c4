"""Translates the marks that Obsidian and its plugins add within one note."""

import re
from functools import cache

from pygments.lexers import get_all_lexers  # type: ignore[import-untyped]

from playaid.dialects.leftovers import hole, left_out, quoted
from playaid.dialects.running_text import FORMULA, in_running_text
from playaid.dialects.untitled_boxes import UNTITLED
from playaid.page_reading.comments import HTML_COMMENT, OBSIDIAN_COMMENT
from playaid.page_reading.notes import Note
from playaid.page_reading.text import in_code, in_prose

PLUGINS_FENCES = {
    *("base", "button", "chart", "dataviewjs", "datacore", "datacorejsx"),
    *("leaflet", "mermaid", "meta-bind", "meta-bind-button"),
    *("meta-bind-embed", "meta-bind-js-view", "query", "table-of-contents", "tasks"),
    *("timeline", "toc", "tracker", "calendarium", "folder-overview", "ccard", "zoommap"),
}
UNCLOSED_QUERY = (
    r"^(?P<quotes>[ \t]*+>[ \t>]*+)```dataview[ \t]*+"
    r"(?P<query>(?:\n(?![ \t>]*+```|[ \t]*+$)[^\n]*+)++)(?!\n[ \t]*+\S)"
)
"""In a callout, a fence may end with it."""
_PLUGINS_SPAN = re.compile(r"\$?= ?[a-zA-Z\[(].*|(?:INPUT|VIEW|BUTTON)\[.*")
_TASK = r"^(?P<item>[ \t>]*+(?:[-+*]|[0-9]+[.)]) )\[[^\w\s\[\]]\](?= )"
_TEMPLATER = r"<%(?:(?!<%)(?s:.))*?%>"
_FIELD = r"[\[(](?P<key>\w[\w -]*)::[ \t]*(?P<value>(?:[^\[\]()\n]|\[\[[^\[\]\n]*\]\])*)[\])]"
_FIELD_LINE = r"^(?P<label>[-> \t*_]*+\w[\w -]*+[*_]*+):(?=:(?!:))"
_NO_HEAD = r"^(?P<margin>[ \t>]*+)\|[ \t|]*+(?=\n[ \t>]*+(?P<rule>[-|: \t]++)$)"
"""A table's first line, which in a vault needs no cells."""
_CALLOUT = (
    r"^(?P<quotes>[ \t]*+(?:>[ \t]*+)++)\[!(?P<kind>[\w-]+)(?P<words>\|[^\]\n]*)?\](?P<rest>.*)"
)
_LOOKS = {
    **dict.fromkeys(("summary", "tldr"), "abstract"),
    **dict.fromkeys(("hint", "important"), "tip"),
    **dict.fromkeys(("check", "done"), "success"),
    **dict.fromkeys(("help", "faq"), "question"),
    **dict.fromkeys(("caution", "attention"), "warning"),
    **dict.fromkeys(("fail", "missing"), "failure"),
    "todo": "info",
    "error": "danger",
    "cite": "quote",
}
_LAYOUTS = ("infobox", "column", "columns", "blank", "cards", "grid", "statblocks")
"""The callouts of the usual themes that only arrange what is in them, and show no title."""
_NO_TITLE = {"no-title", "no-t", "notitle"}
_TAG = (
    r"\{[^{}\n]*\}|^ {0,3}\[[^\[\]\n]+\]:[ \t]*#\S+"
    r"|(?<![^\s\ufdd1])#(?P<tag>(?![0-9]+(?![\w/-]))\w[\w/-]*+)"
)
"""Or else something in which a `#` is none."""
_TAGS_ALONE = re.compile(r'(?m)^([ \t>]*+)((?:<span class="pa-tag">[^<>]*</span>[ \t]*)++)$')


def without_plugins(note: Note) -> str:
    """What a plugin would work out is left out. Its fields and boxes become plain ones."""

    def code(found: re.Match[str], line: int) -> str:
        if (kind := re.match(r" *([\w-]+)", found["info"] or "")) and not _is_language(kind[1]):
            note.warn(line, f"This {kind[1]} block is shown as code. Is it a plugin's?")
            # The plugin may take it for prose.
            return re.sub(f"{OBSIDIAN_COMMENT}|{HTML_COMMENT}", "", found[0])
        if found["span"] and _PLUGINS_SPAN.fullmatch(found["span"]):
            left_out(note, line, f"The Dataview or other plugin's {quoted(found['span'])}")
            return hole(found)
        return found[0]

    def command(found: re.Match[str], line: int) -> str:
        return left_out(note, line, f"Templater's {quoted(found[0])}")

    def formula(found: re.Match[str], line: int) -> str:
        note.warn(line, "This formula is shown as it is typed. Write it in plain text.")
        return found[0]

    text = note.text
    if "`" in text or "~~~" in text:
        text = in_code(code, text)
    if "$" in text:
        in_prose(FORMULA, formula, text)
    if "<%" in text:
        text = in_prose(_TEMPLATER, command, text)
    if re.search(r"\[[^\w\s]\] ", text):
        text = in_prose(_TASK, lambda found, _: f"{found['item']}[x]", text)
    if "::" in text:
        text = in_prose(f"{_FIELD}|{_FIELD_LINE}", _field, text)
    if re.search(r"(?m)^[ \t>]*+\|[ \t|]*+$", text):
        text = in_prose(_NO_HEAD, _empty_head, text)
    if re.search(r"#\w", text):
        text = in_running_text(_TAG, _tag, text)
        text = _TAGS_ALONE.sub(r'\1<span class="screen-only">\2</span>', text)
    return in_prose(_CALLOUT, _callout, text) if "[!" in text else text


def tags_in(text: str) -> list[str]:
    tags: list[str] = []

    def listed(found: re.Match[str], line: int) -> str:
        tags.extend([found[0]] if found["tag"] else [])
        return found[0]

    in_running_text(f"{UNCLOSED_QUERY}|{_TAG}", listed, text)
    return tags


def fields_in(line: str) -> list[tuple[str, str]]:
    """The key and the text of each of Dataview's fields: those in brackets, or else the line's."""
    if fields := re.findall(_FIELD, line):
        return [(key.strip(), text) for key, text in fields]
    found = re.match(_FIELD_LINE, line)
    return [(found["label"].strip("->*_ \t"), line[found.end() + 1 :])] if found else []


def _is_language(name: str) -> bool:
    return name.lower() in {"txt", "plain", "plaintext", "csv", *_languages()}


@cache
def _languages() -> list[str]:
    return [name for _title, names, *_ in get_all_lexers(plugins=False) for name in names]


def _field(found: re.Match[str], line: int) -> str:
    if found["label"]:
        return found["label"]
    return f"{found['key']}: {found['value']}" if found[0][0] == "[" else found["value"]


def _empty_head(found: re.Match[str], line: int) -> str:
    return found["margin"] + "|" + " |" * len(re.findall("-+", found["rule"]))


def _tag(found: re.Match[str], line: int) -> str:
    return f'<span class="pa-tag">{found[0]}</span>' if found["tag"] else found[0]


def _callout(found: re.Match[str], line: int) -> str:
    """After its kind, as in `[!infobox|right]`, come its side and a theme's words."""
    kind, rest = found["kind"].lower(), found["rest"].rstrip()
    words = set(re.split(r"[|\s]+", (found["words"] or "").lower()))
    has_title = rest.strip("+- \t")
    side = "left" if "left" in words else "right" * ("right" in words or kind == "infobox")
    looks = [_LOOKS.get(kind, kind), side and f"pa-{side}"]
    is_for_theme = kind in _LAYOUTS or not kind.isalpha()  # Such as `pf2-note`.
    if words & _NO_TITLE or (is_for_theme and not has_title):
        looks, rest = [*looks, UNTITLED], ""
    elif not has_title:
        rest += f" {kind.capitalize()}"
    return f"{found['quotes']}[!{'|'.join(filter(None, looks))}]{rest}"
