"""Tables, HTML and lists of children, as kramdown and just-the-docs show them."""

import pytest
from markdown import Markdown
from selectolax.lexbor import LexborHTMLParser

from tests.site.dialects.test_translation import Translated


def shown(text, others=None):
    page = Translated(text, others, "jekyll")
    extensions = page.book.extensions()
    md = Markdown(
        extensions=["tables", "md_in_html", "attr_list", *extensions], extension_configs=extensions
    )
    return LexborHTMLParser(md.convert(page.text))


def rows(html, part):
    return [",".join(it.text() for it in row.css("th, td")) for row in html.css(f"{part} tr")]


@pytest.mark.parametrize(
    ("text", "head", "body"),
    [
        ("|---|---|\n|a|b|\n|c|d|", [], ["a,b", "c,d"]),
        ("|---+---|\n|a|b|\n|---|---|\n|c|d|\n|---+---|", ["a,b"], ["c,d"]),
        ("---|---\na|b", [], ["a,b"]),
        ("|a|b|\n|-|-|\n|c|d|\n|-|-|\n|e|f|\n|===|\n|g|h|", ["a,b"], ["c,d", "e,f", "g,h"]),
        ("|a|\n|-|-|-|\n|b|c|\n|`d|e`|", ["a,"], ["b,c", "d|e,"]),
        ("|a|b|\n|c|d|\n|-|-|\n|e|f|", ["a,b"], ["c,d", "e,f"]),
        ("|-|-|\n<!-- hush -->\n|a|b|\n{: .wide }", [], ["a,b"]),
        ("> |-|-|\n> |a|b|", [], ["a,b"]),
        ("1. Go\n\n    |-|-|\n    |a|b|", [], ["a,b"]),
    ],
)
def test_a_table_keeps_every_cell_and_shows_no_rule(text, head, body):
    html = shown(text)
    assert (rows(html, "thead"), rows(html, "tbody")) == (head, body)


@pytest.mark.parametrize(
    "text", ["Map:\n\n    |---|---|\n    | a | b |", "```\n|-|-|\n|a|b|\n```", "Odd | even"]
)
def test_code_and_prose_with_pipes_stay_as_they_are(text):
    assert Translated(text, dialect="jekyll").text.endswith(text)


def test_a_stray_cell_is_noted():
    ((line, told),) = Translated(
        "|a|b|\n|-|-|\n|c|d|e|\n|f|g||\n|h|i|\n|j|k|", None, "jekyll"
    ).notes
    assert (line, "more than 2 cells" in told) == (3, True)


def test_rows_keep_their_lines():
    lines = Translated("|-|-|\n|a|b|\n\nEnd", dialect="jekyll").lines
    assert [line for (_, line), text in lines if text in ("|a|b|", "End")] == [2, 4]


@pytest.mark.parametrize(
    "gap", ["    <!-- hush -->\n", "    <!-- a\n    b -->\n\n", "    {% assign a = 1 %}\n"]
)
def test_html_under_a_comment_is_not_code(gap):
    html = shown(f"<div>\n{gap}    <p>Ale</p> <!-- hush -->\n{gap}    <p>Rum</p>\n\n*Wine*\n</div>")
    assert [it.text() for it in html.css("p")] == ["Ale", "Rum", "Wine"]


@pytest.mark.parametrize("opening", [' <details markdown="block">', "   <details>"])
def test_markdown_is_read_in_an_element_with_a_space_before_it(opening):
    html = shown(f"- List\n\nText\n\n{opening}\n<summary>More</summary>\n\n**Ale**\n\n </details>")
    assert [it.text() for it in html.css("details strong")] == ["Ale"]


def test_a_parent_lists_the_children_that_the_navigation_leaves_out():
    others = {
        "b.md": "---\ntitle: Bog\nparent: Lands\nnav_exclude: true\nsummary: Wet <i>\n---\n",
        "c.md": "---\ntitle: Crag\nparent: Lands\n---\n",
    }
    parent = "---\ntitle: Lands\nchild_nav_order: reversed\n---\n"
    assert [it.text() for it in shown(parent, others).css("li")] == ["Crag", "Bog - Wet <i>"]
    navigation = Translated(parent, others, "jekyll").book.navigation()
    assert navigation == [{"Lands": [{"Lands": "a.md"}, {"Crag": "c.md"}]}]


def test_a_page_that_leads_elsewhere_is_still_listed():
    others = {
        "b.md": "---\ntitle: Shop\nparent: Lands\nredirect_to: https://example.com/\n---\n",
        "c.md": "---\ntitle: Old\nredirect_to: /a\n---\n",
        "d.md": "---\ntitle: Dale\nparent: Old\n---\n",
    }
    parent = "---\ntitle: Lands\n---\n"
    assert [it.text() for it in shown(parent, others).css("li")] == ["Shop"]
    assert Translated(parent, others, "jekyll").book.navigation() == [
        {"Lands": [{"Lands": "a.md"}, {"Shop": "https://example.com/"}]},
        {"Old": [{"Dale": "d.md"}]},
    ]
