"""Mistakes that authors make. Each is told with its file, its line and the mend."""

import json

import pytest

from playaid.data.loader import load_site
from tests.support.game_files import load, told
from tests.support.sites import playaid, run, write_site
from tests.support.starter import invoke, new_site

HEAD = "site_name: S\nplugins: [playaid]\n"
GAME = """\
name: G
checks:
  c:
    inputs: {edge: {type: number, max: 3, sheet: grit}}
    dice: {pool: {count: 2}}
    total: sum(pool) + edge
    outcomes:
      - {name: Hit, when: total >= 7}
      - {name: Miss}
sheet: {name: {}, grit: {type: number, max: 3}}
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    def problems(files):
        monkeypatch.chdir(write_site(tmp_path, files))
        found = json.loads(invoke("check", "--json").stdout)["problems"]
        return ["{file}:{line}: {message}".format(**problem) for problem in found]

    return problems


@pytest.mark.parametrize(
    ("config", "line", "mend"),
    [
        ("plugins: [playaid]\nsite_name: A: b\n", 2, "in quotes"),
        ("plugins: [playaid]\nsite_name: 1999\n", 2, "in quotes"),
        ("plugins: [playaid]\nsite_name: Café\n".encode("cp1252"), 2, "UTF-8"),
        ("site_name: S\nplugins:\n- playaid:\n  print: false\n", 2, "indent its options"),
        ("site_name: S\nplugins:\n- playaid:\n    prnt: false\n", 4, "Did you mean 'print'?"),
        (f"{HEAD}navv: []\n", 3, "Did you mean 'nav'?"),
        (f"{HEAD}nav:\n- docs/index.md\n", 4, "Did you mean 'index.md'?"),
        (f"{HEAD}theme: readthedocs\n", 3, "`theme: material`"),
        (f"{HEAD}theme:\n  name: material\n  language: xx\n", 5, "no language 'xx'"),
        (f"{HEAD}theme:\n  name: material\n  icon: book\n", 5, "{logo:"),
        (f"{HEAD}theme:\n  name: material\n  icon: {{logo: a/b}}\n", 5, "no icon 'a/b'"),
        (f"{HEAD}markdown_extensions:\n- toc:\n    nope: 1\n", 5, "'toc'. KeyError: 'nope'"),
    ],
)
def test_in_the_configuration(check, config, line, mend):
    (problem,) = check({"mkdocs.yml": config})
    assert problem.startswith(f"mkdocs.yml:{line}: ")
    assert mend in problem


@pytest.mark.parametrize(
    ("page", "line", "mend"),
    [
        ("---\nprint: false\ntitle: A: b\n---\n", 3, "in quotes"),
        ("---\ntitle: A\nprint: refrence\n---\n", 3, "`print: reference`"),
        ("---\nhide: true\n---\n", 1, "front matter"),
        ("---\ntemplate: wide.html\n---\n", 2, "no template 'wide.html'"),
        ("# A\n\n[Home](indx.md)", 3, "Did you mean 'index.md'?"),
        ("# A\n\n![Map](Map.png)", 3, "Did you mean 'art/map.png'?"),
        ('# A\n\n{{ roller("c") }}', 3, "This site has no game"),
    ],
)
def test_on_a_page(check, page, line, mend):
    (problem,) = check({"docs/a.md": page, "docs/art/map.png": b""})
    assert problem.startswith(f"docs/a.md:{line}: ")
    assert mend in problem


@pytest.mark.parametrize(
    ("right", "wrong", "line", "mend"),
    [
        ("total >= 7", "7-9", 8, "7 <= total <= 9"),
        ("total >= 7", "7+", 8, "total >= 7"),
        ("total >= 7", "6 or less", 8, "total <= 6"),
        ("{pool: {count: 2}}", "2d6", 5, "pool: {count: 2, sides: 6}"),
        ("+ edge", "+ grit", 6, "grit: {type: number, sheet: grit}"),
        ("max: 3}}", "max: 5}}", 4, "'grit' can go beyond 'edge'"),
        ("name: G", "name: G\nid: rolls", 2, "id: my-game"),
    ],
)
def test_in_a_game(tmp_path, right, wrong, line, mend):
    (problem,) = told(load(tmp_path, {"game.yml": GAME.replace(right, wrong)}))
    assert problem.startswith(f"game.yml:{line}: ")
    assert mend in problem


def test_no_unreadable_file_hides_another(check):
    files = {"mkdocs.yml": "a: [", "site_data/g/game.yml": "a: [", "site_data/g/rules.py": "def"}
    assert [problem.split(":")[0] for problem in check(files)] == list(files)


def test_what_the_rules_print_stays_out_of_the_json(check):
    rules = "from playaid_engine import Rules\nrules = Rules()\nprint('here')"
    assert check({"site_data/g/game.yml": GAME, "site_data/g/rules.py": rules}) == []
    assert "odds" in json.loads(invoke("odds", "c", "--json").stdout)


def test_a_new_site_avoids_the_id_that_saves_keep(tmp_path):
    assert list(load_site(new_site(tmp_path / "rolls")).games) == ["my-game"]


def test_a_failing_theme_gives_no_traceback_under_mkdocs_either(tmp_path):
    write_site(tmp_path, {"mkdocs.yml": f"{HEAD}theme: {{name: material, language: xx}}"})
    result = run("mkdocs", "build", "-q", cwd=tmp_path)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "mkdocs.yml:3: The theme has no language" in result.stderr


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    result = playaid("build", "-d", "mkdocs.yml/out", cwd=write_site(tmp_path, {}))
    assert "mkdocs.yml is a file. Name another folder" in result.stderr


def test_a_command_run_too_deep_names_the_sites_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write_site(tmp_path, {}) / "docs")
    assert f"Go to {tmp_path}." in invoke("check").stderr
