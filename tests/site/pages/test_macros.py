import json
import re
from html import unescape

import pytest

from playaid.pages.rendering import MACROS
from tests.support.sites import playaid
from tests.support.starter import MANUAL, edit, new_site

MARKUP = "<img src=x onerror='a()'> **b** {{ c }} &amp;"


def rows(html):
    cells = (re.findall(r"<t[dh]\b[^>]*>(.*?)</t", row) for row in html.split("<tr")[1:])
    return [[unescape(cell) for cell in row] for row in cells]


def with_check(*lines):
    game = "name: G\nchecks:\n  c:\n" + "".join(f"    {line}\n" for line in lines)
    return {"game.yml": game, "characters.yml": ""}


def test_the_manual_lists_every_macro():
    listed = re.findall(r"`(\w+)\(", (MANUAL / "macros.md").read_text("utf-8"))
    assert set(listed) == MACROS.keys()


def test_a_chart_of_totals_holds_for_any_bonus(render):
    assert rows(render('{{ chart("flit") }}').html)[1:] == [
        ["10 or more", "Soar", "Up you go."],
        ["7–9", "Bump", ""],
        ["6 or less", "Singe", ""],
    ]


@pytest.mark.parametrize(
    ("total", "when", "rolls"),
    [
        ("count(pool > 4)", "total >= 1", ["1 or more", "0"]),
        ("sum(pool) - 7", "total >= 0", ["0 or more", "−1 or less"]),
        ("sum(pool)", "total == 7", ["7", "2–6, 8–12"]),
        ("sum(pool)", "total % 11 < 2", ["11–12", "2–10"]),
    ],
)
def test_a_chart_claims_only_what_is_so(render, total, when, rolls):
    outcomes = f"outcomes: [{{name: A, when: {when}}}, {{name: B}}]"
    files = with_check("dice: {pool: {count: 2}}", f"total: {total}", outcomes)
    assert [row[0] for row in rows(render('{{ chart("c") }}', files).html)[1:]] == rolls


def test_a_chart_holds_for_more_dice_where_outcomes_read_the_totals_own_value(render):
    files = with_check(
        "dice: {pool: {count: 2}}",
        "values: {hits: count(pool > 4)}",
        "total: hits",
        "outcomes: [{name: A, when: hits >= 2}, {name: B, when: hits == 1}, {name: C}]",
    )
    chart = rows(render('{{ chart("c") }}', files).html)
    assert [row[0] for row in chart[1:]] == ["2 or more", "1", "0"]


def test_a_roller_reads_as_its_chart_and_odds_without_scripts(render):
    html = render('{{ roller("flit", wings=1) }}').html
    assert [(row[1], row[-1]) for row in rows(html)[1:]] == [
        ("Soar", f"{10 / 36:.0%}"),
        ("Bump", f"{16 / 36:.0%}"),
        ("Singe", f"{10 / 36:.0%}"),
    ]


def test_odds_have_a_row_for_each_input(render):
    expected = [[f"{ways / 36:.0%}" for ways in row] for row in ((6, 15, 15), (21, 12, 3))]
    listed = rows(render('{{ odds("flit", wings=[0, 3]) }}').html)
    assert listed == [["Wings", "Soar", "Bump", "Singe"], ["0", *expected[0]], ["3", *expected[1]]]
    named = rows(render('{{ odds("flit", rows={"Strong": {"wings": 3}}) }}').html)
    assert named[1] == ["Strong", *expected[1]]


def test_odds_of_an_expression(render):
    assert rows(render('{{ odds("d4") }}').html)[2] == ["2", "25%", "75%"]


def test_a_chance_stands_in_a_sentence(render):
    assert "<p>It is 58%.</p>" in render('It is {{ chance("flit", "Soar", "Bump") }}.').html


def test_an_example_shows_its_dice(render):
    page = render('{{ example("flit", faces=[6, 3], wings=1, outcome="Soar") }}')
    assert (re.findall(r'data-face="(\d)"', page.html), page.problems) == (["6", "3"], [])


@pytest.mark.parametrize("faces", [[6, 3], [6], [6, 6, 6], [6, 7]])
def test_an_example_against_the_rules_is_a_problem(render, faces):
    assert len(render(f'{{{{ example("flit", faces={faces}, outcome="Soar") }}}}').problems) == 1


