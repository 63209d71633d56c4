from fractions import Fraction

import pytest

from playaid_engine.roll_tables.odds import row_chances
from tests.support.game_files import load, rows_of, told


@pytest.mark.parametrize(
    "text",
    [
        "Weather,Weight\nFog,5\nRain,4\nGale,1",
        "Weight;Weather\n2,5;Fog\n2;Rain\n0,5;Gale",
        "%,Weather\n50,Fog\n40,Rain\n10,Gale",
        "Weather,Chance\nFog,50%\nRain,40%\nGale,10%",
        "Weather,Weight\nFog,5\nRain,4\nGale,1\nTotal,10",
        "Weather;Gewichtung\nFog;5\nRain;4\nGale;1\nSumme;10",
        "Weather,Weight\nFog,5.00E+00\nRain,4E+00\nGale,1E+00",
        "Sky,Odds\nWeather,Weight\nFog,5\nRain,4\nGale,1",
        "50%,Fog\n40%,Rain\n10%,Gale",
        "Fog,50%\nRain,40%\nGale,10%",
    ],
)
def test_weights_become_ranges_on_a_die(text, tmp_path):
    table = load(tmp_path, {"tables/t.csv": text}).games["g"].tables["t"]
    assert (table.die, rows_of(table)) == ("d10", [(1, 5, "Fog"), (6, 9, "Rain"), (10, 10, "Gale")])


@pytest.mark.parametrize("weights", [(1, 1), (2, 1), (4, 2, 1), (20, 1), (33, 33, 35), (1, 9999)])
def test_the_printed_die_gives_the_same_chances(weights, tmp_path):
    text = "".join(f"- {{text: r{n}, weight: {weight}}}\n" for n, weight in enumerate(weights))
    table = load(tmp_path, {"tables/t.yml": text}).games["g"].tables["t"]
    faces = range(1, int(table.die[1:]) + 1)
    hits = [sum(row.min <= face <= row.max for face in faces) for row in table.rows]
    exact = [Fraction(weight, sum(weights)) for weight in weights]
    assert [Fraction(hit, sum(hits)) for hit in hits] == exact == row_chances(table)
    assert 2 * sum(hits) > len(faces)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Find,Weight\na,1\nb,lots\nc,2", "3: 'lots' is not a weight."),
        ("Find,Weight\na,1\nb,\nc,2", "3: No weight is here."),
        ("Find,%\na,50\nb,40", "2: These chances add up to 90%."),
        ("Find,Weight\na,10000\nb,1", "2: These weights need a die of over 10,000 sides."),
    ],
)
def test_slips_have_their_line(text, problem, tmp_path):
    [found] = told(load(tmp_path, {"tables/t.csv": text}))
    assert found.startswith(f"tables/t.csv:{problem}")


@pytest.mark.parametrize(
    ("heading", "feather", "weighted", "notes"),
    [("Weight", 1, True, 1), ("Weight", 0, False, 1), ("Weight (kg)", 1, False, 0)],
)
def test_what_gear_weighs_is_never_taken_in_silence(heading, feather, weighted, notes, tmp_path):
    site = load(tmp_path, {"tables/t.csv": f"Item,{heading},Cost\nAnvil,9,5\nQuill,{feather},1"})
    assert (site.games["g"].tables["t"].weighted, len(site.notes)) == (weighted, notes)


@pytest.mark.parametrize(("first", "notes"), [("Ada", 1), ("Name", 0), ("Guest", 0)])
def test_a_first_row_is_never_lost_in_silence(first, notes, tmp_path):
    site = load(tmp_path, {"tables/guests.csv": f"{first}\nBram\nCleo"})
    assert [f"'{first}' is taken" in note.message for note in site.notes] == [True] * notes


@pytest.mark.parametrize(
    ("items", "mend"),
    [
        ("1,000 crowns, a rope", '"1,000 crowns"'),
        ("a rope, worth 2,500 gp", '"worth 2,500 gp"'),
        ("100,200,300", ""),
        ("50, 100 crowns", ""),
    ],
)
def test_a_comma_in_a_number_does_not_make_two_rows(items, mend, tmp_path):
    problems = told(load(tmp_path, {"tables.yml": f"t: [{items}]"}))
    assert [problem.endswith(mend) for problem in problems] == [True] * bool(mend)


