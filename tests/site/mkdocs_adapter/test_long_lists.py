"""A large book's navigation: short on each page, and with every page within reach."""

import posixpath
import re
from random import Random
from urllib.parse import urlsplit

import pytest
from mkdocs.structure.nav import Link, Section
from selectolax.lexbor import LexborHTMLParser

from playaid.mkdocs_adapter.long_lists import LongList
from playaid_engine.limits import NAVIGATION_ENTRIES, NAVIGATION_NEIGHBOURS
from tests.support.sites import CONFIG, build_site, playaid, write_site

SPELLS = 60
I18N = """\
  - i18n:
      languages: [{locale: en, name: English, default: true}, {locale: de, name: Deutsch}]
"""


def pages(folder, count=SPELLS):
    return {f"docs/{folder}s{n:03}.md": f"# Spell {n}\n\n## Cost\n" for n in range(count)}


def with_theme(settings):
    theme = f"theme: {{name: material, {settings}}}"
    return {"mkdocs.yml": CONFIG.replace("theme: material", theme)}


def read(file):
    return LexborHTMLParser(file.read_text("utf-8"))


def menu(file):
    links = read(file).css(".md-nav--primary a.md-nav__link:not([href^='#'])")
    return [link.text(strip=True) for link in links]


def followed(site, name, selector):
    """The file and the anchor of each such link on a page."""
    for link in read(site / name).css(selector):
        address = urlsplit(link.attributes["href"])
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), address.path))
        if address.path:
            path = path if path.endswith(".html") else posixpath.normpath(f"{path}/index.html")
            yield path, address.fragment


def reached(site):
    """From the front page, without scripts, and without the links to the next page."""
    found, ahead = set(), ["index.html"]
    while ahead:
        if (name := ahead.pop()) not in found:
            found.add(name)
            for path, anchor in followed(site, name, "a.md-nav__link, .pa-contents a"):
                assert not anchor or read(site / path).css_first(f"#{anchor}")
                ahead.append(path)
    return found


@pytest.mark.parametrize("seed", range(200))
def test_each_entry_is_shown_or_counted_once_and_in_order(seed):
    chance = Random(seed)
    size, share = chance.randint(NAVIGATION_ENTRIES + 1, 300), chance.choice([0, 0.02, 0.5])
    entries = [
        Section("Folder", [Link("", "")]) if chance.random() < share else Link("Page", "")
        for _ in range(size)
    ]
    here = chance.choice([0, size - 1, chance.randrange(size)])
    shown = LongList(0, [], entries).shown([entries[here]])
    runs = [entries[it.start : it.stop] if isinstance(it, range) else [it] for it in shown]
    assert [entry for run in runs for entry in run] == entries
    assert all(len(it) > 1 for it in shown if isinstance(it, range))
    nearest = sorted(range(size), key=lambda place: abs(place - here))[: NAVIGATION_NEIGHBOURS + 1]
    assert all(entries[place] in shown for place in nearest)
    assert len(shown) < 4 * NAVIGATION_NEIGHBOURS


def test_a_short_list_is_whole_on_each_page(tmp_path):
    site = build_site(write_site(tmp_path, pages("spells/", NAVIGATION_ENTRIES)))
    spells = [f"Spell {number}" for number in range(NAVIGATION_ENTRIES)]
    assert menu(site / "spells/s007/index.html") == ["Home", *spells]
    assert not (site / "all-pages.html").exists()


def test_a_long_list_shows_its_index_its_folders_and_the_pages_neighbours(tmp_path):
    more = {"docs/spells/index.md": "# Magic", "docs/spells/zz/a.md": "# A"}
    site = build_site(write_site(tmp_path, pages("spells/") | more))
    near = [f"Spell {number}" for number in range(23, 38)]
    expected = ["Home", "Magic", "23 more", *near, "22 more", "Zz"]
    assert menu(site / "spells/s030/index.html") == expected
    listed = [it.text() for it in read(site / "all-pages.html").css(".pa-contents a")]
    assert listed == ["Magic", *(f"Spell {number}" for number in range(SPELLS)), "Zz"]


def test_a_page_is_no_heavier_in_a_larger_book(tmp_path):
    sites = [build_site(write_site(tmp_path / str(it), pages("", it))) for it in (20, 200)]
    few, many = ((site / "s010/index.html").stat().st_size for site in sites)
    assert many < 1.05 * few


@pytest.mark.parametrize(
    "features",
    [
        "",
        "navigation.tabs, navigation.sections, navigation.indexes, navigation.path",
        "navigation.expand, toc.integrate",
    ],
)
def test_every_page_is_within_reach(tmp_path, features):
    files = pages("") | pages("book/spells/") | {"docs/book/spells/index.md": "# Magic"}
    site = build_site(write_site(tmp_path, files | with_theme(f"features: [{features}]")))
    written = {it.relative_to(site).as_posix() for it in site.rglob("index.html")}
    assert reached(site) == written | {"all-pages.html"}


def test_in_the_zip_a_page_of_the_same_name_keeps_its_place(tmp_path):
    write_site(tmp_path, pages("spells/") | {"docs/all-pages.md": "# Mine"})
    assert playaid("build", "--offline", "-d", "site", cwd=tmp_path).returncode == 0
    assert "Mine" in read(tmp_path / "site/all-pages.html").css_first("h1").text()
    assert {f"spells/s{n:03}.html" for n in range(SPELLS)} < reached(tmp_path / "site")


def test_the_whole_lists_keep_clear_of_the_authors_addresses_and_of_their_quotes(tmp_path):
    link = 'https://example.com/?a="b"&c'
    nav = ["index.md", "all-pages.md", {"Shop": link}, *(it[5:] for it in pages(""))]
    own = {"docs/all-pages.md": "# Mine", "mkdocs.yml": f"{CONFIG}nav: {nav}"}
    site = build_site(write_site(tmp_path, pages("") | own))
    assert not (site / "all-pages.html").exists()
    assert read(site / "all-pages1.html").css(".pa-contents a")[2].attributes == {"href": link}


def test_icons_statuses_and_a_sites_own_entries_are_drawn(tmp_path):
    own = """\
        {% import "material/partials/nav-item.html" as usual with context %}
        {% macro render(entry, path, level) %}<i>{{ usual.render(entry, path, level) }}</i>
        {% endmacro %}
    """
    marked = "---\nicon: material/fire\nstatus: new\n---\n# Fireball"
    files = pages("") | {"docs/s031.md": marked, "own/partials/nav-item.html": own}
    site = build_site(write_site(tmp_path, files | with_theme("custom_dir: own")))
    page = read(site / "s030/index.html")
    assert page.css_first("i a[href='../s031/'] svg + span + .md-status--new")
    assert len(page.css("i a[href*='all-pages']")) == 2


def test_each_language_has_its_own_whole_lists(tmp_path):
    files = pages("spells/") | {"docs/spells/s050.de.md": "# Zauber", "mkdocs.yml": CONFIG + I18N}
    site = build_site(write_site(tmp_path, files))
    for start, title in ("", "Spell 50"), ("de/", "Zauber"):
        ((whole, _),) = followed(site, f"{start}spells/s000/index.html", "a[href*=pa-list-]")
        assert re.search(f'<a href="[^"]*s050/">{title}<', (site / whole).read_text("utf-8"))
        assert (f"{start}spells/s050/index.html", "") in followed(site, whole, ".pa-contents a")
        assert not read(site / whole).css("[hreflang]")
        assert read(site / f"{start}spells/s000/index.html").css("[hreflang]")
