"""What a script's steps do. Each `expect` is worked out from the rules of the game."""

import pytest

from playaid_engine import limits
from playaid_engine.rich_text import flatten
from playaid_engine.scripts.faults import ScriptFault
from playaid_engine.scripts.playtests import playtest
from playaid_engine.scripts.stories import story
from tests.support.scripted import CAVE, DUEL, ours, played, production

CAST = """
cast:
  ada: {character: ada}
  bo: {character: bo}
  rats: {entry: rat/grey, count: 2}
  boss: {entry: rat/grey}
"""
LETTERS = """
    from playaid_engine import Field, Panel, Refusal, Rules
    rules = Rules()

    @rules.move("Seal", asks={"words": Field()})
    def seal(play, words):
        play.add("letter", name=words, opened=False)

    @rules.panel("letter", each=True)
    def letter(play, letter):
        return Panel(title=letter["name"])

    @rules.move("Open", on="letter", when=lambda play, letter: not letter["opened"])
    def unseal(play, letter):
        letter["opened"] = True

    @rules.move("Count", on="character")
    def tally(play, hero):
        hero.state["count"] = hero.state.get("count", 0) + 1
        play.table["last"] = {"by": hero.name}
"""


def steps(*each, cast=CAST):
    return f"{cast}steps:\n" + "".join(f"  - {it}\n" for it in each)


def fault_of(text, game=DUEL, rules=""):
    with pytest.raises(ScriptFault) as raised:
        playtest(production(text, game, rules), 1, [1])
    return raised.value


HOLDING = {
    "each of a group moves, and takes its share of the dice": [
        "{by: rats, move: bite, with: {victim: bo}, dice: [4, 6]}",
        "{expect: [bo.health == 2, ada.health == 4]}",
    ],
    "one who has gone is false, and reads as it last was": [
        "{by: ada, move: swing, with: {foe: boss}, dice: 6}",
        "{expect: [not boss, count(boss) == 0, boss.health == 0, count(rats) == 2]}",
    ],
    "a group is those who are left": [
        "{by: ada, move: swing, with: {foe: rats}, dice: 6, expect: outcome == 'Great'}",
        "{by: rats, move: bite, with: {victim: ada}, dice: 5, expect: ada.health == 3}",
    ],
    "an input goes by its key or label, and takes a formula": [
        "{by: ada, move: shout, with: {Loudness: health + 1}, expect: noise == 5}",
        "{by: ada, move: shout, expect: noise == 6}",
    ],
    "a pick goes by a name, a formula or the first of a list that is on offer": [
        "{by: ada, move: swing, with: {foe: Grey rat 3}, dice: 4, expect: boss.health == 1}",
        "{by: ada, move: swing, with: {foe: 'where(rat, it.health == 1)'}, dice: 4}",
        "{by: ada, move: swing, with: {foe: [boss, rats]}, dice: 4}",
        "{expect: [not boss, sum(rats.health) == 3]}",
    ],
    "an offered addition is taken by its name, and may be declined where it is not offered": [
        "{by: ada, move: swing, with: {Charm: yes}, dice: 3, expect: outcome == 'Hit'}",
        "{by: bo, move: swing, with: {Charm: yes}, refused: yes, expect: ada.nerve == 0}",
        "{by: bo, move: swing, with: {Charm: nerve > 1}, dice: 3, expect: outcome == 'Miss'}",
    ],
    "an amendment takes the first roll back": [
        "{by: bo, move: swing, with: {foe: boss}, dice: 4, expect: boss.health == 1}",
        "{by: bo, move: try_again, dice: 1, expect: [boss.health == 2, outcome == 'Miss']}",
    ],
    "a face that the die lacks may be what is refused": [
        "{by: ada, move: swing, dice: 7, refused: yes}",
    ],
    "a waiting option is chosen": [
        "{by: bo, move: rest}",
        "{by: bo, move: choose, with: {option: pray}, expect: nerve == 2}",
        "{by: bo, move: choose, refused: yes}",
    ],
    "a thing makes its own move": [
        "{by: bo, set: {health: 1, pack: [flask]}}",
        "{by: bo.pack, move: drink}",
        "{expect: [bo.health == 3, not bo.pack]}",
    ],
    "sheets, the table and its settings are set": [
        "{by: party, set: {health: 3/4, nerve: nerve + 2, mood: Wild}, expect: nerve == 3}",
        "{set: {noise: 4, grim: yes}, expect: [noise == 4, grim, sum(party.health) == 6]}",
    ],
    "`when` is read for each maker, and `expect` for those who took the step": [
        "{by: party, when: load, set: {nerve: 9}, expect: name == 'Ada'}",
        "{expect: [ada.nerve == 9, bo.nerve == 1]}",
    ],
    "`until` is read after each round": [
        "{repeat: [{by: ada, move: shout}], until: 'true', expect: [noise == 1, rounds == 1]}",
        "{repeat: [{by: party, move: shout}], until: noise >= 2, expect: noise == 3}",
        "{repeat: [{by: ada, move: shout}], until: noise > 99, times: 3, expect: noise == 6}",
        "{repeat: [{move: hush}], times: 1, when: noise < 6}",
        "{expect: noise == 6}",
    ],
    "a move that is refused in a repeat is skipped": [
        "{repeat: [{by: ada, move: borrow, with: {friend: bo}, expect: bo.nerve == 0}], times: 3}",
        "{expect: ada.nerve == 2}",
    ],
}


