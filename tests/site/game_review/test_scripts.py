"""Mistakes in a script are told with their lines before it runs, and fail the game's check."""

from textwrap import dedent

import pytest

from playaid.game_review.scripts import read_script
from playaid_engine import limits
from tests.support.game_files import load, told
from tests.support.scripted import DUEL, FIGHT, ours, script
from tests.support.written import written

CAST = "cast: {ada: {character: ada}, rats: {entry: rat/grey, count: 2}, boss: {entry: rat/grey}}\n"


def slips(text, game=None):
    return list(read_script(*(game or (written(DUEL), "")), script(text)))


@pytest.mark.parametrize(
    ("step", "within", "message"),
    [
        ("expect: ada.mood != 'Wlid'", ("expect", 0), "never 'Wlid'. Did you mean 'Wild'?"),
        ("expect: [ada, outcome == 'Mis']", ("expect", 1), "Did you mean 'Miss'?"),
        ("when: ada.helth", ("when",), "no part 'helth'. Did you mean 'health'?"),
        ("when: health", ("when",), "'health' is not known here"),
        ("by: rats, move: bite, when: nerve", ("when",), "'nerve' is not known here"),
        ("repeat: [{move: hush}], until: not rtas", ("until",), "Did you mean 'rats'?"),
        ("say: '{ada.nmae} waits.'", ("say",), "Did you mean 'name'?"),
        ("by: adda, move: swing", ("by",), "Did you mean 'ada'?"),
        ("by: ada.nerve, move: swing", ("by",), "is a number, which cannot make a move"),
        ("by: rats, move: swing", ("by",), "can never make 'swing', a move of any character"),
        ("by: ada, move: hush", ("by",), "a move of the table. Leave out 'by'."),
        ("move: swing", ("move",), "Say who makes it with 'by'."),
        ("by: ada, move: swnig", ("move",), "Did you mean 'swing'?"),
        ("by: rats, move: die", ("move",), "'die' has no button"),
        ("move: edit", ("move",), "belongs to the play page"),
        ("by: ada, move: swing, with: {fo: rats}", ("with", "fo"), "Did you mean 'foe'?"),
        ("by: ada, move: swing, with: {foe: ratz}", ("with", "foe"), "Did you mean 'rats'?"),
        ("by: ada, move: swing, with: {foe: rats.x}", ("with", "foe"), "has no part 'x'"),
        ("by: ada, move: shout, with: {loudness: mood}", ("with", "loudness"), "is text"),
        ("by: ada, move: choose, with: {option: Prey}", ("with", "option"), "Did you mean 'Pray'?"),
        ("by: ada, set: {nreve: 1}", ("set", "nreve"), "Did you mean 'nerve'?"),
        ("by: ada, set: {load: 1}", ("set", "load"), "'load' is worked out"),
        ("set: {noise: nois + 1}", ("set", "noise"), "Did you mean 'noise'?"),
        ("move: hush, set: {noise: 1}", ("set",), "Make two steps of it."),
        ("dice: 4", ("dice",), "'dice' goes with 'move'"),
        ("move: hush, until: noise", ("until",), "'until' goes with 'repeat'"),
        ("by: ada", ("by",), "'by' goes with 'move' or 'set'"),
        ("repeat: [{move: hush}]", ("repeat",), "This would never end."),
        ("repeat: [{move: hush}], times: 1001", ("times",), "from 1 to 1,000"),
    ],
)
def test_a_slip_in_a_step_that_is_never_reached(step, within, message):
    text = f"{CAST}steps: [{{when: 'false', times: 1, repeat: [{{{step}}}]}}]"
    ((place, found),) = slips(text)
    assert (place, message in found) == (("steps", 0, "repeat", 0, *within), True), found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("results: {Left: rats.health}", "is a list. Put count() or sum() around it."),
        ("results: {Left: }", "A result needs a formula"),
        ("cast: {the hero: {character: ada}}", "Formulas cannot spell 'the hero'"),
        ("cast: {it: {character: ada}}", "'it' means something else in a script"),
        (
            "cast: {nerve: {character: ada}}\nsteps: [{by: nerve, move: rest, when: nerve > 0}]",
            "The cast's 'nerve' hides the field, which is self.nerve.",
        ),
        (f"steps: [{'{say: On.}, ' * (limits.SCRIPT_STEPS + 1)}]", "may have 1,000 steps"),
    ],
    ids=lambda it: it[:30],
)
def test_a_slip_outside_the_steps(text, message):
    ((_place, found),) = slips(text if text.startswith("cast") else CAST + text)
    assert message in found


