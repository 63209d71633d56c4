"""The designer's pages of the manual, followed to the letter."""

import json
import re
import shlex
from dataclasses import asdict
from html import unescape

import pytest
import yaml
from selectolax.lexbor import LexborHTMLParser

from playaid.cli import main
from playaid.commands.new import BASES
from playaid.data.loader import load_site
from playaid.data.terms import BuildsKeys
from playaid.data.validation import adapter
from playaid.mkdocs_adapter.options import Options
from playaid_engine import Refusal, obstacles, scenes
from playaid_engine.dice.source import RandomDice
from playaid_engine.game.formula import formula
from playaid_engine.game.formula_functions import FUNCTIONS
from playaid_engine.game.model import Game
from playaid_engine.roll_tables.rolling import roll_table
from tests.support.calling import called
from tests.support.sites import REPOSITORY, build_site, playaid, write_site
from tests.support.starter import MANUAL, edit, fences, invoke, new_site
from tests.support.table import Table


def text_of(page):
    return (MANUAL / page).read_text("utf-8")


def test_the_tutorial(tmp_path, monkeypatch):
    shell = "".join(text for _, text in fences("index.md", "sh"))
    new, odds, roll = (
        shlex.split(line) for line in re.findall("^playaid ((?:new|odds|roll) .*)", shell, re.M)
    )
    harsher, too_far = (re.findall("^.(.*)", text, re.M) for _, text in fences("index.md", "diff"))
    monkeypatch.chdir(tmp_path)
    invoke(*new)
    monkeypatch.chdir(site := tmp_path / "my-game")
    game = site / re.search(r"Open `(site_data/.*?)`", text_of("index.md"))[1]

    edit(game, *harsher)
    # With a knack of 1, a total under 8 is 2d6 under 7: 15 throws of the 36.
    assert json.loads(invoke(*odds, "--json").stdout)["odds"]["Return to sender"] == "5/12"
    assert json.loads(invoke(*roll, "--faces", "6,5,4,1,5", "--json").stdout)["total"] == 3
    assert playaid("check", cwd=site).returncode == 0
    edit(game, *too_far)
    assert playaid("check", cwd=site).stderr.startswith(fences("index.md", "text")[0][1])


def test_every_command_is_described():
    described = re.findall(r"^\| `playaid (\w+)", text_of("authoring.md"), re.M)
    assert sorted(described) == sorted(main.list_commands(None))


def test_the_options_shown_are_all_the_defaults():
    shown = yaml.safe_load(fences("authoring.md", "yaml")[0][1])["plugins"][0]["playaid"]
    options = Options()
    options.validate()
    assert shown == dict(options)


def test_each_file_in_authoring_does_what_it_says(tmp_path):
    files = fences("authoring.md")
    _, old_book, _german, looks = (text for title, text in files if title == "mkdocs.yml")
    config = old_book + looks.splitlines()[-1]
    site = build_site(write_site(tmp_path, dict(files) | {"mkdocs.yml": config}))

    weapons = (site / "weapons/index.html").read_text("utf-8")
    assert re.findall(r"<playaid-dice [^>]*>(.*?)<", weapons) == ["1d8+1"]
    assert weapons.index("playaid.css") < weapons.index("my.css")
    travel = (site / "old-book/travel/index.html").read_text("utf-8")
    assert all(it in travel for it in ("{% include banner.html %}", "[[Camping]]", "2d4</playaid"))
    assert any("Take it with you" in it.read_text("utf-8") for it in site.glob("assets/**/build.*"))


def test_the_game_in_the_data_reference_can_be_played(tmp_path):
    files = {name: text for name, text in fences("data.md", "yaml") if name}
    site = load_site(write_site(tmp_path, files))
    table = Table(asdict(site.games["heist"]), "magpie")
    assert table.act("roll_sneak", "Magpie", skill="climb", faces="1 7 2")[0]["outcome"] == "Unseen"
    thief = table.create("Greedy", climb=3, blend=2)
    assert [it["text"] for it in table.sheet(thief)["advice"]] == [
        "You have 3 points, and have spent 5."
    ]


