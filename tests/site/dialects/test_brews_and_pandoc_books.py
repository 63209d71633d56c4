"""A small brew and a small book for Pandoc, built whole: nothing is raw, and nothing is missing."""

import re
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.pdfs import Pdf
from tests.support.sites import playaid, write_site

RAW = re.compile(r"[{}\\|^*$<>]|::|___|markdown|teal|PART|renderer|Contents.*Contents")


class Built:
    def __init__(self, folder, name, dialect):
        source = Path(__file__).with_name(name).read_text("utf-8")
        config = f"site_name: S\nplugins: [playaid: {{dialect: {dialect}}}]"
        root = write_site(folder, {"mkdocs.yml": config, "docs/index.md": source})
        built = playaid("build", cwd=root)
        assert built.returncode == 0, built.stderr
        self.told = built.stderr
        page = LexborHTMLParser((root / "site/index.html").read_text("utf-8"))
        self.article = page.css_first("article")
        for sign in self.article.css(".headerlink, .pa-lacks, script, style, noscript"):
            sign.decompose()
        self.text = " ".join(self.article.text().split())
        self.pdf = Pdf((root / "site/print/book/rulebook-a4.pdf").read_bytes())

    def all(self, selector):
        return [" ".join(it.text().split()) for it in self.article.css(selector)]


@pytest.fixture(scope="module")
def brew(tmp_path_factory):
    return Built(tmp_path_factory.mktemp("brew"), "small_brew.md", "homebrewery")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return Built(tmp_path_factory.mktemp("pandoc"), "small_pandoc_book.md", "github")


@pytest.mark.parametrize("which", ["brew", "book"])
def test_nothing_is_raw(which, request):
    built = request.getfixturevalue(which)
    assert RAW.findall(built.text) == RAW.findall(built.pdf.text) == []
    assert "Warning:" not in built.told


@pytest.mark.parametrize(
    "words",
    [
        "Six punts went out, and five came home.",
        "Ask Old Marl for a punt, and mind the black water.",
        "Bring d6 torches.",
        "Mist lies on the reeds.",
        "Never whistle here. — A ferryman, Sayings",
        "must roll at once against the pull of the mud, or lose a boot.",
        "Heron · by the ferryman",
        "Armor Class 12 Hit Points 9 (2d8)",
        "Challenge 1 Proficiency Bonus +2",
        "Actions Bite. Hit: 5 (1d6 + 2)",
        "Reed Imp Tiny fey Armor Class 14 Hit Points 3 (1d6) Actions Pinch. It hurts.",
        "They cannot cross it. Something giggles.",
        "2nd 15 ft 3 1",
        "Draught How deep a punt lies. Quant Its pole.",
        "Exactly",
    ],
)
def test_a_brews_words_are_on_the_page_and_in_print(brew, words):
    assert words in brew.text
    assert words in brew.pdf.text


def test_a_brews_blocks_are_boxes_and_stat_blocks(brew):
    assert brew.all(".pa-stat-block > h2") == ["Mire Eel", "Reed Imp"]
    assert brew.all(".sidebar > h5") == ["Tides", "Imps and salt"]
    assert brew.all(".sidebar > .read-aloud") == ["Mist lies on the reeds."]
    assert brew.all(".pa-stat-block playaid-dice") == ["2d8", "1d6 + 2", "1d6"]
    assert "Actions" not in brew.pdf.pages[1]


def test_a_brews_table_rolls_with_its_cells_joined(brew):
    assert len(brew.all("playaid-table tr[data-row]")) == 4
    assert brew.all("[rowspan='2']") == ["Nothing at all", "Level", "Pole Reach"]
    assert brew.all("[colspan='2']") == ["A purse of wet coins", "Charms"]
    assert brew.all(".wide thead tr + tr th") == ["1st", "2nd"]


def test_a_brews_pages_are_not_ours(brew):
    assert brew.pdf.page_with("Six punts") == brew.pdf.page_with("pull of the mud")
    assert brew.all("a[href$='#beasts']") == ["further on"]


@pytest.mark.parametrize(
    "words",
    [
        "Who starts? The eldest starts",
        "Or whoever holds the lamp.",
        "A lamp burns for 1d6 hours.",
        "Keep them sharp.",
        "Wear gloves.",
        "The lamp is lit, the door is barred.",
        "What the chandler has",
        "3-4 Rock Sharp",
        "Storm It stays lit in a gale.",
        "Lighter Walks the round at dusk.",
        "Moth HP 2, bite d4 The end",
    ],
)
def test_a_pandoc_books_words_are_on_the_page_and_in_print(book, words):
    assert words in book.text
    assert words in book.pdf.text


def test_pandocs_marks_mean_what_they_do_there(book):
    assert book.all("h1") == ["Lantern Rules"]
    assert book.all(".admonition-title") == ["Warning", "Wicks", "Scissors", "Hot glass"]
    assert book.all("#who-starts, #oil") == ["Who starts?", "Oil"]
    assert book.all(".smallcaps") == ["eldest"]
    assert len(book.all("playaid-table tr[data-row]")) == 3
    assert book.pdf.page_with("chandler") == book.pdf.page_with("door is barred") + 1
