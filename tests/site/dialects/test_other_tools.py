"""Books from MkDocs, mdBook, GitBook, Docsify and one long file, brought by `new --book`."""

import posixpath
import re
from functools import cache
from urllib.parse import unquote, urljoin, urlsplit

import pytest
import yaml

from tests.site.dialects.conftest import Brought
from tests.support import other_books as books
from tests.support.books import write_book
from tests.support.pdfs import Pdf
from tests.support.sites import playaid

RAW = re.compile(
    r"\]\(|\]\[|\[[!^]|==|!!!|///|\{[{%:#]|\}\}|[?!]>|':|\||\\|\*|8<|:\w+-|[\ufdd0-\ufdef]"
)
FORMS = {
    "mkdocs": (books.MKDOCS, "", "Les Passeurs", "fr", ["", "regles/voyage", "regles/combat"]),
    "mdbook": (books.MDBOOK, "", "Fährleute", "de", ["", "reise", "regeln/der kampf", "dank"]),
    "gitbook": (books.GITBOOK, "", "Barqueros", "es", ["", "reglas/viaje", "reglas/combate"]),
    "docsify": (
        books.DOCSIFY,
        "",
        "L'Écluse",
        "fr",
        ["", "regles/voyage", "regles/combat", "merci"],
    ),
    "google": (books.GOOGLE_DOC, "Ferry.md", "The Ferry", "en", ["", "1-who-rows", "fights"]),
    "brew": (books.BREW, "HB - Ferry.txt", "Die Fähre", "de", ["", "die-reise", "tiere"]),
}


@pytest.fixture(scope="module")
def brought(tmp_path_factory):
    return cache(lambda form: Brought(tmp_path_factory.mktemp(form), *FORMS[form][:2]))


@pytest.fixture(params=FORMS)
def form(request):
    return request.param


def menu(book, address):
    return [it.text(strip=True) for it in book.page(address).css(".md-nav--primary .md-ellipsis")]


def test_name_language_and_order(brought, form):
    book, (*_, name, language, order) = brought(form), FORMS[form]
    assert yaml.safe_load((book.root / "mkdocs.yml").read_bytes())["site_name"] == name
    assert book.page().css_first("html").attributes["lang"] == language
    read = [""]
    while following := book.page(read[-1]).css_first("link[rel=next]"):
        address = urljoin(posixpath.join("/", read[-1], ""), following.attributes["href"])
        read.append(unquote(address).strip("/"))
    assert read == order


def test_nothing_is_raw_and_the_table_rolls(brought, form):
    assert [raw for text in brought(form).prose() for raw in RAW.findall(text)] == []
    assert ", 1 roll table," in brought(form).made.stdout


def test_no_secret_is_published_and_no_code_is_run(brought, form):
    book = brought(form)
    assert book.files_with("hush") == []
    assert "hush" not in Pdf((book.site / "print/book/rulebook-a4.pdf").read_bytes()).text
    assert [*book.root.parent.rglob("ran")] == []


def test_every_link_and_picture_leads_somewhere(brought, form):
    book, followed = brought(form), 0
    for here in FORMS[form][-1]:
        for found in book.page(here).css("article a[href]:not([href^=https]), article img"):
            address = found.attributes.get("href") or found.attributes["src"]
            url = urlsplit(urljoin(posixpath.join("/sub", here, ""), address))
            target = book.site / unquote(url.path).removeprefix("/sub/")
            target = target / "index.html" if target.is_dir() else target
            assert target.is_file() and "/." not in url.path, (here, address)
            assert not url.fragment or f'id="{url.fragment}"' in target.read_text("utf-8"), address
            followed += 1
    assert followed > 2


def test_mkdocs_markdown_reads_as_there(brought):
    book = brought("mkdocs")
    page = book.article("regles/voyage")
    assert page.css_first(".warning abbr").attributes["title"] == "points de vie"
    assert [it.text() for it in page.css(".tabbed-labels label")] == ["Jour", "Nuit"]
    assert [it.text() for it in page.css("mark, ol ul li, p.fin")] == [
        "rame",
        "les vivres",
        "La fin.",
    ]
    assert page.css("img[alt=Carte]") and page.css(".twemoji svg")
    assert book.links()["Dégâts"] == "regles/combat/#degats-subis"
    assert book.links()["voyage"] == "regles/voyage/"
    assert "Merci aux rameurs." in book.text()
    assert "Le combat" in menu(book, "regles/voyage")


def test_what_an_mkdocs_site_leaves_behind_is_told(brought):
    book = brought("mkdocs")
    left = dict(re.findall(r"mkdocs.yml:(\d+): [^'`]*['`](.+?)['`]", book.made.stdout))
    assert left == {
        "5": "hooks",
        "9": "custom_dir",
        "11": "glightbox",
        "12": "extra_javascript",
        "23": "own_extension",
        "29": "regles/perdu.md",
    }
    assert "docs/index.md:3: 'rien.md' is not in the book" in book.made.stdout
    assert "url_download" not in (book.root / "mkdocs.yml").read_text("utf-8")


