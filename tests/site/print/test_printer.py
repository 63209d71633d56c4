"""Printing as part of a build: the cache, warnings, the switch and the preview."""

import shutil
from urllib.request import urlopen

import pytest

from playaid.runtime.cache import cache_folder
from tests.support.pdfs import GAME, Pdf
from tests.support.sites import build_site, playaid, preview, wait_for_text, write_site

FILES = {
    "mkdocs.yml": "site_name: S\nplugins: [playaid]",
    "site_data/tides/game.yml": GAME,
    "site_data/tides/tables.yml": "winds: [Zephyr, Gale]",
    "site_data/dunes/game.yml": "name: Dunes",
    "docs/tides/index.md": '# Tides\n\n{{ table("winds") }}\n\n{{ downloads() }}',
    "docs/dunes/index.md": "# Dunes",
}


@pytest.fixture
def kept(tmp_path_factory, monkeypatch):
    """The PDFs' folder in a cache that has none, but has what is slow to fetch or compile."""
    cache = tmp_path_factory.mktemp("cache")
    for name in ("packages", "python", "link-cards"):
        (cache_folder() / name).mkdir(exist_ok=True)
        (cache / name).symlink_to(cache_folder() / name)
    monkeypatch.setenv("PLAYAID_CACHE", str(cache))
    return cache / "pdfs"


def pdfs(site):
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*.pdf")}


def test_an_edit_typesets_only_its_own_book_and_a_fresh_cache_gives_the_same_bytes(tmp_path, kept):
    before = pdfs(build_site(write_site(tmp_path, FILES)))
    write_site(tmp_path, FILES | {"site_data/tides/tables.yml": "winds: [Zephyr, Squall]"})
    assert "Typesetting 4 PDFs." in playaid("build", cwd=tmp_path).stderr
    after = pdfs(tmp_path / "site")
    changed = {path for path in before if before[path] != after[path]}
    assert changed == {
        f"print/tides/{name}-{paper}.pdf"
        for name in ("rulebook", "booklet")
        for paper in ("a4", "letter")
    }
    assert all("Squall" in Pdf(after[path]).text for path in changed)

    shutil.rmtree(kept)
    assert pdfs(build_site(tmp_path)) == after


def test_a_warning_fails_no_build(tmp_path):
    result = playaid("build", cwd=write_site(tmp_path, FILES | {"docs/dunes/index.md": "龍"}))
    assert result.returncode == 0
    assert "docs/dunes/index.md:1: No font has 龍" in result.stderr
    assert "print/dunes/rulebook-a4.pdf" in pdfs(tmp_path / "site")


def test_checking_typesets_nothing_nor_does_a_site_with_printing_off(tmp_path, kept):
    assert playaid("check", cwd=write_site(tmp_path, FILES)).returncode == 0
    off = "site_name: S\nplugins:\n  - playaid: {print: false}"
    site = build_site(write_site(tmp_path, FILES | {"mkdocs.yml": off}))
    assert not kept.exists()
    assert pdfs(site) == {}
    assert ".pdf" not in (site / "tides/index.html").read_text(encoding="utf-8")


def test_a_preview_typesets_only_what_is_asked_for_and_follows_edits(tmp_path, kept):
    def book():
        with urlopen(f"{url}print/dunes/rulebook-a4.pdf") as reply:
            return Pdf(reply.read()).text

    with preview(write_site(tmp_path, FILES)) as url:
        assert not kept.exists()
        assert "Dunes" in book()
        assert len(list(kept.iterdir())) == 2  # Its pages, and the same cut to A4.
        (tmp_path / "docs/dunes/index.md").write_text("Sandstorm")
        wait_for_text(f"{url}dunes/", "Sandstorm")
        assert "Sandstorm" in book()
