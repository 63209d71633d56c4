"""Where things stand in a book: columns, breaks, what is kept whole, and the index."""

import random
import re
from collections import Counter
from itertools import product

import pytest

from playaid.print.chapters.real_dice import how_to_roll
from tests.support.pdfs import GAME, Printed

MIDDLE = 612 / 2
LINE = "The tide comes over the flats faster than anyone can walk, and from both sides."
columns = pytest.mark.parametrize("columns", [1, 2])


def book_of(folder, page, columns=1, more="", **files):
    game = f"{GAME}book: {{columns: {columns}}}\n{more}"
    files |= {"docs/index.md": f"# Sea\n\n{page}", "site_data/tides/game.yml": game}
    return Printed(folder, files)["rulebook"]


def table(heading, width, rows):
    cells = [f"|{heading}" * width, "|-" * width, *(f"|r{n}x" + "|1" * (width - 1) for n in rows)]
    return "".join(f"{line}|\n" for line in cells)


def test_two_columns_end_level_and_give_way_to_what_is_wide(tmp_path):
    above, below = ("".join(f"{word}{n} {LINE}\n\n" for n in range(4)) for word in ("Up", "Down"))
    wide = f'<div class="wide" markdown>\nAcross {LINE}\n</div>'
    book = book_of(tmp_path, f"Intro.\n\n{above}{wide}\n\n{table('Latitude', 8, [1])}\n{below}", 2)
    at = {word: book.place(word) for word in ("Up0", "Up3", "Across", "r1x", "Down0", "Down2")}
    assert [word for word in at if at[word][1] > MIDDLE] == ["Up3", "Down2"]
    assert at["Up3"][2] > at["Across"][2] > at["r1x"][2] > at["Down0"][2]
    assert at["Down0"][4] == pytest.approx(at["Down2"][4], abs=1)
    assert book.place(f"Across {LINE}")[3] > MIDDLE


def test_a_long_paragraph_runs_on_into_the_next_column_and_a_note_stands_in_it(tmp_path):
    text = " ".join(f"w{n}x" for n in range(400))
    book = book_of(tmp_path, f"So {text}[^1]\n\n[^1]: Noted.", 2)
    first, last = book.place("w2x"), book.place("w399x")
    assert first[0] == last[0]
    assert first[1] < MIDDLE < last[1]
    assert f"{text} (Noted.)" in book.text
    left, right = [*book.depths(2)][first[0]]
    assert left == pytest.approx(right, abs=0.08)


@columns
def test_an_author_can_force_a_break(tmp_path, columns):
    page = "First.\n\nSecond.\n{.new-column}\n\n<div class='new-page'></div>\n\nThird."
    book = book_of(tmp_path, page, columns, **{"docs/z.md": "# Sky {.new-page}\n\nFourth."})
    first, *others = (book.place(word) for word in ("First.", "Second.", "Third.", "Fourth."))
    assert [it[0] - first[0] for it in others] == {1: [1, 2, 3], 2: [0, 1, 2]}[columns]
    assert [it[1] > MIDDLE for it in others] == [columns == 2, False, False]


@columns
def test_boxes_are_never_torn_and_nothing_is_lost_or_runs_off_a_page(tmp_path, columns):
    chance, parts = random.Random(columns), []
    for n in range(12):
        body = f"{LINE} " * chance.randint(1, 16)
        parts += [f"## Rule {n}", f"{LINE} " * chance.randint(1, 4)]
        parts += [f"!!! sidebar\n    Top{n}x {body} End{n}x"]
        parts += [table("Port", 2, range(n * 100, n * 100 + chance.randint(1, 40)))] * (n % 3 == 0)
    page = "\n\n".join([*parts, f"!!! note\n    {f'{LINE} ' * 120} Huge."])
    book = book_of(tmp_path, page, columns)
    for n in range(12):
        top, end = book.place(f"Top{n}x"), book.place(f"End{n}x")
        assert top[0] == end[0]
        assert top[4] > end[2]
    assert re.findall(r"r\d+x", book.text) == re.findall(r"r\d+x", page)
    assert book.text.count("flats") == page.count("flats")
    assert book.least_margin() > 30


@columns
def test_a_very_wide_table_turns_on_its_side_and_keeps_its_size(tmp_path, columns):
    book = book_of(
        tmp_path, f"{table('Upright', 2, [99])}\n{table('Longitude', 11, range(50))}", columns
    )
    _page, left, bottom, right, top = book.place("r10x")
    upright = book.place("r99x")
    assert top - bottom > right - left
    assert top - bottom == pytest.approx(upright[3] - upright[1], rel=0.15)
    assert len(re.findall(r"r\d+x", book.text)) == 51
    assert book.least_margin() > 30


