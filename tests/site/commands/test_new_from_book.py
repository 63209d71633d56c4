"""What `new --book` makes of a path, before anything is built."""

import time

import pytest

from playaid.commands.new_from_book.finding import book_at
from playaid_engine.errors import Refusal
from tests.support import other_books
from tests.support.books import write_book

PROSE = "The ferry crosses at dawn and nobody pays.\n\n" * 80


@pytest.fixture
def take(tmp_path):
    return lambda files, inside="": book_at(write_book(tmp_path, files) / inside)


@pytest.fixture
def parted(take):
    def pages(text):
        book = take({"Book.md": text}, "Book.md")
        return {path: book.files[path].decode() for path in book.pages}

    return pages


@pytest.mark.parametrize(
    ("files", "inside", "dialect", "page"),
    [
        *((other_books.MKDOCS, it, "mkdocs", "index.md") for it in ("", "pages", "mkdocs.yml")),
        *((other_books.MDBOOK, it, "mdbook", "dank.md") for it in ("text", "text/SUMMARY.md")),
        *((other_books.GITBOOK, it, "gitbook", "README.md") for it in ("book", ".gitbook.yaml")),
        *((other_books.DOCSIFY, it, "docsify", "merci.md") for it in ("docs", "docs/index.html")),
        ({"SUMMARY.md": "We rowed.\nWe sank.\nWe met [Eel](a.md).\n"}, "", "github", "SUMMARY.md"),
        (
            {"SUMMARY.md": "- [A](a.md)", "a.md": "---\npublish: true\n---\n"},
            "",
            "obsidian",
            "a.md",
        ),
        ({"SUMMARY.md": "- [A](a.md)", "_config.yml": "title: A"}, "", "jekyll", "SUMMARY.md"),
        ({"mkdocs.yml": "", "docs/a.md": "---\npublish: true\n---\n"}, "", "obsidian", "a.md"),
    ],
)
def test_any_path_of_a_book_finds_it(take, files, inside, dialect, page):
    book = take(files, inside)
    assert (book.dialect, page in book.pages) == (dialect, True)


@pytest.mark.parametrize(
    ("files", "inside", "told"),
    [
        ({"a/mkdocs.yml": "docs_dir: ..", "b.md": ""}, "a", "no folder beside it"),
        ({"mkdocs.yml": "nav: [", "docs/a.md": ""}, "", "cannot be read"),
        ({"book.toml": "[book"}, "", "cannot be read"),
        ({"mkdocs.yml": "exclude_docs: !ENV SECRETS", "docs/a.md": ""}, "", "as plain text"),
        (
            {"mkdocs.yml": "plugins: [encryptcontent: {global_password: a}]", "docs/a.md": ""},
            "",
            "password",
        ),
        ({"a.md": "\n"}, "a.md", "is empty"),
        ({"a.docx": ""}, "a.docx", "is not Markdown"),
    ],
)
def test_what_cannot_be_taken_safely_is_refused(take, files, inside, told):
    with pytest.raises(Refusal, match=told):
        take(files, inside)


def test_what_mkdocs_plugins_hid_is_excluded(take):
    book = take(
        {
            "base.yml": "exclude_docs: plot.md\ntheme: {language: de}",
            "mkdocs.yml": """\
                INHERIT: base.yml
                site_name: !ENV [HOME, Ferry]
                theme: {name: material}
                draft_docs: soon/
                plugins: {macros: {}, encryptcontent: {}, exclude: {regex: '.*\\]'}}
            """,
            "docs/open.md": "# Open {#open}\n\n## More {#more}",
            "docs/locked.md": "---\npassword: eel\n---\n",
            "docs/remark.md": "{# The mayor. #}",
            "docs/[gm].md": "",
            "docs/later/.meta.yml": "draft: true",
        }
    )
    config = book.config("")
    assert config["exclude_docs"].split() == [
        "plot.md",
        r"/\[gm\].md",
        "/later/",
        "/locked.md",
        "/remark.md",
    ]
    assert (config["site_name"], config["draft_docs"]) == ("Ferry", "soon/")
    assert config["theme"]["language"] == "de"


