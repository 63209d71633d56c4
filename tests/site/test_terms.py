"""A game's terms in a built site: their problems, their links and the indexes."""

import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from playaid.alphabets import filed
from playaid.blocks import Block, marked
from playaid.data.loader import load_site
from playaid.pages.book_index import with_index
from playaid.runtime.games import game_files
from playaid.site import Page, Site
from tests.support.pdfs import Printed
from tests.support.sites import CONFIG, build_site, playaid, preview, wait_for_text, write_site

GAME = """\
name: Tides
terms:
  Guard: {page: danger.md#getting-hurt, also: [hit points, Guard points]}
  save: danger.md#Saves
  Parry: {page: gear.md#move-parry, also: block}
sheet: {name: {}}
moves:
  parry: {text: "When you save, keep your Guard."}
kinds:
  item: {entries: {buckler: {name: Buckler, text: Adds to Guard.}}}
"""
FILES = {
    "site_data/tides/game.yml": GAME,
    "docs/danger.md": """\
        # Danger
        ## Saves
        To save, roll. It spares your Guard.
        ## Getting hurt
        Lose Guard, then save.
        ### At nothing
        You have no Guard.
    """,
    "docs/gear.md": """\
        # Gear
        You may Parry, or save.

        {{ move("parry") }}

        ## Zinc
        {{ catalogue("item", columns=["text"]) }}
    """,
    "docs/rules.md": """\
        # Your Guard
        No `Guard`, <button>Guard</button>, <span class="no-terms">Guard</span> or hit points.

        It <em>saves</em> 1 &lt;b&gt; Guard, and more Guard, and saves again.

        ## Linked
        Mind [your Guard](gear.md), all that Guard, and **Parry**.
    """,
    "docs/legal.md": "---\nterms: false\n---\nAll rights, save none.",
    "docs/a-z.md": "---\nprint: false\n---\n# Index\n{{ index() }}",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_site(write_site(tmp_path_factory.mktemp("terms"), FILES))


def article(site, page):
    return LexborHTMLParser((site / page / "index.html").read_text("utf-8")).css_first("article")


def links(node, selector="a.pa-term"):
    return [(it.text(), it.attributes["href"]) for it in node.css(selector)]


GUARD, SAVE = "../danger/#getting-hurt", "../danger/#saves"


def test_only_the_first_mention_in_a_sections_prose_is_linked(site):
    page = article(site, "rules")
    assert links(page) == [("saves", SAVE), ("Guard", GUARD), ("Parry", "../gear/#move-parry")]
    assert "1 <b> Guard, and more" in page.text()
    assert links(article(site, "legal")) == []


def test_a_term_is_plain_where_it_is_explained(site):
    assert links(article(site, "danger")) == [("Guard", "#getting-hurt"), ("save", "#saves")]


def test_moves_and_tables_have_links_of_their_own(site):
    page = article(site, "gear")
    assert [words for words, _href in links(page)] == ["save", "save", "Guard", "Guard"]
    assert links(page, "td a.pa-term") == [("Guard", GUARD)]


def test_the_index_has_terms_headings_and_entries(site):
    index = article(site, "a-z").css_first(".pa-index[data-search-exclude]")
    lines = {" ".join(it.text().split()): links(it, "a")[0][1] for it in index.css("li")}
    assert [*lines] == [
        *("At nothing", "Block see Parry", "Buckler", "Danger", "Gear", "Getting hurt", "Guard"),
        *("Hit points see Guard", "Home", "Legal", "Linked", "Parry", "Save", "Your Guard", "Zinc"),
    ]
    assert (lines["Hit points see Guard"], lines["Save"]) == (GUARD, SAVE)
    row = article(site, "gear").css_first("#" + lines["Buckler"].partition("#")[2])
    assert (row.tag, row.text()[:7]) == ("tr", "Buckler")


def test_a_large_books_index_keeps_titles_and_drops_what_every_page_has():
    site = Site()
    parts = "".join(f'<h3 id="p{n}">Part {n} of NAME</h3>' for n in range(3))
    html = f'<h1>NAME</h1><h2 id="a">Actions</h2>{parts}'
    pages = [Page(site, url=f"{n}/", html=html.replace("NAME", f"Beast {n}")) for n in range(1000)]
    index = Page(site, html=marked(0, ""), blocks=[Block("index", {"game": ""})])
    lines = [it.text().strip() for it in LexborHTMLParser(with_index(index, pages)).css("li")]
    assert lines == [f"Beast {n}" for n in range(1000)]


@pytest.mark.parametrize(
    ("language", "names", "initials"),
    [
        ("de", "Adler Ärger Axt Öl Ost Zahn", "A A A O O Z"),
        ("sv", "Axel Zon Ål Ärr Öl", "A Z Å Ä Ö"),
        ("es", "nube nuez ñu oca", "N N Ñ O"),
        ("pl", "lód luty łuk miecz", "L L Ł M"),
        ("ru", "ёж ель игра йод кот", "Е Е И Й К"),
        ("ja", "あめ がけ カニ きり", "あ か か き"),
    ],
)
def test_each_language_has_its_own_order(language, names, initials):
    ordered = sorted(set(names.split()), key=lambda it: filed(it, language))
    assert (ordered, [filed(it, language)[1] for it in ordered]) == (
        names.split(),
        initials.split(),
    )


def test_paper_has_terms_in_its_index_and_plain_mentions(tmp_path):
    book = Printed(tmp_path, FILES)["rulebook"]
    index = " ".join(book.pages[-1].split())
    page = 1 + max(n for n, text in enumerate(book.pages) if "Lose Guard, then save." in text)
    assert re.search(rf"Guard {page}\b", index)
    assert "Hit points, see Guard" in index
    assert "Saves" not in index.partition("Index")[2]


@pytest.mark.parametrize(
    ("term", "told"),
    [
        ("Luck: dangr.md", "There is no page 'dangr.md'. Did you mean 'danger.md'?"),
        ("Luck: danger.md#save", "danger.md has no heading '#save'. Did you mean 'saves'?"),
        ("Luck: danger.md#Good luck", "danger.md has no heading '#Good luck'."),
        ("Luck: '#saves'", "Name the page before the heading"),
        ("Luck: secret.md", "'secret.md' is not published. Publish it, or take away the term."),
        ("Luck: {page: gear.md, also: [Hit Points]}", "'Hit Points' already leads to 'Guard'"),
        ("guard: gear.md", "'guard' already leads to 'Guard', on line 3."),
        ("Luck: {also: [fate]}", "'page' is missing here."),
        ("Luck: [gear.md]", "'Luck' is not a whole term."),
        ("Luck:", "'Luck' is not a whole term."),
    ],
)
def test_a_faulty_term_is_told_at_its_line(tmp_path, term, told):
    files = {
        "site_data/tides/game.yml": GAME.replace("  save:", f"  {term}\n  save:"),
        "docs/secret.md": "---\npublish: false\n---\n# Secret",
    }
    result = playaid("check", cwd=write_site(tmp_path, FILES | files))
    assert result.returncode == 1
    assert f"site_data/tides/game.yml:4: {told}" in result.stderr


def test_terms_may_have_a_file_and_never_reach_the_engine(tmp_path):
    files = {"site_data/g/game.yml": "name: G", "site_data/g/terms.yml": "Pluck: index.md"}
    site = load_site(write_site(tmp_path, files | {"docs/g/index.md": "# G"}))
    assert [(it.name, it.link) for it in site.terms["g"]] == [("Pluck", "g/index.md")]
    assert "Pluck" not in repr(game_files(site.games["g"], ""))


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("terms:\n  Pluck: index.md\n  Luck: index.md", ["Pluck", "Luck"]),
        ("terms: index.md", ["terms"]),
        ("terms: {page: index.md}", ["terms"]),
    ],
)
def test_their_file_may_begin_as_they_do_in_the_game(tmp_path, written, names):
    files = {"site_data/g/game.yml": "name: G", "site_data/g/terms.yml": written}
    site = load_site(write_site(tmp_path, files))
    assert ([it.name for it in site.terms["g"]], site.problems) == (names, [])


