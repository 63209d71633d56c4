"""Any text gives a result or a refusal, within bounded memory and processor time."""

import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playaid_engine.dice import find_dice, odds, parse, roll
from playaid_engine.dice.source import RandomDice
from playaid_engine.errors import Refusal

CAPPED_ODDS = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (250_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (15,) * 2)
from playaid_engine.dice import odds
from playaid_engine.errors import Refusal
try:
    odds(sys.argv[1])
except Refusal as refusal:
    print(refusal)
"""

TOO_MUCH_WORK = [
    "1000d10000",
    "100d10000",
    "(300d20max20-999999937)*(5d20ro2!dl1+999999937)",
    "1000d10000kh500",
    "1000d10000dh1dl1",
    "500d10000ro1",
    "d10000*d10000*d10000",
    "d10000/d10000",
    "d1000!>=3",
    "500d100!kh250",
    "500d100!!kh250",
    "+".join(["d10000"] * 71),
    "/".join(["d97"] * 120),
    "+".join(f"d10000/{divisor}" for divisor in range(999_999_980, 1_000_000_000)),
]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
@pytest.mark.parametrize("text", TOO_MUCH_WORK, ids=lambda text: text[:24])
def test_too_much_work_is_refused_under_a_cap(text):
    command = [sys.executable, "-c", CAPPED_ODDS, text]
    assert subprocess.check_output(command, text=True) == (
        "The exact odds of this roll would take too long to work out. "
        "Try fewer dice, or dice with fewer sides.\n"
    )


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("1000d6", 1_000, 6_000),
        ("100d100", 100, 10_000),
        ("2d10000", 2, 20_000),
        ("200d6kh100", 100, 600),
        ("1+" * 249 + "1", 250, 250),
        ("-" * 499 + "1", -1, -1),
        ("(" * 30 + "d6" + ")" * 30, 1, 6),
        ("max(" + "1," * 240 + "d6)", 1, 6),
    ],
    ids=lambda value: str(value)[:12],
)
def test_large_expressions_within_the_limits_work(text, least, most):
    assert list(odds(text).weights) == list(range(least, most + 1))
    assert least <= roll(text, RandomDice(1)).total <= most


PIECES = "d d6 2d4 dF d% d66 0 1 3 rr ro ! !! min max kh dl cs >= <= = + - * / ( ) , [ ] # abs("


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=6).map("".join))
def test_any_text_gives_a_result_or_a_refusal(text):
    for start, end in find_dice(text):
        assert parse(text[start:end]).has_dice
    with suppress(Refusal):
        assert roll(text, RandomDice(1)).total in odds(text).weights


def test_a_plain_roll_does_not_load_the_odds():
    code = (
        "import sys; from playaid_engine.dice import roll, source;"
        "roll('4d6kh3+1', source.RandomDice(1));"
        "print('playaid_engine.dice.chances' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
