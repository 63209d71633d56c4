"""The journal starter plays as its book says."""

import pytest

from playaid_engine.roll_tables.row_wording import tell_rows
from tests.support.table import Table, every_offer, game
from tests.support.written import track

TRACKS = ("road", "winter", "trust")


def walked(cards):
    table = Table("journal", "ines")
    for card in cards.split():
        table.act("walk", "Ines", faces=card)
    return table


def tracks(table):
    return tuple(track(table, "Ines", key)[0] for key in TRACKS)


def test_each_card_has_a_prompt_and_a_short_title_of_its_own():
    days = game("journal").tables["days"]
    told = [tell_rows(days, [days.rows[row].cells]) for row in days.cards.values()]
    assert len({it["outcome"] for it in told}) == len({it["text"] for it in told}) == 52
    assert max(len(it["outcome"]) for it in told) < 20


@pytest.mark.parametrize(
    ("card", "after"),
    [
        ("KH", (0, 0, 2)),
        ("2D", (1, 0, 1)),
        ("AC", (2, 0, 1)),
        ("10S", (0, 1, 1)),
        ("JS", (0, 2, 1)),
    ],
)
def test_a_suit_moves_its_track(card, after):
    assert tracks(walked(card)) == after


def test_a_march_trades_trust_for_road_once_a_day():
    table = walked("2H")
    table.act("march", "Ines", faces="6")
    assert tracks(table) == (1, 0, 1)
    assert "march" not in table.moves("Ines")


@pytest.mark.parametrize(
    ("cards", "ending"),
    [
        ("2H 3H 2C 3C 4C 5C 6C 7C", "The open gate"),
        ("2H 2C 3C 4C 5C 6C 7C", "Delivered"),
        ("2H 3H JS QS KS", "Wintering"),
        ("2H JS QS KS", "Tracks in the snow"),
    ],
)
def test_a_full_track_leaves_only_the_last_page(cards, ending):
    table = walked(cards)
    assert {"walk", "march", "finish"} & set(table.moves("Ines")) == {"finish"}
    (told,) = table.act("finish", "Ines")
    assert (told["outcome"], told["text"]) == (ending, table.value("Ines", "journal")[-1][1])
    assert "finish" not in table.moves("Ines")


def test_the_deck_has_no_buttons_of_its_own():
    deck = walked("2H").panel("Cards")
    assert (deck["meters"], every_offer(deck)) == ({"Cards left": [51, 52]}, [])


def test_clearing_the_table_after_an_ending_gives_a_new_walk_with_a_full_deck():
    table = walked("2H JS QS KS")
    table.act("finish", "Ines")
    table.act("clear_table")
    assert "Her name: Duchess" in table.aside("table")[0]["text"]
    table.act("add_pregen", pregen="ines")
    assert (tracks(table), len(table.value("Ines", "journal"))) == ((0, 0, 1), 1)
    table.act("walk", "Ines", faces="2H")
    assert table.panel("Cards")["meters"] == {"Cards left": [51, 52]}


def test_on_the_gentler_road_an_unwanted_day_goes_back_and_moves_no_track():
    table = walked("QS")
    table.act("redraw", "Ines", faces="2D")
    assert (tracks(table), table.panel("Cards")["meters"]) == ((1, 0, 1), {"Cards left": [51, 52]})
    (_first, (_id, prompt, _writing)) = table.value("Ines", "journal")
    assert "The toll" in prompt
    assert "march" in table.moves("Ines")


def test_no_day_can_be_drawn_but_by_walking():
    table = Table("journal", "ines")
    assert "days" not in table.options("roll_on_table", "", "table").values()
