"""Rolls up a character by the game's steps and its fields' recipes."""

from playaid_engine.dice.source import RandomDice
from playaid_engine.game.model import Field
from playaid_engine.play.moves.context import Play
from playaid_engine.play.moves.randomiser import PlayRandomiser, roll_up_things
from playaid_engine.play.state.changes import copy_state
from playaid_engine.play.state.characters import Character

_TRIES = 300


def random_character(play: Play, seed: str) -> Character:
    """Rolls again until no creation rule is broken and no list repeats itself, or nearly.

    The character is not at `play`'s table, which stays as it was.
    """
    best: tuple[int, Character] | None = None
    for attempt in range(_TRIES):
        trial = Play(play.game, play.rules, copy_state(play.state), RandomDice(f"{seed}/{attempt}"))
        character = _rolled_up(trial)
        values = character.thing["values"].values()
        faults = sum(100 if rule.refuse else 1 for rule, _message in character.broken_rules())
        faults += sum(len(v) - len(set(v)) for v in values if isinstance(v, list))
        if best is None or faults < best[0]:
            best = faults, character
        if not faults:
            break
    assert best is not None
    return best[1]


def _rolled_up(play: Play) -> Character:
    """The steps come first. Each field that they leave alone follows its own recipe."""
    character = play.character(play.add("character", values={}, state={})["id"])
    if play.game.steps:
        character.thing["steps"] = play.game.steps
        play.rules.moves["roll_the_rest"].act(play, character)
    for key in play.sheet:
        field = character.field(key)
        is_open = character.thing["values"].get(key, {}) == {} and character.shows(key)
        is_rolled = is_open and not _starts_as_written(play, field.field)
        if is_rolled and (drawn := field.random(PlayRandomiser(play))) is not None:
            character[key] = drawn
    roll_up_things(character, PlayRandomiser(play))
    return character


def _starts_as_written(play: Play, field: Field) -> bool:
    """Where steps ask the questions, a choice with a default is a state, such as alive or dead."""
    has_recipe = field.random or field.suggest
    return bool(play.game.steps) and field.default is not None and not has_recipe