def test_a_games_sheet_of_several_unnamed_dice_still_builds_with_a_note(tmp_path):
    site = load(tmp_path, {"tables/t.csv": "Roll,X\n2-6,a\n7-12,b"})
    assert (site.games["g"].tables["t"].die, len(site.notes)) == ("2d6", 1)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("language: deutsch", "is no language code"),
        ("spellings: {dX+dY: 'max(dX,dZ)'}", "has no Z"),
        ("spellings: {dX+dY: the higher}", "is not dice notation"),
        ("spellings: {advantage: 2d20kh1}", "as your book does"),
    ],
)
def test_slips_in_how_a_game_spells_its_dice(line, problem, tmp_path):
    [found] = told(load(tmp_path, {"game.yml": f"name: G\n{line}"}))
    assert (found.startswith("game.yml:2"), problem in found) == (True, True)


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        ("A bad omen\nCrows\nSmoke", "1: 'A bad omen'"),
        ("A false name\nCrows\nSmoke", "1: 'A false name'"),
        ("Crows,Death\nSmoke,War", "1: 'Crows, Death'"),
        ("Crows,3\nSmoke,4", "1: 'Crows, 3'"),
        ("Signs\n\nCrows,Death\nSmoke,War", "3: 'Crows, Death'"),
        ("Omen,Meaning\nSmoke,War", ""),
        ("Sign,Effect\nSmoke,War", ""),
        ("Sign,Days\nSmoke,3\nCrows,1d4", ""),
        ("Sign,Meaning\nSmoke,There will be war by spring", ""),
    ],
)
def test_a_first_row_that_may_be_no_heading_is_noted(text, doubted, tmp_path):
    site = load(tmp_path, {"tables/omens.csv": text})
    notes = [f"{it.line}: {it.message.partition(' is taken for')[0]}" for it in site.notes]
    assert (site.problems, notes) == ([], [doubted] * bool(doubted))


@pytest.mark.parametrize(("heading", "notes"), [("Weight", 1), ("WEIGHTS", 1), ("Chance", 0)])
def test_a_weight_that_is_taken_for_a_chance_is_told_with_its_odds(heading, notes, tmp_path):
    site = load(tmp_path, {"tables/t.csv": f"Item,{heading}\nAnvil,50\nRope,5\nFeather,1"})
    assert ["'Anvil' comes 50 times in 56" in it.message for it in site.notes] == [True] * notes


@pytest.mark.parametrize(
    ("text", "results", "note"),
    [
        ("Eclipse,Chance\nPartial,5\nRing,3\nTotal,1", "Partial Ring Total", ""),
        ("Eclipse,Chance\nTotal,3\nPartial,1\nRing,2", "Total Partial Ring", ""),
        ("Eclipse,Chance\nPartial,1\nRing,2\nTotal,3", "Partial Ring", "4: This is left out"),
        ("Eclipse,Chance\nPartial,1\nRing,2\nTotal,", "Partial Ring", "4: This is left out"),
        ("Name,Chance,Cost\nAxe,1,4\nSaw,2,5\nTotal,3,9", "Axe Saw", "4: This is left out"),
        ("Name,Chance\nAxe,1\nSaw,2\nTotal,3\nAwl,1", "Axe Saw Total Awl", "4: This is rolled"),
        ("Name,Cost\nAxe,4\nSaw,5\nTotal,9", "Axe Saw Total", "4: This is rolled"),
        ("Name\nPartial\nTotal", "Partial Total", ""),
        ("d2,Eclipse\n1,Partial\n2,Total", "Partial Total", ""),
    ],
)
def test_a_row_called_total_is_never_mistaken_in_silence(text, results, note, tmp_path):
    site = load(tmp_path, {"tables/t.csv": text})
    assert [row.cells[0] for row in site.games["g"].tables["t"].rows] == results.split()
    assert [f"{it.line}: {it.message}"[: len(note)] for it in site.notes] == [note] * bool(note)


def test_a_second_row_of_headings_is_not_rolled_in_silence(tmp_path):
    site = load(tmp_path, {"tables/t.csv": "Details,Values\nName,Cost\nAxe,4"})
    assert [(it.line, "headings too" in it.message) for it in site.notes] == [(1, True)]