@pytest.mark.parametrize("each", HOLDING.values(), ids=HOLDING)
def test_steps(each):
    played(steps(*each))


def test_a_group_for_one_pick_is_any_one_that_the_move_accepts():
    cast = "cast: {me: {character: ada}, others: {character: [bo, {nerve: 0}, {nerve: 0}, bo]}}\n"
    text = steps("{by: me, move: borrow, with: {friend: others}}", cast=cast)
    text += "results:\n  Gained: me.nerve == 2\n  First: pick(1, others).nerve == 0"
    results = playtest(production(text), 1, range(1, 61)).results
    assert results["Gained"].total == 60
    assert 15 < results["First"].total < 45


def test_any_option_is_chosen_by_chance_and_is_never_a_pass():
    text = steps("{by: bo, move: rest}", "{by: bo, move: choose, with: {option: any}}")
    outcomes = playtest(production(text), 1, range(1, 41)).outcomes
    assert outcomes["rest:Heal", ""] + outcomes["rest:Pray", ""] == 40
    assert 8 < outcomes["rest:Heal", ""] < 32


def test_a_move_may_have_the_key_of_one_that_the_page_makes():
    game = DUEL.replace("  shout:", "  count:")
    text = steps("{by: ada, move: count, with: {loudness: 2}, expect: noise == 2}")
    assert playtest(production(text, game), 1, [1]).outcomes == {("count", ""): 1}


def test_cards_go_by_their_names():
    cast = "cast: {me: {character: new}}\n"
    draw = "{by: me, move: delve, dice: [Great gem], expect: gems == 3}"
    played(steps(draw, cast=cast), CAVE)
    assert "drawn already" in fault_of(steps(draw, draw, cast=cast), CAVE).message


def test_random_characters_and_counts_differ_from_run_to_run():
    text = """
        cast: {me: {character: random}, crabs: {entry: creature/crab, count: d3}}
        results: {Brawn: me.brawn, Crabs: count(crabs)}
    """
    results = playtest(production(text, *ours("dungeon")), 1, range(1, 21)).results
    assert (len(results["Brawn"].bars) > 3, set(results["Crabs"].bars)) == (True, {1, 2, 3})


def test_a_new_character_takes_the_steps_of_being_made():
    cast = "cast: {me: {character: new}}\n"
    played(
        steps("{by: me, move: roll_the_rest}", "{by: me, move: save}", cast=cast), *ours("dungeon")
    )
    early = fault_of(steps("{by: me, move: save}", cast=cast), *ours("dungeon"))
    assert "steps of making this character come first, in order: roll_up, " in early.message


def test_what_a_game_keeps_in_python_can_be_read_and_can_move():
    each = (
        "{move: seal, with: {words: To Bo}}",
        "{move: seal, with: {words: 'From {ada}'}}",
        "{by: From Ada, move: unseal, expect: sum(letter.opened) == 1}",
        "{repeat: [{by: letter, move: unseal}, {by: To Cy, move: unseal}], times: 1}",
        "{by: bo, move: tally, expect: [state.self.count == 1, state.last.by == 'Bo']}",
        "{expect: [sum(letter.opened) == 2, state.bo.count == 1, not state.ada.count]}",
    )
    played(steps(*each), rules=LETTERS)


def test_narration_is_said_once_for_a_group_and_not_for_a_skipped_step():
    each = (
        "{by: party, move: shout, say: '{name} and friends shout.'}",
        "{by: ada, move: try_again, refused: yes, say: She cannot.}",
        "{repeat: [{by: ada, move: try_again, say: Never told.}], times: 1}",
    )
    told = [flatten(it.narration) for it in played(steps(*each)).beats]
    assert told == ["Ada and friends shout.", "She cannot."]


