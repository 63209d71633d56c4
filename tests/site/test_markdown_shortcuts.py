"""Markdown gives the same HTML with our shortcuts as without them."""

from random import Random

import markdown
import pytest
from markdown.blockprocessors import ParagraphProcessor
from markdown.treeprocessors import InlineProcessor

from playaid import theme
from playaid.markdown_shortcuts import Shortcuts
from playaid.markdown_steps import PlayaidExtension
from playaid.site import Page, Site

STARTS = [
    *[""] * 12,
    *("# ", "> ", "- ", "* ", "1. ", "a. ", "    ", "  ", ": ", "| ", "**", "[^1]: ", "[it]: "),
    *("!!! note\n    ", "??? tip\n    ", '=== "Tab"\n    ', "*[Word]: ", "```", "---", "==="),
    *("<div markdown>", "</div>", "a | b\n-|-\n", "{: .wide }"),
]
PIECES = [
    *["Word", "ünd", "言葉", " "] * 4,
    *("2d6*10", "*", "**", "_", "`", "``", "\\", "[", "]", "[it]", "[^1]", "](a.md)", "![", "|"),
    *("<b>", "</b>", "<http://a.b>", "&amp;", "&", "  ", "==", "~~", "^", '"', "--", ":smile:"),
]
MORE = [
    [],
    ["abbr", "smarty", "nl2br", "wikilinks", "sane_lists"],
    [f"pymdownx.{it}" for it in ("fancylists", "caret", "tilde", "mark", "emoji", "magiclink")],
]


def html_of(text, more, *extensions):
    page = Page(Site(), source=text)
    return markdown.markdown(
        text,
        extensions=[*theme.MARKDOWN_EXTENSIONS, PlayaidExtension(lambda: page), *extensions, *more],
        extension_configs=theme.MARKDOWN_EXTENSIONS,
    )


@pytest.mark.parametrize("more", MORE, ids=lambda names: "".join(names[:1]))
def test_any_text_comes_out_the_same(more):
    for seed in range(400):
        chance = Random(seed)
        text = "".join(
            chance.choice(STARTS)
            + "".join(chance.choices(PIECES, k=chance.randrange(8)))
            + chance.choice(["\n", "\n\n"])
            for _ in range(10)
        )
        assert html_of(text, more, Shortcuts()) == html_of(text, more), text


def test_plain_prose_is_spared_the_patterns(monkeypatch):
    """If this fails, Markdown's inside has changed, and the shortcuts no longer save anything."""
    monkeypatch.setattr(InlineProcessor, "_InlineProcessor__applyPattern", pytest.fail)
    monkeypatch.setattr(ParagraphProcessor, "test", pytest.fail)
    assert html_of("Plain words.", [], Shortcuts()) == "<p>Plain words.</p>"