def test_a_word_claimed_in_another_file_names_that_file(tmp_path):
    files = {"site_data/tides/terms.yml": "guard: gear.md"}
    (problem,) = load_site(write_site(tmp_path, FILES | files)).problems
    assert "at site_data/tides/terms.yml:1." in problem.message


def test_a_preview_follows_terms_and_headings(tmp_path):
    with preview(write_site(tmp_path, FILES)) as url:
        game = GAME.replace("terms:", "terms:\n  mind: gear.md#zinc")
        write_site(tmp_path, {"site_data/tides/game.yml": game})
        wait_for_text(f"{url}rules/", 'href="../gear/#zinc">Mind</a>')
        write_site(tmp_path, {"docs/legal.md": "# Legal\n## Waiver"})
        wait_for_text(f"{url}a-z/", 'href="../legal/#waiver">Waiver</a>')


def test_an_edition_has_its_own_terms_or_makes_do(tmp_path):
    languages = ", ".join(f"{{locale: {it}, name: {it}}}" for it in ("de", "fr"))
    i18n = f"  - i18n: {{languages: [{{locale: en, name: en, default: true}}, {languages}]}}\n"
    files = {
        "mkdocs.yml": CONFIG + i18n,
        "site_data/g/game.yml": "name: G\nterms: {wound: index.md#wounds}",
        "site_data/g.de/game.yml": "name: G\nterms: {Wunde: index.md#wunden}",
        "docs/index.md": "# A\nTwo wounds.\n## Wounds",
        "docs/index.de.md": "# A\nZwei Wunden.\n## Wunden",
        "docs/index.fr.md": "# A\nDeux blessures.\n## Blessures",
    }
    result = playaid("build", cwd=write_site(tmp_path, files))
    assert result.returncode == 0, result.stderr
    assert "In 'fr', give its heading that id: {#wounds}." in result.stderr
    assert links(article(tmp_path / "site", "de")) == [("Wunden", "#wunden")]
