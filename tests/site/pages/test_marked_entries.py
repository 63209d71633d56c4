"""Entries from the book in the built site: where they stand, and what `check` says of them."""

import json

import pytest
from pypdf import PdfReader
from selectolax.lexbor import LexborHTMLParser

from playaid.search.passages import cut
from tests.support.sites import CONFIG, build_site, playaid, write_site

GAME = """
name: G
sheet: {name: {}, pack: {type: list, of: item}}
kinds:
  item:
    fields: {price: {type: number}}
    source: {table: gear.md#For sale}
  beast:
    fields: {hp: {type: track}}
    source:
      - {sections: beasts.md#Now, read: "{hp} HP"}
      - {pages: lone/*.md, read: "{hp} HP"}
"""
ODD = "".join(f"| Gem {number} | ask |\n" for number in range(7))
FILES = {
    "site_data/g/game.yml": GAME,
    "docs/play.md": "# Play\n\n{{ play() }}\n",
    "docs/index.md": '# Home\n\n{{ catalogue("item") }}\n\n{{ catalogue("beast") }}\n',
    "docs/gear.md": (
        "# Gear\n\n<table><tr><td>Rope & hook</td><td>3</td></tr></table>\n\n"
        "| Lost | Price |\n|-|-|\n| Rope & hook | 1 |\n\n## For sale\n\n"
        f"| Item | Price |\n|-|-|\n| **Rope** & hook[^1] | 5 |\n{ODD}\n[^1]: Ten yards.\n"
    ),
    "docs/beasts.md": "# Beasts\n\n## Once\n\n### Épée fish\n\n## Now\n\n### Épée fish\n\n4 HP\n",
    "docs/lone/wolf.md": "# Grey wolf\n\n9 HP\n",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_site(tmp_path_factory.mktemp("marked"), FILES)
    build_site(folder)
    return folder


def article(folder, page):
    return LexborHTMLParser((folder / "site" / page / "index.html").read_text()).css_first(
        "article"
    )


def test_a_row_has_its_anchor_and_button_and_its_namesake_has_none(folder):
    raw, lost, sold, *_ = (row.css_first("td") for row in article(folder, "gear").css("tbody tr"))
    assert not any(it.css("a.pa-add, [id^=entry]") for it in (raw, lost))
    assert sold.css_first("[id^=entry]").id == "entry-item-rope-hook"
    assert "#add=item/rope-hook&" in sold.css_first("a.pa-add").attributes["href"]


def test_a_section_has_them_at_its_heading_and_a_page_under_its_title(folder):
    once, now = article(folder, "beasts").css("h3")
    assert not once.css("[id^=entry]") and now.css_first("span").id == "entry-beast-épée-fish"
    assert len(article(folder, "beasts").css("a.pa-add")) == 1
    button = article(folder, "lone/wolf").css_first("h1 + p > a.pa-add")
    assert button.attributes["aria-label"].endswith("Grey wolf")


def test_a_catalogue_leads_to_where_each_stands(folder):
    links = {
        it.text(): it.attributes["href"] for it in article(folder, "").css("th a:not(.pa-add)")
    }
    assert links["Rope & hook"] == "gear/#entry-item-rope-hook"
    assert links["Grey wolf"] == "lone/wolf/"


def test_search_has_each_entry_of_a_row_under_its_own_name():
    kit = '<td><span class="indexed">{}</span></td><td>{}</td>'
    row = f"<td>Common</td>{kit.format('Rope', 5)}<td>Rare</td>{kit.format('Lamp', 9)}"
    found = cut(f"<table><tbody><tr>{row}</tr></tbody></table>")[1]
    assert [(it.name, it.text) for it in found] == [("Rope", "Common · 5"), ("Lamp", "Rare · 9")]


def test_the_printed_index_has_each_entry_by_its_name(tmp_path):
    files = FILES | {
        "mkdocs.yml": CONFIG.replace("print: false", "print: true"),
        "docs/index.md": "# Home\n",
        "docs/lone/rat.md": "# Vermin\n\n```statblock\nname: Giant rat\nhp: 2\n```\n",
    }
    book = PdfReader(build_site(write_site(tmp_path, files)) / "print/g/rulebook-a4.pdf")
    index = book.pages[-1].extract_text().rpartition("Index\n")[2]
    assert all(name in index for name in ("Giant rat", "Grey wolf", "Rope & hook", "Épée fish"))


def test_check_counts_each_source_and_names_every_unread_value(folder):
    result = playaid("check", cwd=folder)
    lines = result.stdout.split("\n")
    assert result.returncode == 0
    assert (
        lines[0]
        == "site_data/g/game.yml:7: item: 8 entries from gear.md#For sale, with price in 1."
    )
    assert [line.partition(" cannot")[0] for line in lines[1:8]] == [
        f"docs/gear.md:{number}: Note: 'ask'" for number in range(14, 21)
    ]
    told = json.loads(playaid("check", "--json", cwd=folder).stdout)["sources"]
    assert [(it["entries"], len(it["notes"])) for it in told] == [(8, 7), (1, 0), (1, 0)]


def test_a_build_tells_of_them_too(folder, tmp_path):
    assert "'ask' cannot be read" in playaid("build", "-d", tmp_path, cwd=folder).stderr
