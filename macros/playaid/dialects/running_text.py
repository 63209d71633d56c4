"""A page's running text, where a mark is a mark: no code, formula, address, macro or HTML tag."""

import re

from playaid.page_reading.text import JOIN, Change, in_prose, unfenced

FORMULA = r"\$\$[^$]++\$\$|(?<!\\)\$(?=[^$\n]*[\\^_])[^\s$][^$\n]*+(?<![\s\\])\$(?![0-9])"
_VERBATIM = (
    r"<(?P<element>pre|code|style|script)\b(?:(?!</?(?P=element)\b)(?s:.))*+</|<[a-zA-Z][^<>]*+>"
    r"|!\[[^\[\]\n]*+(?=\]\()|\]\([^()\n]*+(?=\))|\[\[[^\[\]\n]*+\]\]"
    rf"|\{{\{{(?:(?!\{{\{{|\}}\}}|\n\n)(?s:.))*+\}}\}}|{FORMULA}"
)
_HOLDS_INDENTS = re.compile(r" {0,3}(?:(?:[-+*:]|[0-9]+[.)]|===\+?)[ \t]|!!!|\?\?\?|\[\^|<|:::)")


def in_running_text(pattern: str, change: Change, text: str) -> str:
    """As `in_prose`."""
    code = indented_code(unfenced(text))

    def changed(found: re.Match[str], line: int) -> str:
        return found[0] if found["verbatim"] or line - 1 in code else change(found, line)

    return in_prose(f"{pattern}|(?P<verbatim>{_VERBATIM})", changed, text)


def indented_code(lines: list[str]) -> set[int]:
    """The places of the lines that are code by their indent, and no part of an item or a box."""
    code: set[int] = set()
    is_held, may_begin = False, True
    for at, line in enumerate(lines):
        if line.startswith(JOIN):
            continue
        if not line.strip():
            may_begin = True
        elif may_begin and not is_held and line[:4].expandtabs(4).startswith("    "):
            code.add(at)
        else:
            goes_on = is_held and (line[0] in " \t~" or not may_begin)
            is_held, may_begin = goes_on or bool(_HOLDS_INDENTS.match(line)), line[0] == "#"
    return code
