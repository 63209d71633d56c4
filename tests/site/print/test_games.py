"""The PDFs of this repository's own games."""

import re
from functools import cache

import pytest
import yaml

from tests.support.pdfs import Pdf, unfolded
from tests.support.sites import REPOSITORY

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
ADVENTURES = {"fu": "temple-of-tot", "basra": "voyage", "you": "mission"}
games = pytest.mark.parametrize("game", ["fu", "basra", "you"])
papers = pytest.mark.parametrize("paper", PAPERS)


@pytest.fixture(scope="module")
def pdf(printed_site):
    return cache(
        lambda game, name, paper="a4": Pdf(
            (printed_site / "print" / game / f"{name}-{paper}.pdf").read_bytes()
        )
    )


def data(game, name):
    return yaml.safe_load((REPOSITORY / "site_data" / game / f"{name}.yml").read_bytes())


@games
@papers
def test_every_pdf_is_tagged_credited_and_fits_its_paper(printed_site, pdf, game, paper):
    names = ["rulebook", "table-pack", "reference", "blank-sheet", "cards"]
    names += [f"pregen-{id}" for id in data(game, "characters")]
    names += [f"adventure-{ADVENTURES[game]}"]
    written = {path.name for path in (printed_site / "print" / game).glob(f"*-{paper}.pdf")}
    assert written == {f"{name}-{paper}.pdf" for name in [*names, "booklet"]}
    credit = data(game, "game")["credit"].replace(" ", "")
    for name in names:
        document = pdf(game, name, paper)
        assert {tuple(map(round, page.get_size())) for page in document.drawn} == {PAPERS[paper]}
        assert document.reader.root_object["/MarkInfo"]["/Marked"].value
        assert credit in document.text.replace(" ", "")
        assert all(page.replace(" ", "").replace(credit, "") for page in document.pages), name
        assert document.least_margin() > 20, name


@games
@papers
def test_each_pregen_is_whole_on_one_page(pdf, game, paper):
    first_check = next(iter(data(game, "game")["checks"].values()))
    for id, character in data(game, "characters").items():
        (page,) = pdf(game, f"pregen-{id}", paper).pages
        for value in character.values():
            for entry in value if isinstance(value, list) else [value]:
                assert str(entry).lower() in page.lower()
        assert all(outcome["text"] in page for outcome in first_check["outcomes"])


@papers
def test_basras_sheets_also_have_the_penalty_chart(pdf, paper):
    for name in ["blank-sheet", *(f"pregen-{id}" for id in data("basra", "characters"))]:
        assert "Meltdown" in pdf("basra", name, paper).text


@games
@papers
def test_the_table_pack_is_the_other_handouts_in_order(pdf, game, paper):
    pregens = [f"pregen-{id}" for id in data(game, "characters")]
    parts = [pdf(game, name, paper).pages for name in ["reference", *pregens, "blank-sheet"]]
    assert [len(pages) for pages in parts] == [1] * len(parts)
    expected = [page for (page,) in parts] + pdf(game, f"adventure-{ADVENTURES[game]}", paper).pages
    assert pdf(game, "table-pack", paper).pages == expected


@pytest.mark.parametrize("name", ["blank-sheet", "table-pack"])
def test_the_blank_sheet_has_fields_and_tick_boxes(pdf, name):
    document = pdf("fu", name)
    fields = document.reader.get_fields()
    for key in ("name", "concept", "body", "gear 1", "gear 2", "points", "description"):
        assert fields[key]["/FT"] == "/Tx"
    assert fields["conditions: Dazed"]["/FT"] == "/Btn"
    assert fields["points"]["/TU"] == "FU points"
    assert document.tags().count("/Form") == len(fields)


def test_cards_come_in_enough_copies_for_the_pregens(pdf):
    cards = pdf("fu", "cards")
    names = ("Nazi Goons", "Stone Statue Guardian", "Giles Fishburne")
    assert [cards.text.count(name) for name in names] == [4, 2, 1]
    assert len(cards.pages) == 2


def test_the_rulebook_is_the_games_section_without_its_play_page(pdf):
    book = pdf("fu", "rulebook")
    chapters = [entry.title for entry in book.reader.outline if not isinstance(entry, list)]
    assert chapters[:4] == ["Contents", "Introduction", "The basics", "A game in progress"]
    assert chapters[4:6] == ["Characters", "Action"]
    assert chapters[-2:] == ["Credits and licence", "Index"]
    assert "Basra" not in book.text
    assert "With scripts on" not in book.text


@games
def test_contents_and_bookmarks_agree_with_the_pages(pdf, game):
    book = pdf(game, "rulebook")
    for entry in book.reader.outline[1:]:
        if not isinstance(entry, list):
            index = book.reader.get_destination_page_number(entry)
            assert entry.title in book.pages[index]
            assert re.search(rf"{re.escape(entry.title)}[ .]+{index + 1}\b", book.pages[1])


@pytest.mark.parametrize("name", ["rulebook", "booklet"])
def test_no_page_of_our_books_but_the_last_is_under_a_third_full(printed_site, pdf, name):
    """The last is the end of the index. In a booklet, it is followed by notes and a cover."""
    found = sorted(path.parent.name for path in printed_site.glob(f"print/*/{name}-a4.pdf"))
    assert {"fu", "basra", "you", "dungeon"} <= set(found)
    for game in found:
        book = pdf(game, name)
        if name == "booklet":
            depths, texts = unfolded([*book.depths(2)]), unfolded(book.halves())
        else:
            depths, texts = [sum(halves) / 2 for halves in book.depths(2)], book.pages
        last = max(n for n, text in enumerate(texts[:-1], 1) if text != "Notes")
        last -= name == "booklet"
        assert [n + 1 for n in range(last) if depths[n] < 1 / 3] == [], game
        assert depths[last] > 1 / 8, game


def test_fus_tables_can_be_rolled_with_real_dice(pdf):
    text = pdf("fu", "rulebook").text
    for sides in (13, 14, 15):
        assert f"For a d{sides}, roll a d20. Roll again on {sides + 1} or more." in text
    assert "For a d34, roll a d10, and add 10 for each point over 1 on a d4." in text
