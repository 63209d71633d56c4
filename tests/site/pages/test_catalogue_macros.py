"""Stat blocks, indexes and moves, from Markdown to HTML."""

import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from playaid.runtime.games import game_files
from playaid.search.passages import cut
from playaid_engine.api import Api
from tests.site.pages.conftest import FILES as MOTHS
from tests.support.table import ask

FILES = {
    "game.yml": MOTHS["game.yml"].rstrip()
    + """
          dust: {type: track, label: Wing dust}
          panic: {type: track, max: 4, start: 1, look: boxes}
          kit: {type: list, of: charm, room: 3}
          reach: {formula: wings + 1}
        kinds:
          charm: {fields: {glow: {formula: wings * 2}}}
          foe:
            count: "{flock}"
            fields: {life: {type: track}, bite: {type: dice}, flock: {type: dice}}
    """,
    "characters.yml": "dot: {name: Dot, wings: 2, dust: 3/5, kit: [bead]}",
    "catalogues/foe.csv": "name,life,bite,flock,text\n"
    "Bat,10,2d4,d3,<b>Fast</b>: {life} life; d6 **dives**.\nAnt,9,d6,,",
    "catalogues/charm.yml": """\
        bead:
          sheet: {shine: {type: counter, help: Fades by day.}}
          moves: {flash: {roll: d8}}
    """,
    "moves.yml": """\
        dive:
          text: When you **dive**, roll.
          cost: [{lose: dust, by: 2}]
          roll: {check: flit, wings: 3}
          outcomes:
            Soar: {text: "Rise {total} feet, with {dust} left."}
            Singe:
              effects: [{lose: dust.max, roll: d4, when: panic >= 2}, {add: kit, entry: bead}]
    """,
    "adventures/night.yml": """\
        name: Night
        scenes: {porch: {name: Porch, obstacles: [foe/bat, queen]}}
        obstacles: {queen: {entry: foe/ant, name: Queen, text: Asleep.}}
    """,
}


@pytest.fixture
def found(render):
    def select(macro, selector):
        page = render(f"{{{{ {macro} }}}}", FILES)
        assert page.problems == []
        return LexborHTMLParser(page.html).css(selector)

    return select


def texts(nodes):
    return [" ".join(node.text().split()) for node in nodes]


def test_a_stat_block_has_its_values_and_text_with_dice_to_tap(found):
    assert texts(found('entry("foe/bat")', "dd")) == ["10", "2d4", "d3"]
    assert texts(found('entry("foe/bat")', "playaid-dice")) == ["2d4", "d3", "d6"]
    assert texts(found('entry("moths/foe/bat")', "section .pa-prose")) == [
        "<b>Fast</b>: 10 life; d6 dives."
    ]


def test_a_stat_block_shows_what_its_entry_brings_and_makes_up_no_owner(found):
    assert texts(found('entry("charm/bead")', "dd")) == ["Wings × 2", "Fades by day.", "d8"]


def test_each_block_is_a_search_result(render):
    _html, passages = cut(render('{{ entries("foe") }}\n\n{{ move("dive") }}', FILES).html)
    assert [it.name for it in passages if it.kind == "entry"] == ["Bat", "Ant", "Dive"]


def test_an_index_gives_numbers_to_sort_by(found):
    cells = found('catalogue("foe", columns=["life", "bite"])', "td")
    assert [float(cell.attrs["data-number"]) for cell in cells] == [10, 5, 9, 3.5]
    assert texts(found('catalogue("foe", where="life < 10")', "tbody th")) == ["Ant"]


def test_a_move_is_put_in_words(found):
    assert texts(found('move("dive")', "dd")) == ["Lose 2 Wing dust.", "Flit (2d6), with Wings = 3"]
    assert texts(found('move("dive")', ".pa-consequence")) == [
        "Soar 10 or more Rise Total feet, with Wing dust left.",
        "Bump 7–9",
        "Singe 6 or less Lose d4 maximum Wing dust, if Panic ≥ 2. Add Bead to Kit.",
    ]
    assert found('move("dive", roll=false, effects=false)', ".pa-note, playaid-roller") == []


def test_a_moves_roller_tells_its_own_text_with_the_engine_and_without(render):
    page = render('{{ move("dive") }}', FILES)
    setup = json.loads(LexborHTMLParser(page.html).css("playaid-roller")[0].attrs["data-setup"])
    stored = json.loads(page.site.data[setup["source"]])
    looked_up = stored["trees"][stored["cases"]["[3]"]["tree"]]["hands"]["4 5"]["telling"]
    api = Api()
    ask(api, "load", **game_files(page.site.games["moths"], "")["games/moths.json"])
    request = {key: setup[key] for key in ("game", "check", "words")}
    rolled = ask(api, "roll", seed="", faces="4 5", inputs={"wings": 3}, **request)
    for telling in (looked_up, rolled):
        assert (telling["title"], telling["text"]) == ("Dive", "Rise 12 feet, with Wing dust left.")


def test_a_scene_shows_entries(found):
    lines = found('scene("night", "porch")', ".pa-name, .pa-number, .pa-note")
    assert texts(lines) == ["Bat", "d3 of them", "Queen", "Asleep."]


def test_a_pregen_shows_tracks_things_and_derived_values(found):
    assert texts(found('pregen("dot")', "dd"))[:5] == ["2", "3/5", "", "Bead (Glow 4)", "3"]
    boxes = found('pregen("dot")', ".pa-ticks i")
    assert ["data-filled" in box.attrs for box in boxes] == [True, False, False, False]
    assert "Kit (1 of 3)" in texts(found('pregen("dot")', "dt"))


@pytest.mark.parametrize(
    ("macro", "words"),
    [
        ('entry("bat")', "kind/id"),
        ('entry("foe/batt")', "Did you mean 'bat'?"),
        ('entries("foes")', "Did you mean 'foe'?"),
        ('entries("foe", where="lif > 2")', "Did you mean 'life'?"),
        ('catalogue("foe", columns=["bit"])', "Did you mean 'bite'?"),
        ('catalogue("foe", columns="bite")', "a list of keys"),
        ('move("flsh")', "Did you mean 'flash'?"),
    ],
)
def test_a_mistake_is_told_with_its_mend(render, macro, words):
    [(line, message)] = render(f"Text.\n\n{{{{ {macro} }}}}", FILES).problems
    assert line == 3
    assert words in message


def test_a_check_that_gives_a_number_has_a_roller_and_no_chart(render):
    files = {"game.yml": "name: M\nchecks: {hit: {dice: {p: {}}, total: sum(p)}}"}
    files["characters.yml"] = ""
    page = render('{{ roller("hit") }}\n\n{{ chart("hit") }}', files)
    assert "<playaid-roller" in page.html
    assert "<table" not in page.html
    assert [(line, "only a number" in told) for line, told in page.problems] == [(3, True)]
