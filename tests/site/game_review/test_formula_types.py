"""Whatever formula the build lets through can be worked out, and stays within its range."""

import os
import random

from playaid.game_review.formula_types.inference import type_of
from playaid.game_review.formula_types.known import Known, fixed
from playaid.game_review.formula_types.sheet_types import SheetTypes
from playaid.game_review.formula_types.value_types import NUMBER, list_of, number
from playaid_engine import Refusal
from playaid_engine.game.formula import formula
from playaid_engine.game.model import Game

FIRST_SEED = int(os.environ.get("FIRST_SEED", "0"))
RANGES = {"a": (0, 3), "b": (-2, 2), "c": (1, 4), "it": (-1, 1)}
SHAPES = (
    *("N + N", "N - N", "N * N", "N / N", "N % N", "-N", "abs(N)", "min(N, N)", "max(N, L)"),
    *("min(L)", "sum(L, N)", "highest(L)", "pick(N, L)", "pick(N, [N, N])", "count(L)"),
    *("N if C else N", "N / X if X T N else 1", "1 if not X else N % X", "X T N and N / X"),
    *("X T N or N / X", "sum(each(L, N / X)) if X T N else 0", "sum(each(L, N))"),
)
TESTS = ("<", "<=", ">", ">=", "==", "!=")


def any_formula(pick, depth):
    if depth == 0 or pick.random() < 0.3:
        return pick.choice([*RANGES, "0", "1", "2"])
    same = f"({any_formula(pick, 1)})"
    parts = {
        "N": lambda: f"({any_formula(pick, depth - 1)})",
        "X": lambda: same,
        "T": lambda: pick.choice(TESTS),
        "C": lambda: f"{same} {pick.choice(TESTS)} {pick.randint(-1, 1)}",
        "L": lambda: pick.choice(["row", "row > 0", f"[{same}, 1]"]),
    }
    return "".join(parts[it]() if it in parts else it for it in pick.choice(SHAPES))


def test_ranges_hold_and_no_divisor_reaches_0():
    pick, passed = random.Random(FIRST_SEED), 0
    types = {name: number(*ends) for name, ends in RANGES.items()}
    known = Known(SheetTypes(Game(name="")), fixed(types | {"row": list_of(number(-1, 2))}))
    for text in (any_formula(pick, 2) for _ in range(3000)):
        try:
            found = type_of(text, known)
        except Refusal as refusal:
            assert "can be 0" in str(refusal) or len(text) > 500
            continue
        passed += "/" in text
        for _ in range(40):
            names = {name: pick.randint(*ends) for name, ends in RANGES.items()}
            names["row"] = tuple(pick.choices(range(-1, 3), k=pick.randint(0, 3)))
            assert found.forms == {NUMBER}
            assert found.low <= formula(text)(names) <= found.high, (text, names)
    assert passed > 100
