"""What a build keeps back, beside MkDocs's settings and other plugins, and what it says of that."""

import json
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.support.sites import build_site, playaid, preview, run, wait_for_text, write_site

DRAFT = "---\ndraft: true\n---\n# hush\n"
OURS = "{playaid: {print: false}}"
I18N = (
    "{i18n: {docs_structure: %s, languages: "
    "[{locale: en, name: English, default: true}, {locale: de, name: Deutsch}]}}"
)
FOES = {"site_data/g/game.yml": "name: G\nkinds: {foe: {fields: {deed: {}}}}"}


def config(plugins=OURS, more=""):
    settings = "site_name: S\nsite_url: https://example.org/\ntheme: material\n"
    return {"mkdocs.yml": f"{settings}plugins: [{plugins}]\n{more}"}


def post(more="", title="News"):
    return f"---\ndate: 2020-01-02\n{more}\n---\n# {title}\n"


def built(folder, files):
    """Each file's text by its path, once it is known that none has a secret."""
    site = build_site(write_site(folder, files))
    written = {it.relative_to(site).as_posix(): it for it in site.rglob("*") if it.is_file()}
    texts = {name: file.read_text("utf-8", "replace") for name, file in written.items()}
    assert [name for name, text in texts.items() if "hush" in name + text] == []
    return texts


def test_each_build_counts_what_it_kept_back_and_check_lists_it(tmp_path):
    files = {
        "docs/index.md": "# Home\n\n%% a %%\n\n<!-- b -->",
        "docs/a.md": DRAFT,
        "docs/a.db": "",
    }
    write_site(tmp_path, files | {"docs/.DS_Store": ""})
    line = "Kept back 1 page, 2 comments and 1 file. `playaid check --kept-back` lists them.\n"
    strict = run(
        "mkdocs", "build", "-q", "--strict", cwd=tmp_path, env={"NO_MKDOCS_2_WARNING": "1"}
    )
    assert (strict.returncode, strict.stderr) == (0, line)
    assert playaid("build", cwd=tmp_path).stderr == playaid("check", cwd=tmp_path).stderr == line
    listed = json.loads(playaid("check", "--kept-back", "--json", cwd=tmp_path).stdout)["kept_back"]
    assert [(it["file"], it["line"], it["kind"]) for it in listed] == [
        ("docs/a.db", 1, "file"),
        ("docs/a.md", 1, "page"),
        ("docs/index.md", 3, "comment"),
        ("docs/index.md", 5, "comment"),
    ]
    told = playaid("check", "--kept-back", cwd=tmp_path).stdout
    assert "docs/a.md:1: Its front matter says `draft: true`.\n" in told


def test_a_slip_below_a_comment_is_told_with_its_line_in_the_file(tmp_path):
    page = "<!--\n[a](lost.md)\n-->\n{{ nothing() }}\n\n[a](lost.md) [b](b.md)"
    write_site(tmp_path, {"docs/index.md": page, "docs/b.md": DRAFT})
    checked = playaid("check", "--json", cwd=tmp_path)
    assert [it["line"] for it in json.loads(checked.stdout)["problems"]] == [4, 6]
    assert "docs/index.md:6: Note: 'b.md' is not published" in checked.stderr


def test_files_that_the_settings_the_theme_the_data_or_the_host_need_are_published(tmp_path):
    settings = """\
        site_name: S
        theme: {name: material, custom_dir: own, logo: logo.png, favicon: art/icon.png}
        plugins: [{playaid: {print: false, also_publish: [handouts/*]}}]
        extra_css: [css/a.css]
        extra_javascript: [{path: js/a.mjs, type: module}]
        extra: {sheet: sheet.odt}
        extra_templates: [links.html]
        exclude_docs: "!.well-known"
        nav: [index.md, Map: map.pdf]
    """
    naming = {
        "mkdocs.yml": settings,
        "own/main.html": '{% extends "base.html" %}{% block announce %}'
        "<img src=\"{{ 'banner.png' | url }}\">{% endblock %}",
        "own/own.css": "p { background: url(paper.png) }",
        "site_data/g/game.yml": "name: G\ncredit: See [the terms](terms.txt).",
        "docs/css/a.css": '@import "b.css";',
        "docs/css/b.css": "@font-face { src: url(../fonts/a.woff2) }",
        "docs/js/a.mjs": 'import "./b.mjs";',
        "docs/links.html": '<a href="{{ "rules.epub" }}">',
    }
    named = [
        *("logo.png", "art/icon.png", "handouts/a/b.txt", "sheet.odt", "map.pdf", "banner.png"),
        *("paper.png", "terms.txt", "fonts/a.woff2", "js/b.mjs", "rules.epub", "CNAME", "_headers"),
        *("robots.txt", "favicon.ico", ".well-known/security.txt", "google0123456789abcdef.html"),
    ]
    unnamed = dict.fromkeys(["docs/icon.png", "docs/js/c.mjs", "docs/gm/CNAME"], "hush")
    site = built(tmp_path, naming | unnamed | {f"docs/{it}": "Mine" for it in named})
    assert {it: site.get(it) for it in named} == dict.fromkeys(named, "Mine")


