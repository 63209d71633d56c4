"""A game that builds will play, whatever chance has written into it.

The seeds are fixed, so a failure comes back. `FIRST_SEED=1000` in the environment plays others.
"""

import dataclasses
import os
import re
from functools import cache
from typing import get_args

import pytest

from playaid_engine.game import model
from playaid_engine.game.formula_functions import FUNCTIONS
from tests.support.generated.games import built, made_up
from tests.support.generated.trial import Trial

FIRST_SEED = int(os.environ.get("FIRST_SEED", "0"))
PLAYED, REVIEWED = (range(FIRST_SEED, FIRST_SEED + count) for count in (10, 30))
RARE = (6097,)
"""In this game a new thing takes the name of an obstacle that goes in the same move."""
MOVES = 200
LANGUAGE = (
    *(model.Field, model.Kind, model.Deck, model.CreationRule, model.Turns, model.Addition),
    *(model.Check, model.Pool, model.Outcome, model.Flag, model.Wording, model.Suffix),
    *(model.Move, model.Consequence, model.Option, model.Effect),
)
OPERATORS = "+ - * / // % == != < <= > >= in and or not if else"


@cache
def game(seed):
    return built(made_up(seed))


@pytest.mark.parametrize("seed", [*PLAYED, *RARE])
def test_a_game_that_builds_will_play(seed):
    trial = Trial(game(seed).data, game(seed).game, seed)
    trial.play(MOVES)
    assert len(trial.made.keys() & game(seed).data["moves"].keys()) >= 4


def test_the_review_has_work_to_do_and_says_where():
    refusals = [game(seed).refusals for seed in REVIEWED]
    assert 1 / 3 <= sum(not it for it in refusals) / len(refusals) <= 3 / 4
    for _path, problem in (it for each in refusals for it in each):
        assert str(problem).startswith("site_data/g/game.yml:"), problem
        assert not re.search("Error|Traceback|None[^ ]|<playaid", str(problem))


def test_the_whole_language_is_in_games_that_build():
    games = [game(seed) for seed in REVIEWED if game(seed).game]
    text = " ".join(it.text for it in games)
    used = {it for each in games for it in _keys_used(each.game)}
    used |= {(model.Field, "like")} if " like: " in text else set()  # The loader resolves it.
    used.add((model.Kind, "source"))  # It becomes entries, and never reaches the engine.
    assert {(it, key.name) for it in LANGUAGE for key in dataclasses.fields(it)} - used == set()
    wanted = [f'type: "{it}"' for it in get_args(model.FieldType)]
    wanted += [f"{it}(" for it in FUNCTIONS] + [f" {it} " for it in OPERATORS.split()]
    wanted += [f'by_itself: "{it}"' for it in ("turn", "round", "scene", "scene_end")]
    assert [it for it in wanted if it not in text] == []


def _keys_used(part):
    if dataclasses.is_dataclass(part):
        for key in dataclasses.fields(part):
            value = getattr(part, key.name)
            is_given = value != key.default and value not in ([], {})
            yield from [(type(part), key.name)] * is_given
            yield from _keys_used(value)
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _keys_used(inner)
