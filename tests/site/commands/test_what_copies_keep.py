"""What a copied book keeps back, keeps whole, and leaves behind when `new` fails."""

import errno
from pathlib import Path

import pytest
from click.testing import CliRunner

from playaid.commands import new
from playaid.commands.new_from_book.finding import book_at
from playaid_engine.errors import Refusal
from tests.site.dialects.conftest import Brought
from tests.support.books import write_book


@pytest.fixture
def take(tmp_path):
    return lambda files, inside="": book_at(write_book(tmp_path, files) / inside)


@pytest.mark.parametrize(
    ("files", "excluded"),
    [
        (
            {
                "_quarto.yml": "project: {render: ['*.qmd', '!b.qmd']}\nwebsite: {drafts: [c.qmd]}",
                "gm/_metadata.yml": "draft: true",
                **dict.fromkeys(["a.qmd", "b.qmd", "c.qmd", "d.md", "gm/e.qmd"], ""),
            },
            ["/b.md", "/c.md", "/d.md", "/gm/"],
        ),
        (
            {
                "_quarto.yml": "book: {chapters: [a.qmd, b.md]}",
                "a.qmd": "{{< include _gm.qmd >}}",
                "_gm.qmd": "::: {.content-visible when-profile=gm}\nThe mayor.\n:::",
                "b.md": "[The mayor.]{.content-hidden}",
            },
            ["/_gm.md", "/b.md"],
        ),
        (
            {"_bookdown.yml": "rmd_subdir: [sea/]"}
            | dict.fromkeys(["a.Rmd", "_b.Rmd", "c.md", "old/d.Rmd", "sea/e.Rmd"], ""),
            ["/_b.md", "/c.md", "/old/d.md"],
        ),
        (
            {".git/HEAD": "", ".gitignore": "gm/", "mkdocs.yml": "", "docs/sea/.gitignore": "*"}
            | dict.fromkeys(["docs/a.md", "docs/gm/b.md", "docs/sea/c.md"], ""),
            ["/gm/b.md", "/sea/c.md"],
        ),
        ({".gitignore": "b.md", "_sidebar.md": "", "a.md": "", "b.md": ""}, ["/b.md"]),
        ({".git/HEAD": "", ".gitignore": "docs", "mkdocs.yml": "", "docs/a.md": ""}, []),
        ({"a.md": "", "rules/book.toml": "", "rules/src/b.md": ""}, ["/rules/"]),
    ],
)
def test_what_readers_never_got_is_excluded(take, files, excluded):
    assert sorted(set(take(files).excluded)) == excluded


@pytest.mark.parametrize("name", ["_quarto.yml", "_bookdown.yml", ".gitbook.yaml", ".meta.yml"])
def test_faulty_settings_that_may_hide_pages_are_refused(take, name):
    site = {"mkdocs.yml": ""} if name == ".meta.yml" else {}
    with pytest.raises(Refusal, match=f"{name} cannot be read"):
        take(site | {name: "title: Ferry: a game", "a.md": ""})


@pytest.mark.parametrize(
    ("files", "dialect"),
    [
        ({"_config.yml": "exclude: [gm]", "_sidebar.md": "", "a.md": ""}, "jekyll"),
        ({"mkdocs.yml": "plugins: [playaid: {dialect: mdbook}]", "docs/a.md": ""}, "mdbook"),
        ({"mkdocs.yml": "", ".obsidian/app.json": "", "a.md": "[[b]]"}, "obsidian"),
        ({"mkdocs.yml": "", ".obsidian/app.json": "", "docs/a.md": "[b](b.md)"}, "mkdocs"),
    ],
)
def test_a_book_with_two_tools_settings(take, files, dialect):
    assert take(files).dialect == dialect


def test_a_vaults_keys_stay_out_of_git_in_any_dialect(take):
    book = take({"mkdocs.yml": "", "docs/.obsidian/plugins/a/data.json": "", "docs/a.md": ""})
    assert "/docs/.obsidian/*" in book.ignored.split()


def test_a_gitbooks_summary_counts_in_any_case(take):
    book = take({".gitbook.yaml": "", "Summary.md": "* [A](a.md)", "a.md": "", "gm.md": ""})
    assert book.files["SUMMARY.md"].name == "Summary.md"


def test_one_file_called_summary_brings_no_others(take):
    assert take({"SUMMARY.md": "We rowed.", "diary.md": ""}, "SUMMARY.md").pages == ["index.md"]


