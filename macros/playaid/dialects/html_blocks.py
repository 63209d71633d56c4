"""Has Python-Markdown read Markdown inside `<details>` or `<div>`, as GitHub does."""

import re
from bisect import bisect_left
from collections import Counter

from playaid.page_reading.text import EMBED, JOIN, found_in_prose, in_prose

_NAMES = "div|details|center|section|aside|blockquote|figure|table|thead|tbody|tr|td|p"
_TAG = rf"<(?P<closes>/?)(?P<name>(?i:{_NAMES}))(?:\s[^<>]*)?>"
_INDENT = r"\n[ \t]++(?=<)"
_INSET = rf"^(?P<inset> {{1,3}})(?=<(?i:{_NAMES})\b)"
_LINE_START = rf"^(?:(?P<item> {{0,3}}(?:[-+*]|[0-9]+[.)]) )|[^\s`~{JOIN}])"
_MARKDOWN = re.compile(rf"\n[ \t]*\n {{0,3}}[^<\s]|\]\(/|{EMBED}")
"""Text under a blank line, or what a dialect has made of a link or an embed."""


def opened(text: str) -> str:
    """The same lines, where each element that holds Markdown says so."""
    text = _flush_left(text) if re.search(_INSET, text, re.M) else text
    ends = _holders(text) if "<" in text else {}
    inside_until = 0

    def changed(found: re.Match[str], line: int) -> str:
        nonlocal inside_until
        if not found["name"]:  # Indented HTML would now be taken for code.
            above = text[max(found.start() - 200, 0) : found.start()].rstrip(f" \t\n{JOIN}")
            return "\n" if found.start() < inside_until and above.endswith(">") else found[0]
        inside_until = max(inside_until, ends.get(found.start(), 0))
        if found.start() not in ends or "markdown=" in found[0]:
            return found[0]
        return f'{found[0][:-1]} markdown="{"span" if found["name"] == "p" else "block"}">'

    return in_prose(f"{_TAG}|{_INDENT}", changed, text) if ends else text


def _flush_left(text: str) -> str:
    """Python-Markdown reads no Markdown in an element that has a space before it."""
    is_in_list = False

    def moved(found: re.Match[str], line: int) -> str:
        nonlocal is_in_list
        if not found["inset"]:
            is_in_list = bool(found["item"])
        return "" if found["inset"] and not is_in_list else found[0]

    return in_prose(f"{_INSET}|{_LINE_START}", moved, text)


def _holders(text: str) -> dict[int, int]:
    """Where each of them ends, by where it begins."""
    unclosed: list[re.Match[str]] = []
    names, ends = Counter[str](), dict[int, int]()
    for tag in found_in_prose(_TAG, text):
        if not tag["closes"]:
            # One in a sentence, a list or a quote is among Markdown already.
            if unclosed or text[tag.start() - 1 : tag.start()] in ("", "\n"):
                unclosed.append(tag)
                names[tag["name"]] += 1
        elif names[tag["name"]]:
            while (opening := unclosed.pop())["name"] != tag["name"]:
                names[opening["name"]] -= 1
            names[tag["name"]] -= 1
            ends[opening.start()] = tag.start()
    ends |= {tag.start(): len(text) for tag in unclosed if tag["name"] != "p"}
    marks = [*(it.end() for it in _MARKDOWN.finditer(text)), len(text) + 1]
    return {
        start: end for start, end in ends.items() if marks[bisect_left(marks, start + 1)] <= end
    }
