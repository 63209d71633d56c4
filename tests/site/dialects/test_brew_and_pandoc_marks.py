"""The Homebrewery's and Pandoc's marks, one at a time."""

import re

import pytest

from tests.site.dialects.test_translation import Translated

SIDEBAR = '<div class="admonition sidebar" markdown>'


def read(text, dialect, others=None):
    return re.sub(r"\n{3,}", "\n\n", Translated(text, others, dialect).text)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("{{note Short.}}", f"{SIDEBAR}\n\nShort.\n\n</div>"),
        ("{{note\nNo end.\n\\page\nNext.", f"{SIDEBAR}\n\nNo end.\n\n</div>\n\nNext."),
        ("{{toc\nNo end, so it stays.", "No end, so it stays."),
        ("Stray }} and {{ braces", "Stray  and braces"),
        ("| A |\n|---|\n| 1 |\n\n\\page\n\n| 2 |", "| A |\n|---|\n| 1 |\n| 2 |"),
        ("{{note}}\n{{cover }}\nText", "Text"),
        ("{{wide\n# Title\n}}", "# Title {: #title }"),
        ("A{{display:none  hush}}.", "A."),
        ("{{a one}}{{b two}}", "one two"),
        ("*Red* {loud} and {plain} text{color:red}", "*Red*  and {plain} text"),
        ("## Lair\n{#den,color:red}", "## Lair {: #den }"),
        ('{{ roller("a", dice={"b":1}) }}', '{{ roller("a", dice={"b":1}) }}'),
        ("`{{note` and `a :: b`", "`{{note` and `a :: b`"),
        (
            "<td><img src='//a.org/m.png' style='position:absolute;width:9px'></td>",
            '<td><img src="//a.org/m.png" alt="" class="pa-art screen-only" width="9"></td>',
        ),
        ("Term\n::Meaning", "Term  \nMeaning"),
        (":-: Centred:>text, 2^nd^ and H^^2^^O", "Centred text, 2<sup>nd</sup> and H<sub>2</sub>O"),
        ("It ends.\n\\page\nanother begins", "It ends.\n\nanother begins"),
        ("Then it must make a new\n\n\\column\n\n- item", "Then it must make a new\n\n- item"),
        ("Whoever falls in must then make a\n\\page\nWits roll.", None),
        ("$[hp](3) now, $[hp] then, $[hp](4) last", "3 now, 3 then, 4 last"),
        (
            "![Map](https://a.org/m.png){width:50%}",
            '![Map](https://a.org/m.png){: class="screen-only" width="50%" }',
        ),
    ],
)
def test_a_brews_mark(written, expected):
    assert read(written, "homebrewery") == (expected or written.replace("\\page\n", ""))


def test_a_brews_variables_hold_in_its_other_chapters():
    other = {"b.md": "[Reeve]: Old Marl\n\n[fen]: https://a.org/fen"}
    assert (
        read("$[reeve] of the [fen]", "homebrewery", other)
        == "Old Marl of the [fen](https://a.org/fen)"
    )


def test_what_a_brew_loses_is_noted_at_its_line():
    text = "```metadata\ntitle: A\n```\n{{note\nx\n}}\n\\page\n$[a + b]\n\n{{index\n- Eel, 3\n}}"
    notes = Translated(text, dialect="homebrewery").notes
    assert [(line, told.split()[1]) for line, told in notes] == [(8, "+"), (10, "index")]


def test_each_line_of_a_box_keeps_its_number():
    for text, dialect in ("{{note\nA\n}}\nB", "homebrewery"), ("::: tip\nA\n:::\nB", "github"):
        numbers = {line: at for (_, at), line in Translated(text, dialect=dialect).lines}
        assert (numbers["A"], numbers["B"]) == (2, 4)


@pytest.mark.parametrize("dialect", ["github", "obsidian", "jekyll"])
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("## Who starts? {-}", "## Who starts? {: #who-starts }"),
        ("\\newpage\n# Dusk", "# Dusk {: .new-page  #dusk }"),
        ("A\n\n\\pagebreak\n\nB", 'A\n\n<div class="new-page"></div>\n\nB'),
        ("A\n\n\\pagebreak\n", "A"),
        ("[Not]{.underline} so", "<u>Not</u> so"),
        ("Roll 2--3, at https://a.org/2--3", "Roll 2–3, at https://a.org/2--3"),
        ("![A](https://a.org/m.png){width=2in}", "![A](https://a.org/m.png){width=192}"),
        ("::: {#a .b}\nC\n:::", '<div class="b" id="a" markdown>\n\nC\n\n</div>'),
        ("A\n\n::: content-hidden\nhush\n:::", "A"),
        ("```{=html}\n<b>A</b><!-- hush -->%%hush%%\n```", "<b>A</b>"),
        ("```{=html}\n<b>{{ a }}</b>\n```", "<b>&#123;&#123; a }}</b>"),
    ],
)
def test_a_mark_of_pandocs(written, expected, dialect):
    assert read(written, dialect) == expected


def test_a_title_under_a_new_page_is_the_pages_title():
    assert Translated("\\newpage\n# Dusk {-}", dialect="github").book.title("a.md") == "Dusk"


@pytest.mark.parametrize(
    "text",
    [
        "::: some.module",
        "A scene ends.\n--- --- ---\nAnother begins.",
        "--- --- ---\n\nText\n\n--- --- ---",
        "Agile\n: quick",
        "Table: what we sit at.\n\nText",
        "| a | b |\n|---|---|\n| 1 | 2 |",
        "| a\n| -\n| b",
        "Roll [2d6]{low} in C:\\games\\index",
        "```\n::: note\n\\newpage\n:::\n```",
        "$$\n\\frac{a}{b}\n$$",
        "+---+---+\n| @ . # |\n+---+---+",
    ],
)
def test_ordinary_text_is_not_taken_for_pandocs(text):
    assert read(text, "github") == text


def test_latex_that_has_words_is_noted():
    made = Translated("A\n\n\\vspace{1em}\n\\epigraph{Dusk}\n", dialect="github")
    assert made.text == "A"
    assert [line for line, _ in made.notes] == [4]


def test_the_size_of_a_missing_picture_goes_with_it():
    assert read("![A map](gone.png){width=50%}", "github") == "A map"
