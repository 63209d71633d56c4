"""A table that owns things and pays for them, as a crew does with its ship."""

from dataclasses import asdict

import pytest

from playaid_engine import Refusal
from tests.support.live_table import LiveTable
from tests.support.table import every_offer
from tests.support.written import carried, table_of, written

GAME = """
name: G
table:
  credits: {type: counter, default: 50}
  markup: {type: number, default: 2}
  hold: {type: list, of: cargo}
kinds:
  cargo:
    fields: {price: {type: number}}
    entries: {brandy: {price: 40, text: "It sells for {price * markup}."}}
moves:
  audit: {on: table, says: "You have {credits}."}
  buy:
    on: table
    asks: {goods: {type: choice, of: cargo}}
    cost: [{lose: credits, by: goods.price}]
    effects: [{add: hold, entry: goods}]
"""


def test_an_entrys_text_works_out_its_formulas_on_offer_and_in_play():
    table = table_of(GAME)
    assert "It sells for 80." in table.form("buy", "fields")["forecast"][0]
    table.act("buy", "fields")
    table.edit("fields", markup=3)
    assert carried(table, "fields", "hold")["Brandy"]["lines"] == ["It sells for 120."]


def test_a_move_that_reads_nothing_else_works_out_what_it_says():
    assert table_of(GAME).act("audit", "fields")[0]["text"] == "You have 50."


def test_a_table_that_cannot_pay_is_named():
    table = table_of(GAME)
    table.act("buy", "fields")
    with pytest.raises(Refusal, match=r"^The table cannot pay for that with Credits at 10"):
        table.act("buy", "fields")


@pytest.mark.parametrize(("by", "moves"), [("owner", ["move:cargo"]), ("gm", [])])
def test_a_player_takes_from_the_tables_list_unless_it_is_the_gms(by, moves):
    sheet = "sheet: {name: {}, pack: {type: list, of: cargo}}\ncharacters: {ada: {name: Ada}}\n"
    game = GAME.replace("of: cargo}\nkinds", f"of: cargo, by: {by}}}\nkinds") + sheet
    gm = LiveTable(asdict(written(game)))
    gm.seat("ann", "ada")
    gm.act("buy", "fields")
    offers = every_offer(gm.seen("ann")["panels"])
    assert [it["move"] for it in offers] == moves


def test_a_table_goes_by_the_default_of_its_name():
    table = table_of(GAME.replace("table:\n", "table:\n  name: {default: The Gull}\n", 1))
    assert table.act("audit", "fields")[0]["title"] == "The Gull: Audit"
