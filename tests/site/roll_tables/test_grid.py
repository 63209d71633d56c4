"""Tables as people write them. Each is given as rows parted by `/`, and read in both formats."""

import csv

import pytest

from playaid.data.game_tables.lone_files import list_tables
from playaid.problems import Problem
from playaid.roll_tables.card_keys import Deckbox
from playaid.roll_tables.listing import TableListing

SQUARE = " / ".join(f"{r}|" + "|".join(f"x{r}{c}" for c in range(1, 7)) for r in range(1, 7))
SQUARE_ROWS = " ".join(f"{r}{c}=x{r}{c}" for r in range(1, 7) for c in range(1, 7))


@pytest.fixture(params=["md", "csv"])
def read(request, tmp_path):
    def read(written, above=""):
        rows = [row.split("|") for row in written.split(" / ")]
        path = tmp_path / f"t.{request.param}"
        with path.open("w", encoding="utf-8", newline="") as file:
            if request.param == "csv":
                csv.writer(file).writerows([[above], *rows])
            else:
                rows.insert(1, ["---"] * len(rows[0]))
                file.write("\n".join([above, "", *(f"|{'|'.join(row)}|" for row in rows)]))
        list_tables(path, listing := TableListing(), [], Deckbox())
        return [brief(found) for found in (*listing.tables, *sorted(listing.problems))]

    return read


def brief(found):
    if isinstance(found, Problem):
        return found.message
    rows = [
        f"{row.min}{f'-{row.max}' * (row.min != row.max)}={','.join(row.cells)}"
        for row in found.table.rows
    ]
    return f"{found.table.die}{found.table.modifier}: {' '.join(rows)}"


