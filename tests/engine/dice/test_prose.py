import pytest

from playaid_engine.dice import find_dice

# What should be found is marked «so».
TEXTS = [
    "Deal «2d6+1» damage, or «d20» («D8» at night).",
    "«3d6 × 10» gold, «2d6*10» silver, «2d6x10» copper, «1d4 x 100» feet",
    "Roll «4dF», «dF», «d%», «d66» or «4d6kh3».",
    "«1d20 + 5 + 1d4» to hit",
    "«1d8-1» or «1d8–1» or «1d8 − 1» hit points",
    "Damage: «2d6 - 1».",
    "| «2d6 - 1» | 7 («2d6 - 1») |",
    "Roll «1d6» - 3 goblins appear.",
    "Roll «1d6» – «2d4» goblins appear.",
    "Roll «1d6»—3 goblins appear.",
    "Roll «1d6»\n- 3",
    "Roll «2d6»! Then «3d6»!!",
    "«1d6!+2», «1d10!>=9» and «5d10!!kh3»",
    "«10d10>=7» hits",
    "«1d8»/«1d10», «1d6»/day, «1d6+1»/level",
    "«3d6» × 1,000 gp, «1d6» + 1/2 level, «1d6» × 1.5",
    "«1d6» xp",
    "Grab two d6s, some 2d6's and a d20-based game.",
    "R2-D2 add6 card20 a_d6 d6_b 4d6zz1 éd6 #1d6 3.1d6 1,000d6",
    "d20.png example.com/d20 me@d20 550e-4d6-a716",
    "df, PDF, room D1, d0, d06, 999999d6, d99999, 2d6>=7, 1d6rr<=6",
]


@pytest.mark.parametrize("marked", TEXTS)
def test_dice_in_text(marked):
    text = marked.replace("«", "").replace("»", "")
    for start, end in reversed(list(find_dice(text))):
        text = f"{text[:start]}«{text[start:end]}»{text[end:]}"
    assert text == marked
