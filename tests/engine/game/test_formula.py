import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid_engine import Refusal, limits
from playaid_engine.game.formula import fill_in, formula
from playaid_engine.game.formula_functions import Hand
from playaid_engine.game.formula_values import Parts, Whole

NAMES = {"pool": Hand([5, 2, 5, 3], [1, 3, 5, 2, 4, 6]), "none": (), "n": 3, "gear": ("a b", "c")}
MIXES = "mixes numbers, text and lists."
GENERAL_HINT = "Check its brackets and quotes; a formula looks like: sum(pool) + bonus >= 7"


def refusal(text):
    with pytest.raises(Refusal) as caught:
        formula(text)(NAMES)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("2 × n − 1", 5),
        ("1 < n <= 3 and not false", True),
        ("n not in [1, 2]", True),
        ("“a” if n > 3 else ‘b’", "b"),
        ("pool >= 3", (5, 5, 3)),
        ("2 < count(pool == 5) + 1", True),
        ("sum(pool, n)", 18),
        ("[min(pool, n), max(pool, 9), abs(-n)]", (2, 9, 3)),
        ("[highest(pool), lowest(pool), highest(none)]", (5, 2, 0)),
        ("[highest(pool, 3), lowest(pool, 2)]", ((5, 5, 3), (2, 3))),
        ("[best(pool), worst(pool), rank(pool, 2)]", (2, 3, 4)),
        ("matches(pool)", 2),
        ("sum(without(pool, [5, 6]))", 10),
        ("[pick(0, pool), pick(2, pool), pick(9, pool)]", (5, 2, 3)),
        ("words(gear)", (2, 1)),
        ("where(pool, it > n)", (5, 5)),
        ("order(pool, -it)", (5, 5, 3, 2)),
        ("first(order(gear, words(it)), 1)", ("c",)),
        ("each(pool, count(where(pool, it == 5)) * it)", (10, 4, 10, 6)),
        ("pool + [1]", (5, 2, 5, 3, 1)),
        ("[pick(1, none) + 2, count(pick(1, none)), pick(1, none) == '']", (2, 0, True)),
    ],
)
def test_values(text, value):
    assert formula(text)(NAMES) == value


class Tagged(Whole):
    def __init__(self, *tags):
        self.tags = tags

    def part(self, name):
        return getattr(self, name)


def test_the_lists_of_the_things_in_a_list_make_one():
    names = {"kit": (Tagged("light", "hot"), Tagged(), Tagged("light"))}
    assert formula("kit.tags")(names) == ("light", "hot", "light")
    assert formula("['hot' in kit.tags, 'wet' in kit.tags]")(names) == (True, False)


sums = st.recursive(
    st.integers(-9, 9).map(str),
    lambda part: st.tuples(part, st.sampled_from(["+", "-", "*", "//", "%"]), part).map(
        lambda parts: f"({' '.join(parts)})"
    ),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, database=None)
@given(sums)
def test_arithmetic_is_pythons(text):
    try:
        expected = eval(text)
    except ZeroDivisionError:
        assert refusal(text) == f"'{text}' divides by zero."
    else:
        assert formula(text)({}) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("n = 3", "'n = 3' is not a formula. Compare with ==, >= or <=."),
        ("sum(pool", f"'sum(pool' is not a formula. {GENERAL_HINT}"),
        (
            "2d6 + 1",
            "'2d6 + 1' is not a formula. Dice are not written in formulas: "
            "add a pool under 'dice' and use its name.",
        ),
        (">= 7", "'>= 7' is not a formula. Say what is compared: total >= 7"),
        (
            "n && n",
            "'n && n' is not a formula. Join conditions with and, or and not, in small letters.",
        ),
        ("higest(pool)", "There is no function 'higest'. Did you mean 'highest'?"),
        ("luck + 1", "'luck + 1' needs 'luck', which is not known here."),
        ("pool + 1", f"'pool + 1' {MIXES}"),
        ("'a' * 9", f"''a' * 9' {MIXES}"),
        ("100000 * 100000", "A formula's numbers may go up to 1,000,000,000."),
    ],
)
def test_messages(text, message):
    assert refusal(text) == message


@pytest.mark.parametrize(
    "text",
    ["pool[0]", "9 ** 9", "1.5", "lambda: 1", "[n for n in pool]", "(n := 1)", "f'{n}'"],
)
def test_the_rest_of_python_is_refused(text):
    assert re.search("formulas do not|is not a formula", refusal(text))


@pytest.mark.parametrize("text", ["1if n else 2", r"'\m'"])
def test_what_python_would_warn_about_is_refused_in_our_words(text):
    assert refusal(text) == f"'{text}' is not a formula. Use no backslash, and space out its words."


def test_typeset_comparisons_are_read():
    assert [formula(f"1 {sign} 2")({}) for sign in "≥≤≠"] == [False, True, True]


def test_a_no_break_space_is_a_space():
    assert formula("1\xa0+\u202f2")({}) == 3


def test_length_is_limited():
    longest = "1".ljust(limits.EXPRESSION_LENGTH)
    assert formula(longest)({}) == 1
    assert refusal(longest + " ") == "A formula may have 500 characters. Split it."


def test_nesting_is_limited():
    assert formula("-" * limits.NESTING + "1")({}) == 1
    told = refusal("-" * (limits.NESTING + 1) + "1")
    assert told == "A formula may nest 30 deep. Name parts of it as values."


def test_a_list_is_not_taken_for_a_number():
    with pytest.raises(Refusal, match="mixes numbers"):
        formula("pool").number(NAMES)


def test_a_message_shows_the_formulas_in_its_braces():
    assert fill_in("{7 - n} of 7 left", NAMES) == "4 of 7 left"


@pytest.mark.parametrize("text", ["n.real", "n.__class__", "pool.order"])
def test_a_dot_reaches_nothing_of_pythons(text):
    assert "is not known here" in refusal(text)


def test_words_that_only_python_reserves_are_names():
    found = formula("def + 1 if class == 'for class' else from")
    assert found.names == {"def", "class", "from"}
    assert found({"def": 2, "class": "for class", "from": 0}) == 3
    assert formula("foe.def")({"foe": Parts(0, {"def": 4})}) == 4
