import pytest

from playaid_engine.errors import suggest


@pytest.mark.parametrize(
    ("word", "known", "mend"),
    [
        ("bouns", ["bonus", "penalty"], "Did you mean 'bonus'?"),
        ("str", ["STR", "DEX"], "Did you mean 'STR'?"),
        ("luck", ["bonus", "penalty"], "Choose from: bonus, penalty."),
        ("9", ["4", "6"], "Choose from: 4, 6."),
        ("any", [], "None is defined."),
    ],
)
def test_a_near_name_is_offered_and_otherwise_the_choices(word, known, mend):
    assert suggest(word, known) == mend
