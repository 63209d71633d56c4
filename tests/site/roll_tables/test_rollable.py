import dataclasses
import json
import re
from xml.etree import ElementTree

import pytest
from markdown import Markdown

from playaid.markdown_steps import PlayaidExtension
from playaid.roll_tables.page_data import publish_table
from playaid.site import Page, Site
from playaid_engine.dice.source import GivenDice
from playaid_engine.game.from_json import rebuild
from playaid_engine.game.model import Game, Row, Table
from playaid_engine.roll_tables.rolling import roll_table

EXTENSIONS = ["tables", "attr_list", "md_in_html", "admonition", "fenced_code", "footnotes", "toc"]
WEATHER = "| d6 | Weather |\n|---|---|\n| 1 | Fog |\n| 2-6 | Rain |\n"
GAP = WEATHER.replace("2-6", "3-6")


class Rendered:
    def __init__(self, text, front_matter="", addresses=(), **settings):
        self.page = Page(Site(addresses=dict(addresses)), source=front_matter + text, **settings)
        extension = PlayaidExtension(lambda: self.page)
        self.html = Markdown(extensions=[*EXTENSIONS, extension]).convert(text)
        self.dice = re.findall(r"<playaid-dice [^>]*>(.*?)</playaid-dice>", self.html)
        self.sources = [
            json.loads(self.page.site.data[path])
            for paths in re.findall(r'<playaid-table data-source="(.*?)"', self.html)
            for path in re.split("[ ,]", paths)
        ]
        self.tables = [source["request"]["table"] for source in self.sources]

    def marked(self, attribute):
        root = ElementTree.fromstring(f"<div>{self.html}</div>")
        return [(it.tag, it.get(attribute)) for it in root.iter() if it.get(attribute)]


def test_a_table_is_wrapped_with_its_rows_and_chances():
    page = Rendered(WEATHER)
    assert page.html.startswith("<playaid-table ")
    assert page.marked("data-row") == [("tr", "0:0"), ("tr", "0:1")]
    assert page.marked("data-chance") == [("td", "17%"), ("td", "83%")]
    assert (page.sources[0]["label"], page.tables[0]["name"], page.dice) == ("d6", "Weather", [])


def test_stored_answers_are_the_engines():
    rows = [Row(min=1, max=1, cells=["d4 rats"]), Row(min=2, max=4, cells=["Nothing"])]
    table, site = Table(name="Cellar", die="d4", columns=[], rows=rows), Site()
    source = json.loads(site.data[publish_table(site, table, Game(id="g", name="G"))])
    assert source["request"] == {"table": dataclasses.asdict(table), "game": "g", "count": 1}
    telling = source["answers"]["hands"]["1"]["hands"]["3"]["telling"]
    assert telling == roll_table(table, GivenDice([1, 3]), {}).telling


def test_cells_that_serve_several_tables_carry_each_row():
    page = Rendered("| d4 Wood | d4 Hill | X |\n|-|-|-|\n| 1-4 | 1 | a |\n| | 2-4 | b |")
    assert [source["label"] for source in page.sources] == ["Wood", "Hill"]
    assert [row for _, row in page.marked("data-row")] == ["0:0", "1:0", "0:0 1:0", "1:1", "1:1"]


def test_results_keep_emphasis_and_no_html():
    cell = r"*A* [map](m.md) &amp; `key`<br>\*2d6*10 [[Old Mill\|mill]] &lt;b&gt;[^1]"
    page = Rendered(f"| | |\n|-|-|\n| **d4** | **X** |\n| **1-4** | {cell} |\n\n[^1]: Note")
    assert page.tables[0]["rows"][0]["cells"] == ["*A* map & key *2d6*10 mill <b>"]
    assert page.dice == ["2d6*10"]


def test_a_page_may_call_its_games_tables():
    names = Table(name="N", die="d1", columns=[], rows=[Row(min=1, max=1, cells=["Ann"])])
    game = Game(id="g", name="G", tables={"names": names})
    page = Rendered(WEATHER.replace("Fog", "[[names]]"), game=game)
    assert page.sources[0]["answers"]["hands"]["1"]["telling"]["outcome"] == "Ann"
    assert "<td>‹N›</td>" in page.html