PAGES = dict.fromkeys(
    ["docs/index.md", "docs/a.md", "docs/z.md", "docs/sea/b.md", "docs/sea/c.md"], ""
)


@pytest.mark.parametrize(
    ("files", "nav"),
    [
        ({"mkdocs.yml": ""}, []),
        (
            {
                "mkdocs.yml": "plugins: [awesome-pages]",
                "docs/.pages": "nav: [z.md, ..., Last: a.md]",
                "docs/sea/.pages": "title: The Sea\norder: desc",
            },
            ["z.md", "index.md", {"The Sea": ["sea/c.md", "sea/b.md"]}, {"Last": "a.md"}],
        ),
        (
            {
                "mkdocs.yml": "",
                "docs/.nav.yml": "nav: [sea, '*.md']",
                "docs/sea/.nav.yml": "nav: [c.md]",
            },
            [{"Sea": ["sea/c.md"]}, "index.md", "a.md", "z.md"],
        ),
        (
            {
                "mkdocs.yml": "plugins: [literate-nav]",
                "docs/SUMMARY.md": "* [Z](z.md)\n* [Water](sea/)\n* Rest\n    * *.md",
                "docs/sea/SUMMARY.md": "- [C](c.md)",
            },
            [{"Z": "z.md"}, {"Water": [{"C": "sea/c.md"}]}, {"Rest": ["index.md", "a.md"]}],
        ),
        (
            {"mkdocs.yml": "nav: [1066: a.md, Shop: 'https://example.org/*']"},
            [{"1066": "a.md"}, {"Shop": "https://example.org/*"}],
        ),
    ],
)
def test_the_order_of_an_mkdocs_site(take, files, nav):
    assert take(PAGES | files).settings["nav"] == nav


def test_a_linked_page_is_followed_only_within_the_site(take, tmp_path):
    write_book(
        tmp_path, {"site/README.md": "", "site/.env": "", "Plot.md": "", "site/docs/a.md": ""}
    )
    for name, target in {"index.md": "README.md", "b.md": ".env", "c.md": "../Plot.md"}.items():
        (tmp_path / "site/docs" / name).symlink_to(f"../{target}")
    assert take({"site/mkdocs.yml": ""}, "site").pages == ["a.md", "index.md"]


def test_a_quarto_book_has_its_settings_and_order(take):
    book = take(
        {
            "_quarto.yml": """\
                lang: fr
                book:
                  title: Le Bac
                  chapters: [index.qmd, {part: Règles, chapters: [z.qmd, gm.qmd]}]
                  appendices: [a.md]
            """,
            "index.qmd": "[Z](z.qmd#top)",
            "gm.qmd": "::: {.content-visible when-profile=gm}\nThe mayor.\n:::",
            **dict.fromkeys(["z.qmd", "a.md", "plan.qmd"], ""),
        }
    )
    config = book.config("")
    assert (config["site_name"], config["theme"]["language"]) == ("Le Bac", "fr")
    assert config["nav"] == ["index.md", {"Règles": ["z.md", "gm.md"]}, "a.md"]
    assert config["exclude_docs"].split() == ["/plan.md", "/gm.md"]
    assert book.files["index.md"] == b"[Z](z.md#top)"


@pytest.mark.parametrize(
    ("line", "declared", "language"),
    [
        (
            "Wer über den Fluss will, muss dem Fährmann eine Münze geben und dann ruhig sitzen.",
            "en",
            "de",
        ),
        (
            "Wer über den Fluss will, muss dem Fährmann eine Münze geben und dann ruhig sitzen.",
            "nl",
            "nl",
        ),
        (
            "Whoever wants to cross the river must give the ferryman a coin and then sit still.",
            "",
            None,
        ),
    ],
)
def test_the_words_tell_the_language_unless_the_book_does(take, line, declared, language):
    book = take({"metadata.yaml": f"---\nlang: '{declared}'\n---\n", "a.md": f"{line}\n" * 9})
    assert book.config("").get("theme", {}).get("language") == language


