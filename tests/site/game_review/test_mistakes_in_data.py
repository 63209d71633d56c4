"""Each mistake in fields, kinds and moves is found by the build, with its line and its mend."""

import pytest

from tests.support.game_files import load
from tests.support.written import problems

GAME = """\
name: G
sheet:
  name: {}
  guard: {type: track}
  strain: {type: track, max: 9}
  pack: {type: list, of: item}
  armour: {formula: sum(pack.armour)}
  calling: {type: choice, of: calling}
kinds:
  calling: {entries: {thief: {}}}
  item:
    fields: {armour: {type: number}, damage: {type: dice}}
    entries:
      axe: {damage: d8}
checks:
  try:
    inputs: {bonus: {type: number, min: 0, max: 3}}
    dice: {die: {}}
    outcomes: [{name: Hit, when: sum(die) + bonus > 3}, {name: Miss}]
characters:
  ada: {name: Ada, guard: 3, pack: [axe]}
moves:
  rest:
    effects: [{gain: guard}]
"""
LAST = GAME.count("\n")


def test_the_game_is_sound_to_begin_with():
    assert problems(GAME) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("sum(pack.armour)", "armour + 1", 7, "Break the circle"),
        ("max: 9}", "max: strain.max}", 5, "Break the circle"),
        ("pack.armour", "pack.armor", 7, "Did you mean 'armour'?"),
        ("of: item", "of: iten", 6, "Did you mean 'item'?"),
        ("{type: track}", "{type: number, look: clock}", 4, "'type: track'"),
        ("{damage: d8}", "{damage: lots}", 14, "dice"),
        ("{damage: d8}", "{damge: d8}", 14, "Did you mean 'damage'?"),
        ("{damage: d8}", "{armour: thick}", 14, "whole number"),
        ("{name: Miss}", "{name: Miss, text: 'By {bonsu}.'}", 19, "Did you mean 'bonus'?"),
        ("{name: Miss}", "{name: Miss, text: 'By {sum(die) + luck}.'}", 19, "'luck' is not known"),
        ("pack: [axe]", "pack: [ax]", 21, "Did you mean 'axe'?"),
        ("guard: 3", "guard: 6/2", 21, "goes from 0 to 2"),
        ("guard: 3", "armour: 3", 21, "worked out"),
        ("gain: guard", "gain: gaurd", LAST, "Did you mean 'guard'?"),
        ("gain: guard", "gain: armour", LAST, "Change what it reads"),
        ("gain: guard", "gain: strain.max", LAST, "fixes the 'max'"),
        ("gain: guard", "gain: pack", LAST, "It takes: set, add, remove"),
        ("gain: guard", "gain: guard, to: 3", LAST, "by, roll"),
        ("gain: guard", "gain: guard, lose: strain", LAST, "exactly one"),
        ("gain: guard", "add: pack, entry: ax", LAST, "Did you mean 'axe'?"),
        ("gain: guard", "gain: guard, roll: 2d", LAST, "sides"),
        ("gain: guard", "gain: guard, by: pack", LAST, "count(pack)"),
        ("[{gain: guard}]", "{gain: guard}", LAST, "dash"),
        ("{type: track}", "{type: clock}", 4, "`type: track, look: clock`"),
        ("{thief: {}}", "[{name: Thief}]", 10, "by their ids"),
        ("{die: {}}", "{die: {reroll: 1}}", 18, "face == 1"),
        ("gain: guard", "gain: guard, by: d4", LAST, "Write 'roll' for 'by'"),
        ("gain: guard", "set: guard, to: 2d6+1", LAST, "Write 'roll' for 'to'"),
        ("gain: guard", "set: guard, to: max", LAST, "guard.max"),
        ("gain: guard", "gain: guard, by: strain * 1.5", LAST, "* 3 / 2"),
        ("gain: guard", "gain: guard, when: calling == Thief", LAST, "single quotes"),
        ("gain: guard", "gain: guard, when: calling == 'Thief'", LAST, "Did you mean 'thief'?"),
        ("gain: guard", "gain: guard, when: ('ax' in pack)", LAST, "mean 'axe'?"),
        ("gain: guard", "gain: guard, roll: d4+armour", LAST, '"d4+{armour}"'),
        ("gain: guard", "gain: guard, roll: d4+guard.max", LAST, '"d4+{guard.max}"'),
        ("gain: guard", "gain: name", LAST, "`type: number`"),
        ("gain: guard", "gain: guard, by: name", LAST, "'name' is text"),
        ("gain: guard", "gain: guard, by: sum(pack.name)", LAST, "'pack.name' is text"),
        ("gain: guard", "gain: guard, by: armour or 1", LAST, "`armour if armour else 1`"),
        ("gain: guard", "add: table, entry: axe", LAST, "write 'place'"),
        ("gain: guard", "place: item/axe", LAST, "`on_table: true`"),
        ("gain: guard", "place: axe", LAST, "kind/id"),
        ("gain: guard", "shuffle: fate", LAST, "There is no deck 'fate'"),
        ("[{gain: guard}]", f"[{'{gain: guard}, ' * 51}]", LAST, "50 effects"),
    ],
)
def test_a_changed_line(old, new, line, words):
    (problem,) = problems(GAME.replace(old, new, 1))
    assert problem.startswith(f"game.yml:{line}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("added", "words"),
    [
        ("on: creature", "no one can make this move"),
        ("when: strain > 9", "No one can make this move"),
        ("when: calling == 'theif'", "Did you mean 'thief'?"),
        ("needs: calling/mage", "There is no calling 'mage'"),
        ("after: rest", "only follows itself"),
        ("after: sleep", "There is no move 'sleep'"),
        ("roll: tyr", "Did you mean 'try'?"),
        ("roll: {check: try, bonsu: 1}", "Did you mean 'bonus'?"),
        ("roll: {again: true}", "needs 'after'"),
        ("roll: {table: omens}", "omens"),
        ("roll: d6+strain", '"d6+{strain}"'),
        ("outcomes: {Good: {}, Bad: {}}", "'Bad' can never happen"),
        ("outcomes: {Good: You rest.}", "`Good: {text: "),
        ("text: You gain {total}.\n    roll: d6", "write 'says'"),
        ("says: You gain {gaurd}.", "Did you mean 'guard'?"),
        ("then: [{move: rest}]", "leads back to itself"),
        ("asks: {foe: {type: choice, among: foes}}", "no kind"),
    ],
)
def test_an_added_line(added, words):
    (problem,) = problems(f"{GAME}    {added}\n")
    assert problem.startswith(f"game.yml:{LAST + 1}: ")
    assert words in problem


