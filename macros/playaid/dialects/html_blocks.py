"""Has Python-Markdown read Markdown inside `<details>` or `<div>`, as GitHub does."""

import re

from playaid.page_reading.text import EMBED, JOIN, in_prose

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
    ends: dict[int, int] = {}

    def paired(tag: re.Match[str], line: int) -> str:
        if not tag["closes"]:
            # One in a sentence, a list or a quote is among Markdown already.
            if unclosed or text[tag.start() - 1 : tag.start()] in ("", "\n"):
                unclosed.append(tag)
        elif any(it["name"] == tag["name"] for it in unclosed):
            while (opening := unclosed.pop())["name"] != tag["name"]:
                pass
            ends[opening.start()] = tag.start()
        return tag[0]

    in_prose(_TAG, paired, text)
    ends |= {tag.start(): len(text) for tag in unclosed if tag["name"] != "p"}
    return {start: end for start, end in ends.items() if _MARKDOWN.search(text, start, end)}
