"""The designer's pages of the manual, followed to the letter."""

import json
import re
import shlex
from dataclasses import asdict
from html import unescape

import pytest
import yaml

from playaid.cli import main
from playaid.data.loader import load_site
from playaid.data.schema import reference
from playaid.plugin import Options
from playaid_engine import Refusal
from playaid_engine.formula import formula
from playaid_engine.functions import FUNCTIONS
from tests.support.sites import REPOSITORY, build_site, playaid, write_site
from tests.support.starter import MANUAL, edit, fences, invoke, new_site
from tests.support.table import Table


def text_of(page):
    return (MANUAL / page).read_text("utf-8")


def test_the_tutorial(tmp_path, monkeypatch):
    shell = "".join(text for _, text in fences("index.md", "sh"))
    new, odds = (
        shlex.split(line) for line in re.findall("^playaid ((?:new|odds) .*)", shell, re.M)
    )
    harsher, too_far = (re.findall("^.(.*)", text, re.M) for _, text in fences("index.md", "diff"))
    monkeypatch.chdir(tmp_path)
    invoke(*new)
    monkeypatch.chdir(site := tmp_path / "my-game")
    game = site / re.search(r"Open `(site_data/.*?)`", text_of("index.md"))[1]

    edit(game, *harsher)
    # With a knack of 1, a total under 8 is 2d6 under 7: 15 throws of the 36.
    assert json.loads(invoke(*odds, "--json").stdout)["odds"]["Return to sender"] == "5/12"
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
    _, old_book, looks = (text for title, text in files if title == "mkdocs.yml")
    config = old_book + looks.splitlines()[-1]
    site = build_site(write_site(tmp_path, dict(files) | {"mkdocs.yml": config}))

    weapons = (site / "weapons/index.html").read_text("utf-8")
    assert re.findall(r"<playaid-dice [^>]*>(.*?)<", weapons) == ["1d8+1"]
    assert weapons.index("playaid.css") < weapons.index("my.css")
    travel = (site / "old-book/travel/index.html").read_text("utf-8")
    assert all(it in travel for it in ("{% include banner.html %}", "[[Camping]]", "2d4</playaid"))
    assert any("Take it with you" in it.read_text("utf-8") for it in site.glob("assets/**/build.*"))


def test_the_game_in_the_data_reference_can_be_played(tmp_path):
    site = load_site(write_site(tmp_path, dict(fences("data.md", "yaml"))))
    table = Table(asdict(site.games["heist"]), "magpie")
    assert table.act("roll_sneak", "Magpie", skill="climb", faces="1 7 2")[0]["outcome"] == "Unseen"
    thief = table.create("Greedy", climb=3, blend=2)
    assert [it["text"] for it in table.sheet(thief)["advice"]] == [
        "You have 3 points, and have spent 5."
    ]


def test_the_formulas_give_what_the_manual_says():
    rows = re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|", text_of("data.md"), re.M)
    assert len(rows) > 5
    for text, gives in rows:
        assert json.dumps(formula(text)({"pool": (2, 5, 6), "bonus": 1})) == gives


def test_the_reference_has_every_key_and_function(built_site):
    html = (built_site / "manual/data/index.html").read_text("utf-8")
    listed = re.findall(r"<dt><code>(\w+)</code>", html)
    assert sorted(listed) == sorted(key.key for key in reference())
    assert all(f"<li><code>{name}(" in html for name in FUNCTIONS)


def test_a_recipe_copied_from_the_page_is_the_one_that_rolls(built_site, tmp_path):
    html = (built_site / "manual/recipes/index.html").read_text("utf-8")
    blocks = [unescape(re.sub("<.*?>", "", it)) for it in re.findall("(?s)<pre.*?</pre>", html)]
    pasted = "".join(it.removeprefix("checks:") for it in blocks if it.startswith("checks:"))
    site = load_site(write_site(tmp_path, {"site_data/g/game.yml": f"name: G\nchecks:{pasted}"}))
    assert site.games["g"].checks == load_site(REPOSITORY).games["recipes"].checks


def test_recipes_get_no_pdfs_and_stay_out_of_the_lab(built_site):
    assert [it for id in ("recipes", "pearls") for it in built_site.glob(f"print/{id}")] == []
    assert ".pdf" not in (built_site / "manual/pearl-divers/index.html").read_text("utf-8")
    lab = re.search("data-checks='(.*?)'", (built_site / "lab/index.html").read_text("utf-8"))[1]
    assert {name.split("/")[0] for name in json.loads(lab)} == {"fu", "basra", "you"}


@pytest.fixture
def shop(tmp_path):
    """A new site's table, with the manual's `rules.py`."""
    ((_, rules),) = fences("rules.md", "python")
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
        "result": play.attempt("risk", {}).resolve([[1, 2]]),
    }
    promised = re.findall(r"^\| `@?(\w+)\.(\w+)", text_of("rules.md"), re.M)
    assert {holder for holder, _ in promised} == holders.keys()
    assert [name for holder, name in promised if not hasattr(holders[holder], name)] == []
