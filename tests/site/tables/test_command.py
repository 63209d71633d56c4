import json

import pytest
from click.testing import CliRunner

from playaid.tables.command import tables

PAGE = """\
---
title: Weather
---
Roll | Sky | Wind
---|---|---
1–5 | Fog | None
6 | Sun |

Roll 1d2:

1. Heads
2. Tails
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.md").write_text(PAGE, "utf-8")
    (tmp_path / "b.csv").write_text("d6,X\n1-2,a\n4-6,b\n", "utf-8")
    return lambda *arguments: CliRunner().invoke(tables, arguments)


def test_json_lists_every_row(run):
    result = run("a.md", "--json")
    printed = json.loads(result.stdout)
    assert (result.exit_code, printed["problems"]) == (0, [])
    assert [(t["file"], t["line"], t["die"]) for t in printed["tables"]] == [
        ("a.md", 4, "d6"),
        ("a.md", 11, "d2"),
    ]
    assert printed["tables"][0]["rows"] == [
        {"min": 1, "max": 5, "text": "Fog | None"},
        {"min": 6, "max": 6, "text": "Sun"},
    ]


def test_a_folder_is_searched_and_problems_fail_the_command(run):
    result = run(".")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[-1] == "2 roll tables, 1 problem."
    assert result.stderr.startswith("b.csv:3: There is a gap")


def test_a_missing_file_is_named(run):
    result = run("c.md")
    assert (result.exit_code, "'c.md' does not exist" in result.stderr) == (2, True)
