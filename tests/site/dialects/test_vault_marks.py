"""Pictures, callouts, tags and encounters, as a vault shows them."""

import pytest

from tests.support.vaults import Shown


@pytest.mark.parametrize(
    ("written", "attributes"),
    [
        ("![[hag.png|300|center]]", {"alt": "hag", "width": "300", "class": "pa-centre"}),
        ("![[hag.png|cover hsmall right]]", {"alt": "hag", "class": "pa-right"}),
        ("![[hag.png|Her right eye|40x20]]", {"alt": "Her right eye", "width": "40"}),
        ("![](hag.png#left)", {"alt": "hag", "class": "pa-left"}),
    ],
)
def test_a_pictures_size_and_side_are_not_its_words(written, attributes):
    picture = Shown(written, {"hag.png": ""}).html.css_first("img")
    assert picture.attributes == {"src": "/hag.png", **attributes}


@pytest.mark.parametrize(
    ("opening", "words", "side"),
    [
        ("[!infobox|right]", "Wet.", "pa-right"),
        ("[!infobox|left wmed]+", "Wet.", "pa-left"),
        ("[!infobox] The Bog", "The Bog Wet.", "pa-right"),
        ("[!tip|no-title bg-c-red] Unseen", "Wet.", "tip"),
        ("[!pf2-note]", "Wet.", "pf2-note"),
        ("[!rumour]", "Rumour Wet.", "rumour"),
    ],
)
def test_a_callouts_title_and_side(opening, words, side):
    assert Shown(f"> {opening}\n> Wet.").texts(f".admonition.{side}") == [words]


def test_tags():
    text = '#fen/north #2nd\n\nA #bog, room #12, C#, `#code`, <b style="color: #fa0">[[#Top]]</b>'
    shown = Shown(f"# Top\n{text}")
    assert shown.texts(".pa-tag") == ["#fen/north", "#2nd", "#bog"]
    assert shown.texts(".screen-only") == ["#fen/north #2nd"]


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("`encounter: 3: Bog Rat`", "3 Bog Rat"),
        ("`encounter: 1d4: Eel, Hag, 2: Rat, 7, 12`", "1d4 Eel, Hag, 2 Rat"),
        (
            "```encounter\nname: Ford\ncreatures:\n- 3: Rat, 7, 12\n- [[Hag, Nan], 20]\n"
            "---\ncreatures: [Eel]\n```",
            "Ford: 3 Rat, Nan Eel",
        ),
    ],
)
def test_an_encounter(written, words):
    assert Shown(written).words == words


def test_a_notes_title_is_not_that_of_a_box_and_is_spelt_as_its_alias():
    book = Shown("", {"Old-Bog.md": "---\naliases: [Mire, Old Bog]\n---\n> # Facts\n"}).book
    assert book.title("Old-Bog.md") == "Old Bog"


def test_a_table_needs_no_cells_in_its_first_line():
    shown = Shown("> [!infobox]\n> ###### Facts\n>  |\n> ---|---|\n> **Size** | 3 |")
    assert shown.texts(".infobox td") == ["Size", "3"]


def test_a_still_from_a_video_is_a_picture():
    assert Shown("![Ford](https://img.youtube.com/vi/x/0.jpg)").html.css_first("img")