def test_without_a_site_url_a_whole_address_on_the_sites_own_domain_names_a_file(tmp_path):
    files = {
        "docs/CNAME": "fen.example\n",
        "docs/index.md": "[A](https://fen.example/a.txt) [B](https://other.example/b.txt)",
        "docs/a.txt": "Mine",
        "docs/b.txt": "hush",
    }
    assert built(tmp_path, files)["a.txt"] == "Mine"


@pytest.mark.parametrize("setting", ["exclude_docs", "draft_docs"])
def test_what_mkdocs_leaves_out_is_no_entry_link_or_title(tmp_path, setting):
    files = config(more=f"{setting}: hush/\nnav: [index.md, hush: [hush: hush/a.md]]") | FOES
    files["docs/hush/a.md"] = "---\nkind: foe\nname: hush\n---\n"
    site = built(tmp_path, files | {"docs/index.md": "See [the plan](hush/a.md)."})
    assert "the plan" in site["index.html"]


@pytest.mark.parametrize(
    "text",
    [
        "- a\n\n    ```\n    no end\n\nOpen <!-- hush -->\n\n```\ncode\n```",
        "~~~ a ~~~\n\n<!--\nhush\n\nhush\n-->\n\nOpen\n\n~~~\ncode\n~~~",
        "<div>\nA `tick <!-- hush --> and `one. Open\n</div>",
        "<div markdown>\n`two\nlines ` <!-- hush --> `code` Open\n</div>",
        "## Open `` a ` <!-- hush {{ dice('d6') }} --> `",
    ],
)
def test_a_stray_backtick_or_fence_shields_no_comment(tmp_path, text):
    files = config() | {"docs/index.md": f"# Home\n\n{text}\n\n`<!-- shown -->`"}
    home = built(tmp_path, files)["index.html"]
    assert "Open" in home and "&lt;!-- shown --&gt;" in home
    assert "Kept back 1 comment." in playaid("check", cwd=tmp_path).stderr


def test_an_entrys_name_is_its_open_heading(tmp_path):
    page = "---\nkind: foe\ndraft: false\n---\n<!--\n# hush\n-->\n# Grey wolf <!-- hush -->"
    site = built(tmp_path, FOES | {"docs/a.md": page, "docs/index.md": "{{ entries('foe') }}"})
    assert "Grey wolf" in site["index.html"]


@pytest.mark.parametrize(
    "data", ["credit: '[Plan](a.md)'", "kinds: {foe: {entries: {b: {page: a.md}}}}"]
)
def test_a_game_cannot_lead_to_an_unpublished_page(tmp_path, data):
    write_site(tmp_path, {"site_data/g/game.yml": f"name: G\n{data}", "docs/a.md": DRAFT})
    assert "game.yml:2: 'a.md' is not published" in playaid("check", cwd=tmp_path).stderr


BLOG = config(f"blog, {OURS}") | {
    "docs/blog/posts/a.md": post(title="News <!-- hush -->")
    + "\nLead %% hush %%\n\n<!-- more -->\n\nRest ![A map](map.png) [Soon](e.md)",
    "docs/blog/posts/b.md": post("draft: true", "hush draft") + "![](lair.png)",
    "docs/blog/posts/c.md": post("publish: false", "hush withheld"),
    "docs/blog/posts/map.png": "Mine",
    "docs/blog/posts/lair.png": "hush",
    "docs/blog/posts/e.md": "---\ndate: 2999-01-01\n---\n# hush",
}


def test_a_blog_keeps_its_excerpts_and_loses_its_secrets(tmp_path):
    site = built(tmp_path, BLOG | config(f"blog: {{draft_if_future_date: true}}, {OURS}"))
    assert "Lead" in site["blog/index.html"] and "Rest" not in site["blog/index.html"]
    assert "Rest" in site["blog/2020/01/02/news/index.html"]
    assert site["blog/map.png"] == "Mine"


def test_a_preview_shows_a_blogs_drafts_and_no_other(tmp_path):
    with preview(write_site(tmp_path, BLOG | {"docs/a.md": DRAFT})) as url:
        wait_for_text(f"{url}blog/", "hush draft")
        wait_for_text(f"{url}blog/map.png", "Mine")
        with urlopen(f"{url}sitemap.xml") as reply:
            sitemap = reply.read().decode()
    assert ("hush-draft" in sitemap, "withheld" in sitemap, "/a/" in sitemap) == (
        True,
        False,
        False,
    )


def test_a_preview_follows_a_page_that_becomes_a_draft_and_is_published_again(tmp_path):
    page = "# Wolf\n\n[Tracks](tracks.txt)"
    files = {"docs/index.md": "See [it](a.md).", "docs/a.md": page, "docs/tracks.txt": "Mine"}
    with preview(write_site(tmp_path, files)) as url:
        wait_for_text(url, 'href="a/">it')
        (tmp_path / "docs/a.md").write_text(DRAFT + page)
        wait_for_text(url, "<span>it</span>")
        for path in ("a/", "tracks.txt"):
            with pytest.raises(HTTPError, match="404") as refused:
                urlopen(url + path)
            refused.value.close()
        (tmp_path / "docs/a.md").write_text(page)
        wait_for_text(f"{url}a/", "Wolf")
        wait_for_text(f"{url}tracks.txt", "Mine")