@pytest.mark.parametrize(
    "text",
    [
        "> [!note] Weather\n" + WEATHER.replace("| d6", "> | d6").replace("\n|", "\n> |"),
        "!!! note\n\n    " + WEATHER.replace("\n", "\n    "),
        f"Look up:\n{WEATHER}## Next",
        f"## Weather\n{WEATHER}^weather",
        f"{{% raw %}}\n{WEATHER}{{: .wide }}\n{{% endraw %}}",
        WEATHER.replace("d6", "`dice: 1d6`"),
    ],
)
def test_tables_are_found_where_other_tools_put_them(text):
    page = Rendered(text)
    assert [row["cells"] for row in page.tables[0]["rows"]] == [["Fog"], ["Rain"]]
    assert (page.html.count("<tr"), page.page.site.problems) == (3, [])


@pytest.mark.parametrize(
    ("lead", "rolls"),
    [
        ("Roll 1d4:\n", True),
        ("Roll 1d4:", True),
        ("## Omens (d4)", True),
        ("Roll 1d6:\n", False),
        ("Roll 1d4 for gold. Then follow these steps:\n", False),
    ],
)
def test_a_numbered_list_rolls_under_a_die_that_fits(lead, rolls):
    page = Rendered(f"{lead}\n1. a\n2. b\n3. c\n4. d")
    assert page.marked("data-row") == [("li", f"0:{n}") for n in range(4) if rolls]


def rolled(page, *faces, **options):
    table = rebuild(Table, page.tables[0])
    return roll_table(table, GivenDice(faces), {}, **options).telling


@pytest.mark.parametrize(
    "items", ["1-3: Fog|4-6: *Rain*", "**1–3** Fog|**4–6:** *Rain*", "1 to 3 - Fog|4+ *Rain*"]
)
def test_a_list_with_keys_rolls(items):
    page = Rendered("Roll 1d6:\n\n- " + items.replace("|", "\n- "))
    assert page.tables[0]["rows"] == [
        {"min": 1, "max": 3, "cells": ["Fog"]},
        {"min": 4, "max": 6, "cells": ["*Rain*"]},
    ]


def test_counts_are_not_keys():
    assert Rendered("Roll 1d2:\n\n- 1 goblin\n- 2 wolves").tables == []


def test_a_table_in_two_parts_is_one():
    first, second = (f"| d6 | X |\n|-|-|\n| {keys} | a |\n\n" for keys in ("1-3", "4-6"))
    page = Rendered(f"{first}{second}Then:\n\n{WEATHER}")
    assert [len(table["rows"]) for table in page.tables] == [2, 2]
    assert re.findall("<playaid-table|<table|<p>", page.html) == [
        *("<playaid-table", "<table", "<table", "<p>", "<playaid-table", "<table")
    ]
    [gap] = Rendered(first + second.replace("4-6", "5-6")).page.site.problems
    assert gap.line == 7


def test_each_column_can_have_its_own_roll():
    table = "| d2 | First | Last |\n|-|-|-|\n| 1 | Ada | Ash |\n| 2 | Bram | Birch |"
    page = Rendered(f"Roll 1d2 for each column.\n\n{table}")
    telling = rolled(page, 2, 1)
    assert [telling[key] for key in ("heading", "outcome", "text")] == [
        "First",
        "Bram",
        "Last: Ash",
    ]
    lit = [re.search(f'data-row="0:{row}">(\\w+)', page.html)[1] for row in telling["rows"]]
    assert lit == ["Bram", "Ash"]
    across = rolled(Rendered(table), 2)
    assert (across["heading"], across["text"]) == ("First", "Last: Birch")


@pytest.mark.parametrize(("face", "modifier", "outcome"), [(6, 0, "a"), (6, 1, "b"), (1, -3, "a")])
def test_a_modifier_moves_the_row(face, modifier, outcome):
    page = Rendered("| d6+ | X |\n|-|-|\n| 2-6 | a |\n| 7-12 | b |")
    assert rolled(page, face, modifier=modifier)["outcome"] == outcome
    assert [chance for _, chance in page.marked("data-chance")] == ["100%", "0%"]


