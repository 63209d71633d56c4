import pytest
from markdown import markdown
from selectolax.lexbor import LexborHTMLParser

from playaid.search.passages import cut

EXTENSIONS = ["admonition", "attr_list", "def_list", "md_in_html", "tables", "toc"]


def passages(text):
    return cut(markdown(text, extensions=EXTENSIONS))[1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Hit *points*", [("heading", "Hit points", "")]),
        ("Un**break**able\nsword", [("text", "", "Unbreakable sword")]),
        ("**Parry:** lose a turn.", [("text", "Parry", "lose a turn.")]),
        ("- Fog\n    - Mist\n- Rain", [("text", "", word) for word in ("Fog", "Mist", "Rain")]),
        ("Prone\n:   On the floor", [("text", "Prone", ""), ("text", "", "On the floor")]),
        ('!!! note "Cover"\n    Duck.', [("heading", "Cover", ""), ("text", "", "Duck.")]),
        (
            "d6 | Beast | Bite\n-|-|-\n1-6 | Wolf | Nasty",
            [("labels", "", "d6 Beast Bite"), ("row", "Wolf", "d6: 1-6 · Bite: Nasty")],
        ),
        (
            "<table><tr><td>six<th>Yes<td>You do<br>it<td></table>",
            [("row", "Yes", "six · You do it")],
        ),
        ('<ol><li data-row="0:0">Fog</li></ol>', [("row", "Fog", "")]),
        (
            '<section><p class="pa-name">Ada</p><dl><div><dt>Body</dt><dd>7</dd></div></dl>'
            "<ul><li>Tired</li><li>Lost</li></ul></section>",
            [("entry", "Ada", "Body: 7 · Tired · Lost")],
        ),
    ],
)
def test_each_kind_of_passage_has_its_name_and_its_words_apart(text, expected):
    assert [(each.kind, each.name, each.text) for each in passages(text)] == expected


def test_each_anchor_is_the_one_id_of_the_element_that_has_the_words():
    html, found = cut('<h2 id="a">Top</h2><p>one</p><p>two</p><p id="own">three</p><p>четыре</p>')
    page = LexborHTMLParser(html)
    texts = [[each.text() for each in page.css(f'[id="{it.anchor}"]')] for it in found]
    assert texts == [["Top"], ["one"], ["two"], ["three"], ["четыре"]]
    assert [it.section for it in found] == ["", *["Top"] * 4]
    assert found[3].anchor == "own"


def test_a_heading_stands_under_the_nearest_higher_one():
    found = passages("# Fights\n## Cover\n### Walls\n## Flight\nRun.")
    assert [each.section for each in found] == ["", "Fights", "Cover", "Fights", "Flight"]


def test_what_is_excluded_is_left_out():
    text = """
Seen <span data-search-exclude>secret</span><script>secret</script>

secret
{ data-search-exclude }

## Secret { data-search-exclude }

secret

## Open
"""
    assert [each.name or each.text for each in passages(text)] == ["Seen", "Open"]


def test_the_text_that_a_widget_hides_leads_to_the_widget():
    html, [found] = cut(
        '<playaid-roller><div class="pa-static"><p>Lucky</p></div></playaid-roller>'
    )
    assert LexborHTMLParser(html).css_first("playaid-roller").id == found.anchor != ""


def test_any_depth_of_nesting_is_read():
    assert [each.text for each in cut("<div>" * 3000 + "deep")[1]] == ["deep"]


def test_what_is_excluded_is_neither_a_term_nor_a_label_and_keeps_its_column():
    hidden = "data-search-exclude>secret"
    found = cut(
        f"<p><strong>Open <i {hidden}</i></strong></p><table>"
        f"<thead><tr><th>Beast<th {hidden}<th>Lair<th>Bite</thead>"
        f"<tr><td>Wolf<td>Grey<td {hidden}<td>Nasty</table>"
    )[1]
    assert "secret" not in repr(found)
    assert found[-1].text == "Grey · Bite: Nasty"


def test_passages_without_names_are_numbered_around_the_authors_ids():
    found = cut('<h2 id="a">Top</h2><p>x<p>x<p>x<p>x<p id="a:_2">x')[1]
    assert [it.anchor for it in found] == ["a", "a:", "a:_1", "a:_3", "a:_4", "a:_2"]