@pytest.mark.parametrize(
    ("written", "tables"),
    [
        ("d6|X / 1-2|a / 3 – 4|b / 5,6|c", ["d6: 1-2=a 3-4=b 5-6=c"]),
        ("d2|X / 1E+00|a / 2E+00|b", ["d2: 1=a 2=b"]),
        ("d12|X / 1-10|a / 1.10E+01|b / 1,2E+01|c", ["d12: 1-10=a 11=b 12=c"]),
        ("d3|X / 1E+00|a / 1E+00|b / 3E+00|c", []),
        ("| / d4|X / 1-2|a / 3-4|b", ["d4: 1-2=a 3-4=b"]),
        ("||| / 1|a|3|c / 2|b|4|d", ["d4: 1=a 2=b 3=c 4=d"]),
        ("d6|X|d6|X / 1-2|a|5-6|c / 3-4|b||", ["d6: 1-2=a 3-4=b 5-6=c"]),
        ("d4|X|| / 1|a|3|c / 2|b|4|d", ["d4: 1=a 2=b 3=c 4=d"]),
        ("d%|X / 01-90|a / 91-00|b / |", ["d100: 1-90=a 91-100=b"]),
        ("d100|X / 00-49|a / 50-99|b", ["d100: 1-49=a 100=a 50-99=b"]),
        ("d10|X / 1-9|a / 0|b", ["d10: 1-9=a 10=b"]),
        ("Roll|X / 1–50|Yes / 51–100|No", ["d100: 1-50=Yes 51-100=No"]),
        ("dice: 1d8|X / 1-6|2d4 monks / 7-8|b", ["d8: 1-6=2d4 monks 7-8=b"]),
        ("2d6|X|Y / 6 or less|a|b / 7-9|c|d / 10+|e|f", ["2d6: 2-6=a,b 7-9=c,d 10-12=e,f"]),
        ("1|a / 2|b / 3|c / 4|d", ["d4: 1=a 2=b 3=c 4=d"]),
        ("D66|X / 11-26|a / 31-46|b / 51-66|c", ["d66: 11-26=a 31-46=b 51-66=c"]),
        ("d666|X / 111-366|a / 411-666|b", ["d666: 111-366=a 411-666=b"]),
        ("d44|X / 11-24|a / 31-44|b", ["d4*10+d4: 11-24=a 31-44=b"]),
        ("4dF|X / −4 to −1|a / 0|b / +1 to +4|c", ["4dF: -4--1=a 0=b 1-4=c"]),
        ("d4|X / 1,3|a / 2,4|b", ["d4: 1=a 3=a 2=b 4=b"]),
        ("d6+Terrain|X / <=1|a / 2-6|b / 7-9|c", ["d6+Terrain: 1=a 2-6=b 7-9=c"]),
        ("d6+|X / 1-5|a / 6-8|b", ["d6+: 1-5=a 6-8=b"]),
        ("d6+|X / 2-6|a / 7-12|b", ["d6+: 2-6=a 7-12=b"]),
        ("W6|X / 1 bis 3|a / 4 oder mehr|b", ["d6: 1-3=a 4-6=b"]),
        ("2W6|X / 6 oder weniger|a / ab 7|b", ["2d6: 2-6=a 7-12=b"]),
        ("Wurf|X / 1-2|a / 3 oder 4|b", ["d4: 1-2=a 3-4=b"]),
        ("Jet|X / 1 à 3|a / de 4 à 6|b", ["d6: 1-3=a 4-6=b"]),
        ("2d6|X / 6 ou moins|a / 7 o más|b", ["2d6: 2-6=a 7-12=b"]),
        ("１Ｄ６|X / 1～3|a / ４以上|b", ["d6: 1-3=a 4-6=b"]),
        ("d6|X / 1-3|a / d6|X / 4-6|b", ["d6: 1-3=a 4-6=b"]),
        (
            "d2|d6|Name / 1|1-3|a / |4-6|b / 2|1-5|c / 2|6|d",
            ["d2*10+d6: 11-13=a 14-16=b 21-25=c 26=d"],
        ),
        (
            "d6|d6|Name / 1-2|1-3|a / |4-6|b / 3|—|c / 4-6|1-6|d",
            ["d66: 11-13=a 21-23=a 14-16=b 24-26=b 31-36=c 41-46=d 51-56=d 61-66=d"],
        ),
        (f"d6/d6|1|2|3|4|5|6 / {SQUARE}", [f"d66: {SQUARE_ROWS}"]),
        (f"1st d6, 2nd d6|1|2|3|4|5|6 / {SQUARE}", [f"d66: {SQUARE_ROWS}"]),
        (
            "d10 → d2 ↓|1-9|0 / 1|a|b / 2|c|d",
            ["d2*100+d10: 101-109=a 110=b 201-209=c 210=d"],
        ),
        ("d6+1|X / 2-4|a / 5-7|b", ["d6+1: 2-4=a 5-7=b"]),
        ("X|d6 / a|1-3 / d6 rats|4-6", ["d6: 1-3=a 4-6=d6 rats"]),
        ("d6|X|Y / 1-3|a / 4-6|b|c", ["d6: 1-3=a, 4-6=b,c"]),
        ("d6|X / Common| / 1-5|a / |and more / Rare| / 6|b", ["d6: 1-5=a and more 6=b"]),
        ("d4|Gold|X / 1|1|a / 2-4|4|b", ["d4: 1=1,a 2-4=4,b"]),
        ("d6|1-3|4-6 / X|a|b", ["d6: 1-3=a 4-6=b"]),
        (f"|1|2|3|4|5|6 / {SQUARE}", [f"d66: {SQUARE_ROWS}"]),
        (f"d66|1|2|3|4|5|6 / {SQUARE}", [f"d66: {SQUARE_ROWS}"]),
        ("d6|X / 1-6|a / d4|Y / 1-4|b", ["d6: 1-6=a", "d4: 1-4=b"]),
        ("d6|X / Day| / 1-6|a / Night| / 1-6|b", ["d6: 1-6=a", "d6: 1-6=b"]),
        ("d6|X|d4|Y / 1-3|a|1-4|c / 4-6|b||", ["d6: 1-3=a 4-6=b", "d4: 1-4=c"]),
        (
            "Wood (d6)|Hill|X / 1-5|1|a / —|2-3|b / 6|4-6|c",
            ["d6: 1-5=a 6=c", "d6: 1=a 2-3=b 4-6=c"],
        ),
    ],
)
def test_shapes_that_roll(read, written, tables):
    assert read(written) == tables