def test_a_contradictory_example_fails_the_build(tmp_path):
    edit(new_site(tmp_path) / "docs/index.md", "faces=[4, 2]", "faces=[6, 2]")
    result = playaid("build", cwd=tmp_path)
    assert result.returncode == 1
    assert re.match(r"docs/index.md:\d+: .* give 'First class'", result.stderr)


def test_a_pregen_links_to_play_and_print(render):
    html = render('{{ pregen("dot") }}').html
    assert "<dt>Wings</dt><dd>2</dd>" in html
    assert re.findall('href="(.*?)"', html) == [
        "../play/#pregen=dot",
        "../print/moths/pregen-dot-a4.pdf",
        "../print/moths/pregen-dot-letter.pdf",
    ]


def test_a_scene_brings_its_obstacles(render):
    html = render('{{ scene("night", "porch") }}').html
    assert all(words in html for words in ("Do you get in?", "Cat", "Bored", "<li>Asleep</li>"))


def test_a_report_comes_from_the_games_own_rules(render):
    rules = """\
        from playaid_engine import Rules
        rules = Rules()

        @rules.report
        def doubles(game, up_to):
            return [[game.name, "Twice"], *([str(n), str(2 * n)] for n in range(up_to))]
    """
    html = render('{{ report("doubles", up_to=2) }}', {"rules.py": rules}).html
    assert rows(html) == [["Moths", "Twice"], ["0", "0"], ["1", "2"]]


def test_the_credit_is_on_a_page_once(render):
    assert [render(text).html.count("By the lamp.") for text in ("Hi", "{{ game.credit }}")] == [
        1,
        1,
    ]


@pytest.mark.parametrize("light", ["Candle", "Lighthouse"])
def test_one_row_feeds_the_page_its_roller_and_the_generator(render, light):
    tables = f"lights: [{light}, Moon]\nquest: Reach the [[lights]]."
    page = render('{{ table("lights") }}\n\n{{ generator("quest") }}', {"tables.yml": tables})
    roller, generator = (page.site.data[it] for it in re.findall('data-source="(.*?)"', page.html))
    assert re.findall("<li .*?>(.*?)</li>", page.html) == [light, "Moon"]
    assert set(re.findall('"outcome":"(.*?)"', roller)) == {light, "Moon"}
    assert f"Reach the {light}." in generator
    assert "Reach the" not in page.html


@pytest.mark.parametrize(
    "macro",
    [
        "game.name",
        *(f'{name}("c")' for name in ("roller", "chart", "odds")),
        'example("c", faces=[1], outcome=game.name)',
        'pregen("p")',
        'table("t")',
        'generator("t")',
        'scene("a", "s")',
        "play()",
    ],
)
def test_markup_in_data_stays_text(render, macro):
    check = {
        "name": MARKUP,
        "inputs": {"i": {"type": "number", "label": MARKUP, "default": 1}},
        "dice": {"d": {}},
        "outcomes": [{"name": MARKUP, "text": MARKUP, "roll": MARKUP}],
    }
    sheet = {"name": {}, "note": {"label": MARKUP}}
    card = {"name": MARKUP, "traits": [MARKUP], "conditions": [MARKUP], "text": MARKUP}
    scene = {"name": MARKUP, "text": MARKUP, "question": MARKUP, "obstacles": ["o"]}
    data = {
        "game.yml": {"name": MARKUP, "checks": {"c": check}, "sheet": sheet},
        "characters.yml": {"p": {"name": MARKUP, "note": MARKUP}},
        "tables.yml": {"t": {"name": MARKUP, "rows": [MARKUP.replace("*", "\\*")]}},
        "adventures/a.yml": {"name": MARKUP, "scenes": {"s": scene}, "obstacles": {"o": card}},
    }
    page = render(f"{{{{ {macro} }}}}", {name: json.dumps(it) for name, it in data.items()})
    assert page.problems == []
    assert "<img" not in page.html
    assert MARKUP in unescape(page.html)


def test_a_weighted_table_says_how_to_roll_it_with_real_dice(render):
    tables = {"tables.yml": "t: [{text: Rope, weight: 4}, {text: Lamp, weight: 2}, Gem]"}
    words = " ".join(re.sub("<.*?>", " ", render('{{ table("t", count=2) }}', tables).html).split())
    assert "2 different results. d8 T 1–4 Rope 5–6 Lamp 7 Gem 8 Roll again" in words
    [(_line, message)] = render('{{ table("t", count=4) }}', tables).problems
    assert "up to 3 different results" in message
