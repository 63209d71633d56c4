"""A call within a call: rolled, checked and worded."""

import json
import re

import pytest
from markdown import Markdown

from playaid.markdown_steps import PlayaidExtension
from playaid.roll_tables.calls import with_calls_named
from playaid.site import Page, Site
from playaid_engine.dice.source import GivenDice
from playaid_engine.roll_tables.decks import Decks
from playaid_engine.roll_tables.rolling import fill_lines
from tests.support.game_files import load, told

TABLES = """\
land: [River, "**Salt Marsh**"]
landmarks:
  columns: [River, Salt marsh]
  rows: [[Ford, Hut], [Mill, Dyke]]
river: [Pike, Eel]
salt-marsh: [Heron, Crab]
tier: [1, 2]
loot_1: [Tin, Lead]
loot_2: [Gold, Jet]
either: ["[[land]]", River]
"""


def loaded(root, text, more=""):
    return load(root, {"tables.yml": f"t: {json.dumps(text)}\n{TABLES}{more}"})


@pytest.mark.parametrize(
    ("text", "faces", "lines", "words"),
    [
        ("[[landmarks.[[land]]]]", [1, 2], ["Mill"], "‹Landmarks: ‹Land››"),
        ("A [[landmarks.[[land]]]].", [2, 1], ["A Hut."], "A ‹Landmarks: ‹Land››."),
        ("[[[[land]]]]", [2, 1], ["Heron"], "‹‹Land››"),
        ("[[loot_[[tier]]]]", [2, 2], ["Jet"], "‹loot_‹Tier››"),
        ("[[2 landmarks.[[land]]]]", [1, 2, 1], ["Mill", "Ford"], "‹2 × Landmarks: ‹Land››"),
        ("[[landmarks.[[either]]]]", [1, 2, 2], ["Dyke"], "‹Landmarks: ‹Either››"),
    ],
)
def test_the_inner_call_is_answered_first(tmp_path, text, faces, lines, words):
    game = loaded(tmp_path, text).games["g"]
    assert fill_lines(text, GivenDice(faces), game.tables, Decks({})) == lines
    assert with_calls_named(text, game) == words


@pytest.mark.parametrize(
    ("text", "more", "parts"),
    [
        ("[[landmarks.[[x]]]]", "x: [River, Rivers]", ["give 'Rivers'", "Did you mean 'River'?"]),
        ("[[[[x]]]]", "x: [River, Desert]", ["no table 'desert'", "Add that table"]),
        ("[[landmarks.[[x]]]]", "x: ['[[y]]']\ny: [River, Sea]", ["'Sea'", "Add that column"]),
        ("[[landmarks.[[lnd]]]]", "", ["Did you mean 'land'?"]),
        ("[[loot_[[x]]]]", "x: [1d2]", ["cannot be known", "rolls dice"]),
        ("[[landmarks.[[2 land]]]]", "", ["cannot be known", "Remove the count"]),
        ("[[landmarks.[[x]]]]", "x: [River, '[[x]]s']", ["cannot be known", "go on and on"]),
        ("[[[[x]]]]", "x: [t]", ["never end: t → t"]),
        ("[[[[x]] river]]", "x: [1, 3]", ["2"]),
        ("[[" * 6 + "x" + "]]" * 6, "x: [x]", ["nested 4 deep"]),
    ],
)
def test_one_that_may_fail_is_refused_with_its_mend(tmp_path, text, more, parts):
    [problem] = told(loaded(tmp_path, text, more))
    assert problem.startswith("tables.yml:1: ")
    assert [part for part in parts if part not in problem] == []


def test_one_way_out_lets_the_roll_end(tmp_path):
    assert told(loaded(tmp_path, "[[[[x]]]]", "x: [t, river]")) == []


def rendered(root, cell):
    text = f"| d4 | Sight |\n|-|-|\n| 1-3 | Fog |\n| 4 | {cell} |"
    page = Page(Site(), source=text, game=loaded(root, "x").games["g"])
    html = Markdown(extensions=["tables", PlayaidExtension(lambda: page)]).convert(text)
    return html, page.site


@pytest.mark.parametrize(
    ("cell", "outcome"),
    [("[[landmarks.[[land]]]]", "Hut"), ("*Old* [[loot_[[tier]]]]", "Old Gold")],
)
def test_a_table_on_a_page_stores_its_answers_and_shows_no_brackets(tmp_path, cell, outcome):
    html, site = rendered(tmp_path, cell)
    answers = json.loads(site.data[re.search('data-source="(.*?)"', html)[1]])["answers"]
    assert answers["hands"]["4"]["hands"]["2"]["hands"]["1"]["telling"]["outcome"] == outcome
    assert ("[" in html, site.problems) == (False, [])


def test_a_table_on_a_page_is_checked_too(tmp_path):
    [problem] = rendered(tmp_path, "[[landmarks.[[river]]]]")[1].problems
    assert (problem.line, "may give 'Pike'" in problem.message) == (4, True)