def test_the_terms_shown_link_what_the_manual_says(tmp_path):
    ((name, terms),) = fences("terms.md", "yaml")
    prose = "A tired guard. Guard the door. The City Guard has HP. On your turn, lose 1 Guard."
    files = {
        name: f"name: G\n{terms}",
        "docs/danger.md": "# Danger\n## Saves\n## Getting hurt\n## Fighting",
        "docs/index.md": f"# Home\n\n{prose} You are saved.",
    }
    html = (build_site(write_site(tmp_path, files)) / "index.html").read_text("utf-8")
    linked = re.findall(r'(\w+) <a class="pa-term"[^>]*>(\w+)', html)
    assert (linked, html.count('"pa-term"')) == ([("1", "Guard"), ("are", "saved")], 2)


def test_the_example_of_renaming_builds(tmp_path):
    (example,) = (text for _, text in fences("data.md", "yaml") if "was: " in text)
    site = load_site(write_site(tmp_path, {"site_data/g/game.yml": f"name: G\n{example}"}))
    assert (site.problems, site.games["g"].kinds["beast"].was) == ([], "creature")


def test_the_game_that_the_six_rules_make_can_be_played(tmp_path):
    game = "".join(text for _, text in fences("mechanics.md", "yaml"))
    site = load_site(write_site(tmp_path, {"site_data/reach/game.yml": game}))
    assert (site.problems, site.notes) == ([], [])
    table = Table(asdict(site.games["reach"]))
    table.create("Ada", wits=1, might=6)
    assert table.act("scout", "Ada", faces="2 3")[0]["outcome"] == "Miss"
    assert table.act("nudge", "Ada")[0]["outcome"] == "Hit"
    assert table.value("Ada", "luck") == 3


def test_the_game_that_the_page_on_moves_builds_can_be_played(tmp_path, monkeypatch):
    game = "".join(text for _, text in fences("moves.md", "yaml"))
    monkeypatch.chdir(write_site(tmp_path, {"site_data/delve/game.yml": game}))
    values = json.loads(invoke("character", "--seed", 4, "--json").stdout)["values"]
    assert 3 <= values["might"]["current"] == values["might"]["max"] <= 18
    gear = {"warden": "Shield", "reaver": "Axe"}[values["calling"]["entry"]]
    assert [thing["name"] for thing in values["pack"]] == [gear]
    assert f"Pack: {gear}" in invoke("character", "delve", "--seed", 4).stdout
    table = Table(asdict(load_site(tmp_path).games["delve"]))
    table.create("Ada", might=9)
    (told,) = table.act("dare", "Ada", push=True, faces="12")
    assert told["flags"] == [
        "Ada gains 1 Strain (now 1) and 1 Experience (now 1)",
        "Alarm is now 1",
    ]


def test_the_call_and_the_words_on_the_page_on_moves(tmp_path):
    game = "".join(text for _, text in fences("moves.md", "yaml"))
    site = load_site(write_site(tmp_path, {"site_data/delve/game.yml": game}))
    table = Table(asdict(site.games["delve"]))
    table.create("Ada", grace=9)
    for _ in range(6):  # The alarm's maximum.
        assert called(table.look()) == []
        table.act("shout", "Ada")
    assert table.look()["undo"].startswith(re.search(r"# (Ada .*)", game)[1])
    assert called(table.look()) == ["Dare: Grace"]


def test_the_formulas_give_what_the_manual_says():
    rows = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|", text_of("data.md"), re.M)
    assert len(rows) > 5
    for text, gives in rows:
        assert json.dumps(formula(text)({"pool": (2, 5, 6), "bonus": 1})) == gives


@pytest.fixture(scope="module")
def data_page(built_site):
    return (built_site / "manual/data/index.html").read_text("utf-8")