@pytest.mark.parametrize(
    ("file", "text", "told"),
    [
        ("index.md", DRAFT, "needs docs/blog/index.md"),
        ("posts/e.md", "---\ndate: 2999-01-01\nkind: foe\n---\n", "posts/e.md:1: Another plugin"),
    ],
)
def test_where_a_blog_and_the_reader_disagree_the_build_stops(tmp_path, file, text, told):
    files = config(f"blog: {{draft_if_future_date: true}}, {OURS}") | {f"docs/blog/{file}": text}
    assert told in playaid("check", cwd=write_site(tmp_path, FOES | files)).stderr


@pytest.mark.parametrize(
    "taker",
    [
        {"docs/a.md": "```statblock\nextends: Wolf\n```\n"},
        {"site_data/g/game.yml": "name: G\nkinds: {foe: {source: {pages: blog/posts}}}"},
    ],
)
def test_nothing_is_taken_from_a_post_of_a_later_day(tmp_path, taker):
    later = "---\ndate: 2999-01-01\n---\n```statblock\nname: Wolf\nhp: 9\n```\n"
    files = config(f"blog: {{draft_if_future_date: true}}, {OURS}") | {
        "docs/blog/posts/e.md": later
    }
    told = playaid("check", cwd=write_site(tmp_path, files | taker)).stderr
    assert "posts/e.md:1: Another plugin" in told


def test_a_list_of_tags_has_only_published_pages(tmp_path):
    files = config(f"tags, {OURS}") | {
        "docs/tags.md": "# Tags\n\n<!-- material/tags { include: [mud] } -->",
        "docs/a.md": "---\ntags: [mud]\n---\n# Fen <!-- hush -->",
        "docs/b.md": "---\ntags: [mud]\ndraft: true\n---\n# hush",
    }
    assert 'id="tag:mud"' in built(tmp_path, files)["tags/index.html"]


def test_snippets_choose_sections_and_lines_of_a_file_without_its_comments(tmp_path):
    part = """\
        <!-- hush
        hush -->
        Third
        Fourth
        <!-- --8<-- [start:way] -->
        Inside %% hush %%
        <!-- --8<-- [end:way] -->
    """
    files = config(more="markdown_extensions: [pymdownx.snippets]") | {
        "part.md": part,
        "plot.md": DRAFT,
        "docs/index.md": '--8<-- "part.md:2:3"\n\n--8<-- "part.md:way"\n\n--8<-- "plot.md"',
    }
    home = built(tmp_path, files)["index.html"]
    assert [it in home for it in ("Third", "Fourth", "Inside")] == [True, False, True]
    assert "index.md:5: Note: 'plot.md' is not published" in playaid("check", cwd=tmp_path).stderr


def test_the_macros_plugin_includes_no_secret(tmp_path):
    files = config(f"macros, {OURS}", "exclude_docs: parts/") | {
        "docs/parts/a.md": "---\nplot: hush\n---\nFirst {% comment %}hush{% endcomment %}",
        "docs/parts/b.html": "<p>Second <!-- hush --></p>",
        "docs/c.md": DRAFT,
        "docs/index.md": "\n\n".join(
            f"{{% include '{it}' %}}" for it in ("parts/a.md", "parts/b.html", "c.md")
        ),
    }
    home = built(tmp_path, files)["index.html"]
    assert "First" in home and "Second" in home


@pytest.mark.parametrize(
    ("structure", "name"), [("suffix", "{0}.{1}.{2}"), ("folder", "{1}/{0}.{2}")]
)
def test_each_edition_publishes_its_own_pages_and_files(tmp_path, structure, name):
    files = {
        ("index", "en", "md"): "# Home\n\n[Later](later.md)",
        ("index", "de", "md"): "# Start\n\n[Später](later.md) ![Karte](map.png)",
        ("later", "en", "md"): DRAFT,
        ("later", "de", "md"): "# Fertig",
        ("rules", "en", "md"): "# Rules",
        ("rules", "de", "md"): DRAFT,
        ("map", "de", "png"): "Karte",
        ("map", "en", "png"): "hush",
    }
    settings = config(f"{OURS}, {I18N % structure}", "nav: [index.md, later.md, rules.md]")
    write_site(tmp_path, settings | {f"docs/{name.format(*key)}": it for key, it in files.items()})
    (tmp_path / "docs/index.md").unlink()
    site = build_site(tmp_path)
    assert [it for it in site.rglob("*") if it.is_file() and b"hush" in it.read_bytes()] == []
    assert "Fertig" in (site / "de/rules/index.html").read_text("utf-8")
    assert (site / "de/map.png").read_text() == "Karte"
