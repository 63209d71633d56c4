"""Notices a designer's words that YAML takes for a comment, and leaves out."""

import re

_TIGHT = re.compile(r" #(?:[^\s#]|\s*$)")
_LABEL = re.compile(r" # (?:\d|[A-Z]\d|[A-Z]\s*$|[B-HJ-Z]\b|of\b|(?:key|sign|symbol|mark)\b)")
_LEFT_HANGING = re.compile(r"(?:^|\s)(?:the|an?|your|of|with|and|or)$|\s(?:The|An?)$")
_NO_WORDS = re.compile(r"[-+]?[\d.%]+|\d*[dD]\d+\S*|true|false")
_GOES_ON = re.compile(r" *#\d")


def lost_words(text: str, after: str) -> str:
    """The rest of the line `after` a text without quotes, if that reads like more of it.

    Two spaces before a `#` always begin a comment.
    """
    if _NO_WORDS.fullmatch(text) or not after.startswith(" #"):
        return ""
    is_lost = _TIGHT.match(after) or _LABEL.match(after) or _LEFT_HANGING.search(text)
    return after.partition("  #")[0].rstrip() if is_lost else ""


def lost_line(first: str, below: str) -> str:
    """The line `below` a text that began on the line `first`, if it was wrapped before a `#4`."""
    indents = [len(line) - len(line.lstrip()) for line in (first, below)]
    return f" {below.strip()}" if _GOES_ON.match(below) and indents[1] > indents[0] else ""
