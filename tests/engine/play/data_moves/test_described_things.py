"""Things that data gives values of their own, and that a character's points are spent on."""

import json

import pytest

from playaid.runtime.games import game_files
from playaid_engine import Refusal
from tests.support.table import Table
from tests.support.written import carried, problems, table_of, written

GAME = """
name: G
sheet:
  name: {}
  skills: {type: list, of: skill}
  calling: {type: choice, of: skill}
creation: [{when: sum(skills.spent) + sum(skills.marks) > 40, refuse: true, message: Too many.}]
kinds:
  skill:
    fields:
      base: {type: number}
      spent: {type: number, max: 50}
      marks: {type: counter}
      rating: {formula: base + spent}
    entries: {notice: {base: 25}, climb: {base: 20}}
characters:
  ada:
    name: Ada
    skills: [climb, {entry: notice, spent: 35}, {name: Whistling, spent: 5}]
    calling: {entry: climb, spent: 1}
"""


def test_a_pregen_gives_its_things_values_even_without_the_catalogue():
    light = json.loads(json.dumps(game_files(written(GAME), "")["games/g.json"]["game"]))
    for table in (table_of(GAME, "ada"), Table(light, "ada")):
        hero = table.session.look().party[0]
        assert [(it.name, it["rating"]) for it in hero.things()] == [
            *(("Climb", 20), ("Notice", 60), ("Whistling", 5)),
            ("Climb", 21),
        ]


@pytest.mark.parametrize(
    ("written_as", "words"),
    [("spnet: 35", "Did you mean 'spent'?"), ("spent: 51", "Spent cannot be above 50.")],
)
def test_a_value_that_does_not_fit_is_told(written_as, words):
    (problem,) = problems(GAME.replace("spent: 35", written_as))
    assert problem.startswith("game.yml:19: ") and words in problem


def test_a_creation_rule_refuses_a_change_to_a_thing():
    table = table_of(GAME, "ada")
    climb = carried(table, "Ada", "skills")["Climb"]["id"]
    with pytest.raises(Refusal, match="Too many"):
        table.edit(climb, spent=1)
    with pytest.raises(Refusal, match="Too many"):
        table.act("count", climb, key="marks", by=1)


def test_a_post_has_what_a_thing_works_out():
    (post,) = table_of(GAME, "ada").share("character", "Ada")["posts"]
    assert "Notice (Base 25, Spent 35, Rating 60)" in post
