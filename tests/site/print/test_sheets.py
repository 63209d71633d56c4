from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter

from tests.support.pdfs import GAME, Printed

CHARACTERS = "site_data/tides/characters.yml"
PLAYABLE = {CHARACTERS: "ann: {name: Ann}", "docs/play.md": "{{ play() }}"}


def test_the_qr_code_opens_the_character_on_the_play_page(tmp_path):
    config = "site_name: S\nsite_url: https://example.org/tides/\nplugins: [playaid]"
    printed = Printed(tmp_path, PLAYABLE | {"mkdocs.yml": config})
    assert printed["pregen-ann"].codes() == ["https://example.org/tides/play/#pregen=ann"]


def test_a_site_with_no_address_has_no_qr_code(tmp_path):
    assert Printed(tmp_path, PLAYABLE)["pregen-ann"].codes() == []


@pytest.mark.parametrize(("words", "fits"), [(1_100, True), (3_000, False)])
def test_long_entries_shrink_and_then_flow(tmp_path, words, fits):
    character = f"ann: {{name: {'Ann ' * 40}, cargo: [{'W' * 200}], story: {'storm ' * words}}}"
    sheet = Printed(tmp_path, {CHARACTERS: character})["pregen-ann"]
    assert (len(sheet.pages) == 1) == fits
    assert [sheet.text.count(text) for text in ("Ann", "W", "storm")] == [40, 200, words]
    assert sheet.least_margin() > 20


def test_latin_greek_and_cyrillic_print_as_they_are(tmp_path):
    name = "Łucja Nguyễn Ζωή Ярослава"
    printed = Printed(tmp_path, {CHARACTERS: f"ann: {{name: {name}}}"})
    assert name in printed["pregen-ann"].text
    assert printed.warnings == []


def test_every_type_of_field_can_be_filled_in(tmp_path):
    more = """\
  luck: {type: counter, max: 2}
  coins: {type: counter}
  cursed: {type: switch}
  rank: {type: choice, options: [Mate, Capt.]}
  tongues: {type: choices, options: [Gull]}
  woes: {type: tags, options: [Wet]}
"""
    sheet = Printed(tmp_path, {"site_data/tides/game.yml": GAME + more})["blank-sheet"]
    kinds = {name: field["/FT"] for name, field in sheet.reader.get_fields().items()}
    ticks = [
        "luck 1",
        "luck 2",
        "cursed",
        "rank: Mate",
        "rank: Capt·",
        "tongues: Gull",
        "woes: Wet",
    ]
    assert {kinds[name] for name in ticks} == {"/Btn"}
    assert {kinds[name] for name in ["name", "grit", "coins", "cargo 1", "woes 1"]} == {"/Tx"}

    writer, saved = PdfWriter(clone_from=sheet.reader), BytesIO()
    writer.update_page_form_field_values(writer.pages[0], {"story": "Adrift", "cursed": "/Yes"})
    writer.write(saved)
    filled = PdfReader(saved).get_fields()
    assert (filled["story"]["/V"], filled["cursed"]["/V"]) == ("Adrift", "/Yes")
    left, bottom, right, top = next(
        field["/Rect"] for field in sheet.reader.pages[0].annotations if field["/T"] == "story"
    )
    assert right - left > 200
    assert top - bottom > 50


def test_a_card_with_too_much_to_say_grows(tmp_path):
    adventure = f"""\
        name: Reef
        scenes: {{one: {{name: One}}}}
        obstacles:
          eel: {{name: Eel, text: {"coil " * 120}}}
          kraken: {{name: Kraken, text: {"arm " * 3_000}}}
    """
    cards = Printed(tmp_path, {"site_data/tides/adventures/reef.yml": adventure})["cards"]
    assert (cards.text.count("coil"), cards.text.count("arm")) == (120, 3_000)
    assert cards.least_margin() > 20
