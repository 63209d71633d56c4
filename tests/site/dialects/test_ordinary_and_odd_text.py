"""What only looks like a mark stays as it is, and no mix of marks breaks or slows a dialect."""

import random
import re
import time

import pytest

from playaid.dialects.recognition import DIALECTS
from tests.support.marks import MARKS, translated
from tests.support.vaults import Shown


@pytest.mark.parametrize("dialect", ["github", "obsidian", "jekyll"])
@pytest.mark.parametrize(
    "text",
    [
        "Roll 2d6--1, 10--2, d6^2 or 2^n^2 with --flag",
        "% of rolls that hit",
        "So:\n\n    2--3 [a]{.b} 1^st^ #c d^[e]\n    ::: note\n    \\newpage\n    :::",
        "<pre>\n2--3\n\\north\n</pre>",
        '<b title="from 2--3 on">A</b> $$ 2--3 [a]{x=1} $$ {{ roller("a 2--3 ") }}',
        "In C:\\index, \\label it",
        "As told^[1]^ before",
        "You win\n--- --- ---\nThe end",
        "--- ---\nThe end\n--- ---",
        "Agile\n\n: quick\n\n| a | b |\n|---|---|\n| 1 | 2 |",
        "::: comment.models\n\nMore",
    ],
)
def test_it_stays(text, dialect):
    assert Shown(text, dialect=dialect).markdown.strip() == text


def test_marks_are_read_under_an_item():
    assert Shown("- A\n\n    2--3 and 96--00").words == "A 2–3 and 96–00"


def test_a_link_keeps_the_hyphens_of_its_file():
    assert Shown("[[Level 1--2]]", {"Level 1--2.md": ""}).links == {
        "Level 1--2": "/Level%201--2.md"
    }


def test_a_mark_in_a_simple_table_shifts_no_column():
    text = "Rank    Pay\n------  ---\n1^st^   9\n[2]{.a} 4"
    assert Shown(text, dialect="github").texts("td") == ["1st", "9", "2", "4"]


def test_a_boxs_title_keeps_its_first_word():
    assert Shown("::: House rule\nNo ties.\n:::").words == "House rule No ties."


def test_a_heading_keeps_its_braces():
    assert Shown("## Pay {2} or {x}").texts("h2") == ["Pay {2} or {x}"]


@pytest.mark.parametrize("code", ["`$= dv.current().hp`", "`=date(today)`"])
def test_a_sentence_shows_what_it_lacks(code):
    assert Shown(f"## {code}\n\nIt has {code} left.\n\n- {code}").words == "It has … left."


@pytest.mark.parametrize("value", ["[Reaction]: parry", ":::note", "??? odd", "a ` b"])
def test_a_value_stays_words(value):
    assert Shown(f'```statblock\nname: Rat\ndesc: "{value}"\n```').words == f"Rat {value}"


def test_a_backtick_in_one_value_opens_no_code_in_the_next():
    shown = Shown('---\na: ["`", "`<input>`"]\n---\n`=this.a`')
    assert (shown.texts("code"), shown.texts("input")) == (["<input>"], [])


@pytest.mark.parametrize("value", ["&a [*a]", "[ " * 400 + "x" + " ]" * 400])
def test_endless_front_matter_is_mere_text_in_a_stat_block(value):
    assert Shown(f"---\nstatblock: true\nhp: 3\nlore: {value}\n---\n").words == f"HP 3 Lore {value}"


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ('.content-visible when-format="html"', "A B"),
        ('.content-hidden when-format="pdf"', "A B"),
        ('.content-hidden when-format="html"', "A"),
        ('.content-visible when-format="html" when-profile="gm"', "A"),
        ('style="display: none"', "A"),
    ],
)
def test_what_quarto_shows_on_the_web(settings, words):
    assert Shown(f"A\n\n::: {{{settings}}}\nB\n:::").words == words


@pytest.mark.parametrize(
    ("dialect", "text", "words"),
    [
        ("mdbook", "```admonish tip\n{{#include b.md}} C\n```", "Tip B C"),
        ("gitbook", "<table><thead><tr><th>A<tbody><tr><td>B<!--\n--x--> C</table>", "A B C"),
    ],
)
def test_a_line_that_was_parted_is_whole_in_a_box_or_a_table(dialect, text, words):
    others = {"SUMMARY.md": "- [Here](Here.md)", "b.md": "B"}
    assert Shown(text, others, dialect).words == words


@pytest.mark.parametrize("dialect", DIALECTS)
def test_any_mix_of_marks_is_read(dialect, tmp_path):
    for seed in range(120):
        chance = random.Random(f"{dialect} {seed}")
        pool = [*chance.sample(MARKS, chance.choice([8, 20, 60])), "\n", "```\n"]
        text, other = ("".join(chance.choices(pool, k=count)) for count in (40, 10))
        lines = translated(tmp_path, dialect, text, other)
        assert not any(re.search("[\ufdd0-\ufdef]", line) for _, line in lines), text


@pytest.mark.parametrize(
    ("dialect", "unclosed"),
    [
        ("github", "<div>\n</p>\n"),
        ("github", "```{=html}\n"),
        ("obsidian", "<% "),
        ("gitbook", "{% hint %}\n"),
    ],
)
def test_time_grows_in_line_with_what_has_no_end(dialect, unclosed, tmp_path):
    def seconds(count):
        start = time.process_time()
        translated(tmp_path, dialect, unclosed * count)
        return time.process_time() - start

    assert seconds(8_000) < 24 * max(seconds(1_000), 0.02)