def test_mdbook_has_its_parts_and_includes(brought):
    book = brought("mdbook")
    assert {"Regeln", "Der Kampf"} < {*menu(book, "reise")}
    assert book.page("reise").css_first(".md-nav__container a").attributes["href"] == "./"
    assert {"Summary", "Später"}.isdisjoint(menu(book, "reise"))
    assert book.text("regeln/der kampf") == "Der Kampf Wunden Sie heilen langsam."
    assert book.text("dank") == "Dank Frei zu teilen."
    assert book.article("reise").css_first(".warning .admonition-title").text() == "Strömung"
    assert "docs/teile.md:3: 'fort.md' is not in the book" in book.made.stdout
    assert "docs/regeln/der kampf.md:3: '../entwurf.md' is not" in book.made.stdout
    assert "book.toml:6: The preprocessor 'own'" in book.made.stdout


def test_the_summary_gives_the_order_at_each_build(bring):
    summary = "- [One](a.md)\n- [Two](b.md)\n"
    book = bring({"README.md": "Hello", "SUMMARY.md": summary, "a.md": "Aye", "b.md": "Bee"})
    write_book(book.root, {"docs/SUMMARY.md": "- [Second](b.md)\n"})
    assert playaid("build", cwd=book.root).returncode == 0
    assert [*dict.fromkeys(menu(book, "b"))] == ["Eelwater", "Second"]
    assert book.files_with("Aye") == []


def test_a_page_and_its_namesake_folder_both_have_an_address(bring):
    summary = "- [Sea](sea.md)\n- [Deep](deep.md)\n- [Deeper](deep/README.md)"
    pages = {"sea.md": "Waves", "deep.md": "Eels", "deep/README.md": "Squid"}
    book = bring({"SUMMARY.md": summary} | pages)
    assert {book.text("deep"), book.text("deep/2")} == {"Deep Eels", "Deeper Squid"}


def test_includes_may_hold_stat_blocks_but_neither_loop_nor_leave_the_book(bring):
    block = "```statblock\nname: {}\nhp: {}\n```\n"
    orders = "{{#include eel.md}}\n\n{{#include a.md}}\n\n{{#include ../mkdocs.yml}}\n\n"
    book = bring(
        {
            "book.toml": "",
            "src/SUMMARY.md": "- [One](a.md)",
            "src/a.md": orders + block.format("Pike", 9),
            "src/eel.md": block.format("Eel", 4) + "\n{{#include a.md:3}}" * 2,
        }
    )
    blocks = [it.text().split() for it in book.article().css(".pa-stat-block")]
    assert [(words[0], words[-1]) for words in blocks] == [("Eel", "4"), ("Pike", "9")]
    assert "site_name" not in book.text()
    assert "docs/a.md:3: 'a.md' includes itself" in book.made.stdout


def test_gitbooks_blocks(brought):
    book = brought("gitbook")
    assert book.text().startswith(
        "Bienvenida Un juego de _barcas_ El viaje https://example.org/video"
    )
    assert book.links("reglas/combate") == {"El viaje": "../viaje/"}
    page = book.article("reglas/viaje")
    assert [it.text() for it in page.css(".tabbed-labels label")] == ["Día", "Noche"]
    assert page.css_first(".tabbed-block .warning strong").text() == "1d6"
    assert page.css(".tabbed-block")[1].text(strip=True) == "Se duerme."
    assert book.article().css_first("img").attributes["src"].startswith("gitbook/assets/mapa")


def test_docsifys_marks_and_cover(brought):
    book = brought("docsify")
    assert book.text().startswith("L'Écluse Un jeu de barques Bienvenue.")
    assert book.links()["les pertes"] == "regles/voyage/#pertes"
    page = book.article("regles/voyage")
    assert "à chaque écluse." in page.css_first(".admonition.warning").text()
    assert page.css_first("em").text() == "pleut"
    assert "Ramez." in page.css_first(".admonition.tip").text()
    assert page.css_first("img").attributes["width"] == "20"
    assert book.links("regles/voyage")["Se battre"] == "../combat/"
    assert book.text("merci") == "Merci Aux rameurs."


def test_a_google_doc_keeps_its_links_footnotes_and_pictures(brought):
    book = brought("google")
    assert book.links()["1. Who rows?"] == "1-who-rows/"
    assert book.links()["Costs (and debts)"] == "1-who-rows/#costs-and-debts"
    assert book.links("1-who-rows")["falling"] == "../fights/#falling"
    assert book.article("1-who-rows").css_first("playaid-dice").text() == "2d6 + 1"
    for chapter in ("1-who-rows", "fights"):
        assert "Pay the cost." in book.article(chapter).css_first(".footnote").text()
    assert len(book.article("fights").css("p > img")) == 2
    copied = {it.name: it.read_bytes() for it in book.root.glob("docs/*/*")}
    assert copied == {"embedded-1.png": books.PICTURE, "map 1.png": books.PICTURE}
    assert (book.root / "docs/1-who-rows.md").read_text("utf-8").count("# hush") == 1


def test_a_brew_is_parted_around_its_cover_and_boxes(brought):
    book = brought("brew")
    assert "`dialect: homebrewery`" in book.made.stdout
    assert book.links()["Tiere"] == "tiere/"
    assert "Es regnet. Kein Kapitel Rudere." in book.text("die-reise")
