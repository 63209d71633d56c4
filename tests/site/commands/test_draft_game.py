"""`new --book` points out bestiaries and lists of gear, and its draft of a game reads them."""

import re

import pytest

from playaid.data.loader import load_site
from tests.support.sites import build_site, playaid

BEASTS = {"Wolf": (9, 1), "Bog rat": (2, 0), "Eel": (4, 2), "Gull": (1, 0)}
WANTED = {name: {str(hp), str(armour)} for name, (hp, armour) in BEASTS.items()}


def each(shape):
    return {name: shape.format(name, *figures) for name, figures in BEASTS.items()}


def in_one(shape, head="# Beasts\n\n"):
    return {"beasts.md": head + "".join(each(shape).values())}


def apart(shape):
    return {f"foes/{name}.md": text for name, text in each(shape).items()}


def imported(tmp_path, pages):
    for path, text in ({"index.md": "# The Fen\n\nRoll 2 dice.\n"} | pages).items():
        (file := tmp_path / "book" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    result = playaid("new", "site", "--book", "book", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    return result.stdout, tmp_path / "site/site_data/book/_game.yml"


def switched_on(draft, kind):
    root = draft.parents[2]
    assert load_site(root).games == {}
    draft.rename(draft.with_name("game.yml"))
    site = load_site(root)
    assert (site.problems, [it for report in site.sources for it in report.notes]) == ([], [])
    known = site.games["book"].kinds[kind]
    return {it["name"]: {it[key] for key in known.fields} for it in known.entries.values()}


@pytest.mark.parametrize(
    "pages",
    [
        in_one("## {}\n\n{} HP, {} Armour, bite (d6)\n\nIt is shy.\n\n"),
        in_one(
            "### {}\n\n**Hit Points** {} (2d8)\n\n**AC:** {}\n\nBite. Hit: 77\n\n",
            "# B\n\n## All\n\n",
        ),
        in_one("| {} | {} | {} |\n", "# B\n\n| Foe | Health | Class |\n|-|-|-|\n"),
        apart("# {}\n\nPV {} · Armure {}\n"),
        apart("---\ntitle: {}\nhp: {}\nin: {}\nnav_order: 3\n---\nShy.\n"),
        apart("```statblock\nname: {}\nhp: {}\nac: {}\n```\n"),
    ],
)
def test_a_bestiary_is_pointed_out_and_its_source_reads_it(tmp_path, pages):
    told, draft = imported(tmp_path, pages)
    assert "about 4 creatures" in told and "site_data/book/_game.yml" in told
    assert switched_on(draft, "creature") == WANTED


@pytest.mark.parametrize("own", [{}, {"play.md": "# Horseplay\n"}, {"go.md": "{{ play() }}\n"}])
def test_once_switched_on_each_entry_leads_to_a_play_page(tmp_path, own):
    _told, draft = imported(tmp_path, in_one("## {}\n\n{} HP, {} Armour\n\n") | own)
    switched_on(draft, "creature")
    site = build_site(draft.parents[2])
    (page,) = set(re.findall(r'href="\.\./([^"#]*)#add=', (site / "beasts/index.html").read_text()))
    assert "<playaid-play" in (site / page / "index.html").read_text()
    assert ("go.md" in own) == (page == "go/")


@pytest.mark.parametrize(
    "pages",
    [
        in_one("| {} | {} gp | {} |\n", "# Gear\n\n| Item | Cost | Slots |\n|-|-|-|\n"),
        in_one("| 1 | {} | {} | {} |\n", "# Shop\n\n| No. | Pet | Price | Legs |\n|-|-|-|-|\n"),
    ],
)
def test_so_is_a_list_of_gear(tmp_path, pages):
    told, draft = imported(tmp_path, pages)
    assert "about 4 pieces of gear" in told
    assert switched_on(draft, "item") == WANTED


@pytest.mark.parametrize(
    "pages",
    [
        in_one("| {1}th | {2} | {0} |\n", "# Fighter\n\n| Level | HP | Feature |\n|-|-|-|\n"),
        in_one("| {} | {} | {} |\n", "# Spells\n\n| Spell | Cost | Range |\n|-|-|-|\n"),
        apart("---\ndraft: true\n---\n# {}\n\n{} HP, {} Armour\n"),
    ],
)
def test_other_lists_and_private_ones_are_not(tmp_path, pages):
    told, draft = imported(tmp_path, pages)
    assert "could be played with" not in told and not draft.exists()
