"""A stat block's values or Markdown in, what a reader sees out."""

from textwrap import dedent, indent

import pytest

from playaid.dialects.stat_layout import stat_lines
from playaid.page_reading.plugin_yaml import yaml_mapping
from tests.support.vaults import Shown

RAT = "name: Bog Rat\nhp: 4\nactions:\n  - name: Bite\n    desc: 1d4 damage\n"


def fence(text, kind="statblock"):
    return f"```{kind}\n{text.strip()}\n```\n"


def words(yaml):
    return Shown(fence(dedent(yaml))).words


@pytest.mark.parametrize("dialect", ["obsidian", "github", "jekyll"])
@pytest.mark.parametrize("written", [fence(RAT), f":::statblock\n{RAT}:::\n"])
@pytest.mark.parametrize("margin", ["", "> ", "> > "])
def test_it_is_one_box_between_its_neighbours(dialect, written, margin):
    shown = Shown(indent(f"Above\n{written}Below\n", margin), dialect=dialect)
    assert shown.texts(".pa-stat-block") == ["Bog Rat HP 4 Actions Bite 1d4 damage"]
    assert shown.texts(".pa-stat-block > .pa-name:first-child") == ["Bog Rat"]
    assert shown.words == "Above Bog Rat HP 4 Actions Bite 1d4 damage Below"
    assert shown.notes == []


@pytest.mark.parametrize("lead", ["- ", "  ", "    ", "\t"])
def test_in_a_list(lead):
    inside = indent(fence(RAT), lead.replace("-", " ")).lstrip()
    shown = Shown(f"- Above\n{lead}{inside}- Below")
    assert shown.texts(".pa-stat-block") == ["Bog Rat HP 4 Actions Bite 1d4 damage"]
    assert shown.texts("li")[-1] == "Below"


def test_the_fifth_edition():
    shown = words("""
        layout: Basic 5e Layout
        columns: 2
        source: FenBook1
        name: Hag
        size: Medium
        type: fey
        subtype: witch
        alignment: any
        ac: 15
        ac_class: hide
        hp: 22
        hit_dice: 4d8 + 4
        stats: [9, 10, 13, 16, 7, 20]
        saves: [{wisdom: 1}, {strength: -1}]
        damage_immunities: cold
        senses: ""
        legendary_actions:
          - [Cackle, All flee.]
        legendary_description: Twice a round.
        spells: [She needs no tools., {At will: "fog, leech"}]
    """)
    assert shown == (
        "Hag Medium fey (witch), any AC 15 (hide) · HP 22 (4d8 + 4) Str Dex Con Int Wis Cha "
        "9 (-1) 10 (+0) 13 (+1) 16 (+3) 7 (-2) 20 (+5) Saves Wisdom +1, Strength -1 "
        "Damage immunities cold Legendary actions Twice a round. Cackle All flee. "
        "Spells She needs no tools. At will fog, leech"
    )


def test_pathfinder_says_each_thing_once():
    shown = words("""
        layout: Basic Pathfinder 2e Layout
        name: Eel
        level: Creature 1
        trait_01: Animal
        modifier: 7
        perception: [{name: Perception, desc: "Perception +7; "}]
        abilityMods: [1, 3, 0, -4, 1, -1]
        ac: 16
        armorclass: [{name: AC, desc: "16; __Fort__ +7"}]
        abilities_bot: [{name: ""}, {name: "**Coil** `pf2:2`", desc: 1d6 (1d6) damage}]
    """)
    assert shown == (
        "Eel Creature 1, Animal Perception +7 Str Dex Con Int Wis Cha +1 +3 +0 -4 +1 -1 "
        "AC 16; Fort +7 Coil ◆◆ 1d6 damage"
    )


def test_a_layout_of_the_authors_own_loses_nothing_and_gains_no_names():
    shown = words("""
        layout: Fen
        Name: Wisp
        stats: [1, 2, 3, 4, 5, 6]
        dice: 2d6
        motivesAndTactics: [lure, drown]
        moves:
          - {name: Glow, cost: 2, text: It shines., traits: [{name: At night, desc: Brighter.}]}
    """)
    assert shown == (
        "Wisp Stats 1, 2, 3, 4, 5, 6 Dice 2d6 Motives and tactics lure, drown "
        "Moves Glow (Cost 2) It shines. At night Brighter."
    )


