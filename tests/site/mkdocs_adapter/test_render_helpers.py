"""Other cores help to render a long book, and the site is the same as without them."""

import subprocess
import sys

import pytest
from mkdocs.structure.pages import Page

from playaid.mkdocs_adapter import render_helpers as helpers
from playaid.search import index
from tests.support.sites import CONFIG, playaid, write_site

PAGE = """\
---
description: Place {n}
---
# Place {n}

Take {n}d6 steps to [the next](p{next:02}.md#weather). {more}

## Weather

| d2 | Sky |
|---|---|
| 1 | **Rain** for 1d4 days |
| {key} | [[winds]] |
"""
GAMES = {
    "site_data/tides/game.yml": "name: Tides",
    "site_data/tides/tables.yml": "winds: {1-5: Gale, 6: Calm}",
    "site_data/flut/game.yml": "name: Flut\nlanguage: de",
    "site_data/flut/tables.yml": "winds: {1-5: Sturm, 6: Flaute}",
    "docs/flut/index.md": "# Flut\n\nWirf 2W6.\n\n!!! note\n    Ebbe",
}
PAGES = 25


def book(key=2, more=""):
    return GAMES | {
        f"docs/tides/p{n:02}.md": PAGE.format(n=n, next=n % PAGES + 1, key=key, more=more)
        for n in range(1, PAGES + 1)
    }


@pytest.fixture
def built(tmp_path, monkeypatch):
    """`built(files, cores)` gives all that a build made and said, and the pages left to itself."""
    start, real, own = helpers._started, Page.render, []

    def finished_first(folder):
        (helper := start(folder)).wait()
        return helper

    def built(files, cores):
        own.clear()
        monkeypatch.setattr(helpers, "cores", lambda: cores)
        folder = write_site(tmp_path / str(cores), files)
        told = playaid("build", cwd=folder)
        site = folder / "site"
        made = {it.relative_to(site): it.read_bytes() for it in site.rglob("*") if it.is_file()}
        return (told.returncode, told.stderr, made), set(own)

    def render(page, config, files):
        own.append(page.file.src_uri)
        real(page, config, files)

    monkeypatch.setattr(Page, "render", render)
    monkeypatch.setattr(helpers, "WORTH_A_HELPER", 100)
    monkeypatch.setattr(helpers, "_started", finished_first)
    return built


def test_the_site_is_the_same_and_another_language_is_rendered_again(built):
    (alone, _), (helped, own) = built(book(more="[[winds]]"), 1), built(book(more="[[winds]]"), 2)
    assert alone[0] == 0
    assert helped == alone
    assert own == {"flut/index.md"}


def test_the_same_problems_are_told(built):
    files = book(key=3, more="[Lost](lost.md) and [gone](#gone).")
    (alone, _), (helped, own) = built(files, 1), built(files, 2)
    assert all(words in alone[1] for words in ("lost.md", "#gone", "There is a gap"))
    assert helped == alone
    assert own == {"flut/index.md"}


def test_the_build_renders_whatever_includes_hides_or_runs(built):
    special = {
        "docs/macro.md": "{{ limit('SIDES') }}",
        "docs/included.md": '--8<-- "part.txt"',
        "docs/comment.md": "` <!-- The butler did it -->\n\n<div>`</div>",
        "docs/code.md": "`<!-- A comment -->`",
    }
    more = {"mkdocs.yml": f"{CONFIG}markdown_extensions: [pymdownx.snippets]", "part.txt": "Part"}
    files = book() | special | more
    (alone, _), (helped, own) = built(files, 1), built(files, 2)
    assert alone[0] == 0
    assert helped == alone
    assert {"macro.md", "included.md", "code.md"} < own
    assert "tides/p01.md" not in own


def test_with_a_sites_own_code_there_is_no_helper(built):
    hook = {"mkdocs.yml": f"{CONFIG}hooks: [hook.py]", "hook.py": "def on_nav(nav, **_): pass"}
    assert len(built(book() | hook, 2)[1]) == PAGES + 2


@pytest.mark.parametrize("script", ["raise SystemExit(1)", "import time; time.sleep(600)"])
def test_a_helper_that_fails_or_hangs_costs_no_page_and_is_ended(built, monkeypatch, script):
    started = []

    def start(folder):
        (folder / "1").touch()  # It has claimed a batch.
        own = "raise SystemExit(1)" if started else script  # The second is for the index.
        started.append(subprocess.Popen([sys.executable, "-c", own]))
        return started[-1]

    monkeypatch.setattr(helpers, "_started", start)
    assert built(book(), 2) == built(book(), 1)
    assert [it.poll() is not None for it in started] == [True, True]


def test_a_helper_makes_the_search_index(built, monkeypatch):
    monkeypatch.setattr(index, "index_files", lambda *_, **__: pytest.fail("The build made it"))
    (_, _, made), _ = built(book(), 2)
    assert any(b"Place 25" in text for path, text in made.items() if "search" in path.parts)
