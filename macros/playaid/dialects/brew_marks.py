"""The marks within a brew's lines: pictures, styles, icons and variables."""

import re
from collections import ChainMap
from collections.abc import Iterator

from playaid.dialects.brew_blocks import TAGS
from playaid.dialects.leftovers import left_out, quoted
from playaid.dialects.numbered_lines import Lines, rewritten
from playaid.dialects.raw_html import attributes_of
from playaid.page_reading.hidden_parts import NOT_DISPLAYED
from playaid.page_reading.notes import Note
from playaid.page_reading.text import unfenced

_STYLES = r"<style\b[^<>]*+>(?:(?!<style\b)(?s:.))*?</style>|<link\b[^<>]*+>"
_ADDRESS = r"""[^\s<]*[/#.]\S*+(?: ++["'(].*+)?+[ \t]*+$"""
_DEFINED = (
    r"^[!$]?\[(?!\^)(?P<name>[^\[\]\n]++)\]:[ \t]*+\n?"
    rf"(?P<value>{_ADDRESS}|.++(?:\n(?![!$]?\[).++)*+)"
)
_VARIABLE = r"(?<!\\)\$\[(?P<used>[^\[\]\n]++)\](?:\((?P<given>[^()\n]*+)\))?"
_LINK = r"(?<!\\)\[(?P<label>[^\[\]\n]++)\](?:\[(?P<to>[^\[\]\n]*+)\])?+(?!\()"
_INJECTED = rf"\{{(?![{{.:]){TAGS}\}}"
_HIDES = rf"\{{(?=[^{{}}\n]*?{NOT_DISPLAYED}){TAGS}\}}"
_HIDDEN = (
    rf"(?:\A|(?<=\n\n))(?:(?![{{}}]).++\n)++{_HIDES}[ \t]*+$"
    rf"|(?:(?P<stars>\*{{1,3}}+)[^*\n]++(?P=stars)|!?\[[^\[\]\n]*+\]\([^()\n]*+\)){_HIDES}"
)
"""A paragraph, or words with a mark of their own, that a style after them hides."""
_PICTURE = (
    r"!\[(?P<alt>[^\[\]\n]*+)\]\((?P<address>(?:[^()\n]|\([^()\n]*+\))*+)\)"
    r"(?:[ \t]*+(?P<styles>\{(?![{.:])[^{}\n]*+\}))?|(?P<tag><img\s[^<>]*+>)"
)
_CREDIT = rf"\{{\{{artist\b{TAGS}(?P<words>[^{{}}]*+)\}}\}}"
_ONLY_ONLINE = "so the PDFs and the offline copy lack it. Put a copy in docs/."
_PLACED = re.compile(r"position\s*:\s*(?:absolute|fixed)")
_WIDTH = re.compile(r"""(?<![\w-])width(?:\s*:\s*|=["']?)([0-9]{1,4})(?:px|(%)|(?=["' >]))""")
_THEMES_OWN = re.compile(r"(?:https?://(?:\w+\.)?(?:naturalcrit|gmbinder)\.com)?/assets/")
_MARKS = (
    r"(?P<macro>\{\{(?s:.*?)\}\})"
    rf"|^(?P<heading>#{{1,6}} [^\n{{}}]*+)\n\{{(?:[^{{}}\n#]*,)?(?P<id>#[\w-]+)(?:,{TAGS})?\}}"
    rf"|^[ \t]*+{_INJECTED}[ \t]*+$|(?:(?<=[)*_`>])|(?<=[)*] )){_INJECTED}"
    rf"|(?<!\\)\{{(?=[^{{}}\s:]++:[^\s]){TAGS}\}}"
    r"|^(?::-:|:-|-:) +(?![^\n]*\|)|(?P<gap>(?<!:):>++)"
    r"|:(?:df_(?P<die>d[0-9]++)(?:_(?P<face>[0-9]++))?|(?P<icon>(?:fa[srb]?|df|ei|gi)_\w++)):"
    r"|(?P<carets>\^\^?+)(?P<small>[^\s^|\[\]]++)(?P=carets)"
    r"""|style\s*=\s*(?:"[^"<>]*position\s*:[^"<>]*"|'[^'<>]*position\s*:[^'<>]*')"""
)


