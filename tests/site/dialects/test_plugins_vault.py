"""A vault that leans on its plugins builds with nothing raw or missing, in print as well."""

import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.books import PICTURE
from tests.support.pdfs import Pdf
from tests.support.sites import playaid, write_site

RAT = """\
```statblock
layout: Basic 5e Layout
name: Bog Rat
size: Small
type: beast
ac: 12
hp: 4 %% hush %%
hit_dice: 1d6+1
stats: [7, 14, 12, 2, 10, 4]
damage_immunities: poison
actions:
  - name: Gnaw
    desc: "*Melee:* 1d4 damage."
```
"""
VAULT = {
    ".obsidian/app.json": "{}",
    "Art/hag.svg": PICTURE,
    "Art/eel.svg": PICTURE,
    "Home.md": """\
        At the ford wait `encounter: 3: Bog Rat`. See the [[Map]].

        ## Places

        ```dataview
        LIST FROM "World"
        ```

        ## Folk

        ```dataview
        TABLE level FROM #npc SORT level
        ```

        ## Chores

        > [!todo] Today
        > ```dataviewjs
        > dv.taskList([])
        > ```
    """,
    "Map.md": "## The fen\n\n```leaflet\nid: fen\n```\n",
    "Beasts/Bog Rat.md": f"---\nstatblock: inline\n---\n{RAT}^stats\n",
    "Beasts/Eel.md": """\
        ```statblock
        extends: Bog Rat
        name: Eel
        image: [[eel.svg]]
        actions+: [{name: Coil, desc: "It drags you to the [[Bog]]."}]
        ```

        ```pf2e-stats
        # Old Eel
        ## Creature 2
        ---
        ==Large== ==Animal==

        **AC** 17; **HP** 30
        **Thrash** `[two-actions]` 2d6 damage
        **Slip** `[reaction]` It gets away. **Hiss** `[free-action]` Loudly.
        ```
    """,
    "World/Bog.md": "---\nlevel: 1\n---\nIt is deep.\n\n> [!tip] Vermin\n> ![[Bog Rat#^stats]]\n",
    "World/Hag.md": """\
        ---
        level: 5
        ---
        > [!infobox|right]
        > # `=this.file.name`
        > ![[hag.svg|300|center]]
        > ###### Facts
        > | Level | Lives in |
        > |---|---|
        > | `=this.level` | `=this.home` |

        She is of level `=this.level`, and sells what the fen has swallowed.
        Home:: [[Bog]]

        #npc #fen/north
    """,
    "World/hush.md": "---\npublish: false\nlevel: 7331\n---\n#npc\n",
}
RAW = re.compile(
    r"\[\[|\[!|`|=this|::|[{}<>|_*]|#(?!\w)|statblock|Layout|Infobox|center|[\ufdd0-\ufdef]"
)
SAID = [
    "At the ford wait 3 Bog Rat.",
    "AC 12 · HP 4 (1d6+1)",
    "Damage immunities poison",
    "Gnaw Melee: 1d4 damage.",
    "Coil It drags you to the Bog",
    "She is of level 5,",
    "Thrash ◆◆ 2d6 damage",
]


@pytest.fixture(scope="module")
def vault(bring):
    return bring(VAULT)


@pytest.mark.parametrize("on_paper", [False, True])
def test_nothing_is_raw_missing_or_private(vault, on_paper):
    pdf = Pdf((vault.site / "print/book/rulebook-a4.pdf").read_bytes())
    text = " ".join((pdf.text if on_paper else " ".join(vault.prose())).split())
    assert RAW.findall(text) == []
    assert [words for words in SAID if words not in text] == []
    assert re.findall("hush|7331|Chores|Today|The fen", text) == []


def test_queries_and_pictures(vault):
    assert "Places Bog Hag Folk Name Level Hag 5" in vault.text()
    assert vault.links()["Hag"] == "World/Hag/"
    assert vault.files_with("hush") == []
    assert (vault.site / "Art/eel.svg").is_file()


def test_a_page_that_had_only_a_map_is_told_of_and_left_out(vault):
    assert not (vault.site / "Map").exists()
    assert "See the Map." in vault.text()
    assert "Map" not in vault.links()
    assert "docs/Map.md:1: Note: Nothing on this page can be drawn" in vault.built.stderr


@pytest.mark.parametrize("address", ["Beasts/Bog Rat", "World/Bog"])
def test_its_dice_can_be_tapped(vault, address):
    dice = vault.article(address).css(".pa-stat-block playaid-dice")
    assert [it.text() for it in dice] == ["1d6+1", "1d4"]


def test_with_no_dialect(tmp_path):
    files = {
        "mkdocs.yml": "site_name: Fen\nplugins:\n  - playaid: {print: false}\n",
        "docs/index.md": "# Fen\n\n```statblock\nmonster: Bog Rat\nhp: 9\n```\n",
        "docs/rat.md": f"# Rats\n\n{RAT}\n## Kin\n\n```statblock\nmonster: Dire Rat\n```\n",
    }
    write_site(tmp_path, files)
    built = playaid("build", cwd=tmp_path)
    assert "docs/rat.md:20: Note: No published note has a stat block called" in built.stderr
    block = LexborHTMLParser((tmp_path / "site/index.html").read_text("utf-8"))
    assert "HP 9 (1d6+1)" in block.css_first(".pa-stat-block").text()
    assert not re.search("hush|Kin", (tmp_path / "site/rat/index.html").read_text("utf-8"))