FAULTS = [
    (
        [
            "{by: rats, move: bite, dice: [7], refused: yes}",
            "{by: ada, move: swing, dice: x, refused: yes}",
        ],
        ("dice",),
        "not a die's face",
    ),
    (
        ["{expect: [noise == 0, ada.health + 1 < bo.health]}"],
        ("expect", 1),
        "ada.health + 1 is 5, bo.health is 4",
    ),
    (["{by: ada, move: swing, dice: 7}"], ("dice",), "A d6 has no 7"),
    (["{by: ada, move: swing, dice: [4, 5]}"], ("dice",), "left over: 5."),
    (
        ["{by: rats, move: bite, dice: 4}"],
        ("dice",),
        "Grey rat 2 cannot make 'bite'. This roll takes 1 die",
    ),
    (["{by: ada, move: swing, dice: six}"], ("dice",), "'six' is not a die's face"),
    (["{repeat: [{by: ada, move: swing, dice: 0}], times: 1}"], ("repeat", 0, "dice"), "has no 0"),
    (
        ["{by: ada, set: {health: 0}}", "{by: ada, move: swing}"],
        (),
        "It needs health, but health is 0.",
    ),
    (["{by: ada, move: try_again}"], (), "It comes straight after swing."),
    (["{by: ada, move: shout, refused: yes}"], (), "but the rules allow the move"),
    (["{by: ada, move: shout, with: {loudness: 10}}"], (), "Loudness cannot be above 9"),
    (["{by: ada, move: borrow, with: {friend: ada}}"], (), "cannot be 'ada' now. Choose from: Bo"),
    (["{by: boss, set: {health: 0}}", "{by: boss, move: bite}"], (), "boss is not in play."),
    (
        ["{by: boss, set: {health: 0}}", "{by: ada, move: swing, with: {foe: boss}}"],
        (),
        "cannot be 'boss'",
    ),
    (["{by: boss, set: {health: 0}}", "{expect: boss}"], ("expect", 0), "boss is gone"),
    (["{by: boss, move: swing}"], (), "It is a move of: character."),
    (["{by: noise + 1, move: swing}"], ("by",), "names nobody"),
    (["{by: ada, set: {health: 9}}"], ("set", "health"), "Health cannot be 9."),
    (["{repeat: [{by: ada, set: {mood: Sad}}], times: 1}"], ("repeat", 0, "set", "mood"), "Sad"),
    (
        ["{repeat: [{by: ada, move: swing, with: {foe: rtas}}], times: 1}"],
        ("repeat", 0),
        "no 'rtas'",
    ),
    (["{say: Hush., when: 1 / noise}"], ("when",), "divides by zero"),
]


@pytest.mark.parametrize(("each", "within", "told"), FAULTS)
def test_a_fault_says_where_and_why(each, within, told):
    fault = fault_of(steps(*each))
    assert fault.place == ("steps", len(each) - 1, *within)
    assert told in fault.message


@pytest.mark.parametrize(
    ("member", "told"),
    [
        ("{character: adda}", "Did you mean 'ada'?"),
        ("{character: {helth: 1}}", "Did you mean 'health'?"),
        ("{entry: rat/gray}", "Did you mean 'grey'?"),
        ("{entry: grey}", "kind/id"),
        ("{entry: item/charm}", "never lies on the table"),
        ("{entry: rat/grey, count: 201}", "room for 200"),
        ("{entry: rat/grey, character: ada}", "just one of"),
        ("{scene: cellar/door}", "There is no scene"),
    ],
)
def test_a_member_who_cannot_be_cast(member, told):
    fault = fault_of(f"cast: {{x: {member}}}")
    assert (fault.place, told in fault.message) == (("cast", "x"), True)


def test_a_repeat_that_never_ends_says_what_it_waits_for_and_is_told_only_briefly(monkeypatch):
    monkeypatch.setattr(limits, "SCRIPT_ROUNDS", 50)
    endless = "{repeat: [{by: ada, move: shout}, {by: ada, move: try_again}], until: noise < 0}"
    told = story(production(steps(endless)))
    assert (told.fault.place, len(told.beats[0].tellings) < 20) == (("steps", 0, "until"), True)
    assert "not ended after 50 rounds" in told.fault.message
    assert "noise is 50" in told.fault.message
    assert "always skipped: Ada cannot make 'try_again'" in told.fault.message


@pytest.mark.parametrize(
    "step", ["{repeat: [{say: On.}], times: 100}", "{by: party + rat, move: try_again}"]
)
def test_repeats_within_repeats_and_large_groups_meet_the_limit_of_steps(monkeypatch, step):
    monkeypatch.setattr(limits, "STEPS_TAKEN", 200)
    with pytest.raises(ScriptFault) as raised:
        list(production(steps(f"{{repeat: [{step}], times: 100}}")).run(1).moves())
    fault = raised.value
    assert (fault.place, fault.is_endless) == (("steps", 0), True)
    assert "may take 200 steps" in fault.message
