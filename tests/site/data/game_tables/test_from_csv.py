import pytest

from tests.support.game_files import load, rows_of, told

CLEAN = 'd6,Weather\n1-2,"Fog, thick; grey"\n3-4,Rosée\n5-6,No\n'
SEMICOLONS = 'd6;Weather\n1-2;"Fog, thick; grey"\n3-4;Rosée\n5-6;No\n'
SAVED = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "declared": "sep=;\n" + SEMICOLONS,
    "tabs": "d6\tWeather\n1-2\tFog, thick; grey\n3-4\tRosée\n5-6\tNo".encode("utf-16"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "fenced": f"```csv\n{CLEAN}```",
    "padded": CLEAN.replace("No", "No\0"),
    "title": "Appendix B,\nBy Ann,\n,\n" + CLEAN,
    "die in the title": "Weather (d6)\n" + CLEAN.replace("d6", "No."),
    "blank rows": CLEAN.replace("\n", "\n,\n\n"),
    "blank columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "footnote": CLEAN + "\nFrom the second printing\n",
    "spaces": CLEAN.replace("-2,", "-2 , "),
    "line break": CLEAN.replace("thick; ", "thick;\n"),
    "capitals": CLEAN.replace("d6", "ROLL"),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_table_is_the_same_however_it_was_saved(tmp_path, saved):
    table = load(tmp_path, {"tables/t.csv": saved}).games["g"].tables["t"]
    assert (table.name, table.die, table.columns) == ("Weather", "d6", ["Weather"])
    assert rows_of(table) == [(1, 2, "Fog, thick; grey"), (3, 4, "Rosée"), (5, 6, "No")]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Name\nAnn, the Bold\nBo, Jr\nCy, too", [["Ann, the Bold"], ["Bo, Jr"], ["Cy, too"]]),
        ("Gear\n\nItem;Use\nRope;Ties, binds\nLamp", [["Rope", "Ties, binds"], ["Lamp", ""]]),
    ],
)
def test_rows_without_keys_are_a_list(tmp_path, text, rows):
    table = load(tmp_path, {"tables/t.csv": text}).games["g"].tables["t"]
    assert (table.listed, [row.cells for row in table.rows]) == (True, rows)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (CLEAN.replace("3-4", "4-Mar"), "3: '4-Mar' is a date: a spreadsheet"),
        (CLEAN.replace("3-4", "46085"), "3: '46085' is a date: a spreadsheet"),
        ("sep=;\nRoll;X\n\n01.02.2026;a\n3-6;b", "4: '01.02.2026' is a date"),
        ('d6,X\n1,"a\nb"\n3-6,c', "4: There is a gap"),
        ('d6,X\n1-3,"a\n4-6,b\n', '2: A quote (") that opens here is never closed'),
        (CLEAN + CLEAN, "5: This is a second table"),
        ("Roll,X\n1-3,a\n4-7,b", "1: These keys do not show which die"),
        (
            "Min,Max,X\n1,10,a\n11,20,b",
            "1: Each range is split over two columns. Join them, as in '1-10', "
            "under the heading of their die, such as d20.",
        ),
        ("No,Cost,X\n1,10,a\n2,20,b", "1: These keys do not show which die"),
        ("d2,X\n1,\n2,", "1: These keys have no results"),
        ("", "1: This table has no rows"),
    ],
)
def test_mistakes_are_named_with_their_line(tmp_path, text, start):
    [problem] = told(load(tmp_path, {"tables/t.csv": text}))
    assert problem.startswith(f"tables/t.csv:{start}")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("tables/t.csv", "d4,X\n1,a\n2,\n3,\n4,d"),
        ("tables/t.csv", "X,Chance\na,1\n,2"),
        ("tables.yml", "t:\n  - a\n  - ''"),
    ],
)
def test_the_first_empty_row_is_noted_and_the_table_still_loads(tmp_path, file, text):
    site = load(tmp_path, {file: text})
    [note] = site.notes
    assert (site.problems, note.line, note.message[:17]) == ([], 3, "This row is empty")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("d2,Loot,Worth\n1,Lamp,3\n2,A rope, frayed,2", "3: '2' stands under no heading"),
        ("d2,Loot\n1,Lamp, lit\n2,Rope, frayed", "2: 'lit' stands under no heading"),
        ("Loot,Worth\nLamp,3\nA rope, frayed,2", "3: '2' stands under no heading"),
        ("1,Lamp\n2,Rope, frayed\n3,Boot\n4,Eel", "2: 'frayed' stands under no heading"),
        ("d2,Loot,\n1,Lamp,lit\n2,Rope,frayed", ""),
        ("d2\n1,Lamp,lit\n2,Rope,frayed", ""),
        ("d4,Loot,,\n1,a,3,c\n2,b,4,d", ""),
        ("Loot,Worth\nLamp,3\n# 9 wick,1", "3: '# 9 wick' begins with '# '"),
        ("Loot,Worth\nLamp,3\n# 9 wick, 1", "3: '# 9 wick' begins with '# '"),
        ("# Loot, by worth\nLoot,Worth\n# Lights,\n#9 wick,1", ""),
    ],
)
def test_cells_are_not_shifted_or_left_out_in_silence(tmp_path, text, start):
    site = load(tmp_path, {"tables/t.csv": text})
    notes = [f"{note.line}: {note.message}"[: len(start)] for note in site.notes]
    assert (site.problems, notes) == ([], [start] * bool(start))