@pytest.mark.parametrize("braces", ["{name}", "{sic}", "{the GM decides}", "{3}", r"\{bonsu}"])
def test_a_checks_text_may_have_braces_that_aim_at_no_formula(braces):
    assert problems(GAME.replace("{name: Miss}", f"{{name: Miss, text: 'So {braces}.'}}")) == []


@pytest.mark.parametrize("sheet", ["{name: {}}", "{name: {}, pack: {type: list, of: bomb}}"])
def test_a_thing_may_remove_itself_from_a_list_or_the_table(sheet):
    game = f"""
    name: G
    sheet: {sheet}
    kinds: {{bomb: {{entries: {{keg: {{name: Keg}}}}}}}}
    moves: {{explode: {{on: bomb, effects: [{{remove: self}}]}}}}
    """
    assert problems(game) == []


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("[[gaurd, pack]]", "Did you mean 'guard'?"),
        ("[guard, [pack, [guard]]]", "has a place already"),
        ("[name]", "always heads the sheet"),
        ("guard", "takes a list"),
        ("[[pack, {guard: 2}]]", "text"),
        ("[[[[guard]]]]", "text"),
    ],
)
def test_a_layout(rows, words):
    (problem,) = problems(f"{GAME}layout:\n  first: {rows}\n")
    assert problem.startswith(f"game.yml:{LAST + 2}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ("card == 'Squal'", "Did you mean 'Squall'?"),
        ("card in ['Calm', 'squall']", "Did you mean 'Squall'?"),
        ("card != 'Calm'", ""),
        ("('Squ' in card)", ""),
    ],
)
def test_a_card_that_is_not_in_the_deck(when, words):
    move = f"    roll: {{deck: winds}}\n    values:\n      bad: {when}\n"
    found = problems(f"{GAME}{move}decks: {{winds: {{cards: [Calm, Squall]}}}}\n")
    told = f"game.yml:{LAST + 3}: 'card' is never"
    assert [it.startswith(told) and words in it for it in found] == [True] * bool(words)


MARSH = """\
name: G
sheet:
  name: {}
  wit: {type: number, group: Stats, max: 3}
  coin: {type: counter}
  marks: {type: tags, options: [Wet, Cold]}
  vows: {type: choices, options: [Silence]}
checks:
  try:
    inputs: {stat: {type: number, min: 0, max: 3}}
    dice: {die: {}}
    total: sum(die) + stat
    outcomes: [{name: Hit, when: total > 3}, {name: Miss}]
characters: {ada: {name: Ada, wit: 3}}
decks: {fate: {}}
moves:
  look: {}
"""
TABLES = {"tables.yml": "finds: [A *ring*, A boot]\nloot: [A ring, d6 coins]\nd6: [One, Two]\n"}
FLARE = "asks: {with: {type: choice, sheet: Stats}, flare: {type: switch}}"


