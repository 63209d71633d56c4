"""Print draws what a macro gave, and never reads our HTML for it."""

import json
import re

import pytest

from playaid.pages import rendering
from playaid.pages.expressions import MACROS
from tests.support.pdfs import GAME, Printed

RULES = """\
from playaid_engine import Rules

rules = Rules()

@rules.report
def tides(game):
    return [["Moon", "Height"], ["Full", 9]]
"""
FILES = {
    "site_data/tides/game.yml": GAME
    + "kinds: {fish: {fields: {bite: {type: dice}}, entries: {cod: {bite: d4, text: Shy.}}}}",
    "site_data/tides/moves.yml": "tack: {roll: sail, effects: [{lose: grit}]}",
    "site_data/tides/scripts/trip.yml": """\
        cast: {ann: {character: ann}}
        steps: [{say: Ann tacks., by: ann, move: tack, dice: [2, 6]}]
        results: {Grit left: ann.grit}
    """,
    "site_data/tides/rules.py": RULES,
    "site_data/tides/characters.yml": 'ann: {name: Ann, grit: 2, story: "Two\\n  lines"}',
    "site_data/tides/tables.yml": """\
        ports: [Hull, Cork]
        voyage: Sail to [[ports]].
        winds: {1-4: Calm, 5-6: Gale}
    """,
    "site_data/tides/adventures/reef.yml": """\
        name: Reef
        scenes:
          bar: {name: Bar, text: Surf., question: Do you cross?, traits: [Wet], obstacles: [eel]}
        obstacles:
          eel: {name: Eel, per: 2, traits: [Long, Sly], gear: [Teeth], conditions: [Netted]}
    """,
}
EEL = "Eel One for every 2 characters Long · Sly Gear: Teeth Netted"
ON_PAPER = {
    'chart("sail")': "Roll Result Meaning 5–6 Fair wind You arrive. 1–4 Becalmed You drift.",
    'roller("sail")': "Sail: 2d6 Roll Result Meaning Chance 5–6 Fair wind You arrive. 56%",
    'odds("d2")': "d2 Exactly At least 1 50% 100% 2 50% 50%",
    'chance("sail", "Becalmed")': "44%",
    'example("sail", faces=[2, 6], outcome="Fair wind")': "Fair wind",
    'example_of_play("trip")': (
        "Example of play Trip Ann tacks. Ann rolls Tack Fair wind You arrive. loses 1 Grit (now 1)"
    ),
    'playtest("trip", times=2)': "Trip Grit left, on average 1 ±0 1 From 2 runs.",
    'playtest("trip", "trip", times=2)': "Grit left Trip 1 Trip 1 Margin ±0 From 2 runs of each.",
    'figure("trip", "Grit left", times=2)': "1 End.",
    'report("tides")': "Moon Height Full 9",
    'pregen("ann")': "Ann Grit 2 Story Two lines",
    'scene("reef", "bar")': f"Surf. Do you cross? Wet {EEL}",
    'obstacle("reef", "eel")': EEL,
    'entry("fish/cod")': "Cod Fish Bite d4 Shy.",
    'entries("fish")': "Cod Fish Bite d4 Shy.",
    'catalogue("fish")': "Fish Bite Cod d4",
    'move("tack")': "Tack Roll Sail",
    'table("ports")': "For a d2, roll a d4. Roll again on 3 or more. 1. Hull 2. Cork",
    'table("winds")': "d6 Winds 1–4 Calm 5–6 Gale",
    'generator("voyage")': "Voyage",
    'data_keys("Scene")': "name text · required",
    "formula_functions()": "• ",
    "formula_names()": "• ",
    "limits()": "At most What 1,000 Dice in one roll",
    'limit("SIDES")': "10,000",
    "play()": "With scripts on,",
    "cover()": "End.",
    "downloads()": "End.",
    "lab()": "End.",
    "index()": "End.",
}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """A book of every macro, from pages on which each block's HTML is nonsense."""
    calls = {
        f"docs/{n}.md": f"---\nprint: true\n---\nCase{n}.\n\n{{{{ {call} }}}}\n\nEnd."
        for n, call in enumerate(ON_PAPER)
    }
    drawn = []

    def draw(kind, data, page):
        drawn.append((kind, data))
        return "<p>Nonsense</p>"

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rendering, "draw", draw)
        printed = Printed(tmp_path_factory.mktemp("site"), FILES | calls)
    printed.drawn, printed.text = drawn, printed["rulebook"].text
    return printed


@pytest.mark.parametrize(("number", "call"), list(enumerate(ON_PAPER)))
def test_a_macro_prints_from_its_data(printed, number, call):
    assert f"case{number}. {ON_PAPER[call]}".lower() in printed.text.lower()


def test_nothing_of_a_blocks_html_reaches_the_book(printed):
    assert "Nonsense" not in printed.text
    assert printed.warnings == []


def test_every_macro_is_among_the_cases():
    assert {re.match(r"\w+", call)[0] for call in ON_PAPER} == set(MACROS)


def test_a_block_holds_only_plain_data(printed):
    assert printed.drawn
    for _, data in printed.drawn:
        assert json.loads(json.dumps(data)) == data
