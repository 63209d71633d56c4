"""A site in two languages: by its games, and by mkdocs-static-i18n."""

import json
import re

import pytest

from tests.support.pdfs import Pdf
from tests.support.searching import indexed_text
from tests.support.sites import CONFIG, build_site, playaid, write_site

TABLE = "\n\n{{ table('winds') }}\n\n{{ downloads() }}"
WORDS = {"site_data/de.po": 'msgid "Rulebook"\nmsgstr "Unser Buch"'}
I18N = """\
  - i18n:
      docs_structure: STRUCTURE
      languages: [{locale: en, name: English, default: true}, {locale: de, name: Deutsch}]
"""


def game(folder, name, wind, more=""):
    return {
        f"site_data/{folder}/game.yml": f"name: {name}\n{more}",
        f"site_data/{folder}/tables.yml": f"winds: {{1-5: {wind}, 6: '-'}}",
    }


def rulebook_of(site, page):
    html = (site / page).read_text("utf-8")
    return Pdf(
        ((site / page).parent / re.search(r'href="([^"]+rulebook-a4.pdf)', html)[1]).read_bytes()
    )


def test_a_game_has_its_own_language(tmp_path):
    files = game("tides", "Tides", "Gale") | game("flut", "Flut", "Sturm", "language: de")
    files |= {f"docs/{id}/index.md": f"# A\n\nW6 and d6.{TABLE}" for id in ("tides", "flut")}
    files["mkdocs.yml"] = CONFIG.replace("false", "true")
    site = build_site(write_site(tmp_path, files | WORDS))
    english, german = ((site / id / "index.html").read_text("utf-8") for id in ("tides", "flut"))
    for html, language, die, dice in ((english, "en", "d6", 1), (german, "de", "W6", 2)):
        assert f'<html lang="{language}"' in html
        assert f"<th>{die}</th>" in html
        assert html.count("<playaid-dice") == dice
        assert ("Unser Buch" in html) == (language == "de")
    assert "W6" in rulebook_of(site, "flut/index.html").text.partition("and d6")[2]


@pytest.mark.parametrize(
    ("structure", "pages", "prints"),
    [
        ("suffix", ("index.md", "index.de.md"), True),
        ("folder", ("en/index.md", "de/index.md"), False),
    ],
)
def test_each_edition_has_its_own_words_data_and_pdfs(tmp_path, structure, pages, prints):
    files = game("tides", "Tides", "Gale") | game("tides.de", "Flut", "Sturm") | WORDS
    files |= {f"docs/{page}": "# {{ game.name }}" + TABLE for page in pages}
    files["mkdocs.yml"] = CONFIG.replace("false", str(prints)) + I18N.replace(
        "STRUCTURE", structure
    )
    write_site(tmp_path, files)
    if structure == "folder":
        (tmp_path / "docs/index.md").unlink()
    site = build_site(tmp_path)
    releases = set()
    for folder, name, wind in (("", "Tides", "Gale"), ("de/", "Flut", "Sturm")):
        html = (site / folder / "index.html").read_text("utf-8")
        data = site / "assets/playaid" / folder
        releases.add(re.search(r'data-release="(\w+)"', html)[1])
        assert wind in (data / re.search(r'data-source="(.+?)"', html)[1]).read_text("utf-8")
        assert wind in indexed_text(data)
        assert json.loads((data / "games/tides.json").read_bytes())["game"]["name"] == name
        assert not prints or wind in rulebook_of(site, f"{folder}index.html").text
    listed = json.loads((site / "assets/playaid/files.json").read_bytes())
    assert releases == {listed["release"]}
    assert {"index.html", "de/index.html"} <= listed["files"].keys()


def test_the_editions_of_a_zip_keep_their_saves_under_one_name(tmp_path):
    i18n = I18N.replace("STRUCTURE", "suffix").replace("Deutsch", "Deutsch, site_name: Flut")
    files = {"docs/index.md": "# A", "docs/index.de.md": "# B"}
    files["mkdocs.yml"] = f"site_name: High tide\nplugins:\n  - playaid: {{print: false}}\n{i18n}"
    made = playaid("build", "--offline", "-d", "site", cwd=write_site(tmp_path, files))
    assert made.returncode == 0, made.stderr
    pages = [(tmp_path / "site" / it).read_text("utf-8") for it in ("index.html", "de/index.html")]
    assert "Flut" in pages[1]
    assert [re.findall('data-name="(.*?)"', page) for page in pages] == [["High%20tide"]] * 2
