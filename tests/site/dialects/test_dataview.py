"""Dataview's values, lists and tables. The answers follow the plugin's own manual."""

import pytest

from tests.support.vaults import Shown

NOTES = {
    "World/Bog.md": "---\nsize: 3\ntags: [place/wet]\n---\nHome of [[Hag]] and [[Hush]].",
    "World/Folk/Hag.md": "---\nlevel: 10\nhome: '[[Bog]]'\ngear: [pot, broom]\n---\n#npc",
    "World/Folk/eel.md": "#NPC\n\n**Level**:: 2\nHome:: [[Bog]]\nIt is [mood:: sly].",
    "Worldly/Ézra.md": "---\ntags: npc, trader\nlevel: 2\nfriends: ['[[Hush]]', '[[Hag]]']\n---",
    "World/Hush.md": "---\npublish: false\nlevel: 7331\ntags: [npc]\n---\n[[Bog]] [[Here]]",
    "World/Tree.md": "%% #npc level:: 7331 [[Bog]] %%\n\n`#npc`",
}
FRONT = '---\nlevel: 3\nbonus: "+2"\nalive: no\nboss: [[Hush]]\nHome Town: "[[Bog]]"\n---\n'


def query(text):
    return Shown(f"{FRONT}```dataview\n{text}\n```", NOTES)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("this.file.name", "Here"),
        ("this.level", "3"),
        ("this.bonus", "+2"),
        ("this.alive", "no"),
        ("this.home-town.size", "3"),
        ('this["Home Town"]', "Bog"),
        ("[[Hag]].gear", "pot, broom"),
        ("[[Hag]].gear[1]", "broom"),
        ("[[eel]].mood", "sly"),
        ("[[eel]].level + this.level * 2", "8"),
        ("this.level / 2", "1.5"),
        ("round(2.5) + floor(-0.5)", "2"),
        ('"Level " + this.level', "Level 3"),
        ('choice(this.level > 2, "old", "young")', "old"),
        ('default(this.nothing, "none")', "none"),
        ('join(map([[Hag]].gear, (it) => upper(it)), " & ")', "POT & BROOM"),
        ('contains([[Hag]].gear, "room")', "true"),
        ('econtains([[Hag]].gear, "room")', "false"),
        ("true or false and false", "false"),
        ('link("Hag", [[Hag]].gear)', "pot, broom"),
        ("null < 0", "true"),
        ("true = 1", "false"),
        ("dur(90 minutes) > dur(1 hour)", "true"),
        ("[[Bog]].file.tags", "#place, #place/wet"),
    ],
)
def test_a_value(written, shown):
    page = Shown(f"{FRONT}It is `= {written}`.", NOTES)
    assert (page.words, page.notes) == (f"It is {shown}.", [])


@pytest.mark.parametrize(
    ("written", "items"),
    [
        ('LIST FROM "World"', ["Bog", "eel", "Hag", "Tree"]),
        ('LIST FROM "World/Bog"', ["Bog"]),
        ("list from\N{NO-BREAK SPACE}#place", ["Bog"]),
        ('LIST FROM #npc AND -"World"', ["Ézra"]),
        ('LIST FROM (#trader or #place/wet) and !"Worldly"', ["Bog"]),
        ("LIST FROM [[Bog]]", ["Here", "eel", "Hag"]),
        ("LIST FROM outgoing([[Bog]])", ["Hag"]),
        ("LIST FROM #npc SORT file.name", ["eel", "Ézra", "Hag"]),
        ("LIST FROM #npc SORT level DESC, file.name DESC LIMIT 2", ["Hag", "Ézra"]),
        ("LIST FROM #npc LIMIT 1 SORT level DESC", ["eel"]),
        ("LIST level WHERE home = [[Bog]] // the locals", ["eel: 2", "Hag: 10"]),
        ("LIST WHERE level = this.level", ["Here"]),
        ("LIST WITHOUT ID it FROM #npc WHERE gear FLATTEN gear AS it", ["pot", "broom"]),
        ("LIST length(rows) FROM #npc GROUP BY level", ["2: 2", "10: 1"]),
        ('LIST WITHOUT ID link(file.link, "Go") FROM #place', ["Go"]),
    ],
)
def test_a_list(written, items):
    page = query(written)
    assert (page.texts("li"), page.notes) == (items, [])


@pytest.mark.parametrize("after", ["", "> That is all."])
def test_a_table_in_a_box(after):
    text = 'TABLE level, join(gear, "|") AS "Has", home\n> FROM #npc\n> SORT level'
    page = Shown(f"> [!info] Folk\n> ```dataview\n> {text}\n> ```\n{after}", NOTES)
    assert page.texts(".admonition tr") == [
        "Name Level Has Home",
        "eel 2 – Bog",
        "Ézra 2 – –",
        "Hag 10 pot|broom Bog",
    ]
    assert page.links["Hag"] == "/World/Folk/Hag.md"


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[[Hush]].level", "–"),
        ("[[Hush]].file.name", "–"),
        ("this.boss", "–"),
        ('link("Hush")', "–"),
        ("[[Ézra]].friends", "Hag"),
        ("[[Ézra]].file.frontmatter.friends", "Hag"),
        ("[[Bog]].file.outlinks", "Hag"),
        ("length([[Bog]].file.inlinks)", "3"),
        ("length(this.file.inlinks)", "0"),
        ("[[Tree]].level", "–"),
    ],
)
def test_nothing_private_shows_or_counts(written, shown):
    assert Shown(f"{FRONT}`={written}`", NOTES).words == shown


@pytest.mark.parametrize(
    ("written", "part"),
    [
        ("TASK FROM #npc", "TASK"),
        ("LIST FROM #npc SORT file.mtime", "file.mtime"),
        ("LIST WHERE date(today) > born", "date"),
        ('LIST WHERE regextest("H", file.name)', "regextest"),
        ("LIST FROM #npc HAVING level", "HAVING"),
        ("TABLE level * 2", "null * number"),
        ("TABLE file", "a whole note"),
        ("LIST WHERE " + "(" * 500 + "level" + ")" * 500, "((("),
        ('TABLE "x" * 999999999', "string * number"),
        ("LIST " + "FLATTEN [1, 2, 3, 4, 5, 6, 7, 8, 9] AS n " * 12, "steps"),
    ],
)
def test_a_query_that_is_only_partly_understood_shows_nothing(written, part):
    page = query(written)
    [(line, told)] = page.notes
    assert (page.words, line) == ("", 8)
    assert part in told


def test_a_value_stays_text():
    page = Shown("---\ncry: \"# <img src=x> {{ roller('x') }}\"\n---\n`=this.cry`")
    assert page.texts("p") == ["# <img src=x> {{ roller('x') }}"]
    assert "{{" not in page.markdown


def test_an_embedded_note_speaks_of_itself():
    assert Shown("![[Bog]]", {"Bog.md": "I am `=this.file.name`."}).words == "I am Bog."


@pytest.mark.parametrize("after", ["", "\n", "\n\nDry.\n\n```\ncode\n```"])
def test_a_fence_that_ends_with_its_callout(after):
    page = Shown(f"> [!tip] Wet\n> ```dataview\nLIST\nFROM #place{after}", NOTES)
    assert page.texts(".admonition") == ["Wet Bog"]
