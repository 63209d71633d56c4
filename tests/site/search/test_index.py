"""The files of the search index, whatever the pages hold."""

import json
import os
import subprocess
import sys

import pytest

from playaid.search.files import INDEX
from playaid.search.index import Index
from playaid.search.words import STEMMERS
from playaid.site import BookTerm, Page, Site
from tests.support.sites import REPOSITORY, build_site, write_site


class Game:
    id = name = "tides"
    language = "en"


def files_of(*htmls, meta=None, language="en", terms=()):
    """The pages are at 0/, 1/ and so on."""
    site = Site(games={"tides": Game}, terms={"tides": list(terms)}, language=language)
    index = Index(site)
    for number, html in enumerate(htmls):
        index.add(Page(site, url=f"{number}/", title="Tides", html=html), "Book", meta or {})
    return index.files()


def read(text):
    """As strictly as a browser does."""
    return json.loads(text, parse_constant=pytest.fail)


@pytest.mark.parametrize(
    ("written", "boost"),
    [(2, 2), (0.5, 0.5), (-3, 0), ("high", 1), (float("nan"), 0), (float("inf"), 1_000_000)],
)
def test_any_boost_is_a_number_that_a_browser_reads(written, boost):
    index = read(files_of("<p>Ebb", meta={"search": {"boost": written}})[INDEX])
    assert [it["boost"] for it in index["stretches"]] == [boost]


@pytest.mark.parametrize("language", [*STEMMERS, "", "others", "zh-Hant", "EN_us", "../en"])
def test_a_book_in_any_language_is_indexed(language):
    assert '"KRAUTER"' in "".join(files_of("<p>Kräuter книги 言葉 A♦", language=language).values())


@pytest.mark.parametrize("after", ["", "<p>Flood"])
def test_a_term_whose_passage_is_a_repeat_leads_to_the_one_that_is_indexed(after):
    rule, term = '<p id="ebb">The sea goes out.</p>', BookTerm("Ebb", (), "/1/#ebb")
    outline = read(files_of(rule, rule + after, terms=[term])[INDEX])["outline"]
    assert outline[2::3] == "udu" + "u" * bool(after)


def test_the_files_are_the_same_in_each_run():
    script = """
from tests.site.search.test_index import BookTerm, files_of
term = BookTerm("Guard", ("old sea wall", "high grey dune"), "/0/")
print(files_of("<p>Level up, hit points, hit dice, game master, saving throw", terms=[term]))
"""
    runs = {
        subprocess.check_output(
            [sys.executable, "-X", "utf8", "-c", script],
            cwd=REPOSITORY,
            env=os.environ | {"PYTHONHASHSEED": str(seed)},
        )
        for seed in range(4)
    }
    assert len(runs) == 1


def test_no_file_has_a_word_that_is_unpublished_or_excluded(tmp_path):
    pages = {
        "site_data/tides/game.yml": "name: Tides\nterms: {ebb: {page: left.md, also: [butlers]}}",
        "docs/tides/index.md": "# Tides\n\nThe vicar <!-- butler -->\n\n{{ index() }}",
        "docs/tides/private.md": "---\npublish: false\n---\n# Butler",
        "docs/tides/left.md": "---\nsearch: {exclude: true}\ntags: [butler]\n---\n# Butler",
    }
    files = (build_site(write_site(tmp_path, pages)) / "assets/playaid").glob("search*/**/*.json")
    words = "".join(it.read_text("utf-8") for it in files).lower()
    assert "vicar" in words
    assert "butler" not in words