def without_styles(note: Note, lines: Lines) -> Lines:
    lines = rewritten(_HIDDEN, lambda *_: "", lines)
    return rewritten(_STYLES, lambda _, line: left_out(note, line, "This style sheet"), lines)


def variables_of(text: str) -> Iterator[tuple[str, str]]:
    for found in re.finditer(_DEFINED, "\n".join(unfenced(text)), re.M):
        yield _key(found["name"]), found["value"].strip()


def with_variables(note: Note, lines: Lines, of_book: dict[str, str]) -> Lines:
    """Each has the value that it was last given above, or else the one that the book gives it."""
    values = ChainMap({"hb_pagenumber": ""}, of_book)

    def value_of(used: re.Match[str]) -> str:
        return values.get(_key(used["used"]), used["used"])

    def changed(found: re.Match[str], line: int) -> str:
        if found["name"]:
            values[_key(found["name"])] = found["value"].strip()
            return ""
        if found["label"]:
            value = values.get(_key(found["to"] or found["label"]), "")
            return f"[{found['label']}]({value})" if re.match(_ADDRESS, value) else found[0]
        if found["given"] is not None:
            values[_key(found["used"])] = found["given"]
        if _key(found["used"]) not in values:
            note.warn(line, f"{quoted(found[0])} is not worked out. Write its value in its place.")
        return re.sub(_VARIABLE, value_of, value_of(found))

    return rewritten(f"{_DEFINED}|{_VARIABLE}|{_LINK}", changed, lines)


def _key(name: str) -> str:
    return name.strip().casefold()


def with_pictures(note: Note, lines: Lines) -> Lines:
    """Art that was placed on the sheet stands in the text. The theme's own ornaments go."""

    def changed(found: re.Match[str], line: int) -> str:
        html = attributes_of(found["tag"] or "")
        address = (found["address"] or html.get("src", "").replace('"', "%22")).strip()
        styles = found["styles"] or found["tag"] or ""
        if _THEMES_OWN.match(address) or re.search(NOT_DISPLAYED, styles):
            return ""
        is_placed, is_elsewhere = _PLACED.search(styles), re.match("https?:|//", address)
        if found["tag"] and not (is_placed or is_elsewhere):
            return found[0]
        if is_elsewhere:
            note.warn(line, f"The art {quoted(address)} is on another site, {_ONLY_ONLINE}")
        classes = ["pa-art"] * bool(is_placed) + ["screen-only"] * bool(is_elsewhere)
        marks = f' class="{" ".join(classes)}"' * bool(classes)
        if width := _WIDTH.search(styles):
            marks += f' width="{width[1]}{width[2] or ""}"'
        if found["tag"]:  # It may stand within HTML.
            alt = " ".join(html.get("alt", "").replace('"', "&quot;").split())
            return f'<img src="{address}" alt="{alt}"{marks}>'
        return f"![{found['alt']}]({address})" + f"{{:{marks} }}" * bool(marks)

    return rewritten(_CREDIT, _credit, rewritten(_PICTURE, changed, lines))


def _credit(found: re.Match[str], line: int) -> str:
    parts = filter(None, (it.strip("# \t") for it in found["words"].split("\n")))
    return f'<small class="pa-art">{" · ".join(parts)}</small>'


def without_marks(note: Note, lines: Lines) -> Lines:
    """Injected styles, alignments, gaps, icons, and raised or lowered words."""

    def changed(found: re.Match[str], line: int) -> str:
        if found["macro"]:
            return found[0]
        if found["heading"]:
            return f"{found['heading'].rstrip()} {{: {found['id']} }}"
        if found["small"]:
            tag = "sup" if found["carets"] == "^" else "sub"
            return f"<{tag}>{found['small']}</{tag}>"
        if found["icon"]:
            left_out(note, line, f"The icon {quoted(found[0])}")
            return " ".join(found["icon"].split("_")[1:]) * _fills_cell(found)
        return found["face"] or found["die"] or " " * bool(found["gap"])

    return rewritten(_MARKS, changed, lines)


def _fills_cell(found: re.Match[str]) -> bool:
    before = found.string[max(found.start() - 40, 0) : found.start()]
    after = found.string[found.end() : found.end() + 40]
    return before.rstrip(" ").endswith("|") and after.lstrip(" ").startswith("|")