def test_a_catalogue_tells_of_a_row_that_is_taken_for_a_comment(tmp_path):
    game = "name: G\nkinds: {item: {fields: {price: {type: number}}}}"
    site = load(tmp_path, {"game.yml": game, "catalogues/item.csv": "name,price\n# 9 wick,1"})
    assert [note.line for note in site.notes] == [2]


def test_ten_thousand_rows_load(tmp_path):
    text = "d10000,X\n" + "".join(f"{n},row {n}\n" for n in range(1, 10_001))
    table = load(tmp_path, {"tables/t.csv": text}).games["g"].tables["t"]
    assert rows_of(table) == [(n, n, f"row {n}") for n in range(1, 10_001)]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "cell", ['"Run" he said', '"Run, now," he said', 'A 6" nail', 'He said "run"', '"A" or "B"']
)
def test_quotes_within_a_text_are_kept(tmp_path, delimiter, cell):
    text = f'd3{delimiter}X\n1{delimiter}{cell}\n2{delimiter}b\n3{delimiter}A 2" pin'
    site = load(tmp_path, {"tables/t.csv": text})
    rows = [(1, 1, cell), (2, 2, "b"), (3, 3, 'A 2" pin')]
    assert (rows_of(site.games["g"].tables["t"]), site.notes) == (rows, [])


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ('Name\n"Run\nHide\nA 6" nail\nRope', '2: A quote (") that opens here is never closed'),
        ('Name\nRope\n"Run', '3: A quote (") that opens here is never closed'),
        ('Name\n"Run\nHide\n"Fight"\nRope', '2: A quote (") that opens here is never closed'),
        ('Name\n"Run\nHide\nNail, 6"\nRope', '2: A quote (") that opens here makes one row of 3'),
        ('Name,Use\nAxe,Cuts\nSaw,"\nKnife,"', '3: A quote (") that opens here makes one row of 2'),
        ('d3,X\n1,"Run\n2,Nail 6"\n3,c', '2: A quote (") that opens here makes one row of 2'),
    ],
)
def test_a_stray_quote_never_swallows_rows_in_silence(tmp_path, text, start):
    site = load(tmp_path, {"tables/t.csv": text})
    first, *_others = site.problems + site.notes
    assert f"{first.line}: {first.message}".startswith(start)


@pytest.mark.parametrize(
    "text",
    ['Name,Use\nAxe,"Cuts.\nSplits, too."', 'Name,Use,Cost\nAxe,"Cuts\nSplits",3\nSaw,Cuts,2'],
)
def test_a_cell_of_several_lines_raises_no_doubt(tmp_path, text):
    site = load(tmp_path, {"tables/t.csv": text})
    assert site.problems + site.notes == []
