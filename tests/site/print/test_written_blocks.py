"""What a book writes out itself, on paper: a stat block, and a table's rows as entries."""

from tests.support.pdfs import GAME, Printed

KINDS = "kinds: {item: {source: {table: index.md#Gear}}}"
PAGE = """\
# Quay

## Gear

| Item | Price |
|-|-|
| **Boat** hook[^1] | 5 |

[^1]: Ten feet.

<div class="pa-stat-block" markdown>

## Conger

| Bite | Speed |
|-|-|
| d6 | 4 |

## Habits

It hides.

</div>
"""


def test_the_index_and_the_contents_list_names_but_no_parts_of_a_stat_block(tmp_path):
    files = {"site_data/tides/game.yml": GAME + KINDS, "docs/index.md": PAGE}
    pdf = Printed(tmp_path, files)["rulebook"]
    index = pdf.pages[-1]
    assert "Boat hook 3" in index and "Conger 3" in index
    assert "Conger" in pdf.pages[1]
    assert pdf.text.count("Habits") == 1


def test_a_title_under_its_art_is_printed_once(tmp_path):
    pdf = Printed(tmp_path, {"docs/index.md": "Art by Ann\n\n# Slack water\n\nText."})["rulebook"]
    assert pdf.pages[2].startswith("Slack water Art by Ann Text.")


def test_a_chapter_that_heads_its_section_is_listed_once(tmp_path):
    nav = "nav: [index.md, {Boats: [{Boats: a.md}, b.md]}, {Nets: [c.md]}]"
    pages = {"index": "Quay", "a": "Boats", "b": "Oars", "c": "Knots"}
    files = {f"docs/{name}.md": f"# {title}\n\nText." for name, title in pages.items()}
    files["mkdocs.yml"] = f"site_name: S\nplugins: [playaid]\n{nav}"
    contents = Printed(tmp_path, files)["rulebook"].pages[1]
    assert [contents.count(it) for it in ("Boats", "Oars", "Nets", "Knots")] == [1, 1, 1, 1]
