"""The LaTeX that a book for Pandoc has among its Markdown."""

import re

from playaid.dialects.leftovers import left_out, quoted
from playaid.dialects.running_text import in_running_text
from playaid.page_reading.notes import Note
from playaid.page_reading.text import JOIN

_NEW_PAGE = r"\\(?:newpage|pagebreak|clear(?:double)?page)\b(?:\{\}|\[[0-4]\])?"
_ARGUMENTS = r"(?:\[[^\[\]\n]*+\]|\{(?:[^{}\n]|\{[^{}\n]*+\})*+\})*+"
_LAYOUT = (
    r"\\(?:[vh]space|[vh]fill|(?:big|med|small)skip|noindent|centering|ragged\w++|columnbreak"
    r"|maketitle|tableofcontents|(?:front|main|back)matter|appendix|(?:this)?pagestyle"
    r"|pagenumbering|set(?:counter|length)|(?:one|two)column|printindex|needspace"
    r"|(?:begin|end)(?=\{(?:multicols|center|flush\w++|minipage|samepage)\*?\})"
    rf"|(?:index|label)(?=\{{))\b\*?{_ARGUMENTS}"
)
"""These have no words, and Playaid lays out its own pages."""
_STYLES = {
    "textbf": "**{}**",
    "textit": "*{}*",
    "emph": "*{}*",
    "textsc": '<span class="smallcaps">{}</span>',
    "footnote": "^[{}]",
}
_COMMAND = (
    rf"(?<![\\\w:]){_LAYOUT} ?|(?<=\w)\\(?:index|label)\{{[^{{}}\n]*+\}}"
    rf"|(?<!\\)\\(?P<style>{'|'.join(_STYLES)})\{{(?P<words>[^{{}}]*+)\}}"
    r"|^(?P<lone>\\begin\{(?P<drawn>tabular|longtable|table|figure|tikzpicture)\*?\}"
    r"(?:(?!\\begin\{(?P=drawn)\})(?s:.))*?\\end\{(?P=drawn)\*?\}"
    rf"|(?!{_NEW_PAGE})(?:\\[a-zA-Z]{{3,}}+\*?{_ARGUMENTS} *+)++$)"
)
_BREAK = (
    rf"^ {{0,3}}{_NEW_PAGE}[ \t]*+$(?:(?P<gap>(?:\n[ \t{JOIN}]*+(?=\n))*+\n)"
    r"(?P<heading>#{1,6} [^\n]++|[^\n]++(?=\n(?:=++|--++) *+$)))?"
    rf"|(?<=[ .!?]){_NEW_PAGE}[ \t]*+$"
)
_WORDS = re.compile(rf"[^\s{JOIN}]")


def without_commands(note: Note, text: str) -> str:
    def command(found: re.Match[str], line: int) -> str:
        if found["style"]:
            return _STYLES[found["style"]].format(found["words"])
        return left_out(note, line, f"The LaTeX {quoted(found[0])}") if found["lone"] else ""

    return in_running_text(_BREAK, _new_page, in_running_text(_COMMAND, command, text))


def of_raw_block(note: Note, line: int, format: str, source: str) -> str:
    if re.sub(f"{_NEW_PAGE}|{_LAYOUT}", "", source).strip():
        left_out(note, line, f"This {quoted(format)} block")
    return "\\newpage" if re.search(_NEW_PAGE, source) else " "


def _new_page(found: re.Match[str], line: int) -> str:
    if heading := (found["heading"] or "").rstrip():
        has_settings = re.search(r" \{:[^{}]*\}$", heading)
        start = heading[:-1] if has_settings else f"{heading} {{: "
        return f"{found['gap']}{start}.new-page }}"
    text = found.string
    is_between = _WORDS.search(text, 0, found.start()) and _WORDS.search(text, found.end())
    return '\n\n<div class="new-page"></div>\n' if is_between else " "
