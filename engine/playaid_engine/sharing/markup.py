"""The three ways of writing a forum post. Whatever players typed stays text in each."""

import re
from collections.abc import Callable
from dataclasses import dataclass

INVISIBLE = "\u200b"


@dataclass(frozen=True)
class Style:
    text: Callable[[str], str]
    bold: str
    struck: str
    quote: str
    alarm: str
    """Big red letters, where there are any."""
    link: str
    longest: int
    """The most characters that a post may have."""


def _bbcode(text: str) -> str:
    """BBCode has no escape that all forums know, so an invisible character breaks each tag."""
    return re.sub(r"\[|<(?=[/!\w])", lambda bracket: bracket[0] + INVISIBLE, text)


def _markdown(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(r"[\\`*_~|<>\[\]]|&(?=#?\w+;)", r"\\\g<0>", text)
    text = re.sub(r"(?m)^[ \t]*(?:([#+=-])|(\d+)([.)])|)", _unlisted, text)
    return text.replace("@", "@" + INVISIBLE)


def _unlisted(start: re.Match[str]) -> str:
    """Keeps the start of a line from making a heading, a list or a block of code."""
    marker, number, stop = start.groups()
    return f"\\{marker}" if marker else f"{number}\\{stop}" if number else ""


STYLES = {
    "bbcode": Style(
        text=_bbcode,
        bold="[b]{}[/b]",
        struck="[s]{}[/s]",
        quote="[quote]{}[/quote]",
        alarm="[color=red][size=200][b]{}[/b][/size][/color]",
        link="[url={url}]{label}[/url]",
        longest=60_000,
    ),
    "markdown": Style(
        text=_markdown,
        bold="**{}**",
        struck="~~{}~~",
        quote="> {}\n",
        alarm="# 🟥 {}",
        link="[{label}](<{url}>)",
        longest=2_000,
    ),
    "plain": Style(
        text=str,
        bold="{}",
        struck="(vetoed) {}",
        quote="“{}”",
        alarm="*** {} ***",
        link="{label}: {url}",
        longest=60_000,
    ),
}
