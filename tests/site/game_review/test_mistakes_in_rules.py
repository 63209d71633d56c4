"""Each mistake in types, groups, amendments and turns is found, with its line and its mend."""

import pytest

from tests.support.small_games import text_with
from tests.support.written import problems

TRY = "try: {roll: test, asks: {way: {type: marks}}, values: {lead: total - 8}}\n"
FOE = "asks: {foe: {type: choice, among: creature}}"


def told_at(text, part):
    """The one problem, which must be on the last line that holds that part."""
    line = max(n for n, it in enumerate(text.splitlines(), 1) if part in it)
    (told,) = problems(text)
    assert told.startswith(f"game.yml:{line}: ")
    return told


@pytest.mark.parametrize(
    ("move", "mend"),
    [
        ("when: motto > 2", "give it `type: number`"),
        ("when: pack * 2", "write count(pack)"),
        ("when: calling + 1", "Name one of its fields"),
        ("when: 2 < spells", "Write the list first"),
        ("when: luck in gold", "For one value, write =="),
        ("when: mood == 'Clam'", "Did you mean 'Calm'?"),
        ("when: luck % gold", "Write `max(1, gold)`"),
        ("when: gold, asks: {gold: {type: number}}, says: '{6 / gold}'", "max(1,"),
        ("when: it.luck", "It stands for each of several"),
        ("when: 'pick(1, party + creature).luck'", "Give it that field too"),
        ("when: 'abs(luck, gold)'", "`abs(a)`"),
        ("roll: d6, when: total > 3", "not known until the move has rolled"),
        ('roll: d6, text: "You roll {total}."', "write 'says'"),
        ('roll: "{motto}d6"', "give it `type: dice` or `type: number`"),
        ('roll: "{mood}"', "Expected dice or a number"),
        ("roll: {check: test, each: luck}", "such as `party`"),
        ("effects: [{set: die, to: motto}]", "give it `type: dice`"),
        ('effects: [{set: die, text: "{luck} dice"}]', "dice"),
        ("effects: [{set: mood, to: calling}]", "write calling.name"),
        ("effects: [{set: mood, to: spells}]", "Write pick(1, …)"),
        ("effects: [{put: self, into: wagon}]", "no character can"),
        ("effects: [{put: pack, into: calling}]", "Name one, or write `into: table`"),
        ("effects: [{put: pack, into: table}]", "`on_table: true`"),
        ("effects: [{gain: luck, with: {name: motto}}]", "Remove it"),
        ("effects: [{add: pack, with: {wroth: 1}}]", "Did you mean 'worth'?"),
        ("effects: [{remove: calling, where: it.bonus}]", "Write 'when' for 'where'"),
        ("effects: [{gain: entries.item.worth}]", "write 'among' for 'of'"),
        ("asks: {foe: {type: choice, among: luck}}", "no list of things in play"),
        ("asks: {foe: {type: choice, among: creature, sheet: luck}}", "Remove it here"),
        ("asks: {rank: {like: item.srot}}", "such as item.sort"),
        ("then: [{move: try, way: luck}]", "Leave it out here"),
        ("then: [{move: try, on: luck}]", "Name someone or something in play"),
        ("outcomes: {Yes: {many: 2, choose: {Go: {}}}}", "Give that many"),
        ("amends: try, after: try", "Remove 'after'"),
        ("amends: try, roll: d6", "write 'anew'"),
        ("amends: try, with: {skil: 1}", "Did you mean 'skill'?"),
        ("amends: try, anew: luck", "name one pool in each formula: pool"),
        ("amends: try, values: {lead: 1}", "write 'with'"),
        ("anew: all", "'amends'"),
        ("by_itself: true", "Give it a 'when'"),
        ("by_itself: round", "'turns'. Add those"),
        ("by_itself: scene, after: try", "use 'then'"),
        (f"by_itself: scene, {FOE}", "Work it out under 'values'"),
    ],
)
def test_in_a_move(move, mend):
    assert mend in told_at(text_with(f"{TRY}wrong: {{{move}}}"), "wrong:")


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("adds: [{to: tyr, bonus: 1, label: Aid}]", "Did you mean 'try'?"),
        ("adds: [{to: try, label: Aid}]", "with 'bonus' or 'with'"),
        ("adds: [{to: try, bonus: 1}]", "Give it a 'label'"),
        ("adds: [{to: try, bonus: 1, label: Aid, cost: [{lose: luck}]}]", "`offered: true`"),
        ("turns: {among: item}", "Choose from: character, creature"),
        ("turns: {highest: luck, lowest: gold}", "Keep one"),
        ("turns: {among: creature, highest: luck}", "For a creature: 'luck' is not known"),
        ("turns: {among: creature, start: rest}", "Add creature to its 'on'"),
    ],
)
def test_in_what_acts_on_moves_from_outside(line, mend):
    text = text_with(TRY + "rest: {effects: [{gain: luck}]}") + line
    assert mend in told_at(text, line)


@pytest.mark.parametrize(
    ("field", "mend"),
    [
        ("{type: counter, max: 3, overflow: tyr}", "Did you mean 'try'?"),
        ("{type: number, suggest: finds}", "Remove 'suggest'"),
        ('{type: choice, options: [Axe, Robe], random: "[[finds]]"}', "Did you mean 'Robe'?"),
        ('{type: numbers, random: "[[finds]]"}', "number"),
        ("{type: track, per_box: 0}", "at least 1"),
    ],
)
def test_in_a_field(field, mend):
    assert mend in told_at(text_with(TRY, ("motto: {}", f"motto: {field}")), "motto:")


def test_a_thing_that_would_always_hold_another():
    endless = "inside: {type: list, of: item", 'inside: {type: list, of: item, random: "[[finds]]"'
    assert "without end. Remove this" in told_at(text_with(TRY, endless), "inside:")


def test_a_when_no_longer_guards_a_divisor_that_an_addition_may_spend():
    text = text_with("try: {when: gold, roll: d6, says: '{total / gold}'}")
    assert problems(text) == []
    text += "adds: [{to: try, bonus: 1, label: Bribe, offered: true, cost: [{lose: gold}]}]"
    assert "max(1, gold)" in told_at(text, "try: {")


def test_moves_may_follow_each_other_in_a_circle():
    moves = "start: {}\none: {after: [start, two]}\ntwo: {after: one}"
    assert problems(text_with(moves)) == []


def test_a_follow_up_changes_only_what_every_earlier_move_has_picked():
    moves = """
        lean: {asks: {stat: {type: choice, sheet: luck}}}
        wait: {}
        wrong: {after: [lean, wait], effects: [{gain: stat}]}"""
    assert "There is no field 'stat'" in told_at(text_with(moves), "wrong:")
