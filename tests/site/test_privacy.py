"""Whatever is planted in comments, unpublished pages and unnamed files, no reader gets it."""

import base64
import gzip
import io
import zipfile

import pytest

from playaid.dialects.recognition import DIALECTS
from tests.support.books import reader_of
from tests.support.planted import PlantedBook, Planter, markers_in
from tests.support.sites import playaid, write_site

OFTENER = ["", "github", "obsidian", "jekyll"]
BOOKS = [(it, seed) for it in ["", *DIALECTS] for seed in range(4 if it in OFTENER else 1)]


@pytest.mark.parametrize(("dialect", "seed"), BOOKS)
def test_the_site_the_zip_and_the_pdfs_have_every_open_word_and_no_other(tmp_path, dialect, seed):
    book = PlantedBook(seed, dialect)
    write_site(tmp_path, book.files)
    for command in (["build"], ["build", "--offline"]):
        built = playaid(*command, cwd=tmp_path)
        assert built.returncode == 0, built.stderr
    site = {
        name: markers_in(name, file.read_bytes())
        for file in (tmp_path / "site").rglob("*")
        if file.is_file() and (name := file.relative_to(tmp_path).as_posix())
    }
    assert {name: found for name, words in site.items() if (found := words & book.secrets)} == {}
    on_screen = set().union(*(words for name, words in site.items() if not name.endswith(".pdf")))
    zipped = markers_in("", (tmp_path / "fen-offline.zip").read_bytes())
    shown = book.printed | book.in_files
    assert on_screen & shown == shown == zipped & (shown | book.secrets)
    for paper in ("a4", "letter"):
        assert book.printed - site[f"site/print/fen/rulebook-{paper}.pdf"] == set()


@pytest.mark.parametrize("dialect", OFTENER)
def test_the_reader_gives_every_open_word_on_its_own_line_and_no_other(tmp_path, dialect):
    for seed in range(200):
        planter = Planter(seed)
        text = planter.blocks()
        lines = reader_of(tmp_path, {"a.md": text}, dialect).page("a.md").text.split("\n")
        for written, read in zip(text.split("\n"), lines, strict=True):
            expected = markers_in("", written.encode()) - planter.secrets
            assert markers_in("", read.encode()) == expected, text


def test_the_search_for_markers_sees_through_packing():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("hushaaaaaaa.gz", gzip.compress(b"Hushbbbbbbb " * 9))
        archive.writestr(
            "a.js", b"data:text/plain;base64," + base64.b64encode(rb"\u0068ushccccccc")
        )
        archive.writestr("b.txt", "hushddddddd".encode("utf-16"))
    assert markers_in("", packed.getvalue()) == {f"hush{letter * 7}" for letter in "abcd"}
