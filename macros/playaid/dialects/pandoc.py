"""Those of Pandoc's marks that cannot be mistaken for a book's ordinary text."""

import re

from playaid.dialects import fenced_divs, latex, pandoc_tables
from playaid.dialects.numbered_lines import numbered, packed
from playaid.dialects.running_text import in_running_text
from playaid.page_reading.comments import Comments
from playaid.page_reading.hidden_parts import BRACKETED
from playaid.page_reading.notes import Note
from playaid.page_reading.text import BREAK, JOIN, in_code, in_prose

_ATTRIBUTES = r"""(?: *+(?:[#.][^\W\d][\w:.-]*+|-|[\w-]++=(?:"[^"\n]*+"|[^\s{}"]++)))++ *+"""
_HEADING = (
    r"^(?P<words>(?:#{1,6} |(?=[^\n]*+\n(?:=++|--++) *+$))[^{}\n]*+)"
    rf"\{{(?P<settings>{_ATTRIBUTES})\}}[ \t]*+$"
)
_SPAN = rf"(?<![\\\]!\[])\[(?!\[)(?P<words>{BRACKETED})?\]\{{(?P<settings>{_ATTRIBUTES})\}}"
_TAGS = {"underline": "u", "ul": "u", "mark": "mark"}
_SIZED = rf"(?<=\))\{{{_ATTRIBUTES}\}}"
_LENGTH = re.compile(r"""\b(width|height)="?([0-9]{0,4}\.?[0-9]{0,6})(in|cm|mm|pt|\\\w+width)"?""")
_PIXELS = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72}
_TITLE_BLOCK = re.compile(
    rf"\A(?P<above>(?:{JOIN}?\n)*+)% (?![a-z])(?P<title>.++)(?P<rest>(?:\n%(?: .*+)?$)*+)", re.M
)
_LINE_BLOCK = r"(?:\A|(?<=\n\n))(?:\|(?: (?![-: ]++$)[^|\n]*+)?(?:\n|\Z)){2,}+(?=\n|\Z)"
_ORDINAL = r"(?<=[0-9])\^(?P<raised>[^\W\d]{1,4})\^(?!\w)"
_RANGE = r"(?<![^\s|(*_])(?P<low>[0-9]{1,9}+)--(?P<high>[0-9]{1,9}+)(?![\w/-])"
_FOOTNOTE = rf"(?<![\\\[])\^\[(?P<words>{BRACKETED})\](?![(\]^])"


def translated(note: Note) -> str:
    text = note.text
    if "{=" in text:
        text = in_code(lambda found, line: _raw(note, found, line), text)
        text = in_prose(r"`[^`\n]++`\{=\w++\}", lambda *_: "", text)
    text = _TITLE_BLOCK.sub(_title_block, text)
    if ":::" in text:
        text = packed(fenced_divs.with_boxes(note, numbered(text)), text)
    if pandoc_tables.SIGN.search(text):
        text = packed(pandoc_tables.as_pipe_tables(numbered(text)), text)
    steps = (  # After the tables, whose columns they would shift.
        (r"[-\w\"] ?\}[ \t]*$", _HEADING, _heading),
        (r"\]\{", _SPAN, _span),
        (r"\)\{", _SIZED, lambda found, _: _LENGTH.sub(_in_pixels, found[0])),
        (r"^\| [^|\n]*$", _LINE_BLOCK, _line_block),
        (r"[0-9]\^", _ORDINAL, lambda found, _: f"<sup>{found['raised']}</sup>"),
        ("[0-9]--[0-9]", _RANGE, _range),
    )
    for sign, pattern, change in steps:
        if re.search(sign, text, re.M):
            text = in_running_text(pattern, change, text)
    return latex.without_commands(note, text) if re.search(r"\\[a-zA-Z]", text) else text


def with_footnotes(text: str) -> str:
    """`^[Words]` becomes a footnote that is defined at the end."""
    if "^[" not in text:
        return text
    notes: list[str] = []

    def cited(found: re.Match[str], line: int) -> str:
        words = " ".join(found["words"].replace(JOIN, "").split())
        notes.append(f"{BREAK}{BREAK}[^inline-{len(notes)}]: {words}")
        return f"[^inline-{len(notes) - 1}]"

    return in_running_text(_FOOTNOTE, cited, text) + "".join(notes)


def _raw(note: Note, found: re.Match[str], line: int) -> str:
    """A fence for one format. HTML is for us, and of LaTeX only a new page."""
    if not (raw := re.fullmatch(r"\{=(\w+)\}", (found["info"] or "").strip())):
        return found[0]
    if raw[1] == "html":
        html = Comments(note.file).removed_from(found["listing"])
        return "\n" + html.replace("{{", "&#123;&#123;")
    return latex.of_raw_block(note, line, raw[1], found["listing"])


def _title_block(found: re.Match[str]) -> str:
    """The title, then its authors and its date."""
    rest = re.sub(r"\n% ?(.*)", lambda it: f"\n{it[1]}  ", found["rest"])
    return f"{found['above']}# {found['title']}{rest}"


def _heading(found: re.Match[str], line: int) -> str:
    """Playaid numbers no headings, so `-` says nothing."""
    settings = re.sub(r"(?<!\S)(?:-|\.unnumbered)(?!\S)", "", found["settings"]).strip()
    if "=" in settings and not re.search(r"(?<!\S)[#.]", settings):
        return found[0]
    return found["words"].rstrip() + (f" {{: {settings} }}" if settings else "")


def _span(found: re.Match[str], line: int) -> str:
    classes = re.findall(r"(?<!\S)\.([\w-]+)", found["settings"])
    ids = re.findall(r"(?<!\S)#([\w:.-]+)", found["settings"])
    if not (classes or ids or "=" in found["settings"]):
        return found[0]
    tag = next((_TAGS[name] for name in classes if name in _TAGS), "span")
    named = {"class": " ".join(it for it in classes if it not in _TAGS), "id": "".join(ids[:1])}
    attributes = "".join(f' {key}="{value}"' for key, value in named.items() if value)
    return f"<{tag}{attributes}>{found['words'] or ''}</{tag}>"


def _range(found: re.Match[str], line: int) -> str:
    """`10--2` is a sum, and `96--00` the end of a d100."""
    is_range = int(found["low"]) < (int(found["high"]) or 1000)
    return found[0].replace("--", "–") if is_range else found[0]


def _in_pixels(length: re.Match[str]) -> str:
    number = float(length[2]) if length[2].strip(".") else 1
    if length[3] in _PIXELS:
        return f"{length[1]}={round(number * _PIXELS[length[3]])}"
    return f"{length[1]}={round(number * 100)}%"


def _line_block(found: re.Match[str], line: int) -> str:
    """Verse, whose lines and indents are kept."""
    return re.sub(r"(?m)^\| ?( *)(.*)", lambda it: f"{'&nbsp;' * len(it[1])}{it[2]}  ", found[0])
