import json
from fractions import Fraction

import pytest

from tests.support.sites import REPOSITORY, playaid, write_site
from tests.support.starter import invoke, new_site


@pytest.fixture(autouse=True)
def in_our_site(monkeypatch):
    monkeypatch.chdir(REPOSITORY)


def answer(command):
    result = invoke(*command.split(), "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("3d6+10 --faces 4,4,1", {"faces": [4, 4, 1], "total": 19}),
        ("-1d4 + 1 --faces 3", {"total": -2}),
        ("0d6", {"faces": [], "total": 0}),
        ("d66 --faces 6,3", {"total": 63}),
        ("d10 --faces 0", {"total": 10}),
        ("fu/action bonus=1 --faces 5,4", {"faces": [5, 4], "outcome": "Yes", "typed": True}),
        ("fu/action penalty=1 matching=yes --faces 1,1", {"outcome": "No, and, and"}),
        ("you/check attribute=5 skilled=true --faces 6", {"outcome": "Success"}),
        ("you/contest mine=4 theirs=6 --faces 5,3", {"outcome": "Tie"}),
    ],
)
def test_given_dice_are_read(command, expected):
    assert expected.items() <= answer(f"roll {command}").items()


def test_only_a_seed_repeats_a_roll():
    assert answer("roll 30d100 --seed 7") == answer("roll 30d100 --seed 7")
    assert answer("roll 30d100") != answer("roll 30d100")


def test_odds_of_an_expression():
    assert answer("odds d6") == {"odds": dict.fromkeys("123456", "1/6"), "mean": "7/2"}


@pytest.mark.parametrize(
    ("command", "outcome", "chance"),
    [
        ("fu/action bonus=1", "Yes, and", 1 - Fraction(5, 6) ** 2),
        ("fu/action penalty=2 chart=high-low", "Yes, and", Fraction(1, 6) ** 3),
        ("you/check attribute=5 modifier=-2", "Success", Fraction(3, 10)),
        ("you/contest mine=5 theirs=5", "Tie", Fraction(1, 10)),
    ],
)
def test_odds_of_a_check(command, outcome, chance):
    odds = answer(f"odds {command}")["odds"]
    assert odds[outcome] == str(chance)
    assert sum(map(Fraction, odds.values())) == 1


def test_people_get_words_and_a_chart():
    assert (
        "[4] [4] (1) (entered by hand) → 8" in invoke("roll", "3d6kh2", "--faces", "4,4,1").stdout
    )
    assert {"7", "16.67%", "58.33%", "1/6"} <= set(invoke("odds", "2d6").stdout.split())


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("roll 4d6zz1", "^"),
        ("odds 999999d6", "1,000"),
        ("roll fu/actoin", "Did you mean 'fu/action'?"),
        ("odds fu/action bonsu=1", "Did you mean 'bonus'?"),
        ("roll actoin", "Did you mean 'action'?"),
        ("roll d6zz", "^"),
        ("roll fu/action bonus=many", "whole number"),
        ("roll fu/action bonus=1 --faces 5,7", "7"),
        ("roll 2d6 --faecs 1,2", "--faecs"),
    ],
)
def test_bad_input_gets_a_message(command, words):
    result = invoke(*command.split())
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert words in result.stderr


def test_a_sites_only_game_need_not_be_named(tmp_path, monkeypatch):
    monkeypatch.chdir(new_site(tmp_path))
    assert answer("roll risk knack=0 --faces 3,3")["outcome"] == "Return to sender"


@pytest.mark.parametrize(("id", "what"), [("7th-tide", "risk"), ("d20-lite", "d20-lite/risk")])
def test_a_games_id_may_look_like_a_number_or_dice(tmp_path, monkeypatch, id, what):
    monkeypatch.chdir(new_site(tmp_path / id))
    assert answer(f"roll {what} --faces 6,6")["outcome"] == "First class"


def test_outside_a_site_a_check_is_not_taken_for_bad_dice(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "go to its site's folder" in invoke("roll", "risk").stderr


def test_a_broken_game_says_why_it_cannot_roll(tmp_path, monkeypatch):
    monkeypatch.chdir(write_site(tmp_path, {"site_data/g/game.yml": "name: G\nchekcs: {}\n"}))
    assert "site_data/g/game.yml:2:" in invoke("roll", "g/any").stderr


def test_dice_in_brackets_stay_in_a_random_characters_gear(tmp_path):
    files = {
        "site_data/g/game.yml": 'name: G\nsheet: {name: {}, gear: {type: list, random: "[[kit]]"}}',
        "site_data/g/tables.yml": "kit: [Club (d6)]",
    }
    made = playaid("character", "--json", cwd=write_site(tmp_path, files))
    assert json.loads(made.stdout)["values"]["gear"] == ["Club (d6)"]


def with_check(pool, when="sum(d) > 3"):
    outcomes = f'[{{name: Hit, when: "{when}"}}, {{name: Miss}}]'
    inputs = "{n: {type: number, max: 999}, m: {type: number, max: 999}}"
    check = f"    dice: {{d: {pool}}}\n    inputs: {inputs}\n    outcomes: {outcomes}"
    return f"name: A\nchecks:\n  go:\n{check}"


@pytest.mark.parametrize(
    ("files", "command", "words"),
    [
        ({"site_data/a/game.yml": with_check("{sides: 0}")}, "roll a/go", "a/game.yml:6: A die"),
        ({"site_data/a/game.yml": with_check("{count: 5000}")}, "odds go", "a/game.yml:6: "),
        ({"site_data/a/game.yml": "name: A\nsystem: basra\nsheet: {name: {}}"}, "character", ":2:"),
    ],
)
def test_a_fault_that_shows_only_in_use_gets_its_line(tmp_path, monkeypatch, files, command, words):
    monkeypatch.chdir(write_site(tmp_path, files))
    assert words in invoke(*command.split()).stderr


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("roll a/go n=900 --faces 1", "may go up to"),
        ("roll b/go", "Did you mean 'a/go'?"),
        ("character a", "Choose from: b."),
    ],
)
def test_a_refusal_knows_the_other_games_and_blames_none(tmp_path, monkeypatch, command, words):
    files = {
        "site_data/a/game.yml": with_check("{sides: 6}", "sum(d) + n * n * n * n * n * n > 3"),
        "site_data/b/game.yml": "name: B\nsheet: {name: {}}",
        "site_data/c/game.yml": "name: C\nnonsense: 1",
    }
    monkeypatch.chdir(write_site(tmp_path, files))
    assert words in (told := invoke(*command.split()).stderr)
    assert "nonsense" not in told


def test_a_game_is_found_by_its_id_in_a_folder_of_another_name(tmp_path, monkeypatch):
    game = f"id: reef\n{with_check('{sides: 6}')}"
    monkeypatch.chdir(write_site(tmp_path, {"site_data/a/game.yml": game}))
    assert answer("roll reef/go --faces 4")["outcome"] == "Hit"
