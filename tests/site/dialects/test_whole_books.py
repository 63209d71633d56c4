"""A vault, a Jekyll site and a folder from GitHub, each brought by `new --book` and built."""

import json
import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from tests.support.books import JEKYLL, VAULT, write_book
from tests.support.pdfs import Pdf
from tests.support.sites import playaid

RAW = re.compile(r"\[\[|\]\]|\[[!^]|%%|==|dice:|\^\w|::|\{[{%:#]|<%|\||LIST|TOC|[\ufdd0-\ufdef]")


@pytest.fixture(scope="module")
def vault(bring):
    return bring(VAULT)


@pytest.fixture(scope="module")
def jekyll(bring):
    return bring(JEKYLL)


@pytest.fixture(params=["vault", "jekyll"])
def book(request):
    return request.getfixturevalue(request.param)


def pdf_of(book):
    return Pdf((book.site / "print/book/rulebook-a4.pdf").read_bytes())


def test_nothing_is_raw_on_any_page(book):
    assert [raw for text in book.prose() for raw in RAW.findall(text)] == []


def test_no_secret_reaches_any_file_or_the_pdf(book):
    assert "hush" in "".join(it.read_text("utf-8") for it in book.root.glob("docs/*.md"))
    assert book.files_with("hush") == []
    assert "hush" not in pdf_of(book).text


def test_every_link_and_picture_leads_somewhere_under_a_sub_path(book):
    followed = 0
    for file in book.site.rglob("index.html"):
        here = file.parent.relative_to(book.site).as_posix()
        found = book.page(here).css("article a[href], article img")
        for address in (it.attributes.get("href") or it.attributes["src"] for it in found):
            url = urlsplit(urljoin(f"/sub/{here}/", address))
            target = book.site / unquote(url.path).removeprefix("/sub/")
            target = target / "index.html" if target.is_dir() else target
            assert url.path.startswith("/sub/") and target.is_file(), (here, address)
            assert not url.fragment or f'id="{url.fragment}"' in target.read_text("utf-8"), address
            followed += 1
    assert followed > 20


def test_the_pages_stay_in_their_dialect(book):
    for file in book.original.rglob("*.md"):
        copy = book.root / "docs" / file.relative_to(book.original)
        assert ".trash" in file.parts or copy.read_bytes() == file.read_bytes()


def test_the_book_is_printed_without_game_data(vault):
    assert not (vault.root / "site_data").exists()
    assert vault.page("").css_first(".pa-pdf").attributes["href"] == "print/book/rulebook-a4.pdf"
    pdf = pdf_of(vault)
    order = [pdf.page_with(words) for words in ("Guides walk", "It takes boots", "3 fathoms")]
    assert order == sorted(set(order))


def test_the_footers_licence_is_printed_and_stands_once_on_a_page(jekyll):
    assert "Free to share alike" in pdf_of(jekyll).text
    assert jekyll.page().body.text().count("Free to share alike") == 1


def test_new_tells_what_it_found_and_what_is_left(vault, jekyll):
    told = vault.made.stdout
    assert "`dialect: obsidian`, and found 5 pages, 2 roll tables, 6 dice rolls" in told
    assert re.findall(r"^  docs/(.*?:\d+): ", told, re.M) == [
        *("Blanks/Creature.md:1", "GM/Mayor.md:1", "GM/hush draft.md:1"),
        *("10 Endings.md:1", "10 Endings.md:4", "Home.md:11", "Home.md:11", "Home.md:33"),
        "Plot.canvas:1",
    ]
    assert "docs/Home.md:33: Note: This Dataview query" in vault.built.stderr
    left = re.findall(r"^  docs/(.*?:\d+): ", jekyll.made.stdout, re.M)
    assert left == ["NOTES.md:1", "drafts/ghosts.md:1", "404.html:1", "index.md:9", "index.md:16"]


def test_wiki_links_of_every_form(vault):
    assert (
        vault.links().items()
        >= {
            "2 Travel": "2%20Travel/",
            "the weather": "2%20Travel/#weather--tides",
            "Beasts": "Bestiary/Beasts/#block-land",
            "Wolf › Habits › Lair": "Bestiary/Wolf/#lair",
            "grey dog": "Bestiary/Wolf/",
            "Rumours": "./#rumours",
        }.items()
    )
    assert "Not Mayor or Nowhere." in vault.text()
    assert "Write [[links]] and %% comments %% like so." in vault.text()


def test_embeds_callouts_and_highlights(vault):
    home, travel = vault.article(), vault.article("2 Travel")
    assert home.css_first("mark").text() == "2d6 pennies"
    assert home.css_first("img[width='200']").attributes["alt"] == "The fen"
    assert home.css_first("details.tip:not([open]) .warning li").text() == "Salt helps"
    assert "Its bite does 1d8." in travel.css_first(".admonition.example").text()
    assert [row.text().split() for row in travel.css("playaid-table")[1].css("tbody tr")] == [
        ["1", "A", "heron"],
        ["2", "An", "otter"],
    ]
    assert re.search(r"Remember: Its bite does 1d8\.1 Then run\.", vault.text("2 Travel"))
    assert travel.css_first("li li").text() == "twice"
    assert "The bell" not in travel.text()


def test_a_dice_code_in_a_cell_rolls_on_that_table(vault):
    source = vault.article("2 Travel").css_first("playaid-table").attributes["data-source"]
    stored = json.dumps(json.loads((vault.site / "assets/playaid" / source).read_text("utf-8")))
    for result in ("a wolf at dusk", "A heron in the reeds", "An otter in the reeds", "8 geese"):
        assert f'"{result}"' in stored
    assert vault.article().css_first("playaid-table").text().strip() == "People"