def test_under_one_title_the_next_headings_are_the_chapters(parted):
    pages = parted(f"# Ferry\n\n## Oars\n\n{PROSE}### Grip\n\nIndex\n-----\n\n{PROSE}## Oars\n")
    assert [(path, text.split("\n")[:2]) for path, text in pages.items()] == [
        ("index.md", ["# Ferry", ""]),
        ("oars.md", ["# Oars", ""]),
        ("index_1.md", ["Index", "====="]),
        ("oars_1.md", ["# Oars", ""]),
    ]
    assert "\n## Grip\n" in pages["oars.md"]


def test_a_short_page_stays_whole(parted):
    text = "# Ferry\n\n## Oars\n\nRow.\n\n## Sails\n\nWait.\n"
    assert parted(text) == {"index.md": text}


@pytest.mark.parametrize(
    "block",
    ["```\n{}\n```", "<!--\n{}\n-->", "%%\n{}\n%%", "::: note\n{}\n:::", "<div>\n\n{}\n\n</div>"],
)
def test_no_chapter_begins_in_a_block(parted, block):
    inside = block.format("# Inside")
    pages = parted(f"# A\n\nA.\n\n{inside}\n\n# B\n\nB.\n\n# C\n")
    assert [*pages] == ["a.md", "b.md", "c.md"]
    assert inside in pages["a.md"]


def test_a_draft_is_not_parted_from_its_front_matter(parted):
    text = "---\ndraft: true\n---\n# A\n\nA.\n\n# B\n\n# C\n"
    assert parted(text) == {"Book.md": text}


def test_links_and_definitions_follow_into_the_chapters(parted):
    pages = parted(
        "---\ndice: false\n---\n# A\n\n"
        '[x][Far], <a href="#spot">y</a>, `[z](#b)`, [w](Book.md#b)[^n]\n\n'
        '# B\n\n<a id="spot"></a>Here.\n\n# C\n\n[far]: #c\n[^n]: One.\n\n    Two.\n\nThree.\n'
    )
    front = "---\ndice: false\n---\n\n"
    assert pages == {
        "a.md": f'{front}# A\n\n[x][Far], <a href="b.md#spot">y</a>, `[z](#b)`, [w](b.md)[^n]\n\n'
        "[far]: c.md\n\n[^n]: One.\n\n    Two.\n",
        "b.md": f'{front}# B\n\n<a id="spot"></a>Here.\n',
        "c.md": f"{front}# C\n\n\nThree.\n",
    }


def test_only_pictures_beside_the_file_are_copied(take):
    text = "![](a.png) ![](../b.png) ![](.git/c.png) [rules](d.pdf) <img src='e f.JPG'>"
    others = ["in/a.png", "b.png", "in/.git/c.png", "in/d.pdf", "in/e f.JPG", "in/g.png"]
    book = take({"in/Book.md": text} | dict.fromkeys(others, ""), "in/Book.md")
    assert [*book.files] == ["a.png", "e f.JPG", "index.md"]


@pytest.mark.parametrize(
    "piece",
    [
        "# **A** {#a}\n\n[a\t1](#a) [b](#nowhere)[^n]\n\n",
        "[",
        "![](",
        "<a ",
        "# a ",
        "\\",
        " ",
        "\n",
        "*",
    ],
)
def test_a_long_file_takes_linear_time(parted, piece):
    def seconds(times):
        start = time.process_time()
        parted(f"# **A** {{#a}}\n\n{piece * times}\n\n# B\n\n# C\n\n[^n]: Note.\n")
        return time.process_time() - start

    times = 20_000 // len(piece)
    assert seconds(4 * times) < 8 * seconds(times) + 0.3
