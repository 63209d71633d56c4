"""Works out a Jekyll page's Liquid, a piece at a time, so that what fails can be named."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from liquid import Environment, FalsyStrictUndefined
from liquid.exceptions import LiquidError

from playaid.dialects.leftovers import left_out, quoted
from playaid.page_reading.comments import LIQUID_RAW, liquid_tag
from playaid.page_reading.notes import Note
from playaid.page_reading.text import anywhere, in_prose

_PIECE = r"\{\{(?P<output>(?s:.*?))\}\}|\{%-?\s*(?P<name>\w+)(?s:.*?)%\}"
_HIGHLIGHT = liquid_tag("(?:end)?highlight", r"(?P<language>\w*)[^%\n]*")
_LINK = liquid_tag("(?P<kind>link|post_url)", r"(?P<path>[^%\n]+?)")
_OPENS = ("if", "unless", "case", "for", "tablerow", "capture")
_SETS = ("assign", "capture")
_KNOWN = {*_OPENS, *_SETS, *(f"end{name}" for name in _OPENS)}
_KNOWN |= {"else", "elsif", "when", "break", "continue", "cycle"}
_JEKYLL = {"environment": "production"}
"""Authors keep what is for their own machine from readers by asking this."""
_HIDDEN = {"{{": "\ufdd4", "{%": "\ufdd5"}


class _Bounded(Environment):
    loop_iteration_limit = 100_000
    output_stream_limit = 5_000_000


class Liquid:
    def __init__(self, site: Mapping[str, Any], is_macro: Callable[[str], bool]) -> None:
        self._site, self._is_macro = site, is_macro
        self._environment = _Bounded(undefined=FalsyStrictUndefined)
        base, host = str(site["baseurl"]).rstrip("/"), str(site["url"]).rstrip("/")
        self._environment.add_filter("relative_url", lambda path: _under(base, path))
        self._environment.add_filter("absolute_url", lambda path: _under(host + base, path))
        self._environment.add_filter("markdownify", str)

    def rendered(self, note: Note, page: Mapping[str, Any]) -> str:
        text = note.text
        if "{%" not in text and "{{" not in text:
            return text
        text = anywhere(LIQUID_RAW, lambda found, _: _hidden(found["raw"]), text)
        text = in_prose(_HIGHLIGHT, lambda found, _: f"```{found['language']}", text)
        text = in_prose(_LINK, _path, text)
        text = self._worked_out(note, text, page)
        text = in_prose(_HIDDEN["{{"], lambda *_: "\\{{", text)
        return text.replace(_HIDDEN["{{"], "{{").replace(_HIDDEN["{%"], "{%")

    def _worked_out(self, note: Note, text: str, page: Mapping[str, Any]) -> str:
        """Each output, or each tag up to its end, is marked off and then rendered by itself."""
        depth = 0

        def marked(found: re.Match[str], line: int) -> str:
            nonlocal depth
            name = found["name"]
            if name is None and self._is_macro(found["output"]):
                return found[0].replace("{{", "\ufdd8")
            if name and name not in _KNOWN:
                return left_out(note, line, f"Jekyll's {quoted(found[0])}")
            before = "" if depth else "\ufdd6"
            depth = max(0, depth + (name in _OPENS) - (name or "").startswith("end"))
            return before + found[0] + ("" if depth else "\ufdd7")

        assigned = ""

        def result(found: re.Match[str], line: int) -> str:
            nonlocal assigned
            piece = found[1]
            try:
                template = self._environment.from_string(assigned + piece)
                made = template.render(site=self._site, page=page, jekyll=_JEKYLL)
            except LiquidError:
                return left_out(note, line, f"Jekyll's {quoted(piece)}")
            if re.search(liquid_tag(f"(?:{'|'.join(_SETS)})", "(?s:.*)"), piece):
                assigned += f"{{% capture unshown %}}{piece}{{% endcapture %}}"
            return made.strip("\n")

        text = in_prose(_PIECE, marked, text)
        text = anywhere("\ufdd6([^\ufdd7]*)\ufdd7", result, text)
        if depth:  # A tag that is never closed takes only itself away, not the rest of the page.
            text = anywhere(
                f"\ufdd6(?:{_PIECE})", lambda it, at: left_out(note, at, quoted(it[0][1:])), text
            )
            text = self._worked_out(note, text, page)
        return text.replace("\ufdd8", "{{")


def _hidden(text: str) -> str:
    return re.sub(r"\{[{%]", lambda opening: _HIDDEN[opening[0]], text)


def _path(found: re.Match[str], line: int) -> str:
    path = found["path"].strip("\"'/")
    return f"/{path}" if found["kind"] == "link" else f"/_posts/{path}.md"


def _under(base: str, path: object) -> str:
    return str(path) if "://" in str(path) else f"{base}/{str(path).lstrip('/')}"
