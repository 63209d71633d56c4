"""`tables` lists what the site's own build makes rollable."""

import json

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.sites import playaid

FILES = {
    "mkdocs.yml": "site_name: A\ntheme: {name: material, language: de}\n"
    "plugins: [{playaid: {dialect: jekyll, print: false}}]\n",
    "docs/index.md": "Wirf einen W2:\n\n1. Ja\n2. Nein\n## Nebel\n"
    "|-|-|\n|1-2|Nebel|\n|3-4|Regen|\n## Mehr\n"
    "|Karte|Omen|\n|-|-|\n|Sonne|gut|\n|Mond|schlecht|\n\n|W4|X|\n|-|-|\n|1|a|\n|3-4|b|\n",
    "docs/makro.md": "{{ table('w') }}",
    "site_data/g/tables.yml": "w: {page: index.md#Nebel}",
    "docs/_entwurf.md": "|W2|X|\n|-|-|\n|1|a|\n|2|b|\n",
    "site_data/g/game.yml": "name: G\ndecks: {himmel: {cards: [Sonne, Mond]}}\n",
    "site_data/g/tables/t.csv": "Karte,Omen\nSonne,gut\nMond,schlecht\n",
}


@pytest.fixture
def root(tmp_path):
    for name, text in FILES.items():
        (file := tmp_path / "buch" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    return tmp_path / "buch"


def listed(path, cwd):
    result = playaid("tables", path, "--json", cwd=cwd)
    told = json.loads(result.stdout)
    tables = [(it["file"], it["line"], it["die"] or it["deck"]) for it in told["tables"]]
    return tables, told, result


def test_pages_are_read_with_the_sites_language_dialect_and_decks_from_anywhere(root):
    tables, told, result = listed("buch/docs", root.parent)
    page = "buch/docs/index.md"
    assert tables == [(page, 3, "d2"), (page, 7, "d4"), (page, 10, "himmel")]
    assert ([it["line"] for it in told["near_misses"]], result.returncode) == ([18], 0)
    assert playaid("build", cwd=root).returncode == 0
    html = LexborHTMLParser((root / "site/index.html").read_text("utf-8"))
    assert len(html.css("playaid-table")) == len(tables)


def test_a_games_spreadsheet_draws_from_its_decks(root):
    assert listed("site_data", root)[0] == [("site_data/g/tables/t.csv", 1, "himmel")]


def test_a_page_that_is_named_but_kept_back_says_why(root):
    tables, _, result = listed("docs/_entwurf.md", root)
    assert (tables, "Note: This page is left out." in result.stderr) == ([], True)


def test_where_the_build_stops_the_pages_are_read_on_their_own(root):
    (root / "mkdocs.yml").write_text("site_name: A\ntheme: {name: material, language: de}\n")
    tables, _, result = listed("docs/index.md", root)
    assert (tables[0], "read on their own" in result.stderr) == (("docs/index.md", 3, "d2"), True)