@columns
def test_a_heading_and_its_one_line_go_with_the_table_that_they_lead_to(tmp_path, columns):
    parts = (
        f"{LINE}\n\n" * (n % 5) + f"## Wind {n}\n\nRoll{n}x.\n\n{table('Port', 2, [n] * 10)}\n"
        for n in range(12)
    )
    book = book_of(tmp_path, "".join(parts), columns)
    for n in range(12):
        line, row = book.place(f"Roll{n}x"), book.place(f"r{n}x")
        assert line[0] == row[0]
        assert 0 < line[2] - row[2] < 60


def test_long_narrow_tables_stand_in_two_halves(tmp_path):
    book = book_of(tmp_path, f"{table('Port', 2, range(20))}\n{table('Bay', 2, range(20, 100))}")
    first, middle = book.place("r0x"), book.place("r10x")
    assert first[1] < MIDDLE - 20 < middle[1]
    assert first[2] == pytest.approx(middle[2], abs=1)
    assert book.place("r99x")[0] == first[0] + 1
    assert re.findall(r"r(\d+)x", book.text) == [str(n) for n in range(100)]


def test_the_index_has_headings_and_entries_in_order_with_their_pages(tmp_path):
    kinds = "kinds: {fish: {entries: {eel: {text: Long.}, cod: {text: Shy.}}}}"
    page = (
        '## 2. Zephyrs\n\n{{ catalogue("fish") }}\n\n'
        '## The Doldrums {.new-page}\n\n### Écume\n\n{{ entry("fish/eel") }}'
    )
    text = book_of(tmp_path, page, more=kinds).pages[-1].partition("Index")[2]
    assert text.startswith(" C Cod 3 D The Doldrums 4 E Écume 4 Eel 3, 4 S Sea 3 Z Zephyrs 3")


@pytest.mark.parametrize("sections", [2, 3])
def test_contents_never_strand_a_chapter_at_the_foot_of_a_column(tmp_path, sections):
    files = {
        f"docs/c{n:02}.md": f"# Chapter{n}x\n\n"
        + "".join(f"## Part{n}x{m}\n\n" for m in range(sections))
        for n in range(15)
    }
    book = book_of(tmp_path, "", **files)
    tops = [(book.place(f"Chapter{n}x"), book.place(f"Part{n}x0")) for n in range(15)]
    assert {title[1] > MIDDLE for title, _part in tops} == {False, True}
    assert all(title[0] == part[0] == 1 and 0 < title[2] - part[2] < 20 for title, part in tops)


@pytest.mark.parametrize("sides", [2, 3, 7, 13, 21, 34, 40, 66, 81, 150, 2_000])
def test_following_the_hint_gives_each_row_the_same_chance(sides):
    hint = how_to_roll(f"d{sides}", "1")
    _die, *dice = (range(1, int(n) + 1) for n in re.findall(r"d(\d+)", hint))
    add, again = (re.search(rf"{word} (\d+)", hint) for word in ("add", "again on"))
    totals = [it[0] + (int(add[1]) * (it[1] - 1) if add else 0) for it in product(*dice)]
    kept = Counter(total for total in totals if not again or total < int(again[1]))
    assert kept == Counter(range(1, sides + 1))
    assert {len(die) for die in dice} <= {4, 6, 8, 10, 12, 20, 100}


def test_real_dice_need_no_hint_and_a_page_s_own_table_gets_one(tmp_path):
    assert [how_to_roll(*it) for it in (("d20", "1"), ("d66", "11"), ("2d7", "2"))] == [""] * 3
    book = book_of(tmp_path, "| d7 | Wind |\n|-|-|\n| 1-3 | Calm |\n| 4-7 | Gale |")
    assert "For a d7, roll a d8. Roll again on 8 or more." in book.text


@columns
def test_an_example_of_play_runs_on_through_columns_and_pages(tmp_path, columns):
    steps = (f"- {{say: Say{n}x {LINE}, move: tack, with: {{to: To{n}x}}}}" for n in range(50))
    script = "steps:\n" + "\n".join(steps).replace("walk,", "walk")
    moves = "moves: {tack: {on: table, asks: {to: {}}, roll: 2d6}}"
    page = f'{LINE}\n\n{{{{ example_of_play("long") }}}}'
    book = book_of(tmp_path, page, columns, moves, **{"site_data/tides/scripts/long.yml": script})
    said, done = (
        [(at[0], at[1] > MIDDLE) for n in range(50) for at in [book.place(f"{word}{n}x")]]
        for word in ("Say", "To")
    )
    assert said == done == sorted(said)
    assert said[0] == (book.place("comes over")[0], False)
    assert said[-1][0] > said[0][0]
    assert any(is_right for _page, is_right in said) == (columns == 2)
    assert book.least_margin() > 20