def with_tables(tmp_path, old, new):
    site = load(tmp_path, {"game.yml": MARSH.replace(old, new, 1)} | TABLES)
    line = MARSH[: MARSH.index(old)].count("\n") + 1
    assert {it.line for it in (*site.problems, *site.notes)} <= {line}
    return [it.message for it in site.problems], [it.message for it in site.notes]


def judged(roll, when):
    return f'roll: {roll}, outcomes: {{Ill: {{when: "{when}"}}, Fair: {{}}}}'


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (judged("d6", "1-2"), "1 <= total <= 2"),
        (judged("d6", "1"), "total == 1"),
        (judged("d6", "5+"), "total >= 5"),
        (judged("d6", "[1, 2]"), "reads nothing"),
        (judged("d6", "total == 1-2"), "`1 <= total <= 2`"),
        (judged("d6", "total in [1-3, 6]"), "`1 <= total <= 3`"),
        (judged("d6", "total == 1 or 2 or 6"), "`total in [1, 2, 6]`"),
        (judged("d6", "total != 1 and 6"), "`total not in [1, 6]`"),
        (judged("d6", "coin > 1 and total == 1 or 6"), "each comparison in full"),
        (judged("d6", "'Wet' or 'Cold' in marks"), "`'Wet' in marks or 'Cold' in marks`"),
        (judged("d6", "'silence' in vows"), "Did you mean 'Silence'?"),
        (judged("{table: finds}", "result == 'A rnig'"), "Did you mean 'A ring'?"),
        ("cost: [{lose: wit}]", "`type: counter`"),
        ("says: 'You find [[finds]].'", "`roll: {table: finds}`"),
        ("outcomes: {Fair: {text: 'You find [[2 finds]].'}}", "`roll: {table: finds}`"),
        ("effects: [{add: marks, text: '[[finds]]'}]", "Write 'roll' for 'text'"),
        ("effects: [{set: name, roll: finds}]", '"[[finds]]"'),
        ("roll: finds", "`roll: {table: finds}`"),
        ("roll: '[[finds]]'", "`roll: {table: finds}`"),
        ("roll: fate", "`roll: {deck: fate}`"),
    ],
)
def test_a_move_that_would_be_misread(tmp_path, move, words):
    (problem,), _notes = with_tables(tmp_path, "look: {}", f"look: {{{move}}}")
    assert words in problem


@pytest.mark.parametrize(
    "move",
    [
        judged("d6", "total == 6-1 or total == wit-2 or false"),
        judged("d6", "true"),
        judged("d6", "'Cold' in marks or 'Cursed' in marks"),
        judged("d6", "'Bold' in marks") + ", effects: [{add: marks, text: Bold}]",
        judged("{table: finds}", "result == 'A ring' or 'boot' in result"),
        judged("{table: loot}", "result == '4 coins'"),
        "when: wit > 0, cost: [{lose: wit}]",
        "cost: [{lose: coin}, {gain: wit}], effects: [{lose: wit}]",
        r"says: 'See [[elsewhere]], `[[finds]]` and \[[finds]].'",
        f"{FLARE}, roll: {{check: try, stat: 'min(3, with + flare)'}}",
        f"{FLARE}, cost: [{{lose: coin, when: flare}}], roll: {{check: try, stat: with + flare}}",
    ],
)
def test_a_move_that_only_looks_like_one(tmp_path, move):
    assert with_tables(tmp_path, "look: {}", f"look: {{{move}}}") == ([], [])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("total > 3", "total > 3 or stat == 1-2", "`1 <= stat <= 2`"),
        ("{name: Miss}]", "{name: Miss, text: 'Lose [[finds]].'}]", "is not rolled here"),
        ("total: sum(die) + stat", "total: sum(die) + (stat or 1)", "`stat if stat else 1`"),
        ("name: {}", "name: {random: finds}", '"[[finds]]"'),
        ("name: {}", "name: {random: '[[finds]]'}", ""),
        ("max: 3}", "max: 3, random: 3d6}", "and then gives 3"),
        ("max: 3}", "max: 3, random: d6}", ""),
        ("{type: counter}", "{type: counter, random: d6-8}", "and then gives 0"),
        ("{type: counter}", "{type: counter, max: wit, random: d6}", ""),
        ("{type: counter}", """{formula: "'cold' in marks"}""", "Did you mean 'Cold'?"),
        ("look: {}", f"look: {{{judged('{table: loot}', 'result == ‘A rnig’')}}}", "'A ring'?"),
        (
            "look: {}",
            f"look: {{{FLARE}, roll: {{check: try, stat: with + flare}}}}",
            "Ada cannot roll this with Wit 3, Flare: Stat cannot be above 3.",
        ),
    ],
)
def test_what_is_only_likely_a_slip_gets_a_note(tmp_path, old, new, words):
    found, noted = with_tables(tmp_path, old, new)
    assert found == []
    assert [words in note for note in noted] == [True] * bool(words)