def test_the_navigation_of_just_the_docs(jekyll):
    address, order = "", []
    while link := jekyll.page(address).css_first("link[rel=next]"):
        order.append(address := urljoin(address, link.attributes["href"]))
    assert order == ["how-to-play/", "rules/fights/", "rules/burns/", "rules/gear/"]
    assert jekyll.links("how-to-play") == {"Fights": "../rules/fights/", "Gear": "../rules/gear/"}
    assert jekyll.files_with("By lamplight") == [jekyll.site / "about/index.html"]


@pytest.mark.parametrize(
    ("former", "url"),
    [
        ("basics.html", "how-to-play/"),
        ("old/rules/index.html", "../../how-to-play/"),
        ("rules/gear.html", "gear/"),
        ("shop/index.html", "../rules/gear/"),
    ],
)
def test_former_addresses_lead_on(jekyll, former, url):
    assert f'content="0; url={url}"' in (jekyll.site / former).read_text("utf-8")


def test_liquid_and_kramdown(jekyll):
    assert jekyll.text().startswith("Lamplighters The Second edition. Start Fights")
    assert "Wick Flame Templates are written {{ so }}." in jekyll.text()
    assert jekyll.links()["old rules"] == jekyll.links()["Start"] == "how-to-play/"
    rules = jekyll.article("how-to-play")
    assert [it.text() for it in rules.css(".admonition-title")] == ["Take care", "Wicks"]
    assert [it.text() for it in rules.css("td")] == ["Oil", "2 pence", "Wick", "1 penny"]
    fights = jekyll.article("rules/fights")
    assert [it.text() for it in fights.css(".toc a")] == ["Wounds", "Flight"]
    assert len(fights.css("playaid-table table:not([class]) tbody tr")) == 2


def test_a_folder_from_github_builds_with_its_faults_listed(tmp_path):
    files = {
        "rules/README.md": "# Rules\n\n[Ärger](../Ärger#ärger--zorn), [gone](x.md), {{ name }}\n",
        "Ärger.MD": "## Ärger & Zorn\n\n> [!NOTE]\n> ~~Ok~~\n\nd6 | Mood\n-|-\n1-2 | A\n4-6 | B\n",
    }
    made = playaid("new", "site", "--book", write_book(tmp_path / "book", files), cwd=tmp_path)
    assert "`dialect: github`" in made.stdout
    assert re.findall(r"^  docs/(.*?:\d+): ", made.stdout, re.M) == [
        "rules/README.md:3",
        "Ärger.md:9",
    ]
    assert playaid("check", cwd=tmp_path / "site").returncode == 0


def test_a_readme_as_github_shows_it(bring):
    readme = (
        '<div align="center">\n    <b>Moths</b>\n\n*Knights* :warning:\n\n</div>\n\n'
        "<details>\n<summary>Moods</summary>\n\nd2 | Mood\n-|-\n1 | Sad\n2 | Mad\n\n</details>\n\n"
        "Pay \\$5\\\nto \\<name\\>. [Rules](rules/)\n\n> [!CAUTION]\n> Hot\n"
    )
    book = bring({"index.markdown": readme, "README.md": "Not the game", "rules/dice.md": "Roll."})
    home = book.article()
    assert [it.text() for it in home.css("div b, div em")] == ["Moths", "Knights"]
    assert len(home.css("details playaid-table tbody tr")) == 2
    assert "Knights \N{WARNING SIGN}" in book.text()
    assert "Pay $5 to <name>." in book.text()
    assert home.css_first(".danger .admonition-title").text() == "Caution"
    assert book.links()["Rules"] == "rules/dice/"


def test_new_says_that_a_vault_marks_its_notes_and_how_to_publish_all(bring):
    book = bring({"Open.md": "---\ndg-publish: true\n---\nWelcome", "Plot.md": "hush"})
    assert re.search("Kept back 1 page.* This vault marks the notes", book.made.stdout)
    assert book.files_with("hush") == book.files_with("Plot") == []
    (option,) = re.findall(r"`(also_publish: .*?)`", book.made.stdout)
    write_book(
        book.root,
        {"mkdocs.yml": f"site_name: S\nplugins: [playaid: {{dialect: obsidian, {option}}}]"},
    )
    assert playaid("check", cwd=book.root).stderr == "Kept back nothing.\n"


@pytest.mark.parametrize("part", ["", "Fen"])
def test_new_keeps_what_obsidian_publish_excludes_also_in_git(tmp_path, part):
    files = {
        ".obsidian/publish.json": '{"excluded": ["Fen/GM"]}',
        "Fen/GM/a.md": "",
        "Fen/b.md": "",
    }
    made = playaid("new", "site", "--book", write_book(tmp_path / "v", files) / part, cwd=tmp_path)
    assert re.findall(r"(\w+/\w\.md):1: Obsidian Publish excludes", made.stdout) == ["GM/a.md"]
    assert "!/docs/.obsidian/publish.json" in (tmp_path / "site/.gitignore").read_text().split()


def test_a_folder_without_pages_is_refused_and_nothing_is_made(tmp_path):
    refused = playaid("new", "site", "--book", write_book(tmp_path, {"a.txt": ""}), cwd=tmp_path)
    assert (refused.returncode, (tmp_path / "site").exists()) == (1, False)
    assert "has no Markdown pages" in refused.stderr