def test_the_reference_lists_each_part_with_the_keys_that_validation_takes(data_page, built_site):
    scripts = (built_site / "manual/scripts/index.html").read_text("utf-8")
    parts = re.findall(r'(?s)<dl class="pa-keys">.*?</dl>', data_page + scripts)
    listed = [sorted(re.findall(r"<dt[^>]*><code>(\w+)</code>", part)) for part in parts]
    game, more = (adapter(it).json_schema() for it in (Game, BuildsKeys))
    game |= {part: game[part] | more[part] for part in ("properties", "$defs")}
    # A table has a shorter form for authors than the one that the engine holds.
    models = [game, *(it for name, it in game["$defs"].items() if name not in ("Table", "Row"))]
    taken = [sorted(model["properties"]) for model in models]
    assert sorted(listed) == sorted([*taken, ["columns", "deck", "die", "name", "page", "rows"]])
    assert "<code>sides</code> <small>text · default <code>6</code></small>" in data_page


def test_the_reference_shows_a_call_that_parses_for_every_function(data_page):
    calls = re.findall(r"<li[^>]*><code>((\w+)\(.*?\))</code>", data_page)
    for call, _ in calls:
        formula(unescape(call).replace("…", "b"))
    assert {name for _, name in calls} == FUNCTIONS.keys()


def test_a_recipe_copied_from_the_page_is_the_one_that_rolls(built_site, tmp_path):
    html = (built_site / "manual/recipes/index.html").read_text("utf-8")
    blocks = [unescape(re.sub("<.*?>", "", it)) for it in re.findall("(?s)<pre.*?</pre>", html)]
    blocks.append("sheet:\n  name: {}\n")  # Any game's own sheet has this.
    recipes = "\n".join(it for it in blocks if it.startswith(("checks:", "sheet:")))
    pasted = "name: G\n" + "".join(
        f"{key}:\n" + "".join(re.findall(rf"(?ms)^{key}:\n(.*?)(?=^\w|\Z)", recipes)) + "\n"
        for key in ("checks", "sheet", "moves")
    )
    site = load_site(write_site(tmp_path, {"site_data/g/game.yml": pasted}))
    assert site.problems == []
    theirs, ours = site.games["g"], load_site(REPOSITORY).games["recipes"]
    assert (theirs.checks, theirs.moves) == (ours.checks, ours.moves)


def test_recipes_get_no_pdfs_and_stay_out_of_the_lab(built_site):
    for page in ("recipes", "pearl-divers"):
        assert ".pdf" not in (built_site / f"manual/{page}/index.html").read_text("utf-8")
    lab = LexborHTMLParser((built_site / "lab/index.html").read_text("utf-8"))
    checks = json.loads(lab.css_first("playaid-lab").attributes["data-checks"])
    assert {name.split("/")[0] for name in checks} == set(BASES) - {"journal"}  # Only cards.


@pytest.fixture
def shop(tmp_path):
    """A new site's table, with the manual's `rules.py`."""
    _, rules = fences("python.md", "python")[0]
    site = load_site(write_site(new_site(tmp_path / "g"), {"site_data/g/rules.py": rules}))
    assert site.problems == []
    return Table(asdict(site.games["g"]), "thimble", rules=rules)


def test_the_shop_sells_until_the_stamps_run_out(shop):
    shop.act("buy", "Thimble", haggle=True, faces="1 5")
    assert shop.value("Thimble", "satchel")[-1] == "One dry match"
    assert (shop.value("Thimble", "stamps"), shop.panel("shop")["facts"]) == (1, {"In the till": 1})
    with pytest.raises(Refusal, match="two stamps"):
        shop.act("buy", "Thimble")


def test_every_name_promised_to_rules_exists(shop):
    play = shop.session.look()
    holders = {
        "play": play,
        "rules": play.rules,
        "character": play.party[0],
        "scenes": scenes,
        "obstacles": obstacles,
        "drawn": roll_table(next(iter(play.game.tables.values())), RandomDice(1), play.game.tables),
        "attempt": play.attempt("risk", {}),
        "result": play.attempt("risk", {}).resolve([[1, 2]]),
    }
    promised = re.findall(r"^\| `@?(\w+)\.(\w+)", text_of("rules.md"), re.M)
    assert {holder for holder, _ in promised} == holders.keys()
    assert [name for holder, name in promised if not hasattr(holders[holder], name)] == []