@pytest.mark.parametrize(
    ("palette", "kept"),
    [
        ("{}", {"scheme": "default"}),
        ("{scheme: slate}", {"scheme": "slate"}),
        ("[scheme: default, scheme: slate]", None),
    ],
)
def test_an_mkdocs_site_keeps_its_own_styles(take, palette, kept):
    sheets = "[./own.css, ../out.css, 'https://example.org/a.css']"
    settings = f"site_name: 2400\nextra_css: {sheets}\ntheme: {{palette: {palette}}}"
    book = take({"mkdocs.yml": settings, "docs/own.css": "", "out.css": "", "docs/a.md": ""})
    config = book.config("")
    assert (config["site_name"], config["extra_css"]) == ("2400", ["own.css"])
    assert config.get("theme", {}).get("palette") == kept
    assert len(book.left_behind) == 2


def test_a_bookdown_book_builds_with_its_parts_and_links_and_no_code(tmp_path):
    book = Brought(
        tmp_path,
        {
            "_bookdown.yml": "book_filename: ferry",
            "index.Rmd": "---\ntitle: Ferry\n---\n# Aboard {-}\n\nHi.\n\n"
            "```{r include=FALSE}\nhush\n```\n",
            "01-oars.Rmd": "# (PART) Rules {-}\n\n# Oars\n\nSee \\@ref(eel) or [bites](#bite).\n",
            "02-eels.Rmd": "# Eels {#eel}\n\n```{r echo=FALSE}\nhush\n```\n\n## Bite\n\nOuch.\n",
            "notes.md": "hush",
        },
    )
    config = (book.root / "mkdocs.yml").read_text("utf-8")
    assert "nav:\n- index.md\n- Rules:\n  - 01-oars.md\n  - 02-eels.md\n" in config
    assert book.text().startswith("Aboard Hi.")
    assert book.text("01-oars") == "Oars See Eels or bites."
    assert book.links("01-oars") == {"Eels": "../02-eels/#eel", "bites": "../02-eels/#bite"}
    assert book.files_with("hush") == []


def test_quartos_shortcodes_and_references(take):
    book = take(
        {
            "_quarto.yml": "book: {chapters: [sea/a.qmd, b.qmd, c.ipynb]}",
            "sea/a.qmd": "{{< include /_x.qmd >}}\n{{< pagebreak >}}\n{{< include _y.qmd >}}",
            "_x.qmd": "See @sec-b, not `@sec-b`.",
            "sea/_y.qmd": "---\ndraft: true\n---\nThe mayor.",
            "b.qmd": "# Boats {#sec-b}",
        }
    )
    assert book.files["sea/a.md"].decode().split("\n") == [
        "See [Boats](../b.md#sec-b), not `@sec-b`.",
        "\\newpage",
        "{{< include _y.qmd >}}",
    ]
    assert [it.file for it in book.left_behind] == ["_quarto.yml", "docs/sea/a.md"]


@pytest.mark.parametrize("kept", [[], ["site", "site/.git"]])
@pytest.mark.parametrize("failing", ["read_bytes", "write_bytes"])
def test_a_failure_leaves_nothing(tmp_path, monkeypatch, failing, kept):
    book = write_book(tmp_path / "book", {"a.md": "Row.", "z.png": ""})
    (out := tmp_path / "out").mkdir()
    for folder in kept:
        (out / folder).mkdir()
    real = getattr(Path, failing)

    def refused(path, *content):
        if path.name == "z.png":
            raise OSError(errno.EACCES, "Permission denied")
        return real(path, *content)

    monkeypatch.setattr(Path, failing, refused)
    result = CliRunner().invoke(new.new, [str(out / "site"), "--book", str(book)])
    told = "z.png' cannot be read" if failing == "read_bytes" else "Cannot write"
    assert told in str(result.exception)
    assert sorted(out.rglob("*")) == [out / folder for folder in kept]


def test_snippets_from_outside_are_told_and_not_copied(take):
    names = ["in.md", "../out.md", ".env", "https://example.org/a.md"]
    book = take(
        {
            "site/mkdocs.yml": "markdown_extensions: [pymdownx.snippets: {base_path: [., ..]}]",
            "site/docs/a.md": "".join(f'--8<-- "{name}"\n' for name in names),
            **dict.fromkeys(["site/in.md", "site/.env", "out.md"], ""),
        },
        "site",
    )
    assert [*book.files] == ["a.md", "../snippets/in.md"]
    assert [it.message.split("'")[1] for it in book.left_behind] == names[1:]


def test_an_option_that_breaks_its_extension_is_dropped(take):
    settings = "markdown_extensions: [footnotes: {BACKLINK_TITLE: 5, SEPARATOR: '-'}]"
    book = take({"mkdocs.yml": settings, "docs/a.md": ""})
    assert book.settings["markdown_extensions"] == [{"footnotes": {"SEPARATOR": "-"}}]


def test_a_page_with_a_namesake_folder_changes_no_other_address(take):
    book = take({"_config.yml": "", "sea.md": "", "sea/README.md": ""})
    assert "use_directory_urls" not in book.config("")
