"""Tidies the Markdown that Google Docs exports."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from playaid.dialects.outline import Outline
from playaid.page_reading.text import in_prose, unfenced

CONTENTS = '<div class="screen-only" data-search-exclude markdown="block">'
_SIGNS = re.compile(
    r"^#+ \*\*.*\{#|^\[image[0-9]+\]: <|\t[0-9]+\**\]\(#|\w \\[-+=] |\w\\[.!]\s", re.M
)
_NEEDLESS_ESCAPE = (
    r"\\\\|^[ \t>]*+(?:[-*] |[0-9]++\. )?+(?:[0-9]*+\\.)"
    r"|\\(?P<sign>[+.]|-(?!-*+>)|!(?![\[-])|[=&](?= )|\#(?=[0-9]))"
)
"""At the start of a line or an item, it keeps a list from beginning."""
_HEADING = re.compile(r"(?P<marks>#{1,6})(?: +(?P<words>.*?))??(?: *\{#(?P<id>[^{}]*+)\})?")
_PICTURE = re.compile(r"!\[[^\[\]]*+\]\[image[0-9]+\]")
_BOLD = re.compile(r"\*\*((?:(?!\*\*).)+)\*\*")
_TO_ANCHOR = r"\]\(#(?P<anchor>(?:\\.|[^()\s\\]|\([^()\s]*+\))*+)\)"
_ENTRY = re.compile(
    r"\**\[\**(?P<words>(?:\\.|[^\[\]\\])*?)(?:\t(?P<page>[0-9]+))?\**\]\(#(?P<id>[^()]*)\)\**"
)
_CONTENTS_TITLE = re.compile(
    r"[#* ]*+(?P<words>(?:table of )?contents|inhalt\w*|sommaire|table des matières|[íi]ndice"
    r"|(?:tabla de )?contenidos?|sumário)[*: ]*+(?P<id>\{#[\w-]+\})?",
    re.I,
)


def is_export(text: str) -> bool:
    return bool(_SIGNS.search(text))


def tidied(text: str) -> str:
    """Without the escapes that part a die from its bonus, or bold and odd anchors in headings."""

    def changed(found: re.Match[str], line: int) -> str:
        if found["anchor"] is not None:
            return f"](#{_id(found['anchor'])})"
        return found["sign"] or found[0]

    text = in_prose(f"{_TO_ANCHOR}|{_NEEDLESS_ESCAPE}", changed, text)
    lines = text.split("\n")
    for at, line in enumerate(unfenced(text)):
        if line.startswith("#") and (heading := _HEADING.fullmatch(line.rstrip())):
            lines[at] = _plain_heading(heading)
    return _with_listed_contents("\n".join(lines))


def _plain_heading(heading: re.Match[str]) -> str:
    """A picture that was anchored in it goes below it. One with no words is mere space."""
    pictures = _PICTURE.findall(heading["words"] or "")
    words = _PICTURE.sub("", heading["words"] or "").replace("****", "").strip()
    words = (bold[1] if (bold := _BOLD.fullmatch(words)) else words).strip()
    id = f" {{#{_id(heading['id'])}}}" if heading["id"] else ""
    return "\n\n".join([f"{heading['marks']} {words}{id}"] * bool(words) + pictures)


def _id(written: str) -> str:
    """Google's may hold any sign, but Markdown's attributes may not."""
    return re.sub(r"[^\w-]", "", written) or "section"


def _with_listed_contents(text: str) -> str:
    """A list without page numbers, and only for screens, since a PDF has its own."""
    lines, shown = text.split("\n"), unfenced(text)
    levels = {it.id: it.level for it in Outline(text, block_ids=False).headings}
    filled = [(at, _ENTRY.fullmatch(line.strip())) for at, line in enumerate(shown) if line.strip()]
    runs = [[*run] for _, run in groupby(filled, key=lambda it: bool(it[1]))]
    for before, run in reversed([*pairwise([[], *runs])]):
        entries = [entry for _, entry in run if entry]
        title = _CONTENTS_TITLE.fullmatch(shown[before[-1][0]]) if before else None
        if entries and (title or all(entry["page"] for entry in entries)):
            heading = [f"## {title['words']} {title['id'] or ''}".rstrip(), ""] if title else []
            listed = [CONTENTS, "", *heading, *_items(entries, levels), "", "</div>"]
            lines[(before[-1] if title else run[0])[0] : run[-1][0] + 1] = listed
    return "\n".join(lines)


def _items(entries: list[re.Match[str]], levels: dict[str, int]) -> Iterator[str]:
    above: list[int] = []
    for entry in entries:
        level = levels.get(entry["id"], 1)
        above = [*(it for it in above if it < level), level]
        yield f"{'    ' * (len(above) - 1)}- [{entry['words'].strip('* ')}](#{entry['id']})"