def test_what_may_work_is_not_refused():
    text = """
        steps:
          - expect:
              - count(boss) + count(rats + boss) and not boss and ada in party
              - state.x.y > 10 / rounds or outcome in ['', 'Hit', 'Rested']
              - (party + rat).mood == 'Calm'
          - {by: party + rats, move: swing, when: nerve, with: {Charm: no, Foe: [Old Tom, any]}}
          - {by: rats, move: swing, refused: yes}
          - {by: ada, set: {health: 2/6, name: St.Ada - the Bold}, say: 'Braces {of any kind!}'}
        results: {Hurt: rats.health < 2, Who: ada}
    """
    assert slips(CAST + dedent(text)) == []


def test_a_field_that_a_setting_adds_is_known():
    text = "cast: {p: {character: priya}}\nsteps: [%s{expect: p.luck == 3}]"
    assert slips(text % "{set: {attributes: [Luck]}}, ", ours("you")) == []
    assert "no part 'luck'" in slips(text % "", ours("you"))[0][1]


def test_all_slips_are_told_at_once_with_their_lines(tmp_path):
    text = (
        "steps:\n  - dice: 3\n  - move: hsh\n  - move: hush\n    expect:\n      - noise\n      - x"
    )
    site = load(tmp_path, {"game.yml": DUEL, "scripts/s.yml": text})
    assert [it.partition(" ")[0] for it in told(site)] == [f"scripts/s.yml:{n}:" for n in (2, 3, 7)]


def test_a_change_of_rule_that_breaks_a_script_is_caught_and_leaves_the_game(tmp_path):
    text = f"{CAST}steps:\n  - {{by: ada, move: swing, dice: 4, expect: outcome == 'Hit'}}"
    files = {"game.yml": DUEL, "scripts/hit.yml": text, "scripts/fight.yml": FIGHT}
    assert told(load(tmp_path, files)) == []
    site = load(tmp_path, files | {"game.yml": DUEL.replace("total >= 4}", "total >= 5}", 1)})
    assert told(site) == [
        "scripts/hit.yml:3: This expects outcome == 'Hit', but outcome is 'Miss'."
    ]
    assert "g" in site.games


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- move: hush", "A script is a mapping"),
        ("step: []", "Did you mean 'steps'?"),
        ("cast: {ada: ada}", "`ada: {character: ada}`"),
        ("cast: {rats: rat/grey}", "`rats: {entry: rat/grey}`"),
        ("like: fihgt", "Did you mean 'fight'?"),
        ("like: s", "These scripts are like each other."),
    ],
)
def test_a_file_of_the_wrong_form(tmp_path, text, message):
    (found,) = told(
        load(tmp_path, {"game.yml": DUEL, "scripts/s.yml": text, "scripts/fight.yml": FIGHT})
    )
    assert found.startswith("scripts/s.yml:1: ")
    assert message in found


@pytest.mark.parametrize(
    ("step", "note"),
    [
        ("{by: ada, move: rest, when: health > 9, expect: health == 0}", "This tested nothing"),
        ("{repeat: [{by: ada, move: swing, with: {foe: flask}}], times: 2}", "always skipped"),
        ("{by: ada, move: rest, expect: health == 4}", ""),
        ("{repeat: [{by: ada, move: try_again}], times: 2}", ""),
    ],
)
def test_a_step_that_may_be_a_slip_is_noted(tmp_path, step, note):
    site = load(tmp_path, {"game.yml": DUEL, "scripts/s.yml": f"{CAST}steps:\n  - {step}"})
    assert told(site) == []
    assert [(it.line, note in it.message) for it in site.notes] == [(3, True)] * bool(note)


def test_by_takes_a_list(tmp_path):
    text = f"{CAST}steps:\n  - {{by: [boss, rats], move: bite, dice: [4, 4, 4]}}"
    files = {"game.yml": DUEL, "scripts/s.yml": f"{text}\n  - expect: ada.health == 1"}
    assert told(load(tmp_path, files)) == []