@pytest.mark.parametrize(
    ("above", "written", "tables"),
    [
        ("Roll 2d6:", "Total|X / 6-|a / 7+|b", ["2d6: 2-6=a 7-12=b"]),
        ("Roll 1d6 and add Luck.", "Roll|X / 1-4|a / 5-8|b", ["d6+: 1-4=a 5-8=b"]),
        ("Roll 2d6:", "2-6|7-9|10-12 / a|b|c", ["2d6: 2-6=a 7-9=b 10-12=c"]),
        ("Roll 2d6:", "|2-6|7-12 / Sky|a|b", ["2d6: 2-6=a 7-12=b"]),
        ("Roll 2d6 and keep the lowest:", "d6|X / 1-3|a / 4-6|b", ["2d6kl1: 1-3=a 4-6=b"]),
        ("Roll a d6 twice and take the higher.", "Roll|X / 1-3|a / 4-6|b", ["2d6kh1: 1-3=a 4-6=b"]),
        ("At night, roll 2d6 and keep the lowest.", "d6|X / 1-3|a / 4-6|b", ["d6: 1-3=a 4-6=b"]),
        ("Würfle 2W6:", "Summe|X / 2-6|a / 7-12|b", ["2d6: 2-6=a 7-12=b"]),
        (
            "Roll a d6 for the row and a d6 across.",
            f"|1|2|3|4|5|6 / {SQUARE}",
            [f"d66: {SQUARE_ROWS}"],
        ),
        ("Roll a d6.", "Wood|Hill|X / 1-5|1|a / 6|2-6|b", ["d6: 1-5=a 6=b", "d6: 1=a 2-6=b"]),
        ("Roll a d6.", "Wood|Hill|X / 1-6|—|a / —|1-6|b", ["d6: 1-6=a", "d6: 1-6=b"]),
        (
            "Roll a d6.",
            "Wood|Hill|X / 1-2|—|a / 3-6|1|b / —|2-6|c",
            ["d6: 1-2=a 3-6=b", "d6: 1=b 2-6=c"],
        ),
        ("Each trap deals 1d4 damage.", "Roll|X / 1-3|a / 4-6|b", ["d6: 1-3=a 4-6=b"]),
        ("Roll 2d6 twice.", "Roll|X / 2-10|a / 11-20|b", []),
        ("Roll 1d4 for hit points.", "Level|X / 1|a / 2|b / 3|c / 4|d", []),
        ("A sword deals 1d12 damage.", "Might|X / 6 or less|a / 7+|b", []),
    ],
)
def test_the_text_above_names_the_die_only_where_it_fits(read, above, written, tables):
    assert read(written, above) == tables


@pytest.mark.parametrize(
    "written",
    [
        "Level|Bonus / 1|+0 / 2|+1 / 3|+1 / 4|+2",
        "Die|Weapon / d4|Knife / d6|Sword",
        "d4|d6|d8 / Knife|Sword|Axe",
        "Weapon|Damage (d6) / Knife|1 / Axe|2 / Maul|2",
        "Roll|X / 6-|a / 7-9|b / 10+|c",
        "|X / 1|a / 2|b / 3|c / 4|d / 5|e",
        "||| / 1|a|5|e / 2|b|6|f / 3|c|7|g / 4|d|9|h",
        "|X / 2-12|a / 13-24|b",
        "Roll|X / 2-10|a / 11-20|b",
        "1|2|3|4 / a|b|c|d",
        "d6|X / 1| / 2-6|",
    ],
)
def test_what_is_not_certain_stays_ordinary(read, written):
    assert read(written) == []


@pytest.mark.parametrize(
    ("written", "starts"),
    [
        ("d10|X / 1-4|a / 6-8|b / 8-10|c", ["There is a gap: d10 can roll 5,", "Rows overlap: 8"]),
        ("Roll|X / 1-2|a / 4-5|b / 6|c", ["There is a gap: d6 can roll 3,"]),
        ("d6|X / l-2|a / 3-4|b / 5-6|c", ["The key 'l-2' cannot be read"]),
        ("d6|X / 2-Jan|a / 4-Mar|b", ["'2-Jan' is a date", "'4-Mar' is a date"]),
        ("d2|d6|X / 1|1-6|a / 2|1-3|b / |5-6|c", ["There is a gap: d6 can roll 4,"]),
        ("d6|X / 1-4|a / 5-8|b", ["'5-8' goes beyond"]),
    ],
)
def test_mistakes_are_problems_and_give_no_roller(read, written, starts):
    found = read(written)
    assert [told[: len(start)] for told, start in zip(found, starts, strict=True)] == starts