def test_lines_and_lists_in_a_value_stay_so():
    shown = Shown(fence('name: Ada\naspects: "- Stubborn\\n- Owes a debt"\nlook: "Tall<br># 1"'))
    assert shown.texts("li") == ["Stubborn", "Owes a debt"]
    assert shown.texts("h1") == []
    assert shown.words.endswith("Tall # 1")


def test_a_value_stays_text():
    value = "<script>x</script> <i onclick='x'>sly</i> </div> {{ roller('x') }} <foe>"
    shown = Shown(fence(f'name: Imp\ntrick: "{value}"'))
    assert shown.texts("script, [onclick]") == []
    assert shown.texts(".pa-stat-block i") == ["sly"]
    assert "{{ roller('x') }} <foe>" in shown.texts(".pa-stat-block")[0]
    assert "{{" not in shown.markdown


@pytest.mark.parametrize("value", ["[]", "{}", "[[], {}]", "[[[a]]]", "{a: {b: [c, {d: e}]}}", "~"])
@pytest.mark.parametrize("key", ["name", "stats", "hp", "image", "actions", "saves", "level"])
def test_any_shape_of_value_is_laid_out(key, value):
    assert "**Speed** 30" in "\n".join(stat_lines(yaml_mapping(f"{key}: {value}\nspeed: 30")[0]))


def test_links_and_pictures_go_the_usual_way():
    text = fence("name: Rat\nimage: [[a rat.png]]\nlair: Under [[Bog|the bog]]")
    shown = Shown(text, {"art/a rat.png": "", "Bog.md": "Wet."})
    assert shown.html.css_first("img").attributes["src"] == "/art/a%20rat.png"
    assert shown.links == {"the bog": "/Bog.md"}


def test_a_block_id_below_names_the_whole_block():
    shown = Shown("![[Rat#^stats]]", {"Rat.md": f"Not this.\n\n{fence(RAT)}^stats\n\nNor this."})
    assert shown.words == "Bog Rat HP 4 Actions Bite 1d4 damage"


@pytest.mark.parametrize("key", ["monster", "creature", "extends"])
@pytest.mark.parametrize("base", [fence(RAT), f"---\nstatblock: true\ntags: [x]\n{RAT}---\nText"])
def test_it_builds_on_another_notes(key, base):
    text = fence(f"{key}: Bog Rat\nname: King Rat\nhp: 9\nactions+: [{{name: Squeal}}]")
    shown = Shown(text, {"Vermin.md": base})
    assert shown.words == "King Rat HP 9 Actions Bite 1d4 damage Squeal"


def test_an_action_is_taken_away_and_a_loop_ends():
    others = {"b.md": fence(f"{RAT}extends: Pup")}
    shown = Shown(fence("name: Pup\nextends: Bog Rat\nactions-: [{name: Bite}]"), others)
    assert shown.words == "Pup HP 4"


@pytest.mark.parametrize("body", ["", "```statblock\n```", fence("creature: Bog Rat")])
def test_front_matter_that_is_a_stat_block(body):
    assert Shown(f"---\nstatblock: true\n{RAT}---\n{body}").words.startswith("Bog Rat HP 4")


@pytest.mark.parametrize("others", [{}, {"Rat.md": f"---\npublish: false\n---\n{fence(RAT)}"}])
def test_a_name_that_no_published_note_has_leaves_nothing(others):
    shown = Shown(f"Rats.\n\n## Stats\n\n{fence('monster: Bog Rat')}", others)
    assert shown.words == "Rats."
    assert [(line, "'Bog Rat'" in told) for line, told in shown.notes] == [(5, True)]


def test_pf2e_stats():
    text = "# Eel\n## Creature 1\n---\n==Small==\n**AC** 16 %% hush %%\n**Bite** `[one-action]` 1d6"
    shown = Shown(fence(text, "pf2e-stats"), dialect="github")
    assert shown.texts(".pa-stat-block") == ["Eel Creature 1 Small AC 16 Bite ◆ 1d6"]
    assert shown.texts("h1, h2") == []
    assert shown.texts("mark") == ["Small"]


def test_markdown_between_colons_keeps_its_lines():
    shown = Shown(":::statblock[Wolf]\n**HP** 4\nBite (d6)\n:::\nIt howls.", dialect="github")
    assert shown.texts(".pa-stat-block > p") == ["Wolf", "HP 4 Bite (d6)"]
    assert len(shown.html.css(".pa-stat-block br")) == 1


def test_a_site_with_its_own_way_to_draw_the_fence_keeps_it():
    assert "```statblock" in Shown(fence(RAT), own_fences=["statblock"]).markdown