def test_dice_in_brackets_or_code_stay_in_a_result():
    cell = "d4 clubs (d6), `d8` and *d10*{.no-dice}"
    telling = rolled(Rendered(WEATHER.replace("Fog", cell)), 1, 3)
    assert telling["outcome"] == "3 clubs (d6), d8 and d10"
    assert [span["dice"] for span in telling["headline"] if "dice" in span] == ["d6"]


def test_a_game_says_what_its_dice_mean():
    page = Rendered(
        "An axe does d8+d8.", game=Game(id="g", name="G", spellings={"dX+dY": "max(dX,dY)"})
    )
    [source] = map(json.loads, page.page.site.data.values())
    assert source["request"] == {"dice": "d8+d8", "game": "g"}
    assert source["answers"]["hands"]["3"]["hands"]["7"]["telling"]["outcome"] == "7"


def test_problems_have_the_line_in_the_file():
    quoted = "".join(f"> {line}\n" for line in GAP.splitlines())
    text = f"```\n{GAP}```\n\n{WEATHER}\n{GAP}\n{quoted}"
    page = Rendered(text, front_matter="---\ntitle: T\n---\n")
    gaps = [n for n, line in enumerate(page.page.source.split("\n"), 1) if "3-6" in line]
    assert [problem.line for problem in page.page.site.problems] == gaps[1:]
    assert len(page.tables) == 1


def test_a_table_can_be_kept_ordinary():
    page = Rendered(f'<div class="no-dice" markdown>\n\n{GAP}\n{WEATHER}\n</div>')
    assert (page.tables, page.page.site.problems) == ([], [])


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Roll 2d6+1, or **d20** and then d4.", ["2d6+1", "d20", "d4"]),
        ("Gain 2d6*10 gold and 3d6*5 silver.", ["2d6*10", "3d6*5"]),
        ("*Gain 2d6*10 gold* or 3d6&times;10", ["2d6*10", "3d6×10"]),
        ("- d4\n    - d6\n\n> d8", ["d4", "d6", "d8"]),
        ("# d4\n\n`d6` [d8](d10.md) ![d12](a.png) [[d20 list]]\n\n    d100", []),
        ('<a href="x">a *d4*</a> <i title="d6">d8</i> <code>d10</code>', ["d8"]),
        ('*d4*{.no-dice} <span class="a no-dice">d6 <span>d8</span> d10</span> d12', ["d12"]),
        ("d4\n{.no-dice}\n\nd6", ["d6"]),
        ("<code>never closed\n\nd6", ["d6"]),
        ("| Hit (d6) | X |\n|-|-|\n| Axe | d8 |", ["d8"]),
    ],
)
def test_dice_in_running_text(text, dice):
    page = Rendered(text)
    assert page.dice == dice
    assert [json.loads(data)["request"] for data in page.page.site.data.values()] == [
        {"dice": text} for text in dice
    ]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("**2d6**+3, 1d6 + *2*, ***1d4*** x 10 or **1d8**&times;5", []),
        ("**2d6+3**, **Bite:** 1d6 and *d4* + d8, then d10", ["2d6+3", "1d6", "d10"]),
        ("**3** - 1d4 wolves, **1d8**/**1d10** or **d6** + Might", ["1d4", "1d8", "1d10", "d6"]),
    ],
)
def test_a_sum_that_is_partly_emphasised_is_not_rolled_in_part(text, dice):
    assert Rendered(text).dice == dice


def test_wrapping_dice_changes_nothing_else():
    text = "A *d4* b d6 [c](d) d8 <b>d10</b> \\* &amp; d12.\n\n- d20 `e` d4"
    unwrapped = re.sub("</?playaid-dice[^>]*>", "", Rendered(text).html)
    assert unwrapped == Markdown(extensions=EXTENSIONS).convert(text)


def test_switching_dice_off_leaves_tables_rollable():
    page = Rendered(f"2d6\n\n{WEATHER}", dice=False)
    assert (page.dice, len(page.tables)) == ([], 1)


def test_each_build_gets_its_own_data():
    pages = []
    extension = PlayaidExtension(lambda: pages[-1])
    for _ in range(2):
        pages.append(Page(Site()))
        Markdown(extensions=[extension]).convert("2d6")
    assert [len(page.site.data) for page in pages] == [1, 1]
